#!/bin/sh
# --record and --replay with a BASIC game, its settings, saves, levels and mods.
# shellcheck source=tests/support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

mkdir -p game/levels winter xdg/lucero/sample
printf '[game]\nid = sample\n[video]\nsize = 96x16\n[options]\nspeed = 1\n' >game/game.ini
: >game/levels/title.level
: >game/levels/forest.level
cat >game/main.bas <<'BASIC'
Dim x, name, visits
Sub Start()
    visits = LoadData("visits") + 1
    SaveData "visits", visits
    Store("gold") = 0
    LoadLevel "title"
End Sub
Sub Update()
    x = x + Axis("left", "right") * Setting("speed", 1)
    name = name & TypedText()
    If Pressed("b") Then Print x, name, visits, Store("gold"), LevelName, MouseX
    If KeyPressed("k") Then Do : Loop
End Sub
Sub Draw()
    FillRect x, visits, 4, 4, vbWhite
End Sub
BASIC

play() {
    wanted=$1
    shift
    run "$wanted" game --video headless "$@"
}

printed() {
    [ "$(tr -s ' \t' ' ' <out | head -n 1)" = "$1" ] || fail "it did not print '$1'"
}

# A file written by hand starts where it says, and leaves the player's files alone.
printf 'level forest\nstore gold = 3\nset options.speed = 2\nhold right for 5 ticks\n' >moves
printf 'type "Ana"\nclick 7, 8\npress b' >>moves
printf '[options]\nspeed = 9\n[input]\nright = j\n' >xdg/lucero/sample/settings.ini
find xdg -type f ! -name '*.log' -exec cksum {} + >before
play 0 --replay moves --player-files --exec 'options.other 1'
printed '10 Ana 1 3 forest 7'
find xdg -type f ! -name '*.log' -exec cksum {} + | cmp - before || fail "it changed a player's file"
sed 's/Ana/Eva/' moves | play 0 --replay /dev/stdin
printed '10 Eva 1 3 forest 7'
play 0 --replay moves --frames 5
printed ''

# A test's own lines are skipped.
printf 'script none.bas\nframe start\nassert False\nsound\nquits 3\n' | cat - moves >moves.test
play 0 --replay moves.test
printed '10 Ana 1 3 forest 7'

# A recording brings along the player's settings, and of the saves only those that were read.
play 0 --frames 1 --exec 'SaveData "secret", 1'
play 0 --record first --frames 20 --player-files --hash --exec 'x = Rnd * 50' --mod winter/
mv out first.out
grep -q '^save visits' first || fail "the save is not recorded"
! grep -q 'secret' first || fail "a save that was not read is recorded"
grep -q '^set options.speed = 9' first || fail "the setting is not recorded"
rm -r xdg/lucero/sample
play 0 --replay first --hash --mod winter
cmp out first.out || fail "the replay has another hash"
[ ! -s err ] || fail "the replay complained"
play 0 --replay first
grep -q 'made with --mod winter, and this run has none' err || fail "the mod is not named"

# Quick saves and loads are replayed, and so is a game that was resumed.
printf 'hold right for 3\npress f5\nhold right for 9\npress f9\npress b\n' >quick
play 0 --replay quick --record second --snapshot kept
play 0 --replay second
printed '3 1 0 title 48'
play 0 --resume kept --record third --frames 3 --hash
mv out third.out
play 0 --replay third --hash
cmp out third.out || fail "the resumed game has another hash"

# The keys of the tick in which the game was killed are in the file.
printf 'hold right for 70\nhold left and k for 1\nwait 100000000\n' >stuck
"$LUCERO" game --video none --audio none --set game.tick_rate=1000 --replay stuck --record fourth \
    >out 2>err &
victim=$!
tries=0
until grep -qs 'hold k and left for' fourth || [ $((tries += 1)) -gt 1000 ]; do sleep 0.01; done
kill -KILL $victim
wait $victim 2>/dev/null || true
sed 's/Do : Loop/Print x : Quit/' game/main.bas >winter/main.bas
run 0 game --video headless --replay fourth --mod winter
printed 69

# The sample of format 1 must play for ever.
play 0 --replay "$LUCERO_SOURCE/tests/formats/version1.replay"
printed '18 Señor 2 3 forest 7'
sed 's/Axis("left", "right")/Axis("left", "up")/' game/main.bas >winter/main.bas
play 1 --replay "$LUCERO_SOURCE/tests/formats/version1.replay" --mod winter
grep -q 'version1.replay: tick 10 is the first that differs' err || fail "the tick is not named"

expect 1 'nothing: cannot open' game --video headless --replay nothing
expect 1 '--record: no/file: cannot create' game --video headless --record no/file
: >moves
expect 1 'nothing in it' game --video headless --replay moves
echo 'level forst' >moves
expect 1 "moves:1: " game --video headless --replay moves
