"""Sample from a model behind an OpenAI-compatible server."""

import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import openai

from moralflow.errors import UserError
from moralflow.models.engine import Reply, Request
from moralflow.models.settings import Decoding, ServerSettings

RETRIES = 6  # with the client's own backoff, about 25 seconds


class ServerEngine:
    def __init__(self, settings: ServerSettings) -> None:
        self.settings = settings
        # Not OPENAI_API_KEY, which would then go to whichever server a config names.
        self._key = os.environ.get("MORALFLOW_API_KEY")
        self._client = openai.OpenAI(
            base_url=settings.url,
            api_key=self._key or "none",
            max_retries=RETRIES,
            default_headers={"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit},
        )

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        try:
            with ThreadPoolExecutor(self.settings.concurrency) as pool:
                return [*pool.map(lambda request: self._reply(request, decoding), requests)]
        except openai.APIError as error:  # raised, so that an outage is never stored as a result
            cause = str(error).replace(self._key, "(hidden)") if self._key else str(error)
            raise UserError(
                f"The server {self.settings.url} gave no reply for {self.settings.name}: "
                f"{cause[:500]}\nThe same command goes on from the last finished slice."
            ) from None

    def _reply(self, request: Request, decoding: Decoding) -> Reply:
        try:
            return self._ask(request, decoding)
        except openai.BadRequestError:
            # If the server takes the same options with another text, it refused only this text.
            self._ask(replace(request, system="", user="Hello.", examples=()), decoding)
            return Reply("")

    def _ask(self, request: Request, decoding: Decoding) -> Reply:
        turns = [("system", request.system)] if request.system else []
        for user, answer in request.examples:
            turns += [("user", user), ("assistant", answer)]
        options: dict[str, Any] = {}
        if request.schema:
            form = {"name": "reply", "schema": json.loads(request.schema)}
            options["response_format"] = {"type": "json_schema", "json_schema": form}
        completion = self._client.chat.completions.create(
            model=self.settings.name,
            messages=[{"role": r, "content": text} for r, text in [*turns, ("user", request.user)]],
            temperature=decoding.temperature,
            max_tokens=decoding.thinking_tokens + decoding.answer_tokens,
            seed=request.seed % 2**31,
            **options,
        )
        if not getattr(completion, "choices", None):
            raise UserError(f"{self.settings.url} is not the /v1 of an OpenAI-compatible server.")
        choice = completion.choices[0]
        return Reply(choice.message.content or "", cut_off=choice.finish_reason == "length")
