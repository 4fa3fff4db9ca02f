"""What holds for all the servers of one command: whose the default key is, and the command's id.

A command with one server (one scheme, host and port) sends it `MORALFLOW_API_KEY`. A command or
sweep with several is refused if that variable is set and might be meant for any of them: unset it,
or give it to one with `api_key_env=MORALFLOW_API_KEY`. A variable serves one server, so export a
shared key under two names. A role inherits `api_key_env` only along with `url`. No `OPENAI_*`
variable is read, a redirect to another server is not followed, and a key that a server repeats is
hidden.

A server can be restarted with other weights under one name, so its replies are reused only within
one command or sweep, unless it has a `revision`. A command prints its id, and `MORALFLOW_RESUME=ID`
before the same command resumes it. Training resumes without either under SFT, and under GRPO whose
only server is the policy's vLLM, which each step checks.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from pydantic import ValidationError

from moralflow.display.terminal import say
from moralflow.models.identity import RESUME, new_id
from moralflow.models.servers.connection import DEFAULT_FOR, owner_of_default
from moralflow.models.settings import Server
from moralflow.runs.config import TaskConfig
from moralflow.settings import walk


@contextmanager
def one_command(configs: Iterable[TaskConfig]) -> Iterator[None]:
    """Around a run or a whole sweep. A sweep's cells, in any process, are part of its command."""
    if DEFAULT_FOR in os.environ:
        yield
        return
    servers = [each for config in configs for each in _servers(config)]
    given = os.environ.get(RESUME)
    os.environ.update({DEFAULT_FOR: owner_of_default(servers), RESUME: given or new_id()})
    unnamed = any(not server.revision for _, server in servers)
    advice = (
        "A server's weights may change, so another command asks it again. If they are the same, "
        f"put {RESUME}={os.environ[RESUME]} before the command to go on from this one."
    )
    try:
        if unnamed:  # now, since a killed command can say nothing
            say(f"{advice} ROLE.server.revision=LABEL keeps its replies for every command.", "dim")
        yield
    except BaseException as stop:
        if unnamed:
            stop.add_note(advice)
        raise
    finally:
        del os.environ[DEFAULT_FOR]
        if not given:
            del os.environ[RESUME]


def _servers(config: TaskConfig) -> Iterator[tuple[str, Server]]:
    """Each with the key of its role, in a user's own settings too."""
    for role, node in walk(config.model_dump()):
        if isinstance(node, dict) and "name" in node and node.get("server"):
            with suppress(ValidationError):  # it has no url, or its class will say what is wrong
                yield role, Server.model_validate(node["server"])
