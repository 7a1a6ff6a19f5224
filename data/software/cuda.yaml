name: CUDA
order: 10
vendor: NVIDIA
rules:
- cards: {compute_capability: ['6.0', '6.1']}
  status: legacy
  first_version: '8.0'
  last_version: 12.x
  note: CUDA 13 no longer compiles for this architecture. Stay on a 12.x toolkit.
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['7.0']}
  status: legacy
  first_version: '9.0'
  last_version: 12.x
  note: CUDA 13 no longer compiles for this architecture. Stay on a 12.x toolkit.
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['7.5']}
  status: supported
  first_version: '10.0'
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['8.0', '8.6']}
  status: supported
  first_version: '11.0'
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['8.9']}
  status: supported
  first_version: '11.8'
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['9.0']}
  status: supported
  first_version: '11.8'
  note: NVIDIA's table gives 12.0 as a first version too.
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['10.0', '12.0']}
  status: supported
  first_version: '12.8'
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['10.3', '12.1']}
  status: supported
  first_version: '13.0'
  note: NVIDIA's table leaves this chip out. The version is the one that CUTLASS requires.
  source: cutlass-readme
  as_of: '2026-08-20'
  basis: derived
features:
  sm100a:
    label: Kernels for data-centre Blackwell
    rules:
    - cards: {compute_capability: ['12.0']}
      status: unsupported
      note: Code compiled for sm100a will not load, although this card has the higher capability number.
      source: cutlass-readme
      as_of: '2026-08-20'
