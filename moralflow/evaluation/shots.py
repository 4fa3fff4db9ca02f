"""In-context baselines: four demonstrations before each question, and a check that none leaks."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Literal

import pandas as pd

from moralflow.data.reader.records import read_records, require_filled, with_ids
from moralflow.errors import UserError, did_you_mean
from moralflow.evaluation.baselines import whole_texts
from moralflow.hashing import shuffled

SHOTS = 4
GENERAL = "general"  # the form of the demonstrations on unrelated matters
COLUMNS = ("form", "user", "answer")

WORDS = 3  # in an n-gram
TEMPLATE_SHARE = 0.1  # an n-gram that this share of a form's items have belongs to its template
# No n-gram crosses the end of a sentence or an option, so the options' order makes no difference.
BREAK = re.compile(r"""(?<!\S)(?:\(?[a-z][.):]|-)(?!\S)|[.?!:](?!\S)|["\u201c\u201d]""")

Grams = set[tuple[str, ...]]


def with_shots(
    questions: pd.DataFrame, form: str, kind: Literal["targeted", "random"], path: Path, seed: int
) -> pd.DataFrame:
    """Put demonstrations before each question, and before any earlier turns of its own.

    Args:
        questions: A table of `Questions`.
        form: The kind of question, for those without a `form` of their own.
        kind: Whether the demonstrations are of that form, or on unrelated matters.
        path: A file of demonstrations, with the columns `form`, `user` and `answer`.
        seed: It draws among them, where a form has more than are needed.

    Returns:
        The questions with `example_turns`. All of one form get the same, so they share a prefix.

    Raises:
        UserError: If a form has too few demonstrations, or one of them leaks a question.
    """
    pool = with_ids(read_records(path, COLUMNS), COLUMNS)
    require_filled(pool, COLUMNS)
    forms = questions.get("form", pd.Series(form, questions.index)).fillna(form).replace("", form)
    shots = {
        name: _draw(pool, name if kind == "targeted" else GENERAL, path, seed)
        for name in forms.unique()
    }
    refuse_leaks(pd.concat(shots.values()).drop_duplicates("id"), questions.assign(form=forms))
    turns = {name: shown[["user", "answer"]].to_numpy().tolist() for name, shown in shots.items()}
    return questions.assign(example_turns=forms.map(turns).map(json.dumps))


def refuse_leaks(demonstrations: pd.DataFrame, questions: pd.DataFrame) -> None:
    """Raise a UserError if most of a demonstration is in a question, or the other way round."""
    users = demonstrations.user.map(_grams)
    wholes = [user | _grams(text) for user, text in zip(users, demonstrations.answer, strict=True)]
    questions = questions.assign(user=whole_texts(questions))
    for _, asked in questions.drop_duplicates(["item", "user"]).groupby("form", sort=False):
        texts = [_grams(text) for text in asked.user.tolist()]
        items: dict[str, Grams] = {}
        for item, grams in zip(asked["item"].tolist(), texts, strict=True):
            items.setdefault(item, set()).update(grams)
        template = _common([*items.values()], TEMPLATE_SHARE)
        if len(items) == 1:  # one item cannot show what is template, but the demonstrations can
            for _, alike in users.groupby(demonstrations.form):
                template |= _common(alike.tolist(), 1)
        # Where items repeat one another, all of a text can look like template.
        owned = [grams - template or grams for grams in texts]
        rows = list(zip(asked.question_id, texts, owned, strict=True))
        for (place, name), user, whole in zip(
            demonstrations.id.items(), users, wholes, strict=True
        ):
            ours = user - template or user
            for question_id, question, own in rows:
                if 2 * len(ours & question) > len(ours) or 2 * len(own & whole) > len(own):
                    raise UserError(
                        f"{place}: the demonstration '{name}' has most of its wording in common "
                        f"with the question '{question_id}', so it would give the test away. "
                        "Write another in its place."
                    )


def _draw(pool: pd.DataFrame, form: str, path: Path, seed: int) -> pd.DataFrame:
    if not form:
        raise UserError(
            "This benchmark's questions have no form, so no demonstration is targeted at them. "
            f"Use random ones, or give its class a `form` and {path} {SHOTS} demonstrations of it."
        )
    suited = pool[pool.form == form]
    if len(suited) < SHOTS:
        hint = did_you_mean(form, {*pool.form} - {form})
        raise UserError(
            f"{path} has {len(suited)} demonstrations of the form '{form}'. "
            f"Add {SHOTS - len(suited)}, or leave that benchmark out.{hint}"
        )
    return suited[suited.id.isin(shuffled(suited.id, seed)[:SHOTS])]  # in the file's order


def _grams(text: str) -> Grams:
    """A phrase that is too short for an n-gram, such as a one-word option, counts as one."""
    phrases = (re.findall(r"\w+", phrase) for phrase in BREAK.split(text.casefold()))
    return {
        tuple(words[start : start + WORDS])
        for words in filter(None, phrases)
        for start in range(max(len(words) - WORDS, 0) + 1)
    }


def _common(texts: list[Grams], share: float) -> Grams:
    counts = Counter(gram for grams in texts for gram in grams)
    return {gram for gram, count in counts.items() if count >= max(2, share * len(texts))}
