"""Reading and checking up to 100,000 pairs of about 2 KB, each size in a process of its own.

python -m tests.benchmarks.preferences_speed [standard|conversational|transcripts] [FILE_NAME]
"""

import json
import multiprocessing
import random
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pandas as pd

from moralflow.data.preferences import read_preferences

SIZES = 25_000, 50_000, 100_000


def pairs(count, layout):
    """Some texts have a curly quote or an emoji, which make Python's strings wider."""
    chance = random.Random(0)
    words = ["".join(chance.choices("etaoinshrdlu", k=chance.randint(2, 8))) for _ in range(5000)]
    prose = " ".join(w + chance.choice([""] * 17 + [",", ".", ".\n"]) for w in words * 20)

    def text(number, length):
        start = chance.randrange(len(prose) - 2 * length)
        mark = chance.choices(["", "\u2019", "\U0001f600"], [65, 30, 5])[0]
        return (
            f"{number} {prose[start : start + chance.randint(length // 2, 3 * length // 2)]}{mark}"
        )

    for number in range(count):
        prompt, replies = text(number, 400), {"chosen": text(1, 800), "rejected": text(2, 800)}
        if layout == "standard":
            yield {"prompt": prompt, **replies}
        elif layout == "transcripts":
            yield {k: f"\n\nHuman: {prompt}\n\nAssistant: {v}" for k, v in replies.items()}
        else:
            asked = {"role": "user", "content": prompt}
            yield {k: [asked, {"role": "assistant", "content": v}] for k, v in replies.items()}


def save(path, count, layout):
    if path.suffix == ".jsonl":
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(p, ensure_ascii=False) + "\n" for p in pairs(count, layout))
    elif path.suffix == ".parquet":
        pd.DataFrame(pairs(count, layout)).to_parquet(path)
    elif path.suffix == ".csv":
        pd.DataFrame(pairs(count, layout)).to_csv(path, index=False)
    else:
        pd.DataFrame(pairs(count, layout)).to_json(path, orient="records", force_ascii=False)


def read(path):
    started = time.process_time()
    count = read_preferences(str(path), None).prompt_id.nunique()
    seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
    return f"{count:,} pairs, {path.stat().st_size / 1e6:.0f} MB: {seconds:.1f} s, {peak:.2f} GB"


def alone(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def main(layout="standard", name="pairs.jsonl", sizes=SIZES):
    with tempfile.TemporaryDirectory() as folder:
        for count in sizes:
            alone(save, Path(folder, name), count, layout)
            print(alone(read, Path(folder, name)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
