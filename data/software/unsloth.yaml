name: Unsloth
order: 140
unchecked: [jetson-agx-orin-64gb, jetson-agx-thor, mi50-32gb]
rules:
- cards: {compute_capability: ['>=7.5']}
  status: supported
  source: unsloth-readme-march
  as_of: 2026-03
- cards: {compute_capability: ['7.0']}
  status: partial
  note: Unsloth accepts the card, but PyTorch must be held at 2.14 from the cu126 index.
  source: unsloth-readme-march
  as_of: 2026-03
  basis: derived
- cards: {compute_capability: ['6.0']}
  status: unsupported
  note: It needs compute capability 7.0.
  source: unsloth-readme-march
  as_of: 2026-03
  basis: derived
- cards: {compute_capability: ['6.1']}
  status: partial
  note: The card is under the minimum of 7.0. Others of its capability are reported to run, slowly.
  source: unsloth-requirements
  as_of: '2026-12-25'
  basis: derived
- cards: {vendor: [AMD], architecture: [xe2]}
  status: supported
  note: The project claims this vendor as a whole and lists no cards.
  source: unsloth-readme
  as_of: '2026-08-22'
features:
  attention-designs:
    label: Latent, linear and other attention designs
    covers: [latent-attention, sparse-mla, compressed-attention, linear-attention, kda, mamba2, attention-sinks,
      chunked-attention]
    rules:
    - cards: {vendor: [AMD], compute_capability: ['>=7.0'], architecture: [xe2]}
      status: supported
      note: Unsloth patches models of these designs, and names no cards for them.
      source: unsloth-package
      as_of: '2026-12-29'
      basis: derived
