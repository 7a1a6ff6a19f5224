"""Each GPU in each of its sizes, with its prices and what the engines make of it."""

from collections.abc import Iterator

from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.sizing.capacity import devices_per_card, is_unified, usable_gib
from gpuvs.analysis.sizing.engines.vllm import parallel_other_gib
from gpuvs.analysis.sizing.setup import has_switched_link
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, Gpu
from gpuvs.catalogue.records.price import Purchase
from gpuvs.files.period import first_day
from gpuvs.pages.browser.advisor.columns import SupportColumns


def sizes(survey: Survey, columns: SupportColumns) -> Iterator[dict[str, object]]:
    for place, usual in enumerate(survey.catalogue.gpus.values()):
        for size_gb in usual.memory_options:
            gpu = usual.with_memory(size_gb)
            prices = survey.prices(gpu)
            yield {
                "id": gpu.id,
                "place": place,
                "name": gpu.name,
                "vendor": gpu.vendor,
                "audiences": gpu.audiences,
                "announced": bool(gpu.announced),
                "isComputer": gpu.is_computer,
                "isUnified": is_unified(gpu),
                "hasSwitchedLink": has_switched_link(gpu),
                "maxPerJob": gpu.max_per_job,
                "devices": devices_per_card(gpu),
                "driverEnded": survey.assessor.support.trait(gpu, "current-driver") is False,
                **columns.of_card(gpu),
                "vllm": _vllm(survey, gpu),
                "memoryOptions": usual.memory_options,
                "usualGb": usual.numbers[SIZE],
                "memoryGb": size_gb,
                "usableGib": usable_gib(gpu),
                "bandwidth": gpu.numbers[BANDWIDTH],
                "rent": _rent(survey, prices.rent),
                "beyond": [(limit, _rent(survey, rent)) for limit, rent in prices.beyond],
                "purchase": prices.purchase and _purchase(prices.purchase),
            }


def _vllm(survey: Survey, gpu: Gpu) -> dict[str, float | None]:
    record, gib = survey.catalogue.whole.software.get("vllm"), usable_gib(gpu)
    return {
        "batchedTokens": record.default("batched-tokens", gpu, gib) if record else None,
        "sequences": record.default("sequences", gpu, gib) if record else None,
        "marginGib": record.default("memory-margin-gib", gpu, gib) if record else None,
        "parallelOtherGib": parallel_other_gib(gpu),
    }


def _rent(survey: Survey, rent: Rent | None) -> dict[str, object] | None:
    if rent is None:
        return None
    option, offers = rent.option, rent.sizes if rent.of_instances else rent.offers
    # Only the cheapest offer of each size is ever chosen.
    by_size = {offer.min_gpus or 1: offer for offer in reversed(offers)}
    return {
        "median": rent.median,
        "kind": rent.kind,
        "broad": rent.broad,
        "providers": len(rent.offers),
        "ofInstances": rent.of_instances,
        "offers": [
            {
                "usd": offer.usd_per_gpu_hour,
                "minGpus": offer.min_gpus or 1,
                "provider": survey.catalogue.provider_name(offer.provider),
                "instance": offer.note if rent.of_instances else None,
            }
            for offer in sorted(by_size.values(), key=offers.index)
        ],
        "partition": option and option.partition,
        "note": option and option.note,
        "oldest": rent.oldest.isoformat(),
        "newest": rent.newest.isoformat(),
    }


def _purchase(purchase: Purchase) -> dict[str, object]:
    return {
        "usd": purchase.usd,
        "condition": purchase.condition,
        "date": purchase.date,
        "firstDay": first_day(purchase.date).isoformat(),
    }
