#!/bin/sh
# Each part of examples/mod takes effect on the built-in demo, from the mod's archive.
# shellcheck source=tests/support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

mod=$LUCERO_BUILD/examples/mod.pak

# play LINES ARGUMENT...: in the village, once its opening has been read.
play() {
    printf 'level village\nwait 200\npress use 200 times\n%b\nwait 1\n' "$1" >moves
    shift
    run 0 --video headless --replay moves "$@"
    [ ! -s err ] || fail "it printed a message"
}
printed() {
    [ "$(paste -sd/ out)" = "$1" ] || fail "it did not print '$1'"
}

# With no libtheora, the check would report the intro.
if grep -q 'LUC_HAVE_THEORA 1' "$LUCERO_BUILD/config.h"; then
    run 0 check "$LUCERO_SOURCE/assets/demo" --mod "$mod"
fi

# The picture. An add-on of the test's own draws nothing but Luz.
mkdir -p viewer/addons
printf 'Sub Draw()\n    SetLayer 1000\n    Cls vbBlack\n    DrawSprite LoadSheet("gfx/cast/luz.json").Frame(0), 99, 99\nEnd Sub\n' \
    >viewer/addons/viewer.bas
cp -R viewer caped && mkdir caped/gfx && cp -R "$LUCERO_SOURCE/examples/mod/gfx/cast" caped/gfx
play '' --mod viewer --screenshot red.png
play '' --mod caped --screenshot blue.png
play '' --mod "$mod" --mod viewer --screenshot modded.png
! cmp -s red.png modded.png || fail "her cape is as it was"
cmp blue.png modded.png || fail "her picture is not the mod's"

# The texts: one overridden, one added, and a neighbour that stays.
texts='console Print Translate("name.luz") & "/" & CanTranslate("fireworks.hint") & "/" & Translate("name.pia")'
hint='console Print Translate("fireworks.hint")'
play "$texts"
printed 'Luz/False/Pía'
play "$texts\n$hint" --mod "$mod"
printed 'Luz the Blue/True/Pía/Light the fuse'
play "$texts\n$hint" --mod "$mod" --set game.language=es
printed 'Luz la Azul/True/Pía/Prender la mecha'

# The add-on: she lights the barrel, rockets fly, and the coins come only once.
state='console Print Join(Array(World.Count("Rocket") > 0, Done("fireworks.seen"), coins))'
light='press use\nwait 30\npress use 2 times\nwait 70'
play 'console Print World.Count("RocketBarrel")'
printed 0
play "console With World.Find(\"RocketBarrel\") : hero.MoveTo .X + 0.7, .Y, .Z : End With\nwait 5\n$state
$light\n$state\nwait 200\npress use 2 times\nwait 60\n$state\n$light\n$state\nwait 300\n$state" --mod "$mod"
printed 'False False 0/True False 0/False True 5/True True 5/False True 5'
