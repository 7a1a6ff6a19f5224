name: NVENC
aliases: [video encoding, transcoding]
order: 180
vendor: NVIDIA
rules:
- cards: {gpu: [a100-pcie-40gb, a100-pcie-80gb, a100-sxm4-40gb, a100-sxm4-80gb, h100-pcie-80gb, h100-sxm5-80gb,
      h100-nvl-94gb, h200-sxm-141gb, h200-nvl-141gb, b200-sxm-180gb]}
  status: unsupported
  note: The card decodes video but cannot encode it.
  source: dynamo-video
  as_of: '2026-12-25'
- cards: {gpu: [l4]}
  status: supported
  note: The card has two encoders.
  source: dynamo-video
  as_of: '2026-12-25'
- cards: {gpu: [l40, l40s, rtx-6000-ada]}
  status: supported
  note: The card has three encoders.
  source: dynamo-video
  as_of: '2026-12-25'
- cards: {brand: [GeForce], architecture: [turing-geforce, ampere-geforce, ada-geforce, blackwell-geforce]}
  status: supported
  note: This rests on the list that OBS keeps for consumer cards.
  source: obs-encoding
  as_of: '2026-12-25'
  basis: secondary
