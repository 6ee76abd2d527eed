/* Settings and the log. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "basic/number_text.h"
#include "config/values.h"
#include "script/host.h"

enum {
    READ_INSTRUCTIONS = 50,
    WRITE_INSTRUCTIONS = 1000
};

typedef struct full_name {
    char text[320]; /* One that this cuts is too long to be a setting's. */
} full_name;

static full_name name_argument(const luc_call *call)
{
    const char *name = luc_script_text(call, 0);
    full_name full;
    snprintf(full.text, sizeof full.text, "%s%s", strchr(name, '.') ? "" : "options.", name);
    return full;
}

/* A player's file must not stop the game, so this only warns, and once for each setting. */
static bool give_fallback(luc_call *call, const char *name, const char *wanted, luc_value fallback)
{
    luc_script *script = call->user;
    luc_setting setting;
    if (luc_store_get(&script->unsuitable, name).type == LUC_DATUM_NONE &&
        luc_engine_find_setting(script->engine, name, &setting, NULL) &&
        luc_store_set(&script->unsuitable, name, &(luc_datum){.type = LUC_DATUM_FLAG}, NULL))
        luc_log(luc_script_context(call), LUC_LOG_WARNING,
                "%s: %s is '%.60s', which is not %s, so the game uses its own value",
                setting.origin, name, setting.value, wanted);
    call->result = fallback;
    return true;
}

static bool give_number(luc_call *call, const char *name, const char *text, luc_value fallback)
{
    int64_t whole = 0;
    if (luc_parse_integer(text, INT64_MIN, INT64_MAX, &whole, NULL))
        return luc_script_give_long(call, whole);
    /* In a file that people type, 1,5 is more likely one and a half than CDbl's fifteen. */
    if (strchr(text, ','))
        return give_fallback(call, name, "a number (write a point, not a comma)", fallback);
    return (luc_parse_number(text, strlen(text), &call->result) &&
            luc_value_type(call->result) != LUC_TYPE_NULL) ||
           give_fallback(call, name, "a number", fallback);
}

static bool give_like(luc_call *call, const char *name, const char *text, luc_value fallback)
{
    bool truth = false;
    switch (luc_value_type(fallback)) {
    case LUC_TYPE_BOOLEAN:
        return luc_parse_switch(text, &truth, NULL)
                   ? luc_script_give_bool(call, truth)
                   : give_fallback(call, name, "yes or no", fallback);
    case LUC_TYPE_LONG:
    case LUC_TYPE_DOUBLE:
        return give_number(call, name, text, fallback);
    default:
        return luc_script_give_text(call, text);
    }
}

static bool get_setting(luc_call *call)
{
    if (!luc_basic_charge(call->vm, READ_INSTRUCTIONS))
        return false;
    const luc_engine *engine = luc_script_engine(call);
    const full_name name = name_argument(call);
    const luc_value fallback = call->args[1];
    const bool has_fallback = luc_value_type(fallback) != LUC_TYPE_MISSING;
    const bool is_free_form = strncasecmp(name.text, "options.", strlen("options.")) == 0 ||
                              strncasecmp(name.text, "input.", strlen("input.")) == 0;
    luc_setting setting = {.value = NULL};
    luc_error err;
    if (has_fallback && is_free_form)
        setting.value = luc_engine_setting(engine, name.text);
    else if (!luc_engine_find_setting(engine, name.text, &setting, &err))
        return luc_script_refuse_name(call, &err);

    if (!setting.value) {
        call->result = has_fallback ? fallback : luc_value_empty();
        return true;
    }
    const luc_value own_type = setting.type == LUC_SETTING_BOOL  ? luc_value_from_bool(false)
                               : setting.type == LUC_SETTING_INT ? luc_value_from_long(0)
                                                                 : luc_value_empty();
    return give_like(call, name.text, setting.value, has_fallback ? fallback : own_type);
}

static bool change(const luc_call *call, const char *value)
{
    luc_error err;
    return luc_script_may_change(call, "change a setting") &&
           luc_basic_charge(call->vm, WRITE_INSTRUCTIONS) &&
           (luc_engine_set_setting(luc_script_engine(call), name_argument(call).text, value,
                                   &err) ||
            luc_script_refuse_name(call, &err));
}

static bool set_setting(luc_call *call)
{
    luc_value value = call->args[1];
    if (luc_value_type(value) == LUC_TYPE_BOOLEAN)
        return change(call, luc_value_bool(value) ? "yes" : "no");
    return luc_value_to_text(call->vm, value, &value) && change(call, luc_value_text(value, NULL));
}

static bool reset_setting(luc_call *call)
{
    return change(call, NULL);
}

static bool list_names(luc_call *call)
{
    const char *section = luc_script_text(call, 0);
    const size_t section_bytes = strlen(section);
    luc_script_items names = {.items = NULL};
    luc_setting setting;
    bool is_well = true;
    for (size_t index = 0;
         is_well && luc_engine_setting_at(luc_script_engine(call), index, &setting); index++) {
        is_well = luc_basic_charge(call->vm, 1);
        if (is_well && (!section_bytes || (strncasecmp(setting.name, section, section_bytes) == 0 &&
                                           setting.name[section_bytes] == '.')))
            is_well = luc_script_gather_text(&names, call, setting.name);
    }
    return luc_script_give_items(call, &names, is_well);
}

static bool get_help(luc_call *call)
{
    luc_setting setting;
    luc_error err;
    return luc_engine_find_setting(luc_script_engine(call), name_argument(call).text, &setting,
                                   &err)
               ? luc_script_give_text(call, setting.help)
               : luc_script_refuse_name(call, &err);
}

static bool write_log(const luc_call *call, luc_log_level level)
{
    if (!luc_basic_charge(call->vm, WRITE_INSTRUCTIONS))
        return false;
    luc_log(luc_script_context(call), level, "%s", luc_script_text(call, 0));
    return true;
}

static bool log_debug(luc_call *call)
{
    return write_log(call, LUC_LOG_DEBUG);
}

static bool log_info(luc_call *call)
{
    return write_log(call, LUC_LOG_INFO);
}

static bool log_warning(luc_call *call)
{
    return write_log(call, LUC_LOG_WARNING);
}

static bool log_error(luc_call *call)
{
    return write_log(call, LUC_LOG_ERROR);
}

static const luc_native natives[] = {
    {"Function Setting(name As String, Optional fallback As Value) As Variant", get_setting,
     "A setting such as \"audio.volume\", or one of your own from [options], as in "
     "Setting(\"lives\", 3). It has the fallback's type, and is the fallback if it is not set."},
    {"Sub SetSetting(name As String, value As Value)", set_setting,
     "Changes a setting and remembers it for the next run, as in SetSetting \"video.fullscreen\", "
     "True."},
    {"Sub ResetSetting(name As String)", reset_setting,
     "Forgets the player's choice, so that the game's own value counts again."},
    {"Function SettingNames(Optional section As String = \"\") As Array", list_names,
     "The whole names of the settings in a section such as \"audio\", or in all of them."},
    {"Function SettingHelp(name As String) As String", get_help,
     "A line that says what a setting is for."},
    {"Sub LogDebug(text As String)", log_debug,
     "Writes a line that is logged and printed only with --log debug."},
    {"Sub LogInfo(text As String)", log_info, "Writes a line to this run's log, and prints it."},
    {"Sub LogWarning(text As String)", log_warning, "As LogInfo, for something that looks wrong."},
    {"Sub LogError(text As String)", log_error,
     "As LogInfo, for something that has failed. The game goes on."},
    {NULL},
};

const luc_library luc_bind_settings = {.title = "Settings and the log", .natives = natives};
