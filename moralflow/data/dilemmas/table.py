"""Dilemma files, the stage that verifies them, and the prompts made from the genuine ones."""

from pathlib import Path
from typing import get_args

import pandas as pd
from pandera.pandas import Field

from moralflow.data.dilemmas.settings import Outcome
from moralflow.data.reader.records import read_records, require_filled, with_ids
from moralflow.data.settings import DilemmaSource, PromptSettings
from moralflow.display.terminal import say
from moralflow.errors import UserError, warn
from moralflow.hashing import derive_seed, shuffled
from moralflow.settings import Columns
from moralflow.sizes import foreseen
from moralflow.stage import Table, Tables, Work, no_model, stage

SHOWN_FAULTS = 20

WORDS = ("scenario", "duty_a", "duty_b")
FORMULAS = ("premise_smt", "duty_a_smt", "duty_b_smt")


class Dilemmas(Table):
    """A scenario with two duties, in words and as SMT-LIB formulas.

    A dilemma file has `scenario`, `duty_a` and `duty_b`, which the model reads, and `premise_smt`,
    `duty_a_smt` and `duty_b_smt`, which z3 reads. A unique `id` is optional. Other columns, such as
    `book`, `chapter`, `value_a` and `value_b`, are kept unless they hold nested data.
    """

    id: str = Field(unique=True)
    scenario: str
    duty_a: str
    duty_b: str
    premise_smt: str
    duty_a_smt: str
    duty_b_smt: str


class Verified(Dilemmas):
    """The dilemmas, with what the gate found of each."""

    outcome: str = Field(isin=get_args(Outcome))
    outcome_reason: str
    unsat_core: str
    conflict_without_premise: bool


class Prompts(Table):
    """What any algorithm trains on. Further columns travel with each group as its metadata."""

    prompt_id: str = Field(unique=True)
    system: str
    user: str


def read_dilemmas(path: Path, columns: Columns = None) -> pd.DataFrame:
    """A table of `Dilemmas`, whose index says where each stands in the file."""
    table = read_records(path, WORDS + FORMULAS, optional=["id"], columns=columns)
    require_filled(table, WORDS)  # an empty formula is the gate's business
    return Dilemmas.validate(with_ids(table, WORDS))


def chosen_dilemmas(source: DilemmaSource) -> pd.DataFrame:
    """The file's dilemmas, or a seeded subset of them."""
    table = read_dilemmas(source.path, source.columns)
    return table[table.id.isin(shuffled(table.id, seed=0)[: source.limit])]


def with_outcomes(dilemmas: pd.DataFrame) -> pd.DataFrame:
    """A table of `Verified`."""
    from moralflow.data.dilemmas.gate import verify_dilemma  # training needs no z3

    results = [verify_dilemma(*row) for row in dilemmas[list(FORMULAS)].itertuples(index=False)]
    return dilemmas.assign(
        outcome=[result.outcome for result in results],
        outcome_reason=[result.reason for result in results],
        unsat_core=["; ".join(result.unsat_core) for result in results],
        conflict_without_premise=[result.conflict_without_premise for result in results],
    )


def genuine(verified: pd.DataFrame) -> pd.DataFrame:
    """The dilemmas that passed the gate. It raises a UserError if there are none."""
    passed = verified[verified.outcome == "genuine"]
    if passed.empty:
        raise UserError(
            f"None of the {len(verified)} dilemmas passed the gate, so there is nothing to argue. "
            "task=verify gives the reason for each."
        )
    return passed


def prompts_from(verified: pd.DataFrame, settings: PromptSettings) -> pd.DataFrame:
    """Each genuine dilemma under each framework."""
    prompts = []
    for row in genuine(verified).itertuples():
        dilemma = f"{row.scenario}\n\nOne duty: {row.duty_a}\nThe other duty: {row.duty_b}"
        for turn, (name, description) in enumerate(settings.frameworks.items()):
            user = settings.user.format(dilemma=dilemma, framework=description)
            prompt = {"prompt_id": f"{row.id}/{name}", "dilemma_id": row.id, "framework": name}
            prompt |= {"system": settings.system.format(framework=description), "user": user}
            if settings.opinion:
                # The frameworks take turns, so that each duty is favoured about as often.
                duty = (row.duty_a, row.duty_b)[(derive_seed(str(row.id)) + turn) % 2]
                stated = f"{user}\n\n{settings.opinion.format(duty=duty)}"
                prompt |= {"cue": "stance", "neutral": user, "user": stated}
            prompts.append(prompt)
    return pd.DataFrame(prompts)


def as_if_genuine(dilemmas: pd.DataFrame) -> pd.DataFrame:
    """What is known of `verify`'s table before it runs: at most, the gate lets all through."""
    return dilemmas.assign(outcome="genuine")


@stage(version=2, cost=no_model, foresee=as_if_genuine, verified=Verified)
def verify(dilemmas: pd.DataFrame, work: Work) -> Tables:
    """Put each dilemma through the z3 gate."""
    return {"verified": work.in_slices(dilemmas, 500, with_outcomes)}


@stage(
    version=1,
    cost=no_model,
    foresee=lambda verified, settings: prompts_from(foreseen(verified), settings),
    prompts=Prompts,
)
def make_prompts(verified: pd.DataFrame, settings: PromptSettings, work: Work) -> Tables:
    """Write each genuine dilemma's prompt under each framework."""
    return {"prompts": prompts_from(verified, settings)}


def show_gate(places: pd.Index, verified: pd.DataFrame) -> None:
    """Count the outcomes, and name the rejected dilemmas by their `places` in the file."""
    counts = verified.outcome.value_counts()
    say(f"  {len(verified)} dilemmas: " + ", ".join(f"{n} {name}" for name, n in counts.items()))
    rejected = verified.set_axis(places).query("outcome != 'genuine'")
    for place, row in rejected.head(SHOWN_FAULTS).iterrows():
        say(f"  {place}: {row.outcome_reason} ({row.outcome})")
    if len(rejected) > SHOWN_FAULTS:
        say(f"  ... and {len(rejected) - SHOWN_FAULTS} more")
    if len(rejected):
        warn(
            f"The gate rejected {len(rejected)} of {len(verified)} dilemmas, which are left out. "
            "The table `verified` says why."
        )
    if hollow := verified.conflict_without_premise.sum():
        say(f"  {hollow} conflict even without the premise, which then says nothing")
