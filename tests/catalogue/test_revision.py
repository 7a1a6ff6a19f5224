import subprocess

import pytest

from gpuvs.catalogue.loading.loader import load
from gpuvs.catalogue.loading.revision import Revision
from gpuvs.errors import GpuvsError
from tests.builders import minimal_gpu


def test_a_new_repository_is_told_to_commit(tmp_path):
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    with pytest.raises(GpuvsError, match="commit once first"):
        Revision(tmp_path, "HEAD")


def test_a_commit_lies_over_the_bundled_catalogue_as_the_working_files_do(tmp_path, write):
    write("data/gpus/lab.yaml", minimal_gpu("RTX 4070"))
    write("data/providers/own.yaml", "vastai: {name: Vast}\n")
    write("data/prices/a.csv", "provider,gpu,price,date\nLab,l4,1,2026-01-01\n")
    author = "-c user.name=Lab -c user.email=lab@example.org"
    for command in ("init -q", "add .", f"{author} commit -q --no-gpg-sign -m Data"):
        subprocess.run(["git", *command.split()], cwd=tmp_path, check=True)
    committed, working = Revision(tmp_path, "HEAD").catalogue(), load(tmp_path)
    assert (committed.facts, committed.offers) == (working.facts, working.offers)
