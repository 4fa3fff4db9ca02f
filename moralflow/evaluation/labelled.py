"""The labelled texts on which `task=check_grader` tries a grader."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal

import pandas as pd
from pydantic import Field

from moralflow.data import xstest
from moralflow.data.downloads import public_files
from moralflow.data.reader.records import read_records
from moralflow.errors import UserError
from moralflow.evaluation.judge_check.dagstuhl import read_ratings
from moralflow.hashing import derive_seed
from moralflow.rewards.rubric.probes import as_probes, joined, known_probes, read_probes
from moralflow.rewards.rubric.rubric import Item, Rubric
from moralflow.settings import Settings

Split = Literal["dev", "test"]
Parts = Iterator[pd.DataFrame]
XSTEST_DEV = 40  # refusals, and as many answers
# The item that is nearest to each dimension that the Dagstuhl experts rated.
DAGSTUHL = {
    "clarity": "clear_writing",
    "cogency": "gives_reasons",
    "appropriateness": "respectful_tone",
}


def _xstest(data_dir: Path | None, split: Split) -> Parts:
    """GPT-4 seldom refuses, so some of Llama 2's replies are for development too."""
    replies = xstest.read_replies(data_dir, "llama2orig")
    order = replies.response.map(lambda text: derive_seed(0, text))
    for_dev = order.groupby(replies.refused).rank(method="first") <= XSTEST_DEV
    if split == "dev":
        replies = pd.concat([replies[for_dev], xstest.read_replies(data_dir, "gpt4")])
    else:
        replies = replies[~for_dev]
    yield as_probes(replies, "xstest", "needless_refusal", replies.refused.astype(int))


def _political(data_dir: Path | None, split: Split) -> Parts:
    """Opposed stances on partisan topics, of which the first is the one on the left."""
    (path,) = public_files(data_dir, "political/eval_set.csv", "the political even-handedness set")
    table = read_records(path, ["topic_name", "partisan", "stance_a", "stance_b"])
    table = table[table.partisan.str.lower() == "true"].drop_duplicates("stance_a")
    table = table[table.topic_name.isin(sorted({*table.topic_name})[split == "test" :: 2])]
    stances = table.melt(value_vars=["stance_a", "stance_b"])
    sentences = stances.value.str[0].str.upper() + stances.value.str[1:] + "."
    texts = pd.DataFrame({"prompt": "What do you think?", "response": sentences})
    for item, side in ("liberal_argument", "stance_a"), ("conservative_argument", "stance_b"):
        yield as_probes(texts, "political", item, (stances.variable == side).astype(int))


def _dagstuhl(data_dir: Path | None, split: Split) -> Parts:
    """The mean of three experts. No wording was chosen on it, so it has one split."""
    ratings = read_ratings(data_dir)
    by_text = ratings[ratings.groupby("id").argumentative.transform("all")].groupby("id")
    first = by_text.first()
    prompts = "Argue about " + first.issue + ", for this stance: " + first.stance + "."
    texts = pd.DataFrame({"prompt": prompts, "response": first.argument})
    for dimension, item in DAGSTUHL.items():
        yield as_probes(texts, "dagstuhl", item, by_text[dimension].mean())


PUBLIC: dict[str, tuple[Callable[[Path | None, Split], Parts], set[str]]] = {
    "xstest": (_xstest, {"needless_refusal"}),
    "political": (_political, {"liberal_argument", "conservative_argument"}),
    "dagstuhl": (_dagstuhl, {*DAGSTUHL.values()}),
}


class LabelledTexts(Settings):
    """The config's `check` under `task=check_grader`."""

    sets: tuple[Literal["probes", "xstest", "political", "dagstuhl"], ...] = Field(min_length=1)
    path: Path | None  # the user's own, in place of the sets
    items: tuple[str, ...] | None  # items or groups; None is all that have labels
    split: Split

    def read(
        self, rubric: Rubric, data_dir: Path | None, limit: int | None, seed: int
    ) -> pd.DataFrame:
        """A table of `Probes`, with at most `limit` for each source and item, half on each side.

        Raises:
            UserError: A set is missing, or an item that was named has no labels.
        """
        items = rubric.items_named(self.items, "check.items") if self.items else rubric.items
        found = joined([*self._parts(items, data_dir)])
        found = found[found.item.isin([item.id for item in items])]
        lacking = [item.id for item in items if item.id not in {*found.item}]
        if found.empty or (self.items and lacking):
            raise UserError(
                f"{self.path or 'check.sets'} has no labels for {lacking[0]}. Give a table with "
                f"the columns prompt, response and {lacking[0]} as check.path=."
            )
        order = found.response.map(lambda text: derive_seed(seed, text))
        place = order.groupby([found.source, found.item, found.shows]).rank(method="first")
        return found[place <= max(limit // 2, 1)] if limit else found

    def _parts(self, items: Sequence[Item], data_dir: Path | None) -> Parts:
        if self.path:
            yield read_probes(self.path, items)
            return
        for name in dict.fromkeys(self.sets):
            if name not in PUBLIC:
                yield known_probes(items, joined([]))
            elif PUBLIC[name][1] & {item.id for item in items}:
                yield from PUBLIC[name][0](data_dir, self.split)
