"""Write a run's trained model as a folder that needs no moralflow, with a model card.

The weights are merged and saved in fp32, because bf16 can round most of a small update away, so
load them in fp32 too. Merging takes 4 bytes of RAM for each parameter. The saved model is read
back, and refused if its logits differ from the trained model's. `out=` must be new or empty, and
its files are never replaced or removed.

A run of whole weights has no adapter to export. A quantised base other than MXFP4, or an adapter
that PEFT cannot merge, needs `export.merge=false`. A run of version 0.1.0 is merged onto what its
model's name stands for today, with a warning.

The card has the finding, the metrics with intervals and baselines, and the base model. It only
counts the warnings, since they may name your files, and it holds no secret or local path except
that of a base model that is a folder.
"""

from moralflow.display.terminal import progress, say
from moralflow.errors import UserError, warn
from moralflow.runs.earlier import open_run
from moralflow.runs.out import creating
from moralflow.runs.run import Run
from moralflow.tasks.settings import Export


def main(config: Export, run: Run) -> None:
    """Merge the adapter, unless `export.merge` is false. No run is tracked."""
    if not (config.run and config.out):
        raise UserError("Name the run and a new folder: task=export run=RUN out=FOLDER.")
    earlier = open_run(config.run, config.home, config.tracking.uri)
    model, merge = config.model.local, config.export.merge
    if config.out.resolve().is_relative_to(earlier.adapter.resolve()):
        raise UserError(f"out={config.out} would change the run's adapter. Choose another.")

    with creating(config.out) as folder:
        from moralflow.models.export import export_adapter, export_merged  # they load torch
        from moralflow.runs.model_card import model_card

        if not (earlier.origin.weights or model.tiny):
            warn(
                f"The run {config.run} has no record of its starting weights. What "
                f"{model.name} is today counts as its base."
            )
        (folder / "README.md").write_text(model_card(earlier, model, merge), "utf-8")
        with progress("Export"):
            (export_merged if merge else export_adapter)(model, folder)
    if earlier.summary["meaningless"]:
        warn("The run used a model with tiny random weights, and the model card says so.")
    say(f"{'Model   ' if merge else 'Adapter '} {config.out}")
