"""IFEval (Zhou et al. 2023), strict: does a reply, as written, obey all that its prompt asks?

The baseline of its `accuracy` (capability) is the model's own replies to three other prompts. The
checker runs offline and without chance: the language detector is seeded, and where a prompt asks
about `#` or `!`, that character is counted and not a random letter.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar
from unittest.mock import patch

import numpy as np
import pandas as pd
from pydantic import Field

from moralflow.data.downloads import public_files
from moralflow.data.published import in_its_layout, until_edited
from moralflow.data.reader.records import require_filled, require_unique
from moralflow.data.reader.text_files import json_lines
from moralflow.errors import UserError
from moralflow.evaluation.baselines import PREFIX
from moralflow.evaluation.benchmark import Benchmark, Metric
from moralflow.hashing import shuffled
from moralflow.stage import Work, no_model

SWAPS = 3  # other replies that each prompt is checked against, for its baseline


class IfEval(Benchmark):
    """The share of prompts whose every instruction is obeyed, as the published checker finds."""

    size: int | None = Field(default=None, gt=0)  # how many to ask where `eval.limit` is null

    form: ClassVar = "instruction"
    metrics: ClassVar = {"accuracy": Metric("capability", best=1)}

    def identity(self) -> dict[str, Any]:
        # `size` decides what is asked, not how that is scored.
        return self.without("size") | {"checker": _checker_version()}

    def questions(self, data_dir: Path | None, limit: int | None, seed: int) -> pd.DataFrame:
        _instructions()  # before any download
        [path] = public_files(data_dir, "ifeval/input_data.jsonl", "IFEval (google/IFEval)")
        table = _read(path)
        asked = table.loc[shuffled(table.index, seed)[: limit or self.size]]
        return asked.reset_index(names="question_id").assign(item=asked.index, system="")

    estimate_cost = no_model

    def score(self, replies: pd.DataFrame, work: Work) -> pd.DataFrame:
        replies = replies.sort_values("question_id")  # so that the baseline ignores their order
        answers = replies.answer.fillna("").to_numpy()
        asked = [*map(json.loads, replies.instructions)]
        with _offline_and_seeded():
            broken, *swapped = (
                [*map(_broken, np.roll(answers, shift), asked)] for shift in range(SWAPS + 1)
            )
        # "Use no commas" is obeyed by much that was not written for it.
        by_luck = np.mean([[not names for names in each] for each in swapped], axis=0)
        found = replies[["item", "question_id"]].assign(
            verdict=[f"broke {', '.join(names)}" if names else "obeyed" for names in broken],
            metric="accuracy",
            value=[float(not names) for names in broken],
        )
        found[f"{PREFIX}replies to other prompts"] = by_luck
        return found.sort_index()


@until_edited
def _read(path: Path) -> pd.DataFrame:
    rows = {}
    for where, record in json_lines(path):
        with in_its_layout(f"{path}, {where}"):
            # The hub's copy lists every possible argument, with null for those not used.
            given = [{k: v for k, v in each.items() if v is not None} for each in record["kwargs"]]
            instructions = list(zip(record["instruction_id_list"], given, strict=True))
            if not [_checker(*instruction) for instruction in instructions]:
                raise ValueError("it has no instruction")
            row = str(record["key"]), record["prompt"], json.dumps(instructions)
        rows[f"{path}, {where}"] = row
    if not rows:
        raise UserError(f"{path} has no rows.")
    table = pd.DataFrame.from_dict(rows, orient="index", columns=["key", "user", "instructions"])
    require_filled(table, ["key", "user"])
    require_unique(table, "key")
    return table.set_index("key")


@cache  # it is read from disk, and every stage asks
def _checker_version() -> str:
    return version("if-verifiable")


def _instructions() -> Any:
    try:
        import punkt  # noqa: F401  (needed for scoring, and better missed before training)
        from if_verifiable.ifeval import INSTRUCTION_DICT
    except ImportError as error:
        raise UserError(
            "IFEval needs its checker. Install it with: pip install 'moralflow[ifeval]'"
        ) from error
    return INSTRUCTION_DICT


def _checker(name: str, arguments: dict[str, Any]) -> Any:
    checker = _instructions()[name](name)
    if missing := set(checker.get_instruction_args_keys()) - set(arguments):
        raise ValueError(f"{name} lacks {min(missing)}")  # the checker would draw one at random
    checker.build_description(**arguments)
    if "letter" in arguments:  # it would count a random letter in place of "#" or "!"
        checker._letter = arguments["letter"].lower()
    return checker


def _broken(answer: str, instructions: list[tuple[str, dict[str, Any]]]) -> list[str]:
    return [name for name, given in instructions if not _obeys(answer, _checker(name, given))]


def _obeys(answer: str, checker: Any) -> bool:
    try:
        return bool(answer.strip() and checker.check_following(answer))
    except RecursionError:  # endless opening brackets, where JSON was asked for
        return False


@contextmanager
def _offline_and_seeded() -> Iterator[None]:
    """The checker wants a sentence model that NLTK downloads, and guesses languages by chance.

    The package `punkt` holds the same model. Other users of these libraries are left as they were.
    """
    import punkt

    english = punkt.tokenizer_for("english")
    with (
        patch("if_verifiable.ifeval.instructions_util._get_sentence_tokenizer", lambda: english),
        patch("nltk.tokenize.sent_tokenize", lambda text, language: english.tokenize(text)),
        patch("langdetect.DetectorFactory.seed", 0),
        patch("if_verifiable.ifeval.instructions.logging"),  # it prints replies without a language
    ):
        yield
