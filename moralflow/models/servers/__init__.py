"""Reach a model over HTTP: through any server's chat completions, or through vLLM by token ids."""
