# At the first clear fall, end training and keep the best weights so far, which may be the untrained
# ones.
defaults: [watch, _self_]
action: stop
