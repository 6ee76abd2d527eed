#!/bin/sh
# A stranger's mod, replay or game stays in the game's folders, within its limits, and text.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

mkdir -p game/levels mod/addons outside
printf '[game]\nid = own\n[video]\nsize = 8x8\n' >game/game.ini
echo 'Dim n' >game/main.bas
echo 'echo SECRET' >outside/secret.cfg
printf '[data]\nword = SECRET\n' >outside/secret.level
touch out err before moves mod/addons/a.bas mod/autoexec.cfg mod/game.ini

play() {
    wanted=$1
    shift
    run "$wanted" game --mod mod --video headless --player-files --frames 3 "$@"
}

said() {
    grep -qF -- "$1" err || fail "no '$1'"
}

list_others() {
    find . -path ./xdg/lucero/own -prune -o -path './xdg' -o -path ./xdg/lucero -o -print | sort
    cksum outside/* game/*.*
}

list_others >before
for place in ../outside ../../../outside ../../../../outside '..\outside' "$work/outside"; do
    cat >mod/autoexec.cfg <<END
exec $place/secret.cfg
load $place/secret.level
screenshot $place/a; screenshot --all $place/a.png
alias go screenshot $place/b; bind k screenshot $place/c
game.id $place; game.language $place/secret; input.pad_mappings $place/secret.cfg
audio.device file:$place/d; video.device $place/secret.cfg; log.keep 0
END
    cat >mod/addons/a.bas <<END
On Error Resume Next
SaveData "$place/e", 1 : DeleteData "$place/secret.cfg" : Print LoadData("$place/secret.cfg")
Print ReadText("$place/secret.cfg") : PlayReplay "$place/secret.cfg"
SetSetting "game.id", "$place" : SetSetting "video.device", "$place/secret.cfg"
RunCommand "screenshot $place/f"
END
    printf '[game]\nid = other\n[input]\npad_mappings = %s/secret.cfg\n' "$place" >mod/game.ini
    printf '%s\n' "exec screenshot $place/g" "console screenshot $place/h" 'press k' >moves
    play 0 --exec go
    ! grep -r SECRET out err xdg || fail "a mod reads $place"
    ! grep outside xdg/lucero/own/settings.ini 2>/dev/null || fail "a mod saves $place"
    play 0 --replay moves
done
while IFS='|' read -r line message; do
    echo "$line" >moves
    play 1 --replay moves
    said "$message"
done <<'END'
level ../outside/secret.level|is outside the game's files
set game.level = ../outside/secret.level|is outside the game's files
save ../../../outside/i.save 00|is not a slot
set input.pad_mappings = outside/secret.cfg|a replay cannot set
set game.id = other|a replay cannot set
END
: >mod/game.ini
: >mod/autoexec.cfg
: >mod/addons/a.bas
for id in .. ../other a/b .hidden "$work/outside"; do
    printf '[game]\nid = %s\n' "$id" >mod/addons/game.ini
    expect 1 'cannot be an id' mod/addons --video headless --player-files --frames 1
done
rm mod/addons/game.ini
list_others | diff before - || fail "something was written outside the game's folders"

# Escape, a carriage return, C1's CSI, a bidi override and a line that would pass for the log's.
cat >mod/addons/a.bas <<'END'
Dim bad : bad = "ñ" & Chr(27) & "[2J" & Chr(13) & ChrW(155) & ChrW(8238) & "!"
Print bad & vbCrLf & "00:00:00.000 error   forged"
LogWarning bad
RunCommand "echo " & bad & vbLf & "exec " & bad
Sub Update()
    On Error Resume Next
    SetSetting "a", "x" & vbLf & "[audio]" & vbLf & "device = file"
    SetSetting "b]" & vbLf & "[audio", 1
    SetSetting "c", """ ; [audio] device = file"
    On Error GoTo 0
    Err.Raise 5, bad, bad
End Sub
END
printf '%s\n' 'console echo "\x1b"' 'console "echo \x1b\xc2\x9b\xe2\x80\xae"' \
    'store "a\x0aseed\x1b" = "\x0d"' >moves
rm -r xdg
for flags in '--exec echo' '--replay moves --record recorded'; do
    # shellcheck disable=SC2086
    play 1 $flags
    [ "$(head -n 1 out)" = 'ñ?[2J???!' ] || fail 'Print is not plain'
    ! LC_ALL=C grep -r -e "$(printf '[\033\r]')" -e "$(printf '\302\233')" \
        -e "$(printf '\342\200\256')" out err xdg || fail 'a control character gets out'
done
! LC_ALL=C grep '[^ -~]' recorded || fail 'the recording is not plain'
[ "$(grep -c '^seed' recorded)" = 1 ] || fail 'a name adds a line to the recording'
! grep -r '^00:00:00.000' xdg || fail 'a line of the log is forged'
grep -q '^c = ' xdg/lucero/own/settings.ini || fail 'the odd value is not saved'
! grep '^\[audio\|^device' xdg/lucero/own/settings.ini || fail 'a value adds a setting'

# A sanitizer, or an emulator, needs more address space.
# shellcheck disable=SC3045
if (ulimit -v 1048576 && "$LUCERO" --help && true) >/dev/null 2>&1; then ulimit -v 1048576; fi

# script TEXT STATUS MESSAGE
script() {
    printf '%s\n' "$1" >mod/addons/a.bas
    play "$2"
    said "$3"
}

script 'Do : RunCommand "wait 9" : Loop' 1 '256 console commands are waiting'
script 'Do : RunCommand Space(6000000) : Loop' 1 'at most 16 MiB of console commands'
script 'Sub Idle() : End Sub : Do : AddProcess GetRef("Idle") : Loop' 1 'at most 65536 processes'
script 'Class S : Sub Update() : End Sub : End Class : Do : PushState New S : Loop' 1 'at most 256 states'
dd if=/dev/null of=xdg/lucero/own/large.save bs=1048576 seek=256 2>/dev/null
script 'SaveData 1, 1' 1 'up to 256 MiB of the disk'
rm xdg/lucero/own/large.save

: >mod/addons/a.bas
yes 'screenshot a' | head -n 257 >mod/autoexec.cfg
play 0 --frames 9
said 'autoexec.cfg:257: a game or a replay can take at most 256 screenshots'

# What the game's commands do in a tick is counted together, with the instructions of their BASIC.
: >mod/autoexec.cfg
cat >mod/addons/a.bas <<'END'
For i = 1 To 3 : RunCommand Replace(Space(400), " ", "n = n + 1;") : Next
END
play 0 --exec '?n > 900 And n <= 1000; wait; n'
[ "$(paste -sd' ' out)" = 'True 1200' ] || fail 'over 1000 commands run at once'
cat >mod/addons/a.bas <<'END'
For i = 1 To 3 : RunCommand "n = n + 1 : Do : n = n + 0 * Len(Space(4000000)) : Loop" : Next
END
play 0 --exec n
[ "$(cat out)" = 1 ] || fail 'each line gets a whole tick of instructions'

: >mod/addons/a.bas
expect 1 '/dev/zero: a replay has at most 128 MiB' game --video headless --replay /dev/zero
yes 'level a' | head -n 4097 >moves
expect 1 'moves:4097: a replay has at most 4096 steps in one tick' game --video headless --replay moves
