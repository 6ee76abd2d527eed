#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "engine/console/console.h"
#include "engine/console/words.h"
#include "engine/rewind/rewind.h"

enum {
    MOST_ADDITIONS = 4096
};

static const luc_console_command *const built_in[] = {
    luc_general_commands, luc_help_commands, luc_variable_commands,
    luc_bind_commands,    luc_game_commands, luc_screenshot_commands,
    luc_reload_commands,  luc_save_commands, luc_rewind_commands,
};

static const luc_addition *find(const luc_registry *registry, const char *name)
{
    const luc_addition *addition = registry->first;
    while (addition && strcasecmp(addition->texts, name) != 0)
        addition = addition->next;
    return addition;
}

const luc_console_command *luc_registry_command(const luc_registry *registry, const char *name)
{
    const luc_addition *addition = find(registry, name);
    if (addition)
        return addition->command.name ? &addition->command : NULL;
    for (size_t table = 0; table < LUC_COUNT_OF(built_in); table++) {
        for (const luc_console_command *command = built_in[table]; command->name; command++) {
            if (strcasecmp(command->name, name) == 0)
                return command;
        }
    }
    return NULL;
}

const luc_console_variable *luc_registry_variable(const luc_registry *registry, const char *name)
{
    const luc_addition *addition = find(registry, name);
    return addition && addition->variable.name ? &addition->variable : NULL;
}

const luc_console_command *luc_registry_next(const luc_registry *registry,
                                             const luc_console_command *command)
{
    const char *after = command ? command->name : "";
    const luc_addition *addition = registry->first;
    while (addition && (!addition->command.name || strcasecmp(addition->texts, after) <= 0))
        addition = addition->next;

    const luc_console_command *next = addition ? &addition->command : NULL;
    for (size_t table = 0; table < LUC_COUNT_OF(built_in); table++) {
        for (const luc_console_command *other = built_in[table]; other->name; other++) {
            if (strcasecmp(other->name, after) > 0 &&
                (!next || strcasecmp(other->name, next->name) < 0) && !find(registry, other->name))
                next = other;
        }
    }
    return next;
}

void luc_console_offer_commands(luc_console *console)
{
    for (const luc_addition *added = console->registry.first; added; added = added->next)
        luc_console_offer(console, added->command.name);
    for (size_t table = 0; table < LUC_COUNT_OF(built_in); table++) {
        for (const luc_console_command *command = built_in[table]; command->name; command++)
            luc_console_offer(console, command->name);
    }
}

/* The link to the addition of a name, or else to the one that would follow it. */
static luc_addition **place_of(luc_registry *registry, const char *name)
{
    luc_addition **link = &registry->first;
    while (*link && strcasecmp((*link)->texts, name) < 0)
        link = &(*link)->next;
    return link;
}

bool luc_console_remove(luc_console *console, const char *name)
{
    luc_addition **link = place_of(&console->registry, name ? name : "");
    luc_addition *addition = *link;
    if (!addition || strcasecmp(addition->texts, name ? name : "") != 0)
        return false;
    *link = addition->next;
    console->registry.count--;
    if (addition->command.release)
        addition->command.release(addition->command.user);
    if (addition->variable.release)
        addition->variable.release(addition->variable.user);
    luc_free(console->ctx, addition);
    return true;
}

static bool check_name(const luc_registry *registry, const char *name, luc_error *err)
{
    const size_t size_bytes = luc_name_bytes(name);
    if (size_bytes == 0 || name[size_bytes] || size_bytes >= LUC_CONSOLE_NAME_BYTES) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' cannot be a name at the console", name);
        return luc_error_suggest(err, "use from 1 to %d letters, digits, _, - and .",
                                 LUC_CONSOLE_NAME_BYTES - 1);
    }
    return registry->count < MOST_ADDITIONS || find(registry, name) ||
           luc_error_set(err, LUC_ERR_LIMIT, "the console has no room for '%s': it holds %d names",
                         name, MOST_ADDITIONS);
}

/* `texts` are the name, the help and the usage. Each is left pointing to its copy. */
static luc_addition *add(luc_console *console, const char *texts[3], luc_error *err)
{
    size_t size_bytes = sizeof(luc_addition);
    for (size_t index = 0; index < 3; index++) {
        texts[index] = texts[index] ? texts[index] : "";
        size_bytes += strlen(texts[index]) + 1;
    }
    luc_addition *addition = check_name(&console->registry, texts[0], err)
                                 ? luc_alloc_zeroed(console->ctx, 1, size_bytes, err)
                                 : NULL;
    if (!addition)
        return NULL;
    char *copy = addition->texts;
    for (size_t index = 0; index < 3; index++) {
        texts[index] = memcpy(copy, texts[index], strlen(texts[index]));
        copy += strlen(copy) + 1;
    }

    luc_console_remove(console, addition->texts);
    luc_addition **link = place_of(&console->registry, addition->texts);
    addition->next = *link;
    *link = addition;
    console->registry.count++;
    return addition;
}

bool luc_console_add_command(luc_console *console, const luc_console_command *command,
                             luc_error *err)
{
    if (!command->run)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a console command needs a function to run");
    const char *texts[] = {command->name, command->help, command->usage};
    luc_addition *addition = add(console, texts, err);
    if (!addition)
        return false;
    addition->command = *command;
    addition->command.name = texts[0];
    addition->command.help = texts[1];
    addition->command.usage = command->usage ? texts[2] : NULL;
    return true;
}

bool luc_console_add_variable(luc_console *console, const luc_console_variable *variable,
                              luc_error *err)
{
    if ((variable->number != NULL) + (variable->is_on != NULL) + (variable->get != NULL) != 1)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a console variable needs just one of number, is_on and get");
    const char *texts[] = {variable->name, variable->help, NULL};
    luc_addition *addition = add(console, texts, err);
    if (!addition)
        return false;
    addition->variable = *variable;
    addition->variable.name = texts[0];
    addition->variable.help = texts[1];
    return true;
}
