# The thought is reinforced along with the answer.
reinforce_thinking: true
