/* A BASIC game's world, and the objects that stand for its entities. */
#ifndef LUC_SCRIPT_WORLD_HOST_H
#define LUC_SCRIPT_WORLD_HOST_H

#include "base/arena.h"

#include "script/worlds.h"

typedef struct luc_class luc_class;
typedef struct luc_member luc_member;

typedef struct luc_pins {
    luc_pin *items;
    size_t count, capacity;
} luc_pins;

typedef struct luc_script_world_host {
    luc_world *world; /* NULL while none is open. */
    uint32_t serial;  /* Of the open one, so that an entity of an earlier one is stale. */
    luc_pin map;
    luc_arena arena;    /* For its classes. */
    size_t state_count; /* With more states than this it stands still. */
    bool is_paused, is_running;
    bool is_closing; /* Scripts hear nothing of that, or every foe would drop its loot. */

    /* OpenWorld and CloseWorld wait while the world is calling the script. */
    uint32_t callback_depth;
    bool has_request;
    luc_pin requested_map; /* None, to close it. */

    bool has_failed; /* A callback has, so the others are skipped until that has been passed on. */
    luc_pin world_object, camera_object;

    luc_pins particle_sprites; /* The script's own Sprites that particles show, for snapshots. */
    luc_pins loaded_entities;  /* While a snapshot loads: objects with no class of the script's. */
} luc_script_world_host;

/* The data of an Entity. */
typedef struct luc_entity_ticket {
    luc_entity handle;
    uint32_t world_serial;
} luc_entity_ticket;

enum {
    LUC_ENTITY_SHEET,
    LUC_ENTITY_SPRITE,
    LUC_ENTITY_SLOT_COUNT
};

/* In world_host.c */
/* Takes over the pin of a Map, or with no pin only closes the world. */
bool luc_script_request_world(const luc_call *call, luc_pin map);
/* For a native that may have led to callbacks: passes on a failure of theirs. */
bool luc_script_after_callbacks(const luc_call *call);
/* Outside any script. */
void luc_script_update_world(luc_script *script);
void luc_script_close_world(luc_script *script);
/* Spawns what a reload has brought in from the map. */
void luc_script_greet_newcomers(luc_script *script);
/* Makes a world with no classes of a map as it stands. */
bool luc_script_create_world(luc_script *script, luc_map *map, luc_error *err);

/* In world_keeping.c */
/* These go with luc_script_begin_snapshot, luc_script_keep_game and luc_script_end_snapshot. */
void luc_script_begin_loading_world(luc_script *script);
void luc_script_keep_world(luc_script *script, luc_stash *stash);
void luc_script_end_loading_world(luc_script *script, luc_stash *stash);
/* The `keep` of Entity, and that of World and Camera. */
bool luc_script_keep_entity(luc_call *call, luc_stash *stash);
bool luc_script_keep_part_of_world(luc_call *call, luc_stash *stash);
/* Keeps the object of an entity whose class is `kind`, or NULL for none. */
void luc_script_keep_object_of(luc_world *world, luc_entity entity, const luc_class *kind,
                               luc_stash *stash);
/* Before particles are made with a picture that is no file's. */
bool luc_script_lend_sprite(const luc_call *call, luc_value sprite);
/* The picture of a Sprite, or NULL for any other value. */
const luc_sprite *luc_script_sprite_in(const luc_call *call, luc_value value);
void luc_pins_release(luc_script *script, luc_pins *pins);

/* In entity_classes.c */
/* Ends each Wait for an entity. */
void luc_script_wake_waiters(luc_world *world, luc_entity self);
/* Gives the world the classes that its map names, and one for entities with none. */
bool luc_script_add_map_classes(const luc_call *call);
/* Only the last of those. */
bool luc_script_add_plain_class(const luc_call *call);
/* Whether any script has a class of that name. */
bool luc_script_has_class(const luc_script *script, const char *name);
/* Gives it the script's class of that name, if it lacks it. */
bool luc_script_add_class(const luc_call *call, const char *name);
/* Fails for a callback with parameters that the engine has nothing for. */
bool luc_script_check_entity_class(const luc_class *kind, luc_error *err);

/* In entity_properties.c */
/* The member of a class that a property in Tiled is assigned to: "max_life" goes to MaxLife. */
const luc_member *luc_script_member_for(const luc_class *kind, const char *property);
/* Whether the world itself heeds an object's property of that name. */
bool luc_script_is_convention(const char *name);
bool luc_script_assign_properties(const luc_call *call, luc_value entity,
                                  const luc_map_object *object);

/* In bind_entity.c and bind_world.c */
/* Sets the result to an array of entities. */
bool luc_script_give_entities(luc_call *call, luc_entities found);

extern const luc_native_class luc_script_camera_class;

#endif
