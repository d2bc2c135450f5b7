# shellcheck shell=bash source=tests/support/shell.sh
# Without --force, convert replaces only the result of the same conversion.
source "$(dirname "$0")/../support/shell.sh"

# keeps FILE ARGUMENT...: the conversion is refused, and the file is unchanged.
keeps() {
    cp "$1" before
    refuses 2 'may be an original' convert "${@:2}" -o "$1"
    cmp before "$1"
}

mkdir -p game/other
cd game
write_vox castle.vox
write_vox other/castle.vox
echo '{"types": [{"name": "colour 216", "movement_cost": 3}]}' >slow.json
"$flyweight" convert castle.vox -o castle.fly 2>stderr
grep -q 'but not its layers' stderr
"$flyweight" convert "$PWD/castle.vox" -o ./castle.fly
keeps castle.fly
keeps castle.fly terrain:8
keeps castle.fly other/castle.vox
keeps castle.fly castle.vox --models
keeps castle.fly castle.vox --count 3
keeps castle.fly castle.vox --types slow.json

# The same command works again after its source has changed, and after the folder has moved.
cd .. && mv game moved && cd moved
"$flyweight" convert terrain:8 -o castle.vox --force
"$flyweight" convert castle.vox -o castle.fly
"$flyweight" info castle.fly --json >info.json
holds info.json '.cells > 3'

# A save from the window changes the kind in the header.
printf save | dd of=castle.fly bs=1 seek=12 conv=notrunc status=none
keeps castle.fly castle.vox
"$flyweight" convert castle.fly -o edited.fly
keeps edited.fly castle.vox

for name in island.fly island.vox; do
    "$flyweight" convert terrain:16 -o $name
    "$flyweight" convert terrain:16 -o $name
    keeps $name terrain:16 --seed 5
    keeps $name terrain:16 --height 30
    "$flyweight" convert terrain:8 -o $name --force
done

# Release 0.2.0 wrote no signature. Its files are recognised by their contents.
cp "$source_root/tests/data/world-1.fly" old.fly
"$flyweight" convert old.fly -o signed.fly
{ head -c -101 signed.fly && tail -c 29 island.fly; } >unsigned.fly # 29 bytes are a plain END block
keeps unsigned.fly castle.vox
"$flyweight" convert old.fly -o unsigned.fly
cmp signed.fly unsigned.fly
