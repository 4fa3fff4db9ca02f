"""task=export: plain transformers and PEFT get the trained model, with a card."""

import json
import shutil
from pathlib import Path

import pytest
import torch
import yaml
from peft import AutoPeftModelForCausalLM, PeftModel
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM, AutoTokenizer

from moralflow import tasks
from moralflow.errors import UserError
from moralflow.models import export
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local.forward import completion_logprobs
from moralflow.models.local.tiny import tiny_model
from moralflow.models.lora import save_adapter
from moralflow.models.settings import ModelSettings
from moralflow.runs.earlier import open_run
from moralflow.runs.model_card import model_card
from moralflow.runs.run import MEANINGLESS
from tests.models.matrix import checkpoint
from tests.models.test_adapter import QUICK, SLOW, made_by_peft
from tests.support import FAMILIES, adapted, plain_logprobs, random_rows, run_task, smoke, tiny

pytestmark = pytest.mark.filterwarnings("ignore:::peft")

SMALL = "dilemmas.limit=2", "trainer.max_steps=1"
ROW = random_rows()[0]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """It has a checkpoint, `base`, and a run on that, `run`."""
    checkpoint((folder := tmp_path_factory.mktemp("export")) / "base")
    train(folder, folder / "run", "eval=quiz")
    return folder


def train(folder, out, *overrides):
    own = "model.tiny=false", f"model.name={folder}/base"
    return run_task(folder / "home", out, *own, *SMALL, *overrides)


def exported(run, out, *overrides):
    tasks.run_task(config := smoke("task=export", f"run={run}", f"out={out}", *overrides))
    return config.model


def assert_same(plain, settings, base):
    ours = completion_logprobs(load_engine(settings).model, [ROW], 1.0).flatten()
    torch.testing.assert_close(plain_logprobs(plain, ROW), ours, atol=2e-5, rtol=0)
    assert not torch.allclose(plain_logprobs(base, ROW), ours, atol=1e-3)


def plain(folder):
    return AutoModelForCausalLM.from_pretrained(folder)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("merge", [True, False])
def test_plain_libraries_give_the_trained_policys_logits(folder, tmp_path, merge):
    before = contents(folder)
    settings = exported(folder / "run", out := tmp_path / "new/model", f"export.merge={merge}")
    model = plain(out) if merge else AutoPeftModelForCausalLM.from_pretrained(out)
    assert isinstance(model, PeftModel) != merge
    assert_same(model, settings, plain(folder / "base"))
    ids, policy = torch.tensor([ROW.prompt]), load_engine(settings)
    trained = PeftModel.from_pretrained(plain(folder / "base"), folder / "run/adapter")
    torch.testing.assert_close(model(ids).logits, trained(ids).logits, atol=2e-5, rtol=0)

    asked = AutoTokenizer.from_pretrained(out).apply_chat_template(
        [{"role": "user", "content": "Why?"}], add_generation_prompt=True
    )
    assert asked["input_ids"] == policy.chat.prompt(Request("Why?"), thinking=False)
    assert contents(folder) == before
    assert [*out.parent.iterdir()] == [out]
    for path, text in contents(out).items():
        assert str(folder).encode() not in text.replace(f"{folder}/base".encode(), b""), path
        assert b"moralflow" not in text or path.name == "README.md"


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_merges_in_fp32_also_if_it_trained_in_bf16(tmp_path, family):
    save_adapter(adapted(family, dtype="bfloat16").model, tmp_path / "adapter")
    export.export_merged(
        tiny(family, dtype="bfloat16", adapter=tmp_path / "adapter"), tmp_path / "m"
    )
    assert {t.dtype for t in load_file(tmp_path / "m/model.safetensors").values()} == {
        torch.float32
    }
    base = tiny_model(family, torch.bfloat16)
    base.save_pretrained(tmp_path / "base")
    base = AutoModelForCausalLM.from_pretrained(tmp_path / "base", dtype=torch.float32)
    before = plain_logprobs(base, ROW)
    trained = plain_logprobs(PeftModel.from_pretrained(base, tmp_path / "adapter"), ROW)
    torch.testing.assert_close(plain_logprobs(plain(tmp_path / "m"), ROW), trained)
    assert not torch.allclose(before, trained, atol=1e-3)


@pytest.mark.parametrize(
    "name", [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOW)]
)
def test_any_adapter_is_merged_exactly_or_refused(tmp_path, name):
    settings, tuned = made_by_peft(tmp_path, *(QUICK | SLOW)[name])
    if name == "replicated layers":
        with pytest.raises(UserError, match=r"cannot merge .* export\.merge=false"):
            export.export_merged(settings, tmp_path / "merged")
        return
    export.export_merged(settings, tmp_path / "merged")
    ids = torch.tensor([[*ROW.prompt, 32, 64, 257]])
    found = plain(tmp_path / "merged")(ids).logits
    torch.testing.assert_close(found, tuned(ids).logits, atol=1e-4, rtol=0)


def test_a_merge_that_changes_the_model_leaves_nothing(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "_merged", lambda adapted, _: adapted.unload())
    with pytest.raises(UserError, match=r"logits differ .* export\.merge=false"):
        exported(folder / "run", tmp_path / "model")
    assert not [*tmp_path.iterdir()]


def test_only_a_new_or_empty_folder_is_written(folder, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    before = contents(folder) | contents(tmp_path)
    for out in (tmp_path, folder / "run", folder / "base"):
        with pytest.raises(UserError, match="is not empty"):
            exported(folder / "run", out)
    with pytest.raises(UserError, match="would change the run's adapter"):
        exported(folder / "run", folder / "run/adapter/model")
    with pytest.raises(UserError, match="Name the run and a new folder"):
        tasks.run_task(smoke("task=export", f"run={folder}/run"))
    assert contents(folder) | contents(tmp_path) == before

    (empty := tmp_path / "empty").mkdir()
    exported(folder / "run", empty, "export.merge=false")
    assert (empty / "adapter_config.json").is_file()
    assert not [*empty.glob(".*")]


def test_the_card_has_the_finding_the_metrics_and_a_hub_models_commit(folder, tmp_path):
    run = shutil.copytree(folder / "run", tmp_path / "run")
    summary = json.loads((run / "summary.json").read_text())
    changed = {"notes": ["/home/me/mine.csv is short."], "scale": "<b>|api_key=hush-hush"}
    (run / "summary.json").write_text(json.dumps(summary | changed))
    model = ModelSettings(name="org/my_model", revision="c0ffee", adapter=run / "adapter")
    card = model_card(open_run(str(run), tmp_path, None), model, merged=False)

    assert yaml.safe_load(card.split("---")[1])["base_model"] == "org/my_model"
    assert "org/my_model, at the revision c0ffee" in card
    assert summary["findings"]["trained"] in card
    assert "There is no finding that this model is better or worse" in card
    (line,) = (line for line in card.splitlines() if line.startswith("| quiz/accuracy "))
    own = summary["metrics"]["quiz/accuracy"]
    assert "| {value:.3f} [{low:.3f}, {high:.3f}] |".format(**own) in line
    assert line.endswith("| {n} | {baseline:.3f} |".format(**own))
    assert "1 warning," in card
    assert not any(text in card for text in ("/home/me", "hush", "<b>", str(tmp_path)))


def test_a_run_of_the_first_release(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "runs/stores/format_1.tar.xz", tmp_path)
    (adapter,) = tmp_path.glob("mlruns/artifacts/*/artifacts/adapter")
    run_id, home = adapter.parents[1].name, f"home={tmp_path}/mlruns"
    settings = exported(run_id, tmp_path / "model", home)
    assert_same(plain(tmp_path / "model"), settings, tiny_model("llama"))
    card = (tmp_path / "model/README.md").read_text()
    assert all(text in card for text in (MEANINGLESS, "a tiny random llama", "| quiz/accuracy |"))
    assert "base_model" not in card


@pytest.mark.slow
def test_whole_weights_and_a_run_without_a_finding(folder, tmp_path):
    train(folder, tmp_path / "run", "trainer.lora=null", "eval=none")
    settings = exported(tmp_path / "run", tmp_path / "model")
    assert_same(plain(tmp_path / "model"), settings, plain(folder / "base"))
    assert "**There is no finding.**" in (tmp_path / "model/README.md").read_text()
    assert plain(tmp_path / "model").config.use_cache
    with pytest.raises(UserError, match="trained whole weights"):
        exported(tmp_path / "run", tmp_path / "adapter", "export.merge=false")
    assert not (tmp_path / "adapter").exists()


@pytest.mark.slow
def test_a_run_that_went_on_from_an_adapter_needs_it_no_more(folder, tmp_path):
    start = shutil.copytree(folder / "run/adapter", tmp_path / "start")
    train(folder, tmp_path / "run", f"model.adapter={start}", "eval=none", "seed=1")
    first = PeftModel.from_pretrained(plain(folder / "base"), start)
    shutil.rmtree(start)
    settings = exported(tmp_path / "run", out := tmp_path / "model")
    assert_same(plain(out), settings, first)
    card = (out / "README.md").read_text()
    assert "earlier fine-tune" in card
    assert str(start) not in card
