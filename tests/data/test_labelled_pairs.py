import pandas as pd
import pytest

from moralflow.errors import MissingError, UserError
from moralflow.evaluation.judge_check.dagstuhl import FILE, read_ratings
from moralflow.evaluation.judge_check.pairs import PairSource


def source(**settings):
    usual = {"set": "ibm_argq", "path": None, "split": "test", "min_gap": None, "max_words": None}
    return PairSource(**usual | settings)


def own(tmp_path, text):
    (tmp_path / "mine.csv").write_text(text)
    return source(path=tmp_path / "mine.csv").read(None)


def test_ibm_pairs_join_their_ranks_by_text_and_the_splits_share_no_motion(data_dir):
    dev, test = (source(split=split).read(data_dir) for split in ("dev", "test"))
    both = pd.concat([dev, test])
    assert (len(both), both.gap.count()) == (9125, 9123)
    assert (dev.group.nunique(), test.group.nunique(), both.group.nunique()) == (8, 14, 22)


def test_dagstuhl_has_its_published_counts(data_dir):
    ratings = read_ratings(data_dir)
    assert (len(ratings), ratings["id"].nunique()) == (960, 320)
    assert not ratings.argument.str.contains("<br/>").any()
    pairs = source(set="dagstuhl").read(data_dir)
    assert len({*pairs.a, *pairs.b}) == 304

    level = ratings.set_index(["argument", "expert"]).local_sufficiency
    for pair in pairs.dropna().iloc[::50].itertuples():
        ours, theirs = level[pair.a, 2], level[pair.b, 2]
        assert pair.local_sufficiency_2 == int(ours > theirs) - int(ours < theirs)


def test_a_small_dagstuhl_subset_repeats_no_argument_and_lies_inside_a_larger(data_dir):
    dagstuhl = source(set="dagstuhl")
    corpus = dagstuhl.read(data_dir)
    small, large = (dagstuhl.choose(corpus, limit, 0) for limit in (32, 120))
    assert small.group.nunique() == 32
    assert len({*large.a, *large.b}) == 240
    assert {*small.pair_id} < {*large.pair_id}
    assert {*small.pair_id} != {*dagstuhl.choose(corpus, 32, 1).pair_id}


@pytest.mark.parametrize("name", ["ibm_argq", "dagstuhl"])
def test_a_missing_set_says_where_to_save_it(tmp_path, name):
    with pytest.raises(MissingError, match=f"{tmp_path}/{name}"):
        source(set=name).read(tmp_path)


def test_another_file_under_the_name_of_dagstuhl_is_refused(tmp_path):
    (tmp_path / "dagstuhl").mkdir()
    (tmp_path / FILE).write_text("one,two\n1,2\n")
    with pytest.raises(UserError, match="not in the published layout"):
        read_ratings(tmp_path)


def test_case_and_spacing_do_not_matter_in_a_file_of_ones_own(tmp_path):
    pairs = own(
        tmp_path,
        "Question; A ;B;WINNER;Gap\nTea?;yes;no; A ;0.5\nTEA? ;NA;None;b;\n;up;down;Tie;0\n"
        ";up;down;a;1\n",
    )
    assert pairs.winner.tolist() == [1, -1, 0, 1]
    assert pairs.a.tolist() == ["yes", "NA", "up", "up"]
    assert pairs.gap.isna().tolist() == [False, True, False, False]
    assert pairs.group.factorize()[0].tolist() == [0, 0, 1, 1]


def test_the_subset_ignores_the_order_of_rows_and_obeys_the_filters(tmp_path):
    rows = [f"{'word ' * n},other,a,{n}\n" for n in range(1, 21)]
    chosen = [
        source(min_gap=3, max_words=12).choose(own(tmp_path, "".join(lines)), limit, 0)
        for lines, limit in [
            (["a,b,winner,gap\n", *rows], None),
            (["a,b,winner,gap\n", *rows[::-1]], 4),
        ]
    ]
    assert sorted(chosen[0].gap) == [*range(3, 13)]
    assert chosen[1].gap.tolist() == chosen[0].gap.tolist()[:4]
    with pytest.raises(UserError, match="no pair passes min_gap=99"):
        source(min_gap=99).choose(chosen[0], None, 0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b,winer\nx,y,a", "row 1 has no column 'winner'.*Should 'winer' be"),
        ("a,b,winner\nx,y,a\nx,z,left", "row 3: the winner is 'left'; it must be a, b or tie"),
        ("a,b,winner\nx,,a", "row 2: b is empty"),
        ("a,b,winner\nx,x,a", "row 2: a and b are the same text"),
        ("a,b,winner,gap\nx,y,a,big", "row 2: gap must be a number, not 'big'"),
        ("a,b,winner,gap\nx,y,a,-1", "row 2: the gap is '-1'"),
        ("a,b,winner,gap\nx,y,a,inf", "row 2: gap must be a number"),
        ("id,a,b,winner\n1,x,y,a\n1,x,z,a", "row 3: the id '1' is already used"),
    ],
)
def test_a_fault_in_a_file_is_named_with_its_row(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        own(tmp_path, text)
