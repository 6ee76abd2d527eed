#!/bin/sh
# Plays probe.c on a pseudo-terminal. Debian packages: python3 dash
for program in python3 dash; do
    command -v $program >/dev/null || { echo "skipped: $program is not installed"; exit 77; }
done
exec python3 -B "$LUCERO_SOURCE/tests/devices/term.py" "$LUCERO_BUILD/tests/devices/probe"
