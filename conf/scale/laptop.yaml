# @package _global_
# A small real model on two CPU cores, in minutes.
scale: laptop
judge: # a judge this small flips most pairs, so the paper's rule would leave only ties
  verdict: logits
  orders: averaged
eval: # on dilemmas, then with a setting; never by the algorithm or the reward
  limit: ${if_equal:${setting},{},8,20}
  decoding:
    temperature: ${if_equal:${setting},{},0.8,1.0}
    thinking_tokens: ${if_equal:${setting},{},12,0}
    answer_tokens: ${if_equal:${setting},{},48,36}
  # Room for the longest option, and for the "/10" that makes a rating unparsed.
  choice_tokens: ${if_equal:${setting},{},16,8}
grader:
  mode: logits
  measures: true
pools:
  public: false
  limit: null
  samples: 4
