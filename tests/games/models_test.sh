#!/bin/sh
# Models in BASIC games: the examples, each call, snapshots, reloading and `lucero check`.
# LUCERO_UPDATE_GOLDEN=1 writes the frames anew.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
update=${LUCERO_UPDATE_GOLDEN:+--update}
here=$LUCERO_SOURCE/tests/games/models models=$LUCERO_SOURCE/assets/models
stored=$LUCERO_SOURCE/tests/formats/figures1.snapshot # Every later version must open it.

for pair in torch:isometric torch_side:platformer; do
    expect 0 '' test "$LUCERO_SOURCE/examples/${pair%:*}.bas" torch --results results \
        --mod "$LUCERO_SOURCE/assets/templates/${pair#*:}" --mod "$models" --mod "$here/${pair#*:}" \
        ${update:+"$update"}
done
expect 0 '' test "$here/yard" --results results --mod "$models" ${update:+"$update"}
expect 0 '' test "$here/yard" --results results --mod "$models" --cpu scalar

cp -R "$here/yard" yard && cp "$models"/*.glb yard && chmod -R u+w yard && rm -r yard/tests

# Plays to the end, which must look as it does when played straight.
finish() {
    run 0 yard --video headless --frames 200 --screenshot end.png "$@"
    [ -f straight.png ] || cp end.png straight.png
    cmp straight.png end.png || fail "the last frame differs with: $*"
}

finish --snapshot straight
for tick in 1 12 28; do
    run 0 yard --video headless --frames $tick --snapshot middle
    finish --resume middle --snapshot resumed
    cmp straight resumed || fail "it ends in another state after a snapshot at tick $tick"
done
[ -z "$update" ] || [ -f "$stored" ] || cp middle "$stored"
finish --resume "$stored"
finish --resume middle --exec reload
grep -q reloaded out err || fail "nothing was reloaded"
printf 'wait 45\nconsole rewind 20\nwait 100\n' >rewinding
finish --rewind --replay rewinding
grep -q 'rewound.*20' out || fail "nothing was rewound"

run 0 check yard

# A script pays for the solving of a reach, which is far more work than the call.
cat >yard/reaching.bas <<'END'
Dim hero : Set hero = NewFigure("hero.glb")
Sub Update()
    Dim index, x
    hero.Reach "Hand.L", 1, 1, 0, 5
    For index = 1 To 50000 : x = hero.BoneX(0) : Next
End Sub
END
expect 1 'instruction' yard/reaching.bas --video headless --frames 1

# The hero's file is replaced while the game runs, by one with none of its clips or bones.
cp "$here/swapped.bas" yard
timeout 60 "$LUCERO" yard/swapped.bas --watch --video headless 2>&1 | {
    read -r _ && cp yard/torch.glb yard/new && mv yard/new yard/hero.glb && cat >out
}
grep -q '^swapped' out || fail "a model that is saved anew does not reach its figures"

echo 'no model' >yard/hero.glb
run 1 check yard
grep -q 'object 1 "guard": its model does not load' out err || fail "check passes a bad model"
