/* The memory of the pictures that scripts make, which lies outside the VM. */
#include "base/numbers.h"
#include "engine/engine.h"
#include "script/host.h"
#include "world/effects/particles.h"

enum {
    MOST_PICTURE_MIB = 128,
    BYTES_PER_PIXEL = 4 /* A sprite may take that much. */
};

static void free_picture(luc_script *script, luc_picture_memory *picture)
{
    script->picture_bytes -= picture->size_bytes;
    luc_sprite_destroy(picture->sprite);
    luc_canvas_destroy(picture->canvas);
    luc_panel_destroy(picture->panel);
    luc_free(luc_engine_context(script->engine), picture);
}

void luc_script_drop_picture(luc_script *script, luc_picture_memory *picture)
{
    if (picture && script->screen) {
        picture->next = script->dead_pictures;
        script->dead_pictures = picture;
    } else if (picture) {
        free_picture(script, picture);
    }
}

void luc_script_free_dead_pictures(luc_script *script)
{
    const luc_world *world = script->world.world;
    for (luc_picture_memory **link = &script->dead_pictures; *link;) {
        luc_picture_memory *dead = *link;
        if (world && luc_particles_use_sprite(world, dead->sprite)) {
            link = &dead->next;
        } else {
            *link = dead->next;
            free_picture(script, dead);
        }
    }
}

/* The VM does not know how much its garbage holds here. */
uint64_t luc_script_collect_pictures(luc_script *script, size_t wanted_bytes)
{
    if (script->picture_bytes + wanted_bytes <= script->picture_bytes_to_collect_at)
        return 0;
    const uint64_t work_before = luc_basic_get_stats(script->vm).collection_work;
    luc_basic_collect(script->vm);
    if (!script->screen)
        luc_script_free_dead_pictures(script);
    script->picture_bytes_to_collect_at = luc_min_size(
        2 * (script->picture_bytes + wanted_bytes) + (4 << 20), (size_t)MOST_PICTURE_MIB << 20);
    return luc_basic_get_stats(script->vm).collection_work - work_before;
}

bool luc_script_find_room(const luc_call *call, size_t size_bytes)
{
    luc_script *script = call->user;
    /* What a snapshot replaces is collected once that has loaded. */
    if (script->engine->restoring)
        return true;
    if (!luc_basic_charge(call->vm, luc_script_collect_pictures(script, size_bytes)))
        return false;
    return script->picture_bytes + size_bytes <= (size_t)MOST_PICTURE_MIB << 20 ||
           luc_basic_raise(
               call->vm, LUC_FAULT_MEMORY,
               "a script's canvases, captured sprites, meshes and widgets can take at most "
               "%d MiB",
               MOST_PICTURE_MIB);
}

luc_picture_memory *luc_script_new_picture(const luc_call *call, luc_size size)
{
    luc_script *script = call->user;
    const size_t size_bytes = (size_t)size.width * (size_t)size.height * BYTES_PER_PIXEL + 1024;
    if (!luc_script_may_change(call, "make a picture") ||
        (!script->engine->restoring && !luc_basic_charge(call->vm, size_bytes / 16)) ||
        !luc_script_find_room(call, size_bytes))
        return NULL;
    luc_error err;
    luc_picture_memory *picture =
        luc_alloc_zeroed(luc_engine_context(script->engine), 1, sizeof *picture, &err);
    if (!picture) {
        luc_script_raise(call, &err);
        return NULL;
    }
    picture->size_bytes = size_bytes;
    script->picture_bytes += size_bytes;
    return picture;
}
