"""Which server gets which key. Keys live in the environment, and never in a setting."""

import os
from collections.abc import Iterable

from moralflow.errors import UserError
from moralflow.models.settings import Server

DEFAULT = "MORALFLOW_API_KEY"
# A command sets this to the origin that the default key is for, and its workers inherit it.
DEFAULT_FOR = "MORALFLOW_DEFAULT_SERVER"


def api_key(server: Server) -> str:
    """Empty if it has none."""
    variable = server.api_key_env
    if variable is None and os.environ.get(DEFAULT_FOR, server.origin) != server.origin:
        return ""
    key = os.environ.get(variable or DEFAULT, "").strip()
    if variable and not key:
        raise UserError(f"The key of {server.url} should be in {variable}, which is not set.")
    if not (key.isascii() and key.isprintable()):
        raise UserError(f"{variable or DEFAULT} holds a line break or another odd character.")
    return key


def owner_of_default(servers: Iterable[tuple[str, Server]]) -> str:
    """The origin that gets the default key, if any, among a command's roles and their servers."""
    origins: dict[str | None, dict[str, str]] = {}  # by variable: each origin, and a role there
    for role, server in servers:
        origins.setdefault(server.api_key_env, {}).setdefault(server.origin, role)
    unnamed = origins.pop(None, {})
    for variable, roles in origins.items():
        if len(roles) > 1:  # one role may have taken it over from another, unseen
            raise UserError(
                f"The key in {variable} would go to several servers: {_listed(roles)}. Give each "
                "a variable of its own with ROLE.server.api_key_env=NAME, or null for no key."
            )
    if DEFAULT in origins:
        return next(iter(origins[DEFAULT]))
    everywhere = {
        origin: role for each in (*origins.values(), unnamed) for origin, role in each.items()
    }
    if len(everywhere) > 1 and unnamed and os.environ.get(DEFAULT, "").strip():
        raise UserError(
            f"{DEFAULT} is set, and this command names several servers: {_listed(everywhere)}. "
            f"Say whose key it is with ROLE.server.api_key_env={DEFAULT}, and name another "
            "variable for any other server that needs a key. If it is for none of them, unset it."
        )
    return next(iter(everywhere)) if len(everywhere) == 1 else ""


def _listed(roles: dict[str, str]) -> str:
    return ", ".join(f"{role} at {origin}" for origin, role in roles.items())
