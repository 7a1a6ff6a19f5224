"""Finds the GPU that a name means. Whole names only: A10 is not A100, and not A10G."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from gpuvs.catalogue.records.architecture import Family
from gpuvs.catalogue.records.gpu import Gpu

_MAX_NAME_LENGTH = 200
_MEMORY = re.compile(r"(?<![a-z0-9])(\d{1,4}) ?(?:gib|gb|g)\b")
#: Other ways to write one thing, as a pattern and its replacement. The browser reads them too.
SPELLINGS = (
    (r"\((?:r|tm)\)|_|\bw/", " "),
    # Mesa's drivers add their own name or the chip's, in brackets.
    (r"\((?:radv|radeonsi|nvk|dg2|bmg)\b[^()]*\)", " "),
    # A module's socket generation and its cooling (air or liquid) make no other card.
    (r"sxm ?\d(?!\d)(?:[ -][al]c\b)?", "sxm"),
    (r"pci[ -]e\b", "pcie"),
    (r"\brtx(?=[a-z])", "rtx "),
    (r"max ?q\b", "max-q"),
    (r"\b(?:mobile|notebook)\b|(?<=\d{4})m\b", " laptop "),
    # A chip is the same in every computer, and is named by its GPU's cores.
    (r"\b(?:mac ?book|i?mac)(?:[ -]?(?:air|mini|pro|studio))?\b", " "),
    (r"\b\d+[ -]?cores? cpu\b", " "),
    (r"(?<=\d)[ -]?cores?\b", "c"),
)
_SPELLINGS = [(re.compile(pattern), spelling) for pattern, spelling in SPELLINGS]
_WORDS = re.compile(r"[^\W\d]+|\d+")
FILLER = frozenset({"card", "desktop", "edition", "generation", "gpu", "graphics", "with"})


@dataclass(frozen=True)
class Match:
    """What a name can mean."""

    candidates: tuple[Gpu, ...]
    family: Family | None
    """The family that holds every candidate, if there is one."""
    exact: bool
    """The name can mean nothing but its one candidate. Only then may data be pinned to it."""
    memory_gb: float | None
    """The memory size that the name states."""

    @property
    def likeliest(self) -> Gpu:
        """What a reader is taken to mean: the family's default, or the variant most like it."""
        default = self.family.default if self.family else ""
        return max(
            self.candidates,
            key=lambda gpu: (
                gpu.id == default,
                len(set(gpu.id.split("-")) & set(default.split("-"))),
            ),
        )

    @property
    def sized(self) -> Gpu:
        """The likeliest candidate, in the memory size that the name states if it is sold so."""
        gpu, size_gb = self.likeliest, self.memory_gb
        return gpu.with_memory(size_gb) if size_gb and size_gb in gpu.memory_options else gpu


@dataclass(frozen=True)
class _Key:
    words: tuple[str, ...]
    memory_gb: float | None


class Names:
    """An index of the ids, names and aliases of GPUs and families."""

    def __init__(self, gpus: Iterable[Gpu], families: Iterable[Family]) -> None:
        self._gpus = {gpu.id: gpu for gpu in gpus}
        self._families = list(families)
        makers = " ".join(f"{gpu.vendor} {gpu.brand or ''}" for gpu in self._gpus.values())
        self._ignored = FILLER | set(_WORDS.findall(makers.lower()))
        self._variants: dict[tuple[str, ...], list[tuple[Gpu, _Key]]] = defaultdict(list)
        for gpu in sorted(self._gpus.values(), key=gives_way):
            for key in map(self._key, _spellings(gpu)):
                self._variants[key.words].append((gpu, key))
        self._family_named = {
            self._key(name).words: family
            for family in self._families
            for name in (family.id, family.name, *family.aliases)
        }

    def match(self, name: str) -> Match | None:
        """Read a name as people type it: any case, spacing and word order, vendor optional."""
        if name in self._gpus:
            return self._match([self._gpus[name]], exact=True, memory_gb=None)
        if len(name) > _MAX_NAME_LENGTH:
            return None
        key = self._key(name)
        named = self._variants.get(key.words, [])
        if same_key := [gpu for gpu, known in named if known == key]:
            return self._match(same_key[:1], exact=True, memory_gb=key.memory_gb)
        if family := self._family_named.get(key.words):
            gpus = [self._gpus[variant] for variant in family.variants if variant in self._gpus]
        else:
            gpus = list({gpu.id: gpu for gpu, _ in named}.values())
        gpus = [gpu for gpu in gpus if key.memory_gb in (None, *gpu.memory_options)]
        if not gpus:
            return None
        # A name that leaves out the size may mean a variant that the catalogue does not hold, and
        # so may that of a family of which it holds only one.
        partly_held = not named and family is not None and len(family.variants) == 1
        exact = len(gpus) == 1 and key.memory_gb is not None and not partly_held
        return self._match(gpus, exact=exact, memory_gb=key.memory_gb)

    def suggestions(self, name: str) -> list[str]:
        """The ids nearest to a name that matched nothing. A laptop's never gets a card's."""
        name = name[:_MAX_NAME_LENGTH]
        records: list[Gpu | Family] = [*self._gpus.values(), *self._families]
        if "laptop" in self._key(name).words:
            records = [gpu for gpu in self._gpus.values() if gpu.segment == "laptop"]
        spellings = {
            _compact(spelling): record.id
            for record in records
            for spelling in (record.id, record.name, *record.aliases)
        }
        near = get_close_matches(_compact(name), spellings)
        return list(dict.fromkeys(spellings[spelling] for spelling in near))

    def unknown(self, name: str, otherwise: str = "add it to data/gpus/") -> str:
        """The message for a name that matched nothing."""
        near = " or ".join(self.suggestions(name))
        return f"unknown GPU {name!r:.80}; {f'did you mean {near}?' if near else otherwise}"

    def clashes(self) -> Iterator[tuple[Gpu, str, str]]:
        """Each GPU with a name that reads the same as another record's, and that record's id."""
        owners = {_Key(words, None): family.id for words, family in self._family_named.items()}
        for gpu in self._gpus.values():
            for name in (gpu.id, gpu.name):
                owners.setdefault(self._key(name), gpu.id)
        for gpu in self._gpus.values():
            for name in (gpu.name, *gpu.aliases):
                if (owner := owners.setdefault(self._key(name), gpu.id)) != gpu.id:
                    yield gpu, name, owner

    def _match(self, gpus: list[Gpu], *, exact: bool, memory_gb: float | None) -> Match:
        ids = {gpu.id for gpu in gpus}
        family = next((family for family in self._families if ids <= set(family.variants)), None)
        return Match(tuple(gpus), family, exact, memory_gb)

    def _key(self, name: str) -> _Key:
        text = name.lower()
        for pattern, spelling in _SPELLINGS:
            text = pattern.sub(spelling, text)
        memory = _MEMORY.search(text)
        words = [
            word for word in _WORDS.findall(_MEMORY.sub(" ", text, 1)) if word not in self._ignored
        ]
        # A four-digit model number stands by itself: people write "4090" and "A6000".
        if any(len(word) == 4 and word.isdigit() for word in words):
            words = [word for word in words if word != "rtx"]
        return _Key(tuple(sorted(words)), float(memory[1]) if memory else None)


def gives_way(gpu: Gpu) -> bool:
    """Whether a publisher's record, which may be older than this one, can take its names.

    Every GPU that was bundled after the first release has `pairs: rivals`.
    """
    return gpu.pairs == "rivals"


def _spellings(gpu: Gpu) -> list[str]:
    """Price lists add the form factor to names that need none, as in "L40S PCIe"."""
    names, form = [gpu.name, *gpu.aliases], gpu.board.form_factor
    return [gpu.id, *names, *(f"{name} {form.value}" for name in names if form)]


def _compact(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
