"""Run a transformers model in this process, computing each shared prefix once."""
