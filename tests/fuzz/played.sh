# shellcheck shell=sh
# play FLAG...: runs the game in played/, mounted as played.c does.
play() {
    "$LUCERO" "$LUCERO_SOURCE/tests/formats/kept" --mod "$LUCERO_SOURCE/assets/models" \
        --mod "$LUCERO_SOURCE/tests/data/video" --mod "$LUCERO_SOURCE/tests/fuzz/played" \
        --video headless "$@"
}
