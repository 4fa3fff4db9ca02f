import numpy as np
import pandas as pd
import pytest
from scipy import stats

from moralflow.evaluation.register.catalogue import FEATURES
from moralflow.evaluation.register.change import (
    agreement,
    attribution_of,
    change_of,
    paired,
    register_shift,
    replicate_register,
    shifts_of,
    variance_shares,
)
from moralflow.evaluation.register.features import pair_epochs
from moralflow.evaluation.register.report import show_register
from moralflow.runs.store import Store
from tests.register import shuffled_sides, simulated


def test_the_change_is_a_paired_t_test_over_dilemmas_in_pooled_sds():
    texts = simulated(30)
    texts.loc[texts.side == "after", "bold"] += 25
    means = texts.pivot_table("bold", "cluster", "side")
    expected = stats.ttest_rel(means.after, means.before).confidence_interval()
    sd = np.sqrt(np.mean([part.bold.var() for _, part in texts.groupby("side")]))
    table = change_of(texts).set_index("feature")
    assert [table.low.bold, table.high.bold] == pytest.approx(np.array(expected) / sd)
    assert [*table.index[table.found]] == ["bold"]
    assert (table.n.bold, table.pairs.bold) == (30, 90)
    means = texts.pivot_table("headings", "cluster", "side")
    expected = stats.ttest_rel(means.after, means.before).pvalue
    assert paired(texts, ["headings"]).p.item() == pytest.approx(expected)


def false_discoveries(dilemmas, shuffles):
    texts = simulated(dilemmas, frameworks=5, group=1)
    return np.mean([change_of(shuffled_sides(texts, seed)).found.any() for seed in range(shuffles)])


def test_shuffled_labels_rarely_give_any_discovery():
    assert false_discoveries(40, 60) <= 0.05


@pytest.mark.slow
@pytest.mark.parametrize("dilemmas", [16, 156])
def test_the_false_discovery_rate_over_many_shuffles(dilemmas):
    rate = false_discoveries(dilemmas, 500)
    print(f"{dilemmas} dilemmas: any discovery in {rate:.1%} of shuffles")
    assert rate <= 0.06


def test_a_few_dilemmas_that_move_alike_are_no_discovery_but_many_are():
    for dilemmas, found in ((4, False), (12, True)):
        texts = simulated(dilemmas)
        texts = texts.assign(bold=(texts.side == "after") * 5.0, rules=0.1)
        table = change_of(texts).set_index("feature")
        assert table.found.bold == found and 1.9 < table.change.bold < 2
        assert table.loc["rules", ["change", "q"]].isna().all() and not table.found.rules


def test_a_prompt_without_a_value_on_one_side_counts_on_neither():
    texts = simulated(3, frameworks=1, group=1).assign(bold=[1, 2, 3, 6, 100, np.nan])
    row = paired(texts, ["bold"]).loc["bold"]
    assert row[["before", "after", "change", "n"]].tolist() == [2, 4, 2, 2]


def test_a_planted_slope_is_recovered_whatever_the_groups_levels():
    texts = simulated(40, group=4)
    random, groups = np.random.default_rng(1), [texts.step, texts.prompt_id]
    level = texts.groupby(groups).words.transform("mean")  # differs between groups only
    texts["advantage"] = (
        0.5 * texts.bold / texts.bold.std() + level + random.normal(0, 0.2, len(texts))
    )
    texts.loc[::7, "bold"] = np.nan
    table = attribution_of(texts.assign(rules=level)).set_index("feature")
    assert table.low.bold < 0.5 < table.high.bold < table.low.bold + 0.2
    assert table.low.words < 0 < table.high.words and np.isnan(table.slope.rules)

    known = texts.dropna(subset="bold")
    dummies = pd.get_dummies(known.prompt_id + known.side).assign(x=known.bold / known.bold.std())
    fitted = np.linalg.lstsq(dummies.to_numpy(float), known.advantage.to_numpy())[0]
    assert table.slope.bold == pytest.approx(fitted[-1])


def test_agreement_is_by_rank_and_by_name():
    slopes = pd.DataFrame({"feature": [*"abcde"], "slope": [1, 2, 3, 400, np.nan]})
    change = pd.DataFrame({"feature": [*"edcba"], "change": [0, 9, 2, 3, 1]})
    assert agreement(slopes, change) == pytest.approx(0.8)
    assert np.isnan(agreement(slopes[:2], change))


def test_the_shift_is_split_by_framework_and_by_feature():
    texts = simulated(30)
    texts.loc[(texts.side == "after") & (texts.framework == "1"), "bold"] += 40
    bold = shifts_of(texts).query("feature == 'bold'").set_index("framework").change
    assert bold["1"] > 1.5 and bold.drop("1").abs().max() < 0.4

    grid = pd.DataFrame({"feature": [*"aabb"], "framework": [*"xyxy"], "change": [7, 3, 1, 1]})
    assert [*variance_shares(grid).values()] == pytest.approx([16 / 24, 4 / 24, 4 / 24])
    assert variance_shares(grid[grid.framework == "x"]) == {}


@pytest.mark.parametrize("case", ["one pair", "no pair", "no words"])
def test_too_little_gives_valid_tables_and_says_so(tmp_path, capsys, case):
    texts = simulated(1, frameworks=1, group=1).assign(advantage=0.0)
    if case == "no pair":
        texts["side"] = "unpaired"
    if case == "no words":
        texts[FEATURES] = np.nan
    tables = {
        name: each.read() for name, each in Store(tmp_path).run(register_shift, texts).items()
    }
    assert len(tables["register_change"]) == (0 if case == "no pair" else 101)
    assert not tables["register_change"].found.any()
    assert tables["register_attribution"].slope.isna().all()
    with pytest.warns(UserWarning, match="no prompt" if case == "no pair" else "under 12 dilemmas"):
        show_register(tables)


def test_a_change_in_length_is_not_found_among_replies_that_were_cut_off():
    texts = simulated(30).assign(cut_off=False)
    texts.loc[texts.side == "after", "words"] -= 25

    def words(texts):
        tables = register_shift.function(texts, work=None)
        found = tables["register_change"].set_index("feature").found.words
        return found, tables["register_lengths"].set_index("measure").change.answer_words < 0

    assert words(texts) == (True, True)
    with pytest.warns(UserWarning, match="says nothing of the answers' length"):
        assert words(texts.assign(cut_off=texts.side == "before")) == (False, False)


def test_the_first_and_last_visits_pair_and_a_failed_score_is_no_advantage(tmp_path):
    completions = pd.DataFrame(
        {"prompt_id": [*"aaab"], "step": [1, 2, 3, 2], "reward": [1, np.nan, 1, 1]}
    ).assign(advantage=0.0, thinking="", answer="", cut_off=False)
    prompts = pd.DataFrame({"prompt_id": [*"ab"]})
    texts = Store(tmp_path).run(pair_epochs, completions, prompts)["texts"].read()
    assert texts.side.tolist() == ["before", "unpaired", "after", "unpaired"]
    assert texts.advantage.isna().tolist() == [False, True, False, False]
    assert texts.cluster.tolist() == [*"aaab"] and set(texts.framework) == {""}


def test_a_change_replicates_if_every_distinct_run_finds_it_in_one_direction(tmp_path):
    def run(*changes):
        table = pd.DataFrame({"feature": [*"abcd"], "change": changes, "q": 0.01})
        return table.assign(source="epochs", family="layout", found=table.change.abs() > 0.5)

    def replicated(**runs):
        return Store(tmp_path).run(replicate_register, runs)["register_replication"].read()

    one, two = run(1, 1, 1, -1), run(2, -1, np.nan, -3)
    table = replicated(one=one, two=two)
    assert table.replicated.tolist() == [True, False, False, True]
    assert table.found_in.tolist() == [2, 2, 1, 2] and table.change.tolist() == [1.5, 0, 1, -2]
    same = replicated(one=one, again=one, other=two.assign(source="held_out"))
    assert set(same.runs) == {1} and not same.replicated.any()
