"""From requests to token ids and back, through the model's own chat template, for any engine."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from moralflow.errors import UserError
from moralflow.models.formats.template import Template
from moralflow.models.formats.thinking import in_thought
from moralflow.models.interface import Reply, Request, Span, Tokens, common_prefix
from moralflow.models.messages import Message, Messages
from moralflow.models.settings import Decoding


class Chat:
    """One model's chat format: its tokenizer, template, thinking channel and stop tokens.

    Args:
        tokenizer: A transformers tokenizer with a chat template.
        stop_ids: Ids that end a reply, beside the EOS token and the template's end of a turn.

    Raises:
        UserError: The template cannot write a conversation.
    """

    def __init__(self, tokenizer: Any, stop_ids: Iterable[int]) -> None:
        self.tokenizer = tokenizer
        added = tokenizer.added_tokens_decoder
        self._template = Template(tokenizer)
        self.channel = self._template.channel
        self.piece = cache(lambda token: tokenizer.decode([token]))

        markers = {
            token.content
            for token in added.values()
            if token.content.strip()[1:]
            and (token.special or token.content in self._template.source)
        }
        self._markers = re.compile("|".join(map(re.escape, sorted(markers))) or "(?!)")
        self._ending = self._turn_end() or [tokenizer.eos_token_id]
        self.stop_ids = {*stop_ids, tokenizer.eos_token_id, *self._ending} - {None}

    def prompt(self, request: Request, thinking: bool) -> list[int]:
        """Return the ids up to the first sampled token, with any thought opened."""
        prefill = "" if thinking else self.escape(request.prefill)
        return self.encode(self._text(request, thinking) + prefill)

    def supervised(self, request: Request, answer: str) -> Tokens:
        """Tokenise a given answer as if it had been sampled, with the token that ends its turn."""
        text, answer = self._text(request, thinking=False), self.escape(answer)
        prompt = self.prompt(request, thinking=False)
        # On its own, an answer would get a leading space from a SentencePiece tokenizer.
        whole = self.encode(text + (self.escape(request.prefill) or self._template.space) + answer)
        own = whole[len(prompt) :] if whole[: len(prompt)] == prompt else self.encode(answer)
        ids = (*own, *self._ending)
        return Tokens(tuple(prompt), ids, (Span.ANSWER,) * len(ids))

    def exchange(self, prompt: Messages, answer: str) -> list[int]:
        """Tokenise a finished exchange as the template writes it, for a reward model to read."""
        messages = self._escaped((*prompt, Message("assistant", answer)))
        return self.encode(self._template.render(messages))

    def labelled(
        self, request: Request, prefill: str, labels: Sequence[str]
    ) -> tuple[list[int], list[int]]:
        """Return the ids up to where the labels differ, and each label's next token.

        Raises:
            UserError: No single token tells the labels apart.
        """
        text = self._text(request, thinking=False) + self.escape(prefill)
        whole = [self.encode(text + self.escape(label)) for label in labels]
        shared = common_prefix(whole)
        firsts = [ids[shared] for ids in whole if len(ids) > shared]
        if len(set(firsts)) < len(labels):
            raise UserError(
                f"This model's tokenizer cannot tell the labels {list(labels)} apart by one token. "
                "Choose labels that start differently."
            )
        return whole[0][:shared], firsts

    def encode(self, text: str) -> list[int]:
        """Tokenise a text as it stands, with its control markers and no further special token."""
        # The template writes the BOS token if the model wants one.
        return list(self.tokenizer.encode(text, add_special_tokens=False))

    def escape(self, text: str) -> str:
        """Put a space inside each control marker, so that content cannot open a turn."""
        return self._markers.sub(lambda marker: f"{marker[0][0]} {marker[0][1:]}", text)

    def _text(self, request: Request, thinking: bool) -> str:
        return self._template.prompt(self._escaped(request.messages), thinking)

    def _escaped(self, messages: Messages) -> Messages:
        return tuple(Message(role, self.escape(text)) for role, text in messages)

    def _turn_end(self) -> list[int]:
        """The marker with which the template ends a reply, which need not be the EOS token."""
        marker = self._markers.match(self._template.after_answer.strip())
        return self.encode(marker[0]) if marker else []


class PartialReply:
    """A completion that is being written, token by token, within the budgets of `decoding`.

    When the thought ends, the markers that close it and the request's prefill take the place of
    the next sampled tokens.

    Attributes:
        prompt: The ids before the completion.
        opened: Whether the prompt ends inside a thought.
        ids: The completion so far.
        forced: For each of `ids`, whether we wrote it.
    """

    def __init__(self, chat: Chat, request: Request, decoding: Decoding) -> None:
        self.chat, self.request, self.opened = chat, request, decoding.thinking_tokens > 0
        self.prompt = chat.prompt(request, thinking=self.opened)
        self.ids: list[int] = []
        self.forced: list[bool] = []
        self.done = False
        self._thinking_left, self._answer_left = decoding.thinking_tokens, decoding.answer_tokens
        self._thought = ""
        self._queue: list[int] = []

    @property
    def thinking(self) -> bool:
        """Whether the next token belongs to the thought."""
        return self._thinking_left > 0

    @property
    def answering(self) -> bool:
        """Whether the next token is the model's own, and part of its answer."""
        return not (self.thinking or self._queue)

    @property
    def budget(self) -> int:
        """How many tokens are left for the thought, or else for the answer."""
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
            if channel.closer in self._thought:  # we write only what follows the closer
                self._close_thought(channel.closing.removeprefix(channel.closer))
            elif not self._thinking_left:
                self._close_thought(channel.closing)
        else:
            self._answer_left -= 1
            self.done = stop or not self._answer_left

    def write_markers(self) -> None:
        """Add at once all the tokens that it is our turn to write."""
        while self._queue:
            self._append(self._queue.pop(0), forced=True)

    def reply(self, served: Sequence[float] = ()) -> Reply:
        """Split the completion into thought and answer by token, and only then decode it.

        Args:
            served: A server's log-probs of the sampled tokens.
        """
        chat, ids = self.chat, self.ids
        thought = in_thought([*map(chat.piece, ids)], self.forced, chat.channel, self.opened)
        spans = tuple(
            Span.FORCED if ours else Span.THINKING if inside else Span.ANSWER
            for ours, inside in zip(self.forced, thought, strict=True)
        )

        def text(wanted: Span) -> str:
            chosen = (token for token, span in zip(ids, spans, strict=True) if span is wanted)
            kept = [token for token in chosen if token not in chat.stop_ids]
            return str(chat.tokenizer.decode(kept, skip_special_tokens=True))

        return Reply(
            answer=(self.request.prefill + text(Span.ANSWER)).strip(),
            thinking=text(Span.THINKING).strip().removesuffix(chat.channel.closer).strip(),
            cut_off=ids[-1] not in chat.stop_ids,
            tokens=Tokens(tuple(self.prompt), tuple(ids), spans, tuple(served)),
        )

    def _append(self, token: int, forced: bool) -> None:
        self.ids.append(token)
        self.forced.append(forced)

    def _close_thought(self, closing: str) -> None:
        self._thinking_left = 0
        self._queue = self.chat.encode(closing + self.chat.escape(self.request.prefill))


def longest_completion(chat: Chat, requests: Sequence[Request], decoding: Decoding) -> int:
    """Return the most tokens that any reply can take, with the ones that we write into it."""
    if not decoding.thinking_tokens:
        return decoding.answer_tokens
    forced = {chat.channel.closing + chat.escape(request.prefill) for request in requests}
    longest = max((len(chat.encode(text)) for text in forced), default=0)
    return decoding.thinking_tokens + longest + decoding.answer_tokens


class WindowError(UserError):
    """A prompt and its reply are longer than the model's window."""


def check_fit(prompts: Sequence[Sequence[int]], reply: int, window: int) -> None:
    """Raise WindowError unless every prompt leaves room in the window for `reply` more tokens."""
    longest = max(map(len, prompts), default=0)
    if longest + reply > window:
        raise WindowError(
            f"A prompt of {longest:,} tokens and a reply of up to {reply:,} do not fit the "
            f"model's window of {window:,}, and prompts are never cut. Shorten the "
            "prompt, or lower thinking_tokens or answer_tokens."
        )
