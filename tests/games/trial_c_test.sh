#!/bin/sh
# A game in C runs its own tests, each in a fresh process. This needs no BASIC.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

says() {
    for text; do grep -qF -- "$text" out || fail "no '$text'"; done
}

expect 0 '' new mine --template c
expect 1 './game --test' test mine
cd mine
LUCERO=$LUCERO_BUILD/tests/games/template_c
expect 0 '' --test ${LUCERO_UPDATE_GOLDEN:+--update}
[ -z "${LUCERO_UPDATE_GOLDEN:-}" ] || cp tests/* "$LUCERO_SOURCE/assets/templates/c/tests"

mkdir -p ../faulty/tests
cd ../faulty
LUCERO=$LUCERO_BUILD/tests/games/faulty
printf 'wait 3\npress k\nsound\n' >tests/a-crash.test
printf 'press p\nwait 3\nassert ticks = 5\n' >tests/b-fresh.test
cp tests/b-fresh.test 'tests/c-fresh # TODO <&>.test'
printf 'press d\nwait 3\nassert ticks > 0\n' >tests/draws.test
printf 'press e\nsound\n' >tests/exits.test
printf 'press p\nassert ticks > 2\nassert tikcs = 2\nassert ticks = 2 And 1\n' >tests/false.test
printf 'press s\nsound\n' >tests/stuck.test
run 1 --test --junit report.xml
says 'not ok 1 - a-crash' 'crashed after 3 ticks' 'draws skipped, game.draws ends as 0, not 5' \
    'process exited after 0 ticks' 'ticks is 2' "did you mean 'ticks'" 'compares one name' 'was stuck'
python3 - <<'END' || fail "the reports do not parse"
import re
import xml.etree.ElementTree as tree

lines = open("out", encoding="utf-8").read().splitlines()
assert lines[:2] == ["TAP version 13", "1..7"]
results = [re.fullmatch(r"(not )?ok (\d+) - ([^#\\]|\\.)+", x) for x in lines[2:] if x[0] != "#"]
assert [int(x[2]) for x in results] == list(range(1, 8))
assert [int(x[2]) for x in results if not x[1]] == [2, 3]
suite = tree.parse("report.xml").find("testsuite")
assert (suite.get("tests"), suite.get("failures")) == ("7", "5")
assert len(suite.findall("testcase/failure")) == 5
assert suite[2].get("name") == "c-fresh # TODO <&>"
assert suite[2].find("system-out").text == "not ok 9 - <&\ufffd\ufffd]]>\n"
page = open(".test-results/test-report.html", encoding="utf-8").read()
assert "&lt;&amp;" in page and "<&" not in page
END

printf 'press d\nwait 3\nsound\n' >tests/draws.test
export FAULTY_KEEPS_NOTHING=1
run 1 --test --update draws b-fresh
says 'the last frame is different' 'needs a luc_game.keep'
[ ! -e "$work/xdg" ] || fail "a test touched the player's folders"
