# Checks every section at each push. The run is red until all of them pass.
name: Check the exercises

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup default stable
      - name: Run the checks
        shell: bash
        run: cargo xtask test --all | tee verdicts.txt
      - name: Show the verdicts
        if: ${{ !cancelled() }}
        run: sed 's/^/    /' verdicts.txt >> "$GITHUB_STEP_SUMMARY"
