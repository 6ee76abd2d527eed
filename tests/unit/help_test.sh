#!/bin/sh
# Every command has a --help, and the man page and the manual name every command and flag.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

page=$LUCERO_SOURCE/docs/man/lucero.1
manual=$LUCERO_SOURCE/docs/command-line.md

sed 's/\\-/-/g' "$page" >man.txt
"$LUCERO" --help >all.txt
commands=$(sed -n '/not in this build/d; s/^  \([a-z][a-z]*\) .*/\1/p' all.txt)
echo "$commands" | grep -qx doctor || fail 'the commands cannot be read from --help'

for command in $commands; do
    "$LUCERO" "$command" --help >help.txt 2>err.txt || fail "$command --help fails"
    [ ! -s err.txt ] || fail "$command --help prints a message"
    grep -q "^Usage: lucero .*$command" help.txt || fail "$command --help has no usage"
    "$LUCERO" "$command" -h | cmp -s - help.txt || fail "$command -h differs"
    "$LUCERO" help "$command" | cmp -s - help.txt || fail "help $command differs"
    grep -Eq "^\.B[IR]? \"?$command( |\$)" man.txt || fail "the man page lacks $command"
    grep -Eq "\`lucero \[?$command" "$manual" || fail "the manual lacks $command"
    cat help.txt >>all.txt
done

grep -oE -- '--[a-z][a-z-]*' all.txt | sort -u >flags.txt
while read -r flag; do
    grep -Eq -- "^\.B.*$flag( |\$)" man.txt || fail "the man page lacks $flag"
    grep -Eq -- "$flag([^a-z-]|\$)" "$manual" || fail "the manual lacks $flag"
done <flags.txt

if command -v groff >/dev/null; then
    [ -z "$(groff -man -ww -z -Tascii "$page" 2>&1 | tee /dev/stderr)" ] || fail 'groff complains'
fi
