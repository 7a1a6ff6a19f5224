"""Caches that go when their catalogue does, since `serve` loads a new one at every edit."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

Owner = TypeVar("Owner")
Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")

#: For each owner and function. It bounds a program that asks about endless different jobs.
_MAX_RESULTS = 2**14


def memoised(
    function: Callable[Concatenate[Owner, Arguments], Result],
) -> Callable[Concatenate[Owner, Arguments], Result]:
    """Keep the function's results on its first argument."""
    key = f"{function.__module__}.{function.__qualname__}"

    @wraps(function)
    def lookup(owner: Owner, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        kept = owner.__dict__
        if key not in kept:
            kept[key] = lru_cache(_MAX_RESULTS)(partial(function, owner))
        result: Result = kept[key](*args, **kwargs)
        return result

    return lookup
