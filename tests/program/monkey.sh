# shellcheck shell=bash source=tests/support/window.sh
# Random keys, clicks, resizes, edits and loads. Afterwards the GL objects and the heap must be as
# before, and the driver must have reported no error. Set MONKEY_SECONDS or MONKEY_SEED for another run.
source "$(dirname "$0")/../support/window.sh"
RANDOM=${MONKEY_SEED:-1}
export GALLIUM_DRIVER=${MONKEY_DRIVER:-llvmpipe} MESA_DEBUG=context COUNTS_TO=$PWD/counts
keys=(Tab Tab 1 2 3 4 5 6 7 8 9 F1 F2 F2 F3 F4 F6 F7 p i m g r u h v l z x c n b b space Return BackSpace
    bracketright ctrl+z ctrl+z ctrl+y ctrl+s ctrl+r minus)
held=(w a s d e q space)
files=(small.vox forest.fly cubes.fly terrain.fly broken.vox recording-1.fly)
cp "$source_root/tests/data/recording-1.fly" .
write_vox small.vox
echo broken >broken.vox
"$flyweight" convert tiles:40 -o forest.fly
"$flyweight" convert cubes:300 -o cubes.fly
"$flyweight" convert terrain:40 -o terrain.fly
"$flyweight" shaders shaders >/dev/null

# The monkey must not press the menu's Quit button, so it never clicks in that area.
act() {
    local x=$((RANDOM % width)) y=$((RANDOM % height))
    ((x < width / 2 && x > width / 2 - 240 && y > height / 2)) && x=$((width - x))
    case $((RANDOM % 100)) in
    [0-9] | [1-4][0-9]) xdotool key "${keys[RANDOM % ${#keys[@]}]}" ;;
    [56][0-9] | 7[0-4]) click $x $y ;;
    7[5-9] | 8[0-3]) drag $x $y $((RANDOM % width)) $((RANDOM % height)) ;;
    8[4-7]) xdotool click --repeat 3 --delay 10 $((4 + RANDOM % 2)) ;;
    8[89] | 9[0-2]) local key=${held[RANDOM % ${#held[@]}]} && xdotool keydown "$key" sleep 0.3 keyup "$key" ;;
    9[34]) width=$((RANDOM % 8 ? 300 + RANDOM % 800 : 1)) height=$((RANDOM % 8 ? 200 + RANDOM % 600 : 1))
        xdotool windowsize "$window" $width $height sleep 0.5 ;;
    9[5-7]) load "${files[RANDOM % ${#files[@]}]}" ;;
    98) touch shaders/full.frag ;;
    99) local rare=(t F5 F12 plus) && xdotool key "${rare[RANDOM % 4]}" ;;
    esac
}

load() {
    "${flyweight%/*}/tests/drop_file" "$window" "$(realpath "$1")" || true
}

# Goes to the same world, modes and screen each time.
settle() {
    width=640 height=480
    xdotool windowsize "$window" $width $height
    "$flyweight" convert terrain:32 -o "home$1.fly"
    load "home$1.fly"
    eventually at_home "$1"
    eventually has_no_unsaved_worlds
    load "home$1.fly"
    eventually at_home "$1"
    press 1 "naive - * - home$1.fly"
    press 3 "instanced - * - home$1.fly"
    tail -n 1 counts | cut -d' ' -f1,2
}

# A world with unsaved edits stays in memory on purpose, so each one is restored and saved.
has_no_unsaved_worlds() {
    compgen -G 'state/flyweight/unsaved/*' >/dev/null || return 0
    xdotool key ctrl+r ctrl+s
    return 1
}

at_home() {
    title_is "* - home$1.fly" && return
    title_is '* - side by side' && xdotool key F2
    title_is '* - tour *' && xdotool key t
    title_is '* - menu' && xdotool key m
    title_is '* - benchmark' && xdotool key F5
    sleep 1
    return 1
}

# play SECONDS: sets `objects` to the GL objects at the end, and `heap` to the bytes that quitting
# frees. The other bytes belong to the driver, or are a leak that the sanitized build would report.
play() {
    rm -f window counts
    LD_PRELOAD=${flyweight%/*}/tests/libcount_objects.so open_window terrain:32 --size 640x480 --shaders shaders --budget 200
    width=640 height=480 actions=0
    for ((end = SECONDS + $1; SECONDS < end; actions++)); do
        kill -0 "$program" || fail "it ended after $actions actions"
        act 2>/dev/null || true
        sleep 0.05
    done
    read -r objects heap < <(settle "$1")
    quit ctrl+q
    read -r _ heap_left _ < <(tail -n 1 counts)
    heap=$((heap - heap_left))
    echo "After $actions actions: $objects GL objects, and $heap bytes of heap beside the driver's $heap_left."
    [[ $(tail -n 1 counts) == '0 '*' the end' ]]
    [[ $(grep -cv '^flyweight: ' stderr) == 0 && $(grep -c 'GL driver' stderr) == 0 ]]
}

play 0
objects_before=$objects heap_before=$heap
play "${MONKEY_SECONDS:-20}"
((objects == objects_before && heap < heap_before + 5000000))
