"""A neural reward model: a sequence classifier with one output."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from peft.utils import ModulesToSaveWrapper
from torch import Tensor

from moralflow.errors import UserError
from moralflow.models.adapter import check_tokens, load_adapter, tokenizer_beside
from moralflow.models.formats.chat import Chat
from moralflow.models.interface import BATCH_TOKENS, Request
from moralflow.models.local.architecture import backbone, long_rope_threshold, window
from moralflow.models.local.cache import load_once
from moralflow.models.local.checkpoint import read_tokenizer, read_weights, reading
from moralflow.models.local.cpu import use_onednn
from moralflow.models.lora import add_lora_in_place, copies_in_fp32
from moralflow.models.messages import Messages, transcript
from moralflow.models.settings import LoraSettings, RewardModelSettings

Encoded = dict[str, list[int]]


class Scorer:
    """A reward model in this process, which scores a response to a prompt.

    Args:
        settings: The checkpoint, and any adapter on it.
        new_head: Its head is about to be trained, so a language model will do.

    Raises:
        UserError: The checkpoint cannot be read, or neither it nor its adapter has a head.
    """

    def __init__(self, settings: RewardModelSettings, new_head: bool = False) -> None:
        new_head = new_head or bool(settings.adapter)
        use = f"reward model, {new_head=}, {settings.trust_remote_code=}"
        tokenizer, self.model = load_once(settings, use, lambda: _load(settings, new_head))
        self.tokenizer = tokenizer_beside(settings.adapter, tokenizer)
        use_onednn(backbone(self.model))  # not the head, which PEFT copies
        self.chat = Chat(self.tokenizer, ()) if self.tokenizer.chat_template else None
        if settings.adapter:
            self.model = load_adapter(self.model, settings.adapter)
            _check_head(self.model, settings)
            if self.chat:
                check_tokens(self.model, self.chat, settings.adapter)
        self.window = min(window(self.model), self.tokenizer.model_max_length)

        # A decoder is read at its last token that is not the pad token of its config.
        config = self.model.config.get_text_config()
        if self.tokenizer.pad_token is None:
            self.tokenizer.pad_token = self.tokenizer.eos_token
        self._pad, config.use_cache = getattr(config, "pad_token_id", None), False
        if self._pad is None and new_head:  # as TRL trains one
            self._pad = self.tokenizer.pad_token_id

    def add_adapter(self, lora: LoraSettings, seed: int) -> None:
        """Add a new LoRA adapter to every linear layer, and make the head trainable."""
        config = LoraConfig(
            task_type="SEQ_CLS", r=lora.rank, lora_alpha=lora.alpha, target_modules="all-linear"
        )
        with torch.random.fork_rng():
            torch.manual_seed(seed)
            self.model = add_lora_in_place(get_peft_model(self.model, config))
        copies_in_fp32(self.model)

    def encode(self, prompt: Messages, response: str) -> Encoded | None:
        """Tokenise an exchange for `scores`.

        Returns:
            None if it does not fit the window, since the score of a cut text would be another
            text's.
        """
        if self.chat:
            encoded = {"input_ids": self.chat.exchange(prompt, response)}
        else:
            pair = f"{Request(prompt).system}\n\n{transcript(prompt)}".strip(), response
            encoded = dict(self.tokenizer(*pair, split_special_tokens=True))
        return encoded if len(encoded["input_ids"]) <= self.window else None

    def __call__(self, rows: Sequence[Encoded]) -> Tensor:
        """Score one batch, with gradients."""
        limit = long_rope_threshold(self.model)
        if len({len(row["input_ids"]) > limit for row in rows}) > 1:  # padding would make all long
            return torch.cat([self([row]) for row in rows])
        pad = self._pad
        if pad is None:  # then it is read at the very end
            pad = min(set(range(len(rows) + 1)) - {row["input_ids"][-1] for row in rows})
        self.model.config.get_text_config().pad_token_id = pad
        batch = self.tokenizer.pad(
            list(rows), padding_side="right", return_attention_mask=True, return_tensors="pt"
        )
        batch["input_ids"].masked_fill_(batch["attention_mask"] == 0, pad)
        return self.model(**batch.to(self.model.device)).logits[:, 0].float()

    @torch.inference_mode()
    def scores(self, rows: Sequence[Encoded | None]) -> list[float]:
        """Score any number of encoded exchanges without gradients. A None scores NaN."""
        found = torch.full((len(rows),), torch.nan)
        fitting = {n: row for n, row in enumerate(rows) if row}
        lengths = {n: len(row["input_ids"]) for n, row in fitting.items()}
        for batch in by_length(lengths, BATCH_TOKENS):
            found[batch] = self([fitting[n] for n in batch]).cpu()
        return found.tolist()


def by_length(lengths: dict[int, int], budget: int) -> Iterator[list[int]]:
    """Yield the keys of `lengths` in batches of like length, of `budget` tokens when padded."""
    batch: list[int] = []
    for n in sorted(lengths, key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[n] > budget:
            yield batch
            batch = []
        batch.append(n)
    if batch:
        yield batch


def _load(settings: RewardModelSettings, new_head: bool) -> tuple[Any, Any]:
    with reading(f"the reward model {settings.name}"):
        tokenizer = read_tokenizer(settings)
        model, missing = read_weights(settings, num_labels=1)
        in_body = [key for key in missing if key.startswith(f"{model.base_model_prefix}.")]
        if lacking := in_body if new_head else missing:
            raise ValueError(
                f"its weights lack {min(lacking)}. A language model is no reward model until it "
                "has been fine-tuned"
            )
    model.random_head = bool(missing)
    return tokenizer, model


def _check_head(model: Any, settings: RewardModelSettings) -> None:
    heads = (part for part in model.get_base_model().children() if part is not backbone(model))
    copied = any(isinstance(m, ModulesToSaveWrapper) for head in heads for m in head.modules())
    if getattr(model, "random_head", False) and not copied:
        raise UserError(
            f"Neither {settings.name} nor the adapter in {settings.adapter} has a reward head. "
            "Train the adapter with task_type=SEQ_CLS, which saves one."
        )
