"""A neural reward model as the reward."""
