"""Hold a sampled answer to a JSON Schema, through llguidance."""

from functools import lru_cache
from typing import Any

import llguidance
import llguidance.hf
import torch
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.formats.chat import Chat

# Free whitespace would let a model spend its whole budget on spaces.
LAYOUT: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


class JsonMatcher:
    """Which tokens may come next in one answer.

    Raises:
        UserError: llguidance cannot enforce the schema.
    """

    def __init__(self, chat: Chat, schema: str) -> None:
        grammar = llguidance.LLMatcher.grammar_from_json_schema(schema, overrides=LAYOUT)
        self._matcher = llguidance.LLMatcher(_vocabulary(chat), grammar, log_level=0)
        if self._matcher.is_error():
            raise UserError(f"A reply cannot be held to this schema: {self._matcher.get_error()}")

    def banned(self, size: int) -> Tensor:
        """Mark the tokens that may not. Once the object ends or fails, only a stop is left."""
        allowed = torch.frombuffer(bytearray(self._matcher.compute_logit_bias()), dtype=torch.uint8)
        banned = torch.ones(size, dtype=torch.bool)  # a head may have rows with no token
        banned[: len(allowed)] = allowed[:size] == 0
        return banned

    def consume(self, token: int) -> None:
        """Move past the token that was drawn."""
        self._matcher.consume_token(token)


@lru_cache(maxsize=1)  # it takes about a second
def _vocabulary(chat: Chat) -> llguidance.LLTokenizer:
    return llguidance.hf.from_tokenizer(chat.tokenizer, eos_token=sorted(chat.stop_ids))
