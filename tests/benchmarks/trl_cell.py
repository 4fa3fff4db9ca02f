"""One cell of a sweep as people script it: a process that trains one adapter with TRL.

python -m tests.benchmarks.trl_cell JOB.json
"""

import json
import sys
import time
from pathlib import Path

import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import AutoModelForCausalLM
from trl import SFTConfig, SFTTrainer


def sft_trainer(model, examples, settings, folder):
    """`settings` are our trainer's, as a dict."""
    lora = settings["lora"]
    return SFTTrainer(
        AutoModelForCausalLM.from_pretrained(model, dtype=torch.float32),
        train_dataset=Dataset.from_list(examples),
        peft_config=LoraConfig(
            r=lora["rank"], lora_alpha=lora["alpha"], target_modules="all-linear"
        ),
        args=SFTConfig(
            str(folder),
            num_train_epochs=settings["epochs"],
            per_device_train_batch_size=settings["prompts_per_step"],
            learning_rate=settings["learning_rate"],
            warmup_steps=settings["warmup_steps"],
            completion_only_loss=True,
            gradient_checkpointing=False,  # TRL's default is on, which is slower
            bf16=False,
            use_cpu=not torch.cuda.is_available(),
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
        ),
    )


if __name__ == "__main__":
    job = Path(sys.argv[1])
    trainer = sft_trainer(**json.loads(job.read_text()), folder=job.parent / "trl")
    started = time.perf_counter()
    loss = trainer.train().training_loss
    seconds = time.perf_counter() - started
    trainer.save_model()
    print(json.dumps({"training": seconds, "loss": loss}))
