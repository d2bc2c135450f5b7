# shellcheck shell=bash source=tests/support/shell.sh
# The project's own scripts.
source "$(dirname "$0")/../support/shell.sh"

# The layer check passes on the source, and catches each kind of breach.
cp -r "$source_root/src" .
"$source_root/scripts/check-layers" src
for breach in 'world:"render/mode.h"' 'sim:<glad/gl.h>' 'timing:"world/world.h"' 'modes:"sim/events.h"' 'cli:<GLFW/glfw3.h>' 'base:"../cli/cli.h"'; do
    echo "#include ${breach#*:}" >"src/${breach%%:*}/breach.h"
    if "$source_root/scripts/check-layers" src 2>/dev/null; then fail "missed $breach"; fi
    rm src/*/breach.h
done

# The check for circles passes on a chain of three files, and fails when the chain closes.
mkdir -p circle/CMakeFiles/core.dir/src
jq -n '[("a", "b", "c") | {command: "cc -o CMakeFiles/core.dir/src/\(.).c.o"}]' >circle/compile_commands.json
compile() {
    cc -x c -c -o "circle/CMakeFiles/core.dir/src/$1.c.o" - <<<"void $2(void); void $1(void) { $2(); }"
}
compile a b && compile b c && compile c elsewhere
"$source_root/scripts/check-circles" circle
compile c a
if "$source_root/scripts/check-circles" circle 2>said; then fail 'missed a circle'; fi
grep -q src/b.c said

# Only what is missing is installed, through sudo only if need be, and stdout stays clean.
mkdir bin
printf '#!/bin/sh\necho "apt-get $*" >>calls; echo noise\n' >bin/apt-get
printf '#!/bin/sh\necho sudo >>calls; exec "$@"\n' >bin/sudo
# shellcheck disable=SC2016
printf '#!/bin/sh\n[ "$4" = present ] && echo installed\n' >bin/dpkg-query
chmod +x bin/*
PATH=$PWD/bin:$PATH
# shellcheck source=scripts/common.sh
source "$source_root/scripts/common.sh"
install_missing present
[[ ! -e calls ]]
[[ -z $(install_missing present absent 2>said) ]]
grep -qx 'Installing: absent' said
grep -q 'install .*recommends absent$' calls
[[ $(grep -c sudo calls) == $((EUID == 0 ? 0 : 2)) ]]
