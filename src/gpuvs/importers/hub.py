"""Files on the Hugging Face hub. Its library sees to tokens, revisions and rate limits."""

import os
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import huggingface_hub
from huggingface_hub.errors import HfHubHTTPError, HfUriError
from huggingface_hub.utils import disable_progress_bars, httpx

from gpuvs.errors import GpuvsError
from gpuvs.importers.download import TRY_LATER

_SIGN_IN = (
    "check the name; for a gated or private model, get access on its page, "
    "then set HF_TOKEN or run `hf auth login`"
)
_REMEDIES: dict[int, str] = {
    HTTPStatus.UNAUTHORIZED: _SIGN_IN,
    HTTPStatus.FORBIDDEN: _SIGN_IN,
    HTTPStatus.NOT_FOUND: "check the name and revision, and that the repository has this file",
}


class HubFile(NamedTuple):
    repository: str
    revision: str
    path: str

    @property
    def url(self) -> str:
        return huggingface_hub.hf_hub_url(
            self.repository, self.path, revision=self.revision, endpoint=_endpoint()
        )

    def download(self, timeout_s: float, max_bytes: int) -> bytes:
        """A fresh copy, which leaves nothing in the library's cache."""
        try:
            found = huggingface_hub.get_hf_file_metadata(
                self.url, timeout=timeout_s, endpoint=_endpoint(), retry_on_errors=True
            )
            if (found.size or 0) > max_bytes:
                raise GpuvsError(f"{self.url}: more than {max_bytes:,} bytes; give its config.json")
            with TemporaryDirectory() as folder, disable_progress_bars():
                saved = huggingface_hub.hf_hub_download(
                    self.repository,
                    self.path,
                    revision=self.revision,
                    cache_dir=folder,
                    etag_timeout=timeout_s,
                    endpoint=_endpoint(),
                )
                return Path(saved).read_bytes()
        except HfHubHTTPError as error:
            status = error.response.status_code
            message = f"HTTP {status}; {_REMEDIES.get(status, TRY_LATER)}"
        except (httpx.HTTPError, OSError, ValueError) as error:
            message = f"cannot be fetched from the hub ({type(error).__name__}); {TRY_LATER}"
        raise GpuvsError(f"{self.url}: {message}")


def model_config(address: str) -> HubFile | None:
    """The configuration that an `hf://` address or a page of the hub means, if it is either."""
    try:
        uri = huggingface_hub.parse_hf_uri(address, _endpoint())
    except HfUriError:
        return None
    if uri.type != "model":
        return None
    path = uri.path_in_repo
    if not path.endswith((".json", ".gz")):
        path = f"{path}/config.json".lstrip("/")
    return HubFile(uri.id, uri.revision or "main", path)


def _endpoint() -> str | None:
    return os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
