"""For how long a server is taken to hold the same weights.

Nothing that a server says proves which weights it holds, and a probe can miss a change. So its
replies belong to one command, unless the user names the weights with `server.revision`.
"""

import os
import secrets

from moralflow.models.settings import Server

# The command's id, which its workers inherit. A user sets it to go on from a stopped command.
RESUME = "MORALFLOW_RESUME"


def new_id() -> str:
    return secrets.token_hex(6)


def what_is_served(server: Server, trusted: bool) -> dict[str, str]:
    """The part of a stage's key that tells one server's weights from another's of that name.

    A `trusted` server is known by its settings alone.
    """
    if server.revision:
        return {"revision": server.revision}
    return {} if trusted else {"url": server.url, "command": os.environ.get(RESUME) or new_id()}
