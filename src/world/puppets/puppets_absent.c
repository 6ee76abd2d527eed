/* A build without 3D. No entity gets a puppet, so most of these are never called. */
#include "world/puppets/puppets.h"

static bool refuse(luc_error *err)
{
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "an entity cannot have a model: this build has no 3D");
    return luc_error_suggest(err, "build Lucero without --disable-3d");
}

bool luc_puppet_load(luc_world *world, luc_record *record, const char *name, const char *options,
                     const luc_entity_model_desc *desc, luc_error *err)
{
    (void)world, (void)record, (void)name, (void)options, (void)desc;
    return refuse(err);
}

void luc_puppet_keep(const luc_world_keeper *keeper, luc_record *record)
{
    (void)record;
    if (luc_stash_wants(keeper->stash, "model", false))
        refuse(luc_stash_error(keeper->stash));
}

void luc_puppet_free(const luc_world *world, luc_record *record)
{
    (void)world, (void)record;
}

bool luc_puppet_update(const luc_world *world, luc_record *record)
{
    (void)world, (void)record;
    return false;
}

bool luc_puppet_can_play(const luc_record *record, const char *name, luc_error *err)
{
    (void)record, (void)name;
    return refuse(err);
}

void luc_puppet_start_clip(const luc_world *world, const luc_record *record)
{
    (void)world, (void)record;
}

int32_t luc_puppet_ticks_left(const luc_world *world, const luc_record *record)
{
    (void)world, (void)record;
    return 0;
}

bool luc_puppet_may_show(const luc_world *world, const luc_record *record, luc_rect area)
{
    (void)world, (void)record, (void)area;
    return false;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the other one writes to it. */
bool luc_puppet_fits(const luc_world *world, const luc_record *record, uint64_t *total)
{
    (void)world, (void)record, (void)total;
    return false;
}

void luc_puppet_portray(const luc_world *world, const luc_record *record, luc_likeness *likeness)
{
    (void)world, (void)record, (void)likeness;
}

void luc_puppet_lend_portrait(const luc_world *world, const luc_record *record,
                              const luc_canvas *screen)
{
    (void)world, (void)record, (void)screen;
}

void luc_studio_begin_draw(const luc_world *world, const luc_canvas *canvas)
{
    (void)world, (void)canvas;
}

void luc_studio_trim(const luc_world *world, size_t most_bytes)
{
    (void)world, (void)most_bytes;
}

void luc_studio_free(luc_world *world)
{
    (void)world;
}
