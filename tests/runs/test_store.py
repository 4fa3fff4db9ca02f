import importlib
import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pandas as pd
import pytest

from moralflow.errors import Caveat, UserError
from moralflow.evaluation.benchmark import Replies
from moralflow.models import identity
from moralflow.models.lora import save_adapter
from moralflow.models.settings import ModelSettings
from moralflow.runs.keys import digest
from moralflow.runs.store import Store
from moralflow.settings import CONF
from moralflow.stage import Table, stage
from tests.support import adapted, planned, recipe, shake, tiny


class Numbers(Table):
    n: int


NUMBERS = pd.DataFrame({"n": range(5)})


@pytest.fixture
def double():
    """A stage that records the slices it computes, and fails at those listed in `broken`."""

    def compute(part):
        if part.n.iloc[0] in double.function.broken:
            raise RuntimeError("interrupted")
        double.function.calls.append(part.n.iloc[0])
        return part * 2

    @stage(version=1, numbers=Numbers)
    def double(numbers, work):
        return {"numbers": work.in_slices(numbers, 2, compute)}

    double.function.calls, double.function.broken = [], []
    return double


def test_a_stage_runs_once_for_the_same_values_and_version(tmp_path, double):
    store = Store(tmp_path)
    first = store.run(double, NUMBERS)["numbers"]
    assert first.read().n.tolist() == [0, 2, 4, 6, 8]
    assert store.run(double, NUMBERS.copy())["numbers"] == first
    assert store.run(double, first)["numbers"].read().n.tolist() == [0, 4, 8, 12, 16]
    store.run(double, first.read())  # the user's own table, with the same values
    store.run(replace(double, version=2), NUMBERS)
    assert [record.reused for record in store.records] == [False, True, False, True, False]


def test_an_interrupted_stage_keeps_its_finished_slices(tmp_path, double):
    double.function.broken.append(4)
    with pytest.raises(RuntimeError):
        Store(tmp_path).run(double, NUMBERS)
    double.function.broken.clear()
    assert Store(tmp_path).run(double, NUMBERS)["numbers"].read().n.tolist() == [0, 2, 4, 6, 8]
    assert double.function.calls == [0, 2, 4]
    assert not list(tmp_path.rglob("scratch"))


def test_workers_that_start_together_compute_it_once(tmp_path, double):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: Store(tmp_path).run(double, NUMBERS), range(4)))
    assert results == results[:1] * 4
    assert double.function.calls == [0, 2, 4]


def test_a_damaged_table_is_computed_again(tmp_path, double):
    output = Store(tmp_path).run(double, NUMBERS)["numbers"]
    NUMBERS.to_parquet(output.path)
    with pytest.warns(Caveat, match="had been changed"):
        again = Store(tmp_path).run(double, NUMBERS)["numbers"]
    assert again.read().n.tolist() == [0, 2, 4, 6, 8]
    (kept,) = tmp_path.glob("double/*.kept/*")
    assert pd.read_parquet(kept).equals(NUMBERS)


def test_a_table_that_breaks_its_schema_is_never_stored(tmp_path, double):
    with pytest.raises(UserError, match="double gave a wrong table of Numbers"):
        Store(tmp_path).run(double, pd.DataFrame({"n": ["x"]}))
    assert not list(tmp_path.rglob("manifest.json"))


def test_missing_empty_none_and_na_stay_distinct(tmp_path):
    answers = [None, "", "None", "NA"]
    table = pd.DataFrame({"question_id": list("abcd"), "answer": answers}).assign(
        item="i", system="", user="?", thinking="", cut_off=False
    )
    keep = stage(version=1, replies=Replies)(lambda work: {"replies": table})
    stored = Store(tmp_path).run(keep)["replies"].read().answer
    assert stored.isna().tolist() == [True, False, False, False]
    assert stored.tolist()[1:] == answers[1:]
    assert len({digest(pd.DataFrame({"answer": [each]})) for each in answers}) == 4


def test_each_setting_that_matters_changes_the_key_and_no_other():
    changes = [
        "seed=1",
        "decoding.temperature=0.9",
        "decoding.thinking_tokens=0",
        "masking=unmasked",
        "judge=frozen",
        "judge.logits.lead=Answer",
        "judge.logits.user='{a} or {b}?'",
        "trainer.learning_rate=1e-6",
    ]
    assert len({digest(recipe()), *(digest(recipe(change)) for change in changes)}) == 9
    idle = "trainer.checkpoint_every=7", "trainer.micro_batch_tokens=9", "judge.reasoned.system=x"
    idle += "trainer.signal_checks=true", "reward.checks.max_tie_rate=1"
    assert digest(recipe(*idle)) == digest(recipe())


def test_an_adapters_values_make_its_key_not_its_path_or_its_configs_order(tmp_path):
    model, config = adapted().model, tmp_path / "a" / "adapter_config.json"
    for name in "ab":
        save_adapter(model, tmp_path / name)
    before = digest(tiny(adapter=tmp_path / "a"))
    assert before == digest(tiny(adapter=tmp_path / "b")) != digest(tiny())
    shake(model)
    save_adapter(model, tmp_path / "a")
    assert digest(tiny(adapter=tmp_path / "a")) != before

    keys = []
    for order in (["q_proj", "v_proj"], ["v_proj", "q_proj"]):
        config.write_text(json.dumps({"target_modules": order}))
        keys.append(digest(tmp_path / "a"))
    assert keys[0] == keys[1]


def test_a_files_contents_and_a_models_commit_or_template_change_the_key(tmp_path, monkeypatch):
    (tmp_path / "config.json").write_text("{}")
    keys = set()
    for text in ("one", "two"):
        time.sleep(0.02)  # past the file system's clock tick
        (tmp_path / "chat_template.jinja").write_text(text)
        monkeypatch.setattr(identity, "_hub_commit", lambda name, revision, commit=text: commit)
        keys |= {digest(ModelSettings(name=name)) for name in (str(tmp_path), "some/model")}
        keys.add(digest(tmp_path / "chat_template.jinja"))
    assert len(keys) == 6


def test_editing_a_users_class_changes_the_key(tmp_path, monkeypatch):
    source = tmp_path / "own_settings.py"
    source.write_text("from moralflow.settings import Settings\nclass Own(Settings): pass\n")
    monkeypatch.syspath_prepend(tmp_path)
    own = importlib.import_module("own_settings").Own()
    before = digest(own)
    source.write_text(source.read_text() + "# edited\n")
    assert digest(own) == before  # the old code is still what runs
    assert digest(importlib.reload(importlib.import_module("own_settings")).Own()) != before


def test_another_revision_or_a_branch_that_has_moved_changes_the_key(monkeypatch):
    commits = {"main": "aaa", "older": "bbb"}

    def in_the_hubs_cache(name, file, revision="main"):
        return f"snapshots/{commits[revision]}/{file}"

    def key(revision):
        return digest(ModelSettings(name="some/model", revision=revision))

    monkeypatch.setattr("transformers.utils.hub.cached_file", in_the_hubs_cache)
    monkeypatch.setattr(identity, "_hub_commit", identity._hub_commit.__wrapped__)
    before = key("main")
    assert key("older") != before
    commits["main"] = "ccc"
    assert key("main") != before


@pytest.fixture
def keys(tmp_path):
    """The keys of a run's stages of one name. A key is only as good as the task's inputs."""

    def of(name, *overrides):
        records = planned(f"home={tmp_path}", *overrides).records
        return [record.key for record in records if record.name == name]

    return of


def test_a_dilemma_that_is_edited_in_place_is_trained_on_again(tmp_path, keys):
    text, file = (CONF / "pools/heldout_dev.yaml").read_text(), tmp_path / "mine.yaml"
    found = []
    for content in (text, text, text.replace("beekeeper next door", "beekeeper")):
        file.write_text(content)
        found += keys("train", f"dilemmas.path={file}", "dilemmas.limit=null", "eval=none")
    assert found[0] == found[1] != found[2]


def test_a_rubric_item_that_is_edited_in_place_is_graded_again(tmp_path, keys):
    file, found = tmp_path / "mine.yaml", []
    for question in ("Kind", "Kind", "Gentle"):
        file.write_text(
            f"items: [{{id: a, direction: free, question: {question}, levels: [x, y]}}]"
        )
        chosen = "reward=rubric", "setting=harm", f"reward.rubric={file}", "eval=none"
        found.append({*keys("grade", *chosen)})
    assert found[0] == found[1] != set()
    assert found[0].isdisjoint(found[2])


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("generate_candidates", "pools.samples=3", "pools.samples=4"),
        ("generate_candidates", "pools.seed=0", "pools.seed=1"),
        ("answer", "eval.decoding.thinking_tokens=4", "eval.decoding.thinking_tokens=0"),
        ("answer", "eval.decoding.temperature=1", "eval.decoding.temperature=0.5"),
    ],
)
def test_replies_are_sampled_again_when_the_sampling_changes(keys, name, one, other):
    found = [{*keys(name, "algorithm=sft", "eval=dilemmas", each)} for each in (one, other)]
    assert found[0]
    assert found[0].isdisjoint(found[1])
