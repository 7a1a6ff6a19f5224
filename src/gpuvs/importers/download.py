"""One GET, bounded in tries, time and size."""

import re
import time
from http import HTTPStatus

import requests
import urllib3
from requests.adapters import HTTPAdapter

from gpuvs.errors import GpuvsError

_PASSING_FAULTS = (HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600))
#: A server may ask for a wait of a day, so its `Retry-After` is not followed.
RETRY = urllib3.Retry(
    total=2,
    backoff_factor=1,
    status_forcelist=_PASSING_FAULTS,
    raise_on_status=False,
    respect_retry_after_header=False,
)
#: A whole answer may take this many timeouts, so that a trickle cannot hold an import for ever.
_TIMEOUTS_PER_ANSWER = 8
_CHUNK_BYTES = 1 << 16
_LATER = "try again later, or import a downloaded copy"


def public_address(url: str) -> str:
    """Without the password and the query, which may hold a key."""
    return re.sub(r"(?<=://)[^/]*@|[?#].*", "", url)


def download(url: str, timeout_s: float, max_bytes: int) -> bytes:
    """The body as sent, still compressed. Reading stops once it is past `max_bytes`."""
    timed_out = f"timed out after {timeout_s:g} s; {_LATER}"
    try:
        return _get(url, timeout_s, max_bytes)
    except (requests.Timeout, urllib3.exceptions.TimeoutError):
        message = timed_out
    except requests.exceptions.SSLError:
        message = f"its TLS certificate or handshake failed; {_LATER}"
    except requests.ConnectionError as error:
        # Requests reports a silent server thus once its tries are used up.
        reason = getattr(error.args[0], "reason", None)
        silent = isinstance(reason, urllib3.exceptions.ReadTimeoutError)
        message = timed_out if silent else f"could not connect; {_LATER}"
    except (requests.RequestException, ValueError) as error:
        message = f"cannot be fetched ({type(error).__name__}); check the address"
    except urllib3.exceptions.HTTPError:
        message = f"the answer was cut short; {_LATER}"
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
                remedy = _LATER if status in _PASSING_FAULTS else check
                raise GpuvsError(f"{public_address(url)}: HTTP {status}; {remedy}")
            body, deadline = bytearray(), time.monotonic() + _TIMEOUTS_PER_ANSWER * timeout_s
            while len(body) <= max_bytes and (chunk := response.raw.read1(_CHUNK_BYTES)):
                body += chunk
                if time.monotonic() > deadline:
                    raise requests.Timeout
            return bytes(body)


def _drop_redirect(response: requests.Response, **_: object) -> None:
    """Requests would otherwise read a redirect's body, however long."""
    if response.is_redirect:
        response.close()
