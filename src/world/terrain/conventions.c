#include "world/terrain/conventions.h"

#include "base/numbers.h"

enum {
    FROM_ABOVE = 1,
    FROM_THE_SIDE = 2,
    ANY_VIEW = FROM_ABOVE | FROM_THE_SIDE
};

static const char *const views[] = {"isometric", "top", "side", NULL};
static const char *const edges[] = {"wall", "open", NULL};
static const char *const directions[] = {"east", "west", "south", "north",
                                         NULL}; /* As luc_ramp_side. */

static const struct {
    luc_value_rule rule;
    uint8_t views;
} conventions[LUC_CONVENTION_COUNT] = {
    [LUC_MAP_VIEW] = {{"view", LUC_FORM_CHOICE, .words = views}, ANY_VIEW},
    [LUC_MAP_GRAVITY] = {{"gravity", LUC_FORM_FIXED, -1000, 1000}, ANY_VIEW},
    [LUC_MAP_EDGES] = {{"edges", LUC_FORM_CHOICE, .words = edges}, ANY_VIEW},
    [LUC_MAP_PITS] = {{"pits", LUC_FORM_FLAG}, FROM_ABOVE},
    [LUC_MAP_AMBIENT] = {{"ambient", LUC_FORM_COLOR}, ANY_VIEW},
    [LUC_MAP_FOG] = {{"fog", LUC_FORM_FLAG}, ANY_VIEW},
    [LUC_TILE_SOLID] = {{"solid", LUC_FORM_FLAG}, ANY_VIEW},
    [LUC_TILE_OPAQUE] = {{"opaque", LUC_FORM_FLAG}, ANY_VIEW},
    [LUC_TILE_Z] = {{"z", LUC_FORM_FIXED, -LUC_MAX_TILE_Z, LUC_MAX_TILE_Z}, FROM_ABOVE},
    [LUC_TILE_HEIGHT] = {{"height", LUC_FORM_FIXED, 0, LUC_MAX_TILE_Z}, FROM_ABOVE},
    [LUC_TILE_RAMP] = {{"ramp", LUC_FORM_CHOICE, .words = directions}, FROM_ABOVE},
    [LUC_TILE_LOW] = {{"low", LUC_FORM_FIXED, 0, LUC_MAX_TILE_Z}, FROM_ABOVE},
    [LUC_TILE_COLUMNS] = {{"columns", LUC_FORM_WHOLE, 1, LUC_MAX_FOOTPRINT}, FROM_ABOVE},
    [LUC_TILE_ROWS] = {{"rows", LUC_FORM_WHOLE, 1, LUC_MAX_FOOTPRINT}, FROM_ABOVE},
    [LUC_TILE_EDGE] = {{"edge", LUC_FORM_CHOICES, .words = directions}, FROM_ABOVE},
    [LUC_TILE_FLOOR] = {{"floor", LUC_FORM_FLAG}, FROM_ABOVE},
    [LUC_TILE_COST] = {{"cost", LUC_FORM_FIXED, 0.1, 100}, FROM_ABOVE},
    [LUC_TILE_FADE] = {{"fade", LUC_FORM_FLAG}, ANY_VIEW},
    [LUC_TILE_ROOF] = {{"roof", LUC_FORM_FLAG}, ANY_VIEW},
    [LUC_TILE_SLOPE_LEFT] = {{"slope_left", LUC_FORM_FIXED, 0, 1}, FROM_THE_SIDE},
    [LUC_TILE_SLOPE_RIGHT] = {{"slope_right", LUC_FORM_FIXED, 0, 1}, FROM_THE_SIDE},
    [LUC_TILE_ONE_WAY] = {{"one_way", LUC_FORM_FLAG}, FROM_THE_SIDE},
    [LUC_TILE_LADDER] = {{"ladder", LUC_FORM_FLAG}, FROM_THE_SIDE},
    [LUC_TILE_LEDGE] = {{"ledge", LUC_FORM_FLAG}, FROM_THE_SIDE},
    [LUC_TILE_CRUMBLE] = {{"crumble", LUC_FORM_WHOLE, 0, UINT16_MAX}, ANY_VIEW},
    [LUC_TILE_REGROW] = {{"regrow", LUC_FORM_WHOLE, 0, UINT16_MAX}, ANY_VIEW},
    [LUC_TILE_LIGHT] = {{"light", LUC_FORM_COLOR}, ANY_VIEW},
    [LUC_TILE_LIGHT_RADIUS] = {{"light_radius", LUC_FORM_FIXED, 0, 24}, ANY_VIEW},
    [LUC_TILE_LIGHT_FLICKER] = {{"light_flicker", LUC_FORM_FIXED, 0, 1}, ANY_VIEW},
};

const luc_value_rule *luc_convention_rule(luc_convention which)
{
    return &conventions[which].rule;
}

luc_convention luc_convention_named(const char *name)
{
    luc_convention which = 0;
    while (which < LUC_CONVENTION_COUNT && !luc_names_match(name, conventions[which].rule.name))
        which++;
    return which;
}

bool luc_convention_suits(luc_convention which, luc_view view)
{
    return conventions[which].views & (view == LUC_VIEW_SIDE ? FROM_THE_SIDE : FROM_ABOVE);
}

static void state(luc_stated *stated, luc_convention which, int32_t value)
{
    stated->mask |= 1U << which;
    stated->values[which] = value;
}

bool luc_stated_add(luc_stated *stated, luc_convention which, const luc_property *list,
                    luc_error *err)
{
    const luc_value_rule *rule = &conventions[which].rule;
    const luc_property *property = luc_property_match(list, rule->name);
    if (!property || luc_is_stated(stated, which))
        return true;

    const luc_property *twin = luc_property_match(property->next, rule->name);
    if (twin) {
        luc_error_set(err, LUC_ERR_CORRUPT, "\"%.40s\" and \"%.40s\" are the same property",
                      property->name, twin->name);
        return luc_error_suggest(err, "remove one of them");
    }
    int32_t value = 0;
    if (!luc_value_read(property, rule, &value, err))
        return false;
    state(stated, which, value);
    return true;
}

static bool add_tile_properties(luc_stated *stated, const luc_property *list, luc_view view,
                                luc_error *err)
{
    for (luc_convention which = LUC_TILE_SOLID; list && which < LUC_CONVENTION_COUNT; which++) {
        if (luc_convention_suits(which, view) && !luc_stated_add(stated, which, list, err))
            return false;
    }
    return true;
}

/* Those that a layer hands to its objects. */
static bool add_object_properties(luc_stated *stated, const luc_property *list, luc_view view,
                                  luc_error *err)
{
    return luc_stated_add(stated, LUC_TILE_SOLID, list, err) &&
           (view == LUC_VIEW_SIDE || luc_stated_add(stated, LUC_TILE_Z, list, err));
}

bool luc_map_choose_view(const luc_map *map, luc_view wanted, luc_view *view, luc_error *err)
{
    const luc_map_info *info = luc_map_get_info(map);
    const bool is_isometric = info->orientation == LUC_MAP_ISOMETRIC;
    if (!is_isometric && info->orientation != LUC_MAP_ORTHOGONAL) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "the map is %s, but a world needs an orthogonal or an isometric one",
                      info->orientation == LUC_MAP_STAGGERED ? "staggered" : "hexagonal");
        return luc_error_suggest(err, "change its Orientation in Tiled's Map Properties, or draw "
                                      "it as a plain map, with no world");
    }

    luc_stated stated = {0};
    if (wanted == LUC_VIEW_AUTO && !luc_stated_add(&stated, LUC_MAP_VIEW, info->properties, err))
        return false;
    if (luc_is_stated(&stated, LUC_MAP_VIEW))
        *view = (luc_view)(LUC_VIEW_ISOMETRIC + stated.values[LUC_MAP_VIEW]);
    else if (wanted == LUC_VIEW_AUTO)
        *view = is_isometric ? LUC_VIEW_ISOMETRIC : LUC_VIEW_SIDE;
    else
        *view = wanted;
    if ((uint32_t)*view > LUC_VIEW_SIDE)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%d is not a view", (int)*view);
    if ((*view == LUC_VIEW_ISOMETRIC) == is_isometric)
        return true;
    luc_error_set(err, wanted == LUC_VIEW_AUTO ? LUC_ERR_CORRUPT : LUC_ERR_ARGUMENT,
                  "the view is \"%s\", but the map is %s", views[*view - LUC_VIEW_ISOMETRIC],
                  is_isometric ? "isometric" : "orthogonal");
    return luc_error_suggest(err, is_isometric ? "state no view" : "make the view side or top");
}

bool luc_layer_is_collision(const luc_map_layer *layer)
{
    return luc_names_match(layer->name, "collision") ||
           luc_names_match(layer->class_name, "collision");
}

bool luc_stated_by_layer(luc_stated *stated, const luc_map *map, int32_t layer, luc_view view,
                         luc_error *err)
{
    *stated = (luc_stated){0};
    const luc_map_layer *own = luc_map_get_layer(map, layer);
    if (!own)
        return true;
    for (const luc_map_layer *each = own; each; each = luc_map_get_layer(map, each->group)) {
        const bool is_read = own->type == LUC_MAP_LAYER_TILES
                                 ? add_tile_properties(stated, each->properties, view, err)
                                 : add_object_properties(stated, each->properties, view, err);
        if (!is_read)
            return luc_error_prefix(err, "layer \"%.60s\"", each->name);
        if (!luc_is_stated(stated, LUC_TILE_SOLID) && luc_layer_is_collision(each))
            state(stated, LUC_TILE_SOLID, true);
    }

    if (view != LUC_VIEW_SIDE && !luc_is_stated(stated, LUC_TILE_Z) && own->offset.x == 0) {
        const int64_t lift = -(int64_t)own->offset.y * LUC_FIXED_ONE;
        state(stated, LUC_TILE_Z,
              luc_clamp64(lift / luc_map_get_info(map)->cell_size.height, 0,
                          LUC_FIXED(LUC_MAX_TILE_Z)));
    }
    return true;
}

bool luc_stated_agree(const luc_stated *stated, luc_error *err)
{
    const int32_t *values = stated->values;
    if (!luc_is_stated(stated, LUC_TILE_RAMP))
        return true;
    if (!luc_is_stated(stated, LUC_TILE_HEIGHT)) {
        luc_error_set(err, LUC_ERR_CORRUPT, "it has a \"ramp\" but no \"height\"");
        return luc_error_suggest(err, "add the height that the ramp rises to, such as 1");
    }
    if (values[LUC_TILE_LOW] >= values[LUC_TILE_HEIGHT]) {
        luc_error_set(err, LUC_ERR_CORRUPT,
                      "its \"ramp\" does not rise: \"low\" is %g and \"height\" is %g",
                      values[LUC_TILE_LOW] / 65536.0, values[LUC_TILE_HEIGHT] / 65536.0);
        return luc_error_suggest(err, "make the height the greater, and name the way up in ramp");
    }
    return true;
}

bool luc_stated_by_tile(luc_stated *stated, const luc_map_tile *tile, const luc_stated *layer,
                        luc_view view, luc_error *err)
{
    *stated = (luc_stated){0};
    if (!add_tile_properties(stated, tile->properties, view, err))
        return luc_error_prefix(err, "tile %d of tileset \"%.60s\"", (int)tile->id, tile->tileset);
    const bool says_if_solid = luc_is_stated(stated, LUC_TILE_SOLID);
    if (!add_tile_properties(stated, tile->tileset_properties, view, err))
        return luc_error_prefix(err, "tileset \"%.60s\"", tile->tileset);

    /* A ladder among walls is there to be climbed. */
    if (stated->values[LUC_TILE_LADDER] && !says_if_solid)
        state(stated, LUC_TILE_SOLID, stated->values[LUC_TILE_ONE_WAY]);
    state(stated, LUC_TILE_Z, stated->values[LUC_TILE_Z] + layer->values[LUC_TILE_Z]);
    for (luc_convention which = LUC_TILE_SOLID; which < LUC_CONVENTION_COUNT; which++) {
        if (!luc_is_stated(stated, which) && luc_is_stated(layer, which))
            state(stated, which, layer->values[which]);
    }
    return true;
}
