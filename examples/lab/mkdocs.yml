# A lab's guide to its own five cards. The lab, its Harbour 48 card, its prices and its benchmark are
# invented. Build it with `gpuvs build` in this folder.
site_name: Harbour Lab GPUs
site_url: https://harbour-lab.example/gpus/
docs_dir: content

theme:
  name: material
  font: false
  features: [navigation.indexes, navigation.prune, navigation.tabs]
  palette: {primary: custom, accent: custom}

plugins:
  - search
  - gpuvs:
      gpus: [a100-sxm4-80gb, a40, h100-sxm5-80gb, rtx-4090, harbour-48]
      providers: [harbour-cluster]
      workloads: [small-local-llm, large-local-llm, lora, vision-training, fp64-simulation]
      models: [llama-3.1-8b, llama-3.1-70b, qwen3-32b]
      featured: [a40 vs harbour-48, a100-sxm4-80gb vs h100-sxm5-80gb]
      branding:
        headline: Which GPU should I book?
        tagline: The five kinds of card in the Harbour cluster, at our internal rates.

validation:
  anchors: warn
