"""Draft a rubric from a constitution."""

from moralflow.data.constitution import read_constitution, sections
from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.rewards.rubric.draft import Drafting, draft_items
from moralflow.rewards.rubric.review import review_drafts, rubric_text, show_drafts
from moralflow.runs.config import Config, instantiate
from moralflow.runs.needs import downloaded
from moralflow.runs.out import save_sheet
from moralflow.runs.run import announce, start_run
from moralflow.tasks.parts.windows import check_drafter


def run(config: Config) -> None:
    announce(config)
    drafting = instantiate(config.draft, Drafting, "draft")
    parts = sections(downloaded(lambda: read_constitution(drafting.constitution, config.data_dir)))
    if parts.empty:
        raise UserError(f"{drafting.constitution} has headings but no text under them.")
    check_drafter(drafting, parts)
    with start_run(config) as run:
        drafts = run.table(draft_items, parts, drafting, title="Draft and refine items")
        reviewed = run.keep(review_drafts, parts, drafts, title="Review them")
        show_drafts(reviewed["items"].read(), reviewed["coverage"].read())
        run.finish()

    text = rubric_text(reviewed["items"].read()).encode()
    say(f"Rubric   {save_sheet(config, 'rubric.yaml', text, replace=False)}")
