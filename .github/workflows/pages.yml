# Publishes the static site. In the repository's Settings, under Pages, choose "GitHub Actions" as the source.
name: Publish the site

on:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: pip install ".[site]"
      - name: Build, with the notebooks in my-lessons if there is such a folder
        run: |
          if [ -d my-lessons ]; then own=(--lessons my-lessons); fi
          euchre-tutor site "$RUNNER_TEMP/site" "${own[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v5
