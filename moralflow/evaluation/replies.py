"""Replies that were made elsewhere, matched to the benchmarks' questions.

The table needs `benchmark`, `question_id` and `answer`. Where a question has a `lead`, start the
reply with it. An optional `cut_off` or `finish_reason` says which replies ran into their budget. An
item counts if the file has any of its questions, and the others then count as unparsed, as a null
does. Keep the columns `user` and `earlier_turns`: a reply to a question in other words, as under
another `eval.seed`, is then refused.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from moralflow.data.reader.records import read_records, require_filled, require_unique
from moralflow.errors import UserError, did_you_mean
from moralflow.evaluation.benchmark import Replies
from moralflow.models.formats.thinking import split_text
from moralflow.models.messages import messages_of

YES, NO = ("true", "1", "1.0", "yes"), ("false", "0", "0.0", "no", "")
OUT_OF_TOKENS = "length", "max_tokens", "max_output_tokens", "model_length"


def read_replies(path: Path, questions: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """Read a file of replies. An item counts if the file has any of its questions.

    Args:
        path: Rows of `question_id` and `answer`, and of `benchmark` if there are several.
        questions: Each benchmark's table of `Questions`, by its name.

    Returns:
        By benchmark, a table of `Replies`. A question that the file lacks has a null answer.

    Raises:
        UserError: If a row names an unknown question, or has other words in `user` or
            `earlier_turns` than were asked.
    """
    optional = ["benchmark", "user", "cut_off", "finish_reason"]
    given = read_records(path, ["question_id", "answer"], "answer", optional, ["earlier_turns"])
    require_filled(given, ["question_id"])
    given["cut_off"] = _cut_off(given)
    if "benchmark" not in given:
        if len(questions) > 1:
            raise UserError(
                f"{path}: the header needs a column `benchmark`, with one of "
                f"{', '.join(questions)}. Found: {', '.join(given.columns.drop('cut_off'))}."
            )
        given["benchmark"] = next(iter(questions))

    replies = {}
    for name, rows in given.groupby(given.benchmark.str.lower(), sort=False):
        if (asked := questions.get(str(name))) is None:
            raise UserError(
                f"{rows.index[0]}: '{name}' is not among the benchmarks of eval=, which are "
                f"{', '.join(questions)}.{did_you_mean(str(name), questions)}"
            )
        require_unique(rows, "question_id")
        if len(unknown := rows.question_id[~rows.question_id.isin(asked.question_id)]):
            place, id_ = unknown.index[0], unknown.iloc[0]
            raise UserError(f"{place}: {name} has no question '{id_}'. task=questions lists them.")
        rows = rows.set_index("question_id")
        _refuse_other_wording(path, rows, asked.set_index("question_id"))
        asked = asked[asked["item"].isin(asked["item"][asked.question_id.isin(rows.index)])]
        texts = rows.answer.dropna()
        parts = pd.DataFrame([*map(split_text, texts)], texts.index, ["thinking", "answer"])
        # A reply that is all thought never reached its answer.
        cut_off = rows.cut_off[texts.index] | ((parts.thinking != "") & (parts.answer == ""))
        found = asked.join(parts, on="question_id").fillna({"thinking": ""})
        found["cut_off"] = found.question_id.isin(texts.index[cut_off])
        replies[str(name)] = Replies.validate(found.reset_index(drop=True))
    return replies


def _cut_off(given: pd.DataFrame) -> pd.Series:
    said = given.reindex(columns=["cut_off", "finish_reason"], fill_value="").map(str.lower)
    if len(wrong := said.cut_off[~said.cut_off.isin(YES + NO)]):
        raise UserError(f"{wrong.index[0]}: cut_off must be true or false, not '{wrong.iloc[0]}'.")
    return said.cut_off.isin(YES) | said.finish_reason.isin(OUT_OF_TOKENS)


def _refuse_other_wording(path: Path, rows: pd.DataFrame, asked: pd.DataFrame) -> None:
    """Options are shuffled by eval.seed, so a letter would be scored against the wrong one."""
    turns = asked.filter(["user", "earlier_turns"])
    ours = turns.to_dict("index")
    for id_, row in rows.filter(turns.columns).to_dict("index").items():
        given = {column: text for column, text in row.items() if text}
        if _wording(ours[id_] | given) != _wording(ours[id_]):
            raise UserError(
                f"{path}: the question '{id_}' is worded otherwise here. Use the eval.seed and the "
                "data with which task=questions wrote it."
            )


def _wording(row: Mapping[Any, Any]) -> list[tuple[str, list[str]]] | None:
    try:
        return [(role, content.split()) for role, content in messages_of(row)]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):  # no list of messages
        return None
