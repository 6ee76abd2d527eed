#!/bin/sh
# Settings and the log, from a game in BASIC.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

export XDG_CONFIG_HOME="$work/config" XDG_STATE_HOME="$work/state"
mkdir game

# play STATUS SCRIPT FLAG...
play() {
    wanted=$1 status=0
    printf '%s\n' "$2" >game/main.bas
    shift 2
    "$LUCERO" run game --video headless --frames 2 "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "exit status $status, not $wanted"
}

printed() {
    [ "$(paste -sd' ' out)" = "$1" ] || fail "it did not print: $1"
}

said() {
    grep -qF -- "$1" "${2:-err}" || fail "${2:-err} lacks: $1"
}

cat >game/game.ini <<END
[game]
id = miner
[options]
lives = 5
hard = yes
speed = 1.5
name = Ana
END

play 0 'Print Setting("lives", 3) + 1 : Print TypeName(Setting("lives")) : Print Setting("hard", False)
Print Setting("speed", 1) * 2 : Print Setting("name", 7) : Print Setting("absent", "x")
Print TypeName(Setting("audio.volume")) : Print Setting("video.fullscreen")
Print IsEmpty(Setting("video.device")) : Print Join(SettingNames("LOG"), ",")
Print Setting("extra")' --set options.extra=1
printed '6 String True 3 7 x Long False True log.level,log.keep 1'

play 0 'Print Setting("speed", 2) : Print Setting("speed", 3) : Print Setting("name", True)' \
    --set options.speed=1,5
printed '2 3 True'
said "options.speed is '1,5', which is not a number (write a point, not a comma)"
said "game.ini:7: options.name is 'Ana', which is not yes or no"
[ "$(grep -c options.speed err)" = 1 ] || fail 'the warning is repeated'

change='SetSetting "lives", Setting("lives", 0) + 1 : SetSetting "hard", False
SetSetting "speed", 0.25 : Print Setting("lives")
LogDebug "hidden" : LogInfo "one" : LogWarning 2 : LogError "100%s"'
play 0 "$change"
said 'lucero: 100%s'
if grep -q hidden err; then fail 'a debug line is printed'; fi
if [ -e config ]; then fail 'a headless run saved settings'; fi
said 'warning 2' "$(printf '%s\n' state/lucero/miner/logs/*.log | tail -n 1)"

play 0 "$change" --player-files
play 0 "$change" --player-files --log debug
printed 7
said hidden
said 'hard = no' config/lucero/miner/settings.ini
log=$(printf '%s\n' state/lucero/miner/logs/*.log | tail -n 1)
said 'debug   hidden' "$log"
said 'warning 2' "$log"
play 0 'Print Setting("lives")'
printed 5
play 0 'Print Setting("speed", 0) * 4 : ResetSetting "lives" : Print Setting("lives")' --player-files
printed '1 5'

play 1 'Print Setting("livs")' --player-files
said "did you mean 'options.lives'?"
said "did you mean 'options.lives'?" "$(printf '%s\n' state/lucero/miner/logs/*.log | tail -n 1)"
play 1 'Print Setting("audio.volme", 1)'
said "did you mean 'audio.volume'?"
play 1 'SetSetting "audio.device", "file:x"'
said 'cannot be set in play'
play 1 'Sub Draw() : SetSetting "lives", 1 : End Sub'
said 'Draw cannot change a setting'
