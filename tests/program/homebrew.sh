# shellcheck shell=bash disable=SC2016 source=tests/support/shell.sh
# scripts/run on macOS. Every program that it calls is a mock, which writes down how it was called.
source "$(dirname "$0")/../support/shell.sh"

mkdir -p bin project/build
cp -r "$source_root/scripts" project
mock() {
    printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n%s\n' "$1" "$PWD" "$2" >"bin/$1"
    chmod +x "bin/$1"
}
mock uname 'echo Darwin'
mock apt-get 'exit 1'
mock python3 'mkdir -p "$3/bin" && cp bin/pip "$3/bin"'
mock pip 'cp "$0" "${0%/*}/glad"'
mock git '[ "$1" != clone ] || mkdir "$4"'
mock cmake 'echo "$PKG_CONFIG_PATH $CMAKE_PROGRAM_PATH $CMAKE_INCLUDE_PATH" >paths; cp bin/flyweight project/build'
mock flyweight 'echo "started with $# arguments"'
export PATH=$PWD/bin:$PATH XDG_CACHE_HOME=$PWD/cache
flyweight=project/scripts/run

command -v brew >/dev/null || refuses 3 'needs Homebrew'

# A failed install stops the script.
mock brew 'case $1 in list) cat installed ;; install) exit 1 ;; esac'
printf 'cmake\nglib-networking\n' >installed
refuses 3 'Installing: pkgconf glfw cglm glib '
if grep -q ^cmake calls; then fail 'it built without its libraries'; fi

# Only what is missing is installed, CMake learns where it is, and stdout stays clean.
mock brew 'case $1 in
    list) cat installed ;;
    --prefix) echo /opt/homebrew ;;
    install) shift; printf "%s\n" "$@" | tee -a installed ;;
esac'
[[ $("$flyweight" info 'my world.vox' 2>stderr) == 'started with 2 arguments' ]]
grep -qx 'brew install pkgconf glfw .* assimp font-dejavu' calls
read -r libraries programs headers <paths
[[ $libraries == /opt/homebrew/opt/expat/lib/pkgconfig:* && -x $programs/glad && -d $headers ]]
if grep -q ^apt-get calls; then fail 'it used apt'; fi

# The second run installs nothing.
rm calls
[[ $("$flyweight") == 'started with 0 arguments' ]]
if grep -E '^(brew install|python3|pip|git)' calls; then fail 'it installed again'; fi
