# shellcheck shell=bash source=tests/support/window.sh
# The manual is true: what it quotes is in the source, its links lead somewhere, its exercises work
# and its commands run.
source "$(dirname "$0")/../support/window.sh"
mapfile -t pages < <(find "$source_root/README.md" "$source_root/docs" -name '*.md' | sort)

# Each block under <!-- quote: FILE --> or <!-- exercise: FILE --> goes to a file of its own.
awk '/^<!-- (quote|exercise): / { name = $2 (++count); print $3 >(name ".path"); next }
    name && /^```/ { if (inside) name = ""; inside = !inside; next }
    inside { print >name }' "${pages[@]}"
flush_left() {
    sed 's/^ *//' "$1"
}
for path in quote:*.path; do
    [[ $(flush_left "$source_root/$(<"$path")") == *"$(flush_left "${path%.path}")"* ]] ||
        fail "$(<"$path") does not have: $(<"${path%.path}")"
done

# An anchor is a heading in lower case, without its punctuation, and with hyphens for spaces.
anchors() {
    sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; s/ /-/g; s/.*/\L&/p}' "$1"
}
for page in "${pages[@]}"; do
    for link in $(grep -oE '\]\([^):]+\)' "$page" | tr -d '()]'); do
        target=${link%#*}
        target=${page%/*}/${target:-${page##*/}}
        test -e "$target" || fail "$page links to $link"
        [[ $link != *#* ]] || grep -qxF -- "${link#*#}" <(anchors "$target") || fail "$page links to $link"
    done
done

# An exercise swaps one line of a shader. Its own mode's picture changes, and still compiles.
for path in exercise:*.path; do
    file=shaders/$(<"$path")
    old=$(sed -n 's/^- *//p' "${path%.path}") new=$(sed -n 's/^+ *//p' "${path%.path}")
    case $file in
    */quads.vert) mode=faces ;;
    */unpack_quad.vert) mode=merged ;;
    *) mode=$(basename "$file" .vert) ;;
    esac
    "$flyweight" shaders shaders --force >/dev/null
    "$flyweight" render terrain:32 --mode "$mode" --size 320x180 -o before.png
    text=$(<"$file")
    echo "${text/"$old"/"$new"}" >"$file"
    "$flyweight" render terrain:32 --mode "$mode" --size 320x180 --shaders shaders -o after.png
    (($(compare -metric AE -fuzz 3% before.png after.png null: 2>&1 || true) > 200)) || fail "$file's exercise shows nothing"
done

# Commands run as written, but small: worlds are shrunk, runs are cut short, and a window is closed
# once it is up.
flyweight() {
    local words=() word quick=(--size 96x54)
    for word; do
        # An option may be given only once, so the short run's own values replace these.
        [[ ${words[*]: -1} =~ ^--(frames|rounds)$ ]] && unset 'words[-1]' && continue
        words+=("$(sed -E 's/^(terrain|tiles):[0-9]+$/\1:24/; s/^(cubes:|)[0-9]{4,}$/\1100/' <<<"$word")")
    done
    [[ ${1-} =~ ^(bench|sweep|verify|render|trace)$ && $* != *:[0-9]* && $* != *.[a-z]*\ * && $* != *--replay* &&
        ${2-} != *.* ]] && quick+=(terrain:16)
    [[ $* == *--out* || $* == *--record* ]] && words+=(--force)
    case ${1-} in
    bench | sweep) "$flyweight" "${words[@]}" "${quick[@]}" --frames 1 --rounds 2 ;;
    verify) "$flyweight" "${words[@]}" "${quick[@]:2}" --size 320x180 --shading plain ;;
    render | trace) "$flyweight" "${words[@]}" "${quick[@]}" ;;
    compare) "$flyweight" "$@" || [[ $? == [13] ]] ;; # two rounds are too few to be sure
    info | convert | shaders | --help) "$flyweight" "${words[@]}" ;;
    *) rm -f window && open_window "${words[@]}" --size 320x200 && quit ctrl+q ;;
    esac
}
write_vox castle.vox
printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n' >tree.obj
cp "$source_root/tests/data/recording-1.fly" game.fly
convert -size 16x16 gradient: hills.png
# shellcheck disable=SC2016
sed -n '/^```json/,/^```/{/^```/!p}' "$source_root/docs/types.md" >volcano.json
mkdir mine
mapfile -t commands < <(awk '/^```/ { inside = $0 == "```sh" } inside && /^(flyweight|scripts\/run)( |$)/' "${pages[@]}" |
    sed -E 's,^scripts/run,flyweight,; s/ +#.*//' | awk '!seen[$0]++')
((${#commands[@]} > 30))
for command in "${commands[@]}"; do
    echo "$command"
    eval "$command" >stdout 2>stderr || fail "$command"
done
