/* A prop's picture. */
#include "raster/sprite.h"
#include "world/puppets/puppets.h"
#include "world/scene/stage.h"

enum {
    /* Where a scaled or turned figure's origin is put to be measured. */
    MEASURING_POINT = LUC_MAX_SIDE / 2
};

static bool refuse(luc_tape *tape, const void *source, size_t source_bytes)
{
    (void)tape;
    (void)source;
    (void)source_bytes;
    return false;
}

/* A screen that keeps one draw, so that it can be looked at. */
typedef struct trap {
    luc_canvas canvas;
    luc_tape tape;
    luc_command command;
    luc_ticket ticket;
} trap;

static luc_canvas *set_trap(trap *self, int32_t side)
{
    self->tape = (luc_tape){&self->command, &self->ticket, 0, 1, refuse};
    self->canvas =
        (luc_canvas){.size = {side, side}, .clip = {0, 0, side, side}, .tape = &self->tape};
    return &self->canvas;
}

luc_rect luc_likeness_bounds(const luc_likeness *figure)
{
    const luc_sprite *sprite = figure->sprite;
    if (!sprite)
        return (luc_rect){0};
    luc_style style = figure->style;
    if (!style.scale_x && !style.scale_y && !style.angle_degrees) {
        const luc_rect seen = sprite->visible;
        const int32_t x = style.flip_x ? sprite->box.width - seen.x - seen.width : seen.x;
        const int32_t y = style.flip_y ? sprite->box.height - seen.y - seen.height : seen.y;
        return (luc_rect){figure->at.x - sprite->origin.x + x, figure->at.y - sprite->origin.y + y,
                          seen.width, seen.height};
    }
    trap drawn;
    style.transparency = 0;
    luc_draw_sprite(set_trap(&drawn, LUC_MAX_SIDE), sprite, MEASURING_POINT, MEASURING_POINT,
                    &style);
    if (drawn.tape.count == 0)
        return (luc_rect){0};
    return luc_rect_move(drawn.command.bounds, (luc_point){figure->at.x - MEASURING_POINT,
                                                           figure->at.y - MEASURING_POINT});
}

luc_rect luc_box_bounds(const luc_world *world, const luc_box *box)
{
    const luc_vector low = box->low;
    const luc_vector high = box->high;
    const int32_t left = luc_world_to_pixel(world, (luc_vector){low.x, high.y, 0}).x;
    const int32_t right = luc_world_to_pixel(world, (luc_vector){high.x, low.y, 0}).x;
    const int32_t top = luc_world_to_pixel(world, (luc_vector){low.x, low.y, high.z}).y;
    const int32_t bottom = luc_world_to_pixel(world, (luc_vector){high.x, high.y, low.z}).y;
    return (luc_rect){left, top, right - left, bottom - top};
}

luc_box luc_body_box(const luc_world *world, const luc_entity_state *state)
{
    const luc_vector at = luc_vector_clamp(state->position, LUC_MAX_WORLD_COORDINATE);
    const luc_fixed width = luc_clamp(state->width, 0, LUC_MAX_BODY_SIDE);
    const luc_fixed height = luc_clamp(state->height, 0, LUC_MAX_BODY_SIDE);
    const luc_fixed left = at.x - width / 2;
    if (world->info.view == LUC_VIEW_SIDE)
        return (luc_box){{left, at.y - height, 0}, {left + width, at.y, LUC_FIXED_ONE}};
    const luc_fixed depth = luc_clamp(state->depth, 0, LUC_MAX_BODY_SIDE);
    const luc_fixed back = at.y - depth / 2;
    return (luc_box){{left, back, at.z}, {left + width, back + depth, at.z + height}};
}

static uint8_t faded(uint8_t transparency, uint8_t fade)
{
    return fade ? (uint8_t)(255 - (255U - transparency) * (255U - fade) / 255) : transparency;
}

static void paint_piece(const luc_stage *stage, const luc_prop *prop)
{
    luc_canvas *canvas = stage->canvas;
    const luc_tiled_layer *layer = &stage->world->info.map->tiled.layers[prop->layer];
    const uint8_t transparency = faded(prop->as.piece.transparency, prop->fade);
    if (layer->blend != LUC_BLEND_NORMAL)
        canvas->blend = layer->blend;
    if (transparency || layer->info.tint != LUC_WHITE)
        luc_look_draw(canvas, prop->as.piece.look, prop->as.piece.anchor,
                      &(luc_style){.tint = layer->info.tint, .transparency = transparency});
    else
        luc_look_draw(canvas, prop->as.piece.look, prop->as.piece.anchor, NULL);
}

static void paint_entity(const luc_stage *stage, const luc_prop *prop)
{
    const luc_record *record = prop->as.record;
    const luc_point corner = stage->lens.corner;
    luc_likeness figure = luc_record_likeness(stage->world, record);
    figure.style.transparency = faded(figure.style.transparency, prop->fade);
    const luc_tape *tape = stage->canvas->tape;
    const size_t count_before = tape ? tape->count : 0;
    const luc_blend blend = stage->canvas->blend;
    if (record->item) {
        const luc_tiled_layer *layer = &stage->world->info.map->tiled.layers[record->layer];
        if (layer->blend != LUC_BLEND_NORMAL)
            stage->canvas->blend = layer->blend;
    }
    luc_draw_sprite(stage->canvas, figure.sprite, figure.at.x - corner.x, figure.at.y - corner.y,
                    &figure.style);
    stage->canvas->blend = blend;
    if (luc_record_shows_puppet(record) && tape && tape->count > count_before)
        luc_puppet_lend_portrait(stage->world, record, stage->canvas);
    if (!record->kind || !record->kind->draw)
        return;

    /* The count of callbacks is back as it was by the time that the draw returns. */
    luc_world *world = stage->world->scene->world;
    const luc_point feet = luc_record_pixel(world, record);
    LUC_TELL(world, record, draw, record->handle, stage->canvas,
             (luc_point){feet.x - corner.x, feet.y - corner.y});
}

void luc_prop_paint(const luc_stage *stage, const luc_prop *prop, const luc_rect *piece)
{
    luc_canvas *canvas = stage->canvas;
    const luc_rect clip = canvas->clip;
    const luc_blend blend = canvas->blend;
    const luc_order order = canvas->order;
    if (piece || (prop->flags & LUC_PROP_CUT)) {
        const luc_rect part = luc_rect_intersect(piece ? *piece : clip, prop->rect);
        if (luc_rect_is_empty(part))
            return;
        luc_canvas_set_clip(canvas, luc_rect_intersect(part, clip));
    }
    if (prop->kind == LUC_PROP_ENTITY)
        paint_entity(stage, prop);
    else if (prop->kind == LUC_PROP_EXTRA)
        prop->as.extra.paint(stage->world, canvas,
                             (luc_point){-stage->lens.corner.x, -stage->lens.corner.y},
                             prop->as.extra.user, prop->as.extra.number);
    else
        paint_piece(stage, prop);
    canvas->clip = clip;
    canvas->blend = blend;
    canvas->order = order;
}

/* Paints the picture's pixel over black and over white, and sees how much the two differ. */
bool luc_prop_covers(const luc_stage *stage, const luc_prop *prop, luc_point pixel)
{
    if (prop->kind == LUC_PROP_EXTRA ||
        !luc_rects_touch(prop->rect, (luc_rect){pixel.x, pixel.y, 1, 1}))
        return false;
    trap drawn;
    luc_canvas *canvas = set_trap(&drawn, 1);
    if (prop->kind == LUC_PROP_ENTITY) {
        luc_likeness figure = luc_record_likeness(stage->world, prop->as.record);
        figure.style.transparency = 0;
        luc_draw_sprite(canvas, figure.sprite, figure.at.x - stage->lens.corner.x - pixel.x,
                        figure.at.y - stage->lens.corner.y - pixel.y, &figure.style);
    } else {
        const luc_point anchor = prop->as.piece.anchor;
        luc_look_draw(canvas, prop->as.piece.look,
                      (luc_point){anchor.x - pixel.x, anchor.y - pixel.y}, NULL);
    }
    if (drawn.tape.count == 0)
        return false;

    const luc_sprite *sprite = drawn.command.source;
    luc_pixel pixels[] = {0, UINT16_MAX};
    for (size_t index = 0; index < LUC_COUNT_OF(pixels); index++)
        luc_command_paint(&(luc_target){&pixels[index], 1, sprite->kernels}, &drawn.command,
                          &canvas->clip);
    const int32_t most_green = 63;
    return (pixels[1] >> 5 & most_green) - (pixels[0] >> 5 & most_green) < most_green * 3 / 8;
}
