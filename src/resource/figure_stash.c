/* A figure's held items are stored as the resources that they were loaded as. */
#include <lucero/resource.h>

#include "model/figure.h"

static const luc_model *keep_item(luc_stash *stash, const char *name, const luc_model *item)
{
    return luc_stash_object(stash, name, "model", item);
}

void luc_stash_figure(luc_stash *stash, const char *name, luc_figure *figure)
{
    if (luc_stash_enter(stash, name))
        luc_figure_keep(figure, stash, keep_item);
    luc_stash_leave(stash);
}
