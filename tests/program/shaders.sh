# shellcheck shell=bash source=tests/support/shell.sh
# A user's own shaders: errors name the right file and line, and no file is ignored in silence.
source "$(dirname "$0")/../support/shell.sh"
render=(render terrain:16 --size 96x54 --shaders mine -o mine.png)
fresh_copy() {
    rm -rf mine && "$flyweight" shaders mine >/dev/null
}

# A stage is compiled from several files. An error is placed in the first, a middle or the last one.
for file in lookup.vert full.vert instanced.vert texture.frag full.frag; do
    fresh_copy
    line=$(grep -n -m1 ';$' "mine/$file" | cut -d: -f1)
    sed -i "${line}s/;\$/ oops;/" "mine/$file"
    refuses 2 "mine/$file:$line: error" "${render[@]}"
done

# A byte order mark, CRLF and a missing last line end change nothing.
fresh_copy
"$flyweight" render terrain:16 --size 96x54 -o built-in.png
for file in mine/*; do
    printf '\xef\xbb\xbf%s' "$(sed 's/$/\r/' "$file")" >saved && mv saved "$file"
done
"$flyweight" "${render[@]}"
cmp built-in.png mine.png

# Every shader of 0.2.0 starts with a #version line. One such file is enough, even if it is unused.
for file in instanced.vert hud.frag lens.vert; do
    rm -rf mine && mkdir mine
    printf '#version 330 core\r\nvoid main() {}\r\n' >"mine/$file"
    refuses 2 "flyweight shaders NEW_FOLDER" "${render[@]}"
    refuses 2 "flyweight shaders NEW_FOLDER" shaders mine
    [[ $(ls mine) == "$file" ]]
done

# A misspelt name is refused. Other files, such as an editor's backups, are left alone.
fresh_copy
touch mine/notes.txt mine/full.frag~ 'mine/.#full.frag'
"$flyweight" "${render[@]}"
mv mine/instanced.vert mine/instancd.vert
refuses 2 'instancd.vert would never be used' "${render[@]}"
