# Publishes the live tutor on GitHub Pages. It passes actionlint, but is untried on GitHub itself.
# In a fork, first set Settings → Pages → Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  export:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      - run: pip install --constraint requirements/run.txt .
      # To publish your own lessons or cards, add --notebooks FOLDER or --pack FILE.
      - run: rulebook-tutor export site --live
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: export
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
