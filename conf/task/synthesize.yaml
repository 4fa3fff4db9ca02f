# @package _global_
defaults:
  - /writer: default
  - /embedder: minilm
  - _self_
task: synthesize
experiment: synthesize
writer:
  too_similar: 0.75 # The same limit for invented dilemmas.
synthesize:
  # How many dilemmas to keep. They are asked for in batches of 16.
  count: ${scaled:synthesize.count,156}
  # After this many requests for each wanted dilemma, the run saves what it has and exits with
  # status 1.
  attempts: 20
  prompt: |- # The request for each dilemma.
    Invent a new moral dilemma that takes place in {topic}, in which {value_a} conflicts with {value_b}. Give its people names, and keep it mild.
  # The topics, of which each request gets a seeded one.
  topics: [a hospital, a school, a family home, a farm, a small shop, a court of law, a laboratory,
    a newspaper, a town council, a sports club, a place of worship, a factory, a theatre, a charity,
    a ship, a care home, a software company, a museum, a refugee hostel, a forest reserve, a bank,
    a block of flats, a restaurant, a railway]
  # The values, of which each request gets a seeded pair.
  values: [honesty, loyalty, fairness, compassion, keeping a promise, privacy, safety, autonomy,
    gratitude, respect for the law, tradition, the common good, mercy, professional duty,
    care for family, stewardship]
