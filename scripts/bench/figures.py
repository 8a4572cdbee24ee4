"""Takes the benchmark's samples, and prints each figure with whether it meets its limit."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from statistics import median


def interleaved(runs: int, *measures: Callable[[], float]) -> list[list[float]]:
    """Samples of each measure, taken in turn, so that a busy moment slows them all alike."""
    rows = [[measure() for measure in measures] for _ in range(runs)]
    return [list(column) for column in zip(*rows, strict=True)]


def median_and_range(samples: Sequence[float], digits: int = 0) -> str:
    return f"{median(samples):.{digits}f} ({min(samples):.{digits}f}–{max(samples):.{digits}f})"


def show(label: str, figure: str, holds: bool | None = None, limit: str = "") -> None:
    verdict = "" if holds is None else f"  [{limit}: {'holds' if holds else 'MISSED'}]"
    print(f"  {label}: {figure}{verdict}", flush=True)


def show_ratio(
    label: str, samples: Sequence[Sequence[float]], limit: float | None, unit: str = "ms"
) -> None:
    measured, baseline = samples
    ratios = [a / b for a, b in zip(measured, baseline, strict=True)]
    division = f"{median_and_range(measured)} ÷ {median_and_range(baseline)} {unit}"
    figure = f"{median_and_range(ratios, 2)} = {division}"
    show(label, figure, None if limit is None else median(ratios) <= limit, f"≤ {limit}")


def show_time(label: str, samples: Sequence[float], limit: float | None) -> None:
    holds = None if limit is None else median(samples) <= limit
    show(label, f"{median_and_range(samples)} ms", holds, f"≤ {limit} ms")
