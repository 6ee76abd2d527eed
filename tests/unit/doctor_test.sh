#!/bin/sh
# lucero doctor. Every driver is named, so that no real device is opened.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

export XDG_CONFIG_HOME="$work/config" XDG_STATE_HOME="$work/state"

# doctor STATUS ARGUMENT...
doctor() {
    wanted=$1 status=0
    shift
    "$LUCERO" doctor --audio none --set input.driver=none "$@" >out 2>&1 || status=$?
    [ "$status" = "$wanted" ] || fail "doctor $*: exit status $status, not $wanted"
}

said() {
    grep -Eq -- "$1" out || fail "nothing matches: $1"
}

doctor 0 --video none
for finding in 'ok +renderer' 'ok +devices +video none' '^Displays' '^Input' '^Sound' 'ok +scalar' \
    'in use' ' JPEG ' "ok +logs +$work/state/lucero/lamplighter/logs/" '^Games can run here'; do
    said "$finding"
done
if [ -e config ] || [ -e state ]; then fail 'it wrote something'; fi

doctor 1 --video fbdev --set video.device="$work/absent"
said 'no +fbdev'
said 'hint: '
said 'only with .*--video headless'

doctor 1 --video none absent
said 'no +files +absent'
if grep -q 'settings' out; then fail 'it went on after a failure'; fi

mkdir -p game config/lucero/game
printf '[game]\nlevel = levels/absent.level\n' >game/game.ini
printf '[audio]\nvolum = 3\n' >config/lucero/game/settings.ini
: >state
doctor 0 --video none game
said "note .*settings.ini:2: .*did you mean 'audio.volume'"
said 'no +logs .*cannot write'

printf '[video]\nsize = big\n' >game/game.ini
doctor 1 --video none game
said 'no +settings +game/game.ini:2: \[video\] size: '
doctor 2 --video vga
doctor 2 --video none --set video.scaler=big
said 'plane, mode or software'
