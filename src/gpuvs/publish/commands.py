"""Building, serving, generating and checking a project, as the `gpuvs` command does them."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands import build as mkdocs_build
from mkdocs.commands import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, ConfigurationError

from gpuvs.catalogue.loading.root import refuse_subfolder
from gpuvs.errors import GpuvsError
from gpuvs.pages.writer import Outcome
from gpuvs.publish import generation, invocation, staging
from gpuvs.publish.invocation import Invocation, log
from gpuvs.publish.plugin import GpuvsPlugin
from gpuvs.publish.plugin_block import read_block
from gpuvs.publish.project import Project, folder_prefix


def build(config_file: Path, request: Invocation, site_url: str | None = None) -> MkDocsConfig:
    """A strict build that replaces `site_dir` only if it succeeds."""
    with _running(request, "Nothing was built, and the last site is as it was."):
        config, _ = _load(config_file, site_url=site_url, strict=True)
        site_dir = config.site_dir
        held = generation.lock(Path(config.docs_dir))
        config.plugins.on_startup(command="build", dirty=False)
        try:
            with staging.staged(Path(site_dir)) as aside:
                config.site_dir = str(aside)
                mkdocs_build.build(config)
        finally:
            config.plugins.on_shutdown()
            held.release()
    config.site_dir = site_dir
    return config


def serve(config_file: Path, request: Invocation, address: str | None = None) -> None:
    with _running(request, "The server did not start."):
        _load(config_file, dev_addr=address)
        try:
            mkdocs_serve.serve(str(config_file), dev_addr=address)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise GpuvsError(
                "The address is in use; stop the other server, or give --address 127.0.0.1:8001"
            ) from None


def generate(config_file: Path, request: Invocation) -> Outcome:
    with _running(request, "Nothing was generated."):
        config, project = _load(config_file)
        site, settings = project.open(request.pairs)
        return generation.generate(project, site, Path(config.docs_dir), folder_prefix(settings))


def check(config_file: Path) -> None:
    """Check data, settings, templates and embeds. A folder of data alone needs no mkdocs.yml."""
    with _running(Invocation(), "Put mkdocs.yml right and check again."):
        if config_file.exists():
            config, project = _load(config_file)
        else:
            config, project = None, Project.at(config_file.parent)
            if not (project.root / "data").is_dir():
                log.info("There is no mkdocs.yml or data/ here, so only bundled files are checked")
        site, _ = project.open()
        site.rehearse()
        if config:
            generation.check_embeds(project, site, config)


@contextmanager
def _running(request: Invocation, on_failure: str) -> Iterator[None]:
    token = invocation.current.set(request)
    try:
        yield
    except ConfigurationError as error:
        raise GpuvsError(f"{error.message}\n{on_failure}") from None
    except Abort:
        # MkDocs has logged the reasons.
        raise GpuvsError(on_failure) from None
    finally:
        invocation.current.reset(token)


def _load(config_file: Path, **overrides: str | bool | None) -> tuple[MkDocsConfig, Project]:
    if not config_file.is_file():
        refuse_subfolder(config_file.parent)
        raise GpuvsError(
            f"{config_file} was not found; run this in a site's folder, "
            "or make one with `gpuvs init my-site`"
        )
    read_block(config_file)
    config = load_config(str(config_file), config_file_path=None, **overrides)
    plugin = config.plugins.get("gpuvs")
    if not isinstance(plugin, GpuvsPlugin):
        raise GpuvsError(f"{config_file}: plugins: gpuvs is not listed; add the line `- gpuvs`")
    return config, plugin.project
