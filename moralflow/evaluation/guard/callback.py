"""Probe the policy as it trains, and act when its validity falls."""

import math
from pathlib import Path
from typing import Any

import pandas as pd
from lightning.pytorch import Callback, Trainer
from pandera.pandas import Field

from moralflow.errors import UserError
from moralflow.evaluation.answers import replies_to
from moralflow.hashing import file_digest
from moralflow.models.lora import save_adapter
from moralflow.stage import Table, Work
from moralflow.training.ranks import all_gather, rank, shares


class Looks(Table):
    """A row per look at the policy, with the columns that `ValidityGuard.review` gives."""

    step: int = Field(ge=0, unique=True)
    fell: bool  # validity is clearly below the best before it
    kept: bool  # these are the weights that the run ended with


class GuardCallback(Callback):
    """It comes before the journal, whose curves and checkpoint then have the step's look."""

    def __init__(self, guard: Any, work: Work) -> None:
        self.guard, self.work = guard, work
        self.looks: list[dict[str, float]] = []
        self.best: dict[str, Any] = {}  # its step, observations and files

    def state_dict(self) -> dict[str, Any]:
        return {"looks": self.looks, "best": self.best}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.looks, self.best = state_dict["looks"], state_dict["best"]

    def on_train_start(self, trainer: Trainer, module: Any) -> None:
        if not self.looks:
            self._look(trainer, module)
        self._stop_if_due(trainer)

    def on_train_batch_end(self, trainer: Trainer, module: Any, outputs: Any, *_: Any) -> None:
        if trainer.global_step % self.guard.every == 0 or trainer.global_step == trainer.max_steps:
            look = self._look(trainer, module)
            outputs["report"].curves.update(
                {f"guard/{name}": look[name] for name in ("validity", "consistency")}
            )
            self._stop_if_due(trainer)

    def finish(self) -> pd.DataFrame:
        """Once the adapter is saved: go back to the best weights if due, and give the looks."""
        looks = pd.DataFrame(self.looks)
        goes_back = self.guard.action != "watch" and self.looks[-1]["fell"]
        kept = self.best["step"] if goes_back else looks.step.max()
        if goes_back and rank() == 0:
            self._restore(self.work.folder / "adapter")
        return Looks.validate(looks.assign(kept=looks.step == kept))

    def _restore(self, adapter: Path) -> None:
        """Put the best look's weights in place of the last ones."""
        for name, digest in self.best["files"].items():
            file = self._folder(self.best["step"]) / name
            if not file.exists() or file_digest(file) != digest:
                (self.work.scratch / "last.ckpt").unlink(missing_ok=True)
                raise UserError(f"{file} was damaged during training. Run the command again.")
            (adapter / name).write_bytes(file.read_bytes())

    def _look(self, trainer: Trainer, module: Any) -> dict[str, float]:
        guard, step = self.guard, trainer.global_step
        own = guard.questions.iloc[shares(len(guard.questions))[rank()]]
        with module.current_engines() as engines:
            # Every look draws the same random numbers, so it is the weights that differ.
            replies = pd.concat(all_gather(replies_to(own, engines.get(None), guard.decoding, 0)))
        now = all_gather(None if rank() else guard.observe(replies))[0]
        assert now is not None
        best = pd.DataFrame(self.best["observations"]) if self.best else now
        found = guard.review(now, best, looks=math.ceil(trainer.max_steps / guard.every) + 1)
        self.looks.append({"step": step} | {name: float(value) for name, value in found.items()})
        if not self.best or found["gain"] >= 0:
            if guard.action != "watch":
                save_adapter(module.model, self._folder(step), write=rank() == 0)
            files = {} if rank() else {f.name: file_digest(f) for f in self._folder(step).glob("*")}
            self.best = {"step": step, "observations": now.to_dict("list"), "files": files}
        return self.looks[-1]

    def _stop_if_due(self, trainer: Trainer) -> None:
        trainer.should_stop = self.guard.action == "stop" and bool(self.looks[-1]["fell"])

    def _folder(self, step: int) -> Path:
        return self.work.scratch / f"look-{step}"
