#!/bin/sh
# Games in BASIC, as a user runs them. Each file in scripts/ runs as the main script of world/. Its
# '> comments are what it prints, and each '! comment is a part of standard error.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

games=$LUCERO_SOURCE/tests/games

# play STATUS ARGUMENT...
play() {
    run "$@" --video headless --frames 30
}

has() {
    grep -qF -- "$2" "$1" || fail "no '$2' in $1"
}

copy() {
    cp -R "$1" "$2"
    chmod -R u+w "$2"
}

copy "$games/world" world
copy "$LUCERO_SOURCE/assets/island" world/island
copy "$LUCERO_SOURCE/examples/first/gfx" world/gfx

for script in "$games"/scripts/*.bas; do
    cp -f "$script" world/main.bas
    play 0 world
    sed -n "s/.*'> \\{0,1\\}//p" "$script" >expected
    sed 's/ *$//' out | diff expected - >&2 || fail "$script printed something else"
    sed -n "s/.*'! //p" "$script" >parts
    [ -s parts ] || [ ! -s err ] || fail "$script: it printed a message"
    while read -r part; do has err "$part"; done <parts
done

# One game from a folder, from its script and from an archive.
copy "$LUCERO_SOURCE/examples/first" first
play 0 run first --hash
mv out plain
run 0 pak create first.pak first
for game in first/main.bas first.pak; do
    play 0 "$game" --hash
    cmp -s out plain || fail "$game shows something else"
done
mv first/main.bas first/Main.EX3
play 0 first --hash
cmp -s out plain || fail 'Main.EX3 is not taken for the main script'
rm first/Main.EX3
play 1 first
has err 'it has no main.bas'

# A mod replaces a sprite, adds a command and hooks a level, from a folder and from an archive.
rm world/main.bas
cat >world/main.bas <<'END'
Dim gold, talks
gold = 10
Function Greeting() : End Function
Sub Draw() : DrawSprite "hero", 100, 100 : End Sub
END
printf '[game]\nformat = 1\nlevel = forest\n' >world/game.ini
play 0 world --hash
tail -n 1 out >plain
run 0 pak create mod.pak "$games/mod"
for mod in "$games/mod" mod.pak; do
    play 0 world --hash --mod "$mod" --exec 'give 5'
    has out 'gold is now 15'
    has out 'the mod adds a wolf to 3, on visit 1'
    has out 'the mod sees forest'
    tail -n 1 out | cmp -s - plain && fail "$mod did not replace the sprite"
done

# Errors end a headless run with the place, the calls and the variables.
mkdir broken
printf 'Sub Hurt(hp)\n  Dim who\n  who = "orc"\n  hp = hp / 0\nEnd Sub\nSub Update()\n  Hurt 5\nEnd Sub\n' \
    >broken/main.bas
play 1 broken
for part in 'main.bas:4:11: error' 'called from Sub Update, main.bas:7' 'hp is the number 5' \
    'who is the text "orc"'; do
    has err "$part"
done
printf 'On Error Resume Next\nStop\nPrint "on"\n' >broken/main.bas
play 1 broken
has err 'main.bas:2:1: error: the script has come to Stop'
[ ! -s out ] || fail 'On Error went past Stop'
printf 'Sub Draw()\n  Do : Loop\nEnd Sub\n' >broken/main.bas
play 1 broken
has err 'ran past its limit'
printf 'Sub Update()\n  If Ticks = 3 Then Quit 7\nEnd Sub\n' >broken/main.bas
play 7 broken
printf 'LoadLevel "lost"\n' >broken/main.bas
mkdir broken/levels
printf '[sprites]\nghost = ghost.png\n' >broken/levels/lost.level
play 1 broken
has err 'levels/lost.level:2: ghost.png'

printf 'Sub Update(dt)\nEnd Sub\n' >broken/main.bas
play 1 broken
has err "main.bas: the engine calls Update, and gives it nothing for 'dt'"
printf 'Sub Finish()\n  Print 1 / 0\nEnd Sub\n' >broken/main.bas
play 1 broken
has err 'in Sub Finish'
printf 'Sub Stars() : End Sub\nSub Udpate() : Stars : End Sub\n' >broken/main.bas
play 0 broken
has err "main.bas:2:5: warning: nothing in this script calls Udpate; did you mean 'Update'?"
! grep -q 'calls Stars' err || fail 'a Sub that is called was taken for a misspelling'

# A call that is much work counts for many instructions. A row has a count that is too many.
while read -r most call; do
    cat >broken/main.bas <<END
Sub Update()
    On Error Resume Next
    big = String(4000000, "x")
    Set page = NewCanvas(2000, 2000) : DrawOn page
    Set island = LoadMap("island.tmx")
    For n = 0 To $most : $call : Next
    Quit
End Sub
END
    play 1 broken --mod world/island
    has err 'ran past its limit of'
done <<'END'
200 Store("a") = big
200 x = Store(big)
100000 ClearText
100000 ResetAction "left"
2000 LoadSprite "main.bas"
600000 island.FindObject "nobody"
1000 FillPolygon Array(0, 0, 2000, 0, 0, 2000)
END

# What one script's Draw has chosen does not hide the next one's.
mkdir broken/addons
echo 'Sub Draw() : FillRect 9, 9, 9, 9 : End Sub' >broken/addons/hud.bas
echo >broken/main.bas
play 0 broken --hash
mv out plain
echo 'Set page = NewCanvas(1, 1)
Sub Draw() : SetClip 0, 0, 1, 1 : SetBlend BlendMultiply : DrawOn page : End Sub' >broken/main.bas
play 0 broken --hash
cmp -s out plain || fail "an add-on's Draw began with the main script's canvas, clip or blend"

# Whether one of the main script's variables is scratch depends on the add-on that assigns it too.
printf 'Dim at, frames\nSub Show() : Print "at " & at : End Sub\n' >broken/main.bas
echo 'Sub Draw() : at = 3 : Show : frames = frames + 1 : End Sub' >broken/addons/hud.bas
play 1 broken
has out 'at 3'
has err "Draw cannot change 'frames'"

# lucero check finds every kind of problem in one run.
run 1 check world
has err 'levels/garbled.bas:1:11'
has err 'levels/haunted.level:6: gfx/ghost.png'
has err 'world: 2 problems'
rm world/levels/garbled.* world/levels/haunted.level
run 0 check world --mod "$games/mod"
mkdir world/lang
echo 'no picture' >world/gfx/torn.png
echo '{"a": }' >world/items.json
echo 'Print Greting()' >world/spare.bas
printf '[menu]\nplay = Play\nquit = Quit\n' >world/lang/en.ini
printf '[menu]\nplay = Jugar\n' >world/lang/es.ini
printf '[data]\ngravity = 0,5\n' >world/levels/comma.level
echo >world/a-name-that-is-far-too-long-to-have-a-place-in-any-archive.txt
run 1 check world
for part in gfx/torn.png items.json "did you mean 'Greeting'" menu.quit 'decimal comma' \
    far-too-long 'world: 6 problems'; do
    has err "$part"
done

# lucero new
run 0 new 'My Game #1'
grep -q '^Option Explicit' 'My Game #1/main.bas' || fail 'the template has no Option Explicit'
has 'My Game #1/game.ini' 'my-game-1'
run 0 check 'My Game #1'
[ ! -s err ] || fail 'the template has warnings'
play 0 'My Game #1'
run 1 new 'My Game #1'
has err 'not empty'
run 2 new other --template cobol
run 0 new other --template c
run 0 check other

run 0 explain DrawSprite
has out 'Draws a Sprite'
run 0 explain --games
cmp -s out "$LUCERO_SOURCE/docs/script-reference.md" ||
    fail 'docs/script-reference.md is stale: write it again with "lucero explain --games"'

# A map's classes and properties are checked against the scripts.
mkdir yard
copy "$games/world/yard.tmx" yard/
copy "$LUCERO_SOURCE/assets/island" yard/island
printf 'Class Guard\n Dim Max_Lite\nEnd Class\nClass Plates\nEnd Class\n' >yard/main.bas
run 0 check yard
has err "yard.tmx: object 1: no script has its class 'Plate'; did you mean 'Plates'?"
has err "yard.tmx: object 2: no script has its field 'max_life'; did you mean 'Max_Lite'?"
! grep -E 'puddle|mood|jump_height' err || fail 'a tag or a plain property is reported'
printf 'Class Guard\n Sub Touch(a, b) : End Sub\nEnd Class\n' >yard/main.bas
run 1 check yard
has err "object 2: the world calls Guard.Touch, and gives it nothing for 'b'"

# A level that is alone loads with none of the old one in memory.
mkdir -p swap/levels
printf '[level]\nscript = old.bas\n' >swap/levels/old.level
echo 'Dim own : Set own = LoadSprite("gfx/hero.png")' >swap/old.bas
echo 'Sub LevelEnded(name) : Print "ended" : End Sub
Sub DrawLoading(share) : End Sub' >swap/main.bas
copy "$LUCERO_SOURCE/examples/first/gfx" swap/gfx
copy swap/gfx/hero.png swap/a.png
copy swap/gfx/hero.png swap/b.png
copy swap/gfx/hero.png swap/c.png
for alone in no yes; do
    printf '[level]\nalone = %s\n[resources]\na = a.png\nb = b.png\nc = c.png\n' $alone >swap/levels/new.level
    play 0 swap --set game.level=old --exec 'wait 5; LoadLevel "new"; wait 2; resources; wait 9; Print LevelName'
    has out a.png
    has out new
    [ "$(grep -c ended out)" = 2 ] || fail "with alone = $alone, each level did not end once"
    if grep -q hero.png out; then is_freed=no; else is_freed=yes; fi
    [ $is_freed = $alone ] || fail "with alone = $alone, the old level's picture being freed is: $is_freed"
done
