"""For how long a server is taken to hold the same weights.

Nothing that a server says proves which weights it holds, and a probe can miss a change. So its
replies belong to one command, unless the user names the weights with `server.revision`.
"""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from moralflow.models.settings import ModelSettings, Server

# The command's id, which its workers inherit. A user sets it to go on from a stopped command.
RESUME = "MORALFLOW_RESUME"

_trusted: ContextVar[Callable[[str, str], bool]] = ContextVar(
    "trusted", default=lambda url, name: False
)


def new_id() -> str:
    return secrets.token_hex(6)


def what_is_served(server: Server, name: str) -> dict[str, str]:
    """The part of a stage's key that tells one server's weights from another's of that name."""
    if server.revision:
        return {"revision": server.revision}
    if _trusted.get()(server.url, name):
        return {}
    return {"url": server.url, "command": os.environ.get(RESUME) or new_id()}


def comparing() -> bool:
    """Whether every server is trusted, as it is when two runs' settings are compared."""
    return _trusted.get()("", "")


@contextmanager
def trusting(model: ModelSettings | None = None) -> Iterator[None]:
    """Within it, this model's server, or every server, is known by its settings alone.

    That suits a stage which checks the server against our own weights, and a digest that only says
    whether two runs were set up alike.
    """
    checked = model and model.server and (model.server.url, model.name)
    token = _trusted.set(lambda url, name: model is None or (url, name) == checked)
    try:
        yield
    finally:
        _trusted.reset(token)
