"""The engine for a model in this process. Its caches last one call, so they cannot go stale."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from moralflow.models.chat import Chat
from moralflow.models.draft import check_fit, longest_completion
from moralflow.models.engine import ROWS, Reply, Request
from moralflow.models.forward import label_logits, on_tree
from moralflow.models.parts import Model, window
from moralflow.models.prefix_tree import common_prefix
from moralflow.models.sampling import sample_batch
from moralflow.models.settings import Decoding


class LocalEngine:
    def __init__(self, model: Model, chat: Chat, batch_tokens: int) -> None:
        self.model, self.chat, self.batch_tokens = model, chat, batch_tokens

    @property
    def window(self) -> int:
        return window(self.model)

    def sample(self, requests: Sequence[Request], decoding: Decoding) -> list[Reply]:
        prompts = [self.chat.prompt(r, thinking=decoding.thinking_tokens > 0) for r in requests]
        longest = longest_completion(self.chat, requests, decoding)
        check_fit(prompts, longest, self.window)
        replies: dict[int, Reply] = {}
        for batch in self._batches(prompts, longest):
            ids, asked = [prompts[i] for i in batch], [requests[i] for i in batch]
            sampled = sample_batch(self.model, self.chat, ids, asked, decoding)
            replies.update(zip(batch, sampled, strict=True))
        return [replies[i] for i in range(len(requests))]

    @torch.inference_mode()
    def label_logprobs(
        self, requests: Sequence[Request], lead: str, labels: Sequence[str]
    ) -> NDArray[np.float64]:
        if not requests:
            return np.empty((0, len(labels)))
        prompts, ids = zip(*(self.chat.labelled(r, lead, labels) for r in requests), strict=True)
        check_fit(prompts, 1, self.window)
        return label_logits(self.model, prompts, ids).double().log_softmax(-1).cpu().numpy()

    def _batches(self, prompts: Sequence[list[int]], reply: int) -> list[list[int]]:
        """Row numbers. Sorting puts prompts with a common prefix together, where it counts once."""
        batches: list[list[int]] = []
        room, shares = 0, on_tree(self.model)
        for row in sorted(range(len(prompts)), key=prompts.__getitem__):
            shared = common_prefix([prompts[batches[-1][-1]], prompts[row]]) if batches else 0
            room -= len(prompts[row]) - shared * shares + reply
            if room < 0 or len(batches[-1]) == ROWS:
                batches.append([])
                room = self.batch_tokens - len(prompts[row]) - reply
            batches[-1].append(row)
        return batches
