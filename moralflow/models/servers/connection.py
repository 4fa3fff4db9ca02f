"""The connection to an OpenAI-compatible server: its key, concurrency, errors and outages.

It is plain HTTP. The `openai` client reads a reply of any size, and adds whatever the OPENAI_*
variables hold to requests for any server. Keys live in the environment, and never in a setting.

If the server:
    Is down or busy (no connection, 408, 409, 429, 5xx, or such a code inside a 200): The run waits
        for up to `wait_seconds`, and obeys `Retry-After`. An outage is never stored as a result.
    Refuses one text (400, 403, 413, 422 or `content_filter`): That reply is empty or that call has
        failed, and it is counted.
    Breaks a reply off: It is asked up to four times, and the text then counts as refused.
    Refuses every text, the key or the model, or is out of credit: The run stops at once, with the
        server's words.
    Sends over 16 MB in one reply: The run stops.
"""

import json
import os
import random
import re
import sys
import time
import weakref
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from email.utils import parsedate_to_datetime
from itertools import count
from threading import Event, local
from typing import Any, TypeVar

import httpx2
from pydantic import ValidationError

from moralflow.errors import UserError
from moralflow.models.servers.completions import BROKEN_OFF, Completion
from moralflow.models.settings import Server

T = TypeVar("T")
LONGEST_REPLY = 3600  # seconds, with its time in the server's queue
LARGEST_REPLY = 16 * 2**20  # bytes
ATTEMPTS = 4  # at least, even with no `wait_seconds`
SILENCE = 60  # seconds between two messages about a wait
# Some servers answer 429 or 500 to what no wait will cure.
HOPELESS = re.compile(r"insufficient_quota|request too large|add_lora|lora rank", re.IGNORECASE)
UNSUPPORTED = re.compile(r"prefill is incompatible|not supported|unsupported param", re.IGNORECASE)

DEFAULT = "MORALFLOW_API_KEY"
# A command sets this to the origin that the default key is for, and its workers inherit it.
DEFAULT_FOR = "MORALFLOW_DEFAULT_SERVER"
# Not a real key, such as "anything". It may be part of any reply, which must stay as it is.
PLACEHOLDER = re.compile(r".{0,6}|[a-zA-Z]{,19}|\d{,19}")


class ServerError(UserError):
    """A server gave no reply. It is raised and not counted, so it is never stored as a result."""

    status = 0  # HTTP's, or none if there was no reply
    words = ""
    retry_after: float | None = None


class Outage(ServerError):
    """The server is down or busy."""


class Refusal(ServerError):
    """The server will not answer this request, for its text or for its options."""


class BrokenOff(Refusal):
    """The server took the request, and gave no whole reply. That may pass."""


class Connection:
    """An HTTP client for one server, which waits out outages and hides its key in errors."""

    def __init__(self, server: Server) -> None:
        self.server, self._key = server, api_key(server)
        self._client = httpx2.Client(
            base_url=server.url,
            headers={"Authorization": f"Bearer {self._key or 'none'}"},
            limits=httpx2.Limits(max_connections=None),
        )
        weakref.finalize(self, self._client.close)
        self._thread = local()
        self._not_before = self._silent_until = 0.0  # for all threads

    def greet(self, name: str) -> None:
        """Raise ServerError for a wrong address or key, before the model `name` is first needed."""
        with suppress(Refusal):
            try:
                self._retried(lambda: self._send("models", None, 30), patience=0)
            except ServerError as error:
                if not error.status:
                    raise
                # Not every server has the list, or shows it to the key that its chats take.
                hello = [{"role": "user", "content": "Hello."}]
                body = {"model": name, "messages": hello, "max_tokens": 1}
                with suppress(Outage):
                    self._send("chat/completions", body)

    def in_parallel(self, ask: Callable[[int], T], prompts: Sequence[Any]) -> list[T]:
        """Call `ask` with each row number of `prompts` on threads, and return the results in order.

        The calls start in the sorted order of the prompts, which suits a prefix cache.
        """
        order = sorted(range(len(prompts)), key=prompts.__getitem__)
        given_up = Event()
        pool = ThreadPoolExecutor(
            self.server.concurrency, initializer=setattr, initargs=(self._thread, "stop", given_up)
        )
        try:
            found = dict(zip(order, pool.map(ask, order), strict=True))
        except BaseException:
            given_up.set()  # or Ctrl-C would wait out an outage
            raise
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return [found[row] for row in range(len(prompts))]

    def ask(self, path: str, body: object = None, patient: bool = True) -> Any:
        """Send a request, and return the reply's JSON, or None if it is other text.

        Args:
            path: It follows the server's address.
            body: It is posted as JSON. Without one, the request is a GET.
            patient: Whether to wait out an outage for up to the server's `wait_seconds`.

        Raises:
            ServerError: There was no reply, or it was an error.
        """
        return self._retried(lambda: self._send(path, body)[0], self.server.wait_seconds * patient)

    def complete(self, path: str, body: object) -> Completion:
        """Post a request for a completion, and return one whose first choice was not broken off.

        Raises:
            Refusal: The server will not answer this request.
            ServerError: It failed in another way, or stayed down for too long.
        """

        def attempt() -> Completion:
            data, text, headers = self._send(path, body)
            try:
                completion = Completion.model_validate(data)
            except ValidationError:
                text = f"is it the /v1 of an OpenAI-compatible server? It said: {text}"
            else:
                if not (completion.choice.error or completion.choice.ended(BROKEN_OFF)):
                    return completion
                text = f"finish_reason {completion.choice.finish_reason}: {completion.choice.error}"
            raise self._error(BrokenOff, 200, text, headers)

        return self._retried(attempt, self.server.wait_seconds)

    def _retried(self, call: Callable[[], T], patience: float) -> T:
        deadline, given_up = None, getattr(self._thread, "stop", Event())
        for attempt in count(1):
            if given_up.wait(max(0, self._not_before - time.monotonic())):
                break
            try:
                return call()
            except (Outage, BrokenOff) as error:
                now, asked = time.monotonic(), error.retry_after
                deadline = deadline or now + patience
                pause = min(2**attempt / 4, 15) * random.uniform(0.5, 1) if asked is None else asked
                spent = now + pause > deadline
                if (spent and pause > 2) or (
                    attempt >= ATTEMPTS and (spent or error.status == 200)
                ):
                    raise
                if asked is not None:
                    self._not_before = max(self._not_before, now + asked)
                if (attempt >= ATTEMPTS or pause > 2) and now >= self._silent_until:
                    self._silent_until = now + SILENCE
                    print(
                        f"Waiting up to {deadline - now:.0f} s more for {self.server.url} "
                        f"(server.wait_seconds): {error.words[:200]}",
                        file=sys.stderr,
                    )
                given_up.wait(max(pause, min(attempt / 100, 1)))
        raise UserError(f"The requests to {self.server.url} were stopped.")

    def _send(
        self, path: str, body: object, seconds: float = LONGEST_REPLY
    ) -> tuple[Any, str, httpx2.Headers]:
        """One attempt. It gives the JSON, the text and the headers of a reply that is no error."""
        try:
            response, text = self._fetch(path, body, seconds)
        except httpx2.RequestError as error:
            raise self._error(Outage, 0, f"{type(error).__name__}: {error}") from None
        if not PLACEHOLDER.fullmatch(self._key):
            text = self._hidden(text)
        status, data = response.status_code, None
        with suppress(ValueError, RecursionError):
            data = json.loads(text)
        if response.is_success:
            if not (isinstance(data, dict) and data.get("error")):
                return data, text, response.headers
            code = str(data["error"].get("code")) if isinstance(data["error"], dict) else ""
            status = int(code) if re.fullmatch(r"[45]\d\d", code) else 200
        elif response.is_redirect:
            text = f"it redirects to {response.headers.get('location')}. Give that as server.url."
        raise self._error(_kind(status, text), status, text, response.headers)

    def _fetch(self, path: str, body: object, seconds: float) -> tuple[httpx2.Response, str]:
        """Redirects are followed only within the server, so that no other gets a key or a text."""
        request = self._client.build_request(
            "GET" if body is None else "POST",
            path,
            content=None if body is None else json.dumps(body),
            headers={"Content-Type": "application/json"},
            timeout=httpx2.Timeout(seconds, connect=10),
        )
        deadline, content = time.monotonic() + seconds, bytearray()
        for _ in range(20):
            with closing(self._client.send(request, stream=True)) as response:
                onward, origin = response.next_request, (request.url.scheme, request.url.netloc)
                if onward and (onward.url.scheme, onward.url.netloc) == origin:
                    request = onward
                    continue
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > LARGEST_REPLY or time.monotonic() > deadline:
                        limits = f"{LARGEST_REPLY // 2**20} MB or {seconds:.0f} s"
                        raise self._error(ServerError, 0, f"its reply went on past {limits}.")
            break
        return response, content.decode(errors="replace")

    def _error(
        self, kind: type[ServerError], status: int, text: str, headers: httpx2.Headers | None = None
    ) -> ServerError:
        words = " ".join(self._hidden(text).split())[:600]
        words = "".join(char if char.isprintable() else "?" for char in words)
        words = f"HTTP {status}: {words}" if status else words
        if (retry_after := _retry_after(headers) if headers else None) and retry_after > 2:
            words += f" It asks for a wait of {retry_after:.0f} s."
        cure = "\nServer keys are named by ROLE.server.api_key_env, or in MORALFLOW_API_KEY."
        error = kind(f"The server {self.server.url} gave no reply: {words}{cure * (status == 401)}")
        error.status, error.words, error.retry_after = status, words, retry_after
        return error

    def _hidden(self, text: str) -> str:
        """In any of the ways that JSON or an address can spell the key."""
        spellings = (
            rf"(?:\\*{re.escape(c)}|(?i:\\+u00{ord(c):x}|%{ord(c):x}))" if not c.isalnum() else c
            for c in self._key
        )
        return re.sub("".join(spellings), "(hidden)", text) if self._key else text


def _kind(status: int, text: str) -> type[ServerError]:
    if status in (400, 403, 413, 422, 451, 501) or (status == 500 and UNSUPPORTED.search(text)):
        return Refusal
    if HOPELESS.search(text) and status in (200, 429, 500):
        return ServerError
    if status in (408, 409, 429) or status >= 500:
        return Outage
    return BrokenOff if status == 200 else ServerError


def _retry_after(headers: httpx2.Headers) -> float | None:
    """In seconds. The standard header has seconds or a date, and OpenAI's own has milliseconds."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,9}(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) * unit
    with suppress(ValueError, OverflowError):
        until = parsedate_to_datetime(headers.get("retry-after", ""))
        return max(0, until.timestamp() - time.time())
    return None


def api_key(server: Server) -> str:
    """Return the server's key from the environment, or an empty text if it has none.

    Raises:
        UserError: Its variable is not set, or holds what cannot be sent.
    """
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
    """Return the origin that gets MORALFLOW_API_KEY, or an empty text if none does.

    Args:
        servers: Each role of a command that has a server, and that server.

    Raises:
        UserError: One key might go to several servers.
    """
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
