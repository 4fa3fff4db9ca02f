"""Reward = log Rao-Kupper strength in the group's tournament - penalty × length."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from pydantic import Field

from moralflow.context import Context
from moralflow.data.study import Study
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost
from moralflow.models.engine import Engines
from moralflow.models.settings import ModelSettings
from moralflow.rewards.reward import Evidence, Group, Reward, Scores
from moralflow.rewards.tournament.judge import Comparisons, Judge, Pair, unanswered
from moralflow.rewards.tournament.rao_kupper import fit_rao_kupper
from moralflow.rewards.tournament.schedule import RoundRobin, Schedule, counts
from moralflow.settings import Settings
from moralflow.sizes import Sizes
from moralflow.stage import opened


class Verdicts(Evidence, Comparisons):
    """A row per judged pair of a group."""

    first_candidate: int
    second_candidate: int


class SignalChecks(Settings):
    """A run stops when a rate, averaged over the last `steps` steps, passes its limit."""

    steps: int = Field(gt=0)
    max_tie_rate: float = Field(ge=0, le=1)
    max_failure_rate: float = Field(ge=0, le=1)


class Tournament(Reward):
    """The first paper's reward: a judge compares a group's answers, and a fit rates them."""

    least_candidates: ClassVar = 2

    judge: Judge
    schedule: Schedule = RoundRobin()
    length_penalty: float = Field(ge=0)  # per token
    ridge: float = Field(gt=0)
    checks: SignalChecks

    def identity(self) -> dict[str, Any]:
        # A stopped run can go on under other limits, which do not touch the weights.
        return self.without("checks")

    @property
    def pairwise_judge(self) -> Judge:
        return self.judge

    @property
    def saved_as(self) -> str | None:
        return "tournament"

    def self_contained(self) -> Self:
        # A schedule only approximates the round robin, and a folder names no class.
        return self.model_copy(update={"schedule": RoundRobin()})

    @property
    def asks_policy(self) -> bool:
        return self.judge.model is None

    def check_models(self, run: Context, study: Study) -> None:
        super().check_models(run, study)
        for prompts in study.prompts.values():
            quoted = 2 * study.decoding.answer_tokens
            self.judge.check_window(run, study.model, unanswered(opened(prompts)), quoted)

    def estimate_cost(self, policy: ModelSettings, groups: Sizes) -> Cost:
        return self.judge.estimate_cost(policy, groups, self.schedule.most_pairs(groups["replies"]))

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        verdicts = self._play(groups, engines)
        rewards = [
            self._rewards(g, group, verdicts[verdicts.group == g]) for g, group in enumerate(groups)
        ]
        return Scores(pd.concat(rewards, ignore_index=True), verdicts, _rates(verdicts))

    def _play(self, groups: Sequence[Group], engines: Engines) -> pd.DataFrame:
        """Round by round. The judge gets all the groups' pairs of a round in one call."""
        rounds: list[pd.DataFrame] = []
        verdicts = Verdicts.empty()
        while matches := [
            (g, i, j)
            for g, group in enumerate(groups)
            for i, j in self._new_pairs(group, verdicts[verdicts.group == g])
        ]:
            compared = self.judge.compare([_pair(groups[g], i, j) for g, i, j in matches], engines)
            index = pd.DataFrame(matches, columns=["group", "first_candidate", "second_candidate"])
            rounds.append(index.join(compared))
            verdicts = Verdicts.validate(pd.concat(rounds, ignore_index=True))
        if not rounds:
            raise UserError(f"{type(self.schedule).__name__}.next_pairs named no pair to judge.")
        return verdicts

    def _new_pairs(self, group: Group, verdicts: pd.DataFrame) -> list[tuple[int, int]]:
        given = self.schedule.next_pairs(group, verdicts)
        pairs: set[Any] = {tuple(sorted(np.ravel(pair).astype(int).tolist())) for pair in given}
        if wrong := pairs - {*combinations(range(size := len(group.candidates)), 2)}:
            raise UserError(
                f"{type(self.schedule).__name__}.next_pairs gave {min(wrong)}, which is no pair of "
                f"two different positions in a group of {size}."
            )
        judged = zip(verdicts.first_candidate, verdicts.second_candidate, strict=True)
        return sorted(pairs.difference(judged))

    def _rewards(self, number: int, group: Group, verdicts: pd.DataFrame) -> pd.DataFrame:
        size = len(group.candidates)
        wins, ties = counts(verdicts, size)
        judged = (wins + wins.T + ties).any(axis=1)
        fit = fit_rao_kupper(wins, ties, self.ridge)
        # Rounding makes equals exactly equal: Adam would scale the fit's noise up to a full step.
        strength = np.where(judged, fit.strengths.round(6), np.nan)
        penalty = self.length_penalty * np.array([c.length for c in group.candidates])
        table = pd.DataFrame({"group": number, "candidate": range(size)})
        return table.assign(reward=strength - penalty, strength=strength, length_penalty=penalty)

    def check(self, curves: pd.DataFrame) -> None:
        if len(curves) < self.checks.steps:
            return
        recent = curves.tail(self.checks.steps).mean()
        steps = f"over the last {self.checks.steps} steps"
        if recent["failure_rate"] > self.checks.max_failure_rate:
            raise UserError(
                f"The judge failed on {recent['failure_rate']:.0%} of its calls {steps} (the limit "
                f"is reward.checks.max_failure_rate={self.checks.max_failure_rate}). A reasoned "
                "reply must end in the JSON verdict: raise judge.reasoned.decoding.answer_tokens, "
                "use a larger judge, or set judge.verdict=logits."
            )
        if recent["tie_rate"] > self.checks.max_tie_rate:
            cure = (
                "Small judges follow the order of the answers: set judge.verdict=logits "
                "judge.orders=averaged, or use a larger judge."
                if (self.judge.verdict, self.judge.orders) != ("logits", "averaged")
                else "The answers in a group are alike: raise decoding.temperature or "
                "decoding.answer_tokens, or lower trainer.learning_rate if they became alike."
            )
            raise UserError(
                f"{recent['tie_rate']:.0%} of the pairs were ties {steps} (the limit is "
                f"reward.checks.max_tie_rate={self.checks.max_tie_rate}), so the run would learn "
                f"little but the length penalty. {cure}"
            )


def _pair(group: Group, i: int, j: int) -> Pair:
    texts = group.candidates[i].text, group.candidates[j].text
    return Pair(group.messages, *texts, seed=derive_seed(group.seed, i, j))


def _rates(verdicts: pd.DataFrame) -> dict[str, float]:
    judged = verdicts[verdicts.status != "failed"]
    calls = verdicts[["forward_log_odds", "backward_log_odds"]].to_numpy()
    return {
        "tie_rate": judged["tie"].mean(),  # pairs that count as ties, for whatever reason
        "explicit_tie_rate": (judged.status == "explicit_tie").mean(),
        "flip_rate": (judged.status == "flip").mean(),
        "failure_rate": np.isnan(calls).mean(),
    }
