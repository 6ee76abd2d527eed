/* A puppet is the figure that an entity shows. The rest of the world sees only a sprite of it, and
 * so sorts, lights, fades and picks it as any other. Without 3D no entity has one. */
#ifndef LUC_WORLD_PUPPETS_H
#define LUC_WORLD_PUPPETS_H

#include <lucero/entity_model.h>

#include "world/keeping/keeping.h"

enum {
    LUC_MOST_PORTRAIT_COST = 1 << 24,   /* Of the puppets in one view, in pixels. */
    LUC_KEPT_PORTRAIT_BYTES = 128 << 20 /* More than one view needs. */
};

static inline bool luc_record_shows_puppet(const luc_record *record)
{
    return record->puppet && !record->state.sprite;
}

/* Gives it the model that a map names. */
bool luc_puppet_load(luc_world *world, luc_record *record, const char *name, const char *options,
                     const luc_entity_model_desc *desc, luc_error *err);
/* These two accept that there is none. */
void luc_puppet_free(const luc_world *world, luc_record *record);
void luc_puppet_keep(const luc_world_keeper *keeper, luc_record *record);

/* Lets a tick pass. Returns whether a clip that the game played once has ended. */
bool luc_puppet_update(const luc_world *world, luc_record *record);
/* Whether it has a clip of that name. */
bool luc_puppet_can_play(const luc_record *record, const char *name, luc_error *err);
/* Starts the clip that its animator now calls for. */
void luc_puppet_start_clip(const luc_world *world, const luc_record *record);
int32_t luc_puppet_ticks_left(const luc_world *world, const luc_record *record);

/* False if it touches none of some map pixels. Far from them, that costs no pose. */
bool luc_puppet_may_show(const luc_world *world, const luc_record *record, luc_rect area);
/* Adds what its sprite costs to `*total`, which starts at 0 for each view. False if that is then
 * over LUC_MOST_PORTRAIT_COST. The cost is the same whether or not the sprite has been made. */
bool luc_puppet_fits(const luc_world *world, const luc_record *record, uint64_t *total);
/* Gives a likeness its sprite. That lasts until the puppet changes, or if it has been lent, until
 * the frame is painted. */
void luc_puppet_portray(const luc_world *world, const luc_record *record, luc_likeness *likeness);
/* After that sprite has been recorded on a screen. */
void luc_puppet_lend_portrait(const luc_world *world, const luc_record *record,
                              const luc_canvas *screen);

/* The studio makes and keeps the sprites. These accept that there is none. */
void luc_studio_begin_draw(const luc_world *world, const luc_canvas *canvas);
/* If the sprites take more than so much, frees all that are not lent. No likeness outlasts it. */
void luc_studio_trim(const luc_world *world, size_t most_bytes);
void luc_studio_free(luc_world *world);

#endif
