/* Figures and models in a pass. */
#include "model/figure.h"
#include "raster/triangles/pass.h"

enum {
    MOST_SORTED = 64 /* So that drawing allocates nothing. */
};

/* Parts that let something through, from far to near. */
typedef struct veils {
    size_t count;
    struct {
        size_t part;
        int64_t remoteness;
    } sorted[MOST_SORTED];
} veils;

static bool lets_through(const luc_material *material)
{
    return material->transparency > 0 || material->blend != LUC_BLEND_NORMAL;
}

bool luc_figure_has_veils(const luc_figure *figure)
{
    bool has_veils = false;
    for (size_t index = 0; index <= figure->tweak_count; index++) {
        const luc_model *model =
            index < figure->tweak_count ? figure->tweaks[index].item : figure->model;
        for (size_t part = 0; model && part < model->part_count; part++)
            has_veils = has_veils || lets_through(&model->parts[part].material);
    }
    return has_veils;
}

static void draw_part(luc_canvas *canvas, const luc_posed_part *part, const luc_transform *place)
{
    const luc_transform transform = luc_transform_combine(place, &part->transform);
    luc_pass_set_transform(canvas, &transform);
    luc_pass_set_material(canvas, &part->material);
    luc_draw_arrays(canvas, &part->arrays);
}

static void draw_solids(luc_canvas *canvas, const luc_figure *figure, const luc_transform *place)
{
    luc_posed_part part;
    for (size_t index = 0; luc_figure_part(figure, index, &part); index++) {
        if (!lets_through(&part.material) && part.arrays.vertex_count > 0)
            draw_part(canvas, &part, place);
    }
}

/* Takes parts from `index` on until it is full, and returns the next. Equals keep their order. */
static size_t sort_veils(veils *found, luc_canvas *canvas, const luc_figure *figure, size_t index)
{
    luc_posed_part part;
    for (found->count = 0; found->count < MOST_SORTED && luc_figure_part(figure, index, &part);
         index++) {
        if (!lets_through(&part.material) || part.arrays.vertex_count == 0)
            continue;
        const int64_t remoteness = luc_pass_remoteness(canvas, luc_posed_part_middle(&part));
        size_t slot = found->count++;
        for (; slot > 0 && found->sorted[slot - 1].remoteness < remoteness; slot--)
            found->sorted[slot] = found->sorted[slot - 1];
        found->sorted[slot].part = index;
        found->sorted[slot].remoteness = remoteness;
    }
    return index;
}

static void draw_veils(luc_canvas *canvas, const luc_figure *figure, const luc_transform *place)
{
    veils found;
    size_t next = 0;
    do {
        luc_pass_set_transform(canvas, place);
        next = sort_veils(&found, canvas, figure, next);
        for (size_t slot = 0; slot < found.count; slot++) {
            luc_posed_part part;
            if (luc_figure_part(figure, found.sorted[slot].part, &part))
                draw_part(canvas, &part, place);
        }
    } while (found.count == MOST_SORTED);
}

void luc_draw_figure(luc_canvas *canvas, const luc_figure *figure)
{
    if (!figure || !luc_pass_may_show(canvas, luc_figure_rough_bounds(figure)))
        return;
    const luc_transform place = luc_pass_transform(canvas);
    const luc_material material = luc_pass_material(canvas);
    draw_solids(canvas, figure, &place);
    if (luc_figure_has_veils(figure))
        draw_veils(canvas, figure, &place);
    luc_pass_set_transform(canvas, &place);
    luc_pass_set_material(canvas, &material);
}

void luc_draw_model(luc_canvas *canvas, const luc_model *model)
{
    luc_draw_figure(canvas, model ? model->rest : NULL);
}
