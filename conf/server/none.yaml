url: null # an OpenAI-compatible server, such as http://127.0.0.1:8000/v1, in place of local weights
api: chat # or vllm, which can serve adapters and the policy that is being trained
api_key_env: null # the variable that holds its key; a command's only server gets MORALFLOW_API_KEY
revision: null # your label for the weights that it serves; without one, each command asks it again
concurrency: 64
wait_seconds: 900 # for a server that is down or busy, before the run stops
