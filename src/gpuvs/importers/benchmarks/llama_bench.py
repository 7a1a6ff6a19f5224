"""The output of `llama-bench -o json` or `-o jsonl`."""

import re
from pathlib import PureWindowsPath
from typing import Annotated

from pydantic import Field, ValidationError

from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.importers.benchmarks.run import OWN_SOURCE, Given, Run, Runs, own_id, own_series
from gpuvs.importers.plan import Skipped
from gpuvs.importers.schema import Foreign, faults

#: llama-bench's default, and the customary way to ask for every layer.
_ALL_LAYERS = 99

_Tokens = Annotated[int, Field(ge=0)]


class _Test(Foreign):
    build_commit: str = ""
    build_number: int = 0
    backends: str = ""
    cpu_info: str = ""
    gpu_info: str = ""
    model_filename: str = ""
    model_type: Name
    model_size: Count
    model_n_params: Count
    n_batch: int | None = None
    n_ubatch: int | None = None
    type_k: Name = "f16"
    type_v: Name = "f16"
    n_gpu_layers: int = _ALL_LAYERS
    n_cpu_moe: int = 0
    no_kv_offload: bool = False
    split_mode: str = "layer"
    tensor_split: str = ""
    main_gpu: int = 0
    flash_attn: int = 0
    n_prompt: _Tokens
    n_gen: _Tokens
    n_depth: _Tokens = 0
    test_time: str = ""
    avg_ts: Positive


def recognises(entry: dict[str, object]) -> bool:
    return "avg_ts" in entry


def read(entries: list[object], given: Given) -> Runs:
    runs, skipped = [], []
    for row, entry in enumerate(entries, 1):
        try:
            test = _Test.model_validate(entry)
            runs.append(Run(row, *_series(test), _result(test, given)))
        except ValidationError as error:
            skipped.append(Skipped(row, faults(error, _Test)))
        except ValueError as error:
            skipped.append(Skipped(row, str(error)))
    return Runs("own-llama-bench", OWN_SOURCE, runs, skipped)


def _series(test: _Test) -> tuple[str, dict[str, object]]:
    if bool(test.n_prompt) == bool(test.n_gen):
        raise ValueError("mixes prompt and generation in one rate; run them apart with -p and -n")
    name = f"pp{test.n_prompt}" if test.n_prompt else f"tg{test.n_gen}"
    task = "prompt processing" if test.n_prompt else "generation"
    partial = 0 < test.n_gpu_layers < _ALL_LAYERS
    settings = ", ".join(
        [
            f"{test.model_type} ({test.model_n_params / 1e9:.2f}B parameters, "
            f"{test.model_size / 2**30:.1f} GiB)",
            f"test {name} at a depth of {test.n_depth} tokens",
            f"batch {test.n_batch or 'unknown'} in steps of {test.n_ubatch or 'unknown'}",
            f"KV cache {test.type_k}/{test.type_v}{' on the host' if test.no_kv_offload else ''}",
            f"flash attention {({0: 'off', 1: 'on'}).get(test.flash_attn, 'automatic')}",
            f"up to {test.n_gpu_layers} layers on the GPU" if partial else "all layers on the GPU",
            *([f"experts of {test.n_cpu_moe} layers on the host"] if test.n_cpu_moe else []),
        ]
    )
    # Only the file's own name is published, without the folders of the user's machine.
    model = PureWindowsPath(test.model_filename).name.removesuffix(".gguf") or test.model_type
    return own_id(f"{test.model_type} {name}", settings), own_series(
        title=f"{model[:70]}, {task} ({name}), llama.cpp",
        topic="llm-prompt" if test.n_prompt else "llm-generation",
        unit="tokens/s",
        method=f"llama-bench with {settings}.",
    )


def _result(test: _Test, given: Given) -> dict[str, object]:
    if test.n_gpu_layers == 0 or test.backends == "CPU":
        raise ValueError("ran on the CPU; run it again with -ngl 99")
    cards = _cards(test)
    if not (cards or given.gpu):
        raise ValueError("names no GPU; give it with --gpu, and their number with --gpu-count")
    if len(set(cards)) > 1 and not (given.gpu and given.gpu_count):
        raise ValueError("ran on mixed GPUs; if it used one kind, give --gpu and --gpu-count")
    if not (test.build_number or given.software):
        raise ValueError("names no build of llama.cpp; give it with --software")
    build = " ".join(filter(None, [f"llama.cpp b{test.build_number}", test.build_commit]))
    return {
        "gpu": cards[0] if cards else None,
        "gpu_count": len(cards) or 1,
        "value": round(test.avg_ts, 6),
        "date": test.test_time[:10] or None,
        "software": ", ".join(filter(None, [build, test.backends])),
        "host": test.cpu_info or None,
    }


def _cards(test: _Test) -> list[str]:
    """Those that took part. `gpu_info` lists every card that the machine has."""
    cards = [card.strip() for card in re.split(r"[,/]", test.gpu_info) if card.strip()]
    if test.split_mode == "none":
        return cards[test.main_gpu : test.main_gpu + 1]
    used = [bool(share.strip("0. ")) for share in test.tensor_split.split("/")]
    if any(used):
        return [card for card, share in zip(cards, used, strict=False) if share]
    return cards
