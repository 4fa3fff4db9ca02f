"""Decoding 32 rows on a random model of Gemma 4 E4B's shape, eagerly and with `model.compile`.

    python -m tests.benchmarks.decode_speed [narrow]

It is meant for a GPU, and `narrow` rehearses it on a CPU. It needs no Hydra or MLflow.
"""

import sys
import tempfile
import time

from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.settings import Decoding, ModelSettings
from tests.benchmarks import e4b

ROWS, STEPS = 32, 64

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        name = e4b.save_random(folder, e4b.NARROW if sys.argv[1:] else e4b.SHAPE)
        engine = load_engine(ModelSettings(name=name))
        engine.chat.stop_ids = set()
        requests = [Request(f"w{n // 8} " * 500, seed=n) for n in range(ROWS)]
        decoding = Decoding(temperature=1, thinking_tokens=0, answer_tokens=STEPS)
        for compiled, call in ((False, 1), (False, 2), (True, 1), (True, 2)):
            engine.compiled, started = compiled, time.perf_counter()
            engine.sample(requests, decoding)
            speed = ROWS * STEPS / (time.perf_counter() - started)
            print(f"compile={compiled}, call {call}: {speed:,.0f} tokens/s", flush=True)
