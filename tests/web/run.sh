#!/usr/bin/env bash
# Builds the site and the desktop program, checks the JavaScript, and runs the browser tests.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
cd "$root"

install_missing "${build_packages[@]}" chromium firefox-esr xvfb
command -v npm >/dev/null || install_missing npm
build build flyweight
FLYWEIGHT_STRICT=ON scripts/web --build-only

npm ci --prefix tests/web --silent --ignore-scripts
PATH=$root/tests/web/node_modules/.bin:$PATH
prettier --print-width 100 --log-level warn --check web tests/web/*.js bench/three/*.{html,js}
eslint --config tests/web/eslint.config.js web tests/web bench/three
tsc --project tests/web
node --test --test-reporter spec tests/web/*.test.js
