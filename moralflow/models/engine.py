"""Open the engine of each model that a stage asks for. torch loads only when a model does."""

from functools import cache
from typing import TYPE_CHECKING

from moralflow.models.interface import Engine, Reply, Request, Span, Tokens
from moralflow.models.settings import ModelSettings, RewardModelSettings

if TYPE_CHECKING:
    from moralflow.models.scorer import Scorer

__all__ = ["Engine", "Engines", "Reply", "Request", "Span", "Tokens", "open_engine"]


class Engines:
    """The models that a stage or a reward can ask. Each is opened on first use, and only once.

    Args:
        policy: The model under study, as its engine or as its settings.
    """

    def __init__(self, policy: Engine | ModelSettings) -> None:
        self._policy = policy
        self._open_engine, self._open_scorer = cache(open_engine), cache(_open_scorer)

    def get(self, model: ModelSettings | None) -> Engine:
        """Return a model's engine, as in `engines.get(None).sample(requests, decoding)`.

        Args:
            model: The model's settings. None means the policy, with its current weights.

        Raises:
            UserError: The model cannot be loaded.
        """
        wanted = model or self._policy
        return self._open_engine(wanted) if isinstance(wanted, ModelSettings) else wanted

    def scorer(self, model: RewardModelSettings) -> "Scorer":
        """Return a neural reward model, loading it on first use."""
        return self._open_scorer(model)


def _open_scorer(settings: RewardModelSettings) -> "Scorer":
    from moralflow.models.scorer import Scorer

    return Scorer(settings)


def open_engine(settings: ModelSettings) -> Engine:
    """Make a new engine of the kind that the settings name: a chat server, vLLM or local."""
    if settings.server and settings.opaque:
        from moralflow.models.servers.chat import ChatServerEngine

        return ChatServerEngine(settings.name, settings.server)
    from moralflow.models.load import load_engine, open_vllm

    return open_vllm(settings) if settings.server else load_engine(settings)
