#include "bake/resource.h"

#include <stdio.h>
#include <string.h>

#include "bake/recipe.h"
#include "vfs/name.h"

static const char *name_of(const luc_recipe_option *option)
{
    return option->flag + strlen("--");
}

static bool refuse_option(const char *name, luc_error *err)
{
    char names[sizeof err->remedy] = "";
    for (size_t index = 0; index < LUC_RECIPE_OPTION_COUNT; index++) {
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, " %s", name_of(&luc_recipe_options[index]));
    }
    luc_error_set(err, LUC_ERR_ARGUMENT, "it takes no option '%s'", name);
    return luc_error_suggest(err, "a model's options, as a sheet, are:%s", names);
}

static bool apply(luc_recipe *recipe, luc_arena *texts, const luc_resource_option *given,
                  luc_error *err)
{
    /* Entities ask for this of every sheet, and a baked one always has them. */
    if (luc_name_compare(given->name, "pivots") == 0)
        return true;
    for (size_t index = 0; index < LUC_RECIPE_OPTION_COUNT; index++) {
        const luc_recipe_option *option = &luc_recipe_options[index];
        if (luc_name_compare(given->name, name_of(option)) != 0)
            continue;
        const char *value = *given->value || option->value_name ? given->value : "yes";
        value = luc_arena_text(texts, value, strlen(value), err);
        return (value && option->apply(recipe, value, err)) ||
               luc_error_prefix(err, "its option %s", given->name);
    }
    return refuse_option(given->name, err);
}

static bool read_options(luc_recipe *recipe, luc_arena *texts, const luc_resource_request *request,
                         luc_error *err)
{
    const char *options = request->options;
    for (luc_resource_option given; luc_resource_next_option(&options, &given);) {
        if (!apply(recipe, texts, &given, err))
            return luc_error_prefix(err, "%s", request->path);
    }
    return true;
}

luc_sheet *luc_bake_resource(const luc_resource_request *request, int64_t *allowance,
                             luc_error *err)
{
    luc_recipe recipe = {.has_still = false};
    luc_arena texts = {.ctx = request->ctx};
    luc_subject subject = {.ctx = request->ctx};
    luc_sheet *sheet = NULL;
    if (read_options(&recipe, &texts, request, err) &&
        luc_subject_load(&subject, request->path, &recipe, err)) {
        luc_bake_job job = {request->ctx, subject.figure, subject.desc, .err = err};
        job.allowance = allowance;
        sheet = luc_bake_job_run(&job) ? luc_bake_job_sheet(&job) : NULL;
        if (!sheet)
            luc_error_prefix(err, "%s", request->path);
        luc_bake_job_release(&job);
    }
    luc_subject_free(&subject);
    luc_arena_free(&texts);
    return sheet;
}
