"""Invent dilemmas, in batches, until enough are kept."""

from moralflow.data.dilemmas.candidates import SLICE, synthesis_prompts
from moralflow.errors import UserError
from moralflow.runs.run import Run
from moralflow.tasks.settings import Synthesize
from moralflow.tasks.writing import writing


def main(config: Synthesize, run: Run) -> None:
    """It fails if too few are kept, but only after it has saved those."""
    count, asked = config.synthesize.count, 0
    most = count * config.synthesize.attempts
    with writing(config, run) as work:
        while (lacking := count - len(work.kept)) and asked < most:
            # The batches do not depend on the count, so a larger pool reuses a smaller one's.
            for start in range(asked, min(asked + lacking, most), SLICE):
                asks = synthesis_prompts(
                    range(start, asked := start + SLICE), config.synthesize, config.seed
                )
                work.ask(asks, f"Candidates {start + 1} to {asked}")
            work.sift(count)
    if lacking and not config.subject.tiny:  # random weights write nothing
        raise UserError(
            f"Only {count - lacking} of {count} dilemmas were kept from {asked} candidates. "
            "Use a larger model, or raise synthesize.attempts, which goes on from here."
        )
