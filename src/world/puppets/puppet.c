/* Giving an entity a model, and taking it away. */
#include "world/puppets/puppet.h"

#include "base/context.h"
#include "resource/resources.h"

enum {
    USUAL_TURN_SPEED = LUC_FIXED(720),
    USUAL_FADE_MS = 150
};

static void destroy(const luc_world *world, luc_puppet *puppet)
{
    luc_studio_dismiss(world, puppet);
    luc_figure_destroy(puppet->figure);
    luc_free(world->ctx, puppet);
}

void luc_puppet_free(const luc_world *world, luc_record *record)
{
    if (!record->puppet)
        return;
    destroy(world, record->puppet);
    record->puppet = NULL;
    record->animator.sheet = NULL; /* Its tag was chosen for what the entity was doing before. */
}

bool luc_puppet_create(luc_world *world, luc_record *record, const luc_model *model, luc_error *err)
{
    luc_puppet *puppet =
        luc_studio_open(world, err) ? luc_alloc_zeroed(world->ctx, 1, sizeof *puppet, err) : NULL;
    if (puppet)
        puppet->size_bytes = luc_figure_size_bytes(model);
    if (!puppet || !luc_studio_admit(world, puppet, err)) {
        luc_free(world->ctx, puppet);
        return false;
    }
    puppet->figure = luc_figure_create(world->ctx, model, err);
    if (!puppet->figure) {
        destroy(world, puppet);
        return false;
    }
    puppet->is_new = true;
    luc_puppet_free(world, record);
    record->puppet = puppet;
    return true;
}

void luc_puppet_describe(luc_puppet *puppet, const luc_entity_model_desc *desc)
{
    puppet->desc = desc ? *desc : (luc_entity_model_desc){0};
    if (!puppet->desc.turn_speed)
        puppet->desc.turn_speed = USUAL_TURN_SPEED;
    if (!puppet->desc.fade_ms)
        puppet->desc.fade_ms = USUAL_FADE_MS;
    if (!puppet->desc.pose_ticks)
        puppet->desc.pose_ticks = 1;
}

bool luc_entity_set_model(luc_world *world, luc_entity entity, const luc_model *model,
                          const luc_entity_model_desc *desc, luc_error *err)
{
    luc_record *record = luc_record_require(world, entity, err);
    if (!record)
        return false;
    if (!model) {
        luc_puppet_free(world, record);
        return true;
    }
    const bool is_other = !record->puppet || luc_figure_model(record->puppet->figure) != model;
    if (is_other && !luc_puppet_create(world, record, model, err))
        return false;
    luc_puppet_describe(record->puppet, desc);
    if (is_other)
        luc_puppet_start_clip(world, record);
    return true;
}

luc_entity_model_desc luc_entity_get_model_desc(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record && record->puppet ? record->puppet->desc : (luc_entity_model_desc){0};
}

luc_figure *luc_entity_figure(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record && record->puppet ? record->puppet->figure : NULL;
}

bool luc_puppet_load(luc_world *world, luc_record *record, const char *name, const char *options,
                     const luc_entity_model_desc *desc, luc_error *err)
{
    if (!world->resources)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "its model cannot be loaded, as the world was given no resources");
    luc_resource handle;
    if (!luc_resource_load(world->resources, "model", name, options, &handle, err))
        return false;
    const luc_model *model = luc_world_hold(world, handle, err)
                                 ? luc_resource_get(world->resources, handle, "model", err)
                                 : NULL;
    luc_resource_release(world->resources, handle);
    return model && luc_entity_set_model(world, record->handle, model, desc, err);
}
