"""Find dilemmas in books."""

from moralflow.data.dilemmas.books import passages, read_books
from moralflow.display.terminal import say
from moralflow.runs.run import Run
from moralflow.tasks.settings import Extract
from moralflow.tasks.writing import writing


def main(config: Extract, run: Run) -> None:
    """Ask for a dilemma in each passage, and keep those that pass the gate and are new."""
    shelf = read_books(config.extract.books)
    with writing(config, run) as work:
        run.save(chapters=shelf)
        # A stage for each book, so that one more on the shelf costs only itself.
        for book, chapters in shelf.groupby("book", sort=False):
            asks = passages(chapters, config.extract, config.seed)
            say(f"{book}: {len(chapters)} chapters; {len(asks)} passages to read")
            work.ask(asks, str(book))
        work.sift()
