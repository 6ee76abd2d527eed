/* The lucero program: it hands the command line to a command. */
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/suggestion.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "config.h"
#include "engine/main.h"
#include "formats/bundle.h"
#include "formats/elf.h"
#include "vfs/file.h"

LUC_ELF_NOTE(LUC_NOTE_IS_TOOL, "");

#if LUC_HAVE_BASIC
#define WITH_BASIC(run) run
#else
#define WITH_BASIC(run) NULL, CLI_PART_BASIC
#endif
#if LUC_HAVE_3D
#define WITH_3D(run) run
#else
#define WITH_3D(run) NULL, CLI_PART_3D
#endif

typedef struct command {
    const char *name, *operands, *summary;
    int (*run)(int argc, char **argv); /* NULL if this build leaves it out. */
    cli_part lacking_part;             /* Then, what it would need. */
} command;

static const command commands[] = {
    {"run", "[GAME]", "Run a game's folder, .pak or .bas file, or the demo", cli_run},
    {"view", "FILE", "Show a map, image, sheet, font or model, or play a sound or video", cli_view},
    {"new", "DIR", "Start a game", cli_new},
    {"check", "GAME", "Find the mistakes in a game's files", WITH_BASIC(cli_check)},
    {"test", "GAME", "Run a game's tests", cli_test},
    {"basic", "FILE", "Run a BASIC program with no screen", WITH_BASIC(cli_basic)},
    {"explain", "[NAME]", "Describe one of BASIC's built-ins, or all", WITH_BASIC(cli_explain)},
    {"pak", "COMMAND", "Create, list or extract a PAK archive", cli_pak},
    {"bake", "MODEL", "Render a 3D model's animations to a sprite sheet", WITH_3D(cli_bake)},
    {"prebuild", "FILE", "Write a picture or a sound as C, for a microcontroller", cli_prebuild},
    {"export", "GAME", "Make one executable with the game inside", cli_export},
    {"doctor", "[GAME]", "Say what this machine can do, and how to mend the rest", cli_doctor},
};

static const command *find_command(const char *name)
{
    for (size_t index = 0; index < LUC_COUNT_OF(commands); index++) {
        if (strcmp(name, commands[index].name) == 0)
            return &commands[index];
    }
    return NULL;
}

static int fail_usage(const char *mistake, const char *argument, const char *remedy)
{
    luc_suggestion suggestion = {argument};
    for (size_t index = 0; index < LUC_COUNT_OF(commands); index++)
        luc_suggestion_consider(&suggestion, commands[index].name);
    luc_error err;
    luc_error_set(&err, LUC_ERR_ARGUMENT, "%s '%s'%s", mistake, argument,
                  luc_suggestion_text(&suggestion));
    luc_error_suggest(&err, "%s", remedy);
    return cli_fail_usage(&err);
}

/* A command whose answer was lost has failed. */
static int check_output(int status)
{
    luc_error err;
    if (status != LUC_EXIT_SUCCESS || (fflush(stdout) == 0 && !ferror(stdout)))
        return status;
    luc_disk_fail("standard output", "write", &err);
    return cli_fail(&err);
}

/* A game's status is its own, whatever became of what it printed. */
static int run_command(const command *chosen, int argc, char **argv)
{
    if (chosen->run == cli_run)
        return cli_run(argc, argv);
    if (chosen->run)
        return check_output(chosen->run(argc, argv));
    char what[32];
    luc_error err;
    snprintf(what, sizeof what, "`%s`", chosen->name);
    cli_lack_part(what, chosen->lacking_part, &err);
    return cli_fail(&err);
}

static int print_help(void)
{
    puts("Usage: lucero [COMMAND] [FLAG]...\n\nCommands:");
    for (const command *each = commands; each < commands + LUC_COUNT_OF(commands); each++)
        printf("  %s %-*s %s%s\n", each->name, 14 - (int)strlen(each->name), each->operands,
               each->summary, each->run ? "" : " (not in this build)");
    puts("\n"
         "  --version       Print the version\n"
         "  --help          Print this; after a command, its flags");
    return check_output(LUC_EXIT_SUCCESS);
}

/* `lucero help COMMAND` is `lucero COMMAND --help`. */
static int help(int argc, char **argv)
{
    if (argc == 2)
        return print_help();
    const command *chosen = find_command(argv[2]);
    if (!chosen)
        return fail_usage("there is no command", argv[2], "`lucero --help` lists the commands");
    char flag[] = "--help";
    char *arguments[] = {argv[0], flag, NULL};
    return run_command(chosen, 2, arguments);
}

static int print_version(int argc, char **argv)
{
    if (argc > 2)
        return fail_usage("did not expect", argv[2], "--version stands alone");
    printf("lucero %s\n", luc_version());
    return check_output(LUC_EXIT_SUCCESS);
}

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "-";
    if (strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0)
        return help(argc, argv);
    if (strcmp(first, "--version") == 0)
        return print_version(argc, argv);
    const command *chosen = find_command(first);
    if (chosen) {
        argv[1] = argv[0];
        return run_command(chosen, argc - 1, argv + 1);
    }
    if (*first != '-' && !strpbrk(first, "./") && access(first, F_OK) != 0)
        return fail_usage(
            "there is no command or game", first,
            "`lucero view FILE` shows a file, and `lucero --help` lists the commands");
    return cli_run(argc, argv);
}
