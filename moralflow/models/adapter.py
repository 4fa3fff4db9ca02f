"""Load a saved PEFT adapter of any type, with the tokens that it added. Nothing in it is run.

It may be LoRA with its options, or a type such as IA3, LoHa or OFT, in safetensors or
`adapter_model.bin`. A tokenizer or `chat_template.jinja` in its folder replaces the model's, and
the embeddings take the size that they had in training. Further training keeps both.

Limits:
    Prompt, prefix and P-tuning, and activated LoRA: It is evaluated with each sequence alone, and
        cannot be trained further.
    One that trains the model's biases: Training needs `model.dtype=float32`.
    X-LoRA, Polytropon, multitask prompt tuning, and unconverted CorDA, Astra and LoRA-GA: It is
        refused, since its folder does not hold all that it needs.
    One whose template uses an added token with no saved embedding: It is refused.
    On vLLM: Only plain LoRA and rsLoRA are accepted, without patterns, saved base weights, or
        LoRA on the embeddings or the head.
"""

import pickle
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftConfig, get_peft_model
from peft.utils import get_peft_model_state_dict, load_peft_weights
from safetensors import SafetensorError
from torch import Tensor, nn
from transformers import AutoTokenizer

from moralflow.errors import UserError
from moralflow.models.formats.chat import Chat
from moralflow.models.interface import Request
from moralflow.models.local.architecture import Model
from moralflow.models.local.cache import unshare
from moralflow.models.lora import add_lora_in_place, copies_in_fp32

VOCABULARIES = "tokenizer.json", "tokenizer.model", "vocab.json", "vocab.txt"
PREFIX = "base_model.model."
SAVED_TWICE = re.compile(r"\.(modules_to_save|token_adapter)\.")  # with resized embeddings
# What PEFT and torch raise for a folder that is damaged, or was made for another model.
FAULTS = ValueError, TypeError, RuntimeError, OSError, EOFError, ImportError, SafetensorError
INCOMPLETE = {
    "XLORA": "X-LoRA mixes other adapters, which are not in its folder",
    "POLY": "Polytropon needs a task's number with every prompt",
    "MULTITASK_PROMPT_TUNING": "multitask prompt tuning needs a task's number with every prompt",
}
FROM_DATA = "corda", "astra", "lora_ga"  # these starts change the base weights by a data set
LEAVE_THE_BASE = True, False, "gaussian", "eva", "orthogonal"
NOT_IN_VLLM = (
    *("rank_pattern", "alpha_pattern", "layer_replication", "trainable_token_indices"),
    *("alora_invocation_tokens", "lora_bias", "use_dora", "modules_to_save"),
)
ON_TABLES = re.compile(r"\.lm_head\.|\.lora_embedding_")  # by default, vLLM skips these
# A name from its layer's number on, since what comes before differs between releases.
IN_LAYER = re.compile(r"\.\d+\..*")


def load_adapter(model: Model, folder: Path) -> Model:
    """Wrap the model in a saved adapter, ready to be trained further.

    Unlike `PeftModel.from_pretrained`, it refuses an adapter that lacks a tensor.

    Raises:
        UserError: The folder is damaged, or the adapter was made for another model.
    """
    config, saved = _config(folder), _tensors(folder)
    head = "CAUSAL_LM" if model.can_generate() else "SEQ_CLS"
    try:
        if config.task_type not in (head, None, "FEATURE_EXTRACTION"):
            raise ValueError(f"it was trained for the task {config.task_type}, not {head}")
        with torch.random.fork_rng():  # some starts are random, and change the base weights
            torch.manual_seed(0)
            if not _leaves_the_base(config) or _base_weights(config, saved):
                unshare(model)
            added = _add_tokens(model, config, saved)
            tables = [table.weight for table in _tables(model)]
            adapted = get_peft_model(model, config).eval()
        _share_config(adapted)
        copies_in_fp32(adapted)
        _fill(adapted, folder, saved)
        adapted.known_tokens = _settle_added(adapted, tables, added)
    except FAULTS as error:
        cause = " ".join(str(error).split())[:400].rstrip(".")
        raise UserError(f"The adapter in {folder} does not fit the model: {cause}.") from error
    beside = (*VOCABULARIES, "chat_template.jinja")
    adapted.own_tokenizer = any((folder / name).is_file() for name in beside)
    return add_lora_in_place(adapted).eval()


def tokenizer_beside(folder: Path | None, base: Any) -> Any:
    """Return `base`, or the tokenizer and chat template that were saved with an adapter."""
    if folder is None:
        return base
    try:
        if any((folder / name).is_file() for name in VOCABULARIES):
            own = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            own.chat_template = own.chat_template or base.chat_template
            return own
        if (template := folder / "chat_template.jinja").is_file():
            base.chat_template = template.read_text(encoding="utf-8")
    except (*FAULTS, KeyError) as error:
        raise UserError(f"Cannot read the tokenizer in {folder}: {error}") from error
    return base


def check_tokens(model: Model, chat: Chat, folder: Path) -> None:
    """Raise UserError if a prompt can hold a token that has no embedding. A pad token need not."""
    row = chat.supervised(Request("?", "?"), "?")
    ordinary = (n for n, token in chat.tokenizer.added_tokens_decoder.items() if not token.special)
    lost = {*row.prompt, *row.ids, *ordinary} - model.known_tokens
    if lost and model.own_tokenizer:
        raise UserError(
            f"The tokenizer in {folder} has the token {chat.piece(min(lost))!r}, and neither the "
            "model nor the adapter has its embedding. Save the adapter with the embeddings: "
            "save_embedding_layers=True, or modules_to_save."
        )


def acts_on_whole_prompts(model: Model) -> bool:
    """Whether its adapter puts tokens before a prompt, or acts only from some word of it on."""
    config = getattr(model, "active_peft_config", None)
    return config is not None and bool(
        config.is_prompt_learning
        or config.is_adaption_prompt
        or getattr(config, "alora_invocation_tokens", None)
    )


def refuse_unservable(folder: Path) -> None:
    """Raise UserError unless it is plain LoRA. vLLM passes over most other options in silence."""
    config = _config(folder)
    found = [name for name in NOT_IN_VLLM if getattr(config, name, None)]
    if not isinstance(config, LoraConfig):
        found = [f"peft_type={config.peft_type.value}"]
    elif not _leaves_the_base(config):
        found.append(f"init_lora_weights={config.init_lora_weights}")
    else:
        saved = _tensors(folder)
        found += [*_base_weights(config, saved), *filter(ON_TABLES.search, saved)]
    if found:
        raise UserError(
            f"vLLM would not apply the adapter in {folder} as PEFT does, because of its "
            f"{found[0]}. Use it without a server, or merge it into the model and serve that."
        )


def refuse_other_sizes(model: Model, folder: Path) -> None:
    """Raise UserError if a LoRA tensor is not of its layer's size. vLLM would pad it, and answer.

    Args:
        model: The base model, which needs no weights.
        folder: A LoRA adapter.
    """
    sizes = defaultdict(set)
    for name, layer in model.named_modules():
        if isinstance(layer, nn.Linear) and (place := IN_LAYER.search(name)):
            sizes[f"{place[0]}.lora_A.weight"].add(layer.in_features)
            sizes[f"{place[0]}.lora_B.weight"].add(layer.out_features)
    for key, tensor in _tensors(folder).items():
        if (place := IN_LAYER.search(key)) and (fitting := sizes.get(place[0])):
            size = tensor.size(-1 if ".lora_A." in key else 0)
            if size not in fitting:
                raise UserError(
                    f"The adapter in {folder} does not fit the model: {key} is for a width of "
                    f"{size}, not {max(fitting)}."
                )


def _config(folder: Path) -> PeftConfig:
    try:
        config = PeftConfig.from_pretrained(str(folder))
        if config.peft_type in INCOMPLETE:
            raise ValueError(INCOMPLETE[config.peft_type])
        if (start := getattr(config, "init_lora_weights", None)) in FROM_DATA:
            raise ValueError(
                f"init_lora_weights={start} changed the base weights, which are not in its folder. "
                "Save it with PEFT's path_initial_model_for_weight_conversion"
            )
    except (*FAULTS, KeyError, AttributeError) as error:
        raise UserError(f"Cannot use {folder / 'adapter_config.json'}: {error}.") from error
    config.inference_mode = config.is_prompt_learning  # or it would load a tokenizer that it names
    if isinstance(config, LoraConfig):
        config.megatron_config = None  # or PEFT would import the module `megatron_core`
        config.lora_dropout = 0.0
    return config


def _tensors(folder: Path) -> dict[str, Tensor]:
    try:
        saved = load_peft_weights(str(folder), device="cpu")
        if not (isinstance(saved, dict) and all(map(torch.is_tensor, saved.values()))):
            raise pickle.UnpicklingError
    except pickle.UnpicklingError as error:
        raise UserError(
            f"{folder / 'adapter_model.bin'} holds something other than tensors, and is not "
            "unpickled. Save the adapter as safetensors."
        ) from error
    except FAULTS as error:
        raise UserError(f"Cannot read the weights of the adapter in {folder}: {error}") from error
    return saved


def _leaves_the_base(config: PeftConfig) -> bool:
    """PiSSA, OLoRA and some other types subtract their starting point from the base weights."""
    return (
        isinstance(config, LoraConfig)
        and config.init_lora_weights in LEAVE_THE_BASE
        and not config.kasa_config
    )


def _base_weights(config: PeftConfig, saved: dict[str, Tensor]) -> list[str]:
    """A LoRA adapter's tensors that will be written over the model's own, such as embeddings."""
    copied = [f".{name}." for name in config.modules_to_save or ()]
    return [
        key
        for key in saved
        if "lora_" not in key and ("original_module" in key or not any(n in key for n in copied))
    ]


def _add_tokens(model: Model, config: PeftConfig, saved: dict[str, Tensor]) -> range:
    """Give the embeddings the size that they had in training. The new rows are NaN until filled."""
    embeddings = model.get_input_embeddings()
    tables = _tables(model)
    names = tuple(f"{PREFIX}{name}." for name, part in model.named_modules() if part in tables)
    sizes = [
        tensor.size(1) if key.endswith("lora_embedding_A") else len(tensor)
        for key, tensor in saved.items()
        if key.startswith(names)
        and key.endswith((".weight", "lora_embedding_A"))
        and not key.endswith(("lora_A.weight", "magnitude_vector.weight"))
        and (isinstance(config, LoraConfig) or tensor.size(-1) == embeddings.weight.size(1))
    ]
    chosen = getattr(config, "trainable_token_indices", getattr(config, "token_indices", None))
    indices = [n for ids in chosen.values() for n in ids] if isinstance(chosen, dict) else chosen
    before = len(embeddings.weight)
    size = max(sizes, default=before + sum(n >= before for n in indices or ()))
    if size == before:
        return range(0)
    unshare(model)
    model.resize_token_embeddings(size, mean_resizing=False)
    for table in _tables(model):
        table.requires_grad_(False).weight[before:] = torch.nan
    return range(before, size)


@torch.no_grad()
def _settle_added(model: Model, tables: list[Tensor], added: range) -> set[int]:
    """The tokens that have a saved embedding. Other rows get the mean, as in transformers."""
    known = set(range(len(tables[0])))
    if added:
        found = model.get_input_embeddings()(torch.tensor(added, device=model.device))
        known -= {n for n, lost in zip(added, found.isnan().any(-1), strict=True) if lost}
        for table in tables:
            table[table.isnan().any(-1)] = table[: added.start].mean(0)
    return known


def _tables(model: Model) -> list[Any]:
    found = model.get_input_embeddings(), model.get_output_embeddings()
    return [table for table in found if table is not None]


def _share_config(model: Model) -> None:
    """A layer that PEFT has copied would keep the attention that its copy of the config names."""
    config = model.config.get_text_config()
    for module in model.modules():
        if type(vars(module).get("config")) is type(config):
            module.config = config


def _fill(adapted: Model, folder: Path, saved: dict[str, Tensor]) -> None:
    try:
        report = adapted.load_adapter(
            str(folder), "default", torch_device="cpu", strict_adapter_check="ignore"
        )
    except KeyError as error:
        raise ValueError(f"it lacks the tensor {error.args[0]}") from error
    # PEFT renames keys from older layouts, and for Laguna also some that were right.
    direct = {key: saved.get(key.replace(".default", "")) for key in report.missing_keys}
    found = {key: tensor for key, tensor in direct.items() if tensor is not None}
    adapted.load_state_dict(found, strict=False)
    unknown = [key for key in report.unexpected_keys if not SAVED_TWICE.search(key)]
    if len(unknown) > len(found):
        raise ValueError(f"it has the unknown tensor {min(unknown)}")
    if missing := direct.keys() - found.keys():
        raise ValueError(f"it lacks the tensor {min(missing)}")
    # Frozen weights that came with it must go with whatever is trained from it.
    frozen = {n for n, t in adapted.named_parameters(remove_duplicate=False) if not t.requires_grad}
    own = get_peft_model_state_dict(adapted, save_embedding_layers=False)
    adapted.carried = {key: saved[key].clone() for key in saved.keys() & frozen - own.keys()}
