name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

env:
  # What pip installs: a git address, a wheel's address, or the path of a wheel in this repository.
  PACKAGE: ""

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip install "${PACKAGE:?Fill in PACKAGE at the top of .github/workflows/pages.yml}"
      - id: pages
        uses: actions/configure-pages@v6
      # Not strict: an unfinished translation does not hold the site back.
      - run: hanoi-site build --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
          include-hidden-files: true

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
