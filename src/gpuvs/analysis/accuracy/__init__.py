"""How far the formulas are from measurements, worked out from the catalogue itself."""
