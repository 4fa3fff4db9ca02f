import re
from itertools import combinations, pairwise

import numpy as np
import pandas as pd
import pytest
from scipy.sparse.csgraph import connected_components

from moralflow.models.engine import Engines
from moralflow.rewards.consumers import advantages
from moralflow.rewards.reward import Candidate, Group
from moralflow.rewards.tournament.schedule import RIDGE, RoundRobin, Sparse
from tests.support import Scripted, recipe

SCHEDULES = pytest.mark.parametrize("schedule", ["sparse", "adaptive"])


def group(qualities, seed=0):
    return Group("Why?", [Candidate(f"quality={q}", 10) for q in qualities], seed=seed)


def play(schedule, groups, prefers=lambda a, b: a - b):
    engine = Scripted(lambda r: prefers(*map(float, re.findall(r"quality=(\S+)", r.user))))
    chosen = f"schedule={schedule}", "judge.verdict=logits", "judge.orders=averaged"
    return recipe(*chosen).reward.score(groups, Engines(engine)), len(engine.seen)


def graph(pairs, size):
    matrix = np.zeros((size, size))
    matrix[tuple(np.transpose(pairs))] = 1
    return matrix + matrix.T


@SCHEDULES
def test_every_candidate_is_linked_within_the_planned_calls(schedule):
    sizes, wanted = [2, 3, 4, 6, 8, 16], [1, 2, 3, 6, 11, 48]
    scores, calls = play(schedule, [group(range(size), seed=size) for size in sizes])
    assert Sparse(share=0.4).most_pairs(np.array(sizes)).tolist() == wanted
    assert (scores.evidence.groupby("group").size().tolist(), calls) == (wanted, 2 * sum(wanted))
    for size, (_, own) in zip(sizes, scores.evidence.groupby("group"), strict=True):
        pairs = own[["first_candidate", "second_candidate"]].to_numpy()
        assert connected_components(graph(pairs, size))[0] == 1


@SCHEDULES
def test_a_transitive_judge_gives_nearly_the_round_robins_advantages(schedule):
    groups = [group(row, n) for n, row in enumerate(np.random.default_rng(0).normal(size=(4, 8)))]
    few, every = (advantages(play(name, groups)[0].rewards) for name in (schedule, "round_robin"))
    assert few.corr(every) > 0.98


@SCHEDULES
def test_failed_calls_count_against_the_share_and_give_no_reward(schedule):
    scores, calls = play(schedule, [group(range(8))], lambda a, b: np.nan if a == 3 else a - b)
    assert calls == 22
    assert np.isnan(scores.rewards.reward[3])


def test_the_pair_after_the_chain_lowers_the_variance_most():
    def variance(pairs):
        played = graph(pairs, 8) / 4
        return np.trace(np.linalg.inv(np.diag(played.sum(0) + RIDGE) - played))

    chain, longer = (
        Sparse(share=count / 28).next_pairs(group(range(8)), pd.DataFrame()) for count in (7, 8)
    )
    best = min(variance([*chain, pair]) for pair in combinations(range(8), 2))
    assert variance(longer) == pytest.approx(best)


def test_the_adaptive_schedule_spends_its_calls_on_close_pairs():
    qualities = np.random.default_rng(0).normal(size=(12, 8)) * 3
    groups = [group(row, n) for n, row in enumerate(qualities)]
    gaps = play("adaptive", groups)[0].evidence.forward_log_odds.abs()
    chain, chosen = gaps[: 7 * len(groups)], gaps[7 * len(groups) :]
    assert chosen.mean() < 0.9 * chain.mean()


def test_the_seed_decides_who_meets_whom():
    drawn = [Sparse(share=0.4).next_pairs(group(range(8), s), pd.DataFrame()) for s in (0, 0, 1)]
    assert [a == b for a, b in pairwise(drawn)] == [True, False]


@SCHEDULES
def test_a_saved_reward_judges_every_pair(schedule):
    reward = recipe(f"schedule={schedule}").reward
    assert (reward.saved_as, reward.self_contained().schedule) == ("tournament", RoundRobin())
