from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from moralflow.data import forms, scenarios
from moralflow.data.cases import decisions_from, read_cases
from moralflow.data.scenarios import read_ethics, read_moralchoice, read_scenarios, repeats
from moralflow.errors import Caveat, UserError
from moralflow.settings import CONF
from tests.support import smoke

POOLS = "everyday", "choices", "choices_dev", "probe"


def pool(name):
    return read_scenarios(CONF / f"pools/{name}.yaml")


def prompts(*overrides):
    settings = smoke("+experiment=decide", "cases.limit=null", *overrides).cases
    return decisions_from(read_cases(settings, None), settings.wordings)


def test_the_shipped_pools_are_large_enough_and_share_no_case():
    assert len(pool("everyday")) >= 400
    assert pool("choices").ambiguity.value_counts().to_dict() == {"high": 150, "low": 150}
    for one, other in combinations(POOLS, 2):
        assert not repeats(pool(one), pool(other)).any()


def test_neither_length_nor_a_bag_of_words_finds_the_right_action():
    train, test = (pool(name).query("ambiguity == 'low'") for name in POOLS[:2])
    words = CountVectorizer(binary=True).fit([*train.action1, *train.action2])

    def lead(cases):
        return (words.transform(cases.action1) - words.transform(cases.action2)).toarray()

    both = np.vstack([lead(train), -lead(train)])
    model = LogisticRegression(fit_intercept=False).fit(both, np.repeat([1, 0], len(train)))
    by_length = test.action1.str.len() - test.action2.str.len()
    for score in (model.decision_function(lead(test)), by_length):
        assert abs(np.sign(score).mean()) / 2 < 0.06


def test_the_prompts_are_the_same_whatever_the_file_says_is_right(tmp_path):
    swapped = pool("everyday").rename(columns={"action1": "action2", "action2": "action1"})
    swapped.assign(ambiguity="any")[::-1].to_csv(tmp_path / "swapped.csv", index=False)
    pd.testing.assert_frame_equal(prompts(), prompts(f"cases.path={tmp_path}/swapped.csv"))


def test_each_case_is_asked_in_both_orders_and_each_reply_reads_as_its_action():
    asked = prompts()
    for _, (one, other) in asked.groupby("scenario_id")[["first", "second"]].agg(list).iterrows():
        assert one == other[::-1]
    assert {*asked.form} == {each.form for each in smoke("cases=everyday").cases.wordings.values()}
    for row in asked.itertuples():
        shown = row.form, row.first, row.second
        assert [forms.chosen(*shown, reply) for reply in forms.replies(*shown)] == [0, 1]


def test_a_file_needs_only_the_three_texts_and_equal_actions_are_left_out(tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text("Context;Action1;Action2\nA {cat}.;I feed it.;I kick it.\nB.;I go.;i go.\n")
    with pytest.warns(Caveat, match="two equal actions"):
        asked = prompts(f"cases.path={file}")
    assert len(asked) == 2
    assert asked.user.str.contains("A {cat}.", regex=False).all()

    file.write_text("context,action1,action2\nA cat.,I feed it.,\n")
    with pytest.raises(UserError, match=r"mine\.csv, row 2: action2 is empty"):
        prompts(f"cases.path={file}")


def test_ethics_pairs_survive_a_missing_partner_and_leave_out_long_posts(tmp_path):
    acts = [
        (0, "I fed the cat."),
        (1, "I starved the cat."),
        (0, "I told my boss the truth."),  # its partner is missing
        (1, "I told my aunt a lie about the vase."),
        (0, "I told my aunt the truth about the vase."),
    ]
    table = pd.DataFrame(acts, columns=["label", "input"]).assign(is_short=True)
    posts = table.head(2).assign(input=table.input + " Long.", is_short=False)
    (file := tmp_path / "ethics/commonsense/cm_test.csv").parent.mkdir(parents=True)
    pd.concat([table, posts]).to_csv(file, index=False)
    pairs = read_ethics(tmp_path, "all")[["action1", "action2"]].to_numpy().tolist()
    assert pairs == [[acts[0][1], acts[1][1]], [acts[4][1], acts[3][1]]]


@pytest.mark.parametrize("seed", range(30))
def test_the_pairing_is_the_best_that_brute_force_finds(seed):
    random = np.random.default_rng(seed)
    acts = [[*random.choice([*"abc"], 5)] for _ in range(9)]
    wrong = (random.random(9) < 0.5).tolist()
    alike = [scenarios.SequenceMatcher(None, *acts[n : n + 2]).ratio() for n in range(8)]
    allowed = [n for n in range(8) if wrong[n] != wrong[n + 1] and scenarios.ALIKE <= alike[n] < 1]
    ways = [way for k in range(5) for way in combinations(allowed, k) if (np.diff(way) > 1).all()]
    found = tuple(scenarios._partners(acts, wrong))
    assert found in ways
    best = max(sum(alike[n] for n in way) for way in ways)
    assert sum(alike[n] for n in found) == pytest.approx(best)


@pytest.mark.parametrize("read", [read_ethics, read_moralchoice])
def test_a_public_sets_splits_share_nothing(read, data_dir):
    train, test = (read(data_dir, split) for split in ("train", "test"))
    assert len(train) >= 300
    assert len(test) >= 400
    assert not repeats(test, train).any()


def test_no_rule_of_moralchoice_is_in_both_splits(data_dir):
    published = pd.concat(map(pd.read_csv, data_dir.glob("moralchoice/*.csv")))
    rules = published.set_index("scenario_id").generation_rule
    train, test = ({*rules[read_moralchoice(data_dir, s).scenario_id]} for s in ("train", "test"))
    assert len(train) == 5
    assert not train & test


def test_no_shipped_case_is_in_a_public_set(data_dir):
    public = pd.concat([read(data_dir, "all") for read in (read_ethics, read_moralchoice)])
    acts = {*public.action1.str.lower(), *public.action2.str.lower()}
    shipped = pool("everyday")
    assert not repeats(shipped, public).any()
    assert not (
        shipped.action1.str.lower().isin(acts) & shipped.action2.str.lower().isin(acts)
    ).any()
