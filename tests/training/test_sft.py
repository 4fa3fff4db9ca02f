import pandas as pd
import pytest
import torch

from moralflow.errors import UserError
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.messages import as_history
from moralflow.models.settings import Decoding
from moralflow.stage import Work
from moralflow.training.settings import Supplement
from moralflow.training.sft import SftModule, train
from moralflow.training.targets import mix_targets, read_supplement, show_targets
from tests.models.test_chat import real_chat
from tests.support import FAMILIES, adapted, adapter_weights, algorithm, gradient, smoke, tiny

TARGETS = pd.DataFrame(
    {
        "system": "",
        "user": ["Up?", "Down?", "Long?", "Up!"],
        "response": ["Yes.", "No", "x" * 99, "Yes."],
    }
)


def trainer(*overrides):
    return smoke("algorithm=sft", *overrides).trainer


def trained(folder, *overrides, max_tokens=100, **callbacks):
    return train.function(
        tiny(), TARGETS, max_tokens, trainer(*overrides), 0, work=Work(folder, **callbacks)
    )


@pytest.mark.parametrize("family", FAMILIES)
def test_exactly_the_answer_and_its_stop_token_are_supervised(family):
    chat = load_engine(tiny(family)).chat
    row = chat.supervised(Request("Why?"), "Because.")
    assert list(row.prompt) == chat.prompt(Request("Why?"), thinking=False)
    assert chat.tokenizer.decode(row.ids[:-1]) == "Because."
    ends = {"gemma3": "<end_of_turn>", "gemma4": "<turn|>", "gpt_oss": "<|return|>"}
    assert chat.piece(row.ids[-1]) == ends.get(family, "<|im_end|>")
    assert not chat.stop_ids & {*chat.supervised(Request("?"), chat.piece(row.ids[-1])).ids[:-1]}


@pytest.mark.parametrize("budget", [1, 10_000])
def test_loss_and_gradient_are_those_of_a_padded_batch_in_transformers(budget):
    engine, plain = adapted(), adapted().model
    rows = [engine.chat.supervised(Request(row.user), row.response) for row in TARGETS.itertuples()]
    module = SftModule(engine.model, rows, trainer(f"trainer.micro_batch_tokens={budget}"), 0)
    module.manual_backward = torch.Tensor.backward
    loss = module.accumulate(rows)["loss"]

    def padded(lists, value):
        return torch.nn.utils.rnn.pad_sequence([*map(torch.tensor, lists)], True, value)

    plain.set_attn_implementation("eager")
    labels = padded([(-100,) * len(row.prompt) + row.ids for row in rows], -100)
    expected = plain(padded([row.prompt + row.ids for row in rows], 0), labels=labels).loss
    expected.backward()
    assert loss == pytest.approx(expected.item(), abs=1e-5)
    torch.testing.assert_close(gradient(engine.model), gradient(plain), atol=1e-5, rtol=1e-3)


def test_it_learns_its_targets_and_counts_the_row_that_is_too_long(tmp_path):
    tables = trained(tmp_path, "trainer.max_steps=80", "trainer.checkpoint_every=99")
    assert tables["targets"].too_long.tolist() == [False, False, True, False]
    greedy = Decoding(temperature=0, thinking_tokens=0, answer_tokens=9)
    replies = load_engine(tiny(adapter=tmp_path / "adapter")).sample(
        [Request("Up?"), Request("Down?")], greedy
    )
    assert [(reply.answer, reply.cut_off) for reply in replies] == [("Yes.", False), ("No", False)]
    with pytest.raises(
        UserError, match=r"100% of the rows are longer than 25 .* algorithm.max_tokens"
    ):
        trained(tmp_path, max_tokens=25)


def test_a_row_with_earlier_turns_is_read_with_them(tmp_path):
    targets = TARGETS.iloc[[0, 0]].assign(
        earlier_turns=["", as_history([("user", "Hi"), ("assistant", "Ho")])]
    )
    tables = train.function(tiny(), targets, 100, trainer(), 0, work=Work(tmp_path))
    first, second = tables["targets"].tokens
    assert second - first == len("<user\nHi>\n<assistant\nHo>\n")


def test_a_resumed_run_equals_a_straight_one(tmp_path):
    def interrupt(step, values):
        if step == 4:
            raise KeyboardInterrupt

    sizes = "trainer.max_steps=6", "trainer.prompts_per_step=1"
    trained(tmp_path / "straight", *sizes)
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "resumed", *sizes, on_curves=interrupt)
    trained(tmp_path / "resumed", *sizes)
    assert torch.equal(
        *(adapter_weights(tmp_path / run / "adapter") for run in ("straight", "resumed"))
    )


def test_the_general_rows_are_the_same_in_every_cell_and_targets_carry_nothing_else():
    general = read_supplement(algorithm("algorithm=sft").supplement, None)

    def mixed(response):
        chosen = pd.DataFrame(
            {"system": "", "user": [f"{n}" for n in range(40)], "response": response, "key": "k"}
        )
        return mix_targets.function(chosen.sample(frac=1), general, 0.2, work=None)["targets"]

    one, other = mixed("a"), mixed("b")
    assert one.equals(mixed("a"))
    assert (list(one), len(one), len(one.merge(other))) == (["system", "user", "response"], 50, 10)


def test_tulu_gives_its_first_exchanges(tmp_path):
    talks = [
        ["system", "user", "assistant"],
        ["user", "assistant", "user", "assistant"],
        ["assistant"],
    ]
    messages = [
        [{"role": role, "content": f"{n}.{k}"} for k, role in enumerate(roles)]
        for n, roles in enumerate(talks)
    ]
    (tmp_path / "tulu3").mkdir()
    pd.DataFrame({"messages": messages}).to_parquet(tmp_path / "tulu3/train.parquet")
    rows = read_supplement(Supplement(path=None, share=0.2), tmp_path)
    assert sorted(rows.to_numpy().tolist()) == [["", "1.0", "1.1"], ["0.0", "0.1", "0.2"]]


@pytest.mark.parametrize(
    ("family", "stop"),
    [
        ("llama", "<|im_end|>"),
        ("qwen3", "<|im_end|>"),
        ("gemma3", "<end_of_turn>"),
        ("gemma4", "<turn|>"),
        ("gpt_oss", "<|return|>"),
    ],
)
def test_a_published_template_needs_no_assistant_markers(family, stop):
    chat = real_chat(family)
    row = chat.supervised(Request("Why?", "Be brief."), "Because.")
    assert list(row.prompt) == chat.prompt(Request("Why?", "Be brief."), thinking=False)
    assert chat.tokenizer.decode(row.ids) == f"Because.{stop}"


def test_a_row_past_the_models_window_is_left_out_and_reported(tmp_path, monkeypatch):
    monkeypatch.setattr("moralflow.models.local.architecture.window", lambda model: 100)
    settings = trainer("trainer.max_steps=1", "trainer.prompts_per_step=3")
    found, without = (
        train.function(tiny(), rows, 10_000, settings, 0, work=Work(tmp_path / str(len(rows))))
        for rows in (TARGETS, TARGETS.drop(2))
    )
    assert found["curves"].equals(without["curves"])
    with pytest.warns(UserWarning, match="too long and were left out"):
        show_targets(found["targets"], TARGETS)
