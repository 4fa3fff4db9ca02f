"""For a model that cannot read a prefix tree: its own passes, which share nothing and never pad."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from transformers import GenerationConfig, LogitsProcessorList, StoppingCriteriaList

from moralflow.models.head import in_fp32
from moralflow.models.parts import Model, bare


def last_logits(
    model: Model, ids: Sequence[int], count: int, only: list[int] | None = None
) -> Tensor:
    """The logits at the last `count` tokens of one sequence."""
    row = torch.tensor([ids], device=model.device)
    options = {"attention_mask": torch.ones_like(row), "use_cache": False, "logits_to_keep": count}
    return in_fp32(model, lambda: model(input_ids=row, **options), only)[-count:]


def generate(
    model: Model,
    prompts: Sequence[Sequence[int]],
    steps: int,
    choose: Callable[[Tensor], list[int]],
    finished: Callable[[], bool],
) -> None:
    """Go on from prompts of one length with the tokens that `choose` takes from the logits."""
    if "cache_is_right" not in vars(model):
        model.cache_is_right = _cache_is_right(model)
    _generate(model, prompts, steps, choose, finished, model.cache_is_right)


def agree(model: Model, found: Tensor, own: Tensor) -> bool:
    """Whether two sets of logits differ by no more than the model's rounding."""
    errors = (found - own).norm(dim=-1) / own.norm(dim=-1)
    # In bf16, rounding can send one token to another expert.
    return bool(errors.max() < 1e-3 if model.dtype is torch.float32 else errors.median() < 0.1)


def _cache_is_right(model: Model) -> bool:
    """Without its cache, a model reads the whole text again for each token."""
    prompts, seen = [[40, 41, 42, 43, 44], [60, 61, 62, 63, 64]], []

    def choose(scores: Tensor) -> list[int]:
        seen.append(scores.clone())
        return [50, 50]

    try:
        _generate(model, prompts, 3, choose, lambda: False, cache=True)
    except (RuntimeError, ValueError) as error:
        if isinstance(error, torch.OutOfMemoryError):
            raise
        return False
    own = torch.cat([last_logits(model, [*prompt, 50, 50], 1) for prompt in prompts])
    return agree(model, seen[-1], own)


def _generate(
    model: Model,
    prompts: Sequence[Sequence[int]],
    steps: int,
    choose: Callable[[Tensor], list[int]],
    finished: Callable[[], bool],
    cache: bool,
) -> None:
    def force(_: Tensor, scores: Tensor) -> Tensor:
        chosen = torch.tensor(choose(scores), device=scores.device)
        return torch.full_like(scores, -torch.inf).scatter(1, chosen[:, None], 0)

    def stop(ids: Tensor, *_: object, **__: object) -> Tensor:
        return torch.full((len(ids),), finished(), device=ids.device)

    ids, whole = torch.tensor(prompts, device=model.device), bare(model)
    # What is left unsaid, such as a repetition penalty, would come from the checkpoint's own.
    own, whole.generation_config = whole.generation_config, GenerationConfig()
    try:
        model.generate(
            input_ids=ids,
            attention_mask=torch.ones_like(ids),
            max_new_tokens=steps,
            use_cache=cache,
            logits_processor=LogitsProcessorList([force]),
            stopping_criteria=StoppingCriteriaList([stop]),
        )
    finally:
        whole.generation_config = own
