/* All of Lucero. A game starts at luc_main, in engine.h. */
#ifndef LUCERO_LUCERO_H
#define LUCERO_LUCERO_H

#include <lucero/actions.h>
#include <lucero/base.h>
#include <lucero/basic.h>
#include <lucero/camera.h>
#include <lucero/canvas.h>
#include <lucero/console.h>
#include <lucero/data.h>
#include <lucero/draw.h>
#include <lucero/driver.h>
#include <lucero/effects.h>
#include <lucero/engine.h>
#include <lucero/entity.h>
#include <lucero/files.h>
#include <lucero/font.h>
#include <lucero/image.h>
#include <lucero/input.h>
#include <lucero/level.h>
#include <lucero/light.h>
#include <lucero/line_editor.h>
#include <lucero/log.h>
#include <lucero/map.h>
#include <lucero/mixer.h>
#include <lucero/movement.h>
#include <lucero/native.h>
#include <lucero/path.h>
#include <lucero/pick.h>
#include <lucero/renderer.h>
#include <lucero/resource.h>
#include <lucero/save.h>
#include <lucero/script.h>
#include <lucero/settings.h>
#include <lucero/sheet.h>
#include <lucero/sight.h>
#include <lucero/sound.h>
#include <lucero/sprite.h>
#include <lucero/stash.h>
#include <lucero/state.h>
#include <lucero/text.h>
#include <lucero/tween.h>
#include <lucero/ui.h>
#include <lucero/value.h>
#include <lucero/world.h>

#endif
