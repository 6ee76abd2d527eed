#!/bin/sh
# The mutator writes the calls. These only set scenes that it would take long to come upon.
set -e
seed() {
    name=$1
    shift
    printf '%s\n' "$@" >"$name.bas"
}
seed plain Wait
seed side 'OpenWorld "side.tmx"' Wait 'aEntity.Jump' Wait
seed dark 'World.Ambient = RGB(20, 20, 60)' 'Use aEmitter' Wait 'World.DrawBoxes'
seed puppet 'aEntity.Model = aModel' 'Set aFigure = aEntity.Figure' Wait
seed rewound EnableRewind Wait Wait Wait 'Use Rewind(2)' Wait
seed saved QuickSave Wait Wait QuickLoad
seed closed 'Use Array(aMap, aMapObject, aEmitter, aHit, aPick, aPath)' CloseWorld Wait
# With so many features, the entropic schedule would take more time than the game.
echo -max_len=4000 -len_control=0 -mutate_depth=2 -entropic=0 >../flags
