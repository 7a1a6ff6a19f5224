"""One GET, bounded in tries, time and size."""

import re
import time
from http import HTTPStatus

import requests
import urllib3

from gpuvs.errors import GpuvsError

#: The pauses before the second and the third try.
PAUSES_S = (1.0, 2.0)
#: A whole answer may take this many timeouts, so that a trickle cannot hold an import for ever.
_TIMEOUTS_PER_ANSWER = 8
_CHUNK_BYTES = 1 << 16


class _TransientError(Exception):
    """A failure that another try may not meet."""


def public_address(url: str) -> str:
    """Without the password and the query, which may hold a key."""
    return re.sub(r"(?<=://)[^/]*@|[?#].*", "", url)


def download(url: str, timeout_s: float, max_bytes: int) -> bytes:
    """The body as sent, still compressed. Reading stops once it is past `max_bytes`."""
    for pause in (0, *PAUSES_S):
        time.sleep(pause)
        try:
            return _get(url, timeout_s, max_bytes)
        except _TransientError as error:
            reason = str(error)
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            reason = f"timed out after {timeout_s:g} s"
        except requests.exceptions.SSLError:
            reason = "its TLS certificate or handshake failed"
        except requests.ConnectionError:
            reason = "could not connect"
        except (requests.RequestException, ValueError) as error:
            message = f"cannot be fetched ({type(error).__name__}); check the address"
            raise GpuvsError(f"{public_address(url)}: {message}") from None
        except urllib3.exceptions.HTTPError:
            reason = "the answer was cut short"
    remedy = "try again later, or import a downloaded copy"
    raise GpuvsError(f"{public_address(url)}: {reason} ({len(PAUSES_S) + 1} tries); {remedy}")


def _get(url: str, timeout_s: float, max_bytes: int) -> bytes:
    deadline = time.monotonic() + _TIMEOUTS_PER_ANSWER * timeout_s
    headers = {"User-Agent": "gpuvs", "Accept-Encoding": "gzip"}
    with requests.get(
        url, headers=headers, timeout=timeout_s, stream=True, hooks={"response": _drop_redirect}
    ) as response:
        status = response.status_code
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.TOO_MANY_REQUESTS:
            raise _TransientError(f"HTTP {status}")
        if status != HTTPStatus.OK:
            remedy = "check the address, and that you may read it"
            raise GpuvsError(f"{public_address(url)}: HTTP {status}; {remedy}")
        body = bytearray()
        while len(body) <= max_bytes and (chunk := response.raw.read1(_CHUNK_BYTES)):
            body += chunk
            if time.monotonic() > deadline:
                raise requests.Timeout
        return bytes(body)


def _drop_redirect(response: requests.Response, **_: object) -> None:
    """Requests would otherwise read a redirect's body, however long."""
    if response.is_redirect:
        response.close()
