"""A neural reward model: a sequence classifier with one output."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from moralflow.errors import UserError
from moralflow.models.chat import Chat
from moralflow.models.cpu import use_onednn
from moralflow.models.identity import device, dtype_name
from moralflow.models.loaded import load_once
from moralflow.models.lora import head_in_fp32, load_adapter
from moralflow.models.settings import LoraSettings, RewardModelSettings
from moralflow.models.tiny import tiny_model, tiny_tokenizer

BATCH_TOKENS = 4096  # with padding

Encoded = dict[str, list[int]]


class Scorer:
    def __init__(self, settings: RewardModelSettings, new_head: bool = False) -> None:
        """A language model will do if it gets a `new_head`, by training or from its adapter."""
        new_head = new_head or bool(settings.adapter)
        use = f"reward model, {new_head=}, {settings.trust_remote_code=}"
        self.tokenizer, self.model = load_once(settings, use, lambda: _load(settings, new_head))
        use_onednn(self.model.base_model)  # not the head, which PEFT copies
        self.chat = Chat(self.tokenizer, ()) if self.tokenizer.chat_template else None
        config = self.model.config.get_text_config()
        self.window = min(config.max_position_embeddings, self.tokenizer.model_max_length)
        if self.tokenizer.pad_token is None:
            self.tokenizer.pad_token = self.tokenizer.eos_token
        config.pad_token_id, config.use_cache = self.tokenizer.pad_token_id, False
        if settings.adapter:
            self.model = load_adapter(self.model, settings.adapter)

    def add_adapter(self, lora: LoraSettings, seed: int) -> None:
        config = LoraConfig(
            task_type="SEQ_CLS", r=lora.rank, lora_alpha=lora.alpha, target_modules="all-linear"
        )
        with torch.random.fork_rng():
            torch.manual_seed(seed)
            self.model = get_peft_model(self.model, config)
        head_in_fp32(self.model)

    def encode(self, system: str, user: str, response: str) -> Encoded | None:
        """None if it does not fit the window: the score of a cut text would be another text's."""
        if self.chat:
            encoded = {"input_ids": self.chat.exchange(system, user, response)}
        else:
            pair = f"{system}\n\n{user}".strip(), response
            encoded = dict(self.tokenizer(*pair, split_special_tokens=True))
        return encoded if len(encoded["input_ids"]) <= self.window else None

    def __call__(self, rows: Sequence[Encoded]) -> Tensor:
        batch = self.tokenizer.pad(list(rows), padding_side="right", return_tensors="pt")
        return self.model(**batch.to(self.model.device)).logits[:, 0].float()

    @torch.inference_mode()
    def scores(self, rows: Sequence[Encoded | None]) -> list[float]:
        found = [float("nan")] * len(rows)
        fitting = {n: row for n, row in enumerate(rows) if row}
        for batch in by_length(
            {n: len(row["input_ids"]) for n, row in fitting.items()}, BATCH_TOKENS
        ):
            for n, score in zip(batch, self([fitting[n] for n in batch]).tolist(), strict=True):
                found[n] = score
        return found


def by_length(lengths: dict[int, int], budget: int) -> Iterator[list[int]]:
    """Batches of rows of like length, each within the budget when padded."""
    batch: list[int] = []
    for n in sorted(lengths, key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[n] > budget:
            yield batch
            batch = []
        batch.append(n)
    if batch:
        yield batch


def _load(settings: RewardModelSettings, new_head: bool) -> tuple[Any, Any]:
    tokenizer, model = _read(settings, new_head)
    return tokenizer, model.to(device()).eval().requires_grad_(False)


def _read(settings: RewardModelSettings, new_head: bool) -> tuple[Any, Any]:
    dtype = getattr(torch, dtype_name(settings))
    if settings.tiny:
        config = tiny_model("llama").config
        config.num_labels = 1
        return tiny_tokenizer("llama"), AutoModelForSequenceClassification.from_config(
            config, dtype=dtype
        )
    options = {"revision": settings.revision, "trust_remote_code": settings.trust_remote_code}
    try:
        tokenizer = AutoTokenizer.from_pretrained(settings.name, **options)
        model, report = AutoModelForSequenceClassification.from_pretrained(
            settings.name, num_labels=1, dtype=dtype, output_loading_info=True, **options
        )
        body = [
            key for key in report["missing_keys"] if key.startswith(f"{model.base_model_prefix}.")
        ]
        if missing := body if new_head else report["missing_keys"]:
            raise ValueError(
                f"its weights lack {min(missing)}. A language model is no reward model until it "
                "has been fine-tuned"
            )
    except (OSError, ValueError, RuntimeError) as error:
        raise UserError(f"Cannot load the reward model {settings.name}: {error}") from error
    return tokenizer, model
