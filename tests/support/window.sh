# shellcheck shell=bash source=tests/support/shell.sh
# For the tests that drive a real window with real keys and clicks.
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"
export LC_ALL=C.UTF-8
start_display
openbox &>/dev/null &
eventually xdotool get_num_desktops &>/dev/null # the window manager is ready

has_focus() {
    xdotool windowactivate "$window" 2>/dev/null
    [[ $(xdotool getwindowfocus 2>/dev/null) == "$window" ]]
}

open_window() {
    "$flyweight" "$@" 2>stderr &
    program=$!
    eventually xdotool search --name '^flyweight - ' >window
    window=$(<window)
    eventually has_focus
}

has_ended() {
    ! kill -0 "$program" 2>/dev/null
}

# quit KEY
quit() {
    xdotool key "$1"
    eventually has_ended
    wait "$program"
}

# The title may be a pattern.
title_is() {
    # shellcheck disable=SC2053
    [[ $(xdotool getwindowname "$window") == flyweight\ -\ $1 ]]
}

# press KEY TITLE
press() {
    xdotool key "$1"
    eventually title_is "$2"
}

click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1
}

drag() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown 1 sleep 0.1 \
        mousemove --window "$window" "$3" "$4" sleep 0.1 mouseup 1
}

shoot() {
    import -window "$window" "$1"
}

# differs FILE [GEOMETRY]: succeeds if that part of the window does not show the picture. A window's
# rows run the other way from a framebuffer's rows, so a few pixels on edges may differ.
differs() {
    shoot now.png
    [[ ! $(compare -metric AE "$1${2:+[$2]}" "now.png${2:+[$2]}" null: 2>&1) =~ ^[0-9]{1,2}$ ]]
}

shows() {
    ! differs "$@"
}

says() {
    eventually grep -q -- "$1" stderr
}

objects_in() {
    "$flyweight" info "$1" --json | jq .objects
}
