"""Find out, without any weights, whether prompts will fit a model's window.

Prompts are never cut. Before any work, the longest known prompts of each role are held against its
model's window. One that cannot fit with its reply's budget is an error, and one that would overflow
only if the replies that it quotes ran to their budgets gives a warning. A run, but not a plan, asks
vLLM for its window. A chat server's is not known.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import pandas as pd

from moralflow.context import Context
from moralflow.errors import UserError, warn
from moralflow.models.formats.chat import Chat, longest_completion
from moralflow.models.interface import Request
from moralflow.models.messages import messages_of
from moralflow.models.settings import Decoding, ModelSettings

LONGEST = 8  # rows, since the longest in characters need not be the longest in tokens
TEMPLATE = 1024  # tokens; more than any chat template adds


def check_window(
    run: Context,
    role: str,
    model: ModelSettings,
    requests: Sequence[Request],
    decoding: Decoding | None,
    cure: str,
    quoted: int = 0,
) -> None:
    """Refuse what cannot fit, and warn of what may not.

    Args:
        run: A plan asks no server for its window.
        role: What the error calls the model.
        model: Whose window it is.
        requests: The longest that are known before any work.
        decoding: Of the replies, or None where one label is read.
        cure: How the error's advice starts.
        quoted: The most tokens of other models' replies that the requests will also quote.
    """
    if not requests or (model.server and run.planning) or not (window := _window(model)):
        return
    budget = decoding.thinking_tokens + decoding.answer_tokens if decoding else 1
    if max(map(_bytes, requests)) + TEMPLATE + budget + quoted <= window:
        return  # a token holds at least a byte, so no tokenizer is needed
    chat, thinking = _chat(model), bool(decoding and decoding.thinking_tokens)
    prompt = max(len(chat.prompt(request, thinking)) for request in requests)
    reply = longest_completion(chat, requests, decoding) if decoding else 1
    if prompt + reply > window:
        raise UserError(
            f"The {role}'s prompt of at least {prompt:,} tokens"
            + f" and its reply of up to {reply:,}" * bool(decoding)
            + f" cannot fit the window of {model.name}, which holds {window:,}, and prompts are "
            f"never cut. {cure}, or use a model with a longer window."
        )
    if prompt + reply + quoted > window:
        warn(
            f"The {role} has room for {window - prompt - reply:,} tokens of replies in the window "
            f"of {model.name}. They may take {quoted:,}, which would stop the run."
        )


def check_policy(
    run: Context, model: ModelSettings, prompts: pd.DataFrame, decoding: Decoding, cure: str
) -> None:
    """`check_window` for the policy, as it answers a table of prompts or questions."""
    rows = run.once(longest, prompts)
    requests = [Request(messages_of(row), prefill=row.get("lead") or "") for row in rows]
    check_window(run, "policy", model, requests, decoding, cure)


def longest(table: pd.DataFrame, *columns: str) -> list[dict[Any, Any]]:
    """The few rows with the most characters in their prompt and in these further columns."""
    texts = table.filter(["system", "example_turns", "earlier_turns", "user", *columns]).astype(str)
    lengths = texts.apply(lambda column: column.str.len()).sum(axis=1)
    return table.iloc[lengths.to_numpy().argsort()[-LONGEST:]].to_dict("records")


def _bytes(request: Request) -> int:
    return len((request.prefill + "".join(each.content for each in request.messages)).encode())


def _window(model: ModelSettings) -> int | None:
    """None where nobody can say, or the model is missing, which is said elsewhere."""
    # These load torch, for which an error in the input should not wait.
    from moralflow.models.engine import open_engine
    from moralflow.models.local.architecture import named_window
    from moralflow.models.local.memory import shape_of

    if model.opaque:
        return None
    if model.server:
        return getattr(open_engine(model.model_copy(update={"adapter": None})), "window", None)
    try:
        return named_window(shape_of(model).config)
    except UserError:
        return None


@cache  # a plan asks for every cell
def _chat(model: ModelSettings) -> Chat:
    from moralflow.models.load import load_chat

    return load_chat(model)
