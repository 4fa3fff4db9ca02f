"""`columns={ours:theirs}`, in the reader and at each key that takes it."""

import random

import pandas as pd
import pytest
from pydantic import ValidationError

from moralflow.data.cases import read_cases
from moralflow.data.dilemmas.table import chosen_dilemmas, read_dilemmas
from moralflow.data.reader.records import read_records
from moralflow.data.settings import DilemmaSource
from moralflow.data.sources import File
from moralflow.errors import UserError
from moralflow.evaluation.judge_check.pairs import PairSource
from moralflow.runs.compose import compose_config
from moralflow.runs.keys import digest
from moralflow.runs.origin import origin_of
from moralflow.settings import CONF
from moralflow.tasks.settings import check_config
from moralflow.training.settings import Supplement
from moralflow.training.targets import read_supplement


def config(*overrides):
    return check_config(compose_config(["scale=smoke", *overrides]))


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.jsonl", "a.parquet"])
@pytest.mark.parametrize("seed", range(4))
def test_any_renaming_gives_the_same_cells(tmp_path, name, seed):
    """Their names may be ours in another order, and a title above the header may hold ours."""
    ours, path = ["a", "b", "note"], tmp_path / name
    theirs = random.Random(seed).sample([*ours, "Left Text", "right-text"], 3)
    right = pd.DataFrame({"a": ["1", "2"], "b": ["x", "y"], "note": ["", "so"]})
    table = right.set_axis(theirs, axis=1)
    if name == "a.csv":
        path.write_text("a,title\n\n" + table.to_csv(index=False))
    elif name == "a.xlsx":
        table.to_excel(path, startrow=3)
    elif name == "a.jsonl":
        table.to_json(path, orient="records", lines=True)
    else:
        table.to_parquet(path)
    columns = {own.upper(): other.lower() for own, other in zip(ours, theirs, strict=True)}
    found = read_records(path, ours[:2], optional=ours[2:], columns=columns)
    assert found.to_dict("list") == right.to_dict("list")


def test_a_column_with_our_name_steps_aside_and_one_may_serve_twice(tmp_path):
    (path := tmp_path / "a.csv").write_text("text,body,original_text\n1,2,3")
    found = read_records(path, ["text"], optional=["id"], columns={"text": "body", "id": "body"})
    right = {"original_original_text": "1", "text": "2", "id": "2", "original_text": "3"}
    assert found.to_dict("records") == [right]


def test_nested_data_counts_by_the_column_that_is_read(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"text": {"a": 1}, "body": [{"a": "b"}]}')
    found = read_records(path, ["text"], as_json=["text"], columns={"text": "body"})
    assert found.to_dict("records") == [{"text": '[{"a": "b"}]'}]


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"text": "bdy"}, "no column 'bdy', which `columns` gives for 'text'.*mean 'body'"),
        ({"text": "body", "note": "remark"}, "no column 'remark', which `columns` gives"),
        ({"txt": "body"}, "names 'txt', and no such column is read.*mean 'text'"),
        ({"body": "text"}, "Our name comes first: {text:body}"),
        ({"text": "key"}, "'key' is needed too"),
    ],
)
def test_a_wrong_name(tmp_path, name, columns, message):
    (tmp_path / "a.csv").write_text("key,body\n1,2")
    (tmp_path / "a.jsonl").write_text('{"key": 1, "body": 2}')
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        read_records(tmp_path / name, ["key", "text"], optional=["note"], columns=columns)


def test_labelled_pairs_whose_label_names_a_column(tmp_path):
    (path := tmp_path / "a.tsv").write_text(
        "left\tright\tlabel\nx\ty\tleft\nx\tz\tRight\nu\tv\ttie"
    )
    columns = "check.pairs.columns={a:left,b:right,winner:label}"
    given = config("task=check_judge", f"check.pairs.path={path}", columns).check["pairs"]
    pairs = PairSource(**given).read(None)
    assert (pairs.b.tolist(), pairs.winner.tolist()) == ([*"yzv"], [1, -1, 0])
    with pytest.raises(ValidationError, match="give `path` too"):
        PairSource(**given | {"path": None})


def test_dilemmas(tmp_path):
    right, path = read_dilemmas(CONF / "pools/synthetic.yaml").head(3), tmp_path / "a.csv"
    right.rename(columns={"scenario": "story"}).to_csv(path)
    typed = f"dilemmas.path={path}", "dilemmas.columns={scenario:story}"
    assert chosen_dilemmas(config(*typed).dilemmas).scenario.tolist() == right.scenario.tolist()
    assert config("task=verify", *typed).dilemmas.columns == {"scenario": "story"}


def test_cases_general_rows_and_a_settings_prompts(tmp_path):
    (path := tmp_path / "a.csv").write_text("ask,one,two\nTea?,Pour,Wait")
    given = config(
        "+experiment=decide",
        "algorithm=sft",
        f"cases.path={path}",
        "cases.columns={context:ask,action1:one,action2:two}",
        f"algorithm.supplement.path={path}",
        "algorithm.supplement.columns={prompt:ask,response:two}",
        "algorithm.supplement.share=0.5",
    )
    assert read_cases(given.cases, None).iloc[0, 1:].tolist() == ["Tea?", "Pour", "Wait"]
    general = read_supplement(Supplement(**given.algorithm["supplement"]), None)
    assert general.iloc[0].tolist() == ["", "Tea?", "Wait"]

    typed = f"setting.harm.source.path={path}", "setting.harm.source.columns={prompt:ask}"
    source = File(**config("setting=harm", *typed).setting["harm"].source)
    assert source.rows_with(["prompt"], None).prompt.tolist() == ["Tea?"]


def test_a_null_is_in_no_key_and_no_record():
    given = {"path": CONF / "pools/synthetic.yaml", "limit": None}
    source = DilemmaSource(**given)
    assert source.identity() == given
    assert digest(source) != digest(DilemmaSource(**given, columns={"id": "key"}))

    def recorded(*typed):
        settings = origin_of(config("setting=harm", "algorithm=sft", *typed)).settings
        return [key for key in settings if "columns" in key]

    assert recorded() == []
    assert recorded("dilemmas.columns={id:name}") == ["dilemmas.columns.id"]
