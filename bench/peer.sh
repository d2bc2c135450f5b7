#!/usr/bin/env bash
# Builds bench/peer.c, and runs it with the given arguments.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../scripts/common.sh"
install_missing "${build_packages[@]}"
build "$root/build" peer
exec "$root/build/peer" "$@"
