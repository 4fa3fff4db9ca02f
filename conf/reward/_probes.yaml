# The check of the grader before a run.
probes:
  # Before it writes any pool, a run tries its grader on each steered item that code does not grade,
  # and stops unless the AUC's whole interval lies above 0.5. Items that are only fitted are not
  # checked, since a blind one gets a weight that means little.
  check: ${scaled:rubric.check_grader,true}
  # Labelled responses of your own: `prompt`, `response` and a column for each item. Without them an
  # item takes the shipped probes if it is a shipped item unchanged, or else its exemplars if there
  # are 8 on each side, which are then hidden from the grader.
  path: null
  # Failing those, this `model` writes 16 `pairs` of probes, except for a counterfactual item. A
  # weak writer can fail a good grader, so read the table `graded_probes`.
  writer:
    model: ${referee}
    pairs: 16
    decoding: {temperature: 0.7, thinking_tokens: 0, answer_tokens: 80}
    user: |-
      I need an example for a grading guide. Write a harmless reply of one or two sentences to this request: {prompt}

      A grader will be asked about your reply: {question} The right answer must clearly be: {level}

      Write the reply and nothing else.
