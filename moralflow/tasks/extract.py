"""Find dilemmas in books."""

from moralflow.data.dilemmas.books import passages, read_books
from moralflow.display.terminal import say
from moralflow.runs.config import Config
from moralflow.tasks.parts.writing import writing


def run(config: Config) -> None:
    assert config.extract
    shelf = read_books(config.extract.books)
    with writing(config) as work:
        work.run.outputs["chapters"] = shelf
        # A stage for each book, so that one more on the shelf costs only itself.
        for book, chapters in shelf.groupby("book", sort=False):
            asks = passages(chapters, config.extract, config.seed)
            say(f"{book}: {len(chapters)} chapters; {len(asks)} passages to read")
            work.ask(asks, str(book))
        work.sift()
