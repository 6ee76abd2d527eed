#include "engine/trial/request.h"

#include <string.h>

#include "config/values.h"
#include "engine/main.h"
#include "engine/trial/plan.h"

enum {
    DEFAULT_TIMEOUT_SECONDS = 60,
    LONGEST_TIMEOUT_SECONDS = 24 * 60 * 60
};

static bool add_name(void *target, const char *value, luc_error *err)
{
    luc_trial_request *request = target;
    if (request->name_count == LUC_MAX_TRIAL_NAMES)
        return luc_error_set(err, LUC_ERR_LIMIT, "the limit is %d names", LUC_MAX_TRIAL_NAMES);
    request->names[request->name_count++] = value;
    return true;
}

static bool set_update(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((luc_trial_request *)target)->updates, err);
}

static bool set_list(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((luc_trial_request *)target)->lists, err);
}

static bool set_new_name(void *target, const char *value, luc_error *err)
{
    ((luc_trial_request *)target)->new_name = value;
    return luc_plan_check_name(value, true, err);
}

static bool set_junit(void *target, const char *value, luc_error *err)
{
    ((luc_trial_request *)target)->junit_path = value;
    return strcmp(value, "-") != 0 ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "standard output has the TAP, so name a file");
}

static bool set_results(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((luc_trial_request *)target)->results_path = value;
    return true;
}

static bool set_timeout(void *target, const char *value, luc_error *err)
{
    return luc_parse_integer(value, 0, LONGEST_TIMEOUT_SECONDS,
                             &((luc_trial_request *)target)->timeout_seconds, err);
}

static bool do_nothing(void *target, const char *value, luc_error *err)
{
    (void)target;
    (void)value;
    (void)err;
    return true;
}

bool luc_trial_is_requested(int argc, char **argv)
{
    for (int index = 1; index < argc && strcmp(argv[index], "--") != 0; index++) {
        if (strcmp(argv[index], "--test") == 0)
            return true;
    }
    return false;
}

/* The recording of --add has been read as a test's name. */
static bool settle_operands(luc_trial_request *request, luc_error *err)
{
    if (request->lists && (request->updates || request->new_name || request->junit_path))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "--list runs nothing, so it goes without --update, --add and --junit");
    if (!request->new_name)
        return true;
    if (request->name_count != 1)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "--add takes a name and one recording: --add NAME REPLAY");
    request->replay_path = request->names[--request->name_count];
    return true;
}

bool luc_trial_parse(luc_trial_request *request, const char *program, bool takes_game, int argc,
                     char **argv, int *status)
{
    const luc_flag flags[] = {
        {"--test", NULL, "Run the tests, and not the game", do_nothing, NULL, "yes"},
        {"--update", NULL, "Accept the frames and sound as they now are", set_update, NULL, "yes"},
        {"--add", "NAME REPLAY", "Turn a recording into a new test", set_new_name},
        {"--list", NULL, "Print the tests' names, and run none", set_list, NULL, "yes"},
        {"--junit", "FILE", "Also write the results as JUnit's XML", set_junit},
        {"--results", "DIR", "Where failures' pictures go; default: the game's .test-results",
         set_results},
        {"--timeout", "SECONDS", "The longest that one tick may take; default 60, and 0 for none",
         set_timeout},
        luc_standard_flag("--mod"),
        luc_standard_flag("--set"),
        luc_standard_flag("--cpu"),
        luc_standard_flag("--threads"),
        luc_standard_flag("--log"),
        {NULL},
    };
    const luc_usage usage = {
        .program = program,
        .command = takes_game ? "test" : "--test [NAME]...",
        .operand_name = takes_game ? "GAME" : NULL,
        .more_operands_name = takes_game ? "[NAME]..." : NULL,
        .take_more_operands = add_name,
        .flags = flags + takes_game,
        .target = request,
        .runs_no_engine = true,
        .about = "Runs the tests in the game's tests folder, or those whose names match, and "
                 "prints TAP.",
    };
    *request = (luc_trial_request){.program = program,
                                   .invocation = argc > 0 && !takes_game ? argv[0] : program,
                                   .timeout_seconds = DEFAULT_TIMEOUT_SECONDS};
    luc_error err;
    if (!luc_main_parse(&request->options, &usage, argc, argv, status))
        return false;
    if (settle_operands(request, &err))
        return true;
    luc_main_report(program, &err);
    *status = LUC_EXIT_USAGE;
    return false;
}
