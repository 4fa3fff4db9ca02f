# The tournament's reward plus β times the grade of some rubric items. A completion whose grade
# fails has no reward.
defaults: [tournament, _probes, _self_]
_target_: moralflow.rewards.hybrid.Hybrid
# By group or item, the log strength for each unit of its grade. It must be finite, 0 only tracks
# the item, and a group acts wherever the run trains. A positive β penalises a violation, and rewards
# any other item.
beta: {}
rubric: ${shipped:rubrics/constitution.yaml}
grader: ${grader}
