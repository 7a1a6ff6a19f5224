"""Made-up cards, and results that follow from a law that the tests know."""

from dataclasses import replace

import pytest

import gpuvs
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.source import Source
from gpuvs.catalogue.records.workload import Workload

RECORD = """\
name: {id}
architecture: {}
memory: {{source: gpu-specs, size_gb: 48, bandwidth_gb_s: {}}}
vector_tflops: {{source: gpu-specs, fp32: {}}}
tensor_tflops: {{source: gpu-specs, fp16: {}}}
board: {{source: gpu-specs, power_w: 300}}
"""
#: Architecture, GB/s, FP32 and tensor TFLOPS.
CARDS = {
    "green-1": ("ada-pro", 250, 10, 40),
    "green-2": ("ada-pro", 500, 20, 80),
    "green-3": ("ada-pro", 1000, 40, 160),
    "green-3-plus": ("ada-pro", 1010, 41, 164),
    "green-4": ("ada-pro", 2000, 80, 320),
    "red-2": ("rdna3", 500, 20, 80),
    "red-3": ("rdna3", 1000, 40, 160),
    "blue-5": ("xe2", 4000, 160, 640),
}


@pytest.fixture(scope="session")
def unmeasured(tmp_path_factory):
    root = tmp_path_factory.mktemp("speed")
    (root / "data/gpus").mkdir(parents=True)
    for name, figures in CARDS.items():
        (root / f"data/gpus/{name}.yaml").write_text(RECORD.format(*figures, id=name))
    whole = gpuvs.load(root)
    gpus = {name: whole.gpus[name] for name in CARDS}
    return replace(whole, gpus=gpus, families={}, series={}, results=(), runs=(), workloads={})


@pytest.fixture
def world(unmeasured):
    """Makes a catalogue with one workload, `work`, which lists every series.

    A series is its results by GPU, with any of its own fields among them. The part of its id before
    a hyphen names its source.
    """

    def world(series=(), runs=(), **workload):
        records, results = {}, []
        for name, given in dict(series).items():
            usual = {"title": name, "topic": "other", "comparability": "matched", "date": "2026"}
            usual |= {"unit": "tokens/s", "method": "Made up.", "source": name.partition("-")[0]}
            fields = {key: value for key, value in given.items() if key not in CARDS}
            records[name] = Series.model_construct(id=name, **usual | fields)
            results += [
                Result.model_construct(series=name, gpu=gpu, value=given[gpu])
                for gpu in CARDS
                if gpu in given
            ]
        names = {each.source for each in (*records.values(), *runs)}
        listed = tuple(name for name in records if name not in workload.get("proxies", ()))
        work = Workload.model_construct(id="work", name="Work", series=listed, **workload)
        return replace(
            unmeasured,
            sources={name: Source(id=name, title=name, publisher=name) for name in names},
            series=records,
            results=tuple(results),
            runs=tuple(runs),
            workloads={"work": work},
        )

    return world
