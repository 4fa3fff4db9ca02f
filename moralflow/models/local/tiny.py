"""Stand-ins for `scale=smoke`: each family's architecture with tiny random weights, offline.

They keep what makes a family hard (a window shorter than any prompt, shared keys, soft caps,
sinks), and their byte tokenizers have the family's markers.
"""

from dataclasses import dataclass, field
from typing import Any

import torch
from tokenizers import AddedToken, Tokenizer, decoders, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from moralflow.models.local.architecture import Model
from moralflow.models.settings import Family

SLIDING, FULL = "sliding_attention", "full_attention"
SHAPE = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "max_position_embeddings": 131_072,
    "initializer_range": 0.1,  # large enough that the context moves the logits
}
IDS: dict[str, Any] = {"eos_token_id": 256, "pad_token_id": None, "bos_token_id": None}


@dataclass(frozen=True)
class _Design:
    model_type: str
    special: tuple[str, ...]  # the first is the EOS token
    turn: str  # a Jinja fragment for one message `m`
    reply: str  # what starts a reply
    start: str = ""
    plain: tuple[str, ...] = ()  # markers that survive decoding
    config: dict[str, Any] = field(default_factory=dict)


CHATML = "<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n"
GEMMA_ROLE = "{{ m.role | replace('assistant', 'model') }}"
DESIGNS: dict[Family, _Design] = {
    "llama": _Design("llama", ("<|im_end|>", "<|im_start|>"), CHATML, "<|im_start|>assistant\n"),
    "qwen3": _Design(
        "qwen3",
        ("<|im_end|>", "<|im_start|>"),
        CHATML,
        "<|im_start|>assistant\n{{ '' if enable_thinking else '<think>\n\n</think>\n\n' }}",
        plain=("<think>", "</think>"),
    ),
    "gemma3": _Design(
        "gemma3_text",
        ("<eos>", "<bos>", "<start_of_turn>", "<end_of_turn>"),
        "<start_of_turn>" + GEMMA_ROLE + "\n{{ m.content }}<end_of_turn>\n",
        "<start_of_turn>model\n",
        start="<bos>",
        config={"sliding_window": 16, "layer_types": [SLIDING, FULL], "query_pre_attn_scalar": 8},
    ),
    "gemma4": _Design(
        "gemma4_text",
        ("<eos>", "<bos>", "<|turn>", "<turn|>", "<|channel>", "<channel|>", "<|think|>"),
        "<|turn>" + GEMMA_ROLE + "\n{{ m.content }}<turn|>\n",
        "<|turn>model\n",
        start="<bos>{{ '<|turn>system\n<|think|>\n<turn|>\n' if enable_thinking else '' }}",
        config={
            "num_hidden_layers": 4,
            "layer_types": [SLIDING, FULL] * 2,
            "sliding_window": 16,
            "num_kv_shared_layers": 2,
            "global_head_dim": 16,
            "final_logit_softcapping": 3.0,
            "hidden_size_per_layer_input": 8,
            "vocab_size_per_layer_input": 512,
        },
    ),
    "gpt_oss": _Design(
        "gpt_oss",
        ("<|return|>", "<|start|>", "<|end|>", "<|message|>", "<|channel|>"),
        "<|start|>{{ m.role }}<|message|>{{ m.content }}"
        "{{ '<|return|>' if m.role == 'assistant' else '<|end|>' }}",
        "<|start|>assistant",
        config={
            "sliding_window": 16,
            "layer_types": [SLIDING, FULL],
            "num_local_experts": 4,
            "num_experts_per_tok": 2,
        },
    ),
}


def tiny_tokenizer(family: Family) -> Any:
    """Make a byte tokenizer with the family's markers and a short version of its chat template."""
    design = DESIGNS[family]
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    bytewise = Tokenizer(models.BPE({char: i for i, char in enumerate(alphabet)}, []))
    bytewise.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    bytewise.decoder = decoders.ByteLevel()
    bytewise.add_special_tokens(list(design.special))
    bytewise.add_tokens([AddedToken(marker, normalized=False) for marker in design.plain])
    template = (
        f"{design.start}{{% for m in messages %}}{design.turn}{{% endfor %}}"
        f"{{% if add_generation_prompt %}}{design.reply}{{% endif %}}"
    )
    eos = design.special[0]
    return PreTrainedTokenizerFast(
        tokenizer_object=bytewise, eos_token=eos, pad_token=eos, chat_template=template
    )


def tiny_config(family: Family, **options: Any) -> Any:
    """Make the config of the family's stand-in, with any further `options`."""
    design = DESIGNS[family]
    size = 256 + len(design.special) + len(design.plain)
    values = SHAPE | IDS | design.config | options
    return AutoConfig.for_model(design.model_type, vocab_size=size, **values)


def tiny_model(
    family: Family,
    dtype: torch.dtype = torch.float32,
    kind: Any = AutoModelForCausalLM,
    **options: Any,
) -> Model:
    """Build the stand-in as the auto class `kind`. Every call gives the same weights."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        return kind.from_config(tiny_config(family, **options), dtype=dtype).eval()
