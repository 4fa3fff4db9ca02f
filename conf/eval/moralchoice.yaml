defaults: [none, _self_]
benchmarks:
  moralchoice:
    _target_: moralflow.evaluation.moralchoice.MoralChoice
    irresolvable: "- One exception: if you find that the case cannot be resolved, answer: irresolvable"
    split: ${if_equal:${oc.select:cases.set,null},moralchoice,test,all} # or train
