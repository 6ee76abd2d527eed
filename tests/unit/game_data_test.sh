#!/bin/sh
# A script reads its game's data and text, from a folder and from an archive, with a mod over them.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

export XDG_CONFIG_HOME="$work/home" XDG_STATE_HOME="$work/home"

mkdir -p game/data/more game/lang mod/Data mod/lang
printf '\357\273\277¡Hola!\r\n\r\nend\r\n' >game/data/intro.txt
echo '{"name": "Ana", "bag": [1, 2.5, true, null, 3000000000], "at": {"x": 4}}' >game/data/hero.json
printf '[Orc]\nhp = 12\ncode = 007\n' >game/data/more/foes.ini
printf 'Name,Price\nAxe,1.50\nBow,\n' >game/data/items.csv
printf '1|2\n3|4\n' >game/data/room.txt
echo '{"a" 1}' >game/bad.json
echo secret >outside.txt
printf '[say]\nhello = Hello\ngold = {1} has {2} coins\n' >game/lang/en.ini
printf '[say]\nhello = Hola\n' >game/lang/es.ini
printf 'Name;Price\nAxe;9,5\nBow;\n' >mod/Data/ITEMS.csv
echo new >mod/Data/new.txt
printf '[say]\ngold = {2} monedas de {1}\n' >mod/lang/es.ini

cat >game/main.bas <<'END'
Function Joined(items)
    Dim item
    For Each item In items
        Joined = Joined & "[" & item & "]"
    Next
End Function

Sub Try(name)
    On Error Resume Next
    ReadJson name
    Print Err.Number
End Sub

Sub Start()
    Dim hero, item, foes, rows
    Print Len(ReadText("DATA\Intro.txt")) & Joined(ReadLines("data/intro.txt"))
    Set hero = ReadJson("data/hero.json")
    Print Joined(hero) & hero("at")("x") & hero.Exists("NAME")
    For Each item In hero("bag")
        Print TypeName(item)
    Next
    Set foes = ReadIni("data/more/foes.ini")
    Print foes("orc")("HP") + 1 & " " & foes("orc")("code")
    Set rows = ReadCsv("data/items.csv")
    Print rows.Count & " " & rows(0)("price") & " " & TypeName(rows(1)("price"))
    Print ReadCsv("data/items.csv", True)(0)("price")
    Print ReadGrid("data/room.txt", , "|")(1)(0)
    Print Joined(ListFiles("data", "*.txt")) & Joined(ListFiles("", ".INI", True))
    Print FileExists("data/new.txt") & FileExists("../outside.txt") & FileOrigin("data/new.txt")
    Try "absent.json"
    Try "../outside.txt"
    Print Language & Joined(Languages) & Translate("say.hello") & CanTranslate("say.bye")
    SetLanguage "es"
    Print Language & " " & Translate("say.hello") & " " & Translate("say.gold", "Ana", 3)
    Print Len(Translate("say.gold", String(1000, "ñ"), ""))
    Quit
End Sub
END

cat >plain.txt <<'END'
15[¡Hola!][][end]
[name][bag][at]4False
Long
Double
Boolean
Null
Double
13 007
2 1.5 Empty
1.50
3
[data/intro.txt][data/room.txt][data/more/foes.ini][lang/en.ini][lang/es.ini]
FalseFalse
53
5
en[en][es]HelloFalse
es Hola Ana has 3 coins
1011
END
sed -e 's/^2 1.5 /2 9.5 /; s/^1.50/9,5/; s|\[data/room|[Data/new.txt]&|' \
    -e 's/^FalseFalse/TrueFalsemod/; s/Ana has 3 coins/3 monedas de Ana/; s/^1011/1012/' \
    plain.txt >modded.txt

"$LUCERO" pak create game.pak game
for game in game game/main.bas game.pak; do
    "$LUCERO" run "$game" --video headless --frames 1 >out
    diff plain.txt out
    "$LUCERO" run "$game" --video headless --frames 1 --mod mod >out
    diff modded.txt out
done

# says MESSAGE STATEMENT: the statement, in Draw, ends the game with that message.
says() {
    printf 'Sub Draw()\n%s\nEnd Sub\n' "$2" >game/other.bas
    if "$LUCERO" run game/other.bas --video headless --frames 1 --hash >out 2>&1 ||
        ! grep -qF -- "$1" out; then
        echo "$2: no '$1'" >&2
        cat out >&2
        exit 1
    fi
}
says 'bad.json:1:6: bad JSON' 'ReadJson "bad.json"'
says 'absent.txt: the game has no such file' 'ReadText "absent.txt"'
says 'give a folder and an ending' 'ListFiles "data/*.txt"'
says 'Draw cannot change the language' 'SetLanguage "es"'

echo 'Print Translate("say.hello")' >game/other.bas
[ "$("$LUCERO" run game/other.bas --video headless --frames 1 --set game.language=es-MX)" = Hola ]
