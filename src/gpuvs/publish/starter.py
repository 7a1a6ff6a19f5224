"""`gpuvs init`: the files of a publisher's own site."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from gpuvs import bundle
from gpuvs.errors import GpuvsError
from gpuvs.publish.schemas import schemas

#: Stands for a leading dot in `templates/starter`, where a real .gitignore would take effect.
_DOT = "dot-"
#: The tags that MkDocs adds to YAML, which an editor would otherwise mark as errors.
_YAML_TAGS = ["!ENV scalar", "!ENV sequence", "!relative scalar"]


@dataclass(frozen=True)
class Started:
    written: list[str]
    kept: list[str]
    portable: bool
    """Another machine, such as GitHub's, can install gpuvs from requirements.txt as it stands."""


def start(folder: Path) -> Started:
    """Write each starter file that `folder` lacks."""
    if folder.exists() and not folder.is_dir():
        raise GpuvsError(f"{folder} is a file; give a folder, or a name that is free")
    source, portable = _installed_from()
    # A site that has no such workflow has chosen not to publish or to import prices that way.
    skipped = (".github/",) if (folder / "mkdocs.yml").exists() else ()
    started = Started([], [], portable)
    for name, text in _files(source, portable):
        if name.startswith(skipped):
            continue
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
        except FileExistsError:
            started.kept.append(name)
        else:
            started.written.append(name)
    return started


def _files(source: str | None, portable: bool) -> Iterator[tuple[str, str]]:
    for name, path in bundle.overlay([bundle.BUNDLE / "templates" / "starter"]).items():
        yield name.replace(_DOT, "."), path.read_text(encoding="utf-8")
    yield "requirements.txt", _requirements(source, portable)
    globs = {}
    for name, (files, schema) in schemas().items():
        globs[f"./schemas/{name}.json"] = files
        yield f"schemas/{name}.json", json.dumps(schema, indent=2) + "\n"
    editor = {"yaml.schemas": globs, "yaml.customTags": _YAML_TAGS}
    yield ".vscode/settings.json", json.dumps(editor, indent=2) + "\n"


def _requirements(source: str | None, portable: bool) -> str:
    lines = ["# What the workflows install. gpuvs is on no package index."]
    if not portable:
        lines += [
            "# GitHub has neither this machine's files nor your log-in. Before you push, name a",
            "# public git URL or a wheel that you commit:",
            "#   gpuvs @ git+https://github.com/OWNER/gpuvs@REVISION",
            "#   ./vendor/gpuvs-VERSION-py3-none-any.whl",
        ]
    return "\n".join([*lines, f"gpuvs @ {source}\n" if source else ""])


def _installed_from() -> tuple[str | None, bool]:
    """The URL that pip recorded for this copy (PEP 610), and whether anyone can install from it.

    It keeps its commit, and loses the log-in and the query, where a secret may be.
    """
    try:
        origin = json.loads(metadata.distribution("gpuvs").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return None, False
    if "url" not in origin:
        return None, False
    parts = urlsplit(origin["url"])
    user = "git@" if parts.scheme == "ssh" and parts.username == "git" else ""
    url = f"{parts.scheme}://{user}{parts.netloc.rpartition('@')[2]}{parts.path}"
    portable = url == origin["url"] and parts.scheme not in ("file", "ssh")
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    if "subdirectory" in origin:
        url += f"#subdirectory={origin['subdirectory']}"
    return url, portable
