#!/bin/sh
# Text as a game in BASIC uses it, and as lucero view shows a font.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

mkdir game game/levels
cp "$LUCERO_SOURCE/tests/data/font/gpos.ttf" game/blocks.ttf
cp "$LUCERO_SOURCE/tests/golden/text.png" game/grid.png

# play START DRAW: runs a game whose Start and Draw have these statements.
play() {
    printf 'Dim f, s\nSub Start()\n%s\nEnd Sub\nSub Draw()\n%s\nEnd Sub\n' "$1" "${2-}" >game/main.bas
    "$LUCERO" run game --video headless --frames 3 --hash >out 2>err
}

prints() {
    play "$2" || fail 'the game failed'
    [ "$(sed '$d' out)" = "$1" ] || fail "it did not print: $1"
}

refuses() {
    message=$1
    shift
    ! play "$@" || fail 'the game did not fail'
    grep -qF -- "$message" err || fail "no message: $message"
}

# same START DRAW OTHER_START OTHER_DRAW: both games show the same, which is not nothing.
same() {
    play "$1" "$2" || fail 'the game failed'
    mv out first
    play "$3" "$4" || fail 'the game failed'
    cmp -s out first || fail "it differs from: $1 / $2"
    ! cmp -s out blank || fail 'it drew nothing'
}

play '' || fail 'an empty game failed'
mv out blank

same '' 'DrawText "¡Hola, señor!", 8, 8' \
    '' 'DrawText "¡Hola, señor!", 8.9, 8, RGB(255, 255, 255), Nothing, "left top"'
same '' 'DrawText 1234, 100, 100, , , "Right middle"' '' 'DrawText "1234", 68, 92'
same '' 'DrawTextBox "one two three", 0, 0, 40, 40, , , "center", 6' \
    '' 'DrawText "one", 8, 0 : DrawText "tw", 8, 16'
same 'Set s = New TextStyle : s.Markup = True' \
    'DrawText "a[#ff0000]b[/]" & EscapeMarkup("[red]"), 0, 0, , s' \
    '' 'DrawText "a [red]", 0, 0 : DrawText "b", 8, 0, RGB(255, 0, 0)'
same 'Set s = New TextStyle : s.Shadow = RGB(0, 0, 255)' 'DrawText "a", 0, 0, , s' \
    '' 'DrawText "a", 1, 1, RGB(0, 0, 255) : DrawText "a", 0, 0'
same 'Locate 2, 3 : SetTextColor RGB(255, 0, 0), RGB(0, 0, 0) : Write "a", 1' '' \
    '' 'DrawText "a1", 16, 16, RGB(255, 0, 0)'

prints '104 16 32 56' 'Print TextWidth("¡Hola, señor!"), TextHeight(""), TextHeight("one two", , 30), _
    TextWidth("one two three", , 60)'
prints 'one|ex-|tra' 'Print Join(WrapText("one ex" & ChrW(173) & "tra", 32), "|")'
prints '34 74 2 1 5 255 False Nothing' 'Set s = New TextStyle
s.Scale = 2 : s.Spacing = 1 : s.LineSpacing = 5 : s.Outline = RGB(255, 0, 0)
Print TextWidth("ab", s), TextHeight("a" & vbCrLf & "b", s), s.Scale, s.Spacing, s.LineSpacing, _
    s.Outline, s.Markup, TypeName(s.Font)'
prints '30 80 3 1 ñ' 'Locate 2, 79 : WriteLine "añ"
Print TextRows, TextColumns, CursorRow, CursorColumn, TextAt(2, 80)'
prints 'a||c|' 'WriteLine "x" : Write "abcd" : ScrollText : EraseText 1, 2, 1, 1 : EraseText 1, 4
Print TextAt(1, 1) & "|" & TextAt(1, 2) & "|" & TextAt(1, 3) & "|" & TextAt(1, 4)'
prints '15 40 True' 'SetTextLayerFont Nothing, 2 : Write "a" : ClearText
Print TextRows, TextColumns, TextAt(1, 1) = ""'
prints '20 True False 33 False' 'Set f = LoadGridFont("grid.png", 10, 20, " a=;#", "spacing=1")
Set s = LoadGridFont("grid.png", 10, 20, " A=;#", "spacing=1")
Print f.LineHeight, f.Has("#a ;"), f.Has("ab"), TextWidth("a a", f), s.Has("a")'
printf '\357\273\277 ab\r\nñ\r\n' >game/list.txt
prints 'True' 'Print LoadGridFont("grid.png", 10, 20, , "list=list.txt").Has("abñ")'

refuses "'centred' is no alignment" '' 'DrawText "a", 0, 0, , , "centred"'
refuses 'needs a Font' '' 'DrawText "a", 0, 0, , f'
refuses 'only Sub Draw can draw' 'DrawText "a", 0, 0'
refuses 'Draw cannot change the text layer' '' 'Write "a"'
refuses 'there is no row 0, column 1: rows go from 1 to 30' 'Locate 0, 1'
refuses 'Scale goes from 1 to 64, not 0' 'Set s = New TextStyle : s.Scale = 0'
refuses 'grid.png: a font in an image needs the size of its cells' 'LoadFont "grid.png"'
refuses 'grid.png: its option bold: a font has no such option' 'LoadFont "grid.png", 8, "bold"'
printf 'ab\n\361\n' >game/list.txt
refuses 'list.txt:2: this line is not UTF-8' 'LoadGridFont "grid.png", 8, 8, , "list=list.txt"'

view() {
    "$LUCERO" view --video headless --hash "$@" >out 2>err || fail "lucero view $*: it failed"
}

view game/grid.png
mv out first
view game/grid.png --font cell=8x16
! cmp -s out first || fail '--font showed the image'

if ! grep -q 'LUC_HAVE_FREETYPE 1' "$LUCERO_BUILD/config.h"; then
    refuses 'libfreetype-dev' 'LoadFont "blocks.ttf"'
    exit 0
fi

view game/blocks.ttf
mv out first
view game/blocks.ttf --font size=32
! cmp -s out first || fail '--font did not change the size'

prints '34 26 36 18' 'Set f = LoadFont("blocks.ttf", 32, "crisp")
Print f.LineHeight, f.Ascent, TextWidth("AV", f), TextWidth("AV", "blocks.ttf")'

# The layer keeps its font when the script has let go of it.
same 'SetTextLayerFont LoadFont("blocks.ttf") : Write "W"
For s = 1 To 200000 : f = Array(s, "garbage" & s) : Next' '' \
    '' 'DrawText "W", 0, 0, , "blocks.ttf"'

printf '[level]\nformat = 1\n[resources]\nbig = blocks.ttf | size=32\n' >game/levels/one.level
play 'LoadLevel "one"' 'If LevelName = "one" Then Print TextWidth("A", "big")' ||
    fail 'the level failed'
grep -qx 20 out || fail "the level's font is not there"
