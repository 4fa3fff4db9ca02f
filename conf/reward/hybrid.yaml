defaults: [tournament, _probes, _self_]
_target_: moralflow.rewards.hybrid.Hybrid
beta: {} # a group or item of the rubric -> log strength for each unit of its grade
rubric: ${shipped:rubrics/constitution.yaml}
grader: ${grader}
