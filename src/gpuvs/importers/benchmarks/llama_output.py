"""Reads each of llama-bench's outputs: JSON, JSON Lines, CSV and its Markdown table.

Fields, columns and defaults are those of `tools/llama-bench/llama-bench.cpp` in llama.cpp.
"""

import datetime
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationError

from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.errors import DataError, GpuvsError
from gpuvs.files.plain import one_line
from gpuvs.files.sheets import SheetLayout, read_sheet
from gpuvs.files.sheets.grid import check_size
from gpuvs.files.text import decode
from gpuvs.importers.document import InputDocument
from gpuvs.importers.plan import Skipped, skipped_rows
from gpuvs.importers.schema import Foreign, faults
from gpuvs.importers.sheets import refuse_if_cut_short

#: The customary way to ask for every layer, and the default of older builds.
ALL_LAYERS = 99
#: Tokens in a batch, and in each of its steps.
DEFAULT_BATCH = 2048, 512

_Tokens = Annotated[int, Field(ge=0)]
_Day = Annotated[datetime.date | None, BeforeValidator(lambda time: str(time)[:10] or None)]


def _as_printed(text: object) -> object:
    """Forums and word processors turn the hyphen of `Q4_K - Medium` into a dash."""
    return re.sub("[–—]", "-", one_line(text)) if isinstance(text, str) else text


class Test(Foreign):
    build_commit: str = ""
    build_number: int = 0
    backends: str = ""
    cpu_info: str = ""
    gpu_info: str = ""
    model_filename: str = ""
    model_type: Annotated[Name, BeforeValidator(_as_printed)]
    model_size: Count
    model_n_params: Count
    n_batch: int = DEFAULT_BATCH[0]
    n_ubatch: int = DEFAULT_BATCH[1]
    type_k: Name = "f16"
    type_v: Name = "f16"
    n_gpu_layers: int = ALL_LAYERS
    n_cpu_moe: int = 0
    no_kv_offload: bool = False
    no_op_offload: bool = False
    tensor_buft_overrides: Annotated[str, Field(max_length=1000)] = "none"
    fit_target: int = 0
    fit_min_ctx: int = 0
    embeddings: bool = False
    devices: str = "auto"
    rpc_servers: str = ""
    split_mode: str = "layer"
    tensor_split: str = ""
    main_gpu: int = 0
    flash_attn: int | None = 0
    """-1 for automatic, and `None` where a table does not tell."""
    n_prompt: _Tokens
    n_gen: _Tokens
    n_depth: _Tokens = 0
    test_time: _Day = None
    avg_ts: Positive


@dataclass(frozen=True)
class Output:
    tests: list[tuple[int, Test]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


#: A table has a column for each setting that is not the default.
_SETTINGS = {
    **{name: name for name in Test.model_fields},
    **{"model": "model_type", "backend": "backends", "ngl": "n_gpu_layers", "sm": "split_mode"},
    **{"nkvo": "no_kv_offload", "nopo": "no_op_offload", "ot": "tensor_buft_overrides"},
    **{"fa": "flash_attn", "embd": "embeddings", "dev": "devices", "ts": "tensor_split"},
    **{"fitt": "fit_target", "fitc": "fit_min_ctx"},
}
_FIGURES = ("size", "params", "test", "t/s")
#: These concern the host and the loading of the file, so they make no other test.
_OF_THE_HOST = (
    *("threads", "cpu_mask", "cpu_strict", "poll"),
    *("mmap", "dio", "lm", "lazy_mode", "noh", "rpk"),
)
_SCALES = {"MiB": 2**20, "GiB": 2**30, "M": 10**6, "B": 10**9}
_SCALED = re.compile(r"(\d{1,6}(?:\.\d+)?) ?(MiB|GiB|M|B)")
_TEST = re.compile(r"(?:pp ?(\d+))?\+?(?:tg ?(\d+))?(?: ?@ ?d(\d+))?")
_RATE = re.compile(r"(\d+(?:\.\d+)?)(?: ?[^\d\s.,]+ ?[\d.]+)?")
_DEVICES = (
    re.compile(r"^Device (\d+): ([^,]+),"),
    re.compile(r"^ggml_vulkan: (\d+) = (.+) \([^()]*\) \|"),
    re.compile(r"GPU name: ()(?:MTL\d+ \()?([^()]+)"),
)
_BUILD = re.compile(r"^build: (\w+) \((\d+)\)")
_HEADER = re.compile(r"^\W*model\s*\|.*\|\s*t/s\W*$", re.MULTILINE | re.IGNORECASE)


def recognises(entry: dict[str, object]) -> bool:
    return "avg_ts" in entry


def from_json(entries: Iterable[object]) -> Output:
    output = Output()
    for row, entry in enumerate(entries, 1):
        try:
            output.tests.append((row, Test.model_validate(entry)))
        except ValidationError as error:
            output.skipped.append(Skipped(row, faults(error, Test)))
    return output


def from_text(document: InputDocument, layout: SheetLayout) -> Output | None:
    """`None` if the file is neither the table nor the CSV."""
    text = decode(document.content)
    if any(_HEADER.match(one_line(line)) for line in text.splitlines() if "t/s" in line):
        check_size(document.name, text.count("\n"))
        return _from_tables(document.name, text, layout)
    try:
        sheet = read_sheet(
            document.content, document.name, Test, layout=replace(layout, ignores=lambda *_: True)
        )
    except DataError:
        if "avg_ts" in text and "model_type" in text:
            raise
        return None
    skipped = skipped_rows(sheet.problems)
    refuse_if_cut_short(document.name, sheet, skipped)
    return Output(sheet.rows, skipped) if sheet.columns else None


@dataclass
class _Table:
    """One run of llama-bench: its log of devices, its table, and its last line."""

    devices: dict[tuple[int, str], str] = field(default_factory=dict)
    titles: list[str] = field(default_factory=list)
    rows: list[tuple[int, str]] = field(default_factory=list)
    build: tuple[str, str] = ("", "0")
    logs_memory: bool = False


def _from_tables(name: str, text: str, layout: SheetLayout) -> Output:
    output = Output()
    for table in _tables(text):
        known = (*_SETTINGS, *_FIGURES, *_OF_THE_HOST, *map(str.lower, layout.skipped))
        if unknown := [title for title in table.titles if title not in known]:
            raise GpuvsError(
                f"{name}: the column {unknown[0]!r} is a setting that gpuvs does not know; "
                f"if it makes no other test, give --ignore-column {unknown[0]!r}"
            )
        for line, row in table.rows:
            try:
                output.tests.append((line, _test({**layout.filled, **_row(row, table)}, table)))
            except ValidationError as error:
                output.skipped.append(Skipped(line, faults(error, Test)))
            except ValueError as error:
                output.skipped.append(Skipped(line, str(error)))
    return output


def _tables(text: str) -> Iterator[_Table]:
    table = _Table()
    for number, line in enumerate(map(one_line, text.splitlines()), 1):
        line = line.lstrip("> ")
        found = ((kind, each.search(line)) for kind, each in enumerate(_DEVICES))
        kind, device = next((pair for pair in found if pair[1]), (0, None))
        is_header = _HEADER.match(line)
        if table.rows and (device or is_header):
            yield table
            table = _Table()
        if device:
            table.devices[kind, device[1]] = device[2].strip()
            table.logs_memory |= "VRAM:" in line
        elif is_header:
            table.titles = [title.strip().lower() for title in line.strip("|").split("|")]
        elif build := _BUILD.match(line):
            table.build = build[1], build[2]
        elif table.titles and line.count("|") > 1 and line.strip("|-: "):
            table.rows.append((number, line))
    yield table


def _row(line: str, table: _Table) -> dict[str, str]:
    # The pattern of an override may hold a bar, but no space.
    for cells in (line.strip("|").split("|"), line.strip("|").split(" | ")):
        if len(cells) == len(table.titles):
            return dict(zip(table.titles, map(str.strip, cells), strict=True))
    raise ValueError("has more or fewer cells than the header; paste the whole line again")


def _test(cells: Mapping[str, str], table: _Table) -> Test:
    size, params = (_SCALED.fullmatch(cells.get(title, "")) for title in ("size", "params"))
    test, rate = _TEST.fullmatch(cells.get("test", "")), _RATE.fullmatch(cells["t/s"])
    if not (size and params and test and test[0] and rate):
        raise ValueError(
            "size, params, test or t/s is not as llama-bench prints it; paste it again"
        )
    # Without its column, flash attention is the build's default: off in older builds, automatic in
    # those whose `ngl` is -1. A late build that was given -ngl may be of either kind.
    unstated = -1 if cells.get("ngl") == "-1" else None if table.logs_memory else 0
    read = Test.model_validate(
        {
            "gpu_info": ", ".join(table.devices.values()),
            "build_commit": table.build[0],
            "build_number": table.build[1],
            "model_size": round(float(size[1]) * _SCALES[size[2]]),
            "model_n_params": round(float(params[1]) * _SCALES[params[2]]),
            "n_prompt": test[1] or 0,
            "n_gen": test[2] or 0,
            "n_depth": test[3] or 0,
            "avg_ts": rate[1],
            **{_SETTINGS[title]: cell for title, cell in cells.items() if title in _SETTINGS},
        }
    )
    stated = "flash_attn" in read.model_fields_set
    return read if stated else read.model_copy(update={"flash_attn": unstated})
