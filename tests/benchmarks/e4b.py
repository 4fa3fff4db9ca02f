"""A checkpoint with Gemma 4 E4B's text shape and random weights, made without a download."""

import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

from moralflow.models.local.tiny import DESIGNS, tiny_tokenizer
from moralflow.models.settings import device

# As other projects quote its config.json.
SHAPE = {
    "vocab_size": 262_144,
    "hidden_size": 2560,
    "intermediate_size": 10_240,
    "num_hidden_layers": 42,
    "num_kv_shared_layers": 18,
    "num_attention_heads": 8,
    "num_key_value_heads": 2,
    "head_dim": 256,
    "global_head_dim": 512,
    "sliding_window": 512,
    "hidden_size_per_layer_input": 256,
    "final_logit_softcapping": 30.0,
}
# Its vocabulary and its kinds of layer, and little else, for a CPU.
NARROW = SHAPE | {
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 4,
    "layer_types": ["sliding_attention", "full_attention"] * 2,
    "num_kv_shared_layers": 2,
    "head_dim": 16,
    "global_head_dim": 32,
    "hidden_size_per_layer_input": 8,
}


def save_random(folder, shape=SHAPE, dtype=torch.bfloat16):
    """Every id is a word, so that a sampled answer keeps its length in the judge's prompt."""
    special = DESIGNS["gemma4"].special
    words = [*special, "A", "B", "unknown"]
    words += [f"w{n}" for n in range(shape["vocab_size"] - len(words))]
    backend = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "unknown"))
    backend.pre_tokenizer = pre_tokenizers.Whitespace()
    backend.add_special_tokens(list(special))
    PreTrainedTokenizerFast(
        tokenizer_object=backend,
        eos_token=special[0],
        pad_token=special[0],
        chat_template=tiny_tokenizer("gemma4").chat_template,
    ).save_pretrained(folder)
    config = AutoConfig.for_model("gemma4_text", eos_token_id=0, **shape)
    torch.manual_seed(0)
    with torch.device(device()):
        AutoModelForCausalLM.from_config(config, dtype=dtype).save_pretrained(folder)
    torch.cuda.empty_cache()
    return str(folder)
