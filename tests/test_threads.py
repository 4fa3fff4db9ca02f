import os

import psutil
import pytest

from moralflow.threads import BUSY_SPINS, IDLE_SPINS, limit_spinning

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="only Linux's torch uses libgomp")


@pytest.mark.parametrize(
    ("percents", "given", "wanted"),
    [
        ([0, 20, 100], {}, str(IDLE_SPINS)),  # the third core is not ours
        ([0, 100, 0], {}, str(BUSY_SPINS)),
        ([0, 0, 0], {"GOMP_SPINCOUNT": "7"}, "7"),
        ([0, 0, 0], {"OMP_WAIT_POLICY": "active"}, None),
    ],
)
def test_threads_spin_less_on_busy_cores_unless_the_user_chose(
    percents, given, wanted, monkeypatch
):
    monkeypatch.setattr(os, "environ", dict(given))
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})
    monkeypatch.setattr(psutil, "cpu_percent", lambda **_: percents)
    limit_spinning()
    assert os.environ.get("GOMP_SPINCOUNT") == wanted
