# On a tag such as v1.2.0: makes the packages, attaches them to a release, and publishes the page.
# In the repository's settings, Pages must be built by GitHub Actions,
# and the github-pages environment must let tags deploy.
name: Release

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  package:
    # The Linux packages need at least the C library that they were built on, so it is an old one.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: The tag names the version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: tools/package
      - run: gh release create "$GITHUB_REF_NAME" target/dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/staged/page

  page:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
