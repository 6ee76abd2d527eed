/* 3D in a build that leaves it out. */
#include "script/models.h"

bool luc_script_refuse_3d(luc_call *call)
{
    return luc_basic_raise(call->vm, LUC_FAULT_UNSUPPORTED,
                           "this build has no 3D; configure it without --disable-3d");
}

bool luc_script_keep_mesh(luc_call *call, luc_stash *stash)
{
    (void)stash;
    return luc_script_refuse_3d(call);
}

bool luc_script_keep_figure(luc_call *call, luc_stash *stash)
{
    return luc_script_keep_mesh(call, stash);
}

void luc_script_destroy_figure(void *user, void *data)
{
    luc_script_destroy_mesh(user, data);
}

void luc_script_destroy_mesh(void *user, void *data)
{
    (void)user;
    (void)data;
}

bool luc_script_is_in_3d(const luc_script *script)
{
    (void)script;
    return false;
}

const char *luc_script_unended_3d(const luc_script *script)
{
    (void)script;
    return NULL;
}

void luc_script_leave_3d(luc_script *script)
{
    (void)script;
}

void luc_script_free_3d(luc_script *script)
{
    (void)script;
}
