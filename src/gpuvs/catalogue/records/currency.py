"""The unit that a site's prices are shown in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Currency:
    code: str = "USD"
    """An ISO 4217 code, or a centre's own unit, such as `SU`."""
    usd_rate: float | None = 1
    """US dollars for one of it. Without a rate, a catalogue's amounts are in the unit itself."""

    def from_usd(self, amount: float) -> float:
        return amount / (self.usd_rate or 1)

    def to_usd(self, amount: float) -> float:
        return amount * (self.usd_rate or 1)


USD = Currency()
