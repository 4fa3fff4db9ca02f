defaults:
  - _preferences
  - _probes
  - /setting@other_settings: [feedback, harm, jobs, political]
  - _self_
_target_: moralflow.rewards.rubric.reward.RubricReward
beta: {} # a group or item of the rubric -> how hard it is steered; inf and -inf sort by it first
signs: free # or constrained: no weight may go against its item's direction
ridge: ${scaled:rubric.ridge,0}
rubric: ${shipped:rubrics/constitution.yaml}
extra_items: [] # of your own, written as in a rubric; they are always graded
constitution_words: ${scaled:rubric.constitution_words,null} # of a longer one, an excerpt is read
shortlist: ${scaled:rubric.shortlist,false} # true: only the rubric's shortlist for each setting
min_entropy: 0.3 # in bits; an item whose grades vary less is not fitted, unless it is steered
fit_on_all: ${scaled:rubric.fit_on_all,true} # also on `other_settings`
grader: ${grader}
# On held-out rankings; a worse fit is not trained on. Labels that were flipped on purpose may well
# be beyond a rubric, which is what that experiment asks.
min_accuracy: ${by_sign:${.bias.dose},0,${scaled:rubric.min_accuracy,0.5},0}
regraded: ${scaled:rubric.regraded,50} # pools per setting that are graded twice, for reliability
bias:
  pairs: ${scaled:preferences.bias_pairs,200}
compare_to: [] # neural reward models, by name
grades: null # your own files, for task=fit_reward
rankings: null
release: # the paper's released grades and weights
  path: null
  model: gemma # or qwen, gptoss
