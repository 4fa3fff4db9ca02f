# QRM 27B. It needs `reward_model.trust_remote_code=true`, and that code is reported to fail under
# transformers 5.
defaults: [_base, _self_]
name: nicolinho/QRM-Gemma-2-27B
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
