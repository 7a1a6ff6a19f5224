"""The prices, speeds and assumptions that `own-or-rent/` starts from."""

from collections.abc import Iterator

from gpuvs.analysis.market import ownership
from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.profile import Profile
from gpuvs.catalogue.records.gpu import POWER, SIZE, Gpu
from gpuvs.catalogue.records.job import ENGINES
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.price import Purchase
from gpuvs.pages.contents import Contents

Json = dict[str, object]


def payload(site: Contents) -> Json:
    thresholds, profiles = site.settings.thresholds, site.survey.profiles
    featured = [site.survey.profile(gpu) for pair in site.featured for gpu in pair]
    opening = max([*featured, *profiles], key=lambda profile: profile.payback is not None)
    return {
        "gpus": [_gpu(site, profile) for profile in profiles],
        "models": [_model(site, model) for model in site.catalogue.models.values()],
        "opening": opening.gpu.id,
        "assumed": {
            "hostUsd": thresholds.host_usd,
            "usdPerKwh": thresholds.usd_per_kwh,
            "maxCardsToBuy": thresholds.max_cards_to_buy,
            "termMonths": ownership.TERM_MONTHS,
            "serverWattsPerCard": ownership.SERVER_WATTS_PER_CARD,
            "hostingUsdPerKwMonth": site.stated.currency.from_usd(
                ownership.HOSTING_USD_PER_KW_MONTH
            ),
            "idlePercent": ownership.IDLE_PERCENT,
            "inputTokens": ownership.INPUT_TOKENS_PER_MONTH,
            "outputTokens": ownership.OUTPUT_TOKENS_PER_MONTH,
        },
    }


def _gpu(site: Contents, profile: Profile) -> Json:
    gpu = profile.gpu
    return {
        "id": gpu.id,
        "name": gpu.name,
        "segment": gpu.segment,
        "form": ownership.form(gpu),
        "watts": gpu.numbers.get(POWER),
        "usualGb": gpu.numbers[SIZE],
        "sizes": [_size(site, gpu.with_memory(gb)) for gb in gpu.memory_options],
        "speeds": list(dict.fromkeys(_speeds(site, profile))),
    }


def _size(site: Contents, gpu: Gpu) -> Json:
    prices = site.survey.prices(gpu)
    purchases = [*ownership.servers(gpu, site.catalogue.purchases), prices.shown_purchase]
    reserved = sorted(prices.reserved, key=lambda rent: (not rent.term_months, rent.median))
    return {
        "gb": gpu.numbers[SIZE],
        "purchases": [_purchase(site, gpu, bought) for bought in purchases if bought],
        "rent": prices.rent and _rent(prices.rent),
        "reserved": [_rent(rent) for rent in reserved],
    }


def _purchase(site: Contents, gpu: Gpu, bought: Purchase) -> Json:
    return {
        "usd": bought.usd,
        "high": bought.usd_high,
        "gpus": bought.gpu_count,
        "condition": bought.condition,
        "basis": bought.basis,
        "date": bought.date,
        "url": bought.url or (bought.source and site.catalogue.sources[bought.source].url),
        "anyVariant": bought.gpu != gpu.id,
    }


def _rent(rent: Rent) -> Json:
    return {
        "usd": round(rent.median, 8),
        "kind": "cloud instance" if rent.of_instances else rent.billing,
        "months": rent.term_months,
        "providers": len(rent.offers),
        "minGpus": rent.min_gpus,
        "date": rent.oldest.isoformat(),
    }


def _speeds(site: Contents, profile: Profile) -> Iterator[tuple[object, ...]]:
    """Only the jobs that a profile holds already: every model on every GPU would slow a build."""
    standings = (row.estimate for row in profile.standings.values())
    for found in (*profile.examples.values(), *standings):
        job, each_user, prompt = found.job, found.speeds.decoding, found.speeds.prompt
        if job and each_user and job.model in site.catalogue.models:
            weights = site.catalogue.formats[str(job.weights)]
            yield (
                job.model,
                found.gpu.numbers[SIZE],
                found.count,
                float(f"{each_user.mid * job.batch:.2g}"),
                prompt and float(f"{prompt.mid:.2g}"),
                f"{weights.name} weights in {ENGINES[str(job.engine)].name}",
                job.batch,
            )


def _model(site: Contents, model: Model) -> Json:
    hosted = site.survey.market.api_price(model.id)
    return {
        "id": model.id,
        "name": model.name,
        "billions": round(model.text_params / 1e9, 2),
        "api": hosted
        and {
            "input": round(hosted.usd_per_million_input, 6),
            "output": round(hosted.usd_per_million_output, 6),
            "providers": hosted.providers,
            "date": hosted.date.isoformat(),
        },
    }
