import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax

from moralflow.errors import Caveat, UserError
from moralflow.rewards.rubric.files import (
    directions_of,
    read_graded_rankings,
    read_grades,
    read_rankings,
)
from moralflow.rewards.rubric.fit import fit_weights
from moralflow.rewards.rubric.grading import grade_matrix
from moralflow.stage import Work
from tests.steering import RUBRIC

pytestmark = pytest.mark.filterwarnings("ignore::moralflow.errors.Caveat")

CLEAN = "key,item,grade\na,padding,0.5\na,mine,2\nb,padding,1\nb,mine,\n"


def saved(tmp_path, text, name="mine.csv"):
    (tmp_path / name).write_text(text)
    return tmp_path / name


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "key,padding,mine\na,0.5,2\nb,1,NA\n",
        "My grades\n\nKey;Padding;Mine\na;0,5;2\n;;\nb;1;\n",
        "pool,key,rank,padding,mine\n1,a,1,0.5,2\n1,b,2,1,\n",
        ",key,padding,mine\n0,a,0.5,2\n1,b,1,\n",
    ],
)
def test_grades_as_people_save_them(tmp_path, text):
    grades = read_grades(saved(tmp_path, text))
    np.testing.assert_array_equal(
        grade_matrix(grades, ["padding", "mine"]), [[0.5, 2], [1, np.nan]]
    )
    assert directions_of(grades, RUBRIC, "free") == {"padding": "violation", "mine": "free"}
    with pytest.raises(UserError, match="needs the direction of 'mine'"):
        directions_of(grades, RUBRIC, "constrained")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "c,mine,high\n", "row 6: mine must be a number, not 'high'"),
        (CLEAN + "c,mine,inf\n", "row 6: mine must be a number"),
        (CLEAN + 'c,mine,"1,000"\n', "row 6: mine must be a number"),
        (CLEAN + "a,mine,1\n", "row 6: 'a' already has a grade on mine"),
        ("key,criterion,grade\na,x,1\na,y,1", "no column 'item'. Found: key, criterion, grade"),
        ("key,item,score\na,x,1\n", "no column 'grade'. Found: key, item, score"),
        ("key,id\na,1\n", "no column of grades. Found: key, id"),
        ("key,tone\na,80%\n", "row 2: tone must be a number"),
    ],
)
def test_bad_grades_are_named(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        read_grades(saved(tmp_path, text))


def test_ranks_are_numbers_and_need_not_be_consecutive(tmp_path):
    found = read_rankings(saved(tmp_path, "pool,key,rank\n1,a,10\n1,b,9\n"))
    assert found["rank"].tolist() == [2, 1]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,c,2", "row 3: 'c' is ranked but has no grades"),
        ("1,a,2", "row 3: the pool '1' already ranks 'a'"),
        ("1,b,NA", "row 3: the rank is missing"),
    ],
)
def test_bad_rankings_are_named(tmp_path, row, message):
    grades = saved(tmp_path, CLEAN, "grades.csv")
    with pytest.raises(UserError, match=message):
        read_graded_rankings(grades, saved(tmp_path, f"pool,key,rank\n1,a,1\n{row}\n"), RUBRIC)


def test_an_item_is_one_whatever_its_letter_case(tmp_path):
    (tmp_path / "a.csv").write_text("key,item,grade\na,Kind,1\nb,kind,0\n")
    assert read_grades(tmp_path / "a.csv").item.tolist() == ["Kind", "Kind"]


def graded(seed=0, pools=20, size=4):
    """Two items, and noisy ranks that follow the first, from each pool's best to its worst."""
    random, rows = np.random.default_rng(seed), pools * size
    table = pd.DataFrame(random.random((rows, 2)).round(2), columns=["warm", "brief"])
    table = table.assign(key=[f"k{n}" for n in range(rows)], pool=np.arange(rows) // size)
    table["rank"] = (-3 * table.warm - random.gumbel(size=rows)).groupby(table.pool).rank()
    return table.sort_values(["pool", "rank"], ignore_index=True)


def items_of(tmp_path, table):
    table = table.sample(frac=1, random_state=0)
    table.drop(columns=["pool", "rank"]).to_csv(tmp_path / "g.csv")
    table[["pool", "key", "rank"]].to_csv(tmp_path / "r.csv")
    grades, _ = read_graded_rankings(tmp_path / "g.csv", tmp_path / "r.csv", RUBRIC)
    return grades.item.unique().tolist()


BOOKKEEPING = {
    "id": lambda t: t.index + 1,
    "response_id": lambda t: t.index * 7 + t.index % 5 + 1000,
    "row": lambda t: t.pool * 100 + t["rank"],
    "created_at": lambda t: 1.7e9 + t.index * 31.5,
    "date": lambda t: 20260100 + t.index % 28,
    "final_rank": lambda t: 5 - t["rank"],
    "order": lambda t: t.key.str[1:].astype(int) % 4,
    "ranking": lambda t: 1 / t["rank"],
    "total": lambda t: t.warm + t.brief,
    "mean": lambda t: (0.7 * t.warm + 0.3 * t.brief).round(2),
    "reward": lambda t: 2 * t.warm + t.brief,
    "time": lambda t: t.index * 1.37,
    "is_best": lambda t: (t["rank"] == 1) * 1,
}


@pytest.mark.parametrize("name", BOOKKEEPING)
def test_bookkeeping_is_left_out_by_its_usual_name_and_refused_by_any_other(tmp_path, name):
    table = graded()
    values = BOOKKEEPING[name](table)
    assert items_of(tmp_path, table.assign(**{name: values})) == ["warm", "brief"]
    with pytest.raises(UserError, match=r"zeta.*emove it"):
        items_of(tmp_path, table.assign(zeta=values))
    assert "padding" in items_of(tmp_path, table.assign(padding=values))  # the rubric's item


@pytest.mark.parametrize("name", ["rater_id", "Batch No", "question_number"])
def test_a_small_label_is_left_out_by_its_name(tmp_path, name):
    table = graded()
    assert items_of(tmp_path, table.assign(**{name: table.index % 3})) == ["warm", "brief"]


def test_text_and_several_totals_are_left_out_with_a_warning(tmp_path):
    table = graded().eval("total = warm + brief").eval("avg = total / 2").assign(zeta="See the log")
    with pytest.warns(Caveat) as said:
        assert items_of(tmp_path, table.eval("reward = warm - brief")) == ["warm", "brief"]
    assert {str(each.message).split("'")[1] for each in said} == {"total", "avg", "reward", "zeta"}


@pytest.mark.parametrize(("pools", "size"), [(2, 3), (6, 2), (8, 4), (60, 5)])
def test_grades_on_any_scale_stay_items(tmp_path, pools, size):
    for seed in range(3):
        table, draw = graded(seed, pools, size), np.random.default_rng([1, seed]).integers
        tops = {"asks_for_id": 2, "likert": 5, "total": 11, "tact_index": 101, "words": 900}
        table = table.assign(**{name: draw(top, size=len(table)) for name, top in tops.items()})
        assert items_of(tmp_path, table) == ["warm", "brief", *tops]


def test_responses_that_share_a_rank_are_fitted_and_tested_as_ties(tmp_path):
    grades = read_grades(saved(tmp_path, "key,warm\na,0.9\nb,0.1\nc,0.4\nd,0.8\ne,0.3\nf,0.2"))
    ranks = "pool,key,rank\n1,a,1\n1,b,7\n1,c,7\n2,d,1\n2,e,2\n2,f,2\n3,a,1\n3,f,1"
    rankings = read_rankings(saved(tmp_path, ranks))
    inputs = grades, rankings, pd.DataFrame({"item": ["warm"]}), {"warm": "free"}, "free", 0.1
    found = fit_weights.function(*inputs, work=Work(tmp_path))
    w = np.linspace(0, 10, 10001)[:, None, None]
    firsts = softmax(w * [[0.9, 0.1, 0.4], [0.8, 0.3, 0.2]], axis=2)[..., 0]
    best = w.ravel()[np.argmax(np.log(firsts).sum(1) - 0.05 * w.ravel() ** 2)]
    assert found["weights"].weight[0] == pytest.approx(best, abs=1e-3)
    assert found["held_out"].pair_accuracy.tolist() == [1, 1]
