name: Isaac Sim
order: 170
vendor: NVIDIA
rules:
- cards: {gpu: [a40, l40s, rtx-pro-6000-blackwell-workstation, rtx-pro-6000-blackwell-server, rtx-4080,
      rtx-5080]}
  status: supported
  source: isaac-sim-readme
  as_of: '2026-06-22'
- cards: {gpu: [l40, rtx-6000-ada, rtx-4080-super, rtx-4090, rtx-5090]}
  status: supported
  note: The requirements name a smaller or near-identical card.
  source: isaac-sim-readme
  as_of: '2026-06-22'
  basis: derived
- cards: {compute_capability: ['7.5', '8.6', '8.9', '12.0'], excluding: [a40, l40s, rtx-pro-6000-blackwell-workstation,
      rtx-pro-6000-blackwell-server, rtx-4080, rtx-5080, l40, rtx-6000-ada, rtx-4080-super, rtx-4090,
      rtx-5090]}
  status: partial
  note: The card has the ray-tracing cores that it needs, but is outside the tested list.
  source: isaac-sim-423
  as_of: '2026-12-25'
  basis: derived
- cards: {compute_capability: ['6.0', '6.1', '7.0', '8.0', '9.0', '10.0', '10.3']}
  status: unsupported
  note: It needs ray-tracing cores, which this card lacks. The requirement was read at second hand.
  source: fasttd3-34
  as_of: '2026-01-22'
  basis: secondary
