"""The checks on jobs, models and software that need several records at once."""

from collections.abc import Iterable

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.reader import Reader
from gpuvs.catalogue.plan import any_plan, resolve
from gpuvs.catalogue.records.job import ENGINES, Job
from gpuvs.catalogue.records.measurement import Measurement
from gpuvs.catalogue.records.software import RUN
from gpuvs.errors import Problem, SettingError, suggest


def check_jobs(
    reader: Reader, catalogue: Catalogue, measurements: Iterable[tuple[str, int, Measurement]]
) -> None:
    """Report each job that cannot be run, and each fault in the records that jobs rest on."""
    _check_rules(reader, catalogue)
    _check_formats(reader, catalogue)
    _check_image_setups(reader, catalogue)
    # A record that failed to load has its own error. The jobs that name it need no second one.
    loaded = {
        "models": catalogue.models,
        "image-models": catalogue.image_models,
        "formats": catalogue.formats,
        "recipes": catalogue.recipes,
    }
    if any(reader.known[folder].keys() - records.keys() for folder, records in loaded.items()):
        return
    for folder, records in (
        ("workloads", catalogue.workloads),
        ("benchmarks", catalogue.series),
        ("examples", catalogue.examples),
    ):
        for record in records.values():
            if record.job and (fault := job_fault(catalogue, record.job)):
                reader.report(folder, record.id, ("job", fault.setting), fault.message)
    for file, line, row in measurements:
        # A user's older copy of an image model may lack the set-up of a bundled run.
        if row.setup and reader.is_bundled_file(file):
            continue
        if fault := job_fault(catalogue, row.job, images=row.setup is not None):
            reader.problems.append(Problem(file, line, fault.setting, fault.message))


def job_fault(catalogue: Catalogue, job: Job, images: bool = False) -> SettingError | None:
    try:
        resolved = any_plan(catalogue, job).job if images else resolve(catalogue, job)
    except SettingError as error:
        return error
    # Data is read for years, in which an alias may come to mean a newer model.
    for field, given in vars(job).items():
        if isinstance(given, str) and given != (exact := getattr(resolved, field)):
            return SettingError(field, f"found {given!r:.60}; write the id, {exact}")
    return None


def _check_rules(reader: Reader, catalogue: Catalogue) -> None:
    """The bundled rules were checked against the bundled cards before they shipped."""
    own = [
        gpu
        for gpu in catalogue.gpus.values()
        if not (
            reader.is_bundled("gpus", gpu.id)
            and reader.is_bundled("architectures", gpu.architecture)
        )
    ]
    for software in catalogue.software.values():
        gpus = own if reader.is_bundled("software", software.id) else catalogue.gpus.values()
        for feature, first, second, gpu in software.overlaps(gpus):
            parent = () if feature == RUN else ("features", feature)
            message = f"covers {gpu.id}, as does rules.{first}; narrow one, or use `excluding`"
            reader.report("software", software.id, (*parent, "rules", second), message)


def _check_formats(reader: Reader, catalogue: Catalogue) -> None:
    for fmt in catalogue.formats.values():
        for engine, loading in fmt.engines.items():
            software = catalogue.software.get(loading.software or ENGINES[engine].software)
            for field, feature in (("feature", loading.feature), ("fallback", loading.fallback)):
                if software and feature and feature not in software.features:
                    remedy = suggest(feature, software.features, "add it there")
                    message = f"data/software/{software.id}.yaml has no such feature; {remedy}"
                    reader.report("formats", fmt.id, ("engines", engine, field), message)


def _check_image_setups(reader: Reader, catalogue: Catalogue) -> None:
    for folder, records in (("workloads", catalogue.workloads), ("examples", catalogue.examples)):
        for record in records.values():
            model = catalogue.image_models.get(record.image_model or "")
            if model and record.image_setup and record.image_setup not in model.setups:
                message = f"{model.name} has no such setup; use one of {', '.join(model.setups)}"
                reader.report(folder, record.id, ("image_setup",), message)
