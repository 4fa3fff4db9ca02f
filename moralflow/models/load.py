"""From a model's settings to its engine: weights in this process, or a server."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoTokenizer,
    GenerationConfig,
    Mxfp4Config,
)

from moralflow.errors import UserError
from moralflow.models.attention import IMPLEMENTATION, Layer, TreeAttention
from moralflow.models.chat import Chat
from moralflow.models.cpu import use_onednn
from moralflow.models.engine import Engine
from moralflow.models.forward import Model, hidden_states, logits
from moralflow.models.identity import device, dtype_name
from moralflow.models.loaded import load_once
from moralflow.models.local import LocalEngine
from moralflow.models.lora import load_adapter
from moralflow.models.prefix_tree import PrefixTree
from moralflow.models.settings import ModelSettings, is_whole
from moralflow.models.tiny import tiny_model, tiny_tokenizer


def open_engine(settings: ModelSettings) -> Engine:
    if not (server := settings.server):
        return load_engine(settings)
    if settings.opaque:
        from moralflow.models.chat_server import ChatServerEngine  # `openai` takes a second

        return ChatServerEngine(settings.name, server)
    from moralflow.models.vllm import VllmEngine

    return VllmEngine(settings.name, server, _chat_alone(settings), settings.adapter)


def load_engine(settings: ModelSettings) -> LocalEngine:
    if is_whole(settings.adapter):  # in fp32, since bf16 would round most of the training away
        settings = ModelSettings(
            name=str(settings.adapter), dtype="float32", batch_tokens=settings.batch_tokens
        )
    tokenizer, model = load_once(settings.local, "language model", lambda: _load(settings))
    use_onednn(model)
    if settings.adapter:
        model = load_adapter(model, settings.adapter)
    chat = Chat(tokenizer, _stop_ids(model.generation_config))
    return LocalEngine(model, chat, settings.batch_tokens)


def _chat_alone(settings: ModelSettings) -> Chat:
    """As `load_engine` would make it, without reading any weights."""
    if settings.tiny:
        return Chat(tiny_tokenizer(settings.family), ())
    name, revision = settings.name, settings.revision
    try:
        generation = GenerationConfig.from_pretrained(name, revision=revision)
    except OSError:
        config = AutoConfig.from_pretrained(name, revision=revision)
        generation = GenerationConfig.from_model_config(config)
    return Chat(AutoTokenizer.from_pretrained(name, revision=revision), _stop_ids(generation))


def _load(settings: ModelSettings) -> tuple[Any, Model]:
    dtype = getattr(torch, dtype_name(settings))
    if settings.tiny:
        tokenizer, model = tiny_tokenizer(settings.family), tiny_model(settings.family, dtype)
    else:
        tokenizer, model = _from_pretrained(settings, dtype)

    model.to(device()).eval().requires_grad_(False)
    _use_tree_attention(model, settings.name)
    return tokenizer, model


def _from_pretrained(settings: ModelSettings, dtype: torch.dtype) -> tuple[Any, Model]:
    name, revision = settings.name, settings.revision
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
        if not tokenizer.chat_template:
            raise ValueError("it has no chat template; use an instruction-tuned model")
        config = AutoConfig.from_pretrained(name, revision=revision)
        packed = getattr(config, "quantization_config", {}).get("quant_method") == "mxfp4"
        # Its kernels have no backward pass.
        options = {"quantization_config": Mxfp4Config(dequantize=True)} if packed else {}
        model, report = AutoModelForCausalLM.from_pretrained(
            name, revision=revision, dtype=dtype, output_loading_info=True, **options
        )
        if missing := report["missing_keys"]:  # transformers would fill them with random numbers
            raise ValueError(f"its weights lack {len(missing)} tensors, such as {min(missing)}")
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot load the model {name}: {error}") from error
    return tokenizer, model


def _stop_ids(generation_config: Any) -> list[int]:
    """The only thing that we take from a checkpoint's generation config."""
    ids = generation_config.eos_token_id
    return [ids] if isinstance(ids, int) else list(ids or ())


def _use_tree_attention(model: Model, name: str) -> None:
    config = model.config.get_text_config()
    kinds = set(getattr(config, "layer_types", None) or ())
    if model.is_backend_compatible() and kinds <= {"full_attention", "sliding_attention"}:
        model.set_attn_implementation(IMPLEMENTATION)
        window = getattr(config, "sliding_window", None)
        if _is_right_on_a_tree(model, "sliding_attention" in kinds if kinds else bool(window)):
            return
    raise UserError(
        f"{name} ({config.model_type}) is not supported. The local engine needs a transformer with "
        "full or sliding attention in every layer, such as Llama, Gemma, Qwen3 or GPT-OSS."
    )


@torch.no_grad()
def _is_right_on_a_tree(model: Model, sliding: bool) -> bool:
    """A model would be silently wrong if a layer mixed neighbouring tokens without attention, kept
    its window from us, or if it rescaled its logits in a way of its own."""
    tree, layers = PrefixTree([[3, 4, 5]]), []
    attend = TreeAttention(tree, np.arange(3))

    def watched(layer: Layer, *tensors: Tensor) -> Tensor:
        layers.append(layer)
        return attend(layer, *tensors)

    ids = torch.tensor(tree.tokens, device=model.device)[None]
    own = model(ids, use_cache=False, attend=watched).logits[0].float()
    ours = logits(model, hidden_states(model, tree.tokens, tree.positions, attend))
    return (
        len(layers) == model.config.get_text_config().num_hidden_layers
        and any(layer.window for layer in layers) == sliding
        and bool((ours - own).norm() <= 0.02 * own.norm())
    )
