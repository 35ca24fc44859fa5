# Builds, tests and packages the game on the three real systems.
name: build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: make test
      - if: runner.os == 'Linux'
        run: make dist-linux dist-deb
      - if: runner.os == 'macOS'
        run: |
          make dist
          unzip -q build/dist/*.zip -d "$RUNNER_TEMP"
          codesign --verify --deep --strict "$RUNNER_TEMP/Warp Magazine.app"
          "$RUNNER_TEMP/Warp Magazine.app/Contents/MacOS/warpmag" check
          "$RUNNER_TEMP/Warp Magazine.app/Contents/MacOS/warpmag" sim --ticks 60 --screenshot text.png
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: build/dist/

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          install: make unzip
      - run: make test
      - run: make dist
      - name: Run the zip with nothing of MSYS2 on the path
        run: |
          unzip -q build/dist/*.zip -d unpacked
          PATH=/c/Windows/System32 unpacked/*/warpmag-cli.exe check
          PATH=/c/Windows/System32 unpacked/*/warpmag-cli.exe sim --ticks 60 --screenshot text.png
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: build/dist/
