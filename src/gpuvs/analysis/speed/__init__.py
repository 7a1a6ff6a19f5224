"""How fast a set-up is."""

from gpuvs.analysis.speed.figure import JobSpeeds, Ratio, Speed, Wait
from gpuvs.analysis.speed.speeds import Speeds

__all__ = ["JobSpeeds", "Ratio", "Speed", "Speeds", "Wait"]
