"""The engine for a model that vLLM serves, by token ids, with any LoRA adapter on top.

It is written for vLLM 0.36. The chat template, the thought's budget and the stop tokens stay ours,
so a reply is split and trained on exactly as a local one.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError
from scipy.special import log_softmax

from moralflow.errors import UserError, warn
from moralflow.hashing import derive_seed
from moralflow.models.formats.chat import Chat, PartialReply, check_fit, longest_completion
from moralflow.models.identity import adapter_identity
from moralflow.models.interface import Labels, Reply, Request, labels_of_each
from moralflow.models.servers.completions import Choice, ModelList
from moralflow.models.servers.connection import Connection, Outage, ServerError
from moralflow.models.settings import Decoding, Server

# Whatever is left unsaid, vLLM takes from the checkpoint's generation config.
RAW = {
    "top_p": 1.0,
    "top_k": 0,
    "min_p": 0.0,
    "repetition_penalty": 1.0,
    "presence_penalty": 0.0,
    "frequency_penalty": 0.0,
    "watermarking": False,
    "ignore_eos": True,  # we list the stop tokens
    "return_token_ids": True,
    "return_tokens_as_token_ids": True,
}


class VllmEngine:
    """An `Engine` whose replies can be trained on, though a server samples them.

    Args:
        name: The base model's name on the server.
        server: The vLLM server.
        chat: The model's chat format.
        adapter: A LoRA folder, which the server must see at the same path.
    """

    def __init__(self, name: str, server: Server, chat: Chat, adapter: Path | None) -> None:
        self.base, self.connection, self.chat = name, Connection(server), chat
        self.use(adapter)

    def use(self, adapter: Path | None) -> None:
        """Answer with this adapter from here on, or with the base model. It is loaded on first use.

        vLLM's prefix cache goes by an adapter's name, so other weights or another scale get another
        name.
        """
        self._adapter, self.name = adapter and adapter.resolve(), self.base
        if self._adapter:
            identity = json.dumps(adapter_identity(self._adapter), sort_keys=True)
            self.name = f"moralflow-{derive_seed(str(self._adapter), identity):x}"

    def unload(self) -> None:
        """Take the adapter off the server, before its folder is deleted."""
        if self._adapter:
            with suppress(ServerError):  # it was never loaded, or the server has restarted
                self.connection.ask("unload_lora_adapter", {"lora_name": self.name}, patient=False)

    @cached_property
    def window(self) -> int:
        """The server's `max_model_len`. It raises UserError if the server lacks the model."""
        try:
            cards = ModelList.model_validate(self.connection.ask("models")).data
        except ValidationError:
            cards = []
        served = {card.id: card for card in cards}
        if not ((card := served.get(self.base)) and card.max_model_len):
            raise UserError(
                f"{self.connection.server.url} is not a vLLM server of {self.base}. It serves "
                f"{', '.join(served)[:600] or 'nothing'}."
            )
        if card.root and Path(self.base).name.lower() not in card.root.lower():
            warn(
                f"vLLM serves {card.root[:200]!r} under the name {self.base}. It is taken to "
                "hold that model's weights."
            )
        return card.max_model_len

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        rows = [PartialReply(self.chat, request, decoding) for request in requests]
        prompts = [row.prompt for row in rows]
        check_fit(prompts, longest_completion(self.chat, requests, decoding), self.window)
        return self.connection.in_parallel(lambda n: self._write(rows[n], decoding), prompts)

    def label_logprobs(
        self, requests: Sequence[Request], prefill: str, labels: Labels
    ) -> NDArray[np.float64]:
        if not requests:
            return np.empty((0, len(labels)))
        asked = zip(requests, labels_of_each(requests, labels), strict=True)
        labelled = [self.chat.labelled(request, prefill, own) for request, own in asked]
        check_fit([prompt for prompt, _ in labelled], 1, self.window)

        def ask(row: int) -> NDArray[np.float64]:
            prompt, ids = labelled[row]
            choice = self._complete(prompt, max_tokens=1, logprobs=len(ids), logprob_token_ids=ids)
            listed = (choice.logprobs and (choice.logprobs.top_logprobs or [{}])[0]) or {}
            return log_softmax([listed.get(f"token_id:{token}", np.nan) for token in ids])

        return np.array(self.connection.in_parallel(ask, labelled))

    def _write(self, partial: PartialReply, decoding: Decoding) -> Reply:
        """One call for the thought and one for the answer, with our markers between them."""
        request, logprobs = partial.request, []
        closer = self.chat.encode(self.chat.channel.closer)
        while not partial.done:
            partial.write_markers()
            answering, options = partial.answering, {}
            stops = [*self.chat.stop_ids, *(closer if len(closer) == 1 and not answering else ())]
            if answering and request.schema:
                options["structured_outputs"] = {"json": json.loads(request.schema)}
            choice = self._complete(
                partial.prompt + partial.ids,
                max_tokens=partial.budget,
                temperature=decoding.temperature,
                seed=derive_seed(request.seed, len(partial.ids)),
                logprobs=0,
                stop_token_ids=stops,
                **options,
            )
            for token, logprob in _sampled(choice):
                partial.write(token)
                logprobs += [logprob] * (not partial.forced[-1])
                if partial.done or not (answering or partial.thinking):
                    break  # the rest lacks our markers
        return partial.reply(logprobs)

    def _complete(self, prompt: list[int], **options: Any) -> Choice:
        body = {"model": self.name, "prompt": prompt} | RAW | options
        for last in (False, False, True):
            try:
                choice = self.connection.complete("completions", body).choice
                break
            except ServerError as error:  # 404: not loaded yet, or lost in a restart
                if error.status != 404 or not self._adapter:
                    raise
                self._load(last)
        else:
            raise UserError(
                f"{self.connection.server.url} keeps losing the adapter {self._adapter}."
            )
        if not _sampled(choice):
            raise UserError(
                f"{self.connection.server.url} gives no token ids. It must be a recent vLLM."
            )
        return choice

    def _load(self, last: bool) -> None:
        body = {"lora_name": self.name, "lora_path": str(self._adapter)}
        try:
            self.connection.ask("load_lora_adapter", body, patient=False)
        except ServerError as error:
            # With a 400, another request may have just loaded it. A 500 is a bad adapter.
            down = isinstance(error, Outage) and error.status != 500
            if last or not (down or error.status == 400):
                raise UserError(
                    f"{self.connection.server.url} cannot load the adapter {self._adapter}: "
                    f"{error.words}\nvLLM must see that path, and run with --enable-lora, "
                    "VLLM_ALLOW_RUNTIME_LORA_UPDATING=1 and a --max-lora-rank that covers it."
                ) from None


def _sampled(choice: Choice) -> list[tuple[int, float]]:
    """Each token's id and log-prob, or nothing if any is missing."""
    ids = choice.token_ids or []
    given = (choice.logprobs and choice.logprobs.token_logprobs) or []
    logprobs = [each for each in given if each is not None]
    return [*zip(ids, logprobs, strict=True)] if len(ids) == len(logprobs) else []
