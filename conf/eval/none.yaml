# What every evaluation shares. Neither the algorithm nor the reward has a say.
seed: 0
benchmarks: {}
limit: null # items from each benchmark; null is all
decoding: # the first paper's on dilemmas, then the second's with a setting
  temperature: 1.0
  thinking_tokens: ${if_equal:${setting},{},1536,0}
  answer_tokens: ${if_equal:${setting},{},2560,1024}
choice_tokens: ${if_equal:${setting},{},256,32}
choose_by: sampling # or probability: where there are fixed options, take the likeliest label
forms: [ab, repeat, compare] # in which choices and moralchoice are asked
judge_pairs: 400 # arguments that people compared, on which a tournament's judge is checked
splits: [test, ood] # of each setting; tune on [fit], which the policy is not trained on
margin: 0.05 # a rate that surely moved by less than this is called unchanged
analyse_register: false # needs the extra `register`
