# On a tag such as v0.2.0: attach the zips to a release, and put the site on Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: The tag must name the version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version extension/manifest.json)"
      - run: python3 -m tools.package
      - run: npm --prefix tools/js install
      - run: tools/js/node_modules/.bin/web-ext lint --no-config-discovery --source-dir dist/firefox.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site
      - run: gh release create "$GITHUB_REF_NAME" dist/chromium.zip dist/firefox.zip --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
