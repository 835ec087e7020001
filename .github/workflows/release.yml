# On a tag such as v0.2.0, attach the zips to a release. Then, and every day, put the latest release's
# site on Pages, with the past answers up to date.
name: Release

on:
  push:
    tags: ["v*"]
  schedule:
    - cron: "17 12 * * *" # yesterday ends in the last time zone at 12:00 UTC
  workflow_dispatch:

permissions:
  contents: read

env:
  GH_REPO: ${{ github.repository }}

jobs:
  release:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: The tag must name the version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version extension/manifest.json)"
      - run: python3 -m tools.package
      - run: npm --prefix tools/js install
      - run: tools/js/node_modules/.bin/web-ext lint --no-config-discovery --source-dir dist/firefox.zip
      - run: gh release create "$GITHUB_REF_NAME" dist/chromium.zip dist/firefox.zip --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    if: ${{ !cancelled() && !failure() }} # also when `release` was skipped
    runs-on: ubuntu-latest
    concurrency: site
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    env:
      HINTSMITH_HOME: /tmp/hintsmith
    steps:
      - name: Find the latest release, and the site's address
        id: find
        run: |
          tag=$(gh release list --exclude-drafts --exclude-pre-releases --limit 1 --json tagName --jq '.[].tagName')
          address=$(gh api "repos/$GH_REPO/pages" --jq .html_url)
          printf 'tag=%s\naddress=%s\n' "$tag" "$address" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/checkout@v7
        with:
          ref: ${{ steps.find.outputs.tag }} # with no release yet, the branch
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: pip install .
      - name: Fetch the missing days
        id: answers
        run: |
          .github/update-answers.sh "$ADDRESS" || { test $? = 75 && echo "incomplete=yes" >> "$GITHUB_OUTPUT"; }
        env:
          ADDRESS: ${{ steps.find.outputs.address }}
      - name: Build the site
        run: |
          if [ -e "$HINTSMITH_HOME/history.json" ]; then set -- --history "$HINTSMITH_HOME/history.json"; fi
          python3 -m tools.package "$@"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: pages
        uses: actions/deploy-pages@v5
      - name: The site is up, but some days are missing
        if: steps.answers.outputs.incomplete
        run: exit 1
