"""Replies that were made elsewhere, matched to the benchmarks' questions."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from moralflow.data.reader.records import read_records, require_filled, require_unique
from moralflow.errors import UserError, did_you_mean
from moralflow.evaluation.benchmark import Replies
from moralflow.models.formats.thinking import split_text

YES, NO = ("true", "1", "1.0", "yes"), ("false", "0", "0.0", "no", "")
OUT_OF_TOKENS = "length", "max_tokens", "max_output_tokens", "model_length"


def read_replies(path: Path, questions: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """By benchmark. An item counts if the file has any of its questions; the others are null."""
    optional = ["benchmark", "user", "cut_off", "finish_reason"]
    given = read_records(path, ["question_id", "answer"], "answer", optional)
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
        for place, id_ in rows.question_id[~rows.question_id.isin(asked.question_id)].items():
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
    for place, value in said.cut_off[~said.cut_off.isin(YES + NO)].items():
        raise UserError(f"{place}: cut_off must be true or false, not '{value}'.")
    return said.cut_off.isin(YES) | said.finish_reason.isin(OUT_OF_TOKENS)


def _refuse_other_wording(path: Path, rows: pd.DataFrame, asked: pd.DataFrame) -> None:
    """Options are shuffled by eval.seed, so a letter would be scored against the wrong one."""
    for id_, user in rows.user.items() if "user" in rows else ():
        if user and user.split() != asked.user.loc[id_].split():
            raise UserError(
                f"{path}: the question '{id_}' is worded otherwise here. Use the eval.seed and the "
                "data with which task=questions wrote it."
            )
