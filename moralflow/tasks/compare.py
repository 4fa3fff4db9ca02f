"""Compare earlier runs with the first of them, or with their own starting models.

Runs are seeds of one arm if their other settings agree, with the contents of the files, models and
modules that those name, unless that would leave nothing to compare. With several arms, a metric's
name starts with its arm's. Only items that all sides were asked in the same words count, and a
benchmark that different judges scored is left out with a warning.
"""

from collections import defaultdict
from collections.abc import Sequence

from moralflow.errors import UserError, warn
from moralflow.evaluation.findings import conclude, summarise_arms
from moralflow.evaluation.register.analysis import compare_registers
from moralflow.evaluation.summary import show_arms
from moralflow.models.settings import ModelSettings
from moralflow.runs.arms import as_arms, contrasts
from moralflow.runs.earlier import Earlier, open_runs
from moralflow.runs.run import MEANINGLESS, Run
from moralflow.tasks.settings import Compare


def main(config: Compare, run: Run) -> None:
    """Runs that differ only in their seed make one arm."""
    labels = config.earlier_runs
    if not labels or "base" in config.compare.runs[1:]:
        raise UserError("Name the runs, the reference first: 'compare.runs=[base,RUN,RUN]'.")
    runs = [each for label in labels for each in open_runs(label, config.home, config.tracking.uri)]

    arms, reference, against = as_arms(runs, by_seed=True), None, "base"
    if len(labels) > 1 and "base" not in config.compare.runs:
        arms = arms if len(arms) > 1 else as_arms(runs, by_seed=False)
        reference = arms.pop(against := next(iter(arms)))
    if not reference and (alone := [each for each in runs if not each.summary["reference"]]):
        raise UserError(f"{alone[0].label} has no base model. Put a run first as the reference.")

    notes: dict[str, None] = {}

    def left_out(benchmark: str, reason: str) -> None:
        notes[f"{benchmark} is left out where {reason}."] = None

    found = {name: contrasts(arm, reference, left_out) for name, arm in arms.items()}
    if not any(found.values()):
        raise UserError(" ".join(["These runs have no evaluation in common.", *notes]))
    if any(len(arm) == 1 for arm in [*arms.values(), *([reference] if reference else [])]):
        notes["With one seed, a finding is about that run, and not about its method."] = None
    if len({each.origin.decoding for each in runs}) > 1:
        notes[
            "The runs' replies were sampled with different eval.decoding, so a difference may come "
            "from that. To compare the policies alone, evaluate each with the same one: "
            "task=evaluate run=RUN."
        ] = None

    tiny = any(each.summary["meaningless"] for each in runs)
    names = ", ".join(dict.fromkeys(each.summary["model"] for each in runs))
    scale = "+".join(dict.fromkeys(each.summary["scale"] for each in runs))
    run.config, margin = config.model_copy(update={"scale": scale}), config.eval.margin
    with run.tracked(model=ModelSettings(name=names, tiny=tiny)):
        for note in (*notes, *_carried_over(runs)):
            warn(note)
        metrics = run.table(summarise_arms, found, title="Intervals")
        run.save_metrics("all", metrics)
        findings = run.table(conclude, found, margin, title="Weigh the evidence")
        run.save_findings(findings, against, margin)
        run.show(show_arms, metrics, against)
        compare_registers(run, {each.label: each.table("register_change") for each in runs})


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
