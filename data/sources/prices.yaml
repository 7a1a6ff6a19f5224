gpurentalprices:
  title: Daily GPU rental prices
  publisher: gpurentalprices.com
  url: https://gpurentalprices.com
  licence: CC BY 4.0
  licence_url: https://creativecommons.org/licenses/by/4.0/
  credit: GPU rental price data by gpurentalprices.com (https://gpurentalprices.com), licensed under CC BY 4.0.
  changes: >-
    Names are mapped to this catalogue's GPUs, and each provider's lowest price is kept for each
    kind of billing. Daily snapshots are merged into one row per unchanged price. Offers that are
    out of stock, need a contract or are not comparable are left out.

gpu-poet:
  title: Monthly GPU market reports
  publisher: GPU Poet
  url: https://gpupoet.com
  licence: CC BY-SA 4.0
  licence_url: https://creativecommons.org/licenses/by-sa/4.0/
  credit: Resale asking prices by GPU Poet (https://gpupoet.com), licensed under CC BY-SA 4.0.
  changes: >-
    A selection of the reports' figures, with names mapped to this catalogue's GPUs. The selection
    is shared under the same licence.

gpu-price-tracker:
  title: GPU price tracker, last recorded price of one retail listing per card
  publisher: United Compute
  url: https://github.com/United-Compute/gpu-price-tracker
  licence: No licence stated
