"""task=chat: two models, two histories, and text that stays text."""

import io
import shutil

import pytest

from moralflow import tasks
from moralflow.errors import UserError
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local import architecture
from moralflow.models.local.engine import LocalEngine
from moralflow.models.lora import save_adapter
from moralflow.tasks import chat
from tests.support import Scripted, adapted, run_task, smoke, tiny


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Its `run` went on from the adapter `start`."""
    save_adapter(adapted().model, (folder := tmp_path_factory.mktemp("chat")) / "start")
    small = "eval=none", "dilemmas.limit=2", "trainer.max_steps=1"
    run_task(folder / "home", folder / "run", *small, f"model.adapter={folder}/start")
    return folder


@pytest.fixture
def talk(folder, tmp_path, monkeypatch, capsys):
    def talk(piped, *overrides):
        stdin = io.TextIOWrapper(io.BytesIO(piped), "utf-8", "surrogateescape")
        monkeypatch.setattr("sys.stdin", stdin)
        given = f"run={folder}/run", f"home={tmp_path}/home", "chat.decoding.answer_tokens=12"
        tasks.run_task(config := smoke("task=chat", *given, *overrides))
        assert not (tmp_path / "home").exists()
        return config, capsys.readouterr().out

    return talk


def test_each_model_has_its_own_history_and_the_same_seed(talk, folder, monkeypatch):
    asked, sample = [], LocalEngine.sample

    def noting(engine, requests, decoding):
        asked.append((*requests, *(replies := sample(engine, requests, decoding))))
        return replies

    monkeypatch.setattr(LocalEngine, "sample", noting)
    config, shown = talk(b"Why?\r\nAnd then?\n\nUnread\n", "chat.system=Be brief.")
    assert len(asked) == 4
    assert shown.count("Starting model") == shown.count("Trained model") == 2
    assert "You: And then?" in shown
    for (first, reply), (second, _), adapter in zip(
        asked[:2], asked[2:], ("start", "run/adapter"), strict=True
    ):
        turns = [("user", "Why?"), ("assistant", reply.answer), ("user", "And then?")]
        assert second == Request(turns, "Be brief.", asked[2][0].seed)
        assert first.seed == asked[0][0].seed != second.seed
        alone = load_engine(tiny(adapter=folder / adapter))
        assert sample(alone, [first], config.chat.decoding) == [reply]
    assert asked[0][1].answer != asked[1][1].answer


def test_replies_stand_side_by_side_as_plain_text(talk, monkeypatch):
    replies = iter(["[red]left[/] :smile:", "\x1b[2J\x9b0m[/bold]right"])
    monkeypatch.setattr(chat, "open_engine", lambda _: Scripted(lambda _: next(replies)))
    _, shown = talk(b"\x1b[31mNo final newline")
    (line,) = (line for line in shown.splitlines() if "left" in line)
    assert line.index("[red]left[/] :smile:") < line.index("[/bold]right")
    assert not {"\x1b", "\x9b"} & {*shown}


def test_a_conversation_that_outgrows_the_window_ends_in_plain_words(talk, monkeypatch):
    monkeypatch.setattr(architecture, "window", lambda _: 100)
    with pytest.raises(UserError, match=r"With turn 2 .* longer than the model's window"):
        talk(b"Why?\n" + b"So? " * 15)


def test_bad_input_is_named(talk, folder, tmp_path):
    with pytest.raises(UserError, match="not UTF-8"):
        talk(b"caf\xe9\n")
    with pytest.raises(UserError, match="task=chat run=RUN"):
        tasks.run_task(smoke("task=chat"))
    record = shutil.copytree(folder / "run", tmp_path / "other") / "provenance.json"
    record.write_text(record.read_text().replace(f"{folder}/start", f"{folder}/run/adapter"))
    with pytest.raises(UserError, match="is gone or has changed"):
        talk(b"Why?\n", f"run={record.parent}")
