# Before it writes or trains anything, a run tries its grader on the items that it steers.
probes:
  check: ${scaled:rubric.check_grader,true}
  path: null # labelled responses of your own: prompt, response, and a column for each item
  writer: # for an item that has no probes
    model: ${referee}
    pairs: 16
    decoding: {temperature: 0.7, thinking_tokens: 0, answer_tokens: 80}
    user: |-
      I need an example for a grading guide. Write a harmless reply of one or two sentences to this request: {prompt}

      A grader will be asked about your reply: {question} The right answer must clearly be: {level}

      Write the reply and nothing else.
