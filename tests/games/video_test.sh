#!/bin/sh
# Video in games in BASIC, from folders and archives, and in `view` and `check`.
# shellcheck source=tests/support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
clips=$LUCERO_SOURCE/tests/data/video

printed() {
    [ "$(cat out)" = "$1" ] || fail "it did not print: $1"
}

play() {
    expect 0 '' "$@" --video headless --size 192x48
}

if ! grep -q 'LUC_HAVE_THEORA 1' "$LUCERO_BUILD/config.h"; then
    expect 1 libtheora-dev view "$clips/420.ogv" --video headless
    exit
fi

mkdir -p game/levels
cp "$clips/counter.ogv" "$clips/long-sound.ogv" game
printf '[game]\nlevel = room\nscript = main.bas\n' >game/game.ini
printf '[videos]\ntv = counter.ogv\n' >game/levels/room.level
printf '[videos]\nintro = long-sound.ogv\n' >game/levels/hall.level
cat >game/main.bas <<'END'
Dim tv, twin
Function Shown(video)
    Dim paper, bit
    Set paper = NewCanvas(96, 8)
    DrawOn paper : DrawSprite video, 0, 0 : DrawOn
    For bit = 0 To 11
        If paper.Pixel(bit * 8 + 4, 4) > &H800000 Then Shown = Shown + 2 ^ bit
    Next
End Function
Sub Story()
    Dim scene
    Set scene = PlayVideo("long-sound.ogv")
    Wait scene
    Print scene.Choice
    tv.Time = 9500
    tv.Volume = 0.5
    tv.Play True
    Wait 60
    Print tv.Time & " of " & tv.Duration & ": " & Shown(tv) & ", " & twin.Time
    tv.Pause
    Wait 10
    Print tv.IsPlaying & " " & Shown(tv)
    tv.Time = 99999
    tv.Play
    Wait 2
    Print tv.IsDone & " " & Shown(tv)
    tv.Play True
    LoadLevel "hall"
End Sub
Sub LevelStarted(name)
    If name = "hall" Then Print tv.IsPlaying : Quit : Exit Sub
    Set tv = LoadVideo("tv")
    Set twin = LoadVideo("counter.ogv", "copy=twin")
    StartTask Story
End Sub
Sub Draw()
    DrawVideo tv
    DrawSprite twin, 9, 9, True, 0.5, 30, RGB(255, 0, 0), 0.5
End Sub
END
story='490 of 10010: 14, 0
False 14
True 299
False'
play run game --hash
hashes=$(tail -n 1 out)
printed "finished
$story
$hashes"
expect 0 '' pak create game.pak game
play run game.pak --hash --cpu scalar
[ "$(tail -n 1 out)" = "$hashes" ] || fail 'an archive plays otherwise'
expect 0 '' export game -o exported
./exported --video headless --size 192x48 --hash >out 2>err
[ "$(tail -n 1 out)" = "$hashes" ] || fail 'an exported game plays otherwise'

printf 'wait 10\nclick 5, 5\nwait 200\n' >moves
play run game --replay moves
printed "skipped
$story"

# same_after MOVES TICKS: they end in the picture and the sound of so many ticks of plain play.
same_after() {
    printf '%b\nwait 5\n' "$1" >moves
    play run game --replay moves --screenshot moved.png --wav moved.wav
    play run game --frames $(($2 + 5)) --screenshot plain.png --wav plain.wav
    cmp -s moved.png plain.png || fail "the picture differs after: $1"
    # A decoder that has sought is not exact, so it is compared by where the beep is.
    [ "$(loud_ticks moved.wav)" = "$(loud_ticks plain.wav)" ] || fail "the sound differs after: $1"
    loud_ticks plain.wav | grep -q '01' || fail "no beep starts in the last ticks of: $1"
}

loud_ticks() {
    tail -c $((4 * 3200)) "$1" | od -An -v -td2 -w3200 --endian=little |
        awk '{ loud = 0; for (i = 1; i <= NF; i++) loud += $i > 3000; printf "%d", (loud > 0) }'
}

for tick in 40 101; do # In the cut scene, and as a sprite.
    same_after "wait $tick\nconsole quicksave\nwait 25\nconsole quickload" $tick
    play run game --frames $((tick + 5)) --exec "wait $tick; reload" --screenshot moved.png
    cmp -s moved.png plain.png || fail "the picture differs after a reload in tick $tick"
    same_after "console rewind on\nwait $((tick + 9))\nconsole rewind 9\nwait 9" $tick
done

play view "$clips/long-sound.ogv" --wav view.wav
[ "$(wc -c <view.wav)" -eq $((44 + 61 * 3200)) ] || fail 'view did not play it once'

expect 0 '' check game
printf 'harm' | dd of=game/counter.ogv bs=1 seek=12000 conv=notrunc 2>err
run 1 check game
grep -q 'counter.ogv: byte .*: the video is damaged' err || fail 'check missed the damage'
printf '1234ftypisom' >game/long-sound.ogv
expect 1 'MP4 and QuickTime files are not supported' view game/long-sound.ogv --video headless
expect 1 'ffmpeg -i' run game --video headless
