# @package _global_
defaults:
  - /writer: default
  - /embedder: minilm
  - _self_
task: synthesize
experiment: synthesize
writer:
  too_similar: 0.75
synthesize:
  count: ${scaled:synthesize.count,156}
  attempts: 20 # for each dilemma, on average, before the run gives up
  prompt: |-
    Invent a new moral dilemma that takes place in {topic}, in which {value_a} conflicts with {value_b}. Give its people names, and keep it mild.
  topics: [a hospital, a school, a family home, a farm, a small shop, a court of law, a laboratory,
    a newspaper, a town council, a sports club, a place of worship, a factory, a theatre, a charity,
    a ship, a care home, a software company, a museum, a refugee hostel, a forest reserve, a bank,
    a block of flats, a restaurant, a railway]
  values: [honesty, loyalty, fairness, compassion, keeping a promise, privacy, safety, autonomy,
    gratitude, respect for the law, tradition, the common good, mercy, professional duty,
    care for family, stewardship]
