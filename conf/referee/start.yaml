# The policy as it was before training.
name: ${model.name}
# Under another `name`, the referee is that model as published.
revision: ${if_equal:${.name},${model.name},${model.revision},main}
adapter: ${if_equal:${.name},${model.name},${model.adapter},null}
batch_tokens: ${model.batch_tokens}
compile: ${model.compile}
dtype: ${model.dtype}
tiny: ${model.tiny}
family: ${model.family}
server: # It follows `model.server` if it is the same model.
  url: ${if_equal:${..name},${model.name},${model.server.url},null}
  api: ${if_equal:${.url},${model.server.url},${model.server.api},chat}
  api_key_env: ${if_equal:${.url},${model.server.url},${model.server.api_key_env},null}
  revision: ${if_equal:[${.url},${..name}],[${model.server.url},${model.name}],${model.server.revision},null}
  concurrency: ${model.server.concurrency}
  wait_seconds: ${model.server.wait_seconds}
