"""Find dilemmas in books."""

from moralflow.data.dilemmas.asks import from_book
from moralflow.data.dilemmas.books import read_shelf
from moralflow.display.terminal import say
from moralflow.runs.config import Config
from moralflow.tasks.parts.writing import writing


def run(config: Config) -> None:
    assert config.extract
    shelf = read_shelf(config.extract.books)
    with writing(config) as work:
        work.run.outputs["chapters"] = shelf
        # A stage for each book, so that one more on the shelf costs only itself.
        for book, chapters in shelf.groupby("book", sort=False):
            asks = from_book(chapters, config.extract, config.seed)
            say(f"{book}: {len(chapters)} chapters; {len(asks)} passages to read")
            work.ask(asks, str(book))
        work.sift()
