"""Name drafted items, flag what a person should look at, and write the rubric that they edit."""

import json
import re
import textwrap
from collections.abc import Sequence

import numpy as np
import pandas as pd
import yaml
from pandera.pandas import Field
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer

from moralflow.data.reader.records import told_apart
from moralflow.display.terminal import say
from moralflow.errors import UserError, warn
from moralflow.rewards.rubric.draft import Drafts
from moralflow.stage import Table, Tables, Work, no_model, stage

OVERLAP = 0.6  # the cosine between two items' wordings from which they are flagged


class Reviewed(Drafts):
    """The drafted items, each with an id of its own."""

    id: str = Field(unique=True)
    overlaps: str  # other items' ids


class Coverage(Table):
    """How many items were drafted from each section of the constitution."""

    section: str
    drafted: int
    passed: int  # none: the section is uncovered


def overlapping(texts: Sequence[str]) -> list[np.ndarray]:
    """For each text, the others that are worded alike. Alike in meaning alone is not seen."""
    vectors = TfidfVectorizer(analyzer="char_wb", ngram_range=(4, 5)).fit_transform(texts)
    cosines = (vectors @ vectors.T).toarray() - np.eye(len(texts))
    return [np.flatnonzero(row >= OVERLAP) for row in cosines]


@stage(version=1, cost=no_model, items=Reviewed, coverage=Coverage)
def review_drafts(sections: pd.DataFrame, drafts: pd.DataFrame, work: Work) -> Tables:
    """Name each drafted item, find those that overlap, and count them by section."""
    if drafts.empty:
        raise UserError("The model named no behaviour in any section. Use a larger one.")
    ids = told_apart(map(_name, drafts.behaviour), "{}_{}")
    overlaps = [" ".join(ids[n] for n in others) for others in overlapping([*drafts.behaviour])]
    counts = drafts.groupby("section").passed.agg(drafted="size", passed="sum")
    return {
        "items": drafts.assign(id=ids, overlaps=overlaps),
        "coverage": counts.reindex(sections.section.unique(), fill_value=0).reset_index(),
    }


def _name(behaviour: str) -> str:
    words = [w for w in re.findall("[a-z]+", behaviour.lower()) if w not in ENGLISH_STOP_WORDS]
    return "_".join(words[:3]) or "item"


def rubric_text(items: pd.DataFrame) -> str:
    """The reviewed items as a rubric in YAML, with a comment above each that needs a look."""
    lines = [
        "# A model-written draft. Read every item, and first those marked for review.",
        "items:",
    ]
    for row in items.itertuples():
        if not row.passed:
            lines.append(
                f"  # Review: consistency {row.consistency:.2f}, direction {row.direction:.2f}"
            )
        if row.overlaps:
            lines.append(f"  # Review: overlaps {row.overlaps}")
        item = {"id": "", "source": "", "direction": ""} | json.loads(str(row.item))
        item["id"] = row.id
        text = yaml.safe_dump([item], sort_keys=False, allow_unicode=True, width=96)
        lines.append(textwrap.indent(text, "  "))
    return "\n".join(lines)


def show_drafts(items: pd.DataFrame, coverage: pd.DataFrame) -> None:
    """Print how many items passed, and warn of overlaps and of uncovered sections."""
    say(f"  {len(items)} items, of which {items.passed.sum()} pass their probes")
    for row in items[items.overlaps != ""].itertuples():
        warn(f"The drafted item {row.id} overlaps {row.overlaps}.")
    if uncovered := "; ".join(coverage.section[coverage.passed == 0]):
        warn(f"No drafted item passes its probes for these sections: {uncovered}.")
