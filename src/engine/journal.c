#include "engine/journal.h"

#include <inttypes.h>
#include <stdarg.h>

#include "base/printable.h"
#include "engine/console/console.h"
#include "engine/engine.h"
#include "vfs/files.h"

static void write_to_file(luc_engine *engine, luc_log_level level, const char *message)
{
    luc_error err;
    if (level >= engine->options.settings.log_level &&
        !luc_log_file_write(&engine->log_file, level, message, &err))
        luc_log(engine->ctx, LUC_LOG_WARNING, "the log ends here: %s", err.message);
}

static void write_everywhere(void *user, luc_log_level level, const char *message)
{
    luc_engine *engine = user;
    const luc_logger *host = &engine->host->logger;
    if (luc_rewind_is_repeating(engine))
        return;
    write_to_file(engine, level, message);
    if (engine->console && level >= engine->options.settings.log_level)
        luc_console_write(engine->console, level, message);
    if (host->write)
        host->write(host->user, level, message);
}

luc_logger luc_journal_logger(luc_engine *engine)
{
    return (luc_logger){write_everywhere, engine};
}

void luc_journal_note(luc_engine *engine, luc_log_level level, const char *format, ...)
{
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    write_to_file(engine, level, message);
}

/* What a report of a fault needs, and a player would not think to say. */
static void note_circumstances(luc_engine *engine)
{
    luc_journal_note(engine, LUC_LOG_INFO, "starting %s", engine->options.settings.id);
    for (size_t mount = 0; mount < luc_files_mount_count(engine->files); mount++)
        luc_journal_note(engine, LUC_LOG_INFO, "mounted %s",
                         luc_files_mount_path(engine->files, mount));
    const luc_layers *layers = &engine->configuration.layers;
    for (size_t index = 0; index < layers->count; index++) {
        const luc_setting setting = luc_layered_describe(&layers->items[index]);
        if (luc_layered_top(&layers->items[index], LUC_LAYER_PLAY) > LUC_LAYER_GAME)
            luc_journal_note(engine, LUC_LOG_INFO, "%s = %s, from %s", setting.name, setting.value,
                             setting.origin);
    }
}

bool luc_journal_open(luc_engine *engine, luc_error *err)
{
    const luc_settings *settings = &engine->options.settings;
    if (!engine->host->homes || settings->uses_player_files == LUC_CHOICE_NO ||
        settings->kept_log_count == 0) {
        luc_log_file_close(&engine->log_file);
        return true;
    }
    luc_error fault;
    char *folder = luc_homes_path(engine->ctx, engine->host->homes, LUC_HOME_STATE, settings->id,
                                  LUC_LOG_FOLDER, &fault);
    const bool is_open = folder && luc_log_file_open(&engine->log_file, folder, time(NULL),
                                                     (size_t)settings->kept_log_count, &fault);
    luc_free(engine->ctx, folder);
    if (is_open) {
        note_circumstances(engine);
        return true;
    }
    luc_log_file_close(&engine->log_file);
    if (fault.code == LUC_ERR_MEMORY)
        return luc_error_set(err, fault.code, "%s", fault.message);
    luc_log(engine->ctx, LUC_LOG_WARNING, "this run keeps no log: %s", fault.message);
    return true;
}

void luc_journal_close(luc_engine *engine)
{
    const luc_error *failure = &engine->failure;
    if (failure->code != LUC_OK)
        luc_journal_note(engine, LUC_LOG_ERROR, "%s%s%s", failure->message,
                         failure->remedy[0] ? "\nhint: " : "", failure->remedy);
    luc_journal_note(engine, LUC_LOG_INFO, "ended after %" PRIu64 " ticks", engine->ticks_done);
    luc_log_file_close(&engine->log_file);
}

const char *luc_engine_log_path(const luc_engine *engine)
{
    return engine->log_file.state == LUC_LOG_FILE_OPEN ? engine->log_file.path : NULL;
}

void luc_engine_print(luc_engine *engine, const char *text)
{
    if (engine->is_rehearsing || luc_rewind_is_repeating(engine))
        return;
    write_to_file(engine, LUC_LOG_INFO, text);
    luc_console_write(engine->console, LUC_LOG_INFO, text);
    if (engine->host->output) {
        luc_print_lines(engine->host->output, text);
        /* A pipe or a file would get it late, or after a kill not at all. */
        fflush(engine->host->output);
    }
}
