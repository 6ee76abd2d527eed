# shellcheck shell=sh
# play GAME PILOT LAST_WORD FLAG...: lets one of the add-ons here play a game.
play() {
    game=$1 pilot=$2 last_word=$3
    shift 3
    mkdir -p "$pilot-pilot/addons"
    cp "$LUCERO_SOURCE/tests/games/pilots/common.bas" "$pilot-pilot"
    cp "$LUCERO_SOURCE/tests/games/pilots/$pilot.bas" "$pilot-pilot/addons"
    [ -z "${LUCERO_PICTURES:-}" ] || : >"$pilot-pilot/pictures"
    XDG_STATE_HOME=${LUCERO_PICTURES:-$XDG_STATE_HOME} "$LUCERO_BUILD/tests/games/pilot" "$game" \
        --mod "$pilot-pilot" --video headless --frames 6000 "$@" >out 2>err ||
        fail "the pilot of $pilot failed"
    grep -qx "$last_word" out || fail "the pilot of $pilot did not get to the end"
    [ -n "${LUCERO_PICTURES:-}" ] || [ ! -s err ] || fail "$pilot printed a message"
}
