# shellcheck shell=bash source=tests/support/shell.sh
# The project's own scripts.
source "$(dirname "$0")/../support/shell.sh"

# The layer check passes on the source, and catches each kind of breach.
cp -r "$source_root/src" .
"$source_root/scripts/check-layers" src
for breach in 'world:"render/mode.h"' 'sim:<glad/gl.h>' 'cli:<GLFW/glfw3.h>' 'base:"../cli/cli.h"'; do
    echo "#include ${breach#*:}" >"src/${breach%%:*}/breach.h"
    if "$source_root/scripts/check-layers" src 2>/dev/null; then fail "missed $breach"; fi
    rm src/*/breach.h
done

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
