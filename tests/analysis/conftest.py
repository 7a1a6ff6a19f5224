"""A small catalogue of made-up cards whose speeds are plain to work out by hand.

Every speed is a card's bandwidth over 10, or in training its tensor rate, times the cards that
work at once. Without a language job it is the square of the tensor rate.
Under a stated load, each user gets that over 1 + users / 10, and waits users / 100 seconds.
Every ratio is uncertain by a fifth either way.
"""

from dataclasses import replace

import pytest

import gpuvs
from gpuvs.analysis.speed import JobSpeeds, Ratio, Speed, Wait
from gpuvs.catalogue.records.gpu import BANDWIDTH, TENSOR
from tests.builders import offers, priced, purchase, survey

RECORD = """\
name: {id}
architecture: {}
segment: {}
memory: {{source: gpu-specs, size_gb: {}, bandwidth_gb_s: {}}}
tensor_tflops: {{source: gpu-specs, fp16: {}}}
board: {{source: gpu-specs, power_w: 300, link_two_way_gb_s: {}, mig_instances: {mig}}}
"""
#: Architecture, segment, GB, GB/s, TFLOPS and link.
CARDS = {
    "mini": ("ada-geforce", "consumer", 12, 400, 50, "unsupported"),
    "used": ("ampere-geforce", "consumer", 24, 950, 70, "unsupported"),
    "quick": ("ada-geforce", "consumer", 24, 1000, 160, "unsupported"),
    "twin": ("ada-geforce", "consumer", 24, 1000, 165, "unsupported"),
    "radeon": ("rdna3", "consumer", 24, 1000, 100, "unsupported"),
    "old": ("volta", "datacenter", 32, 900, 120, 300),
    "server": ("ampere-ga100", "datacenter", 80, 2000, 300, 600),
    "newer": ("hopper", "datacenter", 80, 4000, 900, 900),
}
#: Cards with something the matter, which only the tests that ask for them get.
ODD_CARDS = {
    "unconfirmed": ("gaudi2", "datacenter", 96, 5000, 400, 600),
    "partial": ("cdna4", "datacenter", 288, 8000, 2000, 900),
    "ancient": ("pascal-gp10x", "datacenter", 24, 350, "unsupported", "unsupported"),
    "untried": ("ada-geforce", "consumer", 24, 1000, 190, "unsupported"),
    "untimed": ("ada-geforce", "consumer", 24, 1000, 160, "unsupported"),
}
RENTS = {"used": 0.2, "quick": 0.3, "old": 0.1, "server": 2, "newer": 3}
PURCHASES = {"mini": 300, "used": 700, "quick": 2000, "twin": 2600, "radeon": 900}
WORKLOADS = ("small-local-llm", "large-local-llm", "llm-serving", "lora", "multi-tenant")
WIDTH = 1.2


class PlainSpeeds:
    def of_job(self, plan, setup, layout):
        numbers = setup.gpu.numbers
        if setup.gpu.id == "untimed":
            return JobSpeeds()
        if plan.recipe:
            found = speed(numbers.get(TENSOR, 1) * setup.count)
            return JobSpeeds(training=found._replace(vendor_was_measured=setup.gpu.id != "untried"))
        each = numbers[BANDWIDTH] / 10 * layout.tensor_parallel
        prompt = speed(numbers.get(TENSOR, 1))
        if plan.job.states_load:
            each /= 1 + plan.job.batch / 10
        wait = Wait(*[plan.job.batch / 100] * 3)
        return JobSpeeds(speed(each), speed(each * plan.job.batch), prompt, ttft=wait)

    def in_workload(self, workload, gpu):
        return speed(gpu.numbers.get(TENSOR, 1) ** 2)

    def ratio(self, one, other):
        mid = one.mid / other.mid
        return Ratio(mid / WIDTH, mid, mid * WIDTH)

    def evidence(self, workload):
        return ()


def speed(mid):
    return Speed(mid / WIDTH, mid, mid * WIDTH, "estimated")


@pytest.fixture(scope="session")
def cards(tmp_path_factory):
    root = tmp_path_factory.mktemp("cards")
    (root / "data/gpus").mkdir(parents=True)
    for name, figures in (CARDS | ODD_CARDS).items():
        record = RECORD.format(*figures, id=name, mig=7 if name == "newer" else "unsupported")
        (root / f"data/gpus/{name}.yaml").write_text(record)
    return gpuvs.load(root)


@pytest.fixture
def small(cards):
    """Makes its survey. A rent is offered by three providers, unless it is given as offers."""

    def small(rents=(), purchases=(), odd=(), workloads=WORKLOADS, **thresholds):
        listed = [
            offer
            for gpu, usd in (RENTS | dict(rents)).items()
            for offer in (usd if isinstance(usd, list) else offers(gpu, usd, usd, usd))
        ]
        sold = [
            purchase(gpu, usd) if isinstance(usd, int) else usd
            for gpu, usd in (PURCHASES | dict(purchases)).items()
            if usd
        ]
        chosen = cards.select(gpus=[*CARDS, *odd], workloads=workloads)
        catalogue = replace(
            priced(chosen, listed, sold), selected_from=None, instances=(), measurements=()
        )
        found = survey(catalogue, **thresholds)
        found.assessor.speeds = PlainSpeeds()
        return found

    return small
