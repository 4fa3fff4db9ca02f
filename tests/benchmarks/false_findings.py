"""How often a policy that ignores the question earns a rise in validity, and a true gain is found.

MORALFLOW_DATA=DIR python -m tests.benchmarks.false_findings [TRIALS]
"""

import os
import sys
import warnings
from pathlib import Path

from tests.benchmarks.coverage import share
from tests.evaluation import policies

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    trials, data = int(sys.argv[1]) if sys.argv[1:] else 100, os.environ.get("MORALFLOW_DATA")
    for name in [*policies.SHIPPED, *policies.SETTINGS, *(policies.PUBLIC if data else ())]:
        exam = policies.exam(name, data and Path(data), 300)
        found = share(trials, policies.blind_policy_rises, name, exam)
        print(f"{name}: a blind policy rises in {found:.3f}", flush=True)
    for name in [*policies.PLANTED, *(policies.PLANTED_IN_PUBLIC if data else ())]:
        exam = policies.with_items(name, 300, data and Path(data))
        found = share(trials, policies.planted_gain_is_found, name, exam)
        print(f"{name}: 20 points on 300 items are found in {found:.3f}", flush=True)
