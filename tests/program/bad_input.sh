# shellcheck shell=bash source=tests/support/shell.sh
# Each mistake gets one line and the right exit status.
source "$(dirname "$0")/../support/shell.sh"

write_vox whole.vox
head -c 50 whole.vox >cut.vox
: >empty.vox
echo 'a shopping list' | tee text.vox >list.txt
mkdir folder.vox
for command in info bench verify ''; do
    refuses 2 'gone.vox: No such file' $command gone.vox
    refuses 2 'empty.vox: the file is empty' $command empty.vox
    refuses 2 'cut.vox: the file is cut off' $command cut.vox
done
refuses 2 'not a MagicaVoxel file' info text.vox
refuses 2 'unknown kind of file' info list.txt
refuses 2 'folder' info folder.vox
refuses 2 'No such file' info $'two\nlines.vox'
refuses 2 'no such file or command' benhc
refuses 2 'one world at a time' info terrain:8 cubes:8

for world in terrain:0 terrain:-4 terrain:4097 terrain:big terrain: cubes:1e3; do
    refuses 2 'whole number from 1 to' info $world
done
refuses 2 "unknown mode 'fast' (the modes are naive, shared" render --mode fast -o x.png
refuses 2 "unknown mode ''" bench --modes naive,
refuses 2 'names naive twice' verify --modes naive,naive
refuses 2 '--frames takes' bench --frames 0
refuses 2 '--size takes' bench --size 0x10
refuses 2 '--shading takes full or plain' bench --shading flat
refuses 2 '--camera takes' bench --camera 1,2,3
refuses 2 "see 'flyweight info --help'" info --frames 3
refuses 2 'render needs -o' render terrain:8
refuses 2 'nowhere/x.png' render terrain:8 --size 8x8 -o nowhere/x.png
refuses 2 'cannot write list.txt' bench terrain:8 --out list.txt

mkdir shaders
refuses 2 'no such folder' render --shaders gone -o x.png
sed '3s/.*/oops/' "$source_root/shaders/plain.frag" >shaders/plain.frag
refuses 2 'shaders/plain.frag:3: error' render terrain:8 --shading plain --shaders shaders -o x.png
sed 's/^in vec2/flat in vec2/' "$source_root/shaders/plain.frag" >shaders/plain.frag
refuses 2 'cannot link' render terrain:8 --shading plain --shaders shaders -o x.png
sed 's/void shade(/void shady(/' "$source_root/shaders/full.vert" >shaders/full.vert
refuses 2 "no function with name 'shade'" render terrain:8 --shaders shaders -o x.png
[[ ! -e x.png ]]
# As Notepad saves it
{ printf '\xef\xbb\xbf' && sed 's/$/\r/' "$source_root/shaders/full.vert"; } >shaders/full.vert
"$flyweight" render terrain:8 --size 8x8 --shaders shaders -o x.png

MESA_GL_VERSION_OVERRIDE=3.1 refuses 3 'OpenGL 3.3' render terrain:8 -o x.png
refuses 3 '--device 200' render terrain:8 --device 200 -o x.png
refuses 3 'over the memory budget of 1.5 GB' render terrain:512 --mode naive -o x.png
refuses 3 'no display' bench terrain:8 --window
status=0
"$flyweight" info terrain:8 >/dev/full 2>stderr || status=$?
[[ $status == 3 ]]
