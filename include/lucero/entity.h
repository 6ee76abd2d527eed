/* Entities: all that stands, moves or waits in a world. Units are as in world.h. */
#ifndef LUCERO_ENTITY_H
#define LUCERO_ENTITY_H

#include <lucero/draw.h>
#include <lucero/sheet.h>
#include <lucero/world.h>

LUC_BEGIN_DECLS

/* A handle. A zeroed one is no entity, and calls with a stale one do nothing or fail. */
typedef struct luc_entity {
    uint32_t index, generation;
} luc_entity;

typedef enum luc_body {
    LUC_BODY_NONE,    /* Only a picture: it touches nothing and does not fall. */
    LUC_BODY_ACTOR,   /* It falls, and is stopped by walls, solids and other actors. */
    LUC_BODY_ITEM,    /* The same, but it passes through actors and items: a coin, an arrow. */
    LUC_BODY_TRIGGER, /* It hears actors and items enter and leave, and stops nothing. */
    LUC_BODY_SOLID,   /* A wall that may move. It carries what stands on it, and pushes. */
    LUC_BODY_PLATFORM /* A solid of which only the top stops things. */
} luc_body;

typedef enum luc_contact {
    LUC_CONTACT_GROUND = 1,
    LUC_CONTACT_CEILING = 2,
    LUC_CONTACT_WALL = 4,
    LUC_CONTACT_LADDER = 8,  /* It is climbing one. */
    LUC_CONTACT_LEDGE = 16,  /* It hangs from one, or is pulling itself up. */
    LUC_CONTACT_CRUSHED = 32 /* A solid presses it against something. */
} luc_contact;

/* Only the library makes these, and they may gain members at their end. */
typedef struct luc_entity_state {
    luc_vector position; /* The middle of its feet. */
    luc_vector velocity;
    luc_fixed width, depth, height; /* Along x, y and z. From the side: along x, unused, and up. */
    luc_body body;
    luc_fixed gravity;    /* A factor on the world's. */
    luc_fixed bounce;     /* The share of its speed that it keeps off what stops it. */
    luc_fixed friction;   /* The speed that it loses in a second on the ground, if not steered. */
    luc_fixed fall_speed; /* The most that gravity brings it to. */

    /* How it moves when it is steered. */
    luc_fixed speed, acceleration, air_acceleration, climb_speed;
    luc_fixed jump_height, step_height;
    luc_fixed drop_height; /* The most that a path may take it down at once. */
    int32_t coyote_ticks, jump_buffer_ticks;
    bool climbs_ladders, grabs_ledges;

    bool visible;
    bool opaque; /* A solid that blocks sight and light. */
    bool fades;  /* It turns clear while it hides the entity that the camera follows. */
    luc_fixed facing_degrees; /* 0 is to the right of the screen, and 90 towards its bottom. */
    const luc_sheet *sheet;   /* These two are borrowed. A sprite is drawn in place of a sheet. */
    const luc_sprite *sprite;
    luc_style style;
    luc_point offset;   /* Moves its picture, in pixels. */
    int32_t draw_order; /* From the side, higher ones are over the others of their layer. */

    /* The world sets these. */
    uint32_t contacts; /* A sum of luc_contact values. */
    luc_entity ground; /* What it stands on, if that is an entity. */
} luc_entity_state;

/* What a kind of entity does. Every callback is optional, and may spawn and remove at will. */
typedef struct luc_entity_class {
    const char
        *name; /* As in Tiled, in any letter case. With NULL, it is for all that have no other. */
    size_t data_bytes; /* Of luc_entity_data. */
    void *user;

    /* It exists, with its object's properties. All of a map's hear this before any hears `spawn`.
     */
    void (*create)(luc_world *world, luc_entity self);
    void (*spawn)(luc_world *world, luc_entity self);
    /* In each update that begins after it was spawned, in the order of spawning. */
    void (*update)(luc_world *world, luc_entity self);
    /* Two bodies have come into contact. Both hear it, once. Items do not touch each other. */
    void (*touch)(luc_world *world, luc_entity self, luc_entity other);
    /* An actor or an item has entered or left a trigger. Both hear it. */
    void (*enter)(luc_world *world, luc_entity self, luc_entity other);
    void (*leave)(luc_world *world, luc_entity self, luc_entity other);
    /* It has a contact that it did not have a tick ago. */
    void (*bump)(luc_world *world, luc_entity self, luc_contact contact);
    /* A jump that it was asked for has begun, from the ground, a ladder or a ledge. */
    void (*jumped)(luc_world *world, luc_entity self);
    /* It has fallen out of the map. Default: it is removed. */
    void (*fall)(luc_world *world, luc_entity self);
    /* It has come to the end of its path, or has found that it cannot. */
    void (*arrive)(luc_world *world, luc_entity self, bool has_reached_goal);
    /* Its animation has reached a frame, counted from 0, or its end. */
    void (*animation_frame)(luc_world *world, luc_entity self, const char *name, int32_t frame);
    void (*animation_end)(luc_world *world, luc_entity self, const char *name);
    /* Draws over its picture, in its place in the order. `feet` is on the canvas. */
    void (*draw)(const luc_world *world, luc_entity self, luc_canvas *canvas, luc_point feet);
    /* It has been removed, or the world is being destroyed. Its handle is stale after this. */
    void (*removed)(luc_world *world, luc_entity self);
    /* Saves or loads its data, and changes nothing else. To load, it gets zeroed data in a world
     * that is whole. Default: an entity with data cannot be kept. */
    void (*keep)(luc_world *world, luc_entity self, luc_stash *stash);
    LUC_RESERVED(6);
} luc_entity_class;

/* As LUC_STASH, for a handle. It means the same entity in the world that is kept with it. */
LUC_API void luc_stash_entity(luc_stash *stash, const char *name, luc_entity *entity);

/* Adds a copy of a class, whose name must be new. */
LUC_API bool luc_world_add_class(luc_world *world, const luc_entity_class *kind, luc_error *err);
/* The class of that name, or NULL. */
LUC_API const luc_entity_class *luc_world_find_class(const luc_world *world, const char *name);
/* Spawns the map's objects, as docs/tiled.md describes. Add the classes first. */
LUC_API bool luc_world_populate(luc_world *world, luc_error *err);
/* Spawns an entity of a class, or with NULL of none. It gives no entity if it fails. */
LUC_API luc_entity luc_world_spawn(luc_world *world, const char *class_name, luc_vector position,
                                   luc_error *err);
/* Takes an entity out of play at once. It can be read until it has heard `removed`, which it does
 * as this update ends or the next begins. */
LUC_API void luc_entity_remove(luc_world *world, luc_entity entity);
/* Whether it has been spawned and not removed. */
LUC_API bool luc_entity_exists(const luc_world *world, luc_entity entity);

/* Its state, which stays at that address while the handle is good; else NULL. */
LUC_API const luc_entity_state *luc_entity_get(const luc_world *world, luc_entity entity);
/* The same, for changing. Call it again for each change, so that the world notices. */
LUC_API luc_entity_state *luc_entity_edit(luc_world *world, luc_entity entity);
/* The room that its body takes. From the side, z runs from 0 to 1. */
LUC_API luc_box luc_entity_box(const luc_world *world, luc_entity entity);
/* Its class, or NULL. */
LUC_API const luc_entity_class *luc_entity_get_class(const luc_world *world, luc_entity entity);
/* Its class's bytes, which start as zero; NULL if there are none. */
LUC_API void *luc_entity_data(const luc_world *world, luc_entity entity);
/* The map object that it came from, with its name and properties; or NULL. */
LUC_API const luc_map_object *luc_entity_object(const luc_world *world, luc_entity entity);

/* Tags ignore letter case. An entity has the names of its class and of its object as tags. */
#define LUC_MAX_TAGS 12
/* Adds a tag. */
LUC_API bool luc_entity_add_tag(luc_world *world, luc_entity entity, const char *tag,
                                luc_error *err);
/* Takes a tag away, if it has it. */
LUC_API void luc_entity_remove_tag(luc_world *world, luc_entity entity, const char *tag);
/* Whether it has a tag. */
LUC_API bool luc_entity_has_tag(const luc_world *world, luc_entity entity, const char *tag);
/* Its tags, counted from 0; NULL after the last. */
LUC_API const char *luc_entity_tag(const luc_world *world, luc_entity entity, size_t index);
/* Lets it pass through all that have a tag, and touch none of them. It can ignore four tags. */
LUC_API bool luc_entity_ignore(luc_world *world, luc_entity entity, const char *tag, bool ignores,
                               luc_error *err);

/* With no animation playing, an entity shows its sheet's "idle", "walk", "jump", "fall", "climb" or
 * "hang". A name is completed by the facing, as in "walk-ne". */

/* Plays an animation from its start, once or until another is played; with NULL, none. One that
 * loops is not started again if it is playing. */
LUC_API bool luc_entity_play(luc_world *world, luc_entity entity, const char *name, bool loops,
                             luc_error *err);
/* The animation that it shows, without the facing; may be empty. */
LUC_API const char *luc_entity_animation(const luc_world *world, luc_entity entity);
/* The ticks until that animation ends or starts again. */
LUC_API int32_t luc_entity_animation_ticks(const luc_world *world, luc_entity entity);
/* Turns it towards a position. */
LUC_API void luc_entity_face(luc_world *world, luc_entity entity, luc_vector target);

/* NULL will do for a filter that lets all through. */
typedef struct luc_filter {
    const char *tag;
    luc_entity except;
    LUC_RESERVED(4);
} luc_filter;

/* In the order of spawning. It is good until the next query or update. */
typedef struct luc_entities {
    const luc_entity *items;
    size_t count;
} luc_entities;

/* All the entities. */
LUC_API luc_entities luc_world_find_all(luc_world *world, const luc_filter *filter);
/* Those whose boxes overlap a box. From the side, z is ignored. */
LUC_API luc_entities luc_world_find_in_box(luc_world *world, luc_box box, const luc_filter *filter);
/* Those whose boxes come within a distance of a point. */
LUC_API luc_entities luc_world_find_in_radius(luc_world *world, luc_vector center, luc_fixed radius,
                                              const luc_filter *filter);
/* Those whose bodies touch an entity's, and the triggers that it is in or those that are in it. */
LUC_API luc_entities luc_world_find_touching(luc_world *world, luc_entity entity,
                                             const luc_filter *filter);
/* The first with a tag, or no entity. */
LUC_API luc_entity luc_world_find(luc_world *world, const char *tag);
/* The one that came from the map object with an id, or no entity. */
LUC_API luc_entity luc_world_find_object(const luc_world *world, int32_t id);

typedef struct luc_hit {
    luc_vector position;
    luc_vector normal;  /* Out of the face that was hit. */
    luc_fixed distance; /* From the start. */
    luc_entity entity;  /* No entity if it is the map. */
    luc_point cell;
    LUC_RESERVED(4);
} luc_hit;

/* Whether a straight line meets the map, a solid, or an actor or item that passes the filter; and
 * where first. `except` holds for solids too. */
LUC_API bool luc_world_cast_ray(luc_world *world, luc_vector from, luc_vector to,
                                const luc_filter *filter, luc_hit *hit);

LUC_END_DECLS

#endif
