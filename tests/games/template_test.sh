#!/bin/sh
# The isometric and platformer templates are short, have no problems, and can be won.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
# shellcheck source=pilots/play.sh
. "$LUCERO_SOURCE/tests/games/pilots/play.sh"

for name in isometric platformer; do
    expect 0 '' new $name --template $name
    diff -r -x game.ini -x sounds "$LUCERO_SOURCE/assets/templates/$name" $name >out ||
        fail "$name is not as in assets/templates"
    [ "$(wc -l <$name/main.bas)" -lt 150 ] || fail "$name has 150 lines or more"
    expect 0 '' check $name
    play $name $name won
    echo "ok - the $name template is won"
done

expect 0 '' "$LUCERO_SOURCE/examples/walk.bas" --mod "$LUCERO_SOURCE/assets/templates/isometric" \
    --video headless --frames 2
