"""Turns llama-bench's tests into runs: which test each one is, and which cards ran it."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import PureWindowsPath

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import Model
from gpuvs.importers.benchmarks import jobs
from gpuvs.importers.benchmarks.llama_output import ALL_LAYERS, DEFAULT_BATCH, Output, Test
from gpuvs.importers.benchmarks.run import (
    OWN_SOURCE,
    Given,
    ImportedRun,
    ImportedRuns,
    own_id,
    own_series,
)
from gpuvs.importers.plan import Skipped

#: A table gives sizes to a hundredth of a GiB.
_TABLE_ROUNDING_GIB = 0.005
_NO_GPU = frozenset({"CPU", "BLAS", "ZENDNN", "RPC"})
_FLASH_ATTENTION = {0: "off", 1: "on", None: "unknown"}
_KV_CACHES = {("f16", "f16"): "fp16", ("q8_0", "q8_0"): "q8_0"}
_ALL = "all layers on the GPU"


def read(output: Output, given: Given, catalogue: Catalogue) -> ImportedRuns:
    runs, skipped, known = [], list(output.skipped), set(catalogue.series)
    for row, test in output.tests:
        try:
            _refuse_unusable(test)
            result = _result(test, given)
            model = jobs.gguf_model(
                test.model_type, test.model_n_params, _file_name(test), given, catalogue
            )
            wordings = list(
                _wordings(test, model, several=(given.gpu_count or result["gpu_count"]) != 1)
            )
            stated = _job(test, model, given, catalogue)
        except ValueError as error:
            skipped.append(Skipped(row, str(error)))
            continue
        ids = [own_id(f"{test.model_type} {_name(test)}", settings) for settings in wordings]
        series_id = next((each for each in ids if each in known), ids[0])
        known.add(series_id)
        runs.append(ImportedRun(row, series_id, _series(test, wordings[0]) | stated, result))
    return ImportedRuns("own-llama-bench", OWN_SOURCE, runs, skipped)


def _refuse_unusable(test: Test) -> None:
    if bool(test.n_prompt) == bool(test.n_gen):
        raise ValueError("mixes prompt and generation in one rate; run them apart with -p and -n")
    if test.n_gpu_layers == 0 or test.devices == "none" or (test.backends and not _backends(test)):
        raise ValueError("ran on the CPU; run it again with -ngl 99, and without -dev none")
    if test.fit_target or test.fit_min_ctx:
        raise ValueError(
            "--fit-target and --fit-ctx may leave layers on the host, and the output does not "
            "say how many; run it again with -ngl, and -ncmoe if need be"
        )
    if test.rpc_servers or "RPC" in test.devices:
        raise ValueError("ran partly on other machines; run it again without --rpc")


def _name(test: Test) -> str:
    return f"pp{test.n_prompt}" if test.n_prompt else f"tg{test.n_gen}"


def _file_name(test: Test) -> str:
    """Only the file's own name is published, without the folders of the user's machine."""
    return PureWindowsPath(test.model_filename).name.removesuffix(".gguf")


def _series(test: Test, settings: str) -> dict[str, object]:
    task = "prompt processing" if test.n_prompt else "generation"
    depth = f" at depth {test.n_depth}" if test.n_depth else ""
    model = (_file_name(test) or test.model_type)[:55]
    return own_series(
        title=f"{model}, {task} ({_name(test)}{depth}), llama.cpp",
        topic="llm-prompt" if test.n_prompt else "llm-generation",
        unit="tokens/s",
        method=f"llama-bench with {settings}.",
    )


def _wordings(test: Test, model: Model | None, *, several: bool) -> Iterator[str]:
    """The test's settings in words, then each other way in which an import may have put them.

    A series' id is a digest of these words, so changing them parts new runs from stored ones.
    """
    size_gib = test.model_size / 2**30
    sizes = [size_gib, size_gib - _TABLE_ROUNDING_GIB, size_gib + _TABLE_ROUNDING_GIB]
    batches = [f"batch {test.n_batch} in steps of {test.n_ubatch}"]
    if (test.n_batch, test.n_ubatch) == DEFAULT_BATCH:
        batches.append("batch unknown in steps of unknown")
    layers = [_ALL if _all_layers(test, model) else f"up to {test.n_gpu_layers} layers on the GPU"]
    if _all_layers(test, model) and 0 < test.n_gpu_layers < ALL_LAYERS:
        layers.append(f"up to {test.n_gpu_layers} layers on the GPU")
    others = {
        f"experts of {test.n_cpu_moe} layers on the host": test.n_cpu_moe,
        f"tensors placed by -ot {test.tensor_buft_overrides}": _overridden(test),
        "the host's tensors computed on the host": test.no_op_offload and _offloaded(test, model),
        f"split by {test.split_mode}": several and test.split_mode not in ("layer", "none"),
        "as embeddings": test.embeddings,
    }
    host = " on the host" if test.no_kv_offload else ""
    for size, batch, placed in product(sizes, batches, layers):
        parts = [
            f"{test.model_type} ({test.model_n_params / 1e9:.2f}B parameters, {size:.1f} GiB)",
            f"test {_name(test)} at a depth of {test.n_depth} tokens",
            batch,
            f"KV cache {test.type_k}/{test.type_v}{host}",
            f"flash attention {_FLASH_ATTENTION.get(test.flash_attn, 'automatic')}",
            placed,
        ]
        yield ", ".join([*parts, *(words for words, holds in others.items() if holds)])


def _all_layers(test: Test, model: Model | None) -> bool:
    # llama.cpp counts the output matrix as one more layer.
    return not 0 < test.n_gpu_layers < (model.layers + 1 if model else ALL_LAYERS)


def _overridden(test: Test) -> bool:
    return test.tensor_buft_overrides not in ("", "none")


def _offloaded(test: Test, model: Model | None) -> bool:
    moved = test.n_cpu_moe or test.no_kv_offload or _overridden(test)
    return bool(moved) or not _all_layers(test, model)


def _job(test: Test, model: Model | None, given: Given, catalogue: Catalogue) -> dict[str, object]:
    """The series' job, where the test is one that the estimates describe."""
    kv_cache = _KV_CACHES.get((test.type_k, test.type_v))
    usual = test.split_mode in ("layer", "none") and not test.embeddings
    deep_prompt = test.n_prompt and test.n_depth
    if not (model and kv_cache and usual) or deep_prompt or _offloaded(test, model):
        return {}
    bits = 8 * test.model_size / test.model_n_params
    if not (weights := given.weights or jobs.gguf_format(test.model_type, bits, catalogue)):
        return {}
    context = test.n_depth + test.n_prompt + test.n_gen
    job = Job(model.id, engine="llama.cpp", weights=weights, kv_cache=kv_cache, context=context)
    if test.n_prompt:
        return jobs.stated(job, "prompt", None, given, catalogue)
    return jobs.stated(job, "generation", test.n_depth, given, catalogue)


def _result(test: Test, given: Given) -> dict[str, object]:
    cards = _cards(test)
    if not (cards or given.gpu):
        raise ValueError("names no GPU; give it with --gpu, and their number with --gpu-count")
    if len(set(cards)) > 1 and not (given.gpu and given.gpu_count):
        raise ValueError("ran on mixed GPUs; if it used one kind, give --gpu and --gpu-count")
    if len(cards) > 1 and len(_backends(test)) > 1 and not (_chosen(test) or given.gpu_count):
        raise ValueError("lists a card once for each backend; give their number with --gpu-count")
    if not (test.build_number or given.software):
        raise ValueError("names no build of llama.cpp; give it with --software")
    build = " ".join(filter(None, [f"llama.cpp b{test.build_number}", test.build_commit]))
    return {
        "gpu": cards[0] if cards else None,
        "gpu_count": len(cards) or 1,
        "value": round(test.avg_ts, 6),
        "date": test.test_time and test.test_time.isoformat(),
        "software": ", ".join(filter(None, [build, test.backends])),
        "host": test.cpu_info or None,
    }


def _backends(test: Test) -> set[str]:
    return set(re.findall(r"\w+", test.backends.upper())) - _NO_GPU


def _chosen(test: Test) -> list[int]:
    """The numbers of the devices that -dev names, as in `CUDA0/CUDA2`."""
    return [int(number) for number in re.findall(r"(\d{1,4})(?:/|$)", test.devices)]


def _cards(test: Test) -> list[str]:
    """Those that took part. `gpu_info` lists every card that the machine has."""
    cards = [card.strip() for card in re.split(r"[,/]", test.gpu_info) if card.strip()]
    if chosen := _chosen(test):
        # Each backend numbers its own devices, so among several a number places no card.
        placed = len(_backends(test)) <= 1 and max(chosen) < len(cards)
        if placed:
            cards = [cards[number] for number in chosen]
        elif len(set(cards)) <= 1:
            cards = (cards or [""])[:1] * len(chosen)
        else:
            return cards
    if test.split_mode == "none":
        return cards[test.main_gpu : test.main_gpu + 1]
    used = [bool(share.strip("0., ")) for share in test.tensor_split.split("/")]
    if any(used):
        return [card for card, share in zip(cards or [""] * len(used), used, strict=False) if share]
    return cards
