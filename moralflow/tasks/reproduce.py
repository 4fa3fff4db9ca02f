"""Run everything behind one of the two papers, and hold the results against its claims.

It first lists the data and the models that are missing, each with the way to get it. Runs that lack
nothing go on, as the cells of a sweep under any launcher, and the same command later runs only what
is left. The exit status is 1 if any run gave no result. With `task=plan` added, it runs nothing.

Any other setting that you type, such as `seed=1`, `model=qwen3_14b` or `referee.server.url=`, goes
to every run that has it, unless the part's own command in `conf/papers/` sets it. There is one
training seed. Neither paper has been run at `scale=paper`.
"""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from moralflow.display.terminal import say, taking_notes
from moralflow.errors import warn
from moralflow.evaluation.reproduction.paper import Paper, read_paper
from moralflow.evaluation.reproduction.verdicts import finding, show_claims, weigh_claims
from moralflow.models.settings import ModelSettings
from moralflow.runs.out import check_out
from moralflow.runs.run import Run
from moralflow.runs.sweeps.outcomes import Ending
from moralflow.settings import CONF
from moralflow.studies.reproductions import consistency, constitutions
from moralflow.studies.reproductions.ledger import Finished, Ledger
from moralflow.tasks.parts import Parts
from moralflow.tasks.settings import Reproduce

ANALYSES = {"consistency": consistency.analyse, "constitutions": constitutions.analyse}


def main(config: Reproduce, run: Run, config_dir: Path | None = None) -> Ending:
    """A run that lacks its data or fails stops no other, and its claims then cannot be told."""
    name = config.reproduce.paper
    paper = read_paper(CONF / "papers" / f"{name}.yaml")
    parts = Parts(paper, config, config_dir)
    say(f"{paper.title} ({paper.source}) at scale={config.scale}", "bold")
    if "task=plan" in config.typed:
        return parts.plan()
    check_out(config)

    # 1. List the data and the models that are missing. Then run every arm and baseline as the
    #    cells of one sweep, and after those whatever examines a trained model.
    parts.run()
    if not parts.finished:
        return Ending(parts.errors)

    tiny = any(each.results.summary["meaningless"] for each in parts.finished)
    trained = _trained_models(parts.finished)
    about = ModelSettings(name=", ".join(trained) or "no trained model", tiny=tiny)
    with taking_notes() as run.notes, run.tracked(model=about):
        if not tiny and (others := [each for each in trained if each not in paper.models]):
            warn(
                f"The paper trains {' and '.join(paper.models)}. These verdicts are about "
                f"{' and '.join(others)}, so a claim that fails here may still hold there."
            )
        if parts.errors:
            warn(f"{len(parts.errors)} of the {len(parts.table)} runs gave no result.")

        # 2. Measure what the paper measures, each figure with its interval.
        say("Analyse the runs")
        ANALYSES[name](ledger := Ledger(run, parts.finished))

        # 3. Set each figure beside the published one, and give each claim its verdict.
        inputs = paper, ledger.estimates, parts.lacking, tiny
        claims = run.keep(weigh_claims, *inputs, title="Weigh the claims")["claims"]
        run.save(points=ledger.points, charts=_charts(paper), runs=parts.table)
        run.save_sentence(paper.title, finding(claims.read()))
    run.show(show_claims, claims)
    assert run.tracker
    return Ending(parts.errors, run.tracker.run_id, config)


def _trained_models(runs: Sequence[Finished]) -> list[str]:
    return [*dict.fromkeys(each.model for each in runs if each.config.task == "train")]


def _charts(paper: Paper) -> pd.DataFrame:
    return pd.DataFrame(
        {"chapter": chapter.title} | chart.model_dump(mode="json")
        for chapter in paper.chapters
        for chart in chapter.charts
    )
