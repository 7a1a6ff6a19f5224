# A compute centre's documentation, with a GPU guide in its own service units. The centre and its
# rates are invented. Build it with `gpuvs build` in this folder.
site_name: Southern Compute
site_url: https://docs.southern-compute.example/

theme:
  name: material
  font: false
  features: [navigation.indexes, navigation.instant]

plugins:
  - search
  - gpuvs:
      path: gpus
      gpus: [a100-sxm4-40gb, h100-sxm5-80gb, l4]
      providers: [Southern Compute]
      workloads: [small-local-llm, llm-serving, lora, fp64-simulation]
      models: [llama-3.2-3b, llama-3.1-8b, llama-3.3-70b, qwen3-32b]
      hide_pages: [software, data]
      hide_sections: [what-the-differences-mean]
      branding: {headline: "Which GPU should I book?"}

validation:
  anchors: warn
