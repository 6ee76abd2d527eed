/* A libFuzzer target for glTF. A model that loads is played, bent, skinned and drawn. */
#include <lucero/reach.h>

#include "fuzz/documents.h"

static void draw(luc_canvas *canvas, const luc_figure *figure)
{
    luc_error err = {0};
    luc_figure_bounds(figure);
    luc_pass_begin(canvas, &(luc_pass_desc){.eye.position = {0, LUC_FIXED(1), LUC_FIXED(9)}});
    luc_draw_figure(canvas, figure);
    require(luc_pass_end(canvas, &err) || err.code == LUC_ERR_MEMORY);
}

static void bend(luc_figure *figure, int32_t tip)
{
    const luc_model *model = luc_figure_model(figure);
    const luc_joint_limit hinge = {LUC_JOINT_HINGE, {0, 0, 1}, 0, LUC_FIXED(120)};
    const luc_reach_desc reach = {.target = {LUC_FIXED(1), LUC_FIXED(1), 0}, .joint_count = 3};
    luc_figure_limit_joint(figure, luc_model_bone_parent(model, tip), &hinge, NULL);
    if (!luc_figure_reach(figure, tip, &reach, NULL))
        luc_figure_reach(figure, tip, &(luc_reach_desc){reach.target}, NULL);
    luc_figure_turn_bone(figure, 0, (luc_vector){LUC_FIXED(30), 0, 0}, NULL);
    luc_figure_hold(figure, tip, model, NULL, NULL);
    luc_figure_bone(figure, tip);
}

static void play(luc_canvas *canvas, luc_figure *figure)
{
    const luc_model *model = luc_figure_model(figure);
    luc_figure_play(figure, 0, &(luc_clip_desc){.start_ms = 500});
    draw(canvas, figure);
    luc_figure_play(figure, luc_model_clip_count(model) - 1,
                    &(luc_clip_desc){.fade_ms = 2000, .speed = LUC_FIXED(-1)});
    luc_figure_advance(figure, 700000);
    bend(figure, luc_model_bone_count(model) - 1);
    draw(canvas, figure);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    documents input;
    documents_begin(&input, bytes, size_bytes);
    luc_error err = {0};
    const luc_model_desc desc = {.size = size_bytes % 2 ? LUC_FIXED(3) : 0};
    luc_model *model = luc_model_load(input.ctx, FIRST_DOCUMENT, &desc, &err);
    luc_figure *figure = model ? luc_figure_create(input.ctx, model, NULL) : NULL;
    if (figure)
        play(input.canvas, figure);
    if (!model)
        require_explained(&err);
    luc_figure_destroy(figure);
    luc_model_destroy(model);
    documents_end(&input);
    return 0;
}
