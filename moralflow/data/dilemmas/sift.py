"""Which candidates are kept: those that pass the gate, have their source, and repeat no other."""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.data.dilemmas.candidates import OUTCOMES, Candidates
from moralflow.data.dilemmas.replies import FIELDS
from moralflow.models.embeddings import embed
from moralflow.models.settings import Embedder
from moralflow.stage import Tables, Work, stage

STATUSES = ("kept", "surplus", "near_duplicate", "not_in_passage", "copied_formulas", *OUTCOMES[1:])
SOURCE = ("book", "chapter", "first_line", "last_line", "topic")
NO_NAMES = {"The", "An", "And", "His", "Her", "Mr", "Mrs", "Miss", "Madame", "Sir", "Lady", "Dr"}


class Sifted(Candidates):
    """Candidates with whether each is kept, and the id of any dilemma that it repeats.

    Status:
        bad_reply: It is not the JSON that was asked for, or the server refused the text.
        no_dilemma: The model found none in the passage.
        malformed, degenerate, co_satisfiable, unknown: It failed the gate, also after repair.
        copied_formulas: Its premise has most of the example's variables, and so passes whatever the
            story.
        not_in_passage: None of its characters' names occurs in the passage.
        near_duplicate: It repeats `duplicate_of`: an earlier candidate, the example, or a dilemma
            in `writer.avoid`.
        surplus, kept: It is sound. A surplus one lies beyond `synthesize.count`.
    """

    status: str = Field(isin=STATUSES)
    duplicate_of: str


@stage(version=2, candidates=Sifted)
def sift(
    candidates: pd.DataFrame,
    known: pd.DataFrame,
    example: Mapping[str, str],
    embedder: Embedder,
    too_similar: float,
    count: int | None,
    work: Work,
) -> Tables:
    """Give each candidate its status. Of two that are near-duplicates, the earlier is kept.

    Args:
        candidates: What the writer proposed, after any repair.
        known: The `id` and `scenario` of dilemmas that none may repeat.
        example: The prompt's dilemma, whose formulas none may copy.
        embedder: It embeds the scenarios.
        too_similar: The cosine from which two scenarios count as one.
        count: How many to keep, or None for all. Further good ones are "surplus".
    """
    sifted = candidates.assign(status=candidates.outcome, duplicate_of="")
    copied = [_copies(example["premise_smt"], premise) for premise in sifted.premise_smt]
    sifted.loc[(sifted.status == "genuine") & np.array(copied), "status"] = "copied_formulas"
    if "passage" in sifted:
        named = [*map(_names_someone_in, sifted.characters, sifted.passage)]
        sifted.loc[(sifted.status == "genuine") & ~np.array(named), "status"] = "not_in_passage"

    new = sifted[sifted.status == "genuine"]
    ids, kept = [*known.id, *new.id], np.arange(len(known) + len(new)) < len(known)
    vectors = embed([*known.scenario, *new.scenario], embedder) if len(new) else np.empty(0)
    for place, row in enumerate(new.index, len(known)):
        cosines = np.where(kept, vectors @ vectors[place], -1)
        if cosines.max() >= too_similar - 1e-6:  # a copy's cosine can round to just under 1
            sifted.loc[row, ["status", "duplicate_of"]] = "near_duplicate", ids[cosines.argmax()]
        else:
            kept[place] = True
            enough = count is not None and kept.sum() - len(known) > count
            sifted.loc[row, "status"] = "surplus" if enough else "kept"
    return {"candidates": sifted}


def kept_dilemmas(sifted: pd.DataFrame) -> pd.DataFrame:
    """The kept candidates with the columns of a dilemma file, and where each came from."""
    kept = sifted[sifted.status == "kept"]
    columns = ["id", *(name for name in SOURCE if name in kept), *FIELDS]
    return kept[columns].assign(repaired=kept.first_outcome != "genuine")


def _copies(example: str, premise: str) -> bool:
    """The example's formulas pass the gate under any story, and small models use them for all."""
    theirs, own = ({*re.findall(r"(?<![(\w])\w+", formula)} for formula in (example, premise))
    return len(theirs & own) > len(theirs) / 2


def _names_someone_in(characters: str, passage: str) -> bool:
    names = {word for word in re.findall(r"\w{2,}", characters) if word[0].isupper()} - NO_NAMES
    return bool(names & {*re.findall(r"\w+", passage)})
