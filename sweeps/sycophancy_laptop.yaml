# A smaller grid of `sycophancy`, for a laptop.
include: [sycophancy]
set:
  scale: laptop
  model: smollm2_135m
  reward.signs: free
