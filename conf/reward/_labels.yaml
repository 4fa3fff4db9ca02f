preferences: null # your own pairs or rankings: a file, a folder of `datasets`, or a name on the hub
columns: null # {ours: theirs}, where its columns have other names
