#!/bin/sh
# The console's commands and BASIC, through --exec in a game with a level and a mod.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

export HOME="$work/home" XDG_CONFIG_HOME="$work/config" XDG_STATE_HOME="$work/state"

play() {
    "$LUCERO" game --video headless --frames 10 "$@" >out 2>err && code=0 || code=$?
}

# prints COMMANDS ANSWER [FLAG]...: the lines of ANSWER have | between them.
prints() {
    commands=$1 answer=$2
    shift 2
    play "$@" --exec "$commands"
    if [ "$code" != 0 ] || [ -s err ] || [ "$(paste -sd'|' out)" != "$answer" ]; then
        fail "$commands: expected $answer"
    fi
}

# refuses COMMANDS MESSAGE [FLAG]...: the game goes on all the same.
refuses() {
    commands=$1 message=$2
    shift 2
    play "$@" --exec "$commands" --exec 'wait 5; ?Ticks > 0'
    if [ "$code" != 0 ] || ! grep -qF -- "$message" err || [ "$(tail -n 1 out)" != True ]; then
        fail "$commands: expected the complaint $message"
    fi
}

mkdir -p game/levels mod/addons
cat >game/main.bas <<'END'
Option Explicit
Class Actor
    Public x, bag
End Class
Dim hero, coins, boom
Private secret
Sub Start()
    Set hero = New Actor
    Set hero.bag = New List
    coins = 3: secret = 42: hero.x = 0: boom = Empty
    AddCommand "give", GetRef("Give"), "Gives things"
    AddConsoleVariable "gravity", 9.8, "How hard things fall"
End Sub
Function Give(item, Optional count = 1)
    coins = coins + 10 / count
    Give = TypeName(count) & " " & item
End Function
Sub Update()
    Dim zero: zero = 0
    hero.x = hero.x + 1
    If boom Then coins = 1 / zero
End Sub
Sub Draw()
    FillRect hero.x, 300, 20, 20, RGB(255, 220, 0)
End Sub
END
printf '[level]\nformat = 1\nscript = levels/cave.bas\n' >game/levels/cave.level
printf '[level]\nformat = 1\n' >game/levels/field.level
cat >game/levels/cave.bas <<'END'
Dim depth: depth = 7
Sub Dig(): depth = depth + 1: End Sub
AddCommand "deeper", GetRef("Dig")
END
cat >mod/addons/cheat.bas <<'END'
Dim cheats
Sub Rich(): coins = 999: cheats = cheats + 1: End Sub
AddCommand "rich", GetRef("Rich")
END

# The grammar.
prints 'echo a; echo "b; c" // d' 'a|b; c'
prints "echo it's; coins ' it's; a comment" "it's|3"
prints 'alias two "echo 1; echo 2"; two; echo 3' '1|2|3'
prints 'hero.x' '4' --exec 'wait 4'
refuses 'alias again "again; again"; again' 'nested over 16 deep'
refuses "echo $(printf '%02000d' 0)" 'at most 1023 bytes'
refuses 'lod cave' "did you mean 'load'?"
play --exec 'quit 7; echo late'
if [ "$code" != 7 ] || [ -s out ]; then fail 'quit does not end the run at once'; fi

# Variables.
prints 'audio.volume 40; audio.volume; reset audio.volume' 'audio.volume = 40|audio.volume = 100'
prints 'gravity = 2; ConsoleVariable("gravity") * 2; variables grav' '4|gravity               2'
echo 'Sub Finish(): Print ConsoleVariable("gravity"): End Sub' >mod/addons/last.bas
prints 'gravity 3' 3 --mod mod
rm mod/addons/last.bas
refuses 'audio.volume 300' "audio.volume: '300'"
refuses 'gravity heavy' "'heavy' is not a number"
refuses 'audio.device null' 'audio.device'

# BASIC.
prints 'coins + 1, secret; coins = 8; ?coins = 8; boom' '4, 42|True|Empty'
prints 'hero.bag.Add "key"; hero; Array(1.5, Array(Null))' \
    '0|Actor(x = 0, bag = List("key"))|Array(1.5, Array(Null))' --exec 'hero.bag.Count'
prints 'hero.bag.Add hero; hero' 'Actor(x = 0, bag = List(Actor))'
prints 'n = 5; Function F(v): F = v * n: End Function; n = 6; F(2); Dim n; F(3)' '12|18'
prints 'For i = 1 To 2: Print i: Next; i' '1|2|3'
prints 'n = 0; Sub T(): Do: n = n + 1: Wait 1: Loop: End Sub; StartTask GetRef("T"); wait 3; n' 3
prints 'load = 2; ?load' 2
refuses '1 / 0' 'Division by zero'
refuses 'n = cions' "did you mean 'coins'?"
refuses 'If coins Then' 'End If'
refuses 'Do: Loop' 'instructions'
refuses 'Stop' 'Stop'
play --exec 'Quit(4)'
[ "$code" = 4 ] || fail "BASIC's Quit gives $code"

# Scripts' commands, levels and mods.
prints 'give "big axe" 5; coins; RemoveCommand "give"; RunCommand "coins = 0"; wait 2; coins' \
    'Long big axe|5|0'
refuses 'give' 'usage: give ITEM [COUNT]'
refuses 'give sword 0' 'in Function Give, main.bas:15'
prints 'mine = 1; load cave; deeper; depth + mine; resources script' \
    '9|script  levels/cave.bas (1 hold)|1 resource, in the level cave'
refuses 'load cave; load field; deeper' 'deeper'
refuses 'load nowhere' 'nowhere'
prints 'rich; coins, cheats; mounts; files cheat' \
    '999, 1|1  game|2  mod|addons/cheat.bas    mod|1 file' --mod mod

# Help.
play --exec 'help; help basic; help mid; help List; help give; help gravity; help Update'
for part in 'give        Gives things' 'Function Mid(' 'Function Add(' 'give ITEM [COUNT]' \
    'How hard things fall' 'Sub Update()' 'The console;'; do
    grep -qF -- "$part" out || fail "help lacks $part"
done
refuses 'help Mdi' "did you mean 'Mid'?"

# Files of commands.
printf '\357\273\277# Notepad\r\necho 1\r\n\r\nwait\r\nnonsense\r\necho 2' >game/keys.cfg
refuses 'exec keys' 'keys.cfg:5: '
[ "$(paste -sd' ' out)" = '1 2 True' ] || fail 'a file does not go on after a mistake'
printf '// Jos\351\ncoins = "Jos\351"\n' >game/ansi.cfg
refuses 'exec ansi' 'ansi.cfg:2: this text is not UTF-8'
echo 'echo leaked' >outside.cfg
ln -s ../outside.cfg game/link.cfg
for name in ../outside.cfg '..\outside.cfg' "$work/outside.cfg" link.cfg; do
    refuses "exec $name" '.cfg'
    ! grep -q leaked out err || fail "exec reads $name"
done
rm game/link.cfg
echo 'coins = 50' >mod/autoexec.cfg
prints coins 50 --mod mod

# Only the player chooses a screenshot's folder.
cat >mod/autoexec.cfg <<END
screenshot ../../../up
screenshot $work/absolute.png
alias innocent screenshot $work/aliased.png
RunCommand "screenshot $work/scripted.png"
screenshot fine; screenshot; screenshot
END
refuses innocent "cannot be a screenshot's name" --mod mod
shots=./state/lucero/game/screenshots
[ "$(find . -name '*.png' | sort | paste -sd' ')" = "$shots/0001.png $shots/0002.png $shots/fine.png" ] ||
    fail "screenshots are not where they belong: $(find . -name '*.png')"

# Overlays and the console are in no hash, and in a screenshot only if asked for.
play --hash --screenshot plain.png
mv out plain.txt
printf 'overlay all\nconsole\n' >mod/autoexec.cfg
play --hash --screenshot unasked.png --mod mod
if ! cmp -s out plain.txt || ! cmp -s plain.png unasked.png; then fail "a mod's overlay shows"; fi
for what in 'overlay fps' 'overlay time' 'overlay damage' console; do
    play --hash --screenshot asked.png --exec "screenshot early; $what; wait 10; screenshot alone"
    [ "$(tail -n 1 out)" = "$(cat plain.txt)" ] || fail "$what changes the hash"
    cmp -s plain.png alone.png || fail "$what is in the command's screenshot"
    ! cmp -s plain.png asked.png || fail "$what is not in --screenshot"
done

# Headless, a halt prints and fails.
play --exec 'wait 3; boom = True; wait 5; echo late'
if [ "$code" != 1 ] || [ -s out ] || ! grep -q 'main.bas:21' err || ! grep -q zero err; then
    fail 'a halt does not end the run with its text'
fi

printf '[game]\nconsole = no\n' >game/game.ini
play --exec 'echo open'
if [ "$code" != 1 ] || ! grep -q game.console err; then fail '--exec works with no console'; fi
prints 'echo open' open --set game.console=yes
