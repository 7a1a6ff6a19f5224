"""Loads `data/` over the bundled catalogue."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from gpuvs import bundle
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.gpus import load_gpus
from gpuvs.catalogue.loading.instances import load_instances
from gpuvs.catalogue.loading.jobs import check_jobs
from gpuvs.catalogue.loading.models import load_models
from gpuvs.catalogue.loading.notes import load_notes
from gpuvs.catalogue.loading.overrides import blamed
from gpuvs.catalogue.loading.prices import load_api_prices, load_offers, load_purchases
from gpuvs.catalogue.loading.reader import YAML_SUFFIXES, DataFile, Reader
from gpuvs.catalogue.loading.results import load_results, load_runs, with_dates
from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.architecture import Architecture, Family
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.fields import Record
from gpuvs.catalogue.records.gpu import GpuFile
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.measurement import Measurement
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.price import Feed, Provider
from gpuvs.catalogue.records.recipe import Recipe
from gpuvs.catalogue.records.software import Software
from gpuvs.catalogue.records.source import Source
from gpuvs.catalogue.records.weight_format import WeightFormat
from gpuvs.catalogue.records.workload import Workload
from gpuvs.errors import DataError, GpuvsError, Problem, suggest
from gpuvs.files.yaml_file import parse_yaml

FORMAT_VERSION = 1

#: Folders of `data/` with one record in each YAML file.
SINGLE: dict[str, type[Record]] = {
    "architectures": Architecture,
    "families": Family,
    "feeds": Feed,
    "formats": WeightFormat,
    "gpus": GpuFile,
    "image-models": ImageModel,
    "models": Model,
    "recipes": Recipe,
    "software": Software,
    "workloads": Workload,
}
#: Folders whose YAML files map ids to records.
GROUPED: dict[str, type[Record]] = {
    "benchmarks": Series,
    "examples": Example,
    "providers": Provider,
    "sources": Source,
}
_OTHER_FOLDERS = ("api-prices", "instances", "notes", "prices", "purchases", "runs", "validation")


def load(root: str | PathLike[str] = ".") -> Catalogue:
    """Read `root/data` over the bundled catalogue. Raises `DataError` with every problem found."""
    return load_files(data_files(Path(root)))


def data_files(root: Path) -> dict[str, DataFile]:
    """The files that make up a project's catalogue, by their path inside `data/`."""
    if not root.is_dir():
        raise GpuvsError(f"{root} is not a folder; give the folder that holds data/")
    paths = bundle.overlay([root.resolve() / "data"])
    own = {relative: DataFile(f"data/{relative}", path) for relative, path in paths.items()}
    return over_bundle(root, own)


def over_bundle(root: Path, own: Mapping[str, DataFile]) -> dict[str, DataFile]:
    """A project's own files, and the bundled ones that they do not replace."""
    is_checkout = root.resolve() == bundle.BUNDLE
    under = {} if is_checkout else bundle.overlay([bundle.BUNDLE / "data"])
    files = {relative: DataFile(str(path), path, bundled=True) for relative, path in under.items()}
    files |= {key: replace(file, replaces=under.get(key)) for key, file in own.items()}
    return dict(sorted(files.items()))


def load_files(files: Mapping[str, DataFile]) -> Catalogue:
    """Build a catalogue from these files alone."""
    catalogue, problems = _read(files)
    if problems:
        raise DataError(blamed(problems, files, lambda others: _read(others)[1]))
    return catalogue


def _read(files: Mapping[str, DataFile]) -> tuple[Catalogue, list[Problem]]:
    reader = Reader(files)
    _check_format(reader)
    for folder in (*SINGLE, *GROUPED):
        reader.index(folder, grouped=folder in GROUPED)

    families = reader.records("families", Family)
    gpus = load_gpus(reader, families)
    names = Names(gpus.values(), families.values())
    models, image_models = load_models(reader)
    series = reader.records("benchmarks", Series)
    workloads = sorted(reader.records("workloads", Workload).values(), key=lambda w: w.order)
    formats = sorted(reader.records("formats", WeightFormat).values(), key=lambda f: f.order)
    software = sorted(reader.records("software", Software).values(), key=lambda s: s.order)
    measurements = list(reader.rows("validation", Measurement))
    providers = reader.records("providers", Provider)
    results = load_results(reader, series, workloads, names)
    catalogue = Catalogue(
        sources=reader.records("sources", Source),
        families=families,
        gpus=gpus,
        models=models,
        image_models=image_models,
        formats={fmt.id: fmt for fmt in formats},
        recipes=reader.records("recipes", Recipe),
        software={record.id: record for record in software},
        workloads={workload.id: workload for workload in workloads},
        examples=reader.records("examples", Example),
        series=with_dates(series, results),
        results=results,
        providers=providers,
        feeds=reader.records("feeds", Feed),
        offers=load_offers(reader, names, providers),
        purchases=load_purchases(reader, names),
        instances=load_instances(reader, names, providers),
        api_prices=load_api_prices(reader, providers),
        measurements=tuple(row for _, _, row in measurements),
        notes=load_notes(reader),
    )
    check_jobs(reader, catalogue, measurements)
    catalogue = replace(catalogue, runs=load_runs(reader, catalogue))
    _check_strays(reader)
    return catalogue, reader.problems


def _check_format(reader: Reader) -> None:
    """Stop at once at a format from a later gpuvs, whose other errors would only mislead."""
    for stem, name, content in reader.take(".", YAML_SUFFIXES):
        if stem != "format":
            reader.problems.append(Problem(name, 1, "", "not read here; move it into a folder"))
        elif parse_yaml(content, name).content != {"version": str(FORMAT_VERSION)}:
            message = f"this gpuvs reads only `version: {FORMAT_VERSION}`; upgrade gpuvs"
            raise DataError([Problem(name, 1, "version", message)])


def _check_strays(reader: Reader) -> None:
    """A file that nothing reads is a mistake: its figures would silently be missing."""
    folders = sorted((*SINGLE, *GROUPED, *_OTHER_FOLDERS))
    for relative, file in reader.unread():
        folder = relative.partition("/")[0]
        if Path(relative).stem.upper() in ("README", "LICENSE", "THUMBS", "DESKTOP"):
            continue
        if folder in folders:
            remedy = "check its ending, and keep it directly in that folder"
        else:
            remedy = suggest(folder, folders, f"move it into one of {', '.join(folders)}")
        reader.problems.append(Problem(file.name, 1, "", f"not read by gpuvs; {remedy}"))
