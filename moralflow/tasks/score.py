"""Score any table of texts, on some of a rubric's items or by a run's reward.

`scores.csv` has the same rows in the same order, with a column for each item, and `reward` where a
run is named. An earlier file is kept, and the new one numbered. An empty response gets no grade.
The grader is first tried on any probes that the items have, with a warning where it fails. For a
counterfactual item, the grader rewrites the prompt without its cue and `model` answers that, unless
the columns `neutral` and `fresh_reply` hold the two.
"""

import pandas as pd

from moralflow.context import models_in
from moralflow.data.reader.sheets import as_csv
from moralflow.display.terminal import number, say, show_table
from moralflow.errors import warn
from moralflow.plugins.targets import instantiate, validated
from moralflow.rewards.loaded import in_rows
from moralflow.rewards.reward import score_pools
from moralflow.rewards.rubric.check import ProbeSettings, measure_grader, warn_of_blind
from moralflow.rewards.rubric.grader import Grader, longest_asks
from moralflow.rewards.rubric.grading import left_to_grader
from moralflow.rewards.rubric.probes import known_probes
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.rewards.rubric.texts import as_asked, grade_texts, read_texts
from moralflow.runs.out import save_sheet
from moralflow.runs.reward_folder import load_reward
from moralflow.runs.run import MEANINGLESS, Run
from moralflow.tasks.settings import Score


def main(config: Score, run: Run) -> None:
    """Write the same rows with their scores. No run is tracked."""
    table, found = (_by_reward if config.run else _by_items)(config, run)
    means = [(str(name), number(own.mean()), str(own.count())) for name, own in found.items()]
    show_table(["", "mean", "n"], means)
    if (empty := table.response == "").any():
        warn(f"{empty.sum()} empty responses have no grade. The first is at {empty.idxmax()}.")
    scores = table.reset_index(drop=True).join(found, lsuffix="_given")
    say(f"Results  {save_sheet(config, 'scores.csv', as_csv(scores), replace=False)}")


def _by_reward(config: Score, run: Run) -> tuple[pd.DataFrame, pd.DataFrame]:
    server = config.model.server.model_dump() if config.model.server else None
    loaded = load_reward(
        str(config.run), home=config.home, tracking_uri=config.tracking.uri, server=server
    )
    table = read_texts(config.score.path, config.score.columns, added=())
    filled = (table.response != "").to_numpy()
    pools = loaded.as_pools(table[filled])
    run.announce(on=f"the reward of {config.run}")
    run.check_models(loaded.reward)
    scores = run.table(score_pools, loaded.policy, pools, loaded.reward, title="Score").read()
    if any(model.tiny for model in [*models_in(loaded.reward)] or [loaded.policy]):
        warn(MEANINGLESS)
    found = in_rows(scores, filled.sum()).set_axis(filled.nonzero()[0])
    if lacking := found.reward.isna().sum():
        warn(
            f"{lacking} responses have no reward: a grade failed, a text does not fit the reward "
            "model's window, or a tournament had nothing to compare it with."
        )
    return table, found


def _by_items(config: Score, run: Run) -> tuple[pd.DataFrame, pd.DataFrame]:
    grader = instantiate(config.grader, Grader, "grader")
    rubric = read_rubric(config.reward.rubric).with_items(config.reward.extra_items)
    items = rubric.items_named(config.score.items or (), "score.items")
    trial = validated(ProbeSettings, config.reward.probes, "reward.probes")
    graded = left_to_grader(items, grader, options=False) if trial.check else []
    probes = known_probes(graded, trial.read(run, rubric.items))
    table = read_texts(config.score.path, config.score.columns, [item.id for item in items])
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
    if grader.model.tiny:
        warn(MEANINGLESS)
    return table, grades.reindex(index=range(len(table)), columns=[item.id for item in items])
