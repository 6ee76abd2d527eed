#!/bin/sh
# A remapped action outlives the run, and the examples run.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

export HOME="$work" XDG_CONFIG_HOME="$work/config" XDG_STATE_HOME="$work/state"
saved=$XDG_CONFIG_HOME/lucero/hop/settings.ini
mkdir "$work/hop"
printf '[game]\nid = hop\n[input]\njump = space, pad_a\n' >"$work/hop/game.ini"

# Runs a statement, and checks the keys of jump after it.
has_keys() {
    printf '%s\nPrint Join(ActionKeys("jump"))\n' "$1" >"$work/hop/main.bas"
    keys=$("$LUCERO" "$work/hop" --video headless --frames 1 --set engine.player_files=yes \
        2>err)
    [ "$keys" = "$2" ] || fail "after '$1' the keys are '$keys', not '$2'"
}

has_keys '' 'space pad_a'
has_keys 'RemapAction "jump", "Semicolon, pad B"' 'semicolon pad_b'
grep -q '^jump *= *semicolon, pad_b$' "$saved" || fail "not saved: $(cat "$saved")"
has_keys 'DefineAction "jump", "z"' 'semicolon pad_b'
has_keys 'RemapAction "jump", ""' ''
has_keys '' ''
has_keys 'ResetAction "jump"' 'space pad_a'
has_keys '' 'space pad_a'

printf '[input]\njump = spcae\n' >"$saved"
has_keys '' 'space pad_a'
grep -q "settings.ini:2.*did you mean 'space'" err || fail "no warning of the bad key"

"$LUCERO" "$LUCERO_SOURCE/examples/controls.bas" --video headless --frames 2
"$LUCERO" "$LUCERO_SOURCE/examples/two_players.bas" --video headless --frames 2
