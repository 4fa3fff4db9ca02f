# The keys under `server` of any role, as in `model.server.url`. A role that follows another follows
# its server too. Servers must answer when a run starts, even if their stages are stored.

# An OpenAI-compatible server, such as `http://127.0.0.1:8000/v1`, in place of local weights.
url: null
# `chat` for any such server, or `vllm`, which can serve adapters and the policy in training.
api: chat
# The variable that holds its key. A command's only server gets `MORALFLOW_API_KEY`.
api_key_env: null
# Your label for the weights that it serves. Without one, each command asks it again. `task=compare`
# takes two referees to be one if they have the same name, address and label.
revision: null
# The requests at once, for each rank. They go in the order of their prompts, which suits a prefix
# cache.
concurrency: 64
wait_seconds: 900 # How long it may be down or busy before the run stops.
