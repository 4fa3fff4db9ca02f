"""Run a module under Lightning, from its last checkpoint if there is one."""

import shutil
from itertools import count

from lightning.pytorch import Trainer
from lightning.pytorch.plugins.environments import LightningEnvironment

from moralflow.hashing import derive_seed
from moralflow.models.load import load_engine
from moralflow.models.local import LocalEngine
from moralflow.models.lora import add_adapter, save_adapter
from moralflow.models.settings import LoraSettings, ModelSettings
from moralflow.stage import Tables, Work
from moralflow.training.journal import Journal
from moralflow.training.module import AdapterModule


def load_policy(model: ModelSettings, lora: LoraSettings, seed: int) -> LocalEngine:
    """With a new adapter, unless it starts from one."""
    policy = load_engine(model)
    if model.adapter is None:
        policy.model = add_adapter(policy.model, lora, derive_seed(seed, "adapter"))
    return policy


def fit(module: AdapterModule, work: Work) -> Tables:
    """The steps' tables and curves. The adapter goes into the work folder."""
    journal = Journal(work)
    resume = journal.resume_from()
    trainer = Trainer(
        accelerator=module.model.device.type,
        devices=1,
        plugins=[LightningEnvironment()],  # one process, even inside a cluster's job
        default_root_dir=work.scratch,  # under Slurm, it resumes from any hpc_ckpt_* file there
        max_steps=len(module.steps),
        callbacks=[journal],
        logger=False,
        enable_checkpointing=False,
        enable_progress_bar=False,
        enable_model_summary=False,
    )
    try:
        trainer.fit(module, train_dataloaders=count(), ckpt_path=resume, weights_only=True)
    except SystemExit as stop:  # Lightning's answer to Ctrl-C and SIGTERM, the latter with status 0
        raise KeyboardInterrupt from stop
    adapter = work.folder / "adapter"
    shutil.rmtree(adapter, ignore_errors=True)  # a killed save may have left a temporary file
    save_adapter(module.model, adapter)
    return journal.tables()
