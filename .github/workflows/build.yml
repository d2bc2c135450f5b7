# Tests on Linux, Windows and macOS. A push to main publishes the site on GitHub Pages, and a tag
# such as v0.3.0 publishes the zip for Windows as a release.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        debian: [12, 13]
    container: debian:${{ matrix.debian }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test

  # GitHub's macOS and Windows machines have no GPU, so they run only what needs no OpenGL.
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: /bin/bash scripts/run info terrain:64
      - run: /bin/bash scripts/test --label-regex unit

  zip:
    runs-on: ubuntu-latest
    container: debian:12
    outputs:
      folder: ${{ steps.build.outputs.folder }}
    steps:
      - uses: actions/checkout@v4
      - id: build
        run: |
          scripts/test-windows
          echo "folder=$PWD" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v4
        with:
          name: zip
          path: build-windows/flyweight-*-windows.zip
      - uses: actions/upload-artifact@v4
        with:
          name: windows-tests
          path: build-windows/tests/test_*.exe

  windows:
    needs: zip
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: "{zip,windows-tests}"
          merge-multiple: true
      - name: Run the program from the zip
        run: |
          unzip -q flyweight-*-windows.zip
          cd flyweight-*-windows
          ./flyweight.com convert terrain:64 -o 世界.fly
          ./flyweight.com info 世界.fly
      - name: Run the unit tests
        env:
          BUILT_IN: ${{ needs.zip.outputs.folder }}
        run: |
          # The tests look for their data where they were built, on the current drive.
          mkdir -p "${PWD:0:2}$BUILT_IN/tests"
          cp -r tests/data "${PWD:0:2}$BUILT_IN/tests"
          for source in tests/unit/*.c; do
            name=$(basename "$source" .c)
            [[ $name == kills ]] || "./test_$name.exe"
          done

  site:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/web --build-only
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  publish-site:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: [linux, site]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  publish-zip:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: zip
      - run: gh release create "$GITHUB_REF_NAME" flyweight-*-windows.zip --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
