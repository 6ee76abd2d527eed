#!/bin/sh
# Each way in which an example can be wrong fails its page, with the line and the reason.
# shellcheck disable=SC2016 # The backquotes and dollars are Markdown's.
# shellcheck source=steps.sh
. "$LUCERO_SOURCE/tests/docs/steps.sh"

cat >good.md <<'END'
<!-- write game/main.bas -->
```vb
Dim x
Sub Update()
    x += 1
End Sub
```
<!-- edit game/main.bas -->
```vb
Sub Update()
    If Held("right") Then x += 2
End Sub
```
<!-- play game
hold right for 3
assert x = 6
-->
# Commands
```sh
lucero game --size 64x64
```
```console
$ lucero --version
lucero ...
```
<!-- skip sudo: it needs root -->
```sh
sudo lucero export game --no-check && sudo tools/cross-build aarch64
sudo LUCERO_SAVES=/ lucero game --set video.rotation=90
```
END
follow "$work/good.md" good.md

# breaks EDIT MESSAGE
breaks() {
    sed "$1" good.md >page.md
    set +e
    (set -e; follow "$work/page.md" page.md) >out 2>err
    status=$?
    set -e
    [ $status != 0 ] || fail "the page passes after $1"
    grep -qF -- "$2" err || fail "after $1, no '$2'"
    echo "ok - $2"
}

breaks 's/x += 2/x += 3/' 'x is 9'
breaks 's/Held/Hold/' 'page.md:14: this failed'
breaks 's/--size/--sise/' 'page.md:20: this failed'
breaks 's/^lucero \.\.\./Lucifer .../' 'page.md:23: the page shows other output'
breaks '1d' 'page.md:1: this block has no mark'
breaks 's/```console/```python/' 'no rule runs a block of "python"'
breaks 's/```console/  &/' 'in the first column'
breaks '14,17d' 'nothing in this section runs this BASIC block'
breaks 's/edit game/edit other/' 'there is no other/main.bas'
breaks 's/<!-- edit/<!-- edti/' 'this is no mark'
breaks 's/: it needs root//' 'a skip that gives no reason'
breaks 's/skip sudo/skip scp/' 'no line of this block has "scp"'
breaks '/skip sudo/d' 'mark it with skip'
breaks 's/--no-check/"/' 'this is not shell'
breaks 's/--no-check/--unchecked/' 'there is no flag --unchecked'
breaks 's/aarch64/z80/' 'tools/cross-build has no z80'
breaks 's/video.rotation/video.spin/' 'video.spin'
breaks 's/LUCERO_SAVES/LUCERO_SAFES/' 'nothing reads LUCERO_SAFES'
breaks '$a <!-- write a.c -->\n```c\nint main(void) { return luc_gone(); }\n```\n<!-- run cc a.c -->' luc_gone
