#!/bin/sh
# Every relative link in the README and docs/ leads somewhere, and the index leads to every page.
# shellcheck disable=SC2016 # The backquotes are Markdown's.
# shellcheck source=../support/shell.sh
. "$LUCERO_SOURCE/tests/support/shell.sh"

check_links() (
    cd "$1"
    # shellcheck disable=SC2046 # No page has a space in its name.
    find . \( -name .git -o -path './build*' -o -name _build \) -prune -o -print |
        awk -f "$LUCERO_SOURCE/tests/docs/links.awk" - ./README.md $(find ./docs -name '*.md')
)

mkdir -p sample/docs
printf '# One\n## Two, `too`\n[a](../README.md) [b](#two-too)\n' >sample/docs/page.md
echo '[a](docs/page.md#one) [b](docs/gone.md) [c](docs/page.md#three) [d](https://example.org)' >sample/README.md
! check_links sample >out 2>err || fail 'broken links pass'
printf '%s\n' './README.md:1: docs/gone.md: there is no such file' \
    './README.md:1: docs/page.md#three: there is no such heading' | cmp -s - err || fail 'other links are blamed'

check_links "$LUCERO_SOURCE"

: >err
for page in "$LUCERO_SOURCE"/docs/*.md "$LUCERO_SOURCE"/docs/manual/*.md; do
    name=${page#"$LUCERO_SOURCE"/docs/}
    [ "$name" = README.md ] || grep -qF "]($name)" "$LUCERO_SOURCE/docs/README.md" ||
        fail "docs/README.md does not list $name"
done
