"""Put a model's checkpoint, chat format and adapter together as an engine.

Any causal language model of transformers will do. When it loads, the engine reads a small prefix
tree with it, and compares the result with the model's own forward pass.

A model that:
    Passes, with full or sliding attention in every layer: It shares prefixes. So do Llama, Mistral,
        Mixtral, Phi, Qwen2, Qwen3, Gemma, Granite, Cohere, OLMo, SmolLM3, GLM, DeepSeek-V3, GPT-OSS
        and GPT-2.
    Does not: It reads each sequence alone, which is slower, takes more memory than `task=plan`
        says, and rules out `fsdp`. So do Qwen3.5, Qwen3-Next, LFM2, Mamba and its hybrids, Llama 4,
        Falcon, BLOOM and OPT. No real checkpoint has been run in this way.

LongRoPE (Phi-3.5, Phi-4-mini) changes all of a sequence's frequencies past a length, so long and
short sequences share nothing, and a reply that grows past it is read again. A sequence longer than
`max_position_embeddings` is refused, under dynamic NTK and YaRN too.

A checkpoint is data. Its own Python runs only for a reward model with `trust_remote_code=true`, a
kernel that its config names is ignored, a `.bin` file may hold only tensors, and its
`generation_config` gives only stop tokens.

`int8` rounds the weights and inputs of the linear layers, and leaves the rest in fp32. torch has
deprecated the tensors that it needs, and without them `dtype=inference` gives fp32. `int8_weights`
rounds only their weights, and computes in bf16. It halves their memory on any device, but each
step takes longer. Apple's GPU is not used, since sampling needs fp64.
"""

from collections.abc import Sequence
from copy import copy
from typing import Any

from transformers import GenerationConfig, Mxfp4Config

from moralflow.errors import UserError, warn
from moralflow.models.adapter import (
    acts_on_whole_prompts,
    check_tokens,
    load_adapter,
    refuse_other_sizes,
    refuse_unservable,
    tokenizer_beside,
)
from moralflow.models.formats.chat import Chat
from moralflow.models.identity import is_whole
from moralflow.models.local.architecture import Model
from moralflow.models.local.cache import load_once
from moralflow.models.local.checkpoint import (
    build_without_weights,
    read_config,
    read_tokenizer,
    read_weights,
    reading,
)
from moralflow.models.local.cpu import use_onednn
from moralflow.models.local.engine import LocalEngine
from moralflow.models.local.switch import use_own_attention, use_tree_if_right
from moralflow.models.servers.vllm import VllmEngine
from moralflow.models.settings import PACE, ModelSettings


def open_vllm(settings: ModelSettings) -> VllmEngine:
    """Make the engine of a model whose server is vLLM. Its weights are not read here.

    Raises:
        UserError: vLLM would not apply the model's adapter as PEFT does, or it does not fit.
    """
    assert settings.server
    if settings.adapter:
        refuse_unservable(settings.adapter)
        try:
            outline = build_without_weights(settings, read_config(settings))
        except (OSError, ValueError):  # vLLM knows architectures that transformers does not
            warn(
                f"transformers cannot build {settings.name}, so nothing checked that its adapter "
                "was made for it."
            )
        else:
            refuse_other_sizes(outline, settings.adapter)
    return VllmEngine(settings.name, settings.server, load_chat(settings), settings.adapter)


def load_engine(settings: ModelSettings) -> LocalEngine:
    """Load the model into this process with its adapter, whether or not it has a server.

    Raises:
        UserError: The checkpoint cannot be read or has no chat template, or the adapter does not
            fit it.
    """
    if is_whole(settings.adapter):  # in fp32, since bf16 would round most of the training away
        pace = settings.model_dump(include=PACE)
        settings = ModelSettings(name=str(settings.adapter), dtype="float32", **pace)
    tokenizer, model = load_once(settings.local, "language model", lambda: _load(settings))
    use_onednn(model)
    chat = _chat(settings, tokenizer, _stop_ids(model.generation_config))
    if settings.adapter:
        model = load_adapter(model, settings.adapter)
        config = model.active_peft_config
        if acts_on_whole_prompts(model):
            use_own_attention(model)
        elif config.peft_type != "LORA" or config.layer_replication:
            use_tree_if_right(model)
        check_tokens(model, chat, settings.adapter)
    return LocalEngine(model, chat, settings.batch_tokens, settings.compile)


def _chat(settings: ModelSettings, tokenizer: Any, stop_ids: Sequence[int]) -> Chat:
    tokenizer = tokenizer_beside(settings.adapter, tokenizer)
    if not tokenizer.chat_template:
        raise UserError(
            f"Cannot load the model {settings.name}: it has no chat template; use an "
            "instruction-tuned model"
        )
    return Chat(tokenizer, stop_ids)


def load_chat(settings: ModelSettings) -> Chat:
    """Make the chat format that `load_engine` would, without reading any weights."""
    if settings.tiny:
        return _chat(settings, read_tokenizer(settings), ())
    with reading(f"the model {settings.name}"):
        try:
            generation = GenerationConfig.from_pretrained(settings.name, revision=settings.revision)
        except OSError:
            generation = GenerationConfig.from_model_config(read_config(settings))
        return _chat(settings, read_tokenizer(settings), _stop_ids(generation))


def read_checkpoint(settings: ModelSettings, onto: str | None = None) -> tuple[Any, Model]:
    """Read a tokenizer and a model as transformers has them: not shared, patched or adapted.

    Args:
        settings: The model. Its adapter is not applied.
        onto: The device, if not the one that models go on.

    Raises:
        UserError: The checkpoint cannot be read, lacks a tensor or has no chat template.
    """
    with reading(f"the model {settings.name}"):
        tokenizer = read_tokenizer(settings)
        _chat(settings, copy(tokenizer), ())  # before the weights, which may take an hour
        quantised = getattr(read_config(settings), "quantization_config", None) or {}
        packed = quantised.get("quant_method") == "mxfp4"  # its kernels have no backward pass
        options = {"quantization_config": Mxfp4Config(dequantize=True)} if packed else {}
        model, missing = read_weights(settings, onto, **options)
        if missing:  # transformers would fill them with random numbers
            raise ValueError(f"its weights lack {len(missing)} tensors, such as {min(missing)}")
    return tokenizer, model


def _load(settings: ModelSettings) -> tuple[Any, Model]:
    tokenizer, model = read_checkpoint(settings)
    use_tree_if_right(model)
    return tokenizer, model


def _stop_ids(generation_config: Any) -> list[int]:
    """The only thing that we take from a checkpoint's generation config."""
    ids = generation_config.eos_token_id
    return [ids] if isinstance(ids, int) else list(ids or ())
