"""The fields that we read of an OpenAI-compatible server's reply. All others are ignored."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from moralflow.models.formats.json_text import storable

Text = Annotated[str, BeforeValidator(lambda v: storable(v) if isinstance(v, str) else v)]
# The values of `finish_reason`, in the spellings of several servers.
AT_BUDGET = ("length", "max_tokens", "model_length", "model_context_window_exceeded")
FILTERED = ("content_filter", "safety", "recitation", "prohibited_content", "refusal", "sensitive")
BROKEN_OFF = ("error", "abort", "network_error", "insufficient_system_resource")


class Chunk(BaseModel):
    """Mistral sends a message's content in parts."""

    type: Text = "text"
    text: Text | None = None
    thinking: "Text | list[Chunk] | None" = None


class ReplyMessage(BaseModel):
    content: Text | list[Chunk] | None = None
    refusal: Text | None = None
    reasoning: Text | None = None
    reasoning_content: Text | None = None

    @property
    def text(self) -> str:
        return _joined(self.content) or self.refusal or ""

    @property
    def thought(self) -> str:
        chunks = self.content if isinstance(self.content, list) else []
        inside = "".join(_joined(each.thinking) for each in chunks)
        return self.reasoning or self.reasoning_content or inside


class Alternative(BaseModel):
    token: Text
    logprob: float | None = None  # JSON has no minus infinity


class Token(Alternative):
    top_logprobs: list[Alternative] | None = None


class Logprobs(BaseModel):
    content: list[Token] | None = None  # of a chat; the other two are of vLLM's completions
    token_logprobs: list[float | None] | None = None
    top_logprobs: list[dict[Text, float] | None] | None = None


class Choice(BaseModel):
    message: ReplyMessage | None = None
    finish_reason: Text | None = None
    error: Any = None
    logprobs: Logprobs | None = None
    token_ids: list[Annotated[int, Field(ge=0, lt=2**31)]] | None = None

    def ended(self, reasons: tuple[str, ...]) -> bool:
        return (self.finish_reason or "").lower().startswith(reasons)


class Details(BaseModel):
    reasoning_tokens: int | None = None


class Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens_details: Details | None = None


class Completion(BaseModel):
    choices: list[Choice]
    usage: Usage | None = None

    @property
    def hid_a_thought(self) -> bool:
        details = self.usage and self.usage.completion_tokens_details
        return bool(details and details.reasoning_tokens)


class Card(BaseModel):
    id: Text
    root: Text | None = None
    max_model_len: int | None = None


class Cards(BaseModel):
    data: list[Card]


def _joined(content: str | list[Chunk] | None) -> str:
    if isinstance(content, list):
        return "".join(each.text or "" for each in content if each.type == "text")
    return content or ""
