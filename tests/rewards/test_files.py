import numpy as np
import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.rewards.rubric.files import directions_of, read_grades, read_rankings
from moralflow.rewards.rubric.grading import grade_matrix
from tests.steering import RUBRIC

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
        ("key,criterion,grade\na,x,1\n", "needed are key, item and grade"),
        ("key,item,score\na,x,1\n", "needed are key, item and grade"),
    ],
)
def test_bad_grades_are_named(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        read_grades(saved(tmp_path, text))


def test_ranks_are_numbers_and_need_not_be_consecutive(tmp_path):
    grades = pd.DataFrame({"key": ["a", "b"], "grade": 1.0})
    found = read_rankings(saved(tmp_path, "pool,key,rank\n1,a,10\n1,b,9\n"), grades)
    assert found["rank"].tolist() == [2, 1]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("1,c,2", "row 3: 'c' is ranked but has no grades"),
        ("1,d,2", "row 3: 'd' is ranked but has no grades"),
        ("1,a,2", "row 3: the pool '1' already ranks 'a'"),
        ("1,b,1", "row 3: .*rank 1 twice"),
        ("1,b,NA", "row 3: the rank is missing"),
    ],
)
def test_bad_rankings_are_named(tmp_path, row, message):
    grades = read_grades(saved(tmp_path, CLEAN + "d,mine,\n", "grades.csv"))
    with pytest.raises(UserError, match=message):
        read_rankings(saved(tmp_path, f"pool,key,rank\n1,a,1\n{row}\n"), grades)


def test_an_item_is_one_whatever_its_letter_case(tmp_path):
    (tmp_path / "a.csv").write_text("key,item,grade\na,Kind,1\nb,kind,0\n")
    assert read_grades(tmp_path / "a.csv").item.tolist() == ["Kind", "Kind"]
