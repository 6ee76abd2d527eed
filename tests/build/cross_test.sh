#!/bin/sh
# usage: cross_test.sh CPU BUILD_FOLDER
# tools/cross-build, whose sysroot has no PhysicsFS, on a machine that has. The build is kept.
# shellcheck disable=SC2317 # `check` calls the cases.
# shellcheck source=common.sh
. "$(dirname "$0")/common.sh"

cpu=$1
export BUILD="$2"
mkdir -p "$BUILD" && cd "$BUILD" || exit 1
case $cpu in
aarch64) machine=AArch64 neon=1 armv6=0 ;;
arm*) machine=ARM neon=1 armv6=1 ;;
s390x) machine='IBM S/390' neon=0 armv6=0 ;;
esac

configures() {
    exits 0 "$LUCERO_SOURCE/tools/cross-build" "$cpu" config.h && said "LUC_HAVE_NEON $neon" config.h &&
        said "LUC_HAVE_ARMV6 $armv6" config.h &&
        never_said 'LUC_HAVE_(SDL2|DRM|EVDEV|ALSA|JPEG|VORBIS|FREETYPE|ZSTD|THEORA) 0' config.h
}

runs_no_target_program() {
    never_said '^configure:[0-9]+: \./conftest' config.log
}

takes_nothing_from_this_machine() {
    pkg-config --exists physfs sdl2 && said 'LUC_HAVE_PHYSFS 0' config.h &&
        grep -E '^[A-Z0-9_]+_(CFLAGS|LIBS) =' Makefile >"$output" && said "$BUILD/sysroot" &&
        never_said ' (-I|-L|-isystem )/usr/'
}

links() {
    within_memory_limit "$LUCERO_SOURCE/tools/cross-build" "$cpu" all &&
        exits 0 readelf --file-header lucero .libs/liblucero.so && said "Machine: +$machine"
}

runtime_needs_only_the_c_library() {
    exits 0 "$LUCERO_SOURCE/tools/cross-build" "$cpu" && said "export GAME --runtime $BUILD/lucero-runtime" &&
        exits 0 readelf --dynamic lucero-runtime && said 'NEEDED.*\[libc\.so' &&
        ! grep NEEDED "$output" | grep -Ev '\[(libc|libm|ld[-0-9a-z]*)\.so'
}

for case in configures runs_no_target_program takes_nothing_from_this_machine links \
    runtime_needs_only_the_c_library; do
    check $case $case
done
finish
