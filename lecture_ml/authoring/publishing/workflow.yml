# Builds the site after each push, and publishes it. In the repository's settings, under Pages,
# choose "GitHub Actions" as the source.
name: Publish the course

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install the package
        run: python -m pip install -r requirements.txt
      - name: Fetch Python for the pages
        run: lecture-ml bundle-runtime
      - name: Fetch the SDSS files, if the course has chapter 19
        run: |
          if grep -q '^[^#]*19_sdss' _toc.yml; then
            lecture-ml fetch-sdss || echo "::warning::Chapter 19 has simulated data."
          fi
      - name: Build the site
        run: jupyter-book build . -W --keep-going
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
