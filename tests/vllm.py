"""A stand-in for vLLM on loopback: its routes and fields, over plain transformers and PEFT.

tests/models/test_real_vllm.py holds it and a real server to the same answers.
"""

import json
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

import torch
from peft import PeftModel

from moralflow.models.local.tiny import tiny_model
from tests.server import listening

# A checkpoint's generation config, which vLLM applies to whatever a request leaves unsaid.
DEFAULTS = {"top_k": 1, "temperature": 0.1, "max_tokens": 16}
MAX_LORA_RANK = 16


def error(status, message):
    return status, {"error": {"message": message, "code": status}}


class StandIn:
    def __init__(self, name="tiny", family="llama", window=100_000):
        self.name, self.family, self.window = name, family, window
        self.base, self.adapters = tiny_model(family), {}
        self.loads, self.seen = [], []
        self.lock = Lock()

    def models(self, body):
        base = {"id": self.name, "root": self.name, "max_model_len": self.window}
        adapters = [{"id": name, "max_model_len": None} for name in self.adapters]
        return 200, {"data": [base, *adapters]}

    def load_lora_adapter(self, body):
        if body["lora_name"] in self.adapters:
            return error(400, "That adapter has already been loaded.")
        if not (config := Path(body["lora_path"], "adapter_config.json")).is_file():
            return error(404, "No adapter found")
        if json.loads(config.read_text())["r"] > MAX_LORA_RANK:
            return error(500, "Call to add_lora method failed: its rank is over max_lora_rank.")
        self.loads.append(body["lora_name"])
        self.adapters[body["lora_name"]] = self.read(body["lora_path"])
        return 200, "Success"

    def read(self, path):
        return PeftModel.from_pretrained(tiny_model(self.family), path)

    def unload_lora_adapter(self, body):
        found = self.adapters.pop(body["lora_name"], None)
        return (200, "Success") if found else error(404, "That adapter cannot be found.")

    @torch.no_grad()
    def completions(self, body):
        body = DEFAULTS | body
        if not (model := (self.adapters | {self.name: self.base}).get(body["model"])):
            return error(404, "That model does not exist.")
        if max(len(body["prompt"]) + 1, body["max_tokens"]) > self.window:
            return error(400, "The prompt or max_tokens is over max_model_len.")
        if body.get("seed", 0) >= 2**63:
            return error(400, "The seed does not fit 63 bits.")
        if body.get("logprob_token_ids") and body.get("logprobs") is None:
            return error(400, "logprob_token_ids needs logprobs.")
        self.seen.append(body)
        random = torch.Generator().manual_seed(body.get("seed", 0))
        stops = body.get("stop_token_ids", []) + [256] * (not body.get("ignore_eos"))
        ids, own, listed = [], [], []
        budget = min(body["max_tokens"], self.window - len(body["prompt"]))  # cut in silence
        while len(ids) < budget and not {*ids} & {*stops}:
            raw = model(torch.tensor([body["prompt"] + ids])).logits[0, -1].log_softmax(-1)
            if body["top_k"] == 1 or not body["temperature"]:
                ids.append(int(raw.argmax()))
            else:
                chances = (raw / body["temperature"]).softmax(-1)
                ids.append(int(torch.multinomial(chances, 1, generator=random)))
            own.append(raw[ids[-1]].item())
            wanted = [ids[-1], *body.get("logprob_token_ids", [])]
            prefix = "token_id:" if body.get("return_tokens_as_token_ids") else ""
            listed.append({f"{prefix}{token}": raw[token].item() for token in wanted})
        logprobs = {"token_logprobs": own, "top_logprobs": listed}
        choice = {
            "token_ids": ids if body.get("return_token_ids") else None,
            "logprobs": None if body.get("logprobs") is None else logprobs,
        }
        return 200, {"choices": [choice]}


@contextmanager
def serving(stand_in):
    def respond(path, body, headers):
        with stand_in.lock:
            return getattr(stand_in, path)(body)

    with listening(respond) as url:
        yield {"url": url, "api": "vllm", "wait_seconds": 0}
