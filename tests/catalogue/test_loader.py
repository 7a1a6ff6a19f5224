import gc
import weakref

import pytest

import gpuvs
from gpuvs import bundle
from gpuvs.bundle import BUNDLE
from gpuvs.catalogue.loading import loader
from gpuvs.catalogue.loading.notices import notices
from tests.builders import minimal_gpu
from tests.small_bundle import write_bundle

A40 = (BUNDLE / "data/gpus/a40.yaml").read_text()


@pytest.fixture(scope="module")
def two_cards(tmp_path_factory):
    return write_bundle(tmp_path_factory.mktemp("bundle"), "gpus/a40.yaml", "gpus/l40s.yaml")


@pytest.fixture
def small(two_cards, monkeypatch):
    """A bundled catalogue that is quick to load, for tests of a publisher's file alone."""
    monkeypatch.setattr(bundle, "BUNDLE", two_cards)


@pytest.fixture
def problems(tmp_path):
    def problems():
        with pytest.raises(gpuvs.DataError) as raised:
            gpuvs.load(tmp_path)
        return [str(problem) for problem in raised.value.problems]

    return problems


def test_the_bundled_catalogue_cites_every_figure(bundled):
    assert len(bundled.gpus) >= 69
    for gpu in bundled.gpus.values():
        assert all(figure.source in bundled.sources for figure in gpu.figures.values())


def test_the_bundled_files_pass_the_checks_that_only_a_publishers_files_get(bundled):
    assert loader.load(BUNDLE).facts == bundled.facts


def test_unknown_unsupported_and_zero_stay_apart(bundled):
    a100 = bundled.gpus["a100-sxm4-80gb"]
    assert a100.tensor_tflops.fp8.value == "unsupported"
    assert a100.render.rt_cores.value == 0
    assert a100.board.length_mm is None
    assert bundled.gpus["gaudi-2"].features["ecc"] is None


def test_a_file_replaces_the_bundled_one_and_any_other_adds(write, tmp_path, bundled):
    write("data/gpus/a40.yaml", A40.replace("name: A40", "name: A40\naliases: [Old Faithful]"))
    write("data/gpus/lab-one.yaml", minimal_gpu())
    catalogue = gpuvs.load(tmp_path)
    assert set(catalogue.gpus) == {*bundled.gpus, "lab-one"}
    assert catalogue.find("old faithful").likeliest.id == "a40"


def test_every_problem_is_reported_at_once_with_its_place_and_remedy(write, problems):
    write("data/gpus/one.yaml", minimal_gpu().replace("bandwidth_gb_s", "bandwith_gb_s"))
    write("data/gpus/two.yaml", minimal_gpu("Two", architecture="hoper") + "name: Again\n")
    write("data/gpus/three.yaml", "name: [unclosed\nmemory: 3\n")
    write("data/gpus/four.yaml", minimal_gpu("Four").replace("  source: gpu-specs\n", ""))
    write("data/gpus/five.yaml", minimal_gpu("Five") + "aliases: [RTX4090]\n")
    found = problems()
    expected = [
        "data/gpus/five.yaml:7: aliases.0: 'RTX4090' also names rtx-4090",
        "data/gpus/four.yaml:3: memory: no source for size_gb, bandwidth_gb_s",
        "data/gpus/one.yaml:3: memory.bandwidth_gb_s: missing",
        "data/gpus/one.yaml:6: memory.bandwith_gb_s: unknown field; did you mean bandwidth_gb_s?",
        "data/gpus/three.yaml:2: broken YAML",
        "data/gpus/two.yaml:2: architecture: unknown id 'hoper'; did you mean hopper",
        "data/gpus/two.yaml:7: name: duplicate key, first on line 1",
    ]
    assert len(found) == len(expected)
    for line, start in zip(found, expected, strict=True):
        assert line.startswith(start)


@pytest.mark.parametrize("value", ["0", "-5", "nan", "inf", "1,008", "48 GB", "[1]", "", "1e400"])
def test_a_size_must_be_a_plain_positive_number(small, write, problems, value):
    write("data/gpus/lab.yaml", minimal_gpu(size_gb=value))
    (found,) = problems()
    assert found.startswith("data/gpus/lab.yaml:5: memory.size_gb: ")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: &x [1, 1]\nb: [*x, *x]\n", "aliases are not allowed"),
        ("name: !!python/object:os.system x\n", "tags are not allowed"),
        ("a: " + "[" * 30 + "]" * 30, "nested deeper than 20"),
        ("a: " + "[" * 50_000 + "]" * 50_000, "nest"),
        ("name: " + "x" * 2_000_001, "larger than"),
        ("name: a\n---\nname: b\n", "second document"),
        ("- a\n- b\n", "keys and values"),
        ("name: \x07\n", "control characters"),
    ],
    ids=["aliases", "tags", "depth", "great-depth", "size", "documents", "list", "controls"],
)
def test_yaml_past_the_limits_is_refused(small, write, problems, content, message):
    write("data/gpus/lab.yaml", content)
    (found,) = problems()
    assert message in found


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_yaml_is_read_as_windows_saves_it(small, write, tmp_path, encoding):
    write("data/gpus/lab.yaml", minimal_gpu("Café 1").replace("\n", "\r\n").encode(encoding))
    assert gpuvs.load(tmp_path).gpus["lab"].name == "Café 1"


def test_yaml_pasted_with_no_break_spaces_is_read(small, write, tmp_path):
    write("data/gpus/lab.yaml", minimal_gpu().replace(" ", "\u00a0"))
    assert gpuvs.load(tmp_path).gpus["lab"].name == "Lab One"


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("data/gpu/lab.yaml", "did you mean gpus?"),
        ("data/gpus/lab.yaml.txt", "check its ending"),
        ("data/gpus/Lab One.yaml", "cannot be an id"),
        ("data/gpus/a-vs-b.yaml", "cannot be an id"),
        ("data/notes/a4o.md", "unknown GPU 'a4o'"),
    ],
)
def test_a_misplaced_or_misnamed_file_is_not_passed_over(small, write, problems, path, message):
    write(path, minimal_gpu())
    (found,) = problems()
    assert found.startswith(f"{path}:1:")
    assert message in found


def test_a_removed_record_that_others_need_is_one_fault_in_the_publishers_file(write, problems):
    write("data/gpus/a100-pcie-40gb.yaml", "")
    write("data/gpus/a40.yaml", A40)
    [problem] = problems()
    assert problem.startswith("data/gpus/a100-pcie-40gb.yaml:1: replaces the bundled file")
    assert "leave it out of that setting" in problem


def test_an_empty_file_removes_no_record_that_only_shares_its_name(small, write, tmp_path):
    write("data/sources/gpu-specs.yaml", "# To be filled in.\n")
    assert "gpu-specs" in gpuvs.load(tmp_path).sources


def test_a_file_that_takes_a_bundled_name_by_chance_gets_the_blame(write, problems):
    write("data/sources/specifications.yaml", "ours: {title: Ours, publisher: Us}")
    [problem] = problems()
    assert problem.startswith("data/sources/specifications.yaml:1: replaces the bundled file")


def test_a_clash_with_a_bundled_record_is_reported_in_the_publishers_file(small, write, problems):
    write("data/gpus/cluster-card.yaml", minimal_gpu("L40S"))
    write("data/gpus/a40.yml", A40)
    twice, same_name = problems()
    assert twice.startswith("data/gpus/a40.yml:1: a40 is also defined in")
    assert same_name.startswith("data/gpus/cluster-card.yaml:1: name: 'L40S' also names l40s")


def test_a_broken_gpu_is_not_reported_again_where_sheets_name_it(write, problems, bundled):
    write("data/gpus/mine.yaml", minimal_gpu("Lab One", architecture="ada"))
    rows = "".join(f"Us,{gpu},1,2026-01-02\n" for gpu in ("lab one", "Lab Two"))
    write("data/prices/own.csv", f"provider,gpu,price,date\n{rows}")
    write("data/benchmarks/own.csv", f"series,gpu,value\n{min(bundled.series)},Lab One,1\n")
    broken, unknown = problems()
    assert "write one of ada-geforce, ada-l40, ada-pro" in broken
    assert unknown.startswith("data/prices/own.csv:3: gpu: unknown GPU 'Lab Two'")


def test_a_gpu_that_a_site_leaves_out_is_not_taken_for_a_typo(bundled):
    with pytest.raises(gpuvs.GpuvsError, match="'h100' is not among `gpus`"):
        bundled.select(gpus=["a100-sxm4-80gb"]).find("h100")


def test_an_unknown_name_says_where_the_bundled_ids_are(bundled):
    with pytest.raises(gpuvs.GpuvsError) as raised:
        bundled.find("zzzzzz")
    assert str(BUNDLE / "data" / "gpus") in str(raised.value)


def test_a_later_format_asks_for_an_upgrade(small, write, problems):
    write("data/format.yaml", "version: 2\n")
    assert "upgrade gpuvs" in problems()[0]


def test_a_source_link_must_be_a_web_address(small, write, problems):
    write("data/sources/own.yaml", "own:\n  title: T\n  publisher: P\n  url: javascript:alert(1)\n")
    assert problems()[0].startswith("data/sources/own.yaml:4: own.url: not a web address")


def test_a_misspelt_key_of_a_job_gets_a_suggestion(small, write, problems):
    write("data/examples/own.yaml", "x: {name: a, detail: b, job: {model: phi-4, contxt: 5}}\n")
    assert "did you mean context?" in problems()[0]


def test_nothing_keeps_a_catalogue_alive_once_it_is_dropped(tmp_path, write):
    # With a file of its own, it is not the catalogue that the tests share.
    write("data/notes/a40.md", "Ours.")
    catalogue = gpuvs.load(tmp_path)
    gpuvs.compare(catalogue, "a40", "l4")
    gpuvs.estimate(catalogue, gpuvs.Job("qwen3-8b"), "a40")
    watcher = weakref.ref(catalogue)
    del catalogue
    gc.collect()
    assert watcher() is None


def test_files_that_replace_bundled_ones_or_are_not_utf8_are_named(bundled, write, tmp_path):
    write("data/benchmarks/openmm.csv", "series,gpu,value\n")
    write("data/format.yaml", loader.data_files(tmp_path)["format.yaml"].origin.read_bytes())
    write("data/notes/a40.md", "Café".encode("cp1252"))
    replaced, encoded = notices(loader.data_files(tmp_path), bundled)
    assert replaced.endswith(": data/benchmarks/openmm.csv")
    assert encoded.startswith("data/notes/a40.md was read as windows-1252")
