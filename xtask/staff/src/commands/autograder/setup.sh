#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image. All building is done here.
set -euo pipefail
cd "$(dirname "$0")/workbook"
export PATH="$HOME/.cargo/bin:$PATH"

if ! command -v cc || ! command -v curl || ! command -v bwrap; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes build-essential bubblewrap ca-certificates curl
fi
installed=$(rustc --version | cut -d ' ' -f 2) || installed=0
if ! printf '%s\n' RUST_VERSION "$installed" | sort --check=quiet --version-sort; then
    curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
        sh -s -- -y --profile minimal --default-toolchain stable
fi
cargo xtask doctor
# A handout builds the grader only when it is asked for.
cargo xtask grade --help > /dev/null
