import pickle

import pytest

from gpuvs import Host, Job, estimate

REFUSED = [
    (Job("llama-3.3-70b", engine="llama.cpp"), "rtx-4090", None, {"weights", "offload", "count"}),
    (Job("qwen3-32b", engine="llama.cpp", context=24_000), "rtx-3090", None, {"cache", "context"}),
    (Job("llama-3.1-8b", batch=64), "rtx-4090", None, {"batch", "count", "model"}),
    (Job("llama-3.1-8b"), "p40", None, {"engine"}),
    (Job("llama-3.1-8b", task="full", context=2048), "rtx-4090", None, {"recipe"}),
    (Job("gpt-oss-120b", engine="llama.cpp"), "rtx-4070", Host(32), {"offload", "model"}),
    (Job("llama-3.3-70b", engine="mlx"), "apple-m4-max-40c 48gb", None, {"memory", "weights"}),
    (Job("flux", weights="bf16"), "rtx-4080", Host(16), {"recipe", "offload"}),
]


@pytest.mark.parametrize(("job", "gpu", "host", "changes"), REFUSED)
def test_every_remedy_works_when_it_is_asked_for(bundled, job, gpu, host, changes):
    refused = estimate(bundled, job, gpu, host=host)
    assert changes <= {remedy.change for remedy in refused.remedies}
    for each in refused.remedies:
        machine = {"host": each.host, "memory_gb": each.memory_gb, "beside": each.beside}
        assert estimate(bundled, each.job, each.gpu.id, each.count, **machine).obstacle is None


def test_a_remedy_is_the_nearest_of_its_kind(bundled):
    """At 8 bits the weights take 32.5 GiB, at Q6_K 25, and at Q5_K_M 21.6."""
    job = Job("qwen3-32b", weights="q8_0", context=2048)
    found = {each.change: each for each in estimate(bundled, job, "rtx-3090").remedies}
    assert found["weights"].job.weights == "q5_k_m"
    assert (found["count"].count, found["offload"].host.ram_gb) == (2, 16)


def test_a_job_that_works_has_none_and_a_pickle_keeps_those_of_one_that_does_not(bundled):
    assert estimate(bundled, Job("qwen3-8b"), "h100").remedies == ()
    stored = pickle.loads(pickle.dumps(estimate(bundled, Job("qwen3-8b"), "p40")))
    assert [remedy.job.engine for remedy in stored.remedies] == ["llama.cpp"]
