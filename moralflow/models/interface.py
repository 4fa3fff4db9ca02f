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
ROWS, GPU_ROWS = 64, 256  # the most that are decoded at once
POOL_SHARE = 8  # what one in 8 prompts shares is cached once, and every row is scored against it
OWN_CACHE_TOKENS = 131_072  # of a batch, for a model that decodes with its own cache
BATCH_TOKENS = 4096  # with padding

Labels = Sequence[str] | Sequence[Sequence[str]]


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
    """A completion as it was sampled. Training reads these ids, never re-tokenised text.

    Attributes:
        prompt: The ids before the completion.
        ids: The completion's own ids.
        spans: What each of `ids` is.
        served: A server's log-probs of the sampled ids, at temperature 1. A local model gives none.
    """

    prompt: tuple[int, ...]
    ids: tuple[int, ...]
    spans: tuple[Span, ...]
    served: tuple[float, ...] = ()

    def count(self, *spans: Span) -> int:
        """Count the completion's tokens that lie in any of these spans."""
        return sum(span in spans for span in self.spans)


@dataclass(frozen=True)
class Reply:
    """What a model wrote for one request.

    Attributes:
        answer: The text after any thought, from the request's prefill on. It is empty if a server
            refused the request.
        thinking: The thought, which no judge may see.
        cut_off: Whether the answer ran into its budget.
        tokens: The completion's ids. A chat server gives none.
    """

    answer: str
    thinking: str = ""
    cut_off: bool = False
    tokens: Tokens | None = None


class Engine(Protocol):
    """A language model, whether it runs in this process or behind a server."""

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        """Write one reply to each request, in order.

        Args:
            requests: The prompts, each with its own seed.
            decoding: The temperature, and the budgets of the thought and the answer.

        Raises:
            UserError: A prompt does not fit the model's window, or its server gives no reply.
        """
        ...

    def label_logprobs(
        self, requests: Sequence[Request], prefill: str, labels: Labels
    ) -> NDArray[np.float64]:
        """Find how likely a reply is to go on with each label, without sampling one.

        Args:
            requests: The prompts. Their own prefills are not used.
            prefill: The start of every reply, such as "Answer:".
            labels: What may follow it, such as " A" and " B". The first token in which they
                differ decides. A list of lists gives each request its own, and as many to each.

        Returns:
            Log-probabilities, requests × labels, normalised over the labels. A failed request is a
            row of NaN.

        Raises:
            UserError: The labels cannot be told apart, a prompt does not fit the model's window, or
                its server gives no log-probs.
        """
        ...


def labels_of_each(requests: Sequence[Request], labels: Labels) -> list[Sequence[str]]:
    """Return the labels of `label_logprobs` as one list for each request."""
    shared = [label for label in labels if isinstance(label, str)]
    return [shared] * len(requests) if shared else [*labels]


def common_prefix(sequences: Sequence[Sequence[int] | NDArray[np.int64]]) -> int:
    """Count the leading tokens that all the sequences share."""
    shortest = min(map(len, sequences))
    heads = np.array([sequence[:shortest] for sequence in sequences])
    differs = (heads != heads[0]).any(axis=0)
    return int(differs.argmax()) if differs.any() else shortest
