#!/bin/sh
# examples/world.c: its player drops through one coin, and lands beside another.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

cp "$LUCERO_SOURCE/assets/island/ground.png" .
cat >drop.tmx <<'END'
<map orientation="orthogonal" width="2" height="6" tilewidth="64" tileheight="32">
 <tileset firstgid="1" name="ground" tilewidth="64" tileheight="32"><image source="ground.png"/></tileset>
 <layer name="collision" width="2" height="6"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,1,1</data></layer>
 <objectgroup name="things">
  <object id="1" type="Player" x="32" y="32"><point/></object>
  <object id="2" type="Coin" gid="1" x="16" y="80" width="32" height="16"/>
  <object id="3" type="Coin" gid="1" x="80" y="160" width="32" height="16"/>
 </objectgroup>
</map>
END
LUCERO=$LUCERO_BUILD/examples/world run 0 drop.tmx --video headless --frames 60
grep -qx 'Coins: 1' out || fail 'the player did not take just the coin in its way'
