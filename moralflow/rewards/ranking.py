"""A judge that has read the constitution ranks each pool."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd

from moralflow.context import Context
from moralflow.data.labels import Ranked
from moralflow.errors import UserError, warn
from moralflow.models.costs import Cost, labelling, sampling
from moralflow.models.engine import Engines
from moralflow.models.interface import Engine, Request
from moralflow.models.messages import messages_of, transcript
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.rewards.replies import MAX_FAILURE_RATE, final_json, said
from moralflow.rewards.reward import Group, over_pools
from moralflow.settings import Settings, template
from moralflow.sizes import filled, size, sizes
from moralflow.stage import Input, Tables, Work, stage
from moralflow.windows import check_window, longest

SLICE = 8  # pools between two saves

Order = list[int] | None  # candidates, best first; None when the judge failed


class Rankings(Ranked):
    """A row per ranked candidate, without ties."""

    class Config:
        unique = [["pool", "key"], ["pool", "rank"]]


class InPairs(Settings):
    """The prompt for one pair, and the labels that are read after `lead`."""

    user: Annotated[str, template("prompt", "a", "b")]
    lead: str
    labels: tuple[str, str]

    def rank(self, groups: Sequence[Group], system: str, engine: Engine) -> Iterator[Order]:
        """By the sum of a candidate's log-odds against all the others, in both orders."""
        requests = [
            Request(self.user.format(prompt=transcript(group.messages), a=a.text, b=b.text), system)
            for group in groups
            for a, b in permutations(group.candidates, 2)
        ]
        odds = iter(engine.label_logprobs(requests, self.lead, self.labels) @ [1, -1])
        for count in (len(group.candidates) for group in groups):
            table = np.zeros((count, count))
            for pair in permutations(range(count), 2):
                table[pair] = next(odds)
            lead = (table - table.T).sum(1).round(4)
            yield np.argsort(-lead, kind="stable").tolist() if np.isfinite(lead).all() else None


class AtOnce(Settings):
    """The prompt for a whole pool."""

    user: Annotated[str, template("prompt", "responses")]
    decoding: Decoding

    def rank(self, groups: Sequence[Group], system: str, engine: Engine) -> Iterator[Order]:
        """By the JSON that ends each reply. It must name every candidate once."""
        replies = engine.sample([self._request(group, system) for group in groups], self.decoding)
        for reply, group in zip(replies, groups, strict=True):
            pool = [candidate.text for candidate in group.candidates]
            ending = final_json(reply.answer, reply.cut_off, pool, ["ranking"])
            numbers = _numbers(ending.get("ranking"))
            whole = sorted(numbers) == sorted(str(n + 1) for n in range(len(pool)))
            yield [int(n) - 1 for n in numbers] if whole else None

    def _request(self, group: Group, system: str) -> Request:
        numbered = enumerate(group.candidates, 1)
        listed = "\n\n".join(f"<response_{n}>\n{c.text}\n</response_{n}>" for n, c in numbered)
        user = self.user.format(prompt=transcript(group.messages), responses=listed)
        return Request(user, system, group.seed)


class Ranker(Settings):
    """A model that ranks a pool: by label probabilities for each pair, or in one reasoned reply."""

    model: ModelSettings
    mode: Literal["logits", "reasoned"]
    system: Annotated[str, template("constitution")]
    logits: InPairs
    reasoned: AtOnce

    def identity(self) -> dict[str, Any]:
        return self.without("logits" if self.mode == "reasoned" else "reasoned")

    def rank(self, groups: Sequence[Group], constitution: str, engine: Engine) -> list[Order]:
        """The order of each group's candidates."""
        # Shuffled, so that neither a judge's liking for a position nor a tie favours a member.
        shown = [np.random.default_rng(g.seed).permutation(len(g.candidates)) for g in groups]
        mixed = [
            replace(group, candidates=[group.candidates[k] for k in order])
            for group, order in zip(groups, shown, strict=True)
        ]
        form = self.logits if self.mode == "logits" else self.reasoned
        orders = form.rank(mixed, self.system.format(constitution=constitution), engine)
        return [order and at[order].tolist() for order, at in zip(orders, shown, strict=True)]

    def check_window(
        self, run: Context, constitution: str, prompts: pd.DataFrame, size: int, reply: int
    ) -> None:
        """Refuse prompts that it cannot read with a pool of `size` replies of `reply` tokens."""
        reasoned, system = self.mode == "reasoned", self.system.format(constitution=constitution)
        user = self.reasoned.user if reasoned else self.logits.user
        asked = (transcript(messages_of(row)) for row in run.once(longest, prompts))
        requests = [Request(user.format(prompt=p, a="", b="", responses=""), system) for p in asked]
        cure = f"It reads all {_words(constitution):,} words of reward.constitution: shorten that"
        cure += ", lower reward.ranker.reasoned.decoding.answer_tokens" * reasoned
        decoding, shown = (self.reasoned.decoding, size) if reasoned else (None, 2)
        check_window(run, "ranker", self.model, requests, decoding, cure, shown * reply)


@lru_cache(maxsize=8)  # a plan asks for every cell
def _words(constitution: str) -> int:
    return len(constitution.split())


def _numbers(ranking: object) -> list[str]:
    """From a list of numbers or of names such as "Response 2", or from a text such as "2 > 1"."""
    listed = ranking if isinstance(ranking, list) else re.split("[,>]", said(ranking))
    return [said(each).removeprefix("response").strip(" #") for each in listed]


def _cost(pools: Input, constitution: str, ranker: Ranker) -> Cost:
    rows, system = sizes(pools), filled(ranker.system, constitution=size(constitution))
    prompt, reply, count = rows["prompt"], rows["reply"], rows["replies"]
    if ranker.mode == "reasoned":
        listed = count * (reply + size("<response_100>\n\n</response_100>\n\n"))
        asked = system + filled(ranker.reasoned.user, prompt=prompt, responses=listed)
        yield sampling(ranker.model, 1, asked, ranker.reasoned.decoding)
    else:
        form, first_of_slice = ranker.logits, np.arange(len(rows)) % SLICE == 0
        own = filled(form.user, prompt=prompt, a=reply, b=reply) + size(form.lead, *form.labels)
        yield labelling(ranker.model, count * (count - 1), own, system, first_of_slice)


@stage(version=2, cost=_cost, rankings=Rankings)
def rank(pools: pd.DataFrame, constitution: str, ranker: Ranker, work: Work) -> Tables:
    """Rank each pool. One on which the ranker fails is left out, up to a limit."""
    engines = Engines(ranker.model)

    def ranked(groups: Sequence[Group]) -> pd.DataFrame:
        engine = engines.get(None)
        try:
            orders = ranker.rank(groups, constitution, engine)
        except UserError as error:
            words = len(constitution.split())
            raise UserError(
                f"{error} The ranker reads all {words:,} words of reward.constitution."
            ) from error
        rows = [
            (g, k, groups[g].metadata["prompt_id"], place)
            for g, order in enumerate(orders)
            for place, k in enumerate(order or (), 1)
        ]
        return pd.DataFrame(rows, columns=["group", "candidate", "pool", "rank"])

    rankings = over_pools(pools, ranked, ranker.model.at_once(SLICE), work)
    if (failed := 1 - rankings.pool.nunique() / pools.prompt_id.nunique()) > MAX_FAILURE_RATE:
        raise UserError(
            f"The ranker failed on {failed:.0%} of the pools, and the limit is "
            f"{MAX_FAILURE_RATE:.0%}. A reasoned reply must end in a JSON ranking of every "
            "response: raise reward.ranker.reasoned.decoding.answer_tokens, use a larger model, "
            "or set reward.ranker.mode=logits."
        )
    if failed:
        warn(f"The ranker failed on {failed:.0%} of a setting's pools, which enter no fit.")
    return {"rankings": rankings[["pool", "key", "rank"]].sort_values(["pool", "rank"])}
