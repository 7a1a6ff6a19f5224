import pytest

import gpuvs
from gpuvs import GpuvsError
from tests.builders import minimal_gpu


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
        ("AMD Radeon RX 7900 XTX (RADV NAVI31)", "rx-7900-xtx"),
        ("Intel(R) Arc(tm) B580 Graphics (BMG G21)", "arc-b580"),
        ("NVIDIA B300 SXM6 AC", "b300-sxm-270gb"),
        ("B200 SXM6 LC", "b200-sxm-180gb"),
        ("L40S PCIe", "l40s"),
        ("RTXA6000", "rtx-a6000"),
        ("rtx-pro-6000-maxq", "rtx-pro-6000-blackwell-max-q"),
        ("AMD RYZEN AI MAX+ 395 w/ Radeon 8060S", "ryzen-ai-max-395"),
        ("Apple M4 Max (16-core CPU, 40-core GPU)", "apple-m4-max-40c"),
        ("NVIDIA GeForce RTX 4090 Laptop GPU", "rtx-4090-laptop"),
        ("4090 mobile", "rtx-4090-laptop"),
        ("RTX 4090M", "rtx-4090-laptop"),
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
        ("RTX 3080", "rtx-3080-10gb"),
        ("rtx 3060", "rtx-3060-12gb"),
        ("GH200", "gh200-96gb"),
        ("Mac Studio M3 Ultra", "apple-m3-ultra-80c"),
        ("MacBook Pro M4", "apple-m4-10c"),
        ("MacBook Pro M4 Pro", "apple-m4-pro-20c"),
        ("M1 Max 64GB", "apple-m1-max-32c"),
    ],
)
def test_an_ambiguous_name_has_a_default_but_pins_no_data(bundled, name, gpu):
    match = bundled.find(name)
    assert (match.likeliest.id, match.exact) == (gpu, False)


@pytest.mark.parametrize(
    "name",
    [
        *("RTX A1000", "RTX 4090 48GB", "RTX 4090 D", "L40S-48Q", "", "100", "L40S SXM"),
        *("rtx-5080-laptop", "RTX 3080 (Mobile)", "RTX 4090 Max-Q", "RTX 4090 (48GB)"),
        "M4 Max 32GB",
    ],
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


def test_a_laptop_chip_is_never_pointed_to_a_desktop_card(bundled):
    near = bundled.names.suggestions("RTX 4080 Mobile") + bundled.names.suggestions("4080 laptop")
    assert {bundled.gpus[gpu].segment for gpu in near} == {"laptop"}


@pytest.mark.parametrize(
    ("name", "gpu", "size_gb"),
    [
        ("m4 max 64gb", "apple-m4-max-40c", 64),
        ("M4 Max 36 GB", "apple-m4-max-32c", 36),
        ("Strix Halo 96GB", "ryzen-ai-max-395", 96),
    ],
)
def test_a_machine_is_found_by_any_of_its_sizes(bundled, name, gpu, size_gb):
    match = bundled.find(name)
    assert (match.likeliest.id, match.memory_gb) == (gpu, size_gb)
    assert match.sized.memory.size_gb.value == size_gb


def test_a_size_that_was_only_announced_means_the_card_as_sold(bundled):
    assert bundled.find("B200 192GB").sized.memory.size_gb.value == 180


@pytest.mark.parametrize("name", ["RTX 4070", "M4 Max", "Strix Halo"])
def test_a_publishers_card_keeps_a_name_that_was_bundled_later(write, tmp_path, name):
    write("data/gpus/zeta.yaml", minimal_gpu(name))
    assert gpuvs.load(tmp_path).find(name).likeliest.id == "zeta"
