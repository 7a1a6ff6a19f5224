name: NVIDIA driver
aliases: [driver]
order: 20
vendor: NVIDIA
rules:
- cards: {compute_capability: [<=7.0]}
  status: legacy
  last_version: R580
  note: No driver after the R580 branch covers this card. That branch is maintained until June 2028.
  source: cuda-matrix
  as_of: '2026-12-25'
- cards: {compute_capability: ['7.5', '8.0', '8.6', '8.9', '9.0', '10.0', '12.0']}
  status: supported
  source: cuda-matrix
  as_of: '2026-12-25'
features:
  nvlink:
    label: NVLink
    rules:
    - cards: {compute_capability: ['8.9']}
      status: unsupported
      note: This generation was built without the connector, as the press reported from NVIDIA.
      source: tweaktown-nvlink
      as_of: '2022-09-25'
      basis: secondary
  peer-to-peer:
    label: PCIe peer-to-peer
    rules:
    - cards: {brand: [GeForce], architecture: [turing-geforce, ampere-geforce, ada-geforce, blackwell-geforce,
          pascal-geforce]}
      status: unsupported
      note: This rests on one comment in NVIDIA's tracker about consumer cards in general. Some owners
        report otherwise, and the community has patched drivers.
      source: nccl-tests-287
      as_of: '2025-02-20'
  datacenter-licence:
    label: Licence for data centres
    rules:
    - cards: {brand: [GeForce], architecture: [turing-geforce, ampere-geforce, ada-geforce, blackwell-geforce,
          turing-titan, pascal-geforce]}
      status: unsupported
      note: The consumer driver may not be deployed in a data centre, a term that its licence leaves
        undefined. The card itself works there. The wording read is from 2017, and this is not legal
        advice.
      source: consumer-driver-licence
      as_of: '2017-11-30'
      basis: secondary
  maintained-branch:
    label: Maintained branch
    rules:
    - cards: {compute_capability: [<=7.0]}
      status: partial
      last_version: R580
      note: R580 gets long-term fixes until June 2028, and nothing follows it.
      source: driver-branches
      as_of: '2026-12-25'
      basis: derived
