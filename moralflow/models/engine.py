"""The interface through which policy, judge and every other role use a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from moralflow.models.settings import Decoding, ModelSettings, RewardModelSettings

if TYPE_CHECKING:
    from moralflow.models.scorer import Scorer


@dataclass(frozen=True)
class Request:
    user: str
    system: str = ""
    seed: int = 0  # the same request and seed give the same reply, whatever else is in the batch
    lead: str = ""  # the start of a sampled answer, which we write
    examples: tuple[tuple[str, str], ...] = ()  # earlier exchanges: a user's turn and its answer
    schema: str = ""  # a JSON Schema, as text, that the answer is held to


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
        self, requests: Sequence[Request], lead: str, labels: Sequence[str]
    ) -> NDArray[np.float64]:
        """Log-probabilities, requests × labels, that a reply starting with `lead` goes on with
        each label. They are normalised over the labels; a failed request is a row of NaN."""
        ...


class Engines:
    """Binds roles to engines: no model means the policy, and any other is loaded once."""

    def __init__(self, policy: Engine | ModelSettings) -> None:
        self._policy = policy
        self._loaded: dict[ModelSettings, Engine] = {}
        self._scorers: dict[RewardModelSettings, Scorer] = {}

    def get(self, model: ModelSettings | None) -> Engine:
        wanted = model or self._policy
        if not isinstance(wanted, ModelSettings):
            return wanted
        if wanted not in self._loaded:
            from moralflow.models.load import open_engine  # torch loads only when a model does

            self._loaded[wanted] = open_engine(wanted)
        return self._loaded[wanted]

    def scorer(self, model: RewardModelSettings) -> "Scorer":
        if model not in self._scorers:
            from moralflow.models.scorer import Scorer

            self._scorers[model] = Scorer(model)
        return self._scorers[model]
