#include "model/model.h"
#include "raster/triangles/pass.h"

static bool lets_through(const luc_material *material)
{
    return material->transparency > 0 || material->blend != LUC_BLEND_NORMAL;
}

/* Returns whether it passed over any. */
static bool draw_parts(luc_canvas *canvas, const luc_figure *figure, const luc_transform *place,
                       bool transparent)
{
    bool has_others = false;
    luc_posed_part part;
    for (size_t index = 0; luc_figure_part(figure, index, &part); index++) {
        if (lets_through(&part.material) != transparent) {
            has_others = true;
        } else if (part.arrays.vertex_count > 0) {
            const luc_transform transform = luc_transform_combine(place, &part.transform);
            luc_pass_set_transform(canvas, &transform);
            luc_pass_set_material(canvas, &part.material);
            luc_draw_arrays(canvas, &part.arrays);
        }
    }
    return has_others;
}

void luc_draw_figure(luc_canvas *canvas, const luc_figure *figure)
{
    const luc_transform place = luc_pass_transform(canvas);
    const luc_material material = luc_pass_material(canvas);
    if (draw_parts(canvas, figure, &place, false))
        draw_parts(canvas, figure, &place, true);
    luc_pass_set_transform(canvas, &place);
    luc_pass_set_material(canvas, &material);
}

void luc_draw_model(luc_canvas *canvas, const luc_model *model)
{
    luc_draw_figure(canvas, model->rest);
}
