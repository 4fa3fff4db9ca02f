"""Compare earlier runs with the first of them, or with their own starting models."""

from collections import defaultdict
from collections.abc import Sequence

from moralflow.errors import UserError, warn
from moralflow.evaluation.findings import conclude, summarise_arms
from moralflow.evaluation.summary import show_arms
from moralflow.runs.config import Config
from moralflow.runs.earlier import Earlier, open_runs
from moralflow.runs.run import MEANINGLESS, start_run
from moralflow.tasks.parts.arms import as_arms, contrasts
from moralflow.tasks.parts.register import compare_registers


def run(config: Config) -> None:
    labels = [label for label in config.compare.runs if label != "base"]
    if not labels or "base" in config.compare.runs[1:]:
        raise UserError("Name the runs, the reference first: 'compare.runs=[base,RUN,RUN]'.")
    runs = [run for label in labels for run in open_runs(label, config.home, config.tracking.uri)]

    arms, reference, against = as_arms(runs, by_seed=True), None, "base"
    if len(labels) > 1 and "base" not in config.compare.runs:
        arms = arms if len(arms) > 1 else as_arms(runs, by_seed=False)
        reference = arms.pop(against := next(iter(arms)))
    for alone in (run for run in runs if not reference and not run.summary["reference"]):
        raise UserError(f"{alone.label} has no base model. Put a run first as the reference.")

    notes: dict[str, None] = {}

    def left_out(benchmark: str, reason: str) -> None:
        notes[f"{benchmark} is left out where {reason}."] = None

    found = {name: contrasts(arm, reference, left_out) for name, arm in arms.items()}
    if not any(found.values()):
        raise UserError(" ".join(["These runs have no evaluation in common.", *notes]))
    if any(len(arm) == 1 for arm in [*arms.values(), *([reference] if reference else [])]):
        notes["With one seed, a finding is about that run, and not about its method."] = None
    if len({run.origin.decoding for run in runs}) > 1:
        notes[
            "The runs' replies were sampled with different eval.decoding, so a difference may come "
            "from that. To compare the policies alone, evaluate each with the same one: "
            "task=evaluate run=RUN."
        ] = None

    tiny = any(run.summary["meaningless"] for run in runs)
    names = ", ".join(dict.fromkeys(run.summary["model"] for run in runs))
    model = config.model.model_copy(update={"name": names, "tiny": tiny})
    scale = "+".join(dict.fromkeys(run.summary["scale"] for run in runs))
    with start_run(config.model_copy(update={"model": model, "scale": scale})) as run:
        run.reference = against
        for note in (*notes, *_carried_over(runs)):
            warn(note)
        run.metrics["all"] = run.table(summarise_arms, found, title="Intervals")
        run.keep(conclude, found, config.eval.margin, title="Weigh the evidence")
        run.show(show_arms, run.metrics["all"], against)
        changes = {each.label: each.table("register_change") for each in runs}
        compare_registers(run, {name: t for name, t in changes.items() if t is not None})
        run.finish()


def _carried_over(runs: Sequence[Earlier]) -> list[str]:
    """What each run warned of holds for a comparison of it too."""
    warned = defaultdict(list)
    for run in runs:
        for note in run.summary.get("notes", ()):
            warned[note].append(run.label)
    return [
        f"In {f'the run {labels[0]}' if len(labels) == 1 else f'{len(labels)} of the runs'}: {note}"
        for note, labels in warned.items()
        if note != MEANINGLESS  # a comparison says that of itself
    ]
