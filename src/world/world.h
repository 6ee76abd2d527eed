/* A world's members, for its parts.
 *
 * So that a world can be saved, what decides its future is plain numbers and handles. Pointers lead
 * only to resources, to the map, or to what can be worked out again. */
#ifndef LUC_WORLD_WORLD_H
#define LUC_WORLD_WORLD_H

#include <lucero/camera.h>

#include "base/arena.h"
#include "base/table.h"
#include "world/effects/particles.h"
#include "world/effects/speakers.h"
#include "world/effects/timeline.h"
#include "world/entity_index.h"
#include "world/light/light.h"
#include "world/movement/motion.h"
#include "world/paths/fog.h"
#include "world/paths/paths.h"
#include "world/scene/fading.h"
#include "world/scene/scene.h"
#include "world/terrain/crumbling.h"
#include "world/terrain/terrain.h"

/* luc_world_settle holds every entity to these. */
#define LUC_MAX_SPEED LUC_FIXED(1000)
#define LUC_MAX_BODY_SIDE LUC_FIXED(250)
#define LUC_BODY_REACH (LUC_MAX_WORLD_COORDINATE - 2 * LUC_MAX_BODY_SIDE)

enum {
    LUC_MAX_IGNORED_TAGS = 4,
    /* Number, size and speed each have a limit, but their product needs one too. */
    LUC_MOST_EFFORT = 1 << 26,
    LUC_MOST_ENTITIES = 100000,
    LUC_RECORD_PAGE_BITS = 7
};

/* A name's number in its world, from 1. */
typedef uint16_t luc_word_id;

/* One of a sheet's tags, as an entity shows it. */
typedef struct luc_shown_tag {
    int32_t tag;
    bool is_mirrored, is_still;
} luc_shown_tag;

typedef struct luc_animator {
    luc_word_id played; /* By the game, without the facing. With 0 it shows its activity. */
    uint8_t activity;
    bool loops;
    bool is_fresh; /* No update has shown its first frame yet. */
    uint8_t octant;
    uint32_t ticks;
    int32_t told_frame; /* From 1. */

    /* What those come to, and the sheet that this was worked out for, with `octant`. */
    luc_shown_tag clip;
    const luc_sheet *sheet;
} luc_animator;

typedef struct luc_record {
    luc_entity_state state;
    luc_entity handle;
    uint64_t serial;             /* The order of spawning. */
    luc_vector settled_position; /* Where the world last had it, before any edit. */
    luc_vector tick_start;       /* Where it was as this tick's movement began. */
    uint32_t told_contacts;
    bool is_edited, is_removed, has_heard_removal, has_fallen;
    /* After the game's files were edited: it has yet to hear `create`; it is removed for that
     * reason; its class has gone. */
    bool is_newcomer, is_withdrawn, lacks_class;
    uint8_t tag_count, ignored_count;
    luc_word_id tags[LUC_MAX_TAGS], ignored[LUC_MAX_IGNORED_TAGS];
    luc_motion motion;
    uint32_t journey; /* Among the world's, from 1. */
    luc_animator animator;
    struct luc_puppet *puppet; /* If it has a model. */
    uint32_t light_number;     /* Among the carried lights, from 1. */

    const luc_entity_class *kind;
    void *data;
    const luc_map_object *object;
    const struct luc_map_item *item; /* A tile object's picture, if it has no other. */
    luc_point item_offset;           /* From its feet to that picture's anchor. */
    int32_t layer;                   /* Of the map, that it is drawn with. */
} luc_record;

typedef struct luc_roster {
    luc_record **pages;
    size_t page_count, page_capacity;
    size_t capacity; /* Of each list below, and of the index. */
    uint32_t *order; /* The indexes in use, by serial. Removed ones stay until they are buried. */
    uint32_t *free, *edited;
    size_t order_count, free_count, edited_count, removed_count;
    uint32_t *nearby;    /* For a search whose results are used before any other search. */
    luc_entity *results; /* For the public queries. */
    uint64_t last_serial;
} luc_roster;

typedef struct luc_words {
    struct luc_world_word **items; /* By id. */
    size_t count, capacity;
    luc_table by_hash;
} luc_words;

typedef struct luc_pairs {
    struct luc_pair *items;
    size_t count, capacity;
} luc_pairs;

typedef struct luc_camera_rig {
    luc_camera settings;
    luc_entity target;
    luc_point glide_from; /* From where it rests. */
    int32_t glide_ticks, glide_left;
    int32_t shake_pixels, shake_ticks, shake_left;
    luc_point shake;
} luc_camera_rig;

struct luc_world {
    luc_world_info info;
    luc_context *ctx;
    luc_resources *resources;
    luc_mixer *mixer;
    luc_random random; /* For effects. */
    luc_size cell;     /* In pixels. */
    luc_arena arena;
    luc_terrain *terrain;
    luc_crumbling crumbling;

    luc_roster roster;
    luc_entity_index index;
    luc_words words;
    const luc_entity_class *default_class;
    luc_entity_class *default_room; /* For it, and for any that takes its place. */
    luc_pairs pairs, new_pairs;     /* Of bodies in contact. */
    luc_movement movement;
    luc_paths paths;
    luc_fog_state fog;
    luc_camera_rig camera;
    luc_lighting light;
    luc_timeline timeline;
    luc_particles particles;
    luc_speakers speakers;
    luc_scene *scene;
    struct luc_studio *studio; /* Once an entity has had a model. */
    luc_fading fading;
    luc_table entities_by_object;
    struct luc_held_resource *held;
    int32_t entity_layer; /* The map layer of entities that came from none. */

    uint64_t effort;         /* In this stage of the tick, or this search for a path. */
    luc_fixed bottom;        /* The terrain's, in this tick. */
    uint32_t tick_share;     /* A tick in seconds, with 32 bits of fraction. */
    bool has_fast_body;      /* One may have passed right through another in this tick. */
    uint32_t callback_depth; /* How many of its callbacks are running. */
    bool is_closing, is_populated, has_newcomers;

    /* As the map had them, when the world was made. */
    struct {
        luc_fixed gravity;
        luc_color ambient;
        luc_rect camera_bounds;
        bool has_fog;
    } in_map;
};

/* How far a speed goes in a tick, or what an acceleration adds. */
static inline luc_fixed luc_per_tick(const luc_world *world, luc_fixed rate)
{
    const int64_t half = rate < 0 ? -(INT64_C(1) << 31) : INT64_C(1) << 31;
    return (luc_fixed)(((int64_t)rate * world->tick_share + half) / (INT64_C(1) << 32));
}

static inline luc_record *luc_record_at(const luc_world *world, uint32_t index)
{
    const uint32_t mask = (1U << LUC_RECORD_PAGE_BITS) - 1;
    return &world->roster.pages[index >> LUC_RECORD_PAGE_BITS][index & mask];
}

/* The entity at a place in the order of spawning. */
static inline luc_record *luc_record_in_order(const luc_world *world, size_t place)
{
    return luc_record_at(world, world->roster.order[place]);
}

/* The entities with one of these bodies that overlap a box, in the roster's `nearby`. */
static inline size_t luc_world_search(const luc_world *world, const luc_box *box,
                                      uint32_t body_bits)
{
    return luc_entity_index_search(&world->index, box, body_bits, world->roster.nearby);
}

/* Counts tests of cells and bodies that are about to be made. False once they are too many. */
static inline bool luc_world_exert(const luc_world *world, uint64_t tests)
{
    return (*world->index.effort += tests) <= LUC_MOST_EFFORT;
}

/* The same, with an error. */
bool luc_world_afford(const luc_world *world, uint64_t tests, luc_error *err);

/* NULL for a stale handle. The entity may have been removed. */
static inline luc_record *luc_record_of(const luc_world *world, luc_entity entity)
{
    if (entity.index == 0 || entity.index >= world->roster.page_count << LUC_RECORD_PAGE_BITS)
        return NULL;
    luc_record *record = luc_record_at(world, entity.index);
    return record->serial && record->handle.generation == entity.generation ? record : NULL;
}

/* The same, with an error. */
luc_record *luc_record_require(const luc_world *world, luc_entity entity, luc_error *err);

/* The box that an entity would have at a position. */
static inline luc_box luc_record_box_at(const luc_world *world, const luc_record *record,
                                        luc_vector at)
{
    const luc_entity_state *state = &record->state;
    const luc_fixed left = at.x - state->width / 2, back = at.y - state->depth / 2;
    if (world->info.view == LUC_VIEW_SIDE)
        return (luc_box){{left, at.y - state->height, 0},
                         {left + state->width, at.y, LUC_FIXED_ONE}};
    return (luc_box){{left, back, at.z},
                     {left + state->width, back + state->depth, at.z + state->height}};
}

/* Whether it has moved so far in this tick that it could have passed right through something. */
static inline bool luc_record_is_fast(const luc_record *record)
{
    const luc_entity_state *state = &record->state;
    const luc_vector travel = luc_vector_subtract(state->position, record->tick_start);
    const luc_fixed most = luc_min(luc_min(state->width, state->depth), state->height);
    return luc_fixed_abs(travel.x) > most || luc_fixed_abs(travel.y) > most ||
           luc_fixed_abs(travel.z) > most;
}

/* In world.c */
/* Lets each part drop what it keeps about an entity whose place is about to be freed. */
void luc_world_forget(luc_world *world, luc_record *record);
/* Takes a hold of its own on a resource, unless it has one. */
bool luc_world_hold(luc_world *world, luc_resource handle, luc_error *err);

/* In projection.c: the facing of a direction on the grid. */
luc_fixed luc_world_bearing(const luc_world *world, luc_vector direction);

/* In queries.c: puts entities' indexes in the order of spawning. */
void luc_roster_sort(const luc_world *world, uint32_t *indexes, size_t count);

/* In movement.c: the map pixel at which its feet are drawn. */
luc_point luc_record_pixel(const luc_world *world, const luc_record *record);

/* In roster.c */
/* Moves an entity, for the world's own parts. */
void luc_record_place(luc_world *world, luc_record *record, luc_vector position);
/* Takes in what the game has edited. Call it before using the index after any callback. */
void luc_world_settle(luc_world *world);
luc_entity_state luc_roster_default_state(const luc_world *world);
/* An entity that has heard nothing yet. */
luc_record *luc_roster_add(luc_world *world, const luc_entity_class *kind, luc_vector position,
                           luc_error *err);
/* Tells the removed ones so, and frees their places. */
void luc_roster_bury(luc_world *world);
void luc_roster_free(luc_world *world);
/* For loading an empty roster: makes the first places, and takes them off the free list. */
bool luc_roster_reserve(luc_world *world, size_t count, luc_error *err);
/* Puts a record that has been loaded in the index and the counts. */
void luc_roster_take_in(luc_world *world, luc_record *record);

/* Calls one of an entity's callbacks, if it has it and is in play. */
#define LUC_TELL(world, record, callback, ...)                                     \
    do {                                                                           \
        if ((record)->kind && (record)->kind->callback && !(record)->is_removed) { \
            (world)->callback_depth++;                                             \
            (record)->kind->callback(world, __VA_ARGS__);                          \
            (world)->callback_depth--;                                             \
        }                                                                          \
    } while (0)

/* In words.c */
/* A name's id, which is made if need be; 0 if that fails. */
luc_word_id luc_word_enter(luc_world *world, const char *text, luc_error *err);
/* The same; 0 if there is none. */
luc_word_id luc_word_find(const luc_world *world, const char *text);
const char *luc_word_text(const luc_world *world, luc_word_id id);
/* So that others can be added under their names. It has no entities. */
void luc_world_forget_classes(luc_world *world);
/* Says that there is no such class. Returns false. */
bool luc_world_lacks_class(const luc_world *world, const char *name, luc_error *err);

/* In tags.c */
bool luc_record_has_tag(const luc_record *record, luc_word_id tag);
bool luc_record_ignores(const luc_record *record, const luc_record *other);

/* Whether two entities pass through each other because of their tags. */
static inline bool luc_records_ignore(const luc_record *a, const luc_record *b)
{
    return (a->ignored_count && luc_record_ignores(a, b)) ||
           (b->ignored_count && luc_record_ignores(b, a));
}

/* In likeness.c */
typedef struct luc_likeness {
    const luc_sprite *sprite; /* NULL if it has no picture. */
    luc_point at;             /* The map pixel for the sprite's origin. */
    luc_style style;
    bool lacks_memory; /* For the sprite of its model. */
} luc_likeness;
/* The map pixel that its picture stands on. */
luc_point luc_record_picture_pixel(const luc_world *world, const luc_record *record);
luc_likeness luc_record_likeness(const luc_world *world, const luc_record *record);

/* In animation.c */
/* The frame that an entity with a sheet shows. */
const luc_sprite *luc_record_frame(const luc_world *world, const luc_record *record,
                                   bool *is_mirrored);
bool luc_record_faces_left(const luc_record *record);
/* Turns it along a direction on the grid; from the side, to the left or the right. */
void luc_record_face(const luc_world *world, luc_record *record, luc_vector direction);
void luc_animation_update(luc_world *world, luc_record *record);

/* In contacts.c */
/* Finds the bodies that touch, and tells them. */
bool luc_contacts_update(luc_world *world, luc_error *err);
/* Parts from the rest those that have heard of their removal. */
void luc_contacts_drop_removed(luc_world *world);
uint32_t luc_bodies_touched_by(luc_body body);
/* All that an entity in the index touches overlaps this box. */
luc_box luc_record_reach(const luc_world *world, const luc_record *record);
bool luc_records_touch(const luc_world *world, const luc_record *record, const luc_record *other);

/* In camera.c */
void luc_camera_start(luc_world *world);
void luc_camera_update(luc_world *world);

/* In object_place.c */
struct luc_object_traits;
/* Gives an entity the size and the position of the object that it comes from. */
void luc_record_fit_object(const luc_world *world, luc_record *record,
                           const struct luc_map_item *item, const struct luc_object_traits *traits);
/* What a layer's offset and height add to its objects' positions. */
luc_vector luc_world_layer_origin(const luc_world *world, int32_t layer);

/* Such an object faces left, and its tile's picture is already the mirrored one. */
static inline bool luc_object_is_mirrored(const luc_map_object *object)
{
    return object->cell.flips & LUC_MAP_FLIP_X;
}

/* In populate.c */
/* The layer that entities are drawn with if they came from none. */
int32_t luc_map_choose_entity_layer(const luc_map *map);
/* Makes an entity of one object, if it calls for one. That hears nothing until it is greeted. */
bool luc_world_enlist_newcomer(luc_world *world, int32_t layer, const struct luc_map_item *item,
                               luc_error *err);
void luc_world_greet_newcomers(luc_world *world);

/* How many pixels a cell's tile is drawn from its place, as it trembles. */
static inline luc_point luc_world_tile_offset(const luc_world *world, int32_t layer, luc_point cell)
{
    return world->crumbling.trembling_count ? luc_crumbling_find_offset(world, layer, cell)
                                            : (luc_point){0, 0};
}

/* The time that animated tiles go by. It stands still when the world does. */
static inline int64_t luc_world_time_ms(const luc_world *world)
{
    return (int64_t)(world->info.tick * 1000 / (uint64_t)world->info.tick_rate_hz);
}

#endif
