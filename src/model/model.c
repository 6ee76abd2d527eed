/* What can be asked of a model. */
#include "model/model.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/suggestion.h"
#include "base/utf8.h"

typedef const char *name_getter(const luc_model *model, int32_t index);

void luc_model_destroy(luc_model *model)
{
    if (!model)
        return;
    luc_figure_destroy(model->rest);
    for (size_t index = 0; index < model->texture_count; index++)
        luc_texture_destroy(model->textures[index]);
    luc_arena_free(&model->arena);
    luc_free(model->ctx, model);
}

luc_box luc_model_bounds(const luc_model *model)
{
    return model->bounds;
}

void luc_model_place_bones(const luc_model *model, luc_matrix *bones, const luc_stance *stances)
{
    for (size_t bone = 0; bone < model->bone_count; bone++) {
        const luc_stance *stance = &stances[bone];
        const luc_matrix own = luc_matrix_make(stance->position, stance->turn, stance->scale);
        bones[bone] =
            luc_matrix_combine(luc_model_matrix(model, bones, model->bones[bone].parent), &own);
    }
}

static bool is_same_name(const char *a, const char *b)
{
    while (*a && *b) {
        if (luc_fold_case(luc_utf8_next(&a)) != luc_fold_case(luc_utf8_next(&b)))
            return false;
    }
    return *a == *b;
}

static void list_names(const luc_model *model, name_getter *name_of, char *list, size_t size_bytes)
{
    static const char more[] = ", ...";
    size_t used = 0;
    for (int32_t index = 0; name_of(model, index); index++) {
        const char *name = name_of(model, index), *comma = index ? ", " : "";
        if (strlen(name) + strlen(comma) + sizeof more > size_bytes - used) {
            snprintf(list + used, size_bytes - used, "%s...", comma);
            return;
        }
        used += (size_t)snprintf(list + used, size_bytes - used, "%s%s", comma, name);
    }
}

const char *luc_short_name(const char *name)
{
    const char *bar = strrchr(name, '|');
    return bar && bar[1] ? bar + 1 : name;
}

/* A name that is spelt exactly so is preferred, and then a whole one. */
static int32_t find(const luc_model *model, name_getter *name_of, const char *kind,
                    const char *name, luc_error *err)
{
    const char *wanted = name ? name : "";
    int32_t found = -1;
    for (int32_t index = 0; name_of(model, index); index++) {
        if (strcmp(name_of(model, index), wanted) == 0)
            return index;
        if (found < 0 && is_same_name(name_of(model, index), wanted))
            found = index;
    }
    for (int32_t index = 0; found < 0 && name_of(model, index); index++) {
        if (is_same_name(luc_short_name(name_of(model, index)), wanted))
            found = index;
    }
    if (found >= 0 || !err)
        return found;

    luc_suggestion suggestion = {.wanted = wanted};
    for (int32_t index = 0; name_of(model, index); index++)
        luc_suggestion_consider(&suggestion, name_of(model, index));
    char list[512] = "none";
    list_names(model, name_of, list, sizeof list);
    luc_error_set(err, LUC_ERR_NOT_FOUND, "the model has no %s called '%.100s' (it has %s)%s", kind,
                  wanted, list, luc_suggestion_text(&suggestion));
    return -1;
}

static bool has_bone(const luc_model *model, int32_t bone)
{
    return bone >= 0 && (size_t)bone < model->bone_count;
}

bool luc_model_check_bone(const luc_model *model, int32_t bone, luc_error *err)
{
    if (has_bone(model, bone))
        return true;
    luc_error_set(err, LUC_ERR_ARGUMENT, "there is no bone %d: the model has %zu", (int)bone,
                  model->bone_count);
    return luc_error_suggest(err, "get its number from luc_model_find_bone");
}

int32_t luc_model_bone_count(const luc_model *model)
{
    return (int32_t)model->bone_count;
}

const char *luc_model_bone_name(const luc_model *model, int32_t bone)
{
    return has_bone(model, bone) ? model->bones[bone].name : NULL;
}

int32_t luc_model_bone_parent(const luc_model *model, int32_t bone)
{
    return has_bone(model, bone) ? model->bones[bone].parent : -1;
}

bool luc_model_bone_is_joint(const luc_model *model, int32_t bone)
{
    return has_bone(model, bone) && model->bones[bone].is_joint;
}

int32_t luc_model_find_bone(const luc_model *model, const char *name, luc_error *err)
{
    return find(model, luc_model_bone_name, "bone", name, err);
}

int32_t luc_model_clip_count(const luc_model *model)
{
    return (int32_t)model->clip_count;
}

const char *luc_model_clip_name(const luc_model *model, int32_t clip)
{
    return clip >= 0 && (size_t)clip < model->clip_count ? model->clips[clip].name : NULL;
}

int32_t luc_model_clip_duration_ms(const luc_model *model, int32_t clip)
{
    /* Rounded up, so that this much time always brings a clip to its end. */
    return luc_model_clip_name(model, clip)
               ? (int32_t)luc_ceil_div(model->clips[clip].duration_us, 1000)
               : 0;
}

int32_t luc_model_find_clip(const luc_model *model, const char *name, luc_error *err)
{
    return find(model, luc_model_clip_name, "clip", name, err);
}
