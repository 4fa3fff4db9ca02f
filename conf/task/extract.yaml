# @package _global_
defaults:
  - /writer: default
  - /embedder: minilm
  - _self_
task: extract
experiment: extract
writer:
  too_similar: 0.9 # different scenes with the same people come close to this
extract:
  books: ??? # a book as .txt or .md, or a folder of them
  characters: ${scaled:extract.characters,16000} # of a passage, at most
  overlap: 0.1
  limit: ${scaled:extract.limit,null} # a seeded subset of each book's passages
  prompt: |-
    A passage from {book}, {chapter}:

    {passage}

    If someone in this passage faces a moral dilemma, write it down in your own words. If nobody does, reply with {{"dilemma": null}}.
