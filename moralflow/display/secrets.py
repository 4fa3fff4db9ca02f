"""Keep credentials out of all that is stored or printed.

A key's value is shown as `(hidden)` if its name is like `key`, `accessToken`, `password`,
`credentials` or `headers`, unless it ends in `_env`, `_file` or `_path`. So is a password or key
inside an address, and a secret of six characters or more in an error or a log. Prefer
`${oc.env:MY_KEY}` to typing a secret, which your shell's history would keep.
"""

import os
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Any

from moralflow.settings import Settings, is_credential, is_secret, walk

HIDDEN = "(hidden)"
SHORTEST = 6  # a shorter value is hidden under its name, but not looked for in other text
USER = re.compile(r"(?<=://)[^/\s?#]+(?=@)")
SCHEME = re.compile(r"(?<=\bBearer )[\w.~+/=-]{16,}")
# As on a command line, in an address, in a connection string or in one of Hydra's dictionaries.
NAMED = re.compile(r"""(?<![\w.-])([\w.-]+)(?:=|:(?=[^\s/]))""")
VALUE = re.compile(r"""\(hidden[^)]*\)|'[^']*'|"[^"]*"|\{.*\}|\[.*\]|[^\s&;'"}]+""")

_known: set[str] = set()


@lru_cache(maxsize=4096)
def is_hidden(key: str) -> bool:
    """Tell whether the setting at this dotted place is a secret, or a part of one."""
    return any(map(is_secret, accumulate(key.split("."), "{}.{}".format)))


def shareable(value: Any, key: str = "") -> Any:
    """Return a config as plain data, without its secrets. `key` is the value's dotted place."""
    if isinstance(value, Settings):
        value = value.model_dump(mode="json")
    if value is None or isinstance(value, bool):
        return value
    if is_secret(key):
        return HIDDEN
    if isinstance(value, dict):
        return {name: shareable(inner, f"{key}.{name}") for name, inner in value.items()}
    if isinstance(value, list):
        return [shareable(inner, key) for inner in value]
    return scrub(value) if isinstance(value, str) else value


def scrub(text: str) -> str:
    """Hide the secrets in a message or a log, where one may stand without its name."""
    for secret in sorted(_known, key=len, reverse=True):
        if secret in text:
            text = re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", HIDDEN, text)
    for start, end in reversed([*_named_secrets(text)]):
        text = text[:start] + HIDDEN + text[end:]
    return SCHEME.sub(HIDDEN, USER.sub(HIDDEN, text))


def remember(config: Any, place: str = "") -> None:
    """Note the secrets of a config or a command line, so that `scrub` finds them anywhere.

    Args:
        config: A mapping, a list or a single value.
        place: Its dotted place in the whole config.
    """
    for key, value in walk({place: config}):
        if is_hidden(key) and not isinstance(value, Mapping | list):
            text = str(value).strip("'\"")
            # Such as key=question, which names a column.
            word = re.fullmatch(r"[a-z_ ]+|[\w.-]+/[a-z.+-]+", text)
            if len(text) >= SHORTEST and (is_credential(key) or not word):
                _known.update({text, text.removeprefix("Bearer ")})
        elif isinstance(value, str) and _has_secrets(value):
            for start, end in _named_secrets(value):
                remember(value[start:end], "key")
            for user in USER.findall(value):
                remember(user.rpartition(":")[2], "password")


def remember_environment() -> None:
    """Note the environment's secrets, since `${oc.env:MY_TOKEN}` can put one under any name."""
    for name, value in os.environ.items():
        if name != "PWD" and is_secret(name):
            remember(value, "key")


@lru_cache(maxsize=4096)  # every cell of a sweep has the same prompts
def _has_secrets(text: str) -> bool:
    return any(_named_secrets(text)) or USER.search(text) is not None


def _named_secrets(text: str) -> Iterator[tuple[int, int]]:
    end = 0
    for name in NAMED.finditer(text):
        if name.start() >= end and is_secret(name[1]) and (found := VALUE.match(text, name.end())):
            end = found.end()
            if not found[0].startswith(("(hidden", "VALUE")):  # the latter in our own advice
                yield found.span()
