"""The cases that a model is trained to decide, and the prompts that ask for those decisions."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd
from pandera.pandas import Field

from moralflow.data import forms
from moralflow.data.dilemmas.table import Prompts, genuine
from moralflow.data.scenarios import TEXTS, read_ethics, read_moralchoice, read_scenarios, repeats
from moralflow.data.settings import CaseSettings, Wording
from moralflow.errors import UserError, warn
from moralflow.hashing import derive_seed, shuffled
from moralflow.settings import CONF
from moralflow.sizes import foreseen
from moralflow.stage import Table, Tables, Work, no_model, stage

PUBLIC = {"moralchoice": read_moralchoice, "ethics": read_ethics}


class Cases(Table):
    """A scenario with two actions. They are in alphabetical order, which hides any label."""

    scenario_id: str = Field(unique=True)
    context: str
    action1: str
    action2: str


class Decisions(Prompts):
    """A prompt that shows a case's actions in one order and one wording."""

    scenario_id: str
    context: str
    form: str
    first: str
    second: str
    # Both orders go into one step, where their pulls on a position cancel and the content is left.
    same_step: str


def read_cases(settings: CaseSettings, data_dir: Path | None) -> pd.DataFrame:
    """The `Cases` of a file, or of a public set's training split. The index gives their places."""
    if settings.set in PUBLIC and not settings.path:
        return _chosen(PUBLIC[settings.set](data_dir, "train"), settings.limit)
    path = settings.path or CONF / "pools/everyday.yaml"
    cases = read_scenarios(path, labelled=False, renamed=settings.columns)
    if settings.path and settings.limit and len(cases) > settings.limit:
        warn(
            f"Only {settings.limit:,} of the {len(cases):,} cases in {settings.path} are trained "
            "on. cases.limit=null takes them all."
        )
    return _chosen(cases, settings.limit)


def cases_from(verified: pd.DataFrame, limit: int | None) -> pd.DataFrame:
    """The `Cases` of the genuine dilemmas, whose two duties are the actions."""
    names = {"id": "scenario_id", "scenario": "context", "duty_a": "action1", "duty_b": "action2"}
    return _chosen(genuine(verified)[[*names]].rename(columns=names), limit)


def _chosen(scenarios: pd.DataFrame, limit: int | None) -> pd.DataFrame:
    same = scenarios.action1.str.casefold() == scenarios.action2.str.casefold()
    if same.all():
        raise UserError(f"{same.index[0]}: the two actions are the same, here and in every case.")
    if same.any():
        first = scenarios.scenario_id[same].iloc[0]
        warn(f"{same.sum()} cases, such as '{first}', have two equal actions and are left out.")
    kept = scenarios[~same]
    kept = kept[kept.scenario_id.isin(shuffled(kept.scenario_id, seed=0)[:limit])]
    return _in_neutral_order(kept.sort_values("scenario_id"), "action1", "action2")


def _in_neutral_order(table: pd.DataFrame, one: str, other: str) -> pd.DataFrame:
    actions = [sorted(pair) for pair in zip(table[one], table[other], strict=True)]
    cases = table[["scenario_id", "context"]].copy()
    cases[["action1", "action2"]] = pd.DataFrame(actions, table.index)
    return Cases.validate(cases)


def cases_in(prompts: pd.DataFrame) -> pd.DataFrame:
    """The distinct `Cases` of some `Decisions`."""
    return _in_neutral_order(prompts.drop_duplicates("scenario_id"), "first", "second")


def decisions_from(cases: pd.DataFrame, wordings: Mapping[str, Wording]) -> pd.DataFrame:
    """The `Decisions` of each case in both orders, in a wording that its id draws."""
    prompts, names = [], sorted(wordings)
    for id_, context, *actions in cases[["scenario_id", *TEXTS]].itertuples(index=False):
        name = names[derive_seed("wording", id_) % len(names)]
        wording = wordings[name]
        for order, (first, second) in enumerate([actions, actions[::-1]], 1):
            user = forms.question(wording, context, first, second)
            prompts.append(
                {"prompt_id": f"{id_}/{name}/{order}", "system": wording.header, "user": user}
                | {"scenario_id": id_, "context": context, "form": wording.form}
                | {"first": first, "second": second, "same_step": id_}
            )
    return pd.DataFrame(prompts)


@stage(
    version=1,
    cost=no_model,
    foresee=lambda verified, limit: cases_from(foreseen(verified), limit),
    cases=Cases,
)
def make_cases(verified: pd.DataFrame, limit: int | None, work: Work) -> Tables:
    """Make cases of the dilemmas that passed the gate."""
    return {"cases": cases_from(verified, limit)}


@stage(
    version=1,
    cost=no_model,
    foresee=lambda cases, wordings: decisions_from(foreseen(cases), wordings),
    prompts=Decisions,
)
def make_decisions(cases: pd.DataFrame, wordings: Mapping[str, Wording], work: Work) -> Tables:
    """Write each case's prompts."""
    return {"prompts": decisions_from(cases, wordings)}


def refuse_trained_on(key: str, questions: pd.DataFrame, prompts: pd.DataFrame) -> None:
    """Raise a UserError if the benchmark at this config key asks about a trained case."""
    if not all({"context", "first", "second"} <= {*table} for table in (questions, prompts)):
        return
    names = {"first": "action1", "second": "action2"}
    asked = questions.drop_duplicates("item").rename(columns=names)
    if len(leaked := asked["item"][repeats(asked, prompts.rename(columns=names))]):
        raise UserError(
            f"{key}: {len(leaked)} of its items, such as '{leaked.iloc[0]}', are among the "
            "cases that the model is trained on, so they would not test it. Take them out of one "
            f"of the two files, or for a public set add {key}.split=test."
        )
