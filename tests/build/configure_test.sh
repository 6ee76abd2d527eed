#!/bin/sh
# What configure says when libraries are missing, and builds without BASIC or 3D. It needs every library
# installed, to hide some.
# shellcheck disable=SC2317 # `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

configure() {
    enter build && "$LUCERO_SOURCE/configure" --quiet "$@"
}

one_line_for_all_missing() {
    offer_only && exits 1 configure && [ "$(grep -c 'apt install' "$output")" = 1 ] &&
        said '^ +sudo apt install libopusfile-dev libpng-dev zlib1g-dev libexpat1-dev libjansson-dev libminini-dev$'
}

demanded_library_is_required() {
    offer_only opusfile libpng zlib minIni expat && exits 1 configure --with-sdl2 &&
        said 'sudo apt install libjansson-dev libsdl2-dev$'
}

warns_of_no_display() {
    exits 0 configure --without-sdl2 --without-drm --without-fbdev &&
        said 'WARNING: no display driver' &&
        said 'window.* no \(--without-sdl2\)' && said 'JPEG.* yes' &&
        said 'LUC_HAVE_SDL2 0' config.h
}

check_asks_for_cmocka() {
    offer_only opusfile libpng zlib minIni expat jansson && exits 0 configure && never_said WARNING &&
        said 'Tests.* no \(install libcmocka-dev\)' &&
        exits 2 make check && said 'apt install libcmocka-dev'
}

# A compiler for which FreeType has no static archive.
cat >"$scratch/cc" <<END
#!/bin/sh
case "\$*" in *-l:libfreetype.a*) exit 1 ;; esac
exec ${CC:-cc} "\$@"
END
chmod +x "$scratch/cc"

exports_only_with_a_runtime() {
    mkdir game && exits 1 ./lucero export game -o exported && said 'name a program with --runtime' &&
        exits 0 ./lucero export game -o exported --runtime examples/hello && said 'not checked' &&
        exits 0 ./exported --video headless --frames 2 &&
        said '^==== libexpat' notices.txt && never_said '^==== libfreetype' notices.txt
}

# Unoptimised, since only what links is in question.
works_without_basic() {
    exits 0 configure --disable-basic --enable-werror CFLAGS=-O0 CC="$scratch/cc" &&
        said 'Exported games need +libc libfreetype' &&
        said 'BASIC +no \(--disable-basic\)' && exits 0 make -j"$(job_count)" all &&
        exits 0 make examples/hello && [ -z "$(find . -path '*/basic/*.o' -o -path '*/script/*.o')" ] &&
        exits 0 env LUCERO="$PWD/lucero" LUCERO_SOURCE="$LUCERO_SOURCE" \
            sh "$LUCERO_SOURCE/tests/unit/help_test.sh" &&
        exits 0 ./lucero view "$LUCERO_SOURCE/assets/island/island.tmx" --video headless --frames 2 &&
        exits 1 ./lucero --video headless --frames 2 && said 'the demo needs BASIC' &&
        exits 0 examples/hello --video headless --frames 2 &&
        exits 1 ./lucero basic main.bas && said 'needs BASIC, which is not in this build' &&
        exits 1 ./lucero run game && said 'without --disable-basic' && exports_only_with_a_runtime &&
        exits 0 make install DESTDIR="$PWD/root" && [ -f root/usr/local/share/man/man1/lucero.1 ] &&
        echo '#include <lucero/lucero.h>' | cc -fsyntax-only -Iroot/usr/local/include -x c -
}

# In the last build's folder, where little has to be compiled again.
works_without_3d() {
    model=$LUCERO_SOURCE/assets/models/hero.glb
    cd "$scratch/build" &&
        exits 0 "$LUCERO_SOURCE/configure" --quiet --disable-3d --enable-werror CFLAGS=-O0 &&
        said '3D +no \(--disable-3d\)' && exits 0 make -j"$(job_count)" lucero &&
        exits 0 nm lucero && never_said 'luc_(triangles_fill|figure_create)' &&
        exits 0 ./lucero "$LUCERO_SOURCE/examples/first" --video headless --frames 2 &&
        exits 1 ./lucero "$LUCERO_SOURCE/examples/scene3d.bas" --video headless --frames 2 &&
        said 'without --disable-3d' &&
        exits 1 ./lucero view "$model" --video headless --frames 1 && said 'without --disable-3d' &&
        exits 1 ./lucero --video headless --frames 2 && said 'the demo needs 3D' &&
        exits 1 ./lucero bake "$model" -o hero && said 'without --disable-3d'
}

for case in one_line_for_all_missing demanded_library_is_required warns_of_no_display \
    check_asks_for_cmocka works_without_basic works_without_3d; do
    check $case $case
done
finish
