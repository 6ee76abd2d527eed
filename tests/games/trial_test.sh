#!/bin/sh
# lucero test: each kind of failure fails, and --update and --add make tests that pass.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

says() {
    for text; do grep -qF -- "$text" out || fail "no '$text'"; done
}

# fails LINES MESSAGE: a test of those lines fails, even with --update.
fails() {
    printf '%b\n' "$1" >game/tests/bad.test
    run 1 test game bad --update
    says 'not ok 1 - bad' "$2"
    rm game/tests/bad.test
    [ ! -e game/tests/bad.end.png ] || fail "--update accepted a frame of a test that failed"
}

mkdir -p game/levels
printf '[video]\nsize = 32x16\n' >game/game.ini
printf '[level]\ntitle = Cave\n' >game/levels/cave.level
cp "$LUCERO_SOURCE/assets/island/step.wav" game
cat >game/main.bas <<'END'
Dim x, shade, name
shade = 0 : x = 0 : name = "Ana"
Sub Update()
    If Held("right") Then x = x + 1 : Store("far") = x
    If KeyPressed("p") Then PlaySound "step.wav" : SaveData 1, x : Print "ok 7"
    If KeyPressed("q") Then Quit 3
    If KeyPressed("e") Then x = 1 / 0
End Sub
Sub Draw()
    Cls RGB(shade, 0, 0)
    DrawText x, 0, 0
End Sub
END
run 1 test game --junit report.xml
says 'Bail out! game has no tests'
grep -q '<failure' report.xml || fail "no tests passed for JUnit"

mkdir game/tests
fails 'wait 2' 'checks nothing'
fails 'asert x = 0' "did you mean 'assert'"
fails 'hold right for 5\nassert x = 2 + 2 And name <> "a = b"\nframe end' 'x is 5; 2 + 2 is 4; name is "Ana"'
fails 'assert shadde = 0' 'shadde'
fails 'assert name' 'name is "Ana"'
fails 'press e\nframe end' 'main.bas:7'
fails 'press q\nwait 5\nframe end\nquits 3' 'but the game quit after 1'
fails 'frame end\npress q' 'quit with status 3'
fails 'press q\nquits' 'status 3, not 0'
fails 'wait 1\nquits' 'has not quit'
fails 'frame end at 30, 0 size 8x8' 'does not lie within'
fails 'frame end\nframe END' "called 'end' too"
fails 'frame ../end' 'will not do for a name'
fails 'level nowhere\nassert True' 'nowhere'
fails 'console x = 1 / 0\nwait 1\nassert True' 'with an error'
fails 'script none.bas' 'there is no script'
printf 'Sub Late()\nWait 5\nOn Error Resume Next\nAssert x = 1, "far"\nEnd Sub\nStartTask Late()\n' \
    >game/tests/late.bas
fails 'script late.bas\nwait 2' 'came to no Assert'
fails 'script late.bas\nwait 9' 'an Assert has failed: far'
echo 'ok - each kind of failure fails'

walk() {
    printf '# A walk\r\nlevel cave\r\nstore gold = 3\r\nhold right for 5\r\npress p\r\n'
    printf 'assert LevelName = "cave" And Store("gold") = 3\r\nframe end\r\n'
    printf 'frame near at 16, 0 size 8x8 tolerance 8\r\n  Sound%s  # steps\r\n\r\nwait 1' "$1"
}
walk '' >game/tests/walk.test
run 1 test game
says 'walk.end.png is missing' 'no expected hash' '#   ok 7'
expect 0 '' test game --update
hash=$(grep -o ' [0-9a-f]\{16\}' game/tests/walk.test)
walk "$hash" | cmp - game/tests/walk.test || fail "--update changed the layout"
[ ! -e game/.test-results ] || fail "stale results were left"
expect 0 '' test game --update
! grep -q wrote out || fail "--update rewrote what was the same"

sed -i 's/shade = 0/shade = 8/' game/main.bas
walk ' 0123456789abcdef' | iconv -t UTF-16 >game/tests/walk.test
run 1 test game 'W*'
says 'frame end differs' 'by up to 8 of 255' "has the hash$hash"
! grep -q 'frame near' out || fail "the tolerance was ignored"
for file in walk.end.expected.png walk.end.actual.png walk.end.difference.png walk.actual.wav; do
    [ -s game/.test-results/$file ] || fail "there is no $file"
done
[ "$(grep -c 'data:image/png' game/.test-results/test-report.html)" = 3 ] || fail "the page"
run 0 pak create game.pak game
! grep -q test-report game.pak || fail "the results were packed"
run 1 test game.pak
expect 2 'cannot write into the archive' test game.pak --update
expect 0 '' test game --update
! grep -q near out || fail "--update rewrote a frame within its tolerance"
cmp game/tests/walk.end.png .test-results/walk.end.actual.png
walk "$hash" | iconv -t UTF-16 | cmp - game/tests/walk.test || fail "--update spoilt UTF-16"
run 0 pak create game.pak game
expect 0 '' test game.pak
expect 2 "did you mean 'walk'" test game wlak
expect 2 'one recording' test game --add one
expect 2 'no flag --frames' test game --frames 3
echo 'ok - --update accepts only what differs'

printf 'hold right for 130\npress p\nwait 130\npress escape\n' >play.replay
run 0 game --video headless --no-player-files --replay play.replay --record made.replay
expect 0 '' test game --add long/one made.replay
grep -q '^assert Store("far") = 130' game/tests/long/one.test || fail "--add asserted nothing"
[ "$(grep -c '^frame' game/tests/long/one.test)" = 2 ] || fail "--add chose other frames"
expect 0 '' test game long
run 1 test game --add long/one made.replay
printf 'lucero recording 1\nwait 2\nhold right for ' >cut.replay
expect 0 '' test game --add cut cut.replay
sed -i 's/x + 1/x + 2/' game/main.bas
run 1 test game long --update
says 'Store("far") is 260'
run 1 test game --add stale made.replay
[ ! -e game/tests/stale.test ] || fail "--add took a recording that no longer fits"
[ ! -e xdg ] || fail "a test touched the player's folders"
echo 'ok - --add makes a test that can fail'

# A test of a stranger's game writes nothing outside it, whatever links it has.
mkdir -p linked/tests outside
echo 'Dim x' >linked/main.bas
echo precious | tee outside/file outside/.gitignore >outside/rules.bas
echo 'frame end' >linked/tests/one.test
ln -s ../../outside/file linked/tests/one.end.png
run 1 test linked --update --results results
says 'leads out of'
ln -s ../../outside linked/tests/away
run 1 test linked --add away/new play.replay --results results
says 'leads out of'
ln -s ../outside linked/.test-results
run 1 test linked
says 'Bail out! linked/.test-results is a link'
[ "$(find outside -type f -exec cat {} + | paste -sd' ')" = 'precious precious precious' ] ||
    fail "a link was followed"
fails 'script ../../outside/rules.bas' 'there is no script'
fails "script $work/outside/rules.bas" 'there is no script'
echo 'ok - a test stays inside its game'

fails "$(yes 'assert True' | head -n 10001)" 'at most 10000 checks'
expect 2 'name a file' test game --junit -
