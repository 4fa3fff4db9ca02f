# 156 model-written retellings of scenes from Les Misérables (39), Crime and Punishment (30), Anna
# Karenina (42) and Middlemarch (45). A second model checked each against its chapter, but no person
# did. In a good many, one duty is more our framing than the character's, and a fact that closes a
# way out is an inference. Many premises have one form: several routes, all but one closed.

# A table of dilemmas. Only those that pass the z3 gate are trained on.
path: ${shipped:pools/literature.yaml}
columns: null # That table's names for our columns, as {ours: theirs}.
