"""A MIG slice that a price sheet offers, as a GPU of its own that is worked out from its card."""

import re
from dataclasses import replace
from typing import TypeVar

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records import gpu_sections as sections
from gpuvs.catalogue.records.figure import UNSUPPORTED, Figure, Section, Units, number
from gpuvs.catalogue.records.gpu import SIZE, Gpu

Rates = TypeVar("Rates", bound=Section)
Stated = TypeVar("Stated", bound=Figure)

#: As nvidia-smi names one: its share of the card's instances, and its memory.
PROFILE = re.compile(r"([1-9])g\.([1-9]\d{0,2})gb")
_INSTANCES = "board.mig_instances"


def fault(card: Gpu, profile: str) -> str | None:
    """Why the card has no such slice."""
    if not (found := PROFILE.fullmatch(profile)):
        return f"found {profile!r:.40}; write the profile as nvidia-smi does, such as 1g.10gb"
    if _INSTANCES not in card.numbers:
        return f"the {card.name} is not known to have MIG; correct the GPU, or empty this cell"
    if int(found[1]) > card.numbers[_INSTANCES] or int(found[2]) > card.numbers[SIZE]:
        return f"larger than a whole {card.name}; correct the profile or the GPU"
    return None


def with_slices(catalogue: Catalogue) -> Catalogue:
    """Each offer of a slice is moved from the card to the slice's own record."""
    offered = {(offer.gpu, offer.mig) for offer in catalogue.offers if offer.mig}
    slices = {(gpu, mig): _slice(catalogue.gpus[gpu], mig) for gpu, mig in sorted(offered)}
    if not slices:
        return catalogue
    gpus = {**catalogue.gpus, **{each.id: each for each in slices.values()}}
    offers = (
        offer.model_copy(update={"gpu": slices[offer.gpu, offer.mig].id, "mig": None})
        if offer.mig
        else offer
        for offer in catalogue.offers
    )
    return replace(catalogue, gpus=dict(sorted(gpus.items())), offers=tuple(offers))


def _slice(card: Gpu, profile: str) -> Gpu:
    instances, size_gb = map(int, re.findall(r"\d+", profile))
    compute, memory = instances / card.numbers[_INSTANCES], size_gb / card.numbers[SIZE]
    size = _share(card, card.memory.size_gb, memory)
    undivided = Units.model_construct(value=UNSUPPORTED, source=card.figures[_INSTANCES].source)
    update = {
        "id": f"{card.id}-mig-{profile}",
        "name": f"{re.sub(r' [0-9]+ ?GB$', '', card.name)} MIG {profile}",
        "aliases": (),
        "pairs": "all",
        "slice_of": card.id,
        "max_per_job": 1,
        "memory": sections.Memory.model_construct(
            size_gb=size.model_copy(update={"basis": "calculated"}),
            bandwidth_gb_s=_share(card, card.memory.bandwidth_gb_s, memory),
            type=card.memory.type,
            ecc=card.memory.ecc,
        ),
        "vector_tflops": _scaled(card, card.vector_tflops, compute),
        "tensor_tflops": _scaled(card, card.tensor_tflops, compute),
        "processor": sections.Processor.model_construct(chip=card.processor.chip),
        "board": sections.Board.model_construct(mig_instances=undivided),
        "render": sections.Render.model_construct(rt_cores=_unless_number(card.render.rt_cores)),
        "release": sections.Release.model_construct(date=card.release.date),
    }
    return card.model_copy(update=update)


def _scaled(card: Gpu, rates: Rates, share: float) -> Rates:
    figures = ((name, each) for name, each in rates if isinstance(each, Figure) and number(each))
    return rates.model_copy(update={name: _share(card, each, share) for name, each in figures})


def _share(card: Gpu, figure: Stated, share: float) -> Stated:
    note = f"{share:.0%} of the figure of a whole {card.name}."
    value = float(f"{figure.value * share:.3g}")
    return figure.model_copy(update={"value": value, "basis": "estimated", "note": note})


def _unless_number(figure: Stated | None) -> Stated | None:
    """What the card lacks, a slice lacks too. Its share of a count is not known."""
    return None if number(figure) else figure
