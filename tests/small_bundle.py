"""A bundled catalogue of a few real GPUs, for commands that load it again each time they run."""

import re

import yaml

from gpuvs.bundle import BUNDLE

DATA = BUNDLE / "data"
CHAT = {
    "benchmarks/chat.yaml": """
chat: {title: Chat, source: gpu-specs, topic: llm-generation, comparability: matched,
       unit: tokens/s, date: 2025, method: Made up.}
""",
    "workloads/chat.yaml": """
{name: Chat, phrase: chat, summary: It., series: [chat], verify: It.,
 pace: {unit: tokens, work: 1000000, work_label: million tokens, series: chat}}
""",
}


def files_of(*patterns, written=()):
    """By path, these files and `written`, with the architectures and sources that they name."""
    paths = [path for pattern in patterns for path in DATA.glob(pattern)]
    files = {path.relative_to(DATA).as_posix(): path.read_text("utf-8") for path in paths}
    for name in re.findall(r"^architecture: (.*)", "".join(files.values()), re.MULTILINE):
        files[f"architectures/{name}.yaml"] = (DATA / f"architectures/{name}.yaml").read_text(
            "utf-8"
        )
    files.update(written)
    words, cited = set(re.findall(r"[\w.-]+", " ".join(files.values()))), {}
    for path in DATA.glob("sources/*"):
        sources = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        cited |= {name: source for name, source in sources.items() if name in words}
    return files | {"sources/cited.yaml": yaml.safe_dump(cited)}


def write_bundle(root, *patterns, written=()):
    """What `bundle.BUNDLE` may then be set to. It has the real templates and the workload chat."""
    for relative, text in files_of("format.yaml", *patterns, written=CHAT | dict(written)).items():
        path = root / "data" / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    (root / "templates").symlink_to(BUNDLE / "templates")
    return root
