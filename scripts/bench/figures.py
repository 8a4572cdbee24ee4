"""Samples, and how they are printed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from statistics import median


def interleaved(runs: int, *measures: Callable[[], float]) -> list[list[float]]:
    """Samples of each measure, taken in turn, so that the machine's moods fall on all alike."""
    rows = [[measure() for measure in measures] for _ in range(runs)]
    return [list(column) for column in zip(*rows, strict=True)]


def spread(samples: Sequence[float], digits: int = 0) -> str:
    return f"{median(samples):.{digits}f} ({min(samples):.{digits}f}–{max(samples):.{digits}f})"


def show(label: str, figure: str, holds: bool | None = None, limit: str = "") -> None:
    verdict = "" if holds is None else f"  [{limit}: {'holds' if holds else 'MISSED'}]"
    print(f"  {label}: {figure}{verdict}", flush=True)


def show_ratio(
    label: str, samples: Sequence[Sequence[float]], limit: float | None, unit: str = "ms"
) -> None:
    ours, base = samples
    ratios = [a / b for a, b in zip(ours, base, strict=True)]
    figure = f"{spread(ratios, 2)} = {spread(ours)} over {spread(base)} {unit}"
    show(label, figure, None if limit is None else median(ratios) <= limit, f"≤ {limit}")


def show_time(label: str, samples: Sequence[float], limit: float | None) -> None:
    holds = None if limit is None else median(samples) <= limit
    show(label, f"{spread(samples)} ms", holds, f"≤ {limit} ms")
