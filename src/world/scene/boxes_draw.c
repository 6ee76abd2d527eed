/* Outlines of what the conventions made of a map, and of the bodies on it. */
#include <lucero/pick.h>

#include "world/scene/stage.h"

#define FLOOR_COLOR LUC_RGBA(255, 255, 255, 64)
#define BLOCK_COLOR LUC_RGB(64, 160, 255)
#define WALL_COLOR LUC_RGB(255, 64, 64)
#define RAMP_COLOR LUC_RGB(64, 255, 255)
#define PASSABLE_COLOR LUC_RGB(255, 160, 32)
/* How much of an endless wall is shown. */
#define STUMP (LUC_FIXED_ONE / 2)

typedef struct pen {
    luc_canvas *canvas;
    const luc_world *world;
    luc_point corner;
} pen;

static void draw_edge(const pen *self, luc_vector from, luc_vector to, luc_color color)
{
    const luc_point shift = self->corner;
    const luc_point start = luc_world_to_pixel(self->world, from);
    const luc_point end = luc_world_to_pixel(self->world, to);
    luc_draw_line(self->canvas, (luc_point){start.x - shift.x, start.y - shift.y},
                  (luc_point){end.x - shift.x, end.y - shift.y}, color);
}

/* Draws the top, and the sides that face the eye. The box is from `origin`. */
static void draw_block(const pen *self, const luc_block *block, luc_vector origin, luc_color color)
{
    const luc_view view = self->world->info.view;
    const luc_box *box = &block->box;
    luc_vector feet[] = {box->low,
                         {box->high.x, box->low.y, box->low.z},
                         {box->high.x, box->high.y, box->low.z},
                         {box->low.x, box->high.y, box->low.z}};
    luc_vector tops[LUC_COUNT_OF(feet)];
    for (size_t index = 0; index < LUC_COUNT_OF(feet); index++) {
        tops[index] = feet[index];
        const luc_fixed top = luc_block_top(block, view, feet[index].x, feet[index].y);
        if (view != LUC_VIEW_SIDE)
            tops[index].z = top;
        else if (index < 2)
            tops[index].y = top;
        tops[index] = luc_vector_add(tops[index], origin);
        feet[index] = luc_vector_add(feet[index], origin);
    }
    for (size_t index = 0; index < LUC_COUNT_OF(feet); index++)
        draw_edge(self, tops[index], tops[(index + 1) % LUC_COUNT_OF(feet)], color);
    if (view == LUC_VIEW_SIDE || box->high.z == box->low.z)
        return;
    for (size_t index = 1; index < LUC_COUNT_OF(feet); index++) {
        draw_edge(self, feet[index], tops[index], color);
        if (index > 1)
            draw_edge(self, feet[index - 1], feet[index], color);
    }
}

static luc_color color_of(const luc_block *block)
{
    if (!(block->flags & LUC_BLOCK_SOLID) || (block->flags & LUC_BLOCK_ONE_WAY))
        return PASSABLE_COLOR;
    if (block->box.high.z >= LUC_ENDLESS)
        return WALL_COLOR;
    if (block->ramp)
        return RAMP_COLOR;
    return block->box.high.z == block->box.low.z ? FLOOR_COLOR : BLOCK_COLOR;
}

static void draw_column(const pen *self, luc_point cell)
{
    const luc_column column = luc_terrain_at(self->world->terrain, cell.x, cell.y);
    const luc_vector origin = {cell.x * LUC_FIXED_ONE, cell.y * LUC_FIXED_ONE, 0};
    const luc_rect window = luc_rect_move(luc_canvas_clip(self->canvas), self->corner);
    for (size_t index = 0; index < column.count; index++) {
        luc_block block = column.blocks[index];
        const luc_color color = color_of(&block);
        if (block.box.high.z >= LUC_ENDLESS)
            block.box.high.z = block.box.low.z + STUMP;
        const luc_box box = luc_box_move(block.box, origin);
        if (luc_rects_touch(luc_box_bounds(self->world, &box), window))
            draw_block(self, &block, origin, color);
    }
}

/* The map's cells of which some part may be in view. */
static luc_rect cells_in_view(const pen *self)
{
    const luc_world *world = self->world;
    const luc_rect clip = luc_canvas_clip(self->canvas);
    const luc_point right = {clip.x + clip.width, clip.y};
    const luc_point below = {clip.x, clip.y + clip.height};
    const luc_fixed low = luc_terrain_bottom(world->terrain);
    const luc_fixed high = world->terrain->top + STUMP;
    const luc_fixed west = luc_world_from_screen(world, (luc_point){clip.x, clip.y}, low).x;
    const luc_fixed north = luc_world_from_screen(world, right, low).y;
    const luc_fixed east = luc_world_from_screen(world, (luc_point){right.x, below.y}, high).x;
    const luc_fixed south = luc_world_from_screen(world, below, high).y;
    return luc_rect_between(luc_map_get_info(world->info.map)->cells, luc_cell_of(west),
                            luc_cell_of(north), luc_cell_of(east) + 1, luc_cell_of(south) + 1);
}

void luc_draw_world_boxes(luc_canvas *canvas, const luc_world *world)
{
    static const luc_color body_colors[] = {
        [LUC_BODY_NONE] = LUC_RGB(160, 160, 160), [LUC_BODY_ACTOR] = LUC_RGB(64, 255, 64),
        [LUC_BODY_ITEM] = LUC_RGB(255, 255, 64),  [LUC_BODY_TRIGGER] = LUC_RGB(255, 64, 255),
        [LUC_BODY_SOLID] = BLOCK_COLOR,           [LUC_BODY_PLATFORM] = PASSABLE_COLOR,
    };
    const pen self = {canvas, world, luc_camera_corner(world)};
    const luc_rect cells = cells_in_view(&self);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++)
            draw_column(&self, (luc_point){x, y});
    }
    for (size_t place = 0; place < world->roster.order_count; place++) {
        const luc_record *record = luc_record_at(world, world->roster.order[place]);
        const luc_block block = {.box = luc_body_box(world, &record->state)};
        if (!record->is_removed && (size_t)record->state.body < LUC_COUNT_OF(body_colors))
            draw_block(&self, &block, (luc_vector){0}, body_colors[record->state.body]);
    }
}
