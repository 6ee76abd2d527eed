#!/bin/sh
# usage: release_test.sh TARBALL
# Builds a release as its poorest user would: no autotools, no Python, no optional library.
# shellcheck disable=SC2317 # `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

release=$scratch/release
mkdir "$release" "$scratch/build" "$scratch/bin"
tar -xf "$1" -C "$release" --strip-components=1 && chmod -R a-w "$release" || exit 1
offer_only opusfile libpng zlib minIni expat jansson cmocka || exit 1
cd "$scratch/build" || exit 1

# Every program but those that a release must not need.
find /usr/local/bin/ /usr/bin/ /bin/ -mindepth 1 -maxdepth 1 |
    grep -Ev '/(aclocal|auto(conf|header|m4te|make|reconf)|libtool|m4$|perl|python)' |
    awk -F/ '!seen[$NF]++' | xargs -d '\n' ln -s -t "$scratch/bin"
poor_path=$scratch/bin

configures() {
    PATH=$poor_path
    ! has autoconf && ! has automake && exits 0 "$release/configure" --enable-werror &&
        said 'window.* no \(install libsdl2-dev\)' &&
        never_said 'LUC_HAVE_(SDL2|EVDEV|ALSA|JPEG|VORBIS|FREETYPE|ZSTD|THEORA) 1' config.h
}

builds() {
    PATH=$poor_path
    within_memory_limit make -j"$(job_count)"
}

builds_no_tests() {
    find . -path './tests/*' \( -name '*.o' -o -type f -perm -u+x \) >"$output" &&
        never_said . && [ -x lucero ]
}

# It gets past the video that this build cannot play.
runs_the_demo() {
    exits 0 ./lucero --video headless --frames 120 --screenshot demo.png && [ -s demo.png ] &&
        exits 0 ./lucero --video headless --frames 10 --set game.level=village
}

# The tests themselves gain nothing from being optimised.
passes_its_tests() {
    exits 0 make -j"$(job_count)" check CFLAGS=-O0 || { cat test-suite.log && false; }
}

for case in configures builds builds_no_tests runs_the_demo passes_its_tests; do
    check $case $case
done
finish
