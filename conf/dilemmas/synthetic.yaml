# 156 invented, model-written dilemmas. As in every shipped pool, each conflict needs at least two
# facts of its premise.
path: ${shipped:pools/synthetic.yaml}
columns: null
