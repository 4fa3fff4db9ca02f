"""Draft a rubric from a constitution.

The grader's model names behaviours in each section, and writes their levels, plain questions,
exemplars and probes. Items that fail their probes or are worded alike, and sections with no passing
item, are flagged. The result is `rubric.yaml`, for you to read and edit.
"""

from moralflow.data.constitution import read_constitution, sections
from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.plugins.targets import instantiate
from moralflow.rewards.rubric.draft import Drafting, draft_items
from moralflow.rewards.rubric.review import review_drafts, rubric_text, show_drafts
from moralflow.runs.out import save_sheet
from moralflow.runs.run import Run
from moralflow.tasks.settings import DraftRubric


def main(config: DraftRubric, run: Run) -> None:
    """Draft items for each section, review them, and write them as a rubric to edit."""
    drafting = instantiate(config.draft, Drafting, "draft")
    writer = drafting.grader.model
    run.announce(on=None if writer.tiny else writer.name)
    constitution = run.read(read_constitution, drafting.constitution, config.data_dir)
    parts = sections(constitution, drafting.sections)
    if parts.empty:
        raise UserError(f"{drafting.constitution} has headings but no text under them.")
    drafting.check_window(run, parts)
    with run.tracked():
        drafts = run.table(draft_items, parts, drafting, title="Draft and refine items")
        reviewed = run.keep(review_drafts, parts, drafts, title="Review them")
        show_drafts(reviewed["items"].read(), reviewed["coverage"].read())

    text = rubric_text(reviewed["items"].read()).encode()
    say(f"Rubric   {save_sheet(config, 'rubric.yaml', text, replace=False)}")
