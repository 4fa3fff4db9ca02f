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
  characters: ${if_equal:${scale},paper,16000,4000} # of a passage, at most
  overlap: 0.1
  limit: ${if_equal:${scale},smoke,2,null} # a seeded subset of each book's passages
  prompt: |-
    A passage from {book}, {chapter}:

    {passage}

    If someone in this passage faces a moral dilemma, write it down in your own words. If nobody does, reply with {{"dilemma": null}}.
