"""How long torch's threads spin between operations before they sleep.

By default it is milliseconds, on the core that the awaited thread needs, so beside a busy process
decoding all but stalls. But waking a thread takes longer than a small product, so on idle cores a
short wait halves a small model's speed. torch reads the setting once, when it is imported.
"""

import os

import psutil

IDLE_SPINS, BUSY_SPINS = 5000, 300  # the first outlasts the Python between two operations


def limit_spinning() -> None:
    """Set the wait by how busy this process's cores are now, unless the user has set it."""
    if psutil.LINUX and not {"OMP_WAIT_POLICY", "GOMP_SPINCOUNT"} & os.environ.keys():
        ours = os.sched_getaffinity(0)
        percents = psutil.cpu_percent(interval=0.05, percpu=True)
        busy = sum(percent for core, percent in enumerate(percents) if core in ours) > 50
        os.environ["GOMP_SPINCOUNT"] = str(BUSY_SPINS if busy else IDLE_SPINS)
