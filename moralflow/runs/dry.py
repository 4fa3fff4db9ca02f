"""A run that computes nothing: it finds out which of its stages are stored."""

from collections.abc import Callable
from dataclasses import dataclass, field

from moralflow.runs.keys import Identify, digest, identity
from moralflow.runs.run import Run, RunStore
from moralflow.runs.store import Record, key_of, stored_outputs
from moralflow.stage import Output, Pending, Stage


@dataclass
class DryStore(RunStore):
    seen: dict[str, dict[str, Output]] = field(default_factory=dict)  # by key; cells share it

    def run(
        self, stage: Stage, *inputs: object, title: str = "", identify: Identify = identity
    ) -> dict[str, Output]:
        key = key_of(stage, inputs, identify)
        if key not in self.seen:
            nowhere = self.folder / stage.name / f"{key}.pending"
            self.seen[key] = stored_outputs(self.folder / stage.name / key) or {
                name: Pending(nowhere / name, digest([key, name]), name, stage, inputs)
                for name in (*stage.folders, *stage.schemas)
            }
        outputs = self.seen[key]
        stored = not any(isinstance(output, Pending) for output in outputs.values())
        self.records.append(Record(stage.name, key, reused=stored))
        return dict(outputs)


class DryRun(Run):
    def show(self, board: Callable[..., None], *results: object) -> None:
        pass

    def finish(self) -> None:
        pass
