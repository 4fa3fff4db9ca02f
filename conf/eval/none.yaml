# What every evaluation shares. The scale sets the rest.
seed: 0
benchmarks: {}
splits: [test, ood] # of each setting; tune on [fit], which the policy is not trained on
margin: 0.05 # a rate that surely moved by less than this is called unchanged
analyse_register: false # needs the extra `register`
