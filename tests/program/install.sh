# shellcheck shell=bash source=tests/support/shell.sh
# What is installed, and each package, works with nothing else of ours about.
source "$(dirname "$0")/../support/shell.sh"
built=${flyweight%/*}
cmake --install "$built" --prefix 'my prefix' >/dev/null
cpack --config "$built/CPackConfig.cmake" -B packages >/dev/null 2>stderr
mkdir tarball
tar -xf packages/*.tar.gz -C tarball --strip-components 1
dpkg-deb --extract packages/*.deb deb
dpkg-deb --field packages/*.deb Depends | grep -q 'libgl1-mesa-dri.*libglfw3'

for prefix in 'my prefix' tarball deb/usr; do
    "$prefix/bin/flyweight" bench terrain:8 --size 32x18 --frames 1 --rounds 1 --out . --force >/dev/null
    desktop-file-validate "$prefix/share/applications/flyweight.desktop"
    test -s "$prefix/share/doc/flyweight/docs/usage.md"
    groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/flyweight.1" >page 2>stderr
    [[ ! -s stderr && $(<page) == *'3 instanced'*--tour*'flyweight compare DIR DIR'*--threshold* ]]
done

# shellcheck source=packaging/completion.bash
source tarball/share/bash-completion/completions/flyweight
completes() {
    COMP_WORDS=(flyweight "${@:2}") COMP_CWORD=$(($# - 1))
    _flyweight "$flyweight"
    [[ ${COMPREPLY[*]} == "$1" ]]
}
completes 'compare convert' co
completes --threshold compare --th
completes 'instanced indirect' --mode in
completes 'instanced indirect' --mode = in
completes naive,shared bench --modes naive,sh
completes 'mangohud gbench trace' bench --export =
completes 'auto light thorough' bench --culling ''
completes 'count batch mesh edits pixels' sweep --vary ''
