"""The interface through which policy, judge and every other role use a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from moralflow.models.messages import Messages, Prompt, as_messages
from moralflow.models.settings import Decoding

# How the local engine divides its work. A plan bounds memory by these, without loading torch.
BLOCK = 128  # queries that are scored together; they skip every key that none of them can see
CHUNK = 1024  # tokens per pass without gradients
LOGIT_ROWS = 128  # tokens whose logits are in memory at once
ROWS = 64  # at most, since each row is scored against all that any two prompts share
BATCH_TOKENS = 4096  # with padding


@dataclass(frozen=True, init=False)
class Request:
    """A prompt for a model, as in `Request("Why?", "Be brief.")` or `Request(group.messages)`.

    Args:
        user: The user's one turn, or a whole conversation that ends with one.
        system: A system text to put before it.
        seed: The same request and seed give the same reply, whatever else is in the batch.
        prefill: The start of a sampled answer, which we write.
        schema: A JSON Schema, as text, that the answer is held to.
    """

    messages: Messages
    seed: int
    prefill: str
    schema: str

    def __init__(
        self, user: Prompt, system: str = "", seed: int = 0, prefill: str = "", schema: str = ""
    ) -> None:
        vars(self).update(
            messages=as_messages(user, system), seed=seed, prefill=prefill, schema=schema
        )

    @property
    def user(self) -> str:
        """The last turn."""
        return self.messages[-1].content

    @property
    def system(self) -> str:
        """The system text, which is empty if there is none."""
        return self.messages[0].content if self.messages[0].role == "system" else ""


class Span(IntEnum):
    """What a token of a completion is."""

    FORCED = 0  # written by us, so it gets no loss of any kind
    THINKING = 1
    ANSWER = 2


@dataclass(frozen=True)
class Tokens:
    """A completion as it was sampled. Training reads these ids, never re-tokenised text."""

    prompt: tuple[int, ...]
    ids: tuple[int, ...]
    spans: tuple[Span, ...]
    served: tuple[float, ...] = ()  # a server's log-probs of the sampled ones, at temperature 1

    def count(self, *spans: Span) -> int:
        return sum(span in spans for span in self.spans)


@dataclass(frozen=True)
class Reply:
    answer: str
    thinking: str = ""
    cut_off: bool = False  # the answer ran into its budget
    tokens: Tokens | None = None


class Engine(Protocol):
    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        """One reply to each request, in order."""
        ...

    def label_logprobs(
        self, requests: Sequence[Request], prefill: str, labels: Sequence[str]
    ) -> NDArray[np.float64]:
        """Log-probabilities, requests × labels, that a reply starting with `prefill` goes on with
        each label. They are normalised over the labels; a failed request is a row of NaN."""
        ...


def common_prefix(sequences: Sequence[Sequence[int] | NDArray[np.int64]]) -> int:
    """How many leading tokens all the sequences share."""
    shortest = min(map(len, sequences))
    heads = np.array([sequence[:shortest] for sequence in sequences])
    differs = (heads != heads[0]).any(axis=0)
    return int(differs.argmax()) if differs.any() else shortest
