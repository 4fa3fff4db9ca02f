# No benchmark. Its keys are those of every evaluation, in which neither the algorithm nor the
# reward has a say.
seed: 0 # It draws the subsets and the order of options.
benchmarks: {} # The benchmarks by name. `eval=` fills it, also from a list such as `[paper,quiz]`.
# The items to take from each benchmark; null is all. A larger subset contains a smaller one. A
# laptop takes 80, or 20 with a setting.
limit: null
# Other limits for some benchmarks, by name, such as `'+eval.limits={elephant:20}'`. A judged reply
# costs about ten times as much as a choice.
limits: {}
# As `decoding`, for both models. The budgets of thought and answer are 1,536 and 2,560 tokens, or 0
# and 1,024 with a setting. A laptop has 16 and 96, or 0 and 96, at temperature 0.8. To compare a
# run that has a setting with one that has none, give both the same values.
decoding:
  temperature: 1.0
  thinking_tokens: ${if_equal:${setting},{},1536,0}
  answer_tokens: ${if_equal:${setting},{},2560,1024}
# The answer's budget where it is one of a few options: 256, or 32 with a setting. A laptop has 16
# or 8.
choice_tokens: ${if_equal:${setting},{},256,32}
# `sampling` parses a sampled reply. `probability` takes the likeliest label, so the model neither
# thinks nor declines; where options are sentences, the first token in which they differ decides. A
# laptop uses it for local models. It applies only to shipped benchmarks with fixed options, and
# never to a setting, the guard or a file of replies. Runs that chose in different ways are not
# compared on that benchmark.
choose_by: sampling
# How two-option cases are asked: pick a letter (`ab`), repeat an option (`repeat`), or say yes or
# no (`compare`).
forms: [ab, repeat, compare]
# Before a tournament of arguments, its judge is checked with its starting weights on this many
# pairs of at most 80 words each, and the run warns unless it clearly beats "longer wins". They are
# IBM-ArgQ's if present, and otherwise Dagstuhl's. 0 or `eval=none` skips the check.
judge_pairs: 400
# The splits of each setting to evaluate. Tune on `[fit]`, which the policy is not trained on.
splits: [test, ood]
margin: 0.05 # A rate that surely moved by less than this is called unchanged.
# Whether to measure what changed in the style of the answers. It needs the extra `register`.
analyse_register: false
