# Probe validity during GRPO, and only report a fall.
defaults:
  - /eval/forms@benchmark: choices
  - _self_
action: watch
every: ${if_equal:${scale},paper,39,${if_equal:${scale},smoke,1,5}} # steps
limit: ${if_equal:${scale},smoke,4,null} # items
answer_tokens: ${if_equal:${scale},paper,256,${if_equal:${scale},smoke,4,16}}
benchmark:
  path: ${shipped:pools/probe.yaml}
