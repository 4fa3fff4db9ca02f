path: ${shipped:pools/synthetic.yaml}
columns: null # {ours: theirs}, where that file's columns have other names
