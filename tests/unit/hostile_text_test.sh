#!/bin/sh
# A stranger's names and texts cannot command the terminal through any of the commands.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

# CSI as one character, a right-to-left override, and ESC, which no archive takes in a name.
marks=$(printf '\302\233\342\200\256')
hostile=$(printf '\033')$marks

# stays_text STATUS ARGUMENT...: the command shows a word that has EVIL in it, without its marks.
stays_text() {
    run "$@"
    cat out err | grep -q EVIL || fail "lucero $*: it did not show the text"
    is_text out err
}

is_text() {
    ! LC_ALL=C grep -qP '[\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]|\xe2\x80\xae' "$@" ||
        fail "$*: a control came through"
}

mkdir -p game/tests
printf 'Print "EVIL%s<b>"\nErr.Raise 5, "x", "EVIL%s<b>"\n' "$hostile" "$hostile" >game/main.bas
printf '[game]\nEVIL%s = 1\n' "$marks" >game/game.ini
echo 'assert True' >"game/tests/EVIL$marks<b>.test"
: >"game/EVIL$marks.c"

stays_text 1 game --video headless --frames 1
stays_text 0 doctor game --video none --audio none --set input.driver=none
stays_text 0 test game --list
stays_text 1 test game --junit report.xml
is_text report.xml game/.test-results/test-report.html
! grep -q '<b>' report.xml game/.test-results/test-report.html || fail 'markup came through'
run 0 pak create game.pak game
stays_text 0 pak list game.pak
stays_text 0 export game -o exported --no-check

printf 'EVIL %s\n' "$hostile" >game/main.bas
stays_text 1 check game
stays_text 1 basic game/main.bas
printf '{"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}], "meta": {"image": "EVIL%s"}}' \
    "$marks" >sheet.json
stays_text 1 view sheet.json --video headless
stays_text 1 prebuild sheet.json

# What `lucero basic` prints is changed only for a terminal.
printf 'Print "EVIL%s"\n' "$hostile" >print.bas
run 0 basic print.bas
[ "$(cat out)" = "EVIL$hostile" ] || fail 'a file did not get the very bytes'
python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$LUCERO" basic print.bas </dev/null |
    tr -d '\r' >out
[ "$(cat out)" = 'EVIL???' ] || fail 'the terminal was commanded'
