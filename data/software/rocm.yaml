name: ROCm
order: 30
vendor: AMD
rules:
- cards: {gpu: [mi210, mi250x, mi300x, mi325x, mi355x, mi100, mi250, mi300a, mi350x]}
  status: supported
  note: It runs on Linux, in distributions that vary by card.
  source: rocm-datacenter-list
  as_of: '2026-12-25'
- cards: {gpu: [rx-7900-xtx, rx-9070-xt, radeon-ai-pro-r9700, rx-9070, rx-9060-xt-16gb, rx-7900-xt,
      rx-7800-xt, radeon-pro-w7900, radeon-pro-w7800]}
  status: supported
  note: It runs on Ubuntu, RHEL and Windows 11.
  source: rocm-desktop-list
  as_of: '2026-12-25'
- cards: {gpu: [rx-7600-xt, rx-6800-xt, rx-6900-xt]}
  status: partial
  note: AMD's list omits this card, but has another with the same target.
  source: rocm-desktop-list
  as_of: '2026-12-25'
  basis: derived
- cards: {gpu: [ryzen-ai-max-395]}
  status: supported
  note: AMD marks it ready for release on Linux and Windows.
  source: therock-gpus
  as_of: '2026-08-22'
- cards: {gfx_target: [gfx900, gfx906]}
  status: unsupported
  note: AMD's list omits this card. Its development builds compile for it, untested.
  source: rocm-datacenter-list
  as_of: '2026-12-25'
  basis: derived
