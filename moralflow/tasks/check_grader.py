"""Check a grader against labelled texts, item by item, beside length alone.

The table `grader_accuracy` gives the AUC: how often a response that shows the item is graded above
one that does not. Beside it stands the AUC of a count of words, taken whichever way does better.
The interval is Newcombe's score interval, which treats responses as independent.
"""

from moralflow.evaluation.labelled import LabelledTexts
from moralflow.plugins.targets import instantiate
from moralflow.rewards.rubric.check import measure_grader, warn_of_blind
from moralflow.rewards.rubric.grader import Grader, longest_asks
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.runs.run import Run
from moralflow.tasks.settings import CheckGrader


def main(config: CheckGrader, run: Run) -> None:
    """Grade the labelled texts, and compare the grades with the labels."""
    grader = instantiate(config.grader, Grader, "grader")
    labelled = instantiate(config.check, LabelledTexts, "check")
    run.announce(on=None if grader.model.tiny else grader.model.name)
    rubric = read_rubric(config.reward.rubric).with_items(config.reward.extra_items)
    probes = run.read(labelled.read, rubric, config.data_dir, config.eval.limit, config.eval.seed)
    items = rubric.items_named(probes.item, "check.items")
    run.check_models(grader)
    grader.check_window(run, longest_asks(probes.assign(user=probes.prompt), items), quoted=0)
    with run.tracked(model=grader.model):
        warn_of_blind(measure_grader(run, config.model, probes, items, grader).read())
