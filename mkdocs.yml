site_name: Rollbook
site_description: A rulebook that you can roll, with exact odds and cards to print.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
docs_dir: content

theme:
  name: material
  font: false
  favicon: assets/app/icon-192.png
  icon:
    logo: material/dice-d20-outline
  features:
    - navigation.footer
    - navigation.indexes
    - navigation.instant
    - navigation.prune
    - navigation.tabs
    - toc.follow
  palette:
    # "primary: rollbook" turns on the look of a game book. Any of Material's colours gives Material's look.
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: rollbook
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: rollbook
      toggle: {icon: material/white-balance-sunny, name: Switch to light}

plugins:
  - search
  - rollbook

markdown_extensions:
  - admonition
  - def_list
  - md_in_html
  - pymdownx.details
  - toc:
      permalink: true
      toc_depth: 3
