"""Geometry for the charts. Templates draw it as SVG and CSS."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from markupsafe import Markup

from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.market.prices import PricePoint
from gpuvs.pages.jinja.escaping import as_markup

WIDTH, HEIGHT = 720, 440
#: A phone gets a chart of its own, since a wide one would shrink past reading or open half hidden.
_PHONE_WIDTH = 340
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 16, 14, 44
_LINE_HEIGHT, _CHARACTER_WIDTH = 11, 6.8

#: The left, right and middle of something drawn.
_Span = tuple[int, int, int]


def bar(value: float | None, other: float | None) -> Markup:
    """A bar, as long against the longer as `value` is. Nothing for a value that is not known."""
    if not value:
        return Markup()
    length = round(100 * value / max(value, other or 0)) or 1
    return as_markup(f'<span class="gv-bar" style="--w:{length}"></span>')


@dataclass(frozen=True)
class Tick:
    at: int
    value: float


@dataclass(frozen=True)
class Label:
    x: int
    y: int


@dataclass(frozen=True)
class Point:
    name: str
    """With the card count, as "2× A40"."""
    usd: float
    speed: float
    basis: str
    """An `estimated` one is drawn hollow."""


@dataclass(frozen=True)
class Dot:
    x: int
    y: int
    point: Point
    unbeaten: bool
    """No other is both faster and cheaper."""
    label: Label | None
    """`None` where it has no room."""


@dataclass(frozen=True)
class Scatter:
    dots: tuple[Dot, ...]
    x_ticks: tuple[Tick, ...]
    y_ticks: tuple[Tick, ...]
    width: int
    right: int
    left: int = _LEFT
    top: int = _TOP
    bottom: int = HEIGHT - _BOTTOM

    @property
    def for_phone(self) -> "Scatter | None":
        return scatter([dot.point for dot in self.dots], _PHONE_WIDTH)


class _LogAxis:
    def __init__(self, values: Sequence[float], start: int, end: int) -> None:
        self._low, self._high = log10(min(values) / 1.6), log10(max(values) * 1.3)
        self._start, self._end = start, end

    def at(self, value: float) -> int:
        share = (log10(value) - self._low) / (self._high - self._low)
        return round(self._start + share * (self._end - self._start))

    def ticks(self) -> tuple[Tick, ...]:
        powers = range(floor(self._low), ceil(self._high) + 1)
        per_decade = abs(self._end - self._start) / (self._high - self._low)
        steps = (1, 2, 5) if per_decade > 130 else (1,)
        values = (step * 10.0**power for power in powers for step in steps)
        return tuple(Tick(self.at(v), v) for v in values if self._low <= log10(v) <= self._high)


def speed_against_price(rows: Sequence[Row]) -> Scatter | None:
    """Each set-up that has both."""
    return scatter(
        [
            Point(
                f"{row.count}× {row.gpu.name}" if row.count > 1 else row.gpu.name,
                row.usd,
                row.speed.mid,
                "measured" if row.speed.card_was_measured else "estimated",
            )
            for row in rows
            if row.usd and row.speed
        ]
    )


def scatter(points: Sequence[Point], width: int = WIDTH) -> Scatter | None:
    """On logarithmic axes. The unbeaten are labelled first and, on a phone, alone."""
    if len(points) < 2:
        return None
    x = _LogAxis([point.usd for point in points], _LEFT, width - _RIGHT)
    y = _LogAxis([point.speed for point in points], HEIGHT - _BOTTOM, _TOP)
    beaten = {p: any(o.usd <= p.usd and o.speed > p.speed for o in points) for p in points}
    places = {point: (x.at(point.usd), y.at(point.speed)) for point in points}
    named = [point for point in points if width == WIDTH or not beaten[point]]
    taken = [(places[point][0] - 4, places[point][0] + 4, places[point][1]) for point in named]
    dots = []
    for point in sorted(points, key=beaten.__getitem__):
        label = _label(point.name, *places[point], width, taken) if point in named else None
        dots.append(Dot(*places[point], point, not beaten[point], label))
    return Scatter(tuple(dots), x.ticks(), y.ticks(), width, width - _RIGHT)


def _label(name: str, x: int, y: int, edge: int, taken: list[_Span]) -> Label | None:
    """The first free place: beside the dot, or else above or below it."""
    width = round(len(name) * _CHARACTER_WIDTH)
    beside, stacked = (x - 8 - width, x + 8), (x - width // 2, x - width + 4, x - 4, _LEFT)
    places = [(left, y) for left in beside]
    over_the_dot = [left for left in stacked if left <= x <= left + width]
    places += [(left, y + rise) for rise in (-_LINE_HEIGHT, _LINE_HEIGHT) for left in over_the_dot]
    for left, middle in places:
        right = left + width
        clear = all(right < a or left > b or abs(middle - c) >= _LINE_HEIGHT for a, b, c in taken)
        if clear and left >= _LEFT and right <= edge:
            taken.append((left, right, middle))
            return Label((left + right) // 2, middle)
    return None


@dataclass(frozen=True)
class History:
    """Step lines of the median and lowest rent, from zero."""

    median: str
    lowest: str
    y_ticks: tuple[Tick, ...]
    first: PricePoint
    last: PricePoint
    left: int = 84
    """Room for "$10.00" in the larger type that a phone gets."""
    right: int = WIDTH - _RIGHT
    bottom: int = 170


def history(points: Sequence[PricePoint]) -> History | None:
    if len(points) < 2:
        return None
    first, last = points[0], points[-1]
    highest = max(point.median for point in points) * 1.1
    power = 10.0 ** floor(log10(highest / 3))
    step = next(power * factor for factor in (1, 2, 5, 10) if highest / (power * factor) <= 5)
    steps = ceil(highest / step)

    def y(usd: float) -> int:
        return round(History.bottom - usd / (steps * step) * (History.bottom - _TOP))

    def path(prices: Sequence[float]) -> str:
        shares = ((point.day - first.day) / (last.day - first.day) for point in points)
        xs = (round(History.left + share * (History.right - History.left)) for share in shares)
        moves = "".join(f"H{x}V{y(usd)}" for x, usd in zip(xs, prices, strict=True))
        return f"M{History.left} {y(prices[0])}{moves}"

    return History(
        median=path([point.median for point in points]),
        lowest=path([point.lowest for point in points]),
        y_ticks=tuple(Tick(y(n * step), n * step) for n in range(steps + 1)),
        first=first,
        last=last,
    )
