# shellcheck shell=bash disable=SC2034
# What scripts/run, scripts/test and .ci/run share: the package lists, installing and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(gcc libc6-dev make cmake pkg-config python3-glad libglfw3-dev libcglm-dev
    libstb-dev libglib2.0-dev libcjson-dev libexpat1-dev zlib1g-dev libzstd-dev libassimp-dev
    libegl-dev fonts-dejavu-core libgl1 libglx-mesa0 libegl-mesa0 libgl1-mesa-dri)
test_packages=(jq xvfb xauth xdotool x11-xserver-utils openbox imagemagick apitrace
    mesa-vulkan-drivers libx11-dev tiled zstd locales dpkg-dev file groff-base desktop-file-utils)

# Installs those of the Debian packages that are missing. All talk goes to stderr. On macOS it
# installs what the build needs instead.
install_missing() {
    if [[ $(uname) == Darwin ]]; then
        # shellcheck source=scripts/homebrew.sh
        source "$root/scripts/homebrew.sh"
        install_with_homebrew
        return
    fi
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here, so nothing is installed. In Debian's names, this needs: $*"
        return
    fi
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        as_root=(sudo)
        if ! command -v sudo >/dev/null; then
            echo "That takes root, and there is no sudo. As root: apt-get install ${missing[*]}"
            exit 3
        fi
    fi
    # One broken source should not stop the install, which has its own say.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# build FOLDER TARGET [CMAKE OPTION...]. It is silent unless something fails.
build() {
    local folder=$1 target=$2 log
    shift 2
    [[ -e $folder/flyweight ]] || echo "Building in $folder" >&2
    log=$({
        if [[ ! -e $folder/cmake_install.cmake ]] || (($# > 0)); then
            cmake -S "$root" -B "$folder" "$@" || exit
        fi
        cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)"
    } 2>&1) || {
        echo "$log" >&2
        exit 3
    }
}

# Moves to an empty folder, which goes when the script ends.
enter_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
}
