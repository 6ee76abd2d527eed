/* A world in a stash. docs/formats.md has the layout.
 *
 * Loading starts from a world that has been emptied, and empties it again if it fails. So a part
 * that fails half way need only leave itself fit to be freed. */
#ifndef LUC_WORLD_KEEPING_H
#define LUC_WORLD_KEEPING_H

#include "world/keeping/map_keeping.h"
#include "world/world.h"

/* What a script's world needs besides. Its map's changes are left to the resources, and its
 * entities' sprites to their class's `keep`. */
typedef struct luc_keeping_hooks {
    /* Adds the class of that name if there is one; or with NULL, those that the map names. */
    void (*add_class)(luc_world *world, luc_stash *stash, const char *name);
    /* An entity is about to vanish without hearing `remove`. */
    void (*forget)(luc_world *world, luc_entity entity);
    /* Keeps a sprite of particles that is no resource's. */
    const luc_sprite *(*keep_sprite)(luc_world *world, luc_stash *stash, const luc_sprite *sprite);
} luc_keeping_hooks;

typedef struct luc_world_keeper {
    luc_world *world;
    luc_stash *stash;
    const luc_keeping_hooks *hooks; /* NULL for a world in C. */
    const luc_map_survey *survey;
    bool is_loading;
    bool has_new_tiles; /* The map's file is not the one that was played on. */
    const luc_sheet **sheets;
    size_t sheet_count;
} luc_world_keeper;

/* In keeping.c */
void luc_world_keep_with(luc_world *world, luc_stash *stash, const luc_keeping_hooks *hooks);
/* Drops all that play has put in it, with no callback, and leaves the map and the mixer alone. */
void luc_world_empty(luc_world *world, const luc_keeping_hooks *hooks);
/* Only whether a version of the terrain is the present one matters. `is_set` is false for one that
 * nothing has set yet. */
void luc_keep_terrain_version(const luc_world_keeper *keeper, uint32_t *version, bool is_set);

/* In pictures_keeping.c. The world holds the resources of what these load. */
/* Has it hold one that has just been loaded, which may be NULL. */
void luc_keep_hold(const luc_world_keeper *keeper, const void *object);
const luc_sheet *luc_keep_sheet(const luc_world_keeper *keeper, const char *name,
                                const luc_sheet *sheet);
const luc_sprite *luc_keep_sprite(const luc_world_keeper *keeper, const luc_sprite *sprite);
/* One of a sheet's tags, or NULL. */
const luc_animation *luc_stash_animation(luc_stash *stash, const luc_sheet *sheet,
                                         const luc_animation *animation);

/* In roster_keeping.c */
void luc_roster_keep(luc_world_keeper *keeper);
void luc_roster_keep_data(luc_world_keeper *keeper);
/* An entity that is there, by its index alone; NULL after a failure. */
luc_record *luc_keep_record(const luc_world_keeper *keeper, uint32_t index);
/* A layer that entities are drawn with, which may be the one over all. */
int32_t luc_keep_entity_layer(const luc_world_keeper *keeper, const char *name, int32_t layer);

/* In objects_keeping.c. If the stash takes what fits, loading brings in the objects' edits. */
void luc_objects_keep(luc_world_keeper *keeper);
/* Removes an entity because of an edit, and not of play. */
void luc_record_withdraw(luc_world *world, luc_record *record);

/* In particles_keeping.c */
void luc_particles_keep(luc_world_keeper *keeper);
/* All but its picture. */
void luc_particle_desc_keep(luc_particle_desc *desc, luc_stash *stash);

/* In paths_keeping.c */
void luc_paths_keep(luc_world_keeper *keeper);

/* Beside their parts. */
void luc_animation_keep(const luc_world_keeper *keeper, luc_record *record);
void luc_camera_keep(luc_world_keeper *keeper);
void luc_contacts_keep(luc_world_keeper *keeper);
void luc_crumbling_keep(luc_world_keeper *keeper);
void luc_fading_keep(luc_world_keeper *keeper);
void luc_fog_keep(luc_world_keeper *keeper);
void luc_speakers_keep(luc_world_keeper *keeper);
/* Ends them all, and leaves their voices as they are. */
void luc_speakers_empty(luc_world *world);

#endif
