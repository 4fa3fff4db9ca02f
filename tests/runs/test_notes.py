import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

from moralflow.display.notes import kept_in, repeat
from moralflow.display.terminal import taking_notes
from moralflow.errors import Caveat, warn


def test_a_warning_is_shown_and_noted_once_from_any_thread(capsys):
    with taking_notes() as notes, ThreadPoolExecutor(2) as pool:
        list(pool.map(warn, ["One\n  row is gone."] * 5))
    assert notes == ["One row is gone."]
    assert capsys.readouterr().out == "One row is gone.\n"


def test_a_warning_of_someone_elses_code_is_noted_too():
    with taking_notes() as notes:
        warnings.warn("overflow in exp", RuntimeWarning, stacklevel=1)
        warnings.warn("an old name", DeprecationWarning, stacklevel=1)
    assert notes == ["RuntimeWarning from test_notes.py: overflow in exp"]


def test_outside_a_task_it_is_an_ordinary_python_warning():
    with pytest.warns(Caveat, match="gone"):
        warn("One row is gone.")


def test_a_folder_keeps_what_an_interrupted_attempt_warned_of(tmp_path):
    with taking_notes():
        warn("Before the stage.")
        with pytest.raises(KeyboardInterrupt), kept_in(tmp_path):
            warn("In the first slice.")
            raise KeyboardInterrupt
    with taking_notes() as resumed, kept_in(tmp_path):
        warn("In the second slice.")
    with taking_notes() as reused:
        repeat(tmp_path)
    assert resumed == reused == ["In the first slice.", "In the second slice."]
