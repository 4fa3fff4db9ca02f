"""The fields that we read of an OpenAI-compatible server's reply. All others are ignored."""

from typing import Annotated, Any

from pydantic import AliasPath, BaseModel, BeforeValidator, Field

from moralflow.models.formats.json_text import storable
from moralflow.models.formats.markup import without_markup
from moralflow.models.formats.thinking import split_text
from moralflow.models.interface import Reply

Text = Annotated[str, BeforeValidator(lambda v: storable(v) if isinstance(v, str) else v)]
# The values of `finish_reason`, in the spellings of several servers.
AT_BUDGET = ("length", "max_tokens", "model_length", "model_context_window_exceeded")
FILTERED = ("content_filter", "safety", "recitation", "prohibited_content", "refusal", "sensitive")
BROKEN_OFF = ("error", "abort", "network_error", "insufficient_system_resource")


class _ContentPart(BaseModel):
    """Mistral sends a message's content in parts."""

    type: Text = "text"
    text: Text | None = None
    thinking: "Text | list[_ContentPart] | None" = None


class _Message(BaseModel):
    """The assistant's turn in a chat completion."""

    content: Text | list[_ContentPart] | None = None
    refusal: Text | None = None
    reasoning: Text | None = None
    reasoning_content: Text | None = None

    @property
    def text(self) -> str:
        """Its content as one text, or else the words of its refusal."""
        return _joined(self.content) or self.refusal or ""

    @property
    def thought(self) -> str:
        """The thought, in whichever field the server has sent it apart from the text."""
        chunks = self.content if isinstance(self.content, list) else []
        inside = "".join(_joined(each.thinking) for each in chunks)
        return self.reasoning or self.reasoning_content or inside


class _TopLogprob(BaseModel):
    token: Text
    logprob: float | None = None  # JSON has no minus infinity


class TokenLogprob(_TopLogprob):
    """A sampled token, with the likeliest tokens at its place."""

    top_logprobs: list[_TopLogprob] | None = None


class _Logprobs(BaseModel):
    content: list[TokenLogprob] | None = None  # of a chat; the other two are of vLLM's completions
    token_logprobs: list[float | None] | None = None
    top_logprobs: list[dict[Text, float] | None] | None = None


class Choice(BaseModel):
    """One reply: a `message` from a chat, or `token_ids` from vLLM's completions."""

    message: _Message | None = None
    finish_reason: Text | None = None
    error: Any = None
    logprobs: _Logprobs | None = None
    token_ids: list[Annotated[int, Field(ge=0, lt=2**31)]] | None = None

    def ended(self, reasons: tuple[str, ...]) -> bool:
        """Whether its `finish_reason` starts with one of these, in any case."""
        return (self.finish_reason or "").lower().startswith(reasons)


class Completion(BaseModel):
    """A reply from /chat/completions or /completions: its first choice, and its token counts."""

    choice: Choice = Field(validation_alias=AliasPath("choices", 0))
    prompt_tokens: int | None = Field(None, validation_alias=AliasPath("usage", "prompt_tokens"))
    reasoning_tokens: int | None = Field(
        None, validation_alias=AliasPath("usage", "completion_tokens_details", "reasoning_tokens")
    )

    @property
    def reply(self) -> Reply:
        """A chat's message, with its thought set apart from its answer."""
        message = self.choice.message or _Message()
        inline, answer = split_text(message.text)
        return Reply(answer, message.thought or inline, cut_off=self.choice.ended(AT_BUDGET))

    @property
    def thought(self) -> bool:
        """Whether the model thought, even unseen. An empty pair of markers is no thought."""
        return bool(self.reasoning_tokens or without_markup(self.reply.thinking).strip())


class _ModelCard(BaseModel):
    id: Text
    root: Text | None = None
    max_model_len: int | None = None


class ModelList(BaseModel):
    """The body of a reply from /models."""

    data: list[_ModelCard]


def _joined(content: str | list[_ContentPart] | None) -> str:
    if isinstance(content, list):
        return "".join(each.text or "" for each in content if each.type == "text")
    return content or ""
