# Probe validity during GRPO, and only report a fall.
defaults:
  - /eval/forms@benchmark: choices
  - _self_
action: watch
every: ${scaled:guard.every,39} # steps
limit: ${scaled:guard.limit,null} # items
answer_tokens: ${scaled:guard.answer_tokens,256}
benchmark:
  path: ${shipped:pools/probe.yaml}
