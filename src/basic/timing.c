#include "basic/timing.h"

#include "basic/binding.h"
#include "basic/report.h"
#include "profile/profiler.h"

static luc_account *find_by_name(luc_accounts *accounts, const luc_procedure *procedure)
{
    const bool is_top_level = procedure->kind == LUC_TOP_LEVEL;
    const char *ending = procedure->kind == LUC_LETTER   ? " (Let)"
                         : procedure->kind == LUC_SETTER ? " (Set)"
                                                         : "";
    char name[LUC_ACCOUNT_NAME_BYTES];
    snprintf(name, sizeof name, "%s%s%s%s", procedure->owner ? procedure->owner->name.text : "",
             procedure->owner ? "." : "", is_top_level ? "(top level)" : procedure->name.text,
             ending);
    const luc_location heading = is_top_level
                                     ? (luc_location){luc_unit_path(procedure->unit), .line = 1}
                                     : luc_locate(procedure->unit, procedure->origins->position);
    luc_account *account = luc_accounts_find(accounts, LUC_ACCOUNT_PROCEDURE, name, heading.path);
    account->line = heading.line;
    return account;
}

static luc_account *account_of(luc_profiler *profiler, const luc_procedure *procedure)
{
    luc_account *account = luc_accounts_recall(&profiler->accounts, procedure);
    if (account)
        return account;
    luc_profiler_pause(profiler);
    account = find_by_name(&profiler->accounts, procedure);
    luc_accounts_remember(&profiler->accounts, procedure, account);
    luc_profiler_resume(profiler);
    return account;
}

static void enter_next(luc_timing *timing, bool is_call)
{
    luc_account *account = account_of(timing->profiler, (++timing->top)->procedure);
    account->calls += is_call;
    luc_profiler_enter_account(timing->profiler, account);
}

/* A frame that is past its start is that of a task going on, and its call has been counted. */
luc_timing luc_timing_begin(const luc_basic *vm, const luc_activation *caller)
{
    luc_profiler *profiler = vm->ctx->profiler;
    luc_timing timing = {profiler, caller, caller, profiler->depth};
    while (timing.top < vm->frame)
        enter_next(&timing, timing.top[1].next == timing.top[1].procedure->code);
    return timing;
}

void luc_timing_move(luc_timing *timing, const luc_activation *top)
{
    if (top < timing->top) {
        luc_profiler_leave(timing->profiler, timing->first_mark + (size_t)(top - timing->caller));
        timing->top = top;
    }
    while (timing->top < top)
        enter_next(timing, true);
}

luc_span_mark luc_timing_enter_native(luc_profiler *profiler, const luc_binding *binding)
{
    luc_account *account = luc_accounts_recall(&profiler->accounts, binding);
    if (!account) {
        account = luc_accounts_find(&profiler->accounts, LUC_ACCOUNT_BUILT_IN, binding->title, "");
        luc_accounts_remember(&profiler->accounts, binding, account);
    }
    account->calls++;
    return luc_profiler_enter_account(profiler, account);
}

void luc_timing_forget_unit(const luc_basic *vm)
{
    if (vm->ctx->profiler)
        luc_accounts_forget_addresses(&vm->ctx->profiler->accounts);
}
