# The thought gets the KL term, but no policy gradient and no length penalty.
reinforce_thinking: false # Whether the policy gradient and the length penalty cover the thought.
