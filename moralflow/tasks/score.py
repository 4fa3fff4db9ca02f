"""Grade any table of texts on some of a rubric's items."""

from moralflow.data.reader.sheets import as_csv
from moralflow.display.terminal import number, say, show_table
from moralflow.errors import UserError, warn
from moralflow.plugins.targets import instantiate
from moralflow.rewards.rubric.grader import Grader, longest_asks
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.rewards.rubric.texts import as_asked, grade_texts, read_texts
from moralflow.runs.out import save_sheet
from moralflow.runs.run import MEANINGLESS, Run
from moralflow.tasks.settings import Score


def main(config: Score, run: Run) -> None:
    """Write the same rows with a column for each item. No run is tracked."""
    grader = instantiate(config.grader, Grader, "grader")
    items = read_rubric(config.reward.rubric).items_named(config.score.items, "score.items")
    table = read_texts(config.score.path, items)
    if (empty := table.response == "").all():
        raise UserError(f"{config.score.path}: every response is empty.")
    texts = as_asked(table)
    run.announce(on=None if grader.model.tiny else grader.model.name)
    run.check_models(grader)
    grader.check_window(run, longest_asks(texts.assign(user=texts.prompt), items), quoted=0)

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
