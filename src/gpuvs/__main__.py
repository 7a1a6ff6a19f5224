"""`python -m gpuvs`."""

from gpuvs.cli.main import main

main()
