/* The pictures that a world borrows, by the names of their resources. */
#include <string.h>

#include "resource/resources.h"
#include "world/keeping/keeping.h"

void luc_keep_hold(const luc_world_keeper *keeper, const void *object)
{
    luc_stash *stash = keeper->stash;
    if (object && keeper->is_loading && keeper->world->resources == stash->resources)
        luc_world_hold(keeper->world, luc_resource_of(stash->resources, object),
                       luc_stash_error(stash));
}

static void *keep_held(const luc_world_keeper *keeper, const char *name, const char *type,
                       const void *object)
{
    void *kept = luc_stash_object(keeper->stash, name, type, object);
    luc_keep_hold(keeper, kept);
    return kept;
}

const luc_sheet *luc_keep_sheet(const luc_world_keeper *keeper, const char *name,
                                const luc_sheet *sheet)
{
    return keep_held(keeper, name, "sheet", sheet);
}

static const luc_sheet *find_sheet_of(const luc_resources *resources, const luc_sprite *sprite,
                                      int32_t *frame)
{
    for (luc_resource_info info = {0}; resources && luc_resources_next(resources, &info);) {
        if (strcmp(info.type, "sheet") != 0)
            continue;
        const luc_sheet *sheet = luc_resource_get(resources, info.handle, "sheet", NULL);
        for (*frame = 0; *frame < luc_sheet_frame_count(sheet); ++*frame) {
            if (luc_sheet_frame(sheet, *frame) == sprite)
                return sheet;
        }
    }
    return NULL;
}

static const luc_sprite *keep_frame(const luc_world_keeper *keeper, const luc_sheet *sheet,
                                    int32_t frame)
{
    sheet = luc_keep_sheet(keeper, "frame_of", sheet);
    LUC_STASH(keeper->stash, "frame", &frame);
    const luc_sprite *sprite = sheet ? luc_sheet_frame(sheet, frame) : NULL;
    if (!sprite)
        luc_stash_miss(keeper->stash, "a sheet no longer has frame %d", (int)frame);
    return sprite;
}

const luc_sprite *luc_keep_sprite(const luc_world_keeper *keeper, const luc_sprite *sprite)
{
    luc_stash *stash = keeper->stash;
    const bool is_file =
        sprite && stash->resources && luc_resource_of(stash->resources, sprite).generation;
    int32_t frame = 0;
    const luc_sheet *sheet =
        sprite && !is_file ? find_sheet_of(stash->resources, sprite, &frame) : NULL;
    if (luc_stash_wants(stash, "frame_of", sheet != NULL))
        return keep_frame(keeper, sheet, frame);
    if (keeper->hooks && luc_stash_wants(stash, "own_sprite", sprite && !is_file))
        return keeper->hooks->keep_sprite(keeper->world, stash, sprite);
    return luc_stash_wants(stash, "sprite", sprite != NULL)
               ? keep_held(keeper, "sprite", "sprite", sprite)
               : NULL;
}

const luc_animation *luc_stash_animation(luc_stash *stash, const luc_sheet *sheet,
                                         const luc_animation *animation)
{
    if (!sheet || !luc_stash_wants(stash, "animation", animation != NULL))
        return NULL;
    const char *name = luc_stash_text(stash, "animation", animation ? animation->name : NULL);
    const luc_animation *found = name ? luc_sheet_find_animation(sheet, name, NULL) : NULL;
    if (!stash->is_loading && found != animation)
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "particles cannot be stored unless their animation is one of the sheet's");
    else if (!found)
        luc_stash_miss(stash, "a sheet no longer has the animation '%.60s'", name ? name : "");
    return found;
}
