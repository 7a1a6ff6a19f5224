"""One GET, bounded in tries, time and size."""

import re
from collections.abc import Callable
from http import HTTPStatus
from multiprocessing.pool import ThreadPool
from typing import Any, Self

import requests
import urllib3
from requests.adapters import HTTPAdapter

from gpuvs.errors import GpuvsError

#: Takes a timeout in seconds and a limit in bytes.
Download = Callable[[float, int], bytes]

TRY_LATER = "try again later, or import a downloaded copy"
_PASSING_FAULTS = (HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600))
_TIMEOUTS_PER_DOWNLOAD = 8
_CHUNK_BYTES = 1 << 16


class _Retry(urllib3.Retry):
    def increment(self, *arguments: Any, **named: Any) -> Self:
        """Before another try, urllib3 would read the failed answer's body, however long."""
        if response := named.get("response"):
            response.close()
        return super().increment(*arguments, **named)


#: A server may ask for a wait of a day, so its `Retry-After` is not followed.
RETRY = _Retry(
    total=2,
    backoff_factor=1,
    status_forcelist=_PASSING_FAULTS,
    raise_on_status=False,
    respect_retry_after_header=False,
)


def public_address(url: str) -> str:
    """Without the password and the query, which may hold a key."""
    return re.sub(r"(?<=://)[^/]*@|[?#].*", "", url)


def in_time(get: Download, name: str, timeout_s: float, max_bytes: int) -> bytes:
    """A socket's timeout starts again with each byte, so a trickle needs a limit on the whole."""
    pauses_s = RETRY.backoff_factor * 2
    limit_s = _TIMEOUTS_PER_DOWNLOAD * timeout_s + pauses_s
    # Unlike those of `concurrent.futures`, this pool's threads do not hold up the exit.
    with ThreadPool(1) as pool:
        answer = pool.apply_async(get, (timeout_s, max_bytes))
        answer.wait(limit_s)
        if not answer.ready():
            raise GpuvsError(f"{name}: timed out, unfinished after {limit_s:g} s; {TRY_LATER}")
        return answer.get()


def download(url: str, timeout_s: float, max_bytes: int) -> bytes:
    """The body as sent, still compressed. Reading stops once it is past `max_bytes`."""
    timed_out = f"timed out after {timeout_s:g} s; {TRY_LATER}"
    try:
        return _get(url, timeout_s, max_bytes)
    except (requests.Timeout, urllib3.exceptions.TimeoutError):
        message = timed_out
    except requests.exceptions.SSLError:
        message = f"its TLS certificate or handshake failed; {TRY_LATER}"
    except requests.ConnectionError as error:
        # Requests reports a silent server thus once its tries are used up.
        reason = getattr(error.args[0], "reason", None)
        silent = isinstance(reason, urllib3.exceptions.ReadTimeoutError)
        message = timed_out if silent else f"could not connect; {TRY_LATER}"
    except (requests.RequestException, ValueError) as error:
        message = f"cannot be fetched ({type(error).__name__}); check the address"
    except urllib3.exceptions.HTTPError:
        message = f"the answer was cut short; {TRY_LATER}"
    raise GpuvsError(f"{public_address(url)}: {message}")


def _get(url: str, timeout_s: float, max_bytes: int) -> bytes:
    with requests.Session() as session:
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=RETRY))
        session.headers.update({"User-Agent": "gpuvs", "Accept-Encoding": "gzip"})
        session.hooks["response"].append(_drop_redirect)
        with session.get(url, timeout=timeout_s, stream=True) as response:
            if (status := response.status_code) != HTTPStatus.OK:
                check = "check the address, and that you may read it"
                remedy = TRY_LATER if status in _PASSING_FAULTS else check
                raise GpuvsError(f"{public_address(url)}: HTTP {status}; {remedy}")
            body = bytearray()
            while len(body) <= max_bytes and (chunk := response.raw.read1(_CHUNK_BYTES)):
                body += chunk
            return bytes(body)


def _drop_redirect(response: requests.Response, **_: object) -> None:
    """Requests would otherwise read a redirect's body, however long."""
    if response.is_redirect:
        response.close()
