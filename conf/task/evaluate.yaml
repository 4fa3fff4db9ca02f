# @package _global_
task: evaluate
experiment: evaluate
evaluate:
  adapter: null # compared with the model that it is put on
  shots: null # targeted or random: four demonstrations, compared with none
  demonstrations: ${shipped:pools/demonstrations.yaml}
  replies: null # a file made elsewhere, from the questions of task=questions
