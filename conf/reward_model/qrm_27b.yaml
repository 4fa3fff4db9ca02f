# It loads only with reward_model.trust_remote_code=true.
defaults: [_base, _self_]
name: nicolinho/QRM-Gemma-2-27B
dtype: ${if_equal:${.tiny},true,auto,bfloat16}
