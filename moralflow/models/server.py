"""The line to an OpenAI-compatible server: its key, its concurrency and its outages."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event
from typing import Any, TypeVar

import openai

from moralflow.errors import UserError
from moralflow.models.settings import Server

T = TypeVar("T")
PASSING = openai.APIConnectionError, openai.RateLimitError, openai.InternalServerError
LONGEST_REPLY = 3600  # seconds, with its time in the server's queue


class Connection:
    def __init__(self, server: Server) -> None:
        self.server = server
        # Not OPENAI_API_KEY, which would then go to whichever server a config names.
        self._key = os.environ.get("MORALFLOW_API_KEY")
        self.client = openai.OpenAI(
            base_url=server.url,
            api_key=self._key or "none",
            timeout=openai.Timeout(LONGEST_REPLY, connect=10),
            default_headers={"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit},
        )
        self._given_up = Event()

    def greet(self) -> None:
        """Find a wrong address or key now, and not when the server's role first comes up."""
        with self.plain_faults(), suppress(openai.NotFoundError, openai.InternalServerError):
            self.client.with_options(timeout=30).models.list()  # not every server has the list

    def in_parallel(self, ask: Callable[[int], T], prompts: Sequence[Any]) -> list[T]:
        """`ask` for each row. They are sent in their prompts' order, which suits a prefix cache."""
        order = sorted(range(len(prompts)), key=prompts.__getitem__)
        pool = ThreadPoolExecutor(self.server.concurrency)
        given_up = self._given_up = Event()
        try:
            with self.plain_faults():
                found = dict(zip(order, pool.map(ask, order), strict=True))
        except BaseException:
            given_up.set()  # or Ctrl-C would wait out an outage
            raise
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return [found[row] for row in range(len(prompts))]

    def patiently(self, call: Callable[[], T]) -> T:
        """The client's own retries last seconds, and a server takes minutes to restart."""
        deadline, given_up = None, self._given_up
        while True:
            try:
                return call()
            except PASSING:
                deadline = deadline or time.monotonic() + self.server.wait_seconds
                if time.monotonic() >= deadline or given_up.wait(1):
                    raise

    @contextmanager
    def plain_faults(self) -> Iterator[None]:
        """Raised and not counted, so that an outage is never stored as a result."""
        try:
            yield
        except openai.APIError as error:
            cause = str(error).replace(self._key, "(hidden)") if self._key else str(error)
            raise UserError(
                f"The server {self.server.url} gave no reply: {cause[:500]}\n"
                "The same command goes on from what was finished."
            ) from None

    def first_choice(self, completion: Any) -> Any:
        if not getattr(completion, "choices", None):
            raise UserError(f"{self.server.url} is not the /v1 of an OpenAI-compatible server.")
        return completion.choices[0]
