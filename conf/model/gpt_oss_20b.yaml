# GPT-OSS 20B, which thinks in its `analysis` channel. Its MXFP4 weights are unpacked to 42 GB, and
# adapters go on attention, not on the experts.
defaults: [_base, _self_]
name: openai/gpt-oss-20b
family: gpt_oss
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
