#!/bin/sh
# usage: unattended.sh PROGRAM ARGUMENT...
# Runs lucero, or a game of its own, as the manual does, but with no devices and nobody to end it.
case ${2-} in
bake | basic | check | doctor | explain | export | new | pak | prebuild | test) exec "$@" ;;
esac
case " $* " in
*' --test '* | *' --help '* | *' --version '* | *' --licences '*) exec "$@" ;;
*' --frames '* | *' --replay '*) exec "$@" --video headless ;;
*) exec "$@" --video headless --frames 10 ;;
esac
