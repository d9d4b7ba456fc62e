# What a student does first, on each system. Beta and the schedule give warning of a change in Rust.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  student:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        rust: [stable, beta]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: ${{ matrix.rust }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install --no-self-update --profile minimal "$RUSTUP_TOOLCHAIN"
      - run: cargo xtask
      - name: A wrong answer is diagnosed, and a right one passes and moves
        run: |
          source .ci/common
          answer_wrongly
          says "match a known mistake" cargo xtask test 1.1
          cp solutions/01-motion/drift.rs exercises/01-motion
          cargo xtask test 1.1
          cargo xtask run motion --dump-frame frame.png --steps 60
          cargo xtask reset 1.1
      - name: The shaders pass, and reach their population on this system's adapter or without one
        run: |
          source .ci/common
          cargo xtask test gpu --solution
          says " 606 " cargo xtask run gpu --solution --table --steps 91 --every 91
          echo "$said"
      - name: The quick way of building answers still works
        run: |
          cargo xtask doctor | tee doctor.txt
          if grep "through Cargo" doctor.txt; then exit 1; fi
      - run: cargo test --workspace
