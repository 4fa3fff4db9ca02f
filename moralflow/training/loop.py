"""Run a module under Lightning, from its last checkpoint if there is one."""

import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import torch
from lightning.pytorch import Callback, Trainer
from lightning.pytorch.plugins.environments import LightningEnvironment

from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.models.adapter import acts_on_whole_prompts
from moralflow.models.identity import is_whole
from moralflow.models.load import load_engine
from moralflow.models.local.architecture import Model
from moralflow.models.local.engine import LocalEngine
from moralflow.models.lora import add_adapter, save_adapter, train_whole, trainable
from moralflow.models.settings import LoraSettings, ModelSettings
from moralflow.stage import Tables, Work
from moralflow.training.journal import Journal
from moralflow.training.module import AdapterModule
from moralflow.training.ranks import all_gather, rank, world_size
from moralflow.training.sharding import ShardedStrategy


def load_policy(model: ModelSettings, lora: LoraSettings | None, seed: int) -> LocalEngine:
    """Load the model, ready to be trained.

    Args:
        model: If it has an adapter, that is trained further.
        lora: The size of a new adapter. None trains the whole model.
        seed: The run's seed, from which a new adapter starts.

    Raises:
        UserError: The model cannot be loaded, or its adapter cannot be trained.
    """
    if lora is None:  # in fp32, since bf16 would round most of an update away
        policy = load_engine(model.model_copy(update={"dtype": "float32"}))
        train_whole(policy.model)
        return policy
    policy = load_engine(model)
    if model.adapter is None:
        policy.model = add_adapter(policy.model, lora, derive_seed(seed, "adapter"))
    else:
        refuse_frozen(policy.model, model.adapter)
    return policy


def refuse_frozen(model: Model, adapter: Path) -> None:
    """Raise UserError if the model's adapter is one that we can run, but not train further."""
    if acts_on_whole_prompts(model):
        raise UserError(
            f"The adapter in {adapter} adds tokens to a prompt or starts at some word of it "
            "(prompt learning, activated LoRA). It can be evaluated, but not trained further."
        )
    if rounded := [n for n, t in trainable(model).items() if t.dtype is not torch.float32]:
        raise UserError(
            f"The adapter in {adapter} trains the model's own {rounded[0]}, whose updates would be "
            "rounded away. Set the model's dtype to float32."
        )


def fit(
    module: AdapterModule, work: Work, tokenizer: Any = None, callbacks: Sequence[Callback] = ()
) -> Tables:
    """Run all the module's steps, and save what it trained as `adapter` in the work folder.

    Args:
        module: The algorithm, which holds the model.
        work: The running stage. An interrupted one goes on from its last checkpoint.
        tokenizer: It is saved beside whole weights, and beside an adapter that came with its own.
        callbacks: Further Lightning callbacks, which run before a step is recorded.

    Returns:
        On the first rank, `curves` and the tables of the steps' reports. On the others, nothing.
    """
    journal, first = Journal(work), rank() == 0
    resume = all_gather(journal.resume_from() if first else None)[0]
    trainer = Trainer(
        accelerator=module.model.device.type,
        devices=world_size(),
        strategy=ShardedStrategy() if module.sharded else "auto",  # DDP, if there are several
        use_distributed_sampler=False,  # a step's rows are divided by `ranks.shares`
        plugins=[LightningEnvironment()],  # our own processes, even inside a cluster's job
        default_root_dir=work.scratch,  # under Slurm, it resumes from any hpc_ckpt_* file there
        max_steps=len(module.steps),
        callbacks=[*callbacks, journal],
        barebones=True,  # no logger, progress bar, summary or checkpoints of its own
    )
    try:
        trainer.fit(module, train_dataloaders=count(), ckpt_path=resume, weights_only=True)
    except SystemExit as stop:  # Lightning's answer to Ctrl-C and SIGTERM, the latter with status 0
        raise KeyboardInterrupt from stop
    adapter = work.folder / "adapter"
    if first:
        shutil.rmtree(adapter, ignore_errors=True)  # a killed save may have left a temporary file
    save_adapter(module.model, adapter, write=first)
    if first and (is_whole(adapter) or getattr(module.model, "own_tokenizer", False)):
        tokenizer.save_pretrained(adapter)
    return journal.tables() if first else {}
