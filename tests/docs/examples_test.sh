#!/bin/sh
# Runs every block of the README and of the manual. PAGES may name some of them instead.
# shellcheck source=steps.sh
. "$LUCERO_SOURCE/tests/docs/steps.sh"

all=$(cd "$LUCERO_SOURCE" &&
    echo docs/manual/*.md docs/README.md docs/architecture.md docs/raspberry-pi.md docs/testing.md README.md)

for name in ${PAGES:-$all}; do
    if grep -q '^lucero bake' "$LUCERO_SOURCE/$name" && ! grep -q 'LUC_HAVE_3D 1' "$LUCERO_BUILD/config.h"; then
        echo "ok - $name # SKIP this build has no 3D"
    else
        follow "$LUCERO_SOURCE/$name" "$name"
    fi
done
