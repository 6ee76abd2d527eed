#!/bin/sh
# PlayReplay in a BASIC game, among the player's saves, settings and commands.
# shellcheck source=tests/support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

mkdir -p game/levels game/tests xdg/lucero/sample
printf '[game]\nid = sample\nlevel = title\n[video]\nsize = 96x16\n[options]\nspeed = 1\n' >game/game.ini
cat >game/main.bas <<'BASIC'
Dim x, visits, luck
Sub Start()
    visits = LoadData("visits") + 1
End Sub
Sub Update()
    x = x + Axis("left", "right") * Setting("speed", 1)
    luck = Random(0, 80)
    If Pressed("b") Then Report
End Sub
Sub Report()
    Print Join(Array(LevelName, x, visits, Store("gold"), Setting("speed", 1), IsPlayingReplay))
End Sub
Sub Draw()
    FillRect x, visits, 4, 4, vbWhite
    FillRect luck, 8, Ticks Mod 16, 4, vbRed
End Sub
BASIC
printf '[level]\nscript = levels/title.bas\n' >game/levels/title.level
cat >game/levels/title.bas <<'BASIC'
Dim ending
Sub Start()
    StartTask Idle()
End Sub
Sub Idle()
    Dim shown
    Wait Setting("idle", 10)
    x = 40 : Store("gold") = 99 : Store("secret") = 1
    Set shown = PlayReplay("attract.replay")
    Wait shown
    ending = shown.Choice
    Print ending
    Report
End Sub
BASIC
printf '[level]\nscript = levels/forest.bas\n' >game/levels/forest.level
cat >game/levels/forest.bas <<'BASIC'
Sub Update()
    Assert IsEmpty(Store("secret")), "the title's store is here"
    If Pressed("a") Then SaveData "visits", 50 : SetSetting "speed", 7 : QuickSave
    If Pressed("a") Then SetSetting "audio.volume", 3
    If KeyPressed("k") Then Quit 3
    If KeyPressed("j") Then x = 1 / 0
End Sub
BASIC
show() {
    printf 'level forest\nstore gold = 3\nseed 5\nset options.speed = 2\n%b\n' "$1" >game/attract.replay
}
play() {
    wanted=$1
    shift
    run "$wanted" game --video headless "$@"
}
printed() {
    [ "$(paste -sd/ out)" = "$1" ] || fail "it did not print '$1'"
}
players_files() {
    find xdg -type f ! -name '*.log' -exec cksum {} + | sort
}

# It shows what --replay does, however long the title has run.
show 'hold right for 10\npress b\npress a\nwait 20'
play 0 --replay game/attract.replay --frames 25 --screenshot alone.png
for idle in 10 47; do
    play 0 --set options.idle=$idle --frames $((idle + 27)) --screenshot inside.png
    cmp alone.png inside.png || fail "after $idle ticks it shows something else"
done

# The player's saves, keys and options neither count nor change, and the game comes back.
play 0 --frames 1 --exec 'SaveData "visits", 4'
printf '[options]\nspeed = 9\n[input]\nright = j\nb = none\n' >xdg/lucero/sample/settings.ini
players_files >before
play 0 --player-files --frames 70 --exec 'wait 60; Print Setting("audio.volume", 0)'
printed 'forest 20 1 3 2 True/finished/title 40 5 99 9 False/100'
players_files | cmp - before || fail "it changed a player's file"
play 0 --player-files --frames 70 --exec 'wait 30; audio.volume 40'
grep -q 'volume *= *40' xdg/lucero/sample/settings.ini || fail "the player's volume was lost"
grep -q 'speed *= *9' xdg/lucero/sample/settings.ini || fail "the player's option was lost"
rm -r xdg

# A press skips it, and is seen neither by the game nor by a bind. The run records and replays.
printf 'wait 15\nhold b for 10\nwait 5\npress b\n' >moves
play 0 --replay moves --record run.replay --exec 'bind x echo bound'
printed 'skipped/title 40 1 99 1 False/bound/title 40 1 99 1 False'
play 0 --replay run.replay
printed 'skipped/title 40 1 99 1 False/bound/title 40 1 99 1 False'
printf 'wait 20\nassert IsPlayingReplay\nwait 40\nassert ending = "finished"\n' >game/tests/idle.test
run 0 test game

# Whatever stores the game from outside gets the player's, which goes on as if it were skipped.
play 0 --frames 18 --suspend
play 0 --frames 3 --suspend
printed 'skipped/title 40 1 99 1 False'
play 0 --frames 30 --exec 'wait 16; quicksave; wait 5; quickload'
printed 'skipped/title 40 1 99 1 False/skipped/title 40 1 99 1 False'
play 0 --frames 30 --exec 'wait 16; reload'
printed 'reloaded/skipped/title 40 1 99 1 False'
printf 'wait 18\nhold backspace for 30\nwait 2\n' >moves
play 0 --replay moves --rewind
printed 'skipped/title 40 1 99 1 False'

# A pause holds the file too.
play 0 --frames 90 --exec 'wait 15; pause; wait 20; pause off'
printed 'forest 20 1 3 2 True/finished/title 40 1 99 1 False'

# Quitting in the file ends only the file; a script's error halts as ever.
show 'press k\nwait 500'
play 0 --frames 30
printed 'finished/title 40 1 99 1 False'
show 'press escape\nconsole quit 4\nwait 500'
play 0 --frames 30
printed 'finished/title 40 1 99 1 False'
show 'press j\nwait 500'
expect 1 'levels/forest.bas:6' game --video headless --frames 30

show 'wiat 3'
expect 1 'attract.replay:5' game --video headless --frames 30
show 'hold rihgt for 3'
expect 1 "attract.replay:5: there is no action or key called 'rihgt'" game --video headless --frames 30
show ''
expect 1 'there is nothing in it to play' game --video headless --frames 30
rm game/attract.replay
expect 1 'levels/title.bas:9' game --video headless --frames 30

# A whole world: the file plays as it does alone, and leaves no mark on the game that comes back.
run 0 new hill --template isometric
mkdir hill/addons
printf 'Sub Show()\n    Wait PlayReplay("tests/walk.test")\nEnd Sub\n' >hill/addons/attract.bas
run 0 hill --video headless --replay hill/tests/walk.test --frames 30 --screenshot alone.png
printf 'hold down for 40\nconsole StartTask Show()\n' >moves
run 0 hill --video headless --replay moves --frames 72 --screenshot inside.png
cmp alone.png inside.png || fail "the template shows something else"
for ticks in 1 30; do
    { cat moves && printf 'wait %s\npress q\nwait 20\n' $((ticks + 2)); } >skips
    run 0 hill --video headless --replay skips --snapshot after$ticks.snapshot
done
cmp after1.snapshot after30.snapshot || fail "the game depends on how long the file played"
