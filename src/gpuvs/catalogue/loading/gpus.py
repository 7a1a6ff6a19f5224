"""Loads GPUs, and checks what no single field can show."""

from collections.abc import Mapping

from gpuvs.catalogue.checks.specifications import RULES
from gpuvs.catalogue.loading.reader import Reader
from gpuvs.catalogue.names import Names, gives_way
from gpuvs.catalogue.records.architecture import Architecture, Family
from gpuvs.catalogue.records.gpu import Gpu, GpuFile
from gpuvs.errors import suggest


def load_gpus(reader: Reader, families: Mapping[str, Family]) -> dict[str, Gpu]:
    architectures = reader.records("architectures", Architecture)
    gpus = {
        file.id: Gpu.model_construct(**dict(file), arch=architectures[file.architecture])
        for file in reader.records("gpus", GpuFile).values()
        if file.architecture in architectures
    }
    # A publisher may have described these cards, or their architectures, before they were bundled.
    # A clash with the publisher's records is then no error, and the rest was checked on release.
    later = {g.id for g in gpus.values() if gives_way(g) and reader.is_bundled("gpus", g.id)}
    checked = [gpu for gpu in gpus.values() if gpu.id not in later]
    checked_families = [f for f in families.values() if later.isdisjoint(f.variants)]
    for gpu in checked:
        _check_plausibility(reader, gpu)
    _check_names(reader, checked, checked_families)
    _check_families(reader, checked_families)
    return gpus


def _check_names(reader: Reader, gpus: list[Gpu], families: list[Family]) -> None:
    # A clash is reported at the second of the two, which should be the publisher's.
    bundled_first = sorted(gpus, key=lambda gpu: not reader.is_bundled("gpus", gpu.id))
    for gpu, name, owner in Names(bundled_first, families).clashes():
        location = ("name",) if name == gpu.name else ("aliases", gpu.aliases.index(name))
        reader.report("gpus", gpu.id, location, f"{name!r} also names {owner}; change one of them")


def _check_plausibility(reader: Reader, gpu: Gpu) -> None:
    for name, rule in RULES.items():
        findings = list(rule(gpu))
        if name not in gpu.waivers:
            for key, finding in findings:
                message = f"{finding} (rule {name}; if it is right, give the reason in `waivers`)"
                location = tuple(int(part) if part.isdigit() else part for part in key.split("."))
                reader.report("gpus", gpu.id, location, message)
        elif not findings:
            reader.report("gpus", gpu.id, ("waivers", name), "no longer needed; remove the waiver")
    for name in gpu.waivers.keys() - RULES.keys():
        remedy = suggest(name, RULES, f"the rules are {', '.join(RULES)}")
        reader.report("gpus", gpu.id, ("waivers", name), f"unknown rule; {remedy}")


def _check_families(reader: Reader, families: list[Family]) -> None:
    homes: dict[str, str] = {}
    for family in families:
        for position, variant in enumerate(family.variants):
            if variant in homes:
                message = f"{variant} is already in the family {homes[variant]}; list it once"
                reader.report("families", family.id, ("variants", position), message)
            homes.setdefault(variant, family.id)
