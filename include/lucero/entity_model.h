/* A model as an entity's look. It is shown in place of the entity's sheet, unless that has a
 * sprite.
 *
 * The model's origin is at the entity's feet, it faces along its z, and one of its units is a cell
 * along the ground. Its clips are chosen, played and told of as a sheet's animations are. */
#ifndef LUCERO_ENTITY_MODEL_H
#define LUCERO_ENTITY_MODEL_H

#include <lucero/entity.h>
#include <lucero/reach.h>

LUC_BEGIN_DECLS

typedef struct luc_entity_model_desc {
    luc_fixed turn_speed; /* Degrees in a second. Default: 720. Below 0 it turns at once. */
    int32_t fade_ms;      /* From one clip to the next. Default: 150. Below 0, none. */
    bool has_outline;     /* A dark line round it, as pixel art often has. */
    bool lacks_shadow;    /* On the ground. It has none in the air, or from the side. */
    /* Its clips, its turning and its reaching move on only in every so many of the world's ticks,
     * which spares making its sprite in the others. Default: 1. */
    uint8_t pose_ticks;
    LUC_RESERVED(6);
} luc_entity_model_desc;

/* Gives an entity a figure of a borrowed model, or with NULL takes it away. With the model that it
 * has, only `desc` changes, which may be NULL. On failure nothing changes. */
LUC_API bool luc_entity_set_model(luc_world *world, luc_entity entity, const luc_model *model,
                                  const luc_entity_model_desc *desc, luc_error *err);
/* What it was given, with the defaults filled in. */
LUC_API luc_entity_model_desc luc_entity_get_model_desc(const luc_world *world, luc_entity entity);
/* Its figure, for holding items, turning bones and the like; or NULL. The world advances it, and
 * frees it with the entity or for another model. */
LUC_API luc_figure *luc_entity_figure(const luc_world *world, luc_entity entity);

/* Where one of its bones is in the world; with no such bone, its feet. From the side, z is towards
 * the viewer. */
LUC_API luc_vector luc_entity_bone_position(const luc_world *world, luc_entity entity,
                                            int32_t bone);
/* As luc_figure_reach, but the target and the pole are positions in the world, and stay there as
 * the entity moves. luc_figure_release ends it. */
LUC_API bool luc_entity_reach(luc_world *world, luc_entity entity, int32_t tip,
                              const luc_reach_desc *desc, luc_error *err);

LUC_END_DECLS

#endif
