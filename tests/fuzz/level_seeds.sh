#!/bin/sh
# The demo's and the tests' INI files, and one with what those lack.
set -e
cd "$LUCERO_SOURCE"
cp assets/demo/game.ini assets/demo/levels/*.level assets/demo/lang/es/cavern.ini \
    tests/games/world/levels/*.level "$OLDPWD"
cd "$OLDPWD"
printf '[options]\r\nname = "a ""b"" \\"c\\"" ; d\r\nx: {1} {{2}}\\n\r\n# e\r\n"v"' >quotes
iconv -f UTF-8 -t UTF-16 game.ini >wide
printf '%s\n' '[level]' 'addons = a.bas, b.bas' '[data]' 'color sky = #31659c' 'number n = -0.5' \
    'flag f = on' 'whole w = 7' 'text t = 1,5' '[sheets]' 's = a.png | cell=2x2 key=ff00ff dither' \
    '[fonts]' 'f = a.png | cell=2x2 key=ffffff proportional' >typed

grep -ohE '\{"[a-z]+\.[a-z_]+"' "$LUCERO_SOURCE/src/config/settings.c" |
    sed -E 's/\{"(.*)\.(.*)"/"[\1]\\x0A\2="/' >../words
echo -dict=words -max_len=1024 >../flags
