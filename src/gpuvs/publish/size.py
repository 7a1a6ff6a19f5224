"""Says when a site nears what GitHub Pages will take."""

import os
from pathlib import Path

from gpuvs.publish.invocation import log

#: GitHub Pages publishes sites of up to 1 GB. The warning leaves room for a few more GPUs.
NEAR_LIMIT_BYTES = 800_000_000


def warn_if_large(site_dir: Path) -> None:
    size = sum(
        Path(folder, name).lstat().st_size
        for folder, _, names in os.walk(site_dir)
        for name in names
    )
    if size >= NEAR_LIMIT_BYTES:
        log.info(
            f"Warning: the site is {size / 1e6:,.0f} MB, and GitHub Pages takes at most 1 GB; "
            "lower max_pairs in the gpuvs block of mkdocs.yml, or set `pairs: featured`"
        )
