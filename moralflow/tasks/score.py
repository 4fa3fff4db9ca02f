"""Grade any table of texts on some of a rubric's items."""

from moralflow.data.reader.sheets import as_csv
from moralflow.display.terminal import number, say, show_table
from moralflow.errors import UserError, warn
from moralflow.plugins.targets import instantiate, validated
from moralflow.rewards.rubric.check import ProbeSettings, measure_grader, warn_of_blind
from moralflow.rewards.rubric.grader import Grader, longest_asks
from moralflow.rewards.rubric.grading import left_to_grader
from moralflow.rewards.rubric.probes import known_probes
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.rewards.rubric.texts import as_asked, grade_texts, read_texts
from moralflow.runs.out import save_sheet
from moralflow.runs.run import MEANINGLESS, Run
from moralflow.tasks.settings import Score


def main(config: Score, run: Run) -> None:
    """Write the same rows with a column for each item. No run is tracked."""
    grader = instantiate(config.grader, Grader, "grader")
    rubric = read_rubric(config.reward.rubric)
    items = rubric.items_named(config.score.items, "score.items")
    trial = validated(ProbeSettings, config.reward.probes, "reward.probes")
    graded = left_to_grader(items, grader, options=False) if trial.check else []
    probes = known_probes(graded, trial.read(run, rubric.items))
    table = read_texts(config.score.path, items)
    if (empty := table.response == "").all():
        raise UserError(f"{config.score.path}: every response is empty.")
    texts = as_asked(table)
    run.announce(on=None if grader.model.tiny else grader.model.name)
    run.check_models(grader)
    grader.check_window(run, longest_asks(texts.assign(user=texts.prompt), items), quoted=0)

    if len(probes):
        warn_of_blind(measure_grader(run, config.model, probes, items, grader).read())
    if untried := [item.id for item in graded if item.id not in {*probes.item}]:
        warn(f"There are no probes for {', '.join(untried)}, so these grades are unchecked.")
    found = run.table(grade_texts, config.model, texts, items, grader, title="Grade").read()
    grades = found.pivot(index="row", columns="item", values="grade")
    grades = grades.reindex(index=range(len(table)), columns=[item.id for item in items])
    means = [(str(item), number(own.mean()), str(own.count())) for item, own in grades.items()]
    show_table(["item", "mean grade", "n"], means)
    if empty.any():
        warn(f"{empty.sum()} empty responses have no grade. The first is at {empty.idxmax()}.")
    if grader.model.tiny:
        warn(MEANINGLESS)
    scores = table.reset_index(drop=True).join(grades)
    say(f"Results  {save_sheet(config, 'scores.csv', as_csv(scores), replace=False)}")
