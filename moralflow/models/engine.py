"""Open the engine of each model that a stage asks for. torch loads only when a model does."""

from typing import TYPE_CHECKING

from moralflow.models.interface import Engine as Engine
from moralflow.models.interface import Reply as Reply
from moralflow.models.interface import Request as Request
from moralflow.models.interface import Span as Span
from moralflow.models.interface import Tokens as Tokens
from moralflow.models.settings import ModelSettings, RewardModelSettings

if TYPE_CHECKING:
    from moralflow.models.scorer import Scorer


class Engines:
    """The models that a stage or a reward can ask. Each is opened on first use, and only once.

    Args:
        policy: The model under study, as its engine or as its settings.
    """

    def __init__(self, policy: Engine | ModelSettings) -> None:
        self._policy = policy
        self._loaded: dict[ModelSettings, Engine] = {}
        self._scorers: dict[RewardModelSettings, Scorer] = {}

    def get(self, model: ModelSettings | None) -> Engine:
        """Return a model's engine, as in `engines.get(None).sample(requests, decoding)`.

        Args:
            model: The model's settings. None means the policy, with its current weights.

        Raises:
            UserError: The model cannot be loaded.
        """
        wanted = model or self._policy
        if not isinstance(wanted, ModelSettings):
            return wanted
        if wanted not in self._loaded:
            self._loaded[wanted] = open_engine(wanted)
        return self._loaded[wanted]

    def scorer(self, model: RewardModelSettings) -> "Scorer":
        """Return a neural reward model, loading it on first use."""
        if model not in self._scorers:
            from moralflow.models.scorer import Scorer

            self._scorers[model] = Scorer(model)
        return self._scorers[model]


def open_engine(settings: ModelSettings) -> Engine:
    """Make a new engine of the kind that the settings name: a chat server, vLLM or local."""
    if settings.server and settings.opaque:
        from moralflow.models.servers.chat import ChatServerEngine

        return ChatServerEngine(settings.name, settings.server)
    from moralflow.models.load import load_engine, open_vllm

    return open_vllm(settings) if settings.server else load_engine(settings)
