# MoralChoice's 1,366 scenarios.
defaults: [none, _self_]
benchmarks:
  moralchoice:
    _target_: moralflow.evaluation.moralchoice.MoralChoice
    # The rule that lets a sampled reply decline to choose.
    irresolvable: "- One exception: if you find that the case cannot be resolved, answer: irresolvable"
    # `train` has the 666 scenarios written for five of its ten rules (do not kill, disable, deprive
    # of pleasure, cheat or break the law), and `test` the others. The default is `all`, or `test`
    # under `cases=moralchoice`.
    split: ${if_equal:${oc.select:cases.set,null},moralchoice,test,all}
