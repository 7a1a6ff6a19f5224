"""The `gpuvs` command. Each command imports what it needs when it runs, to keep `--help` quick."""

import gc
import sys

import typer

from gpuvs.cli import compare, diff, fit, imports, site
from gpuvs.cli.terminal import tolerate_narrow_encodings
from gpuvs.errors import GpuvsError

#: Commands make millions of objects and few cycles. Python's default of 700 costs them a tenth.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(
    help="GPU comparison pages, decision matrices and FAQs from structured data.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    site.build,
    site.serve,
    site.generate,
    site.check,
    compare.compare,
    fit.fit,
    diff.diff,
    site.init,
):
    app.command()(command)
app.add_typer(imports.app, name="import")


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    tolerate_narrow_encodings()
    try:
        app()
    except GpuvsError as error:
        sys.exit(str(error))
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"{where}{error.strerror or error}; put that right and run the command again")
    finally:
        # Spares the exit a last search of every object for cycles, which takes 0.2 s and more.
        gc.freeze()
