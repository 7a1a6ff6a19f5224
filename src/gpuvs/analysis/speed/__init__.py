"""How fast a card is: a measurement where there is one, otherwise a small fitted formula."""

from gpuvs.analysis.speed.figure import Speed
from gpuvs.analysis.speed.models import SpeedModels, speed_models

__all__ = ["Speed", "SpeedModels", "speed_models"]
