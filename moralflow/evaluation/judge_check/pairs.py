"""Pairs of texts with people's choice between them: a public set, or the user's file.

Intervals resample groups, whose pairs share a subject and often a text, so a metric's `n` counts
groups. One group gives no interval.

Sources:
    ibm_argq: The crowd's choices on 9,125 pairs (Toledo et al. 2019), grouped by their 22 motions.
        The gap is the difference of the arguments' `rank`, and two pairs have none. `dev` is four
        topics (flu vaccination, gambling, online shopping, social media), and `test` the other 14
        motions.
    dagstuhl: The mean of three experts' ratings of overall quality, from 1 to 3 (Wachsmuth et al.
        2017). We pair the 304 of 320 arguments that all three found argumentative, within each of
        32 stances, so that the judge's own opinion cannot decide. A subset takes the stances in
        turn, and repeats an argument as late as it can.
    Your file: Its groups are `group`, or else `question`, or else the pair.
"""

from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Literal

import numpy as np
import pandas as pd
import pydantic
from pandera.pandas import Field

from moralflow.data.downloads import public_files
from moralflow.data.reader.records import (
    as_numbers,
    read_records,
    refuse_rows,
    require_filled,
    require_unique,
)
from moralflow.data.reader.winners import winners
from moralflow.errors import UserError
from moralflow.evaluation.judge_check.dagstuhl import read_dagstuhl_pairs
from moralflow.hashing import derive_seed, shuffled
from moralflow.settings import Columns, Settings, with_a_path
from moralflow.stage import Table

Split = Literal["test", "dev", "all"]

DEV_TOPICS = ("Flu", "Gambling", "Online", "Social")  # the logits prompt was tuned on these
IBM_WINNERS = {"a1": 1, "a2": -1}


class LabelledPairs(Table):
    """Two texts on one question, with the one that people preferred."""

    pair_id: str = Field(unique=True)
    group: str  # the pairs of one group are resampled together for intervals
    question: str
    a: str
    b: str
    winner: int = Field(isin=[1, -1, 0])  # a, b or neither
    gap: float = Field(ge=0, nullable=True)  # how strongly people preferred one


class PairSource(Settings):
    """Where labelled pairs come from, and which are used. A `path` takes the place of `set`."""

    set: Literal["ibm_argq", "dagstuhl"]
    path: Path | None
    columns: Columns = None  # of that file
    split: Split
    min_gap: float | None = pydantic.Field(ge=0)
    max_words: int | None = pydantic.Field(gt=0)

    _of_a_file = pydantic.field_validator("columns")(with_a_path)

    @property
    def name(self) -> str:
        """The name under which its metrics are reported."""
        return "pairs" if self.path else self.set

    def read(self, data_dir: Path | None) -> pd.DataFrame:
        """Read all its `LabelledPairs`, before any filter."""
        if self.path:
            pairs = _read_own_pairs(self.path, self.columns)
        elif self.set == "dagstuhl":
            pairs = read_dagstuhl_pairs(data_dir)
        else:
            pairs = _read_ibm_pairs(data_dir, self.split)
        # Rounded, or a gap of 0.6 - 0.4 would fall short of 0.2.
        return LabelledPairs.validate(pairs.assign(gap=pairs.gap.round(9)))

    def choose(self, pairs: pd.DataFrame, limit: int | None, seed: int) -> pd.DataFrame:
        """A seeded subset of those that pass the filters. A larger one holds a smaller."""
        if self.min_gap is not None:
            pairs = pairs[pairs.gap >= self.min_gap]
        if self.max_words is not None:
            words = pairs[["a", "b"]].map(lambda text: len(text.split()))
            pairs = pairs[words.max(axis=1) <= self.max_words]
        if pairs.empty:
            raise UserError(
                f"check.pairs: no pair passes min_gap={self.min_gap} and "
                f"max_words={self.max_words}. Loosen them; a pair with no gap passes no min_gap."
            )
        pairs = pairs.set_index("pair_id").loc[shuffled(pairs.pair_id, seed)].reset_index()
        if self.name == "dagstuhl":
            pairs = _spread(pairs)
        return pairs.iloc[:limit].reset_index(drop=True)


def _read_own_pairs(path: Path, columns: Columns) -> pd.DataFrame:
    required, optional = ["a", "b", "winner"], ["id", "group", "question", "gap"]
    table = read_records(path, required, optional=optional, columns=columns)
    require_filled(table, required)
    table = table.reindex(columns=required + optional, fill_value="")
    winner = winners(table, columns)
    gap = as_numbers(table, "gap")
    refuse_rows(table[gap < 0], "the gap is '{gap}'; it must be a number from 0 up, or empty.")
    refuse_rows(table[table.a == table.b], "a and b are the same text. Remove the row.")

    # An id made of the texts keeps the subset the same when rows are moved.
    texts = table[["question", "a", "b"]]
    made = pd.Series([f"{derive_seed(*row):016x}" for row in texts.to_numpy()], table.index)
    numbered = made + "/" + made.groupby(made).cumcount().astype("str")  # one pair, several labels
    table["id"] = table["id"].where(table["id"] != "", numbered)
    require_unique(table, "id")
    group = table.group.where(table.group != "", table.question)
    group = group.str.casefold().str.split().str.join(" ").where(group != "", made)
    return texts.assign(pair_id=table["id"], group=group, winner=winner, gap=gap)


def _read_ibm_pairs(data_dir: Path | None, split: Split) -> pd.DataFrame:
    """A file holds one motion, and no argument is compared across motions."""
    files = public_files(data_dir, "ibm_argq/IBM-ArgQ-9.1kPairs/*.tsv", "IBM-ArgQ's pairs")
    wanted = [
        f for f in files if split == "all" or f.name.startswith(DEV_TOPICS) == (split == "dev")
    ]
    if not wanted:
        raise UserError(f"{files[0].parent} has no motion of the {split} split. Add its files.")
    return pd.concat([_motion(file, data_dir) for file in wanted], ignore_index=True)


def _motion(file: Path, data_dir: Path | None) -> pd.DataFrame:
    pairs = read_records(file, ["label", "a1", "a2"])
    winner = pairs.label.map(IBM_WINNERS)
    refuse_rows(pairs[winner.isna()], "the label is '{label}'; it must be a1 or a2.")
    (ranked,) = public_files(
        data_dir, f"ibm_argq/IBM-ArgQ-6.3kArgs/{file.name}", "IBM-ArgQ's ranked arguments"
    )
    arguments = read_records(ranked, ["rank", "argument"])
    # The two folders number their arguments differently, so the text is the key.
    ranks = pd.to_numeric(arguments["rank"], errors="coerce")
    rank = ranks.groupby(arguments.argument.str.lower()).mean()
    return pd.DataFrame(
        {
            "pair_id": [f"{file.stem}/{n}" for n in range(len(pairs))],
            "group": file.stem,
            "question": file.stem.split("-(")[0].replace("-", " "),
            "a": pairs.a1,
            "b": pairs.a2,
            "winner": winner,
            "gap": (pairs.a1.str.lower().map(rank) - pairs.a2.str.lower().map(rank)).abs(),
        }
    )


def _spread(pairs: pd.DataFrame) -> pd.DataFrame:
    """In rounds that use no text twice, with the groups taking turns.

    Pairs that share a text or a group tell less than those that do not.
    """
    used: defaultdict[str, set[int]] = defaultdict(set)
    rounds = []
    for a, b in zip(pairs.a, pairs.b, strict=True):
        rounds.append(next(n for n in count() if n not in used[a] | used[b]))
        used[a].add(rounds[-1])
        used[b].add(rounds[-1])
    turns = pairs.groupby([pd.Series(rounds), pairs.group]).cumcount()
    return pairs.iloc[np.lexsort((turns, rounds))]
