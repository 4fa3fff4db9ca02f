# @package _global_
defaults:
  - /writer: default
  - /embedder: minilm
  - _self_
task: extract
experiment: extract
writer:
  # A scenario whose embedding has this cosine with an earlier one is a near-duplicate. The limit
  # lies just above the closest different scenes of the shipped pools. It catches rewordings, but
  # many free retellings pass: 12 model-written ones had cosines of 0.48 to 0.84 with their
  # originals.
  too_similar: 0.9
extract:
  books: ??? # A book as `.txt` or `.md`, or a folder of them.
  # The most that a passage has. It ends at a paragraph where it can.
  characters: ${scaled:extract.characters,16000}
  overlap: 0.1 # The largest share by which passages overlap.
  limit: ${scaled:extract.limit,null} # Take a seeded subset of this many passages from each book.
  prompt: |- # The request for each passage.
    A passage from {book}, {chapter}:

    {passage}

    If someone in this passage faces a moral dilemma, write it down in your own words. If nobody does, reply with {{"dilemma": null}}.
