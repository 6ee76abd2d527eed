#!/bin/sh
# usage: install_test.sh BINDIR LIBDIR
# Uses an installed Lucero as a game's author would. `make installcheck` runs it.
# shellcheck disable=SC2046,SC2086,SC2317 # Flags are lists of words; `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

bindir=$1 libdir=$2
export PKG_CONFIG_PATH="$libdir/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
export XDG_CONFIG_HOME="$scratch/xdg" XDG_DATA_HOME="$scratch/xdg" XDG_STATE_HOME="$scratch/xdg"
cd "$scratch" || exit 1

plays() {
    exits 0 "$1" --video headless --frames 30 --screenshot shot.png && [ -s shot.png ] && rm shot.png
}

build_hello() {
    exits 0 $CC $CFLAGS -std=c11 -Wall -Werror -o hello "$LUCERO_SOURCE/examples/hello.c" \
        $($PKG_CONFIG --cflags lucero) "$@" && exits 0 readelf --dynamic hello
}

hello_links_shared() {
    export LD_LIBRARY_PATH="$libdir"
    build_hello $($PKG_CONFIG --libs lucero) && said liblucero && plays ./hello
}

hello_links_static() {
    build_hello $($PKG_CONFIG --static --libs lucero | sed 's/-llucero/-l:liblucero.a/') &&
        never_said liblucero && plays ./hello
}

loads_devices_only_when_chosen() {
    exits 0 readelf --dynamic "$bindir/lucero" && never_said 'libSDL|libasound'
}

# shoot PICTURE ARGUMENT...
shoot() {
    exits 0 "$bindir/lucero" --video headless --frames 30 --screenshot "$@"
}

first_game_plays_from_a_folder_and_an_archive() {
    enter first && cp -R "$LUCERO_SOURCE/examples/first" game && chmod -R u+w game &&
        exits 0 "$bindir/lucero" pak create game.pak game && shoot folder.png game &&
        sed -i '/DrawSprite/d' game/main.bas && shoot no-hero.png game && rm -r game &&
        shoot archive.png game.pak && cmp folder.png archive.png && ! cmp -s folder.png no-hero.png
}

c_template_builds_and_plays() {
    enter c && exits 0 "$bindir/lucero" new game --template c && cd game &&
        exits 0 make CC="$CC" CFLAGS="$CFLAGS -Wall -Wextra -Werror" && plays ./game
}

# The file must need no more than export said, and play with its folder gone.
stands_alone() {
    cp "$output" summary && rm -r game && exits 0 readelf --dynamic exported || return 1
    ! grep -q 'only the C library' summary || never_said 'NEEDED.*\[lib([^cm]|[cm][^.])' || return 1
    never_said liblucero && plays ./exported && exits 0 ./exported --test &&
        exits 0 ./exported --licences && said 'The Lucero authors'
}

game_exports() {
    enter export && exits 0 "$bindir/lucero" new game --template platformer &&
        ln -s "$bindir/lucero" linked && exits 0 ./linked export game -o exported && stands_alone
}

c_template_exports() {
    enter c-export && exits 0 "$bindir/lucero" new game --template c &&
        exits 0 make -C game export CC="$CC" CFLAGS="$CFLAGS" LUCERO="$bindir/lucero" &&
        mv game/game-exported exported && stands_alone
}

hello_exports_shared() {
    enter shared && hello_links_shared && mkdir game && printf '[video]\nsize = 0x0\n' >game/game.ini &&
        exits 0 "$bindir/lucero" export game --runtime hello --no-check -o exported &&
        said 'needs the C library.*liblucero.so' && exits 1 ./exported --video headless --frames 1 &&
        said 'exported/game.ini'
}

if "$bindir/lucero" explain Cls >/dev/null 2>&1 && "$bindir/lucero" bake --help >/dev/null 2>&1; then
    check demo_plays plays "$bindir/lucero"
fi
check loads_devices_only_when_chosen loads_devices_only_when_chosen
if "$bindir/lucero" explain Cls >/dev/null 2>&1; then
    check first_game_plays first_game_plays_from_a_folder_and_an_archive
    check game_exports game_exports
fi
check c_template_builds_and_plays c_template_builds_and_plays
# configure may have been told to leave out either kind of library.
if [ -e "$libdir/liblucero.la" ]; then
    check hello_links_shared hello_links_shared
    check hello_exports_shared hello_exports_shared
fi
if [ -e "$libdir/liblucero.a" ]; then
    check hello_links_static hello_links_static
    check c_template_exports c_template_exports
fi
finish
