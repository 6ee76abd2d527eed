#include "bench/options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXIT_USAGE 2

static _Noreturn void exit_with_usage(const bench_program *program, int status)
{
    FILE *stream = status == EXIT_SUCCESS ? stdout : stderr;
    fprintf(stream,
            "Usage: %s [OPTION]... [ROW]...\n"
            "Prints for each row: its name, the fastest peer, that peer's microseconds, ours, and\n"
            "the ratio. %s\n\n"
            "  --cpu TIER     time only this tier: auto, scalar, sse2, avx2, armv6 or neon\n"
            "  --no-peers     time only Lucero, as for a profiler\n"
            "  --quick        check every contender, but time only one pass\n"
            "  --seconds N    CPU time to spend on each row (default 1)\n"
            "  --save FOLDER  write each contender's frame there, as PNG\n"
            "  --verbose      give every contender's error and time, on standard error\n\n"
            "Rows:",
            program->name, program->note);
    for (size_t row = 0; row < program->row_count; row++)
        fprintf(stream, "%s%s", row % 11 ? " " : "\n  ", program->row_name(row));
    fputc('\n', stream);
    exit(status);
}

static _Noreturn void reject(const bench_program *program, const char *problem, const char *word)
{
    fprintf(stderr, "bench: %s '%s'\n", problem, word);
    exit_with_usage(program, EXIT_USAGE);
}

static size_t parse_row(const bench_program *program, const char *name)
{
    for (size_t row = 0; row < program->row_count; row++) {
        if (strcmp(name, program->row_name(row)) == 0)
            return row;
    }
    reject(program, "there is no row", name);
}

static luc_cpu parse_tier(const bench_program *program, const char *name)
{
    if (strcmp(name, "auto") == 0)
        return bench_default_tier();
    for (luc_cpu cpu = LUC_CPU_SCALAR; luc_cpu_name(cpu); cpu++) {
        if (strcmp(name, luc_cpu_name(cpu)) == 0 && luc_cpu_supported(cpu))
            return cpu;
    }
    reject(program, "this machine has no tier", name);
}

static double parse_seconds(const bench_program *program, const char *text)
{
    char *end = NULL;
    const double seconds = strtod(text, &end);
    if (end == text || *end || !(seconds >= 0))
        reject(program, "--seconds takes a number, not", text);
    return seconds;
}

bench_options bench_parse_options(const bench_program *program, int argc, char **argv,
                                  bool chosen[])
{
    static const struct option known[] = {
        {"cpu", required_argument, NULL, 'c'},     {"no-peers", no_argument, NULL, 'n'},
        {"seconds", required_argument, NULL, 't'}, {"save", required_argument, NULL, 's'},
        {"verbose", no_argument, NULL, 'v'},       {"help", no_argument, NULL, 'h'},
        {"quick", no_argument, NULL, 'q'},         {NULL, 0, NULL, 0},
    };
    bench_options options = {.seconds = 1};
    for (int option; (option = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        if (option == 'c')
            options.cpu = parse_tier(program, optarg);
        else if (option == 'n')
            options.without_peers = true;
        else if (option == 'q')
            options.quick = true;
        else if (option == 't')
            options.seconds = parse_seconds(program, optarg);
        else if (option == 's')
            options.save_folder = optarg;
        else if (option == 'v')
            options.verbose = true;
        else
            exit_with_usage(program, option == 'h' ? EXIT_SUCCESS : EXIT_USAGE);
    }
    for (size_t row = 0; row < program->row_count; row++)
        chosen[row] = optind == argc;
    for (int index = optind; index < argc; index++)
        chosen[parse_row(program, argv[index])] = true;
    return options;
}
