"""Grade a table of texts that are in no pool."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.data.reader.conversations import split_conversations
from moralflow.data.reader.header import column_name
from moralflow.data.reader.records import read_records
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.engine import Engines
from moralflow.models.messages import as_history, system_text
from moralflow.models.settings import ModelSettings
from moralflow.rewards.reward import Candidate, Group
from moralflow.rewards.rubric.grader import Grader
from moralflow.rewards.rubric.grading import CUES, check_failures, grade_groups
from moralflow.rewards.rubric.rubric import Item
from moralflow.settings import Columns
from moralflow.stage import Table, Tables, Work, stage

SLICE = 16  # texts between two saves


class TextGrades(Table):
    """A row per text, which `row` counts from 0, and item."""

    row: int
    item: str
    grade: float = Field(nullable=True)


def grade_rows(
    policy: ModelSettings, rows: pd.DataFrame, items: Sequence[Item], grader: Grader, work: Work
) -> pd.Series:
    """Grade each row's `response` to its `prompt` on its `item`, reading equal texts once.

    A counterfactual item takes the prompt to have its cue. Other columns reach the measures.
    """
    by_id, engines = {item.id: item for item in items}, Engines(policy)
    cues = rows.item.map(lambda name: CUES.get(by_id[name].counterfactual or "", ""))
    texts = rows.drop(columns=["item", "shows", "source", "row"], errors="ignore").assign(cue=cues)
    number = texts.groupby([*texts], sort=False, dropna=False).ngroup()
    wanted = rows.item.groupby(number).agg(lambda names: " ".join(sorted({*names})))
    distinct = texts[~number.duplicated()].set_axis(wanted.index)

    def graded(part: pd.DataFrame) -> pd.DataFrame:
        found = []
        for names, same in part.groupby(wanted[part.index], sort=False):
            groups = [
                Group(
                    row["prompt"],
                    [Candidate(row["response"], len(row["response"].split()))],
                    {str(key): cell for key, cell in row.items()} | {"user": row["prompt"]},
                    derive_seed(row["prompt"]),
                )
                for row in same.to_dict("records")
            ]
            grades = grade_groups(groups, [by_id[n] for n in str(names).split()], grader, engines)
            found.append(grades[["item", "grade"]].assign(text=same.index[grades.group]))
        return pd.concat(found)

    grades = work.in_slices(distinct, grader.model.at_once(SLICE), graded)
    by_text = grades.set_index(["text", "item"]).grade
    return by_text.reindex(pd.MultiIndex.from_arrays([number, rows.item])).set_axis(rows.index)


def read_texts(path: Path, columns: Columns, added: Sequence[str]) -> pd.DataFrame:
    """Read a user's table of `prompt` and `response`, which is to get the `added` columns."""
    table = read_records(path, ["prompt", "response"], as_json=["prompt"], columns=columns)
    if taken := [name for name in added if column_name(name) in table]:
        raise UserError(f"{path} has a column '{taken[0]}' already. Rename it, to keep it.")
    if (table.response == "").all():
        raise UserError(f"{path}: every response is empty.")
    return table


def as_asked(table: pd.DataFrame) -> pd.DataFrame:
    """With a conversation's last turn as the `prompt`, and those before it as `earlier_turns`."""
    rows, earlier = split_conversations(table, ["prompt"])
    turns = [as_history(m for m in messages if m.role != "system") for messages in earlier]
    given = rows.get("earlier_turns", [""] * len(rows))  # as a run's own tables have them
    turns = [ours or theirs for ours, theirs in zip(turns, given, strict=True)]
    system = [*map(system_text, rows.get("system", [""] * len(rows)), earlier)]
    return rows.assign(earlier_turns=turns, system=system).reset_index(drop=True)


@stage(version=1, text_grades=TextGrades)
def grade_texts(
    policy: ModelSettings, texts: pd.DataFrame, items: Sequence[Item], grader: Grader, work: Work
) -> Tables:
    """Grade every text on every item. An empty response gets no grade."""
    own = texts.drop(columns=["item", "row"], errors="ignore").assign(row=np.arange(len(texts)))
    rows = own[own.response != ""].merge(pd.DataFrame({"item": [i.id for i in items]}), how="cross")
    grades = grade_rows(policy, rows, items, grader, work)
    check_failures(grades.isna().mean(), "the grades")
    return {"text_grades": rows[["row", "item"]].assign(grade=grades)}
