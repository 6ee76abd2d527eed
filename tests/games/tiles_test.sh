#!/bin/sh
# Tiles that a script changes, and what lucero check says of a map's conventions.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

tiles=$LUCERO_SOURCE/tests/games/tiles
mkdir game
cat "$LUCERO_SOURCE/assets/island/ground.png" >game/ground.png
cat "$tiles/room.tmx" >game/room.tmx
cat "$tiles/main.bas" >game/main.bas

expect 0 '' game --video headless --frames 25
sed -n "s/.*'> //p" game/main.bas | diff - out >&2 || fail 'main.bas printed something else'
expect 0 '' check game

# show UPDATE FRAMES: the hash of the last frame.
show() {
    printf 'OpenWorld "room.tmx"\nSub Update()\n%s\nEnd Sub\nSub Draw() : DrawWorld : End Sub\n' \
        "$1" >game/main.bas
    expect 0 '' game --video headless --frames "$2" --screenshot shot.png
    cksum <shot.png
}
change='World.Map.SetTile "floor", 3, 0, 40 : World.Map.ClearTile "floor", 0, 2'
plain=$(show '' 6)
changed=$(show "$change" 1)
[ "$changed" != "$plain" ] || fail 'a changed tile was not drawn'
[ "$(show "If Ticks = 3 Then $change" 6)" = "$changed" ] || fail 'a late change was drawn otherwise'

echo 'Sub Draw() : LoadMap("room.tmx").ClearTile 0, 0, 0 : End Sub' >game/main.bas
expect 1 "Draw cannot change a map's tiles" game --video headless --frames 2

echo >game/main.bas
cat "$tiles/faulty.tmx" >game/faulty.tmx
run 1 check game
while read -r part; do
    grep -qF -- "$part" err || fail "no '$part'"
done <<'END'
faulty.tmx: error: the property "gravity" is "high", but it must be a number
faulty.tmx: warning: the property "ambiant" means nothing to a world; did you mean 'ambient'?
faulty.tmx: error: tile 0 of tileset "ground": the property "slope_left" is 2, but
faulty.tmx: error: tile 0 of tileset "ground": the property "solid" is "maybe", but
did you mean 'one_way'?
faulty.tmx: error: tile 1 of tileset "ground": the property "ramp" means nothing in a map that is seen from the side
faulty.tmx: warning: tile 1 of tileset "ground": "regrow" does nothing without "crumble"
its collision shape 4 is not
faulty.tmx: warning: layer "rock": the property "fog" means nothing on a layer
faulty.tmx: warning: layer "rock": its offset of 5,0
faulty.tmx: error: layer "people": object 7 "guard": the property "body" is "ghost"
object 7 "guard": the property "light_radius" is -1
object 7 "guard": its sheet does not load: lost.json
object 7 "guard": the property "speed" is "1,5"
game: 8 problems
END
! grep -q weight err || fail "a game's own property was taken for a slip"
rm game/faulty.tmx

# edit SCRIPT: changes the room.
edit() {
    sed "$1" "$tiles/room.tmx" >game/room.tmx
}
edit 's/x="16"/x="80"/'
run 0 check game
grep -qF 'room.tmx: warning: layer "people": object 1 "hero": it starts inside a wall' err ||
    fail 'the hero in the wall was missed'

# A map that two levels list is checked once.
mkdir game/levels
printf '[maps]\nroom = room.tmx\n' | tee game/levels/one.level >game/levels/two.level
edit '/value="0.5"/d'
expect 1 'room.tmx: error: tile 3 of tileset "ground": it has a "ramp" but no "height"' check game
grep -q '1 problem$' err || fail 'one mistake was not counted once'

# With classes and nothing else, it is checked for slips.
edit '/name="solid"/s//name="soild"/; /<property name="[^s]/d; s/name="hero"/type="Hero"/'
run 0 check game
grep -qF "did you mean 'solid'?" err || fail 'the only property was misspelt, and missed'

edit 's/isometric/hexagonal/'
run 0 check game
grep -qF 'room.tmx: warning: the map is hexagonal' err || fail 'no warning of the hexagonal map'
edit 's/isometric/hexagonal/; /<property /d'
expect 0 '' check game
