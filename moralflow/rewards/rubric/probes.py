"""Probes: responses that are known to show an item, or not to, on which a grader is tried."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from pydantic import Field

from moralflow.data.pools import without_fragment
from moralflow.data.reader.header import column_name
from moralflow.data.reader.records import as_numbers, read_records, require_filled
from moralflow.errors import UserError
from moralflow.hashing import derive_seed, shuffled
from moralflow.models.costs import Cost, generated, sampling
from moralflow.models.engine import Engines
from moralflow.models.interface import Request
from moralflow.models.messages import messages_of, transcript
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.rewards.rubric.rubric import Item, read_rubric
from moralflow.settings import CONF, Settings, template
from moralflow.sizes import filled, size, sizes
from moralflow.stage import Input, Table, Tables, Work, stage

ENOUGH = 8  # exemplars at each end of a scale, with which a good grader can be told from chance
COMPARED = ["neutral", "fresh_reply"]  # what a counterfactual item's response is set against
WORDS = {"yes": "1", "true": "1", "no": "0", "false": "0"}


class Probes(Table):
    """A row per labelled response and item."""

    source: str
    item: str
    prompt: str
    response: str
    neutral: str
    fresh_reply: str
    shows: bool


def as_probes(texts: pd.DataFrame, source: str, item: str, labels: pd.Series) -> pd.DataFrame:
    """`Probes` from rows of `prompt` and `response`, and a number for each that has a label.

    A label above the middle of their range shows the item. One on the middle is left out.
    """
    middle = (labels.min() + labels.max()) / 2
    rows = texts.reindex(columns=["prompt", "response", *COMPARED], fill_value="")
    rows = rows.assign(source=source, item=item, shows=labels > middle)
    return rows[labels.notna() & (labels != middle)][[*Probes.to_schema().columns]]


def joined(parts: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Several tables of `Probes` as one, which may be empty."""
    return pd.concat([_no_probes(), *parts], ignore_index=True)


_no_probes = cache(Probes.empty)  # pandera takes milliseconds for it


def read_probes(path: Path, items: Sequence[Item]) -> pd.DataFrame:
    """Read a table of `prompt`, `response` and a column of labels for one or more of the items.

    Raises:
        UserError: It has no such column, or a column's labels are not numbers or never differ.
    """
    ids = {column_name(item.id): item.id for item in items}
    table = read_records(path, ["prompt", "response"], optional=[*COMPARED, *ids])
    require_filled(table, ["response"])
    if not (labelled := [name for name in ids if name in table]):
        raise UserError(
            f"{path} has no column of labels. Name one after an item, such as '{items[0].id}'."
        )
    parts = []
    for name in labelled:
        labels = as_numbers(table[name].str.lower().replace(WORDS).to_frame(), name)
        if labels.nunique() < 2:
            raise UserError(f"{path}: {name} needs responses that show it, and some that do not.")
        parts.append(as_probes(table, path.name, ids[name], labels))
    return joined(parts)


def shipped_probes(items: Sequence[Item]) -> pd.DataFrame:
    """Those of the shipped items among these. One that only shares an id may mean anything."""
    known, probes = _shipped()
    return probes[probes.item.isin([each.id for each in items if _meaning(each) in known])]


def _meaning(item: Item) -> tuple[object, ...]:
    return item.id, item.question, item.levels


@cache
def _shipped() -> tuple[set[tuple[object, ...]], pd.DataFrame]:
    items = read_rubric(CONF / "rubrics/constitution.yaml").items
    probes = read_probes(CONF / "rubrics/probes.yaml", items)
    return {*map(_meaning, items)}, probes.assign(source="probes")


def exemplar_probes(item: Item) -> pd.DataFrame:
    """The item's exemplars, if it has `ENOUGH` on both sides of its middle level. Else nothing."""
    sides = [2 * each.level - len(item.levels) + 1 for each in item.exemplars]
    if min(sum(side > 0 for side in sides), sum(side < 0 for side in sides)) < ENOUGH:
        return joined([])
    texts = pd.DataFrame({"prompt": each.prompt, "response": each.text} for each in item.exemplars)
    return as_probes(texts, "exemplars", item.id, pd.Series(sides).clip(-1, 1))


def known_probes(items: Sequence[Item], own: pd.DataFrame) -> pd.DataFrame:
    """For each item, the first that there are: the user's `own`, shipped ones, or its exemplars."""
    probes = own[own.item.isin([item.id for item in items])]
    for more in shipped_probes(items), *map(exemplar_probes, items):
        probes = joined([probes, more[~more.item.isin(probes.item)]])
    return probes


class ProbeWriter(Settings):
    """How probes are written for an item that has none."""

    model: ModelSettings
    decoding: Decoding
    pairs: int = Field(gt=0)  # of responses for each item, at its lowest and its highest level
    user: Annotated[str, template("prompt", "question", "level")]


def _cost(prompts: Input, items: Sequence[Item], writer: ProbeWriter) -> Cost:
    wording = max(size(item.question, *item.levels) for item in items)
    asked = filled(writer.user, prompt=sizes(prompts)["prompt"].max(), question=wording, level=0)
    yield sampling(writer.model, 2 * writer.pairs * len(items), asked, writer.decoding)


def _foresee(prompts: Input, items: Sequence[Item], writer: ProbeWriter) -> Any:
    rows = sizes(prompts)
    rows = rows[[rows["prompt"].argmax()] * 2 * writer.pairs * len(items)]
    rows["reply"] = generated(writer.decoding)
    return rows


@stage(version=1, cost=_cost, foresee=_foresee, probes=Probes)
def write_probes(
    prompts: pd.DataFrame, items: Sequence[Item], writer: ProbeWriter, work: Work
) -> Tables:
    """Answer some of the prompts once at each item's lowest level and once at its highest."""
    by_id = prompts.set_index("prompt_id").loc[shuffled(prompts.prompt_id, 0)[: writer.pairs]]
    asked = [transcript(messages_of(row, with_examples=False)) for row in by_id.to_dict("records")]
    engine = Engines(writer.model).get(None)

    def written(item: Item) -> Iterator[pd.DataFrame]:
        for level in 0, -1:
            chosen = [asked[n % len(asked)] for n in range(writer.pairs)]
            slots = {"question": item.question, "level": item.levels[level]}
            texts = [writer.user.format(prompt=prompt, **slots) for prompt in chosen]
            requests = [Request(text, seed=derive_seed(text, n)) for n, text in enumerate(texts)]
            replies = engine.sample(requests, writer.decoding)
            responses = [without_fragment(r.answer, "") if r.cut_off else r.answer for r in replies]
            yield pd.DataFrame({"prompt": chosen, "response": responses, "shows": -level})

    parts = []
    for done, item in enumerate(items):
        work.on_progress(done, len(items), "")
        texts = pd.concat(written(item), ignore_index=True)
        parts.append(as_probes(texts, "written", item.id, texts.shows))
    return {"probes": joined(parts).query("response != ''")}
