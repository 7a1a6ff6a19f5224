name: H200
variants:
  - h200-nvl-141gb
  - h200-sxm-141gb
default: h200-sxm-141gb
unstated_offers:
  variant: h200-sxm-141gb
  reason: Nearly all H200 offers state no form, so they are counted as SXM.
