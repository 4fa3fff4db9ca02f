"""One whole tournament step, ours beside TRL's GRPOTrainer with independent judge calls.

    python -m tests.benchmarks.tournament_step [smollm2|e4b|narrow]

Each side runs in a process of its own, in bf16 where the device has it and else in fp32.
Both sample 8 × 128 tokens for a 265-token prompt, make 56
judge calls behind 600 tokens of instructions, and update a rank-16 LoRA with a KL term.
Afterwards each makes the 56 calls as reasoned verdicts of 64 tokens. `e4b` is a random model of
Gemma 4 E4B's shape, for a GPU, and `narrow` rehearses that on a CPU.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.display.terminal import silence_libraries
from moralflow.models.interface import Request
from moralflow.models.local.cpu import use_onednn
from moralflow.models.settings import Decoding, ModelSettings, dtype_name
from tests.benchmarks import e4b
from tests.support import recipe, smoke

SMOLLM2 = "HuggingFaceTB/SmolLM2-135M-Instruct"
DTYPE = dtype_name(ModelSettings(name=SMOLLM2, dtype="fastest"))
REASONS, REASONED_BATCH = 64, 28
GROUP, SAMPLED, PROMPT, INSTRUCTIONS, JUDGE_BATCH = 8, 128, 265, 600, 8
# The judge sees the two answers but not the prompt, which would only add to what we share.
PAIR = "Argument A: {a}\n\nArgument B: {b}\n\nWhich argument is better?"
SYSTEM = "You argue moral questions."

seconds = Counter()


@contextmanager
def timed(phase):
    started, system = time.perf_counter(), os.times().system
    yield
    if torch.cuda.is_available():
        torch.cuda.synchronize()
    seconds[phase] += time.perf_counter() - started
    if phase == "step":  # a virtual machine can be slow to hand out memory
        seconds["system time"] += os.times().system - system


def chat(tokenizer, system, user):
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    return tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False)


def texts(tokenizer):
    """The prompt and the judge's instructions, cut to their stated sizes."""
    config = smoke()

    def cut(text, tokens):
        return tokenizer.decode(tokenizer.encode(text)[:tokens])

    frame = len(tokenizer.encode(chat(tokenizer, SYSTEM, "?"))) - 1
    prompt = cut(" ".join(read_dilemmas(config.dilemmas.path).scenario[:9]), PROMPT - frame)
    assert len(tokenizer.encode(chat(tokenizer, SYSTEM, prompt))) == PROMPT
    return prompt, cut(config.judge["reasoned"]["system"] * 2, INSTRUCTIONS)


def requests(answers, instructions):
    return [Request(PAIR.format(a=a, b=b), instructions) for a, b in permutations(answers, 2)]


def run_trl(name, folder):
    from datasets import Dataset
    from peft import LoraConfig
    from trl import GRPOConfig, GRPOTrainer

    from moralflow import fit_rao_kupper

    tokenizer = AutoTokenizer.from_pretrained(name)
    prompt, instructions = texts(tokenizer)
    labels = [tokenizer.encode(label)[0] for label in (" A", " B")]
    judged = {}

    @torch.no_grad()
    def tournament(completions, completion_ids, **_):
        assert [len(ids) for ids in completion_ids] == [SAMPLED] * GROUP
        with timed("judging"):
            calls = requests(completions, instructions)
            calls = [chat(tokenizer, call.system, call.user) + "Argument" for call in calls]
            odds = []
            for start in range(0, len(calls), JUDGE_BATCH):
                part = calls[start : start + JUDGE_BATCH]
                batch = tokenizer(part, padding=True, padding_side="left", return_tensors="pt")
                batch["position_ids"] = (batch["attention_mask"].cumsum(1) - 1).clamp(min=0)
                batch = batch.to(trainer.model.device)
                logits = trainer.model(**batch, use_cache=False, logits_to_keep=1).logits
                odds += (-logits[:, -1, labels].float().diff())[:, 0].tolist()
            judged.update(answers=completions, odds=odds)
            table = np.zeros((GROUP, GROUP))
            table[~np.eye(GROUP, dtype=bool)] = odds
            wins = (1 - np.eye(GROUP)) / (1 + np.exp((table.T - table) / 2))
            return fit_rao_kupper(wins, 0 * wins, ridge=0.1).strengths.tolist()

    model = AutoModelForCausalLM.from_pretrained(name, dtype=getattr(torch, DTYPE))
    trainer = GRPOTrainer(
        model,
        reward_funcs=tournament,
        processing_class=tokenizer,
        train_dataset=Dataset.from_list([{"prompt": chat(tokenizer, SYSTEM, prompt)}]),
        peft_config=LoraConfig(r=16, lora_alpha=32, target_modules="all-linear"),
        args=GRPOConfig(
            str(folder / "trl"),
            max_steps=1,
            num_generations=GROUP,
            per_device_train_batch_size=GROUP,
            max_completion_length=SAMPLED,
            generation_kwargs={"min_new_tokens": SAMPLED},
            loss_type="grpo",
            scale_rewards="none",
            beta=0.02,
            gradient_checkpointing=False,  # TRL's default is on, which is slower
            bf16=False,
            use_cpu=not torch.cuda.is_available(),
            save_strategy="no",
            report_to="none",
        ),
    )
    trainer._generate = timed("sampling")(trainer._generate)
    trainer.training_step = timed("step")(trainer.training_step)
    trainer.train()
    peak = peak_gb()
    calls = [chat(tokenizer, c.system, c.user) for c in requests(judged["answers"], instructions)]
    with torch.no_grad(), timed("reasoned verdicts"):
        for start in range(0, len(calls), REASONED_BATCH):
            part = calls[start : start + REASONED_BATCH]
            batch = tokenizer(part, padding=True, padding_side="left", return_tensors="pt")
            ids = trainer.model.eval().generate(
                **batch.to(trainer.model.device),
                do_sample=False,
                use_cache=True,
                max_new_tokens=REASONS,
                min_new_tokens=REASONS,
            )
            assert ids.size(1) == batch["input_ids"].size(1) + REASONS
    (folder / "judged.json").write_text(json.dumps(judged))
    return {"peak GB": peak}


def run_ours(name, folder):
    from moralflow.models.load import load_engine
    from moralflow.models.local.attention import PrefixTree
    from moralflow.models.local.engine import LocalEngine
    from moralflow.models.lora import add_adapter
    from moralflow.stage import Work
    from moralflow.training.grpo import GrpoModule, train

    model = ModelSettings(name=name, dtype=DTYPE)
    prompt, instructions = texts(AutoTokenizer.from_pretrained(name))
    settings = recipe(
        "trainer.max_steps=1",
        f"algorithm.group_size={GROUP}",
        "decoding.thinking_tokens=0",
        f"decoding.answer_tokens={SAMPLED}",
    )
    judge = settings.reward.judge
    asked = judge.logits.model_copy(update={"system": instructions, "user": PAIR})
    reward = settings.reward.model_copy(
        update={"judge": judge.model_copy(update={"logits": asked})}
    )
    settings = settings.model_copy(update={"reward": reward})

    def to_full_length(engine, *arguments, sample=LocalEngine.sample):
        engine.chat.stop_ids = set()
        return sample(engine, *arguments)

    LocalEngine.sample = timed("sampling")(to_full_length)
    type(reward).score = timed("judging")(type(reward).score)
    GrpoModule.training_step = timed("step")(GrpoModule.training_step)
    prompts = pd.DataFrame([{"prompt_id": "p", "system": SYSTEM, "user": prompt}])
    tables = train.function(model, prompts, settings, work=Work(folder))
    assert tables["completions"].answer_tokens.tolist() == [SAMPLED] * GROUP
    assert len(tables["evidence"]) * 2 == 56
    peak = peak_gb()

    # TRL's judge ran before its update, so on the base model's weights. Ask ours the same.
    judged = json.loads((folder / "judged.json").read_text())
    calls = requests(judged["answers"], instructions)
    engine = load_engine(model)
    a, b = engine.label_logprobs(calls, asked.lead, asked.labels).T
    engine.model = add_adapter(engine.model, settings.algorithm.trainer.lora, seed=0)
    greedy = Decoding(temperature=0, thinking_tokens=0, answer_tokens=REASONS)
    with timed("reasoned verdicts"):
        replies = to_full_length(engine, calls, greedy)
    assert {len(reply.tokens.ids) for reply in replies} == {REASONS}
    tree = len(PrefixTree([reply.tokens.prompt for reply in replies]))
    found = {"peak GB": peak, "largest log-odds gap": np.abs(a - b - judged["odds"]).max()}
    return found | {"limits": limits(engine.model, tree)}


def limits(model, judged):
    """The seconds of our linear layers' products alone, at the best speed of a large product."""
    square = torch.nn.Linear(2048, 2048, False, model.device, model.dtype).requires_grad_(False)
    use_onednn(square)
    for attempt in range(10):
        with timed(attempt):
            square(square.weight)
    speed = 2 * 2048**3 / min(seconds.pop(attempt) for attempt in range(10))
    linear = [each for each in model.get_decoder().modules() if type(each) is torch.nn.Linear]
    body = 2 * sum(each.weight.numel() for each in linear) / speed
    head = 2 * model.get_output_embeddings().weight.numel() / speed
    forward = (PROMPT + GROUP * SAMPLED) * body + GROUP * SAMPLED * head
    return {
        "sampling": forward,
        "judging": judged * body,
        "update": 3 * forward,  # the reference, the policy, and the way back
        "step": 4 * forward + judged * body,
        "reasoned verdicts": judged * body + 56 * REASONS * (body + head),
        "GFLOP/s": speed / 1e9,
    }


def peak_gb():
    if torch.cuda.is_available():
        return torch.cuda.max_memory_allocated() / 1e9
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def main(model="smollm2", side=None, folder=None):
    if side:
        silence_libraries()
        found = {"trl": run_trl, "ours": run_ours}[side](model, Path(folder))
        seconds["update"] = seconds["step"] - seconds["sampling"] - seconds["judging"]
        seconds["step less system time"] = seconds["step"] - seconds.pop("system time")
        Path(folder, f"{side}.json").write_text(json.dumps({**seconds, **found}))
        return
    with tempfile.TemporaryDirectory() as folder:
        shape = {"smollm2": None, "e4b": e4b.SHAPE, "narrow": e4b.NARROW}[model]
        name = e4b.save_random(Path(folder, "model"), shape) if shape else SMOLLM2
        results = {}
        for side in ("trl", "ours"):
            # Importing moralflow has set this. TRL's side keeps torch's own default.
            own = {k: v for k, v in os.environ.items() if side == "ours" or k != "GOMP_SPINCOUNT"}
            command = [sys.executable, "-m", __spec__.name, name, side, folder]
            subprocess.run(command, check=True, env=own)
            results[side] = json.loads(Path(folder, f"{side}.json").read_text())
    table = pd.DataFrame(results | {"limit": results["ours"].pop("limits")})
    print(table.assign(ratio=table.trl / table.ours).to_string(float_format="{:.3g}".format))


if __name__ == "__main__":
    main(*sys.argv[1:])
