# At the first clear fall, end training and keep the best weights so far.
defaults: [watch, _self_]
action: stop
