site_name: GPU guide
docs_dir: content
edit_uri: !ENV EDIT_URI # The workflows set it, for "edit this page".

plugins:
  - search
  - gpuvs:
      pairs: all # Or `featured`, for a smaller site.
      # gpus: [a100-sxm4-80gb, l40s, rtx-4090]  # Only these cards.
      # providers: [Our cluster]                # As your price sheet spells it; [] for none.
      # workloads: [llm-serving]
      # models: [llama-3.1-8b]
      # featured: [l40s vs rtx-4090]            # Pairs for the home page.
      # hide_pages: [instances]                 # Pages or folders to leave out.
      # branding: {headline: "Which GPU should I book?"}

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
extra_css: [assets/gpuvs/gpuvs.css] # Add your own from content/ after it.
extra_javascript:
  - {path: assets/gpuvs/js/main.js, type: module}
