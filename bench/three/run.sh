#!/usr/bin/env bash
# Times our modes beside three.js in Chromium, on llvmpipe and on SwiftShader.
#
#     run.sh                  the two standard worlds
#     run.sh WORLD [options]  another generated world, with the options of `flyweight bench`
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"
install_missing chromium xvfb
command -v npm >/dev/null || install_missing npm
"$root/scripts/web" --build-only
NODE_PATH=/usr/share/nodejs build "$root/build-web" three_peer
for folder in tests/web bench/three; do
    npm ci --prefix "$root/$folder" --silent --ignore-scripts
done

enter_scratch
cp "$root"/bench/three/{index.html,scene.js,node_modules/three/build/three.{core,module}.js} \
    "$root"/build-web/three_peer.{js,wasm} "$root/web/pauses.js" .
node "$root/bench/three/run.js" "$PWD" "$@"
