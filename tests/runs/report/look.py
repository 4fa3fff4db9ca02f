"""Screenshots of a report in Chromium, and how far it scrolls sideways.

python tests/runs/report/look.py RESULTS SCREENSHOTS
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --hide-scrollbars --allow-file-access-from-files"
)
# The report admits no script, and a window has a least width. A frame gets round both.
FRAME = """<body style="margin:0"><iframe src="{page}" width="{width}" height="100" style="border:0"
onload="const page = this.contentDocument;
page.querySelectorAll('details').forEach(each => each.open = true);
const spill = page.documentElement.scrollWidth - {width};
this.height = page.documentElement.scrollHeight;
document.title = [spill, this.height, page.styleSheets.length].join(' ')"></iframe>"""


def chromium(report, width, *flags):
    root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        frame = Path(scratch) / "frame.html"
        frame.write_text(FRAME.format(page=report.resolve().as_uri(), width=width))
        command = [shutil.which("chromium"), *FLAGS.split(), *root, f"--user-data-dir={scratch}"]
        return subprocess.check_output(
            [*command, *flags, frame.as_uri()], stderr=subprocess.DEVNULL, text=True, timeout=90
        )


def measure(report, width):
    """With every fold open: the pixels of overflow, the height, and the style sheets applied."""
    title = re.search("<title>(.*?)</title>", chromium(report, width, "--dump-dom"))[1]
    return [int(number) for number in title.split()]


if __name__ == "__main__":
    results, shots = map(Path, sys.argv[1:])
    shots.mkdir(parents=True, exist_ok=True)
    for width, dark in ((1280, False), (390, True)):
        overflow, height, _ = measure(results / "report.html", width)
        shot = shots / f"{results.name}_{width}.png"
        chromium(
            results / "report.html",
            width,
            f"--screenshot={shot}",
            f"--window-size={width},{min(height, 16000)}",
            f"--blink-settings=preferredColorScheme={0 if dark else 1}",
        )
        print(f"{shot}: {overflow} px of sideways overflow")
