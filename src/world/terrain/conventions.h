/* The custom properties that a world heeds on maps, layers and tiles; docs/tiled.md explains them.
 * Their names may be in any letter case, and their values may be typed as text. */
#ifndef LUC_WORLD_CONVENTIONS_H
#define LUC_WORLD_CONVENTIONS_H

#include <lucero/world.h>

enum {
    LUC_MAX_FOOTPRINT = 16, /* How many cells a tile may reach along an axis. */
    LUC_MAX_TILE_Z = 1000
};

typedef enum luc_convention {
    LUC_MAP_VIEW,
    LUC_MAP_GRAVITY,
    LUC_MAP_EDGES,
    LUC_MAP_PITS,
    LUC_MAP_AMBIENT,
    LUC_MAP_FOG,
    LUC_TILE_SOLID,
    LUC_TILE_OPAQUE,
    LUC_TILE_Z,
    LUC_TILE_HEIGHT,
    LUC_TILE_RAMP,
    LUC_TILE_LOW,
    LUC_TILE_COLUMNS,
    LUC_TILE_ROWS,
    LUC_TILE_EDGE,
    LUC_TILE_FLOOR,
    LUC_TILE_COST,
    LUC_TILE_FADE,
    LUC_TILE_ROOF,
    LUC_TILE_SLOPE_LEFT,
    LUC_TILE_SLOPE_RIGHT,
    LUC_TILE_ONE_WAY,
    LUC_TILE_LADDER,
    LUC_TILE_LEDGE,
    LUC_TILE_CRUMBLE,
    LUC_TILE_REGROW,
    LUC_TILE_LIGHT,
    LUC_TILE_LIGHT_RADIUS,
    LUC_TILE_LIGHT_FLICKER,
    LUC_CONVENTION_COUNT
} luc_convention;

/* What a value becomes. */
typedef enum luc_value_form {
    LUC_FORM_FLAG,   /* 0 or 1. */
    LUC_FORM_FIXED,  /* A luc_fixed. */
    LUC_FORM_WHOLE,  /* An integer. */
    LUC_FORM_COLOR,  /* The bits of a luc_color; 0 if it is not set. */
    LUC_FORM_CHOICE, /* The number of one of the words, from 0. */
    LUC_FORM_CHOICES /* A bit for each of the words that it lists. */
} luc_value_form;

typedef struct luc_value_rule {
    const char *name;
    luc_value_form form;
    double least, most;
    const char *const *words; /* Ends in NULL. */
} luc_value_rule;

/* The properties that something has, by luc_convention. Those that it does not state are 0. */
typedef struct luc_stated {
    uint32_t mask;
    int32_t values[LUC_CONVENTION_COUNT];
} luc_stated;

static inline bool luc_is_stated(const luc_stated *stated, luc_convention which)
{
    return stated->mask >> which & 1;
}

static inline int32_t luc_stated_or(const luc_stated *stated, luc_convention which,
                                    int32_t fallback)
{
    return luc_is_stated(stated, which) ? stated->values[which] : fallback;
}

static inline bool luc_convention_is_for_maps(luc_convention which)
{
    return which < LUC_TILE_SOLID;
}

/* A layer with parallax is not where it is drawn, so nothing meets it. */
static inline bool luc_layer_is_scenery(const luc_map_layer *layer)
{
    return layer->parallax_x != LUC_FIXED_ONE || layer->parallax_y != LUC_FIXED_ONE;
}

/* Whether two names differ only in letter case, or in spaces round the first. */
bool luc_names_match(const char *typed, const char *name);
/* The first property with a matching name, or NULL. */
const luc_property *luc_property_match(const luc_property *list, const char *name);
/* The error names the property and says what is wrong with its value. */
bool luc_value_read(const luc_property *property, const luc_value_rule *rule, int32_t *value,
                    luc_error *err);

const luc_value_rule *luc_convention_rule(luc_convention which);
/* LUC_CONVENTION_COUNT if the name is not one. */
luc_convention luc_convention_named(const char *name);
bool luc_convention_suits(luc_convention which, luc_view view);
/* Adds one property, if the list has it and it is not stated yet. */
bool luc_stated_add(luc_stated *stated, luc_convention which, const luc_property *list,
                    luc_error *err);

/* How a map is seen. It fails for a grid that no world can have. */
bool luc_map_choose_view(const luc_map *map, luc_view wanted, luc_view *view, luc_error *err);
/* Whether a layer is a collision layer by its name or class. */
bool luc_layer_is_collision(const luc_map_layer *layer);
/* What a layer and its groups give its tiles. LUC_TILE_Z is always its height. */
bool luc_stated_by_layer(luc_stated *stated, const luc_map *map, int32_t layer, luc_view view,
                         luc_error *err);
/* What a tile comes to in such a layer. */
bool luc_stated_by_tile(luc_stated *stated, const luc_map_tile *tile, const luc_stated *layer,
                        luc_view view, luc_error *err);
/* Whether those go together. */
bool luc_stated_agree(const luc_stated *stated, luc_error *err);

#endif
