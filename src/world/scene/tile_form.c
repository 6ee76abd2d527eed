/* From a tile's traits and its picture to the box that it is sorted by. */
#include "world/scene/stage.h"
#include "world/terrain/tile_blocks.h"

enum {
    /* Pictures are often this many pixels larger than their boxes, so that no seam shows. */
    SEAM_PIXELS = 2
};

/* Whether a picture has the shape of a floor of 2x2 cells or more. */
static bool is_wide_floor(const luc_world *world, luc_rect picture)
{
    const luc_size cell = world->cell;
    const int64_t flat_height = (int64_t)picture.width * cell.height / cell.width;
    return world->info.view == LUC_VIEW_ISOMETRIC &&
           picture.width >= 2 * cell.width - SEAM_PIXELS &&
           picture.height <= flat_height + SEAM_PIXELS &&
           (picture.width + SEAM_PIXELS) % cell.width <= 2 * SEAM_PIXELS;
}

/* As in Flare, the pictures of such a layer lie on the ground however large they are. */
static bool is_background(const luc_world *world, int32_t index)
{
    const luc_map_layer *layer = luc_map_get_layer(world->info.map, index);
    return luc_names_match(layer->name, "background") ||
           luc_names_match(layer->class_name, "background");
}

/* The pixels round a box, from the anchor that its tile would have in a layer at height `z`. */
static luc_rect bounds_from_anchor(const luc_world *world, luc_box box, luc_fixed z)
{
    box = luc_box_move(box, (luc_vector){0, 0, -z});
    const int32_t left = world->info.view == LUC_VIEW_ISOMETRIC ? world->cell.width / 2 : 0;
    return luc_rect_move(luc_box_bounds(world, &box), (luc_point){left, -world->cell.height});
}

/* Thin walls on two sides of a cell have the cell between them, which one box cannot say. Those to
 * the west and south are in the left of the picture, and those to the north and east in its right.
 */
static void narrow_to_edges(luc_tile_form *form, luc_view view, uint32_t edges)
{
    const luc_box whole = form->boxes[0];
    bool is_found[2] = {false, false};
    for (luc_ramp_side side = LUC_RAMP_EAST; side <= LUC_RAMP_NORTH; side++) {
        if (!(edges >> side & 1))
            continue;
        const luc_box wall = luc_edge_wall(whole, side);
        const bool is_right =
            view == LUC_VIEW_ISOMETRIC && (side == LUC_RAMP_NORTH || side == LUC_RAMP_EAST);
        form->boxes[is_right] =
            is_found[is_right] ? luc_box_union(form->boxes[is_right], wall) : wall;
        is_found[is_right] = true;
    }
    const bool is_one_cell = whole.low.x == 0 && whole.low.y == 0;
    form->is_corner = is_found[0] && is_found[1] && is_one_cell;
    if (is_found[1] && !form->is_corner)
        form->boxes[0] = is_found[0] ? whole : form->boxes[1];
}

static void measure(luc_tile_form *form, const luc_world *world, const luc_tile_traits *traits)
{
    const luc_rect picture = form->stamp->extent;
    const int32_t cell_height = world->cell.height;
    const luc_fixed layer_z = luc_terrain_layer_z(world->terrain, form->layer);
    luc_box *box = &form->boxes[0];
    luc_rect bounds = bounds_from_anchor(world, *box, layer_z);

    /* Tufts of grass may stand a little above a floor. */
    const int32_t rise = bounds.y - picture.y;
    const bool stands =
        rise > cell_height / 4 && !is_wide_floor(world, picture) &&
        (traits->is_solid || traits->has_height || !is_background(world, form->layer));
    if (!stands)
        form->flags |= LUC_PROP_LEVEL;
    if (stands && !traits->has_height) {
        form->flags |= LUC_PROP_GUESSED;
        box->high.z +=
            luc_clamp64((int64_t)rise * LUC_FIXED_ONE / cell_height, 0, LUC_MAX_BODY_SIDE);
    }
    const bool is_flat = box->high.z == box->low.z;
    if (is_flat)
        box->low.z = box->high.z = luc_roof_height(world, traits);

    const int32_t offset = luc_map_get_layer(world->info.map, form->layer)->offset.y;
    bounds = bounds_from_anchor(world, *box, 0);
    if (is_flat && picture.y + offset >= bounds.y + bounds.height)
        form->flags |= LUC_PROP_OVERHEAD;
    if (picture.x < bounds.x - SEAM_PIXELS ||
        picture.x + picture.width > bounds.x + bounds.width + SEAM_PIXELS ||
        picture.y + picture.height + offset > bounds.y + bounds.height + SEAM_PIXELS)
        form->flags |= LUC_PROP_SPILLS;
    form->is_ground = is_flat && box->low.z <= luc_terrain_bottom(world->terrain) &&
                      !traits->fades && !traits->is_roof;
}

void luc_tile_form_make(luc_tile_form *form, const luc_world *world, int32_t layer,
                        const luc_map_piece *piece)
{
    static const luc_tile_traits plain = {.box.high = {LUC_FIXED_ONE, LUC_FIXED_ONE, 0}};
    const luc_tile_traits *traits = luc_terrain_traits(world->terrain, layer, piece->cell);
    if (!traits)
        traits = &plain;
    *form = (luc_tile_form){
        .stamp = piece->stamp,
        .layer = layer,
        .version = luc_terrain_version(world->terrain),
        .flags =
            (uint8_t)((traits->fades ? LUC_PROP_FADES : 0) | (traits->is_roof ? LUC_PROP_ROOF : 0)),
        .ramp = (uint8_t)traits->ramp,
        .drop = traits->drop,
        .boxes = {traits->box},
    };
    if (world->info.view == LUC_VIEW_SIDE)
        return;
    measure(form, world, traits);
    if (form->boxes[0].high.z > form->boxes[0].low.z)
        narrow_to_edges(form, world->info.view, traits->edges);

    const luc_box *box = &form->boxes[0];
    if (box->low.x == 0 && box->low.y == 0 && box->high.x == LUC_FIXED_ONE &&
        box->high.y == LUC_FIXED_ONE && !(form->flags & LUC_PROP_SPILLS))
        form->guilds = LUC_GUILD_CELLS;
}
