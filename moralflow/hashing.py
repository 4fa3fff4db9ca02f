"""Hashes that are equal in every process: of files, and as seeds."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path


def derive_seed(*parts: str | int) -> int:
    """Make a 63-bit seed from parts such as (run seed, item, sample), and from nothing else."""
    digest = hashlib.sha256(json.dumps(parts).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1


def shuffled(ids: Iterable[str], seed: int) -> list[str]:
    """Shuffle ids whatever their order, so that any two keep their order in every subset."""
    return sorted(ids, key=lambda item: derive_seed(seed, "subset", item))


def file_digest(path: Path) -> str:
    """Return the SHA-256 of the file's bytes, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
