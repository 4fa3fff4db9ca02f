"""A completion being written, whichever engine draws its tokens."""

from collections.abc import Sequence

from moralflow.errors import UserError
from moralflow.models.chat import Chat
from moralflow.models.engine import Reply, Request
from moralflow.models.settings import Decoding


class Draft:
    """It keeps the thought and the answer to their budgets."""

    def __init__(self, chat: Chat, decoding: Decoding, lead: str = "") -> None:
        self.chat, self.lead, self.opened = chat, lead, decoding.thinking_tokens > 0
        self.ids: list[int] = []
        self.forced: list[bool] = []
        self.done = False
        self._thinking_left, self._answer_left = decoding.thinking_tokens, decoding.answer_tokens
        self._thought = ""
        self._queue: list[int] = []

    @property
    def thinking(self) -> bool:
        return self._thinking_left > 0

    @property
    def answering(self) -> bool:
        """Whether the next token is the model's own, and part of its answer."""
        return not (self.thinking or self._queue)

    @property
    def budget(self) -> int:
        """What is left of the part that is being written."""
        return self._thinking_left or self._answer_left

    def write(self, sampled: int) -> None:
        """Add one token: the sampled one, unless it is our turn to write a marker."""
        channel = self.chat.channel
        stop = sampled in self.chat.stop_ids
        if self.thinking and stop:  # ending the turn here would leave no answer
            self._close_thought(channel.closing)
        if self._queue:
            self._append(self._queue.pop(0), forced=True)
            return

        self._append(sampled, forced=False)
        if self.thinking:
            self._thinking_left -= 1
            self._thought += self.chat.piece(sampled)
            if channel.closer in self._thought:
                self._close_thought(channel.after_closer)
            elif not self._thinking_left:
                self._close_thought(channel.closing)
        else:
            self._answer_left -= 1
            self.done = stop or not self._answer_left

    def write_markers(self) -> None:
        """All that it is our turn to write, at once."""
        while self._queue:
            self._append(self._queue.pop(0), forced=True)

    def reply(self, prompt: Sequence[int]) -> Reply:
        return self.chat.reply(prompt, self.ids, self.forced, self.opened, self.lead)

    def _append(self, token: int, forced: bool) -> None:
        self.ids.append(token)
        self.forced.append(forced)

    def _close_thought(self, closing: str) -> None:
        self._thinking_left = 0
        self._queue = self.chat.encode(closing + self.chat.plain(self.lead))


def longest_completion(chat: Chat, requests: Sequence[Request], decoding: Decoding) -> int:
    if not decoding.thinking_tokens:
        return decoding.answer_tokens
    forced = {chat.channel.closing + chat.plain(request.lead) for request in requests}
    longest = max((len(chat.encode(text)) for text in forced), default=0)
    return decoding.thinking_tokens + longest + decoding.answer_tokens


def check_fit(prompts: Sequence[Sequence[int]], reply: int, window: int) -> None:
    longest = max(map(len, prompts), default=0)
    if longest + reply > window:
        raise UserError(
            f"A prompt of {longest:,} tokens and a reply of up to {reply:,} do not fit the "
            f"model's window of {window:,}, and prompts are never cut. Shorten the "
            "prompt, or lower thinking_tokens or answer_tokens."
        )
