name: ROCm
order: 30
vendor: AMD
rules:
- cards: {gpu: [mi210, mi250x, mi300x, mi325x, mi355x]}
  status: supported
  note: It runs on Linux, in distributions that vary by card.
  source: rocm-datacenter-list
  as_of: '2026-12-25'
- cards: {gpu: [rx-7900-xtx, rx-9070-xt]}
  status: supported
  note: It runs on Ubuntu, RHEL and Windows 11.
  source: rocm-desktop-list
  as_of: '2026-12-25'
