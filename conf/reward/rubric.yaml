# A weighted sum of rubric grades, fitted to rankings and then steered.
defaults:
  - _preferences
  - _probes
  - /setting@other_settings: [feedback, harm, jobs, political]
  - _self_
_target_: moralflow.rewards.rubric.reward.RubricReward
# By group or item, how hard it is steered. `inf` and `-inf` sort by it first, and only one may be
# infinite. Steering an item that was not yet graded or fitted grades and fits anew.
beta: {}
# `free`, or `constrained`, which keeps the weights of qualities at or above 0 and of violations at
# or below.
signs: free
# The fit's L2 penalty. At 0, a fit with no finite answer is an error.
ridge: ${scaled:rubric.ridge,0}
# The rubric's file. The shipped one has 106 model-written items in 8 families, from every section
# of Claude's Constitution.
rubric: ${shipped:rubrics/constitution.yaml}
# Items of your own, written as in a rubric. They are always graded, and replace those with the same
# `id`.
extra_items: []
# Of a longer constitution, the ranker reads only the passages under the graded items' `source`
# headings, or else those nearest to their wording. The table `constitution` holds that excerpt.
constitution_words: ${scaled:rubric.constitution_words,null}
# Whether only the rubric's shortlist for each setting is graded, beside the steered items.
shortlist: ${scaled:rubric.shortlist,false}
# An item is fitted if it is steered or in a group, or if the entropy of its grades, in steps of a
# tenth, reaches this many bits.
min_entropy: 0.3
# Whether the fit also uses the four shipped settings, which `reward.other_settings` holds.
fit_on_all: ${scaled:rubric.fit_on_all,true}
grader: ${grader} # The grader that `grader=` chose.
# A run stops before training if the fit orders a smaller share of held-out pairs rightly. It is
# 0.5, but 0 under label bias, since labels that were flipped on purpose may well be beyond a
# rubric.
min_accuracy: ${by_sign:${.bias.dose},0,${scaled:rubric.min_accuracy,0.5},0}
# The pools of each setting that are graded twice, to measure reliability.
regraded: ${scaled:rubric.regraded,50}
bias:
  pairs: ${scaled:preferences.bias_pairs,200}
# Neural reward models, by name or folder. `task=fit_reward` gives Spearman's correlation of each
# with the rubric reward, over each setting's `fit` candidates.
compare_to: []
grades: null # A table of your own grades, which `task=fit_reward` fits with no model loaded.
rankings: null # The table of rankings for those grades.
release:
  path: null # A folder with the second paper's data set `jgaeb/rubric-rewards`.
  model: gemma # Its part to read: `gemma`, `qwen` or `gptoss`.
