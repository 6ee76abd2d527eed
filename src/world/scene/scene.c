#include "base/context.h"
#include "world/puppets/puppets.h"
#include "world/scene/stage.h"

luc_scene *luc_scene_create(luc_world *world, luc_error *err)
{
    luc_scene *scene = luc_alloc_zeroed(world->ctx, 1, sizeof *scene, err);
    if (scene)
        scene->world = world;
    return scene;
}

static void free_room(luc_context *ctx, luc_stage_room *room)
{
    luc_free(ctx, room->props);
    luc_sorter_free(&room->sorter, ctx);
}

void luc_scene_destroy(luc_scene *scene)
{
    if (!scene)
        return;
    free_room(scene->world->ctx, &scene->for_drawing);
    free_room(scene->world->ctx, &scene->for_probing);
    luc_free(scene->world->ctx, scene);
}

static void add_extras(luc_stage *stage)
{
    luc_particles_stage(stage->world, stage);
}

static void paint(void *user, const luc_prop *prop, const luc_rect *piece)
{
    luc_prop_paint(user, prop, piece);
}

typedef struct side_painter {
    luc_stage *stage;
    int32_t next_layer;
} side_painter;

static void draw_layers_to(side_painter *painter, int32_t last)
{
    luc_stage *stage = painter->stage;
    const luc_map *map = stage->world->info.map;
    for (; painter->next_layer <= luc_min(last, map->tiled.info.layer_count - 1);
         painter->next_layer++) {
        if (!luc_map_shows_layer(map, painter->next_layer))
            continue;
        if (luc_fading_is_idle(&stage->world->fading) &&
            stage->world->crumbling.trembling_count == 0)
            luc_map_draw_layer(stage->canvas, map, &stage->view, painter->next_layer, NULL);
        else
            luc_stage_add_layer(stage, painter->next_layer);
    }
}

static void paint_over_layer(void *user, const luc_prop *prop, const luc_rect *piece)
{
    side_painter *painter = user;
    draw_layers_to(painter, prop->layer);
    luc_prop_paint(painter->stage, prop, piece);
}

/* A screen leaves out the rows of a fill that a sky hides, and repaints none that are as before. */
static void draw_background(luc_canvas *canvas, const luc_world *world)
{
    const luc_color color = luc_map_get_info(world->info.map)->background;
    if (color)
        luc_fill_rect(canvas, luc_canvas_clip(canvas), color);
}

void luc_scene_draw(luc_canvas *canvas, const luc_world *world)
{
    if (world->scene->is_drawing || luc_rect_is_empty(luc_canvas_clip(canvas)))
        return;
    world->scene->is_drawing = true;
    luc_studio_begin_draw(world, canvas);
    draw_background(canvas, world);
    luc_stage stage = luc_stage_start(world, canvas, luc_canvas_clip(canvas));
    luc_stage_add_entities(&stage);
    if (world->info.view == LUC_VIEW_SIDE) {
        side_painter painter = {&stage, 0};
        add_extras(&stage);
        luc_stage_sort(&stage, paint_over_layer, &painter);
        draw_layers_to(&painter, INT32_MAX);
    } else {
        const int32_t first_overlay = luc_stage_add_map(&stage);
        add_extras(&stage);
        luc_stage_sort(&stage, paint, &stage);
        luc_stage_draw_overlays(&stage, first_overlay);
    }
    world->scene->is_drawing = false;
}
