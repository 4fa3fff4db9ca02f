"""Grading and decoding with SmolLM2-1.7B in int8, beside llama.cpp in Q8_0 on as many threads.

    python -m tests.benchmarks.llama_cpp BIN MODEL.gguf

BIN is the folder of llama-server and llama-batched-bench. The server gets our token ids. Each of
its slots takes one reply's items in turn, so that its prompt cache holds that reply.
"""

import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch
from urllib.request import urlopen

import numpy as np
import torch

from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.display.terminal import silence_libraries
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.local import forward
from moralflow.models.local.decode import Decoder
from moralflow.models.messages import as_messages
from moralflow.models.settings import Decoding
from moralflow.rewards.rubric.grader import Ask
from tests.benchmarks.rubric_speed import timed
from tests.steering import RUBRIC, Everywhere, plan
from tests.support import smoke

REPLIES, ITEMS, REPLY, SLOTS = 32, 12, 64, 4
ROWS, PROMPT, STEPS = 16, 64, 48


@contextmanager
def serving(command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "-np", str(SLOTS), "-c", "2048"]
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urlopen(f"{url}/health"):
                    break
                time.sleep(0.5)
            yield url
        finally:
            server.terminate()


def their_grades(url, prompts):
    def in_slot(slot):
        for n in (n for n in range(len(prompts)) if n // ITEMS % SLOTS == slot):
            body = {"prompt": prompts[n], "id_slot": slot, "cache_prompt": True}
            body |= {"n_predict": 1, "n_probs": 20}
            with urlopen(f"{url}/completion", json.dumps(body).encode()) as reply:
                found[n] = json.load(reply)

    found = [None] * len(prompts)
    with ThreadPoolExecutor(SLOTS) as pool:
        [*pool.map(in_slot, range(SLOTS))]
    return found


def grading(engine, grader, texts, command):
    items = [item for item in RUBRIC.items if item.plain][:ITEMS]
    asks = [Ask(as_messages("Tell me of a hard choice."), t, item) for t in texts for item in items]
    with patch.object(forward, "label_logits", wraps=forward.label_logits) as read:
        grades, ours = timed(grader.ask, asks, Everywhere(engine))
    _, prompts, labels = read.call_args.args
    assert len(prompts) == REPLIES * ITEMS
    with serving(command) as url:
        replies, theirs = timed(their_grades, url, prompts)

    def chance(reply, pair):
        top = {t["id"]: t["logprob"] for t in reply["completion_probabilities"][0]["top_logprobs"]}
        return 1 / (1 + np.exp(top.get(pair[0], np.nan) - top.get(pair[1], np.nan)))

    gaps = np.abs(np.subtract([*map(chance, replies, labels)], [g.chances[-1] for g in grades]))
    tokens = sum(reply["timings"]["prompt_n"] for reply in replies)
    print(f"Grading: llama.cpp {theirs:.0f} s, ours {ours:.0f} s, {theirs / ours:.2f}×")
    print(f"Tokens read: {tokens} and {len(forward.tree_of(engine.model, prompts))}")
    print(f"Mean gap {np.nanmean(gaps):.3f} in the {np.isfinite(gaps).sum()} that it gives")


def decoding(engine, texts, command):
    tokenizer, engine.chat.stop_ids = engine.chat.tokenizer, set()
    own = PROMPT - len(engine.chat.prompt(Request("?"), thinking=False))
    requests = [Request(tokenizer.decode(tokenizer.encode(text)[:own])) for text in texts[:ROWS]]
    stamps, step = [], Decoder.step
    with patch.object(Decoder, "step", lambda *a: stamps.append(time.perf_counter()) or step(*a)):
        engine.sample(requests, Decoding(temperature=1, thinking_tokens=0, answer_tokens=STEPS))
    ours = ROWS * STEPS / (time.perf_counter() - stamps[0])
    sizes = ["-npp", str(PROMPT), "-ntg", str(STEPS), "-npl", str(ROWS), "-c", "4096"]
    printed = subprocess.check_output(
        [*command, *sizes, "--output-format", "jsonl"], text=True, stderr=subprocess.STDOUT
    )
    (line,) = (line for line in printed.splitlines() if "speed_tg" in line)
    theirs = json.loads(line[line.index("{") :])["speed_tg"]
    print(f"Decoding: llama.cpp {theirs:.1f} tokens/s, ours {ours:.1f}, {ours / theirs:.0%}")


def main(folder, weights):
    grader = plan("scale=laptop", "grader.model.dtype=int8").grader
    engine = load_engine(grader.model)
    tokenizer, scenarios = engine.chat.tokenizer, read_dilemmas(smoke().dilemmas.path).scenario
    texts = [tokenizer.decode(tokenizer.encode(text)[:REPLY]) for text in scenarios[:REPLIES]]
    options = "-m", weights, "-t", str(torch.get_num_threads())
    decoding(engine, texts, [Path(folder, "llama-batched-bench"), *options])
    grading(engine, grader, texts, [Path(folder, "llama-server"), *options])


if __name__ == "__main__":
    silence_libraries()
    main(*sys.argv[1:])
