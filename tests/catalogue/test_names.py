import pytest

from gpuvs import GpuvsError


@pytest.mark.parametrize(
    ("name", "gpu"),
    [
        ("NVIDIA GeForce RTX 4090", "rtx-4090"),
        ("rtx4090", "rtx-4090"),
        ("RTX 4090 24GB", "rtx-4090"),
        ("3090ti", "rtx-3090-ti"),
        ("A10", "a10"),
        ("a10g", "a10g"),
        ("A100-SXM4-80GB", "a100-sxm4-80gb"),
        ("NVIDIA A100 80GB PCIe", "a100-pcie-80gb"),
        ("NVIDIA H100 80GB HBM3", "h100-sxm5-80gb"),
        ("H100 94GB", "h100-nvl-94gb"),
        ("Tesla V100-SXM2-16GB", "v100-sxm2-16gb"),
        ("AMD Instinct MI300X", "mi300x"),
        ("NVIDIA RTX 6000 Ada Generation", "rtx-6000-ada"),
    ],
)
def test_a_name_as_people_type_it_means_one_variant(bundled, name, gpu):
    match = bundled.find(name)
    assert (match.likeliest.id, match.exact) == (gpu, True)


@pytest.mark.parametrize(
    ("name", "gpu"),
    [
        ("A100", "a100-sxm4-80gb"),
        ("a100 40gb", "a100-sxm4-40gb"),
        ("H100", "h100-sxm5-80gb"),
        ("H200", "h200-sxm-141gb"),
        ("V100", "v100-sxm2-16gb"),
        ("P100", "p100-pcie-16gb"),
        ("RTX PRO 6000", "rtx-pro-6000-blackwell-workstation"),
        ("RTX 4060 Ti", "rtx-4060-ti-16gb"),
    ],
)
def test_an_ambiguous_name_has_a_default_but_pins_no_data(bundled, name, gpu):
    match = bundled.find(name)
    assert (match.likeliest.id, match.exact) == (gpu, False)


@pytest.mark.parametrize(
    "name", ["rtx-5090-laptop", "RTX A1000", "RTX 4090 48GB", "RTX 4090 D", "L40S-48Q", "", "100"]
)
def test_part_of_a_name_matches_nothing(bundled, name):
    assert bundled.names.match(name) is None


def test_every_gpu_is_found_by_its_id_and_its_names(bundled):
    for gpu in bundled.gpus.values():
        for name in (gpu.id.upper(), gpu.name, gpu.full_name, *gpu.aliases):
            assert bundled.find(name).candidates == (gpu,), name


def test_an_unknown_name_gets_suggestions(bundled):
    with pytest.raises(GpuvsError, match="did you mean rtx-4090"):
        bundled.find("rtx 40900")
