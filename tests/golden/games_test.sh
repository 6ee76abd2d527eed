#!/bin/sh
# The templates, the examples and the sample of the format pass their own tests.
# LUCERO_UPDATE_GOLDEN=1 writes their frames and sound anew.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"
update=${LUCERO_UPDATE_GOLDEN:+--update}

pass() {
    expect 0 '' test --results results "$@"
    cat out
}

pass "$LUCERO_SOURCE/tests/formats/game"
pass "$LUCERO_SOURCE/examples/first" ${update:+"$update"}
for name in hello isometric platformer; do
    expect 0 '' new $name --template $name
    pass $name ${update:+"$update"}
    [ -z "$update" ] || cp $name/tests/* "$LUCERO_SOURCE/assets/templates/$name/tests"
done

# These take too long under an emulator.
case $LUCERO in *-emulated) exit 0 ;; esac
pass platformer --mod "$LUCERO_SOURCE/tests/golden/platformer" won ${update:+"$update"}
pass isometric --mod "$LUCERO_SOURCE/tests/golden/isometric" won ${update:+"$update"}
