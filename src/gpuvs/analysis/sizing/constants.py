"""Every constant of the memory formulas. "Fitted" means on the rows of data/validation/."""

# What a card offers, where its record does not say. Each errs low on the cards that do say.

#: CUDA's total is this much under nvidia-smi's: seen from 0.25 GiB on small cards to 0.71.
DRIVER_BASE_GIB = 0.3
DRIVER_SHARE = 0.006
DRIVER_MAX_GIB = 0.75
#: nvidia-smi shows 99.5% of the label or more, read as GiB, unless ECC takes its share.
LABEL_SHARE = 0.99
#: Data-centre cards without HBM keep their ECC bits in a sixteenth of the memory.
LABEL_SHARE_INLINE_ECC = 0.937
#: Assumed: what the operating system and the host's processes keep of unified memory.
UNIFIED_HOST_GIB = 8.0
