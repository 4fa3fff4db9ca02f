import io

from rich.console import Console

from moralflow.display import terminal


def shown(monkeypatch, updates, **options):
    to, now = Console(file=io.StringIO(), width=100, **options), 0
    monkeypatch.setattr(terminal, "time", type("Clock", (), {"monotonic": lambda: now}))
    with terminal.progress("Train", to) as update:
        for seconds, *arguments in updates:
            now = seconds
            update(*arguments)
    return to.file.getvalue()


def test_the_time_left_ignores_what_was_done_before_and_a_log_gets_few_lines(monkeypatch):
    resumed = [(100, 50, 100), (160, 60, 100), (161, 61, 100), (300, 61, 100)]
    next_pass = [(400, 0, 4), (420, 1, 4)]
    assert shown(monkeypatch, resumed + next_pass).splitlines() == [
        "  Train: 60/100, 0:04:00 left",
        "  Train: 1/4, 0:01:00 left",
    ]


def test_a_terminal_shows_notes_as_plain_text(monkeypatch):
    updates = [(0, 0, 2), (60, 1, 2, "[red]a\nb", "c\x1b[2Jd")]
    text = shown(monkeypatch, updates, force_terminal=True, _environ={"TERM": "xterm"})
    assert all(part in text for part in ("Train: 1/2, 0:01:00 left", "[red]a b", "c [2Jd"))
