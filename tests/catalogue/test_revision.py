import subprocess

import pytest

from gpuvs.catalogue.loading.revision import Revision
from gpuvs.errors import GpuvsError


def test_a_new_repository_is_told_to_commit(tmp_path):
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    with pytest.raises(GpuvsError, match="commit once first"):
        Revision(tmp_path, "HEAD")
