#!/bin/sh
# usage: fly.sh PILOT keyboard|pad|mouse FIRST_LEVEL LAST_LEVEL [FLAG...]
# Lets the pilot play Lamplighter. With LUCERO_PICTURES=DIR, its pictures are kept under that folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
pilot=$1 hands=$2 first=$3 last=$4
shift 4
mod=$(mktemp -d)
trap 'rm -rf "$mod"' EXIT
mkdir "$mod/addons" "$mod/pilot"
cp "$here"/*.bas "$mod/pilot"
echo 'Include "../pilot/pilot.bas"' >"$mod/addons/pilot.bas"
[ -z "${LUCERO_PICTURES:-}" ] || : >"$mod/pictures"
XDG_DATA_HOME=$mod XDG_STATE_HOME=${LUCERO_PICTURES:-$mod} "$pilot" "$here/../../../../assets/demo" \
    --mod "$mod" --video headless --set "game.level=$first" --set "options.hands=$hands" \
    --set "options.until=$last" "$@"
