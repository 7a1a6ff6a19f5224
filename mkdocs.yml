site_name: gpuvs
site_description: Which GPU to rent or buy for a job, with the figures and sources to check why
docs_dir: content
# The Pages workflow sets this for "edit this page". With repo_url instead, every reader's
# browser would call GitHub's API.
edit_uri: !ENV EDIT_URI

theme:
  name: material
  font: false
  icon:
    logo: material/expansion-card-variant
  features:
    - content.action.edit
    - navigation.indexes
    - navigation.prune
    - navigation.tabs
    - navigation.top
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: {icon: material/brightness-auto, name: Switch to light mode}
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Follow the system}

plugins:
  - search
  - gpuvs:
      featured:
        - a100-sxm4-80gb vs rtx-4090
        - a100-sxm4-80gb vs h100-sxm5-80gb
        - h100-sxm5-80gb vs h200-sxm-141gb
        - b200-sxm-180gb vs h100-sxm5-80gb
        - h100-sxm5-80gb vs rtx-4090
        - h100-sxm5-80gb vs mi300x
        - rtx-3090 vs rtx-4090
        - rtx-4090 vs rtx-5090
        - a100-sxm4-80gb vs l40s
        - rtx-3090 vs rtx-5070-ti
        - apple-m4-max-40c vs ryzen-ai-max-395
        - dgx-spark-gb10 vs ryzen-ai-max-395

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - md_in_html
  - toc: {permalink: true, toc_depth: 2}

# The plugin sets these three itself. They are here for Zensical, which does not run it.
not_in_nav: compare/*-vs-*.md
extra_css: [assets/gpuvs/gpuvs.css]
extra_javascript:
  - {path: assets/gpuvs/js/main.js, type: module}
