"""How every figure is saved."""

from pathlib import Path

from matplotlib.figure import Figure


def save(figure: Figure, folder: Path, name: str) -> Path:
    """As figures/NAME.png in the folder."""
    path = folder / "figures" / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=120)
    return path
