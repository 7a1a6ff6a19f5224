# A documentation site that existed before gpuvs. Only the `gpuvs` block, the GPUs entry in `nav`
# and the marker in docs/using/choosing.md were added. The centre is invented.
site_name: Northfield Computing
site_url: https://docs.northfield.example/

theme:
  name: material
  custom_dir: overrides
  font: false
  palette: {primary: teal}

nav:
  - Welcome: index.md
  - Using the cluster:
      - Choosing a partition: using/choosing.md
  - GPUs: gpus/index.md
  - Support: support.md

plugins:
  - search
  - gpuvs:
      path: gpus
      gpus: [a100-sxm4-80gb, l40s, rtx-4090]
      providers: []
      workloads: [small-local-llm, llm-serving, lora, fp64-simulation]
      models: [llama-3.1-8b, llama-3.1-70b]

markdown_extensions:
  - admonition

validation:
  anchors: warn
