/* lucero pak: creates, lists and extracts archives. */
#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "engine/main.h"
#include "formats/bundle.h"
#include "formats/checksum.h"
#include "vfs/pak_tools.h"

typedef struct request {
    const struct action *action;
    const char *operands[2]; /* The archive, then the folder. */
    size_t operand_count;
    bool is_long, wants_help;
} request;

typedef struct action {
    const char *name, *usage, *help;
    size_t operand_count;
    bool (*run)(luc_context *ctx, const request *asked, luc_error *err);
} action;

static bool create(luc_context *ctx, const request *asked, luc_error *err)
{
    return luc_pak_create(ctx, asked->operands[0], asked->operands[1], &cli_standard_error, err);
}

static luc_pak *open_archive(luc_context *ctx, const char *path, luc_error *err)
{
    luc_bundle bundle = {.archive_bytes = SIZE_MAX};
    if (luc_bundle_recognize(path) && !luc_bundle_open(&bundle, path, err))
        return NULL;
    return luc_pak_open_part(ctx, path, bundle.archive_offset, bundle.archive_bytes, err);
}

static void print_entry(const luc_pak_entry *entry, bool is_long)
{
    if (is_long)
        printf("%10" PRIu32 "  %08" PRIx32 "  ", entry->size_bytes,
               luc_crc32(entry->bytes, entry->size_bytes));
    cli_print_line(stdout, "%s", entry->name);
}

static bool list(luc_context *ctx, const request *asked, luc_error *err)
{
    luc_pak *pak = open_archive(ctx, asked->operands[0], err);
    if (!pak)
        return false;
    for (size_t index = 0; index < pak->count; index++) {
        print_entry(&pak->entries[index], asked->is_long);
        luc_error problem;
        if (!luc_pak_check_entry(&pak->entries[index], &problem))
            luc_log(ctx, LUC_LOG_WARNING, "%s", problem.message);
    }
    luc_pak_close(pak);
    return true;
}

static bool extract(luc_context *ctx, const request *asked, luc_error *err)
{
    luc_pak *pak = open_archive(ctx, asked->operands[0], err);
    const bool extracted =
        pak && luc_pak_extract(pak, asked->operands[1], &cli_standard_error, err);
    luc_pak_close(pak);
    return extracted;
}

static const action actions[] = {
    {"create", "ARCHIVE DIR", "Pack a folder, but for names that start with a dot", 2, create},
    {"list", "ARCHIVE [--long]", "Print the names; with --long, each size and CRC-32", 1, list},
    {"extract", "ARCHIVE DIR", "Write the files into a folder", 2, extract},
};

static void print_help(void)
{
    puts("Usage: lucero pak COMMAND ARCHIVE [DIR]\n");
    for (const action *each = actions; each < actions + LUC_COUNT_OF(actions); each++)
        printf("  %s %-*s %s\n", each->name, 24 - (int)strlen(each->name), each->usage, each->help);
}

static bool read_word(request *asked, const char *word, luc_error *err)
{
    if (asked->action) {
        if (asked->operand_count == asked->action->operand_count)
            return luc_error_set(err, LUC_ERR_ARGUMENT, "did not expect '%s'", word);
        asked->operands[asked->operand_count++] = word;
        return true;
    }
    for (size_t index = 0; index < LUC_COUNT_OF(actions); index++) {
        if (strcmp(word, actions[index].name) == 0)
            asked->action = &actions[index];
    }
    return asked->action || luc_error_set(err, LUC_ERR_ARGUMENT, "pak has no command '%s'", word);
}

static bool read_flag(request *asked, const char *flag, luc_error *err)
{
    if (strcmp(flag, "--help") == 0 || strcmp(flag, "-h") == 0)
        asked->wants_help = true;
    else if (strcmp(flag, "--long") == 0 && asked->action && asked->action->run == list)
        asked->is_long = true;
    else
        return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no flag %s", flag);
    return true;
}

static bool parse(request *asked, int argc, char **argv, luc_error *err)
{
    bool takes_flags = true;
    for (int index = 1; index < argc; index++) {
        const char *argument = argv[index];
        const bool is_flag = takes_flags && *argument == '-';
        if (is_flag && strcmp(argument, "--") == 0)
            takes_flags = false;
        else if (is_flag ? !read_flag(asked, argument, err) : !read_word(asked, argument, err))
            return false;
    }
    if (asked->wants_help ||
        (asked->action && asked->operand_count == asked->action->operand_count))
        return true;
    if (!asked->action)
        luc_error_set(err, LUC_ERR_ARGUMENT, "pak needs a command");
    else
        luc_error_set(err, LUC_ERR_ARGUMENT, "the %s is missing",
                      asked->operand_count ? "DIR" : "ARCHIVE");
    return false;
}

int cli_pak(int argc, char **argv)
{
    request asked = {.action = NULL};
    luc_error err;
    if (!parse(&asked, argc, argv, &err)) {
        luc_error_suggest(&err, "lucero pak create ARCHIVE DIR, list ARCHIVE, extract ARCHIVE DIR");
        return cli_fail_usage(&err);
    }
    if (asked.wants_help) {
        print_help();
        return LUC_EXIT_SUCCESS;
    }
    luc_context *ctx = luc_context_create(&(luc_context_desc){.logger = cli_standard_error}, &err);
    const bool has_succeeded = ctx && asked.action->run(ctx, &asked, &err);
    luc_context_destroy(ctx);
    return has_succeeded ? LUC_EXIT_SUCCESS : cli_fail(&err);
}
