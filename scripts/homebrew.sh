# shellcheck shell=bash
# Installs what the build needs on macOS. This file must work in bash 3.2, which macOS comes with.

homebrew_formulae=(cmake pkgconf glfw cglm glib cjson expat zlib zstd assimp)

# Homebrew has neither glad nor stb, so those two come from their makers and go into the cache.
stb_commit=8b5f1f3 # the version that Debian 12 has

install_with_homebrew() {
    local cache=${XDG_CACHE_HOME:-$HOME/.cache}/flyweight installed prefix formula missing=()
    local glad=$cache/glad2 stb=$cache/stb-$stb_commit
    if ! command -v brew >/dev/null; then
        echo "On macOS this needs Homebrew. Install it from https://brew.sh, and try again."
        exit 3
    fi
    installed=$(brew list -1)
    for formula in "${homebrew_formulae[@]}" font-dejavu; do
        grep -qx "$formula" <<<"$installed" || missing+=("$formula")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing: ${missing[*]}"
        brew install "${missing[@]}" || exit 3
    fi
    mkdir -p "$cache"
    if [[ ! -x $glad/bin/glad ]]; then
        python3 -m venv "$glad" && "$glad/bin/pip" install --quiet 'glad2>=2,<3' || exit 3
    fi
    if [[ ! -d $stb ]]; then
        rm -rf "$stb.part"
        git clone --quiet https://github.com/nothings/stb "$stb.part" &&
            git -C "$stb.part" checkout --quiet "$stb_commit" && mv "$stb.part" "$stb" || exit 3
    fi
    # Homebrew keeps Expat and zlib out of the usual folders, because macOS has older copies.
    prefix=$(brew --prefix)
    export PKG_CONFIG_PATH=$prefix/opt/expat/lib/pkgconfig:$prefix/opt/zlib/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    export CMAKE_PROGRAM_PATH=$glad/bin CMAKE_INCLUDE_PATH=$stb
}
