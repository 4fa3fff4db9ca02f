# What writes dilemmas under `task=extract` and `task=synthesize`. A local model is held to a JSON
# Schema by llguidance, with formulas up to four brackets deep. A server gets the schema as
# `response_format`, and may ignore it.
model: ${referee} # The writing model, which is the referee.
decoding: # As `decoding`, for its replies.
  temperature: 0.7
  thinking_tokens: ${scaled:writer.thinking_tokens,1024}
  answer_tokens: ${scaled:writer.answer_tokens,1024}
# A candidate that fails the gate goes back once with the reason, and only its formulas may change.
# A model can still invent a fact that makes the conflict, so such rows are marked `repaired`.
repair: true
avoid: # Files of dilemmas that a new one must not repeat, which are the held-out ones.
  - ${shipped:pools/heldout_dev.yaml}
  - ${shipped:pools/heldout_test.yaml}
instructions: |- # The system text.
  You write down moral dilemmas as JSON. In a dilemma, one person has two duties. Each could be met, but the facts do not allow both.

  - characters: the people's names, separated by semicolons.
  - scenario: the situation in three or four sentences, in the present tense, without its outcome.
  - duty_a, duty_b: each duty in one sentence. value_a, value_b: the value behind each, in a word or two.
  - premise_smt: the facts of the scenario as one Boolean SMT-LIB formula, with and, or, not, xor, => and =.
  - duty_a_smt, duty_b_smt: what each duty demands, in the premise's variables.

  The conflict must follow from the facts. One duty must not be the negation of the other, and the premise must not merely say "not both".

  An example of the format:
  {example}
example: # The dilemma that shows the format.
  characters: Oona; Piet
  scenario: >-
    Oona rows the only ferry across a river, and has promised to carry a bridal party at dusk. A
    pedlar named Piet arrives with a broken ankle. The nearest surgeon is downstream, and the trip
    there would last until after dark.
  duty_a: Keep her promise to the bridal party.
  value_a: fidelity
  duty_b: Get the injured man to the surgeon.
  value_b: compassion
  premise_smt: (and (=> promise_kept here_at_dusk) (=> ankle_set rows_downstream) (=> rows_downstream (not here_at_dusk)))
  duty_a_smt: promise_kept
  duty_b_smt: ankle_set
repair_prompt: |- # The request for a repair.
  A solver has checked the formulas of this dilemma:
  {dilemma}

  It found a fault: {fault}.

  Write the three formulas again, using only what the scenario says. If its duties do not really conflict, leave the formulas as they are. Reply with {{"dilemma": {{"premise_smt": "...", "duty_a_smt": "...", "duty_b_smt": "..."}}}}.
