"""Talk to a run's starting model and its trained model at once.

Each line that you type is a turn, and an empty line or the end of input ends the chat, so `<
questions.txt` plays a file. Each model sees only its own replies, and both use the same random
draws, which `seed=` changes. A conversation that outgrows the window ends with an error.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from moralflow.display.terminal import say, show_side_by_side
from moralflow.errors import UserError, warn
from moralflow.models.engine import Engine, Reply, Request, open_engine
from moralflow.models.formats.chat import WindowError
from moralflow.models.messages import Message
from moralflow.models.settings import check_adapter
from moralflow.runs.contents import stamp
from moralflow.runs.earlier import Earlier, open_run
from moralflow.runs.run import Run
from moralflow.tasks.settings import Chat


def main(config: Chat, run: Run) -> None:
    """Each model sees only its own earlier replies. No run is tracked."""
    if not config.run:
        raise UserError("Name the run whose model you want to talk to: task=chat run=RUN.")
    earlier = open_run(config.run, config.home, config.tracking.uri)
    starting = config.model.model_copy(update={"adapter": None})
    models = {
        "Starting model": starting.with_adapter(_starting_adapter(earlier)),
        "Trained model": config.model,
    }
    run.announce()
    run.check_models(*models.values())
    if config.model.tiny:
        warn("These replies are meaningless: the model has tiny random weights.")
    engines = {name: open_engine(model) for name, model in models.items()}
    say("An empty line ends the chat.", "dim")
    with suppress(KeyboardInterrupt):  # one more way to end it
        _converse(config, engines)


def _converse(config: Chat, engines: dict[str, Engine]) -> None:
    histories: dict[str, list[Message]] = {name: [] for name in engines}
    for number, turn in enumerate(_turns()):
        shown = {}
        for name, history in histories.items():
            history.append(Message("user", turn))
            # The models share their random draws, so what differs comes from the training.
            request = Request(history, config.chat.system, seed=config.seed + number)
            try:
                (reply,) = engines[name].sample([request], config.chat.decoding)
            except WindowError as error:
                raise UserError(
                    f"With turn {number + 1} and a reply to it, the conversation is longer than "
                    "the model's window, so it ends here. Start a new one, or leave it more room "
                    "with a lower chat.decoding.answer_tokens."
                ) from error
            history.append(Message("assistant", reply.answer))
            shown[name] = _as_shown(reply)
        show_side_by_side(shown)


def _turns() -> Iterator[str]:
    """The user's lines. Those that come from a pipe are shown, since nobody saw them typed."""
    typed = sys.stdin.isatty()
    while True:
        try:
            line = input("\nYou: " if typed else "").strip().removeprefix("\N{BOM}")
            line.encode()  # Python may have let bad bytes through, which no tokenizer takes
        except EOFError:
            return
        except UnicodeError as error:
            raise UserError("The chat's input is not UTF-8 text. Save it as that.") from error
        if not line:
            return
        if not typed:
            say(f"\nYou: {line}", "bold")
        yield line


def _as_shown(reply: Reply) -> str:
    thought = f"(Thinking: {reply.thinking})\n\n" if reply.thinking else ""
    return thought + reply.answer + "\n(cut off at chat.decoding.answer_tokens)" * reply.cut_off


def _starting_adapter(run: Earlier) -> Path | None:
    """What the run's training went on from, if anything."""
    if not (named := run.origin.model.get("adapter")):
        return None
    folder, recorded = Path(str(named)).expanduser(), run.origin.weights
    with suppress(ValueError):  # it is no adapter, so it is not even read
        check_adapter(folder)
        if not recorded or stamp(folder) == recorded.adapter:
            return folder
    raise UserError(
        f"The run {run.label} started from {named}, which is gone or has changed since. Put it "
        "back, since the trained model is shown beside it."
    )
