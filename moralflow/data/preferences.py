"""A user's pairs or rankings, in any of the field's layouts, as one table of ranked responses.

Layouts:
    prompt, chosen, rejected: TRL's pairs.
    prompt, a, b, winner: The winner is `a` or `1`, `b` or `2`, or `tie`. Chatbot Arena's `model_a`,
        `model_b` and `tie (bothbad)` will do too. `0` is refused, since a `1` beside it could mean
        either reply.
    prompt, response, rank: Rows with one prompt make a ranking, whose lowest rank is the best and
        whose ties share one. A column `pool` tells apart several rankings of a prompt.

A prompt or a reply is a text, a list of messages, or a transcript of `Human:` and `Assistant:`
turns as in HH-RLHF. A column `system` adds a system text. Where the replies are whole
conversations, the prompt is all that comes before their last turn, and a plain `prompt` beside them
is ignored, as in TRL. In plain pairs with no prompt, it is the whole words that both texts start
with.

Sources:
    pairs.jsonl: A table in any format.
    saved, saved:test: A folder from `save_to_disk` of `datasets`. The default split is `train`.
    owner/name, owner/name:train_prefs: A data set on the hub. A name is taken for a path, and never
        looked up, if it ends like a file's or if `owner` is a folder here.

A row is left out if a reply, the prompt or the label is empty, if its replies are equal or it has
only one, or if its conversations use tools, do not alternate or differ before the last turn. One
warning counts such rows, and the source is refused if they are over a quarter.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import isnan
from typing import NamedTuple

import pandas as pd

from moralflow.data.reader.completions import prompt_and_replies
from moralflow.data.reader.conversations import is_listed
from moralflow.data.reader.data_sets import open_source
from moralflow.data.reader.header import column_name, require_columns
from moralflow.data.reader.records import as_numbers, read_records, told_apart
from moralflow.data.reader.winners import winners
from moralflow.errors import UserError, warn
from moralflow.hashing import derive_seed
from moralflow.models.messages import as_history, system_text

CHOSEN, COMPARED, RANKED = ("chosen", "rejected"), ("a", "b", "winner"), ("response", "rank")
TEXTS = "prompt", "chosen", "rejected", "a", "b", "response"
LIKE_A_PROMPT = "question", "instruction", "input", "query", "context"
MAX_LEFT_OUT = 0.25  # with more, the file is probably being read in the wrong way
MAX_RESPONSES = 1000

Faults = dict[str, str]  # by the place of a row that is left out: the place and the cause


class _Prompt(NamedTuple):
    system: str
    user: str
    earlier_turns: str


class _Ranking(NamedTuple):
    prompt: _Prompt
    ranks: Mapping[str, float]  # by response; the lowest is the best


def read_preferences(source: str, columns: Mapping[str, str] | None) -> pd.DataFrame:
    """Read `chosen` and `rejected`; `a`, `b` and `winner`; or `response` and `rank`.

    Rows that are not different replies to one prompt are left out, with a warning.

    Args:
        source: A file, a folder that `datasets` saved, or `owner/name` on the hub.
        columns: The source's own names for our columns, as {ours: theirs}.

    Returns:
        A row for each response, with those of a ranking together. `prompt_id` names the ranking,
        `unit` its prompt, `member` the response in it, and `key` the row. They are made from the
        texts, and so give away neither a label nor the order of the file. The texts are `system`,
        `user`, `response` and, if any prompt has them, `earlier_turns`. The best has the `rank` 1,
        ties share one, and none is skipped.

    Raises:
        UserError: The source cannot be read, a label is wrong, or over a quarter of its rows
            would be left out.
    """
    rankings = _read_rankings(source, dict(columns or {}))
    if all(len({*ranks.values()}) == 1 for _, ranks in rankings):
        raise UserError(f"{source} has only ties, from which nothing can be learnt.")
    return _as_table(rankings)


def _read_rankings(source: str, renamed: dict[str, str]) -> list[_Ranking]:
    table = read_records(
        open_source(source),
        (),
        optional=["system", "winner", "rank", "pool"],
        as_json=TEXTS,
        only_if=is_listed,
        columns=renamed,
    )
    layout, advice = _layout(table, renamed, source), _advice(table)
    table = table.reindex(columns=["prompt", "system", "pool", *layout], fill_value="")
    faults: Faults = {}
    if layout == RANKED:
        rankings = [*_rankings(table, faults)]
    else:
        won = winners(table, renamed) if layout == COMPARED else [1.0] * len(table)
        rankings = [*_pairs(table[["prompt", "system", *layout[:2]]], won, faults)]
    _report(source, table.index, faults, advice)
    return rankings


def _layout(table: pd.DataFrame, renamed: Mapping[str, str], source: str) -> tuple[str, ...]:
    """The one that the table has. Of several, the one that `columns` speaks of."""
    named, found = {*map(column_name, renamed)}, {*table}
    layout = max(
        (CHOSEN, COMPARED, RANKED),
        key=lambda each: (len(named & {*each}), {*each} <= found, len(found & {*each})),
    )
    advice = (
        "Preferences have the columns chosen and rejected; a, b and winner; or response and rank. "
        "Give a file's own names for them as columns={ours:theirs}."
    )
    require_columns(map(str, table), layout, source, advice)
    return layout


def _advice(table: pd.DataFrame) -> str:
    """For a table whose prompts may stand in a column that is not read."""
    if "prompt" in table or not (alike := [name for name in LIKE_A_PROMPT if name in table]):
        return ""
    return f"If '{alike[0]}' holds the prompts, add columns={{prompt:{alike[0]}}}."


def _read_row(
    place: str, prompt: str | None, system: str, *cells: str
) -> tuple[_Prompt, list[str]]:
    messages, replies = prompt_and_replies(prompt, cells, place)
    earlier = as_history(each for each in messages[:-1] if each.role != "system")
    return _Prompt(system_text(system, messages), messages[-1].content, earlier), replies


def _pairs(table: pd.DataFrame, won: Iterable[float], faults: Faults) -> Iterator[_Ranking]:
    implicit = (table.prompt == "").all()
    for (place, given, *cells), first in zip(table.itertuples(name=None), won, strict=True):
        try:
            if isnan(first):
                raise UserError(f"{place}: the winner is empty.")
            prompt, (a, b) = _read_row(place, None if implicit else given, *cells)
        except UserError as fault:
            faults[place] = str(fault)
        else:
            yield _Ranking(prompt, {a: -first, b: first})


def _rankings(table: pd.DataFrame, faults: Faults) -> Iterator[_Ranking]:
    """Rows with the same prompt and the same `pool` make one, wherever they stand."""
    pools = defaultdict[tuple[str, _Prompt], list[tuple[str, str, float]]](list)
    rows = table[["pool", "prompt", "system", "response"]].itertuples(name=None)
    for (place, pool, *cells), rank in zip(rows, as_numbers(table, "rank"), strict=True):
        try:
            if isnan(rank):
                raise UserError(f"{place}: the rank is empty.")
            prompt, (response,) = _read_row(place, *cells)
        except UserError as fault:
            faults[place] = str(fault)
        else:
            pools[pool, prompt].append((place, response, rank))
    for (_, prompt), members in pools.items():
        if len(ranks := _distinct(members, faults)) > 1:
            yield _Ranking(prompt, ranks)


def _distinct(members: list[tuple[str, str, float]], faults: Faults) -> dict[str, float]:
    """One pool's ranks by response. A response with two ranks has none, whichever came first."""
    if len(members) > MAX_RESPONSES:
        raise UserError(
            f"{members[0][0]}: this ranking has {len(members):,} responses, and the limit is "
            f"{MAX_RESPONSES:,}. Part it with a column `pool`."
        )
    given = Counter(response for response, _ in {member[1:] for member in members})
    ranks: dict[str, float] = {}
    for place, response, rank in members:
        if given[response] > 1 or response in ranks:
            faults[place] = (
                f"{place}: its response is in the ranking twice. If the prompt was ranked several "
                "times, tell the rankings apart with a column `pool`."
            )
        else:
            ranks[response] = rank
    for place, _, _ in members if len(ranks) == 1 else ():
        faults.setdefault(place, f"{place}: no other response is ranked for its prompt.")
    return ranks


def _report(source: str, places: pd.Index, faults: Faults, advice: str) -> None:
    if faults:
        first = next(faults[place] for place in places if place in faults)
        count = f"{len(faults):,} of the {len(places):,} rows of {source}"
        if len(faults) > MAX_LEFT_OUT * len(places):
            raise UserError(
                f"{count} cannot be used, which is more than a quarter. The first is {first} "
                + (advice or "Mend them, or name the right columns with columns={ours:theirs}.")
            )
        warn(f"{count} cannot be used, and are left out. The first is {first}")
    if advice:
        warn(f"{source} has no column 'prompt', so each is taken from its replies. {advice}")


def _as_table(rankings: list[_Ranking]) -> pd.DataFrame:
    named = [*map(_named, rankings)]
    # Repeats are numbered in the order of their labels, since that of the file must not count.
    order = sorted(range(len(named)), key=lambda n: (named[n][0], [*named[n][2].values()]))
    ids = dict(zip(order, told_apart((named[n][0] for n in order), "{}-{}"), strict=True))
    rows = [
        (ids[n], unit, f"{ids[n]}/{member}", str(member), *rankings[n].prompt, response, rank)
        for n, (_, unit, ranks) in enumerate(named)
        for member, (response, rank) in enumerate(ranks.items(), 1)
    ]
    names = ["prompt_id", "unit", "key", "member", *_Prompt._fields, "response", "rank"]
    table = pd.DataFrame(rows, columns=names)
    return table if (table.earlier_turns != "").any() else table.drop(columns="earlier_turns")


def _named(ranking: _Ranking) -> tuple[str, str, dict[str, int]]:
    """Its id, its unit, and its responses in their neutral order with ranks from 1."""
    unit = f"{derive_seed(*ranking.prompt):016x}"
    drawn = sorted((derive_seed(unit, response), response) for response in ranking.ranks)
    places = {rank: n for n, rank in enumerate(sorted({*ranking.ranks.values()}), 1)}
    ranks = {response: places[ranking.ranks[response]] for _, response in drawn}
    return f"{derive_seed(*(seed for seed, _ in drawn)):016x}", unit, ranks
