#!/bin/sh
# Saves, the quick save and suspending, in a game in BASIC that is run again and again.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

saves=xdg/lucero/game
mkdir game

# play STATUS OUTPUT ARGUMENT...: OUTPUT has "|" for each line end.
play() {
    wanted=$1 output=$2
    shift 2
    run "$wanted" game --video headless "$@"
    [ "$(tr '\n' '|' <out)" = "$output" ] || fail "it did not print $output"
}

said() {
    grep -qF -- "$1" err || fail "no '$1'"
}

# This script wrote the sample in tests/formats.
cat >game/main.bas <<'END'
Class Hero
    Public name, friend, bag, gone
End Class
Dim hero, grid(1, 2), items
Set hero = New Hero : Set hero.friend = hero : hero.name = "Señor" : hero.gone = 1
Set items = New List : items.Add Null : items.Add True : items.Add Nothing
grid(1, 2) = -2147483647
Set hero.bag = New Dictionary
hero.bag.Add "grid", grid : hero.bag.Add 0.1, items : hero.bag.Add "again", items
Print IsEmpty(LoadData(1)), LoadData(1, "none"), DataExists(1)
SaveData 1, hero
END
play 0 'True none False|' --frames 0
cp "$LUCERO_SOURCE/tests/formats/version1.save" $saves/sample.save

cat >game/main.bas <<'END'
Class Hero
    Public lives, bag, friend, name
    Sub Class_Initialize() : lives = 3 : name = "nobody" : End Sub
End Class
For Each slot In ListData()
    Set hero = LoadData(slot) : Set items = hero.bag(0.1) : grid = hero.bag("grid")
    Print slot, hero.name, hero.lives, hero.friend Is hero, items Is hero.bag("again"), _
        grid(1, 2), IsNull(items(0)), items(1), items(2) Is Nothing
Next
DeleteData "SAMPLE"
END
loaded='Señor 3 True True -2147483647 True True True'
play 0 "1 $loaded|sample $loaded|" --frames 0
play 0 "1 $loaded|" --frames 0

echo 'Set hero = LoadData(1)' >game/main.bas
play 1 '' --frames 0
said "cannot load slot '1': it needs the class Hero"

cat >game/main.bas <<'END'
On Error Resume Next
Print LoadData("n")
If Err.Number Then Print "caught"
SaveData "n", "a" : SaveData "n", "b"
END
play 0 '|' --frames 0
echo junk >$saves/n.save
play 0 'a|' --frames 0
said 'n.save: it is damaged'
said 'the previous one is used instead'
echo more junk | tee $saves/n.save >$saves/n.save.previous
play 0 'caught|' --frames 0
[ "$(cat $saves/n.save.damaged-*)" = "$(printf 'junk\nmore junk\nmore junk')" ] || fail 'lost'

echo 'Sub Draw() : Print LoadData("n") : SaveData "n", 1 : End Sub' >game/main.bas
play 1 'b|' --frames 1
said 'Draw cannot save'
echo 'SaveData "n", Space(17000000)' >game/main.bas
play 1 '' --frames 0
said 'at most 16 MiB'
echo 'Do : DeleteData "none" : Loop' >game/main.bas
play 1 '' --frames 0

cat >game/main.bas <<'END'
Dim n
Sub Update()
    If Ticks = 1 Then QuickSave
    n = n + 1 : Print n
    If n = 3 And Not DataExists("loaded") Then SaveData "loaded", True : QuickLoad
End Sub
END
play 0 '1|2|3|3|4|' --frames 5
play 0 '3|' --frames 1 --exec quickload
play 0 '1|2|3|4|4|' --frames 5 --exec 'wait 3; quicksave; wait; quickload'
play 0 '1|' --frames 1 --snapshot one.snapshot
play 0 '2|' --frames 1 --resume one.snapshot
play 1 '' --resume $saves/n.save
said 'it is a save, not a snapshot'

printf '[saves]\nsuspend = yes\n' >game/game.ini
cat >game/main.bas <<'END'
Dim n
Sub Count()
    Do : Wait 1 : n = n + 1 : Loop
End Sub
Sub Start() : StartTask Count : Print IsResuming() : End Sub
Sub Update()
    If Ticks = 2 Then Suspend
    If Ticks = 5 Then Quit
End Sub
Sub Finish() : Print Ticks : n = -1 : End Sub
END
play 0 'False|2|'
[ ! -e $saves/suspend.snapshot ] || fail 'a headless run was suspended'
play 0 'False|2|' --suspend
play 0 'True|True|2|' --suspend --exec '?n > 0; quit' --exec quit
play 0 'True|5|' --suspend
play 0 'False|2|' --suspend

# A game that has changed too much keeps its file, and so does one that does not start.
cp game/main.bas old.bas
cp $saves/suspend.snapshot old.snapshot
echo 'Sub' >game/main.bas
play 1 '' --suspend
echo Quit >game/main.bas
play 0 '' --suspend
cmp old.snapshot $saves/suspend.snapshot
sed s/Count/Tally/ old.bas >game/main.bas
play 0 'True|2|' --suspend
said 'starting afresh'
said 'Count'
play 0 'True|5|' --suspend
cmp old.snapshot $saves/suspend.snapshot.kept-*[0-9] || fail 'the file was not kept'

cat >game/main.bas <<'END'
Dim n
Sub Update()
    n = n + 1
    If n = 1 Then SaveData "running", True
End Sub
Sub Finish() : Print n : End Sub
END
"$LUCERO" game --video none --audio none >out 2>err &
until [ -e $saves/running.save ]; do
    kill -0 $! || fail 'it ended too soon'
    sleep 0.05
done
kill -TERM $!
wait $!
play 0 "$(($(cat out) + 1))|" --suspend --frames 1

# A level's script that does not start again cannot give a new variable its value.
mkdir -p grown/levels
printf 'Sub Update()\nIf Ticks = 1 Then LoadLevel "cave"\nEnd Sub\n' >grown/main.bas
printf '[level]\nscript = levels/cave.bas\n' >grown/levels/cave.level
echo 'Dim bats : bats = 1' >grown/levels/cave.bas
run 0 grown --video headless --frames 5 --snapshot cave.snapshot
echo 'Dim BATS, pits(2) : BATS = 1' >grown/levels/cave.bas
run 0 grown --video headless --frames 1 --resume cave.snapshot
echo 'Dim bag : Set bag = New List' >>grown/levels/cave.bas
expect 1 'levels/cave.bas has the new variable bag' grown --video headless --frames 1 --resume cave.snapshot
