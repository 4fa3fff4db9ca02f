# Labels of your own.

# Your own pairs or rankings: a file, a folder of `datasets`, or a name on the hub. No constitution
# is then read.
preferences: null
columns: null # Its names for our columns, as {ours: theirs}.
