#include "engine/options.h"

#include <string.h>

#include "base/suggestion.h"
#include "config/values.h"

static bool set_tick_limit(void *target, const char *value, luc_error *err)
{
    return luc_parse_integer(value, 0, INT64_MAX, &((luc_options *)target)->tick_limit, err);
}

static bool set_screenshot(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((luc_options *)target)->screenshot_path = value;
    return true;
}

static bool set_wav(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((luc_options *)target)->wav_path = value;
    return true;
}

static bool set_resume(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((luc_options *)target)->resume_path = value;
    return true;
}

static bool set_snapshot(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((luc_options *)target)->snapshot_path = value;
    return true;
}

static bool set_record(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((luc_options *)target)->record_path = value;
    return true;
}

static bool set_replay(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((luc_options *)target)->replay_path = value;
    return true;
}

static bool add_mod(void *target, const char *value, luc_error *err)
{
    luc_options *options = target;
    if (options->mod_count == LUC_MAX_MODS)
        return luc_error_set(err, LUC_ERR_LIMIT, "the limit is %d mods", LUC_MAX_MODS);
    options->mods[options->mod_count++] = value;
    return true;
}

static bool add_command(void *target, const char *value, luc_error *err)
{
    luc_options *options = target;
    if (options->command_count == LUC_MAX_COMMANDS)
        return luc_error_set(err, LUC_ERR_LIMIT, "the limit is %d; join some with ;",
                             LUC_MAX_COMMANDS);
    options->commands[options->command_count++] = value;
    return true;
}

static bool set_hash(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((luc_options *)target)->prints_hashes, err);
}

static bool set_profile(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((luc_options *)target)->profiles, err);
}

static bool set_trace(void *target, const char *value, luc_error *err)
{
    ((luc_options *)target)->trace_path = value;
    return set_profile(target, "yes", err);
}

static bool set_watch(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((luc_options *)target)->watches, err);
}

static bool set_help(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((luc_options *)target)->wants_help, err);
}

bool luc_override_split(luc_override *assignment, const char *text, luc_error *err)
{
    const size_t name_bytes = strcspn(text, "=");
    snprintf(assignment->name, sizeof assignment->name, "%.*s", (int)name_bytes, text);
    assignment->value = text + name_bytes + (text[name_bytes] != '\0');
    return (text[name_bytes] && name_bytes < sizeof assignment->name) ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not of the form section.key=value", text);
}

static bool set_setting(void *target, const char *text, luc_error *err)
{
    luc_options *options = target;
    luc_override assignment;
    const luc_rule *rule =
        luc_override_split(&assignment, text, err) ? luc_rule_find(assignment.name, err) : NULL;
    if (!rule)
        return false;
    if (!luc_rule_is_free_form(rule))
        return luc_settings_set(&options->settings, rule, assignment.value, err);
    if (options->assignment_count == LUC_MAX_ASSIGNMENTS)
        return luc_error_set(err, LUC_ERR_LIMIT, "the limit is %d", LUC_MAX_ASSIGNMENTS);
    options->assignments[options->assignment_count++] = text;
    return true;
}

static const luc_flag standard_flags[] = {
    {"--video", "NAME", "The display: auto, sdl, kms, fbdev, term, headless or none", NULL,
     "video.driver"},
    {"--audio", "NAME", "The sound device: auto, sdl, alsa or none", NULL, "audio.driver"},
    {"--size", "WxH", "The size of the frame, up to 4096x4096", NULL, "video.size"},
    {"--fullscreen", NULL, "Fill the display", NULL, "video.fullscreen", "yes"},
    {"--windowed", NULL, "Open a window", NULL, "video.fullscreen", "no"},
    {"--frames", "N", "Stop after N ticks", set_tick_limit},
    {"--screenshot", "FILE.png", "Write the last frame", set_screenshot},
    {"--wav", "FILE.wav", "Write all sound", set_wav},
    {"--hash", NULL, "Print a hash of all frames and one of all sound", set_hash, NULL, "yes"},
    {"--profile", NULL, "Print where the time went, as the run ends", set_profile, NULL, "yes"},
    {"--trace", "FILE.json", "The same, and write a Chrome trace of the run", set_trace},
    {"--record", "FILE", "Write all that the player does, to be replayed", set_record},
    {"--replay", "FILE", "Play a recording, or a list of moves, and say if it differs", set_replay},
    {"--snapshot", "FILE", "Write a snapshot of the game as the run ends", set_snapshot},
    {"--resume", "FILE", "Go on from a snapshot", set_resume},
    {"--suspend", NULL, "Resume the suspended game, and suspend it at the end", NULL,
     "saves.suspend", "yes"},
    {"--no-suspend", NULL, "Start afresh, and leave the suspended game alone", NULL,
     "saves.suspend", "no"},
    {"--watch", NULL, "Reload scripts and other files when they change", set_watch, NULL, "yes"},
    {"--rewind", NULL, "Keep the past, so that holding Backspace runs the game backwards", NULL,
     "rewind.enabled", "yes"},
    {"--cpu", "TIER", "The kernels: auto, scalar, sse2, avx2, armv6 or neon", NULL, "engine.cpu"},
    {"--threads", "N", "The most threads to draw with; 0 chooses", NULL, "engine.threads"},
    {"--exec", "COMMAND", "Run a console command once the game has started; may be repeated",
     add_command},
    {"--mod", "PATH", "Mount a folder or a .pak over the game's files; may be repeated", add_mod},
    {"--player-files", NULL, "Use the player's settings, even headless", NULL,
     "engine.player_files", "yes"},
    {"--no-player-files", NULL, "Leave the player's settings alone and keep no log", NULL,
     "engine.player_files", "no"},
    {"--log", "LEVEL", "The least to log and print: debug, info, warning or error", NULL,
     "log.level"},
    {"--set", "SECTION.KEY=VALUE", "Override a setting", set_setting},
    {"--help", NULL, "Print this", set_help, NULL, "yes"},
    {NULL},
};

luc_options luc_options_default(void)
{
    return (luc_options){.settings = luc_settings_default(), .tick_limit = LUC_NO_TICK_LIMIT};
}

static const luc_flag *find_flag(const luc_flag *flags, const char *name, size_t name_bytes)
{
    for (; flags && flags->name; flags++) {
        if (strlen(flags->name) == name_bytes && memcmp(flags->name, name, name_bytes) == 0)
            return flags;
    }
    return NULL;
}

luc_flag luc_standard_flag(const char *name)
{
    const luc_flag *flag = find_flag(standard_flags, name, strlen(name));
    return flag ? *flag : (luc_flag){NULL};
}

typedef struct parser {
    luc_options *options;
    const luc_usage *usage;
    char **next, **end;
} parser;

/* The value of a flag that is followed by `rest`, which is empty or starts with "=". */
static const char *take_value(parser *parse, const luc_flag *flag, const char *rest, luc_error *err)
{
    if (!flag->value_name) {
        if (!*rest)
            return flag->implied_value;
        luc_error_set(err, LUC_ERR_ARGUMENT, "%s takes no value", flag->name);
        return NULL;
    }
    const char *value = *rest ? rest + 1 : "";
    if (!*rest && parse->next < parse->end && strncmp(*parse->next, "--", 2) != 0)
        value = *parse->next++;
    if (*value)
        return value;
    luc_error_set(err, LUC_ERR_ARGUMENT, "%s needs a value: %s %s", flag->name, flag->name,
                  flag->value_name);
    return NULL;
}

static void consider_flags(luc_suggestion *suggestion, const luc_flag *flags)
{
    for (; flags && flags->name; flags++)
        luc_suggestion_consider(suggestion, flags->name);
}

static bool report_unknown_flag(const luc_usage *usage, const char *argument, size_t name_bytes,
                                luc_error *err)
{
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)name_bytes, argument);
    luc_suggestion suggestion = {name};
    consider_flags(&suggestion, usage->flags);
    consider_flags(&suggestion, usage->runs_no_engine ? NULL : standard_flags);
    return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no flag %s%s", name,
                         luc_suggestion_text(&suggestion));
}

static bool read_flag(parser *parse, const char *argument, luc_error *err)
{
    if (strcmp(argument, "-h") == 0)
        argument = "--help";
    const size_t name_bytes = strcspn(argument, "=");
    const luc_flag *own = find_flag(parse->usage->flags, argument, name_bytes);
    const luc_flag *flag = own ? own : find_flag(standard_flags, argument, name_bytes);
    if (!flag || (!own && parse->usage->runs_no_engine && strcmp(flag->name, "--help") != 0))
        return report_unknown_flag(parse->usage, argument, name_bytes, err);

    const char *value = take_value(parse, flag, argument + name_bytes, err);
    if (!value)
        return false;
    const bool applied = flag->apply
                             ? flag->apply(own ? parse->usage->target : parse->options, value, err)
                             : luc_settings_set(&parse->options->settings,
                                                luc_rule_find(flag->setting, NULL), value, err);
    return applied || luc_error_prefix(err, "%s", flag->name);
}

static bool read_operand(const parser *parse, const char *argument, luc_error *err)
{
    const luc_usage *usage = parse->usage;
    if (!usage->operand_name || parse->options->operand)
        return usage->take_more_operands
                   ? usage->take_more_operands(usage->target, argument, err)
                   : luc_error_set(err, LUC_ERR_ARGUMENT, "did not expect '%s'", argument);
    parse->options->operand = argument;
    return true;
}

bool luc_options_parse(luc_options *options, const luc_usage *usage, int argc, char **argv,
                       luc_error *err)
{
    *options = luc_options_default();
    parser parse = {options, usage, argc > 0 ? argv + 1 : argv, argc > 0 ? argv + argc : argv};
    bool takes_flags = true;
    while (parse.next < parse.end && (takes_flags || usage->operand_name)) {
        const char *argument = *parse.next++;
        const bool is_flag = takes_flags && *argument == '-';
        if (is_flag && strcmp(argument, "--") == 0)
            takes_flags = false;
        else if (is_flag ? !read_flag(&parse, argument, err) : !read_operand(&parse, argument, err))
            return false;
    }
    if (usage->operand_name && *usage->operand_name != '[' && !options->operand &&
        !options->wants_help)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the %s is missing", usage->operand_name);
    if (options->watches && (options->record_path || options->replay_path))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "--watch cannot be combined with --record or --replay, since a "
                             "recording holds no changes to files");
    return true;
}

static void print_flags(FILE *output, const luc_flag *flags)
{
    for (; flags && flags->name; flags++)
        fprintf(output, "  %s %-*s %s\n", flags->name, 24 - (int)strlen(flags->name),
                flags->value_name ? flags->value_name : "", flags->help);
}

void luc_usage_print(FILE *output, const luc_usage *usage)
{
    fprintf(output, "Usage: %s", usage->program);
    if (usage->command)
        fprintf(output, " %s", usage->command);
    if (usage->operand_name)
        fprintf(output, " %s", usage->operand_name);
    if (usage->more_operands_name)
        fprintf(output, " %s", usage->more_operands_name);
    fputs(" [FLAG]...\n\n", output);
    if (usage->about)
        fprintf(output, "%s\n\n", usage->about);
    print_flags(output, usage->flags);
    print_flags(output, usage->runs_no_engine
                            ? find_flag(standard_flags, "--help", strlen("--help"))
                            : standard_flags);
}
