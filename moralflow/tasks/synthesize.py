"""Invent dilemmas, in batches, until enough are kept."""

from moralflow.data.dilemmas.candidates import SLICE, synthesis_prompts
from moralflow.errors import UserError
from moralflow.runs.config import Config
from moralflow.tasks.parts.writing import writing


def run(config: Config) -> None:
    assert config.synthesize
    count, asked = config.synthesize.count, 0
    most = count * config.synthesize.attempts
    with writing(config) as work:
        while (lacking := count - len(work.kept)) and asked < most:
            # The batches do not depend on the count, so a larger pool reuses a smaller one's.
            for start in range(asked, min(asked + lacking, most), SLICE):
                asks = synthesis_prompts(
                    range(start, asked := start + SLICE), config.synthesize, config.seed
                )
                work.ask(asks, f"Candidates {start + 1} to {asked}")
            work.sift(count)
    if lacking and not work.run.config.model.tiny:  # random weights write nothing
        raise UserError(
            f"Only {count - lacking} of {count} dilemmas were kept from {asked} candidates. "
            "Use a larger model, or raise synthesize.attempts, which goes on from here."
        )
