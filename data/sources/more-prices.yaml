gpu-price-feed:
  title: gpu-price-feed, each provider's lowest rent of the day
  publisher: toolshed
  url: https://github.com/toolshedlabs-hash/gpu-price-feed
  licence: MIT
  licence_url: https://github.com/toolshedlabs-hash/gpu-price-feed/blob/main/LICENSE
  credit: Rental prices from gpu-price-feed, copyright (c) 2026 toolshed, under the MIT licence.
  changes: >-
    Names are mapped to this catalogue's GPUs. Vast.ai's prices are labelled marketplace and
    RunPod's community. Modified cards and slices of a card are left out.

cyclenerd-gcp:
  title: Google Cloud pricing and cost calculator, pricing.yml
  publisher: Nils Knieling
  url: https://github.com/Cyclenerd/google-cloud-pricing-cost-calculator
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  credit: >-
    Google Cloud machine prices, copyright 2022-2025 Nils Knieling, under the Apache License 2.0.
  changes: >-
    Only machines with whole GPUs are kept, in a few regions. Committed prices are monthly ones
    divided by 730 hours. The list also prices a machine in regions that may not offer it.

karpenter-aws:
  title: Karpenter's AWS provider, instance types and fallback prices
  publisher: AWS
  url: https://github.com/aws/karpenter-provider-aws/tree/1d927085dd81a9df9301e613f371dac5b4d16bfe
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  credit: EC2 instance sizes and prices from AWS's Karpenter provider, under the Apache License 2.0.
  changes: Only machines with whole GPUs are kept. The GPU's variant is read from the family.

karpenter-azure:
  title: Karpenter's Azure provider, fallback prices
  publisher: Microsoft
  url: https://github.com/Azure/karpenter-provider-azure/blob/352646f599290c3a6d2f9710fb535a7b288f88ed/pkg/providers/pricing/zz_generated.pricing.go
  licence: Apache-2.0
  licence_url: https://www.apache.org/licenses/LICENSE-2.0
  credit: Azure machine prices from Microsoft's Karpenter provider, under the Apache License 2.0.
  changes: Only machines with whole GPUs are kept, in a few regions.

karpenter-oci:
  title: Karpenter's Oracle Cloud provider, shapes and prices
  publisher: Oracle
  url: https://github.com/oracle/karpenter-provider-oci/blob/b26d6563338d8c166018d35645636cb932ca376a/chart/config/oci-shape-meta.json
  licence: UPL
  licence_url: https://oss.oracle.com/licenses/upl/
  credit: Oracle Cloud shapes from Oracle's Karpenter provider, under the Universal Permissive License.
  changes: The GPU is taken from the one-GPU shape of the same series.

sparecores:
  title: Spare Cores' server data of 31 January 2026
  publisher: Spare Cores
  url: https://github.com/SpareCores/sc-data-dumps/tree/e8749bef991dfd1c531e84f09c2882945064a18d/data/server
  licence: CC BY-SA 4.0
  licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  credit: Instance sizes by Spare Cores, licensed under CC BY-SA 4.0.
  changes: >-
    The sizes of a few GPU machines, with the GPU's variant read from the family. The selection is
    shared under the same licence.

litellm:
  title: LiteLLM's model prices
  publisher: BerriAI
  url: https://github.com/BerriAI/litellm
  licence: MIT
  licence_url: https://github.com/BerriAI/litellm/blob/main/LICENSE
  credit: Hosted API prices from LiteLLM, copyright (c) 2023 Berri AI, under the MIT licence.
  changes: >-
    Each provider's lowest price for each of this catalogue's models, for a million tokens. Retired,
    free, regional and resold entries are left out. Hosts seldom state the precision that they serve.

gpudojo:
  title: US eBay asking prices, as a third party quoted them
  publisher: GPUDojo
  url: https://gpudojo.com
  licence: No licence stated; figures are cited as facts

ccir:
  title: Second-hand sales of data-centre GPUs, as a third party quoted them
  publisher: CCIR (ccir.io)
  url: https://ccir.io/hardware
  licence: Its series are reported to need written permission; single figures are cited as facts

price-reports-2026:
  title: Single prices from shops, trackers and blogs, as third parties quoted them in 2026
  publisher: The site that each price links to
  licence: No licence stated; figures are cited as facts

yume-ledger:
  title: A summary of sold, asking and list prices
  publisher: yume-arasaki
  url: https://github.com/yume-arasaki/yume_benchmarks
  licence: Not checked; figures are cited as facts

sunkcost-prices:
  title: sunkcost, list and shop prices of desktop computers
  publisher: rlindsey2
  url: https://github.com/rlindsey2/sunkcost/blob/660d14ed0ffa132c65bff0b2482fec62bc92a673/data/hardware.json
  licence: Not checked; figures are cited as facts

local-ai-registry-prices:
  title: local-ai-registry, shop prices found by an automated search
  publisher: 0xSero
  url: https://github.com/0xSero/local-ai-registry/tree/main/registry/price
  licence: Not checked; figures are cited as facts
