# A smaller grid of `steering`, for a laptop.
include: [steering]
set:
  scale: laptop
  model: smollm2_135m
  reward.signs: free
