/* Which spot of the world each sample of light shows.
 *
 * A pixel looks along a line on which a higher spot is a nearer one, so a sample needs only a
 * height: the greatest among the pictures that cover it. A picture's outline says whether it does,
 * and the shape that it is taken to have says at what height. */
#include <string.h>

#include "raster/fingerprint.h"
#include "world/light/light_canvas.h"
#include "world/scene/stage.h"
#include "world/terrain/conventions.h"
#include "world/terrain/tile_blocks.h"

enum {
    SKIN = 2 /* A spot on a face is this far outside it, where the light is. */
};

typedef struct shape {
    luc_point cell;
    luc_box whole; /* From that cell's corner. */
    luc_spot_box box;
    bool is_card; /* It stands upright through the box's middle, facing the camera. */
    luc_ramp_side ramp;
    int32_t drop;
    uint32_t edges,
        joins; /* A bit for each luc_ramp_side: thin walls, and walls that it goes on into. */
} shape;

typedef struct survey {
    luc_map_sieve sieve;
    const luc_world *world;
    bool is_isometric;
    luc_point corner;
    int32_t step_bits, layer, bottom;
    luc_canvas stencil;
    luc_rect roof_cells;
    luc_point grounds[LUC_RELIEF_SAMPLES]; /* Where each sample's line is at the height 0. */
    int32_t heights[LUC_RELIEF_SAMPLES];
} survey;

static luc_spot spot_at(const survey *patch, luc_point ground, int32_t z)
{
    return (luc_spot){ground.x + (patch->is_isometric ? z : 0), ground.y + z, z};
}

/* The height at which a line passes the upright faces that are towards the camera. */
static int32_t front_height(const survey *patch, const luc_spot_box *box, luc_point ground)
{
    const int32_t south = box->high.y - ground.y;
    return (patch->is_isometric ? luc_min(box->high.x - ground.x, south) : south) + SKIN;
}

static bool is_under_ramp(const shape *form, luc_spot spot)
{
    const luc_spot low = form->box.low, high = form->box.high;
    const int32_t from_top[] = {[LUC_RAMP_EAST] = high.x - spot.x,
                                [LUC_RAMP_WEST] = spot.x - low.x,
                                [LUC_RAMP_SOUTH] = high.y - spot.y,
                                [LUC_RAMP_NORTH] = spot.y - low.y};
    const int32_t length = form->ramp >= LUC_RAMP_SOUTH ? high.y - low.y : high.x - low.x;
    return (int64_t)(high.z - spot.z) * length >= (int64_t)form->drop * from_top[form->ramp];
}

static int32_t top_height(const survey *patch, const shape *form, luc_point ground)
{
    int32_t under = form->box.high.z - (form->ramp ? form->drop : 0), over = form->box.high.z;
    while (over - under > SKIN) {
        const int32_t middle = under + (over - under) / 2;
        if (is_under_ramp(form, spot_at(patch, ground, middle)))
            under = middle;
        else
            over = middle;
    }
    return over;
}

static bool is_within(const luc_spot_box *box, luc_spot spot)
{
    return spot.x >= box->low.x - SKIN && spot.x <= box->high.x + SKIN &&
           spot.y >= box->low.y - SKIN && spot.y <= box->high.y + SKIN;
}

/* A floor with thin walls along some of its edges. */
static int32_t edged_height(const survey *patch, const shape *form, luc_point ground)
{
    const int32_t floor = form->box.low.z;
    int32_t height = is_within(&form->box, spot_at(patch, ground, floor)) ? floor : INT32_MIN;
    for (luc_ramp_side side = LUC_RAMP_EAST; side <= LUC_RAMP_NORTH; side++) {
        const luc_spot_box wall = luc_spot_box_of(luc_edge_wall(form->whole, side), form->cell);
        const int32_t z = luc_min(front_height(patch, &wall, ground), wall.high.z);
        if (form->edges >> side & 1 && is_within(&wall, spot_at(patch, ground, z)))
            height = luc_max(height, z);
    }
    return height;
}

/* A wall is often drawn thinner than its cell, and then shows where its box has a face against the
 * next piece. That is taken to be the wall's open face. */
static int32_t wall_height(const survey *patch, const shape *form, luc_point ground)
{
    const int32_t east = form->box.high.x - ground.x + SKIN;
    const int32_t south = form->box.high.y - ground.y + SKIN;
    const bool joins_east = form->joins >> LUC_RAMP_EAST & 1;
    const bool joins_south = form->joins >> LUC_RAMP_SOUTH & 1;
    if (!patch->is_isometric || !(joins_east || joins_south))
        return front_height(patch, &form->box, ground);
    if (joins_east && joins_south)
        return luc_max(east, south);
    return joins_east ? south : east;
}

static int32_t height_on(const survey *patch, const shape *form, luc_point ground)
{
    const luc_spot_box *box = &form->box;
    if (form->is_card) {
        const int32_t east = (box->low.x + box->high.x) / 2 - ground.x;
        const int32_t south = (box->low.y + box->high.y) / 2 - ground.y;
        return luc_max(patch->is_isometric ? (east + south) / 2 : south, box->low.z);
    }
    const int32_t edged = form->edges ? edged_height(patch, form, ground) : INT32_MIN;
    if (edged != INT32_MIN)
        return edged;
    /* What is drawn above a box, as a tree's crown is, stands over the back of it. */
    const int32_t north = box->low.y - ground.y;
    const int32_t back = patch->is_isometric ? luc_max(box->low.x - ground.x, north) : north;
    const int32_t top = top_height(patch, form, ground);
    return luc_min(wall_height(patch, form, ground), form->joins ? top : luc_max(top, back));
}

/* Raises the samples that the stencil shows as covered, within some of its pixels. */
static void take_stencil(survey *patch, const shape *form, luc_rect area)
{
    area = luc_rect_intersect(area, patch->stencil.clip);
    const int32_t bits = patch->step_bits, round_up = (1 << bits) - 1;
    for (int32_t row = (area.y + round_up) >> bits; row << bits < area.y + area.height; row++) {
        for (int32_t column = (area.x + round_up) >> bits; column << bits < area.x + area.width;
             column++) {
            const int32_t index = row * LUC_RELIEF_SIDE + column;
            if (luc_stencil_take(
                    luc_target_at(&patch->stencil.target, column << bits, row << bits)))
                patch->heights[index] =
                    luc_max(patch->heights[index], height_on(patch, form, patch->grounds[index]));
        }
    }
}

/* The sides on which a wall that a box stands in goes on. */
static uint32_t find_joins(const luc_world *world, const luc_spot_box *box)
{
    const luc_spot middle = {(box->low.x + box->high.x) / 2, (box->low.y + box->high.y) / 2,
                             box->high.z - LUC_SPOT_CELL / 4};
    const luc_spot sides[] = {[LUC_RAMP_EAST] = {box->high.x + SKIN, middle.y, middle.z},
                              [LUC_RAMP_WEST] = {box->low.x - SKIN, middle.y, middle.z},
                              [LUC_RAMP_SOUTH] = {middle.x, box->high.y + SKIN, middle.z},
                              [LUC_RAMP_NORTH] = {middle.x, box->low.y - SKIN, middle.z}};
    if (!luc_spot_is_walled(world, middle, NULL))
        return 0;
    uint32_t joins = 0;
    for (luc_ramp_side side = LUC_RAMP_EAST; side <= LUC_RAMP_NORTH; side++)
        joins |= (uint32_t)luc_spot_is_walled(world, sides[side], NULL) << side;
    return joins;
}

/* Where no height is stated, the picture tells: it is a floor, a piece of wall, or else something
 * like a tree or a statue, which light reaches from any side. */
static shape shape_of_tile(const survey *patch, const luc_tile_traits *traits, luc_point cell,
                           const luc_tile_form *drawn)
{
    shape form = {.cell = cell, .whole = traits->box};
    const bool is_guessed = drawn->flags & LUC_PROP_GUESSED;
    if (is_guessed)
        form.whole.high.z = drawn->boxes[0].high.z + (traits->edges ? LUC_FIXED_ONE / 2 : 0);
    /* From above, a block is often drawn as its top alone, in its own cell. */
    if (!patch->is_isometric && drawn->stamp->extent.height <= patch->world->cell.height)
        form.whole.high.z = form.whole.low.z;
    form.box = luc_spot_box_of(form.whole, cell);
    if (form.box.high.z == form.box.low.z)
        return form;

    form.edges = traits->edges;
    form.ramp = traits->ramp;
    form.drop = luc_spot_length(traits->drop);
    if (is_guessed && !form.edges) {
        form.joins = find_joins(patch->world, &form.box);
        form.is_card = !traits->is_roof && !form.joins;
    }
    return form;
}

static bool has_faded(const survey *patch, luc_point cell, const luc_tile_form *drawn)
{
    const luc_prop tile = {.kind = LUC_PROP_TILE,
                           .box = drawn->boxes[0],
                           .flags = drawn->flags,
                           .layer = patch->layer,
                           .as.piece.cell = cell};
    return drawn->flags & (LUC_PROP_FADES | LUC_PROP_ROOF) &&
           luc_fade_of_tile(patch->world, &tile) >= LUC_SEEN_THROUGH;
}

static bool take_tile(luc_map_sieve *sieve, const luc_map_piece *piece)
{
    survey *patch = (survey *)sieve;
    const luc_tile_form *drawn = luc_tile_form_of(patch->world, patch->layer, piece);
    if (drawn->flags & LUC_PROP_ROOF)
        patch->roof_cells =
            luc_extent_union(patch->roof_cells, (luc_rect){piece->cell.x, piece->cell.y, 1, 1});
    if (drawn->is_ground || has_faded(patch, piece->cell, drawn))
        return true;
    const luc_tile_traits *traits =
        luc_terrain_traits(patch->world->terrain, patch->layer, piece->cell);
    if (!traits)
        return true;
    /* An animated tile goes by its first frame. */
    const luc_look *look = piece->stamp->look;
    const shape form = shape_of_tile(patch, traits, piece->cell, drawn);
    luc_look_draw(&patch->stencil, look, piece->anchor, &(luc_style){.tint = LUC_BLACK});
    take_stencil(patch, &form, luc_rect_move(look->extent, piece->anchor));
    return true;
}

static bool has_relief(const luc_map *map, int32_t layer)
{
    const luc_tiled_layer *tiled = &map->tiled.layers[layer];
    return tiled->info.type == LUC_MAP_LAYER_TILES && luc_map_shows_layer(map, layer) &&
           tiled->blend == LUC_BLEND_NORMAL && tiled->info.opacity >= 128 &&
           !luc_layer_is_scenery(&tiled->info);
}

static void take_prop(survey *patch, const luc_lit_picture *prop)
{
    const luc_point shift = {-patch->corner.x, -patch->corner.y};
    const luc_rect area = luc_rect_move(prop->area, shift);
    if (!luc_rects_touch(area, patch->stencil.clip))
        return;
    const shape form = {
        .box = luc_spot_box_of(prop->box, (luc_point){0, 0}),
        .is_card = prop->is_card,
    };
    luc_draw_sprite(&patch->stencil, prop->figure.sprite, prop->figure.at.x + shift.x,
                    prop->figure.at.y + shift.y, &prop->figure.style);
    take_stencil(patch, &form, area);
}

static void take_tiles(survey *patch)
{
    const luc_map *map = patch->world->info.map;
    const luc_map_view view = {.camera = patch->corner};
    for (patch->layer = 0; patch->layer < map->tiled.info.layer_count; patch->layer++) {
        if (has_relief(map, patch->layer))
            luc_map_draw_layer(&patch->stencil, map, &view, patch->layer, &patch->sieve);
    }
}

static uint64_t print_of_roof(const luc_faded_roof *roof, luc_point cell)
{
    const uint64_t place = luc_hash_scramble(luc_number_pair(cell.x, cell.y));
    return roof->fade.level >= LUC_SEEN_THROUGH ? luc_hash_number(place, (uint32_t)roof->floor) : 0;
}

static uint64_t print_of_roofs_in(const luc_fading *fading, luc_rect cells)
{
    uint64_t print = 0;
    for (uint32_t index = 0; index < fading->roof_count; index++) {
        for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
            for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
                if (luc_table_get(&fading->roof_cells[index], luc_roof_key((luc_point){x, y})))
                    print += print_of_roof(&fading->roofs[index], (luc_point){x, y});
            }
        }
    }
    return print;
}

static void take_pictures(survey *patch, luc_light_patch *kept, bool has_new_tiles)
{
    const int32_t side = ((LUC_RELIEF_SIDE - 1) << patch->step_bits) + 1;
    patch->stencil = luc_light_stencil(patch->world, (luc_size){side, side});
    /* Only the pixels of samples are ever read. */
    for (int32_t y = 0; y < side; y += 1 << patch->step_bits)
        memset(luc_target_at(&patch->stencil.target, 0, y), 0xFF,
               sizeof(luc_pixel[LUC_STENCIL_SIDE]));

    if (has_new_tiles) {
        take_tiles(patch);
        memcpy(kept->tile_heights, patch->heights, sizeof patch->heights);
        kept->roof_cells = patch->roof_cells;
        kept->own_roofs_print = print_of_roofs_in(&patch->world->fading, patch->roof_cells);
    } else {
        memcpy(patch->heights, kept->tile_heights, sizeof patch->heights);
    }
    const luc_lit_pictures *props = &patch->world->light.canvas->props;
    for (size_t index = 0; index < props->count; index++)
        take_prop(patch, &props->items[index]);
}

/* From the middle of a pixel. */
static int32_t pixels_to_length(int32_t pixel, int32_t cell_side)
{
    const int32_t reach = luc_spot_length(LUC_MAX_WORLD_COORDINATE);
    return luc_clamp64(luc_floor_div(((int64_t)pixel * 2 + 1) * (LUC_SPOT_CELL / 2), cell_side),
                       -reach, reach);
}

static void find_grounds(survey *patch)
{
    const luc_size cell = patch->world->cell;
    const int32_t reach = luc_spot_length(LUC_MAX_WORLD_COORDINATE);
    int32_t across[LUC_RELIEF_SIDE], down[LUC_RELIEF_SIDE];
    for (int32_t index = 0; index < LUC_RELIEF_SIDE; index++) {
        across[index] = pixels_to_length(patch->corner.x + (index << patch->step_bits), cell.width);
        down[index] = pixels_to_length(patch->corner.y + (index << patch->step_bits), cell.height);
    }
    for (int32_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
        const int32_t x = across[index % LUC_RELIEF_SIDE], y = down[index / LUC_RELIEF_SIDE];
        patch->grounds[index] = patch->is_isometric ? (luc_point){luc_clamp(y + x, -reach, reach),
                                                                  luc_clamp(y - x, -reach, reach)}
                                                    : (luc_point){x, y};
        patch->heights[index] = patch->bottom;
    }
}

void luc_relief_survey(luc_light_patch *kept, const luc_world *world, bool has_new_tiles)
{
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    survey patch = {
        .sieve = {take_tile},
        .world = world,
        .is_isometric = world->info.view == LUC_VIEW_ISOMETRIC,
        .corner = kept->corner,
        .step_bits = world->light.canvas->step_bits,
        .bottom = is_side ? 0 : luc_spot_length(luc_terrain_bottom(world->terrain)),
    };
    find_grounds(&patch);
    if (!is_side)
        take_pictures(&patch, kept, has_new_tiles);
    luc_relief *relief = &kept->relief;
    luc_spot_box bounds = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
        luc_spot spot = spot_at(&patch, patch.grounds[index], patch.heights[index]);
        spot.z = is_side ? LUC_SPOT_CELL / 2 : spot.z;
        relief->x[index] = spot.x;
        relief->y[index] = spot.y;
        relief->z[index] = spot.z;
        bounds = luc_spot_box_union(bounds, (luc_spot_box){spot, spot});
    }
    relief->bounds = bounds;
}

uint64_t luc_relief_fingerprint(const luc_world *world)
{
    if (world->info.view == LUC_VIEW_SIDE)
        return LUC_HASH_START;
    uint64_t hash = luc_hash_number(LUC_HASH_START, luc_terrain_version(world->terrain));
    for (int32_t layer = 0; layer < world->info.map->tiled.info.layer_count; layer++)
        hash = luc_hash_number(hash, has_relief(world->info.map, layer));
    return hash;
}

void luc_relief_follow_roofs(luc_light_patch *const *patches, size_t count, const luc_world *world)
{
    const luc_fading *fading = &world->fading;
    uint64_t print = fading->terrain_version;
    for (uint32_t index = 0; index < fading->roof_count; index++)
        print += print_of_roof(&fading->roofs[index], fading->roofs[index].cell);
    for (size_t index = 0; index < count; index++) {
        luc_light_patch *patch = patches[index];
        if (patch->roofs_print != print &&
            patch->own_roofs_print != print_of_roofs_in(fading, patch->roof_cells))
            patch->tiles_print = 0;
        patch->roofs_print = print;
    }
}
