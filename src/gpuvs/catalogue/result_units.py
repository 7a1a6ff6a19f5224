"""The units of benchmark results: which are the same, and whether more or less is better."""

import re

from gpuvs.catalogue.records.fields import Better

_TIMES = {
    word: words.split()[0]
    for words in (
        *("fs", "ps", "ns nanosecond", "us μs microsecond", "ms msec millisecond"),
        *("s sec second", "min minute", "h hr hour", "d day"),
    )
    for word in words.split()
}
#: Molecular dynamics measures speed in simulated time.
_SIMULATED = frozenset({"fs", "ps", "ns", "us"})
_SPENT = re.compile(r"[kmμ]?(j|joule|w|watt|wh)|\$|€|£|usd|eur|dollar|cent|time|latency")
_GAINED = re.compile(r"[kmgtp]?(flop|op)s?|[fqrti]ps|iops|[kmg]bps|score|point|pts|speedup|x|×")
_SAME_WORDS = {"tok": "token", "img": "image", "it": "iteration", "iter": "iteration"}


def direction(unit: str) -> Better | None:
    """Less time, energy or money is better, and so is more of anything for them."""
    above, *divisors = _parts(unit)
    below = divisors[0] if divisors else []
    spent_above, spent_below = (any(map(_is_spent, words)) for words in (above, below))
    if spent_above and spent_below:
        simulated = [not _SIMULATED.isdisjoint(words) for words in (above, below)]
        if simulated[0] != simulated[1]:
            return "higher" if simulated[0] else "lower"
        return None
    if spent_above:
        return "lower"
    return "higher" if spent_below or any(map(_GAINED.fullmatch, above)) else None


def same_unit(first: str, second: str) -> bool:
    """`tokens/s` is `tok per second`, but `Gb/s` is not `GB/s`."""
    bits = [bool(re.search(r"\b[KMGT]b\b", unit)) for unit in (first, second)]
    return _parts(first) == _parts(second) and (bits[0] == bits[1] or first.islower())


def _parts(unit: str) -> list[list[str]]:
    return [
        [_word(word) for word in re.findall(r"[^\W_]+|[$€£×%]", part)]
        for part in re.split(r"/|(?<![a-z])per(?![a-z])", unit.casefold())
    ]


def _word(word: str) -> str:
    singular = word.removesuffix("s") if len(word) > 2 and not _GAINED.fullmatch(word) else word
    return _TIMES.get(singular) or _SAME_WORDS.get(singular, singular)


def _is_spent(word: str) -> bool:
    return word in _TIMES or bool(_SPENT.fullmatch(word))
