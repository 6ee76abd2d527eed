#!/bin/sh
# A remapped action outlives the run, and the examples run.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME="$scratch" XDG_CONFIG_HOME="$scratch/config" XDG_STATE_HOME="$scratch/state"
saved=$XDG_CONFIG_HOME/lucero/hop/settings.ini
mkdir "$scratch/hop"
printf '[game]\nid = hop\n[input]\njump = space, pad_a\n' >"$scratch/hop/game.ini"

fail() {
    echo "$*" >&2
    exit 1
}

# Runs a statement, and checks the keys of jump after it.
expect() {
    printf '%s\nPrint Join(ActionKeys("jump"))\n' "$1" >"$scratch/hop/main.bas"
    keys=$("$LUCERO" "$scratch/hop" --video headless --frames 1 --set engine.player_files=yes \
        2>"$scratch/errors")
    [ "$keys" = "$2" ] || fail "after '$1' the keys are '$keys', not '$2'"
}

expect '' 'space pad_a'
expect 'RemapAction "jump", "Semicolon, pad B"' 'semicolon pad_b'
grep -q '^jump *= *semicolon, pad_b$' "$saved" || fail "not saved: $(cat "$saved")"
expect 'DefineAction "jump", "z"' 'semicolon pad_b'
expect 'RemapAction "jump", ""' ''
expect '' ''
expect 'ResetAction "jump"' 'space pad_a'
expect '' 'space pad_a'

printf '[input]\njump = spcae\n' >"$saved"
expect '' 'space pad_a'
grep -q "settings.ini:2.*did you mean 'space'" "$scratch/errors" || fail "no warning of the bad key"

"$LUCERO" "$LUCERO_SOURCE/examples/controls.bas" --video headless --frames 2
"$LUCERO" "$LUCERO_SOURCE/examples/two_players.bas" --video headless --frames 2
