name: bitsandbytes
aliases: [bnb]
order: 130
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor]
rules:
- cards: {compute_capability: ['>=6.0']}
  status: supported
  note: The project advises compute capability 7.5 or above.
  source: bitsandbytes-package
  as_of: '2026-12-25'
- cards: {gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201, gfx908, gfx1030, gfx1101, gfx1102,
      gfx1151, gfx1200], architecture: [xe2, xe-hpg]}
  status: supported
  note: All of these work on Linux, and some on Windows.
  source: bitsandbytes-package
  as_of: '2026-12-25'
- cards: {architecture: [gaudi2, gaudi3]}
  status: partial
  note: 4-bit support is incomplete, and there are no 8-bit optimisers.
  source: bitsandbytes-package
  as_of: '2026-12-25'
- cards: {vendor: [Apple]}
  status: supported
  note: It runs through Metal, from macOS 14.
  source: bitsandbytes-package
  as_of: '2026-12-25'
- cards: {compute_capability: ['5.2'], gfx_target: [gfx900, gfx906]}
  status: unsupported
  note: The card is outside the hardware that the project lists.
  source: bitsandbytes-package
  as_of: '2026-12-25'
  basis: derived
features:
  4-bit:
    label: 4-bit (QLoRA)
    rules:
    - cards: {compute_capability: ['>=6.0'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201,
          gfx908, gfx1030, gfx1101, gfx1102, gfx1151, gfx1200], architecture: [xe2, xe-hpg], vendor: [
          Apple]}
      status: supported
      source: bitsandbytes-package
      as_of: '2026-12-25'
    - cards: {architecture: [gaudi2, gaudi3]}
      status: partial
      note: The project's own table calls it incomplete.
      source: bitsandbytes-package
      as_of: '2026-12-25'
  8-bit-optimizers:
    label: 8-bit optimisers
    rules:
    - cards: {compute_capability: ['>=6.0'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201,
          gfx908, gfx1030, gfx1101, gfx1102, gfx1151, gfx1200], architecture: [xe2, xe-hpg]}
      status: supported
      source: bitsandbytes-package
      as_of: '2026-12-25'
    - cards: {architecture: [gaudi2, gaudi3]}
      status: unsupported
      source: bitsandbytes-package
      as_of: '2026-12-25'
    - cards: {vendor: [Apple]}
      status: unsupported
      note: They are still being written for Metal.
      source: bitsandbytes-package
      as_of: '2026-12-25'
  int8:
    label: LLM.int8
    rules:
    - cards: {compute_capability: ['>=7.5'], gfx_target: [gfx90a, gfx942, gfx950, gfx1100, gfx1201,
          gfx908, gfx1030, gfx1101, gfx1102, gfx1151, gfx1200], architecture: [xe2, gaudi2, gaudi3,
          xe-hpg]}
      status: supported
      source: bitsandbytes-package
      as_of: '2026-12-25'
    - cards: {compute_capability: [<=7.0]}
      status: partial
      note: The README allows this card, and the installation guide wants capability 7.5.
      source: bitsandbytes-install
      as_of: '2026-08-19'
      basis: derived
    - cards: {vendor: [Apple]}
      status: supported
      note: The project's table marks it with a caveat.
      source: bitsandbytes-package
      as_of: '2026-12-25'
