# shellcheck shell=bash disable=SC2034
# For the tests in program/, whose one argument is the program. They run in an empty folder, with
# no display unless they start one.
set -Eeuo pipefail

flyweight=$1
source_root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
cd "$scratch"
export XDG_RUNTIME_DIR=$scratch LIBGL_ALWAYS_SOFTWARE=1
# Mesa's shader cache stays where it was, and nothing else of the user's is seen or touched.
export XDG_CACHE_HOME=${XDG_CACHE_HOME:-${HOME:-$scratch}/.cache}
export HOME=$scratch XDG_CONFIG_HOME=$scratch/config XDG_STATE_HOME=$scratch/state
export ASAN_OPTIONS=verify_asan_link_order=0:allocator_may_return_null=1 # some tests preload
unset DISPLAY WAYLAND_DISPLAY GALLIUM_DRIVER

clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$scratch"
}
trap clean_up EXIT
trap '((BASH_SUBSHELL > 0)) || fail "${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND"' ERR

fail() {
    echo "FAILED: $*" >&2
    [[ ! -s stderr ]] || tail -n 60 stderr >&2
    exit 1
}

# refuses STATUS WORDS ARGUMENT...: exits with that status, and one line on stderr with those words.
refuses() {
    local wanted=$1 words=$2 status=0
    shift 2
    "$flyweight" "$@" >stdout 2>stderr || status=$?
    [[ $status == "$wanted" && $(wc -l <stderr) == 1 && $(<stderr) == *"$words"* ]] ||
        fail "flyweight $*: wanted status $wanted and '$words', got $status and: $(<stderr)"
}

# holds FILE FILTER: jq finds the filter true.
holds() {
    jq -e "$2" "$1" >/dev/null || fail "$2 is not true of $(<"$1")"
}

# eventually COMMAND...: it succeeds within a minute.
eventually() {
    local deadline=$((SECONDS + ${PATIENCE:-60}))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never came true: $*"
        sleep 0.1
    done
}

start_display() {
    Xvfb -displayfd 3 -screen 0 1700x1100x24 -noreset -nolisten tcp 3>display 2>/dev/null &
    eventually test -s display
    DISPLAY=:$(<display)
    export DISPLAY
}

# Writes a .vox file of three voxels in an L.
write_vox() {
    {
        printf 'VOX \x96\0\0\0MAIN\0\0\0\0\x34\0\0\0'
        printf 'SIZE\x0c\0\0\0\0\0\0\0\2\0\0\0\1\0\0\0\2\0\0\0'
        printf 'XYZI\x10\0\0\0\0\0\0\0\3\0\0\0\0\0\0\xd8\1\0\0\xe2\0\0\1\xec'
    } >"$1"
}
