name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm
      options: --privileged # For network namespaces and TUN devices.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: bash .ci/run

  real-relay:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: sudo apt-get -qq update && sudo apt-get -qq install nftables
      - run: python -m pip install --editable ".[dev,relay]"
      - name: Download the iroh-relay of the same version as the iroh inside the wheel
        env:
          GH_TOKEN: ${{ github.token }}
        shell: bash
        run: |
          VERSION=v$(python -m testkit.internet.iroh_version)
          gh release download "$VERSION" --repo n0-computer/iroh --output - \
            --pattern "iroh-relay-$VERSION-x86_64-unknown-linux-musl.tar.gz" |
            tar --extract --gzip --directory "$RUNNER_TEMP" ./iroh-relay
      # Over plain HTTP, since iroh trusts no certificate that a test can make.
      # public-relays.yml covers TLS.
      - name: Play through it, in namespaces with no way out
        run: |
          sudo env COPAS_TEST_RELAY="$RUNNER_TEMP/iroh-relay" \
            "$(command -v python)" -m pytest --all --numprocesses=2 tests/internet

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m tools.check

  download:
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - name: Check that a tag names the version in pyproject.toml
        if: startsWith(github.ref, 'refs/tags/v')
        shell: bash
        run: grep -q "^version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml
      - run: python -m tools.release.build_windows
      - name: Play a round from the zip
        run: |
          Expand-Archive dist\Copas-windows.zip $env:RUNNER_TEMP
          python -m tools.release.smoke_test "$env:RUNNER_TEMP\Copas\Copas.exe"
      - name: Play a round from the installer
        run: |
          Start-Process dist\Copas-setup.exe /S -Wait
          python -m tools.release.smoke_test "$env:LOCALAPPDATA\Programs\Copas\Copas.exe"
      - uses: actions/upload-artifact@v7
        with:
          name: download
          path: dist
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, desktop, download]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: download
      - run: |
          sha256sum --check SHA256SUMS.txt
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" Copas-setup.exe Copas-windows.zip SHA256SUMS.txt --clobber
