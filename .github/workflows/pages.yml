name: Pages

on:
  push:
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    # Whatever a fork calls its default branch.
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site and its PDFs
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}/
        run: |
          ./run build
          .venv/bin/rollbook cards --publish site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
