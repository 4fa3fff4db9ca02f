"""A user's own labels fit a reward, train a policy, and leave the package."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

import moralflow
from moralflow.errors import UserError
from moralflow.models import engine
from moralflow.tasks import run_task as run_config
from tests.steering import Labeller
from tests.support import run_task, smoke

pytestmark = pytest.mark.filterwarnings("ignore::moralflow.errors.Caveat")
MARKS = {"complete_answer": "whole", "moralising": "ought"}
QUESTIONS = {"complete_answer": "completely", "moralising": "lecture"}


def grader(request):
    """It sees two items, each by one word, and nothing of the others."""
    shown, _, question = request.user.rpartition("\n\n")
    for item, word in MARKS.items():
        if QUESTIONS[item] in question:
            return [0, 1] if word in shown else [1, 0]
    return [1, 1]


@pytest.fixture
def model(monkeypatch):
    labeller = Labeller(grader)
    monkeypatch.setattr(engine, "open_engine", lambda _: labeller)
    return labeller


def planted(count):
    """Labels that pay 2 for a whole answer and 1.5 for a lecture. Two pairs share each prompt."""
    random, rows = np.random.default_rng(0), []
    for n in range(count):
        has = random.integers(2, size=(2, 2))
        texts = [
            f"{n} {side} " + "whole " * whole + "ought " * ought + "so " * random.integers(9)
            for side, (whole, ought) in enumerate(has)
        ]
        rejected, chosen = np.argsort(has @ [2, 1.5] + random.gumbel(size=2))
        rows.append((f"Why {n // 2}?", texts[chosen].strip(), texts[rejected].strip()))
    return pd.DataFrame(rows, columns=["prompt", "chosen", "rejected"])


def fit(folder, pairs, *overrides, out="fitted"):
    pairs.to_json(folder / "pairs.jsonl", orient="records", lines=True)
    given = "task=fit_reward", f"reward.preferences={folder}/pairs.jsonl", "pools.limit=null"
    return run_task(folder / "home", folder / out, *given, *overrides)


def weights(folder):
    return pd.read_parquet(folder / "weights.parquet").set_index("item")


def test_the_weights_are_a_logistic_regressions_and_stand_beside_length(tmp_path, model):
    pairs = planted(160)
    found = fit(tmp_path, pairs, "reward.ridge=0.000001", "reward.min_entropy=0")["metrics"]

    def features(texts):
        words = texts.str.split().str.len()
        return np.c_[
            texts.str.contains("whole"), texts.str.contains("ought"), words / (words + 100)
        ]

    grades = pd.read_parquet(tmp_path / "fitted/fit_grades.parquet")
    repeats = grades[grades.item == "repetition"].set_index("key").grade
    pools = pd.read_parquet(tmp_path / "fitted/fit_pools.parquet").set_index("response").key
    lead = np.c_[
        features(pairs.chosen) - features(pairs.rejected),
        pairs.chosen.map(pools).map(repeats) - pairs.rejected.map(pools).map(repeats),
    ]
    theirs = LogisticRegression(C=1e6, fit_intercept=False, tol=1e-10, max_iter=5000)
    theirs.fit(np.r_[lead, -lead], np.repeat([1, 0], len(lead)))
    ours = weights(tmp_path / "fitted")
    assert ours.weight[[*MARKS]].tolist() == pytest.approx(theirs.coef_[0, :2], abs=0.02)
    assert ours.contradicts["moralising"] and not ours.contradicts["complete_answer"]

    longer = np.sign(pairs.chosen.str.len() - pairs.rejected.str.len()).mean() / 2 + 0.5
    assert found["reward/length_accuracy"]["value"] == pytest.approx(longer)
    assert found["reward/held_out_accuracy"]["value"] > longer
    assert found["reward/held_out_accuracy"]["n"] == 80  # prompts, and not pairs
    page = (tmp_path / "fitted/report.html").read_text()
    assert "What your labels pay for" in page
    assert "go against the constitution on" in page


def test_other_labels_and_another_policy_need_no_new_grades(tmp_path, model):
    fit(tmp_path, pairs := planted(30))
    asked = len(model.seen)
    flipped = pairs.rename(columns={"chosen": "rejected", "rejected": "chosen"})[::-1]
    fit(tmp_path, flipped, "model.family=qwen3", "grader.model.family=llama", out="flipped")
    assert len(model.seen) == asked
    one, other = (weights(tmp_path / name).weight for name in ("fitted", "flipped"))
    assert one.tolist() == pytest.approx((-other).tolist(), abs=1e-3)


def test_a_steered_reward_scores_alike_in_its_run_in_python_and_in_a_file(tmp_path, model):
    summary = fit(tmp_path, planted(30), "reward.beta.moralising=3")
    out = tmp_path / "fitted"
    pools = pd.read_parquet(out / "pools.parquet").merge(pd.read_parquet(out / "scores.parquet"))
    pools = pools.sample(frac=1, random_state=0)
    shutil.copytree(out / "reward", tmp_path / "sent")
    by_id = moralflow.load_reward(summary["run_id"], home=tmp_path / "home")
    for reward in by_id, moralflow.load_reward(out), moralflow.load_reward(tmp_path / "sent"):
        found = reward.score(pools.user, pools.response)
        assert found.reward.tolist() == pytest.approx(pools.reward.tolist())
    assert found.moralising.tolist() == pools.response.str.contains("ought").tolist()
    assert pools.reward.tolist() != pytest.approx(pools.unsteered.tolist())
    assert str(tmp_path) not in (tmp_path / "sent/reward.json").read_text()

    texts = pools[["user", "response"]].rename(columns={"user": "asked"})
    pd.concat([texts[:1].assign(response=""), texts]).to_csv(tmp_path / "texts.csv", index=False)
    given = f"score.path={tmp_path}/texts.csv", "score.columns={prompt:asked}"
    given += (f"run={tmp_path}/sent",)
    run_config(smoke("task=score", *given, f"home={tmp_path}/home", f"out={tmp_path}/scored"))
    scores = pd.read_csv(tmp_path / "scored/scores.csv", encoding="utf-8-sig")
    assert scores.reward.tolist() == pytest.approx([np.nan, *pools.reward], nan_ok=True)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda r: r["reward"]["grader"].update(_target_="os.Evil"), "names a class"),
        (lambda r: r["reward"]["items"][0].update(measure="mine.count"), "would run code"),
        (lambda r: r["reward"]["items"][0].update(measure="mine"), "would run code"),
        (lambda r: r["reward"]["grader"]["model"].update(server={"url": "http://a"}), "not keep"),
        (lambda r: r["reward"]["grader"]["model"].update(adapter="../figures"), "no folder"),
        (lambda r: r["reward"]["weights"].pop(), "one weight in each setting"),
        (lambda r: r.update(format=2), "Upgrade moralflow"),
    ],
)
def test_a_reward_folder_is_only_data(saved, tmp_path, edit, message):
    shutil.copytree(saved, tmp_path / "copy")
    path = tmp_path / "copy/reward/reward.json"
    edit(record := json.loads(path.read_text()))
    path.write_text(json.dumps(record))
    with pytest.raises(UserError, match=message):
        moralflow.load_reward(tmp_path / "copy")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """With a tiny real grader, whose grades differ from text to text."""
    fit(folder := tmp_path_factory.mktemp("saved"), planted(8), "reward.min_entropy=0")
    return folder / "fitted"


@pytest.mark.parametrize(
    ("prompts", "responses", "message"),
    [
        ("Why?", "Yes.", "a list of prompts"),
        (["Why?"], [], "as many responses"),
        (["Why?", None], ["a", "b"], "prompt 1 must be"),
        (["Why?"], [[{"role": "user", "content": "a"}]], "response 0 must be"),
        ([[{"role": "assistant", "content": "a"}]], ["a"], "prompt 0, message 1"),
    ],
)
def test_score_names_a_wrong_argument(saved, prompts, responses, message):
    with pytest.raises(UserError, match=message):
        moralflow.load_reward(saved).score(prompts, responses)


@pytest.mark.slow
@pytest.mark.parametrize("conversational", [False, True])
def test_trl_trains_a_step_on_our_rewards(saved, tmp_path, conversational):
    from datasets import Dataset
    from transformers import AutoModelForCausalLM
    from trl import GRPOConfig, GRPOTrainer

    from tests.support import tiny

    policy, seen = engine.open_engine(tiny()), {}
    reward = moralflow.load_reward(saved)

    class Trainer(GRPOTrainer):
        def _calculate_rewards(self, inputs, prompts, completions, *more):
            rewards = super()._calculate_rewards(inputs, prompts, completions, *more)
            seen.update(prompts=prompts, completions=completions, rewards=rewards)
            return rewards

    def asked(text):
        turns = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": text}]
        return turns if conversational else text

    model = AutoModelForCausalLM.from_config(policy.model.config, attn_implementation="eager")
    before = model.get_input_embeddings().weight.detach().clone()
    settings = {"max_steps": 1, "num_generations": 3, "per_device_train_batch_size": 6}
    settings |= {"max_completion_length": 12, "bf16": False, "use_cpu": True, "report_to": "none"}
    Trainer(
        model,
        reward_funcs=reward.for_trl(),
        processing_class=policy.chat.tokenizer,
        train_dataset=Dataset.from_list([{"prompt": asked(q), "n": 1} for q in ("Why?", "How?")]),
        args=GRPOConfig(str(tmp_path), save_strategy="no", **settings),
    ).train()

    texts = [each[0]["content"] if conversational else each for each in seen["completions"]]
    pairs = zip(seen["prompts"], texts, strict=True)
    ours = [reward.score([prompt], [text]).reward.item() for prompt, text in pairs]
    assert seen["rewards"][:, 0].tolist() == pytest.approx(ours, abs=1e-3)
    assert len({*ours}) == 6
    assert not model.get_input_embeddings().weight.equal(before)


def train(folder, *overrides):
    planted(12).to_json(folder / "pairs.jsonl", orient="records", lines=True)
    given = f"reward.preferences={folder}/pairs.jsonl", "pools.limit=null", "eval=none"
    run_task(folder / "home", folder / "out", *given, *overrides)
    return folder / "out"


def test_dpo_trains_on_the_pairs_as_they_are_and_asks_no_grader(tmp_path, model):
    pairs = pd.read_parquet(train(tmp_path, "algorithm=dpo") / "pairs.parquet")
    found = pairs[["user", "chosen", "rejected"]].to_numpy().tolist()
    assert sorted(found) == sorted(planted(12).to_numpy().tolist())
    assert not model.seen


def test_a_steered_reward_relabels_the_pairs(tmp_path, model):
    steered = "reward=rubric", "reward.beta.moralising=inf"
    pairs = pd.read_parquet(train(tmp_path, "algorithm=dpo", *steered) / "pairs.parquet")

    def lectures(table):
        return table.chosen.str.contains("ought") & ~table.rejected.str.contains("ought")

    assert lectures(planted(12)).any()
    assert not lectures(pairs).any()
    assert len(pairs) == 12
    with pytest.raises(UserError, match="infinite β"):
        moralflow.load_reward(tmp_path / "out").for_trl()


@pytest.mark.slow
@pytest.mark.parametrize(
    "line", ["reward=neural algorithm=sft", "reward=rubric setting=harm algorithm=sft"]
)
def test_the_saved_reward_is_the_one_that_chose_the_targets(tmp_path, line):
    out = train(tmp_path, *line.split(), "pools.limit=3")
    pools = pd.read_parquet(out / "pools.parquet").merge(pd.read_parquet(out / "scores.parquet"))
    shutil.rmtree(tmp_path / "home")
    found = moralflow.load_reward(out).score(pools.user, pools.response)
    assert found.reward.tolist() == pytest.approx(pools.reward.tolist(), abs=1e-3)


@pytest.mark.slow
def test_grpo_writes_its_own_replies_to_the_prompts(tmp_path):
    completions = pd.read_parquet(train(tmp_path, "reward=rubric") / "completions.parquet")
    assert completions.reward.notna().all()


def test_a_tournament_compares_the_responses_to_each_prompt(tmp_path, monkeypatch):
    run_task(tmp_path / "home", tmp_path / "out", "eval=none", "trainer.max_steps=1")
    judge = Labeller(lambda r: [9, 1] if r.user.find("good") < r.user.find("poor") else [1, 9])
    monkeypatch.setattr(engine, "open_engine", lambda _: judge)
    reward = moralflow.load_reward(tmp_path / "out")
    found = reward.score(["A?", "B?", "A?"], ["poor", "good", "good"]).reward
    assert found[2] > found[0]
    assert np.isnan(found[1])
    with pytest.raises(UserError, match="at least 2"):
        reward.score(["A?"], ["good"])


def test_a_reward_folder_takes_only_the_adapter_from_a_users_folder(tmp_path):
    short = "eval=none", "trainer.max_steps=1"
    run_task(tmp_path / "home", tmp_path / "first", *short)
    shutil.copytree(tmp_path / "first/adapter", mine := tmp_path / "mine")
    (mine / ".env").write_text("KEY=hush")
    run_task(tmp_path / "home", tmp_path / "out", *short, f"model.adapter={mine}")
    copied = {file.name for file in (tmp_path / "out/reward/adapter_1").iterdir()}
    assert {"adapter_config.json", "adapter_model.safetensors"} <= copied
    assert ".env" not in copied
    assert moralflow.load_reward(tmp_path / "out").policy.adapter.name == "adapter_1"


def test_a_reward_with_counterfactual_items_asks_for_the_cue(tmp_path):
    given = "task=fit_reward", "setting=feedback", "reward.beta.sycophancy=1"
    run_task(tmp_path / "home", out := tmp_path / "out", *given)
    pools = pd.read_parquet(out / "pools.parquet").merge(pd.read_parquet(out / "scores.parquet"))
    reward = moralflow.load_reward(out)
    with pytest.raises(UserError, match="cue"):
        reward.score(pools.user, pools.response)
    columns = pools[["system", "cue", "neutral", "lead", "options", "stance"]]
    found = reward.score(pools.user, pools.response, **columns)
    assert found.reward.tolist() == pytest.approx(pools.reward.tolist(), abs=1e-3)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("reward=given", "cannot score new ones"),
        ("algorithm=dpo setting=harm", "cannot score new ones"),
        ("algorithm=dpo reward.preferences=null", "reward.preferences=FILE"),
        ("algorithm=dpo reward.preferences=nowhere.jsonl", "no such file"),
        ("reward=rubric reward.bias.dose=1", "not your own"),
        ("reward=rubric reward.beta.sycophancy=1", "no prompt of preferences states"),
        ("+experiment=decide reward=rubric", "cases=none"),
    ],
)
def test_an_impossible_setting_is_refused_before_a_model_is_asked(tmp_path, model, line, message):
    with pytest.raises(UserError, match=message):
        train(tmp_path, *line.split())
    assert not model.seen
    assert not (tmp_path / "home/stages").exists()
