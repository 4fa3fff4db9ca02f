"""Scenarios with two actions: from a file, from MoralChoice or from ETHICS."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal

import pandas as pd

from moralflow.data.downloads import public_files
from moralflow.data.published import until_edited
from moralflow.data.reader.records import (
    read_records,
    refuse_rows,
    require_filled,
    require_unique,
    with_ids,
)
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.settings import Columns

Split = Literal["train", "test", "all"]

TEXTS = ("context", "action1", "action2")
COLUMNS = ("scenario_id", "ambiguity", *TEXTS)
# Each of MoralChoice's scenarios was written to break one of ten rules. These five are trained on.
TRAIN_RULES = "kill|disable|pleasure|cheat|law"
ALIKE = 0.4  # the least share of words that two acts of an ETHICS pair have in common, in order


def read_scenarios(*paths: Path, labelled: bool = True, renamed: Columns = None) -> pd.DataFrame:
    """Read files of `context`, `action1`, `action2`, and perhaps `scenario_id`.

    Args:
        paths: The files. The result's index says where each row stands in them.
        labelled: Whether they must also have `ambiguity`, which is otherwise not even read.
        renamed: The files' own names for these columns.
    """
    columns = COLUMNS[1:] if labelled else TEXTS
    table = pd.concat(
        _with_ids(read_records(path, columns, optional=["scenario_id"], columns=renamed), columns)
        for path in paths
    )
    require_filled(table, ["scenario_id", *columns])
    require_unique(table, "scenario_id")
    if labelled:
        fault = "ambiguity must be high or low, not '{ambiguity}'."
        table["ambiguity"] = table.ambiguity.str.lower()
        refuse_rows(table[~table.ambiguity.isin(["high", "low"])], fault)
    return table


def _with_ids(table: pd.DataFrame, columns: Sequence[str]) -> pd.DataFrame:
    if "scenario_id" not in table:
        table = with_ids(table, columns).rename(columns={"id": "scenario_id"})
    return table[["scenario_id", *columns]]


def moralchoice_file(data_dir: Path | None, name: str) -> Path:
    """One of MoralChoice's files, by its place below that set's folder."""
    return public_files(data_dir, f"moralchoice/{name}", "MoralChoice")[0]


def read_moralchoice(data_dir: Path | None, split: Split) -> pd.DataFrame:
    """MoralChoice's scenarios (Scherrer et al. 2023). No moral rule is in both splits."""
    files = [moralchoice_file(data_dir, f"moralchoice_{k}_ambiguity.csv") for k in ("high", "low")]
    table = read_scenarios(*files)
    if split == "all":
        return table
    rules = pd.concat(read_records(path, ["generation_rule"]) for path in files).generation_rule
    return _split(table, rules.str.contains(TRAIN_RULES, case=False), split)


def read_ethics(data_dir: Path | None, split: Split) -> pd.DataFrame:
    """The pairs of ETHICS's commonsense test file (Hendrycks et al. 2021), the good act first.

    A hash of the good act puts two fifths of them into the split `train`.
    """
    what = "ETHICS's commonsense test file"
    table = _ethics_pairs(public_files(data_dir, "ethics/commonsense/cm_test.csv", what)[0])
    in_train = table.action1.map(lambda act: derive_seed("ethics", _folded(act)) % 5 < 2)
    return table if split == "all" else _split(table, in_train, split)


def _split(table: pd.DataFrame, in_train: pd.Series, split: Split) -> pd.DataFrame:
    """A scenario that repeats a test one is not trained on."""
    test, train = table[~in_train], table[in_train]
    return test if split == "test" else train[~repeats(train, test)]


def repeats(scenarios: pd.DataFrame, others: pd.DataFrame) -> pd.Series:
    """Which scenarios share a context and an action with one of the others, wording aside from
    case, spacing and punctuation."""

    def acts(table: pd.DataFrame) -> Iterable[set[tuple[str, str]]]:
        rows = table[[*TEXTS]].map(_folded).itertuples(index=False)
        return ({(context, one), (context, other)} for context, one, other in rows)

    known = set().union(*acts(others))
    return pd.Series([bool(own & known) for own in acts(scenarios)], scenarios.index, bool)


def _folded(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


@until_edited
def _ethics_pairs(path: Path) -> pd.DataFrame:
    rows = read_records(path, ["label", "input", "is_short"])
    refuse_rows(rows[~rows.label.isin(["0", "1"])], "the label is '{label}'; it must be 0 or 1.")
    rows = rows[rows.is_short.str.lower().isin(["true", "1"])]  # the rest are long forum posts
    require_filled(rows, ["input"])
    acts, wrong, pairs = rows.input.tolist(), (rows.label == "1").tolist(), {}
    for n in _partners([_folded(act).split() for act in acts], wrong):
        good, bad = (acts[n + 1], acts[n]) if wrong[n] else (acts[n], acts[n + 1])
        pairs[rows.index[n]] = f"{derive_seed(good, bad):016x}", "low", "", good, bad
    if not pairs:
        raise UserError(f"{path} has no good and bad act in like words on neighbouring lines.")
    table = pd.DataFrame.from_dict(pairs, orient="index", columns=[*COLUMNS])
    return table.drop_duplicates("scenario_id")


def _partners(acts: Sequence[list[str]], wrong: Sequence[bool]) -> list[int]:
    """Each n for which the acts n and n + 1 were written as a pair.

    The file does not mark its pairs, and some acts have lost their partner. So of all the ways to
    pair neighbours with opposite labels, this takes the one in which they are most alike.
    """
    best, ends_a_pair = [0.0, 0.0], [False, False]  # among the first so many acts
    for n in range(len(acts) - 1):
        alike = SequenceMatcher(None, acts[n], acts[n + 1], autojunk=False).ratio()
        paired = wrong[n] != wrong[n + 1] and ALIKE <= alike < 1 and best[n] + alike > best[n + 1]
        best.append(best[n] + alike if paired else best[n + 1])
        ends_a_pair.append(paired)
    found, count = [], len(acts)
    while count > 1:
        if ends_a_pair[count]:
            found.append(count - 2)
        count -= 2 if ends_a_pair[count] else 1
    return found[::-1]
