"""How fast a set-up is."""

from gpuvs.analysis.speed.figure import JobSpeeds, Ratio, Speed
from gpuvs.analysis.speed.models import Speeds

__all__ = ["JobSpeeds", "Ratio", "Speed", "Speeds"]
