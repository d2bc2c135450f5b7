# shellcheck shell=bash
# Fetches the source code of Debian packages, so that a script can build a library for another
# system. Source scripts/common.sh first.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/flyweight

# Runs apt-get with source lists of its own, so it needs no root and the system stays as it is.
source_apt() {
    apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$cache/apt/sources" \
        -o Dir::State::lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# Copies the system's lists of binary packages as lists of source packages, and reads them.
update_source_lists() {
    local list
    rm -rf "$cache/apt/sources"
    mkdir -p "$cache/apt/sources" "$cache/apt/lists/partial"
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $list ]] || continue
        sed -E '/^deb-src /d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" \
            >"$cache/apt/sources/${list##*/}"
    done
    # Some repositories have no sources. If that matters, the download fails and says why.
    source_apt update 2>/dev/null || true
}

# debian_source PACKAGE DEST: replaces the folder DEST with the source package, unpacked and with
# Debian's patches applied. Its licences are in DEST/debian/copyright.
debian_source() {
    local package=$1 destination=$2 download
    install_missing dpkg-dev xz-utils
    download=$(mktemp -d)
    # The lists are read again only if they are missing or too old to name a file that exists.
    (cd "$download" && source_apt source --download-only --only-source "$package" 2>/dev/null) || {
        update_source_lists
        (cd "$download" && source_apt source --download-only --only-source "$package") || exit 3
    }
    rm -rf "$destination"
    mkdir -p "$(dirname "$destination")"
    # apt has already checked the files against the archive's signature.
    dpkg-source -q --no-check --no-copy -x "$download"/*.dsc "$destination" || exit 3
    rm -rf "$download"
} >&2
