/* Times mounting and lookups among few and many files. docs/files.md has the figures.
 * usage: lookup EMPTY_FOLDER */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "bench/common.h"
#include "vfs/files.h"
#include "vfs/pak_tools.h"

enum {
    NAME_BYTES = 32,
    LOOKUPS = 50000,
    ROUNDS = 7
};

static void require(bool has_succeeded, const char *what)
{
    if (has_succeeded)
        return;
    fprintf(stderr, "lookup: %s\n", what);
    exit(1);
}

static void make_folder(const char *path, unsigned count)
{
    char name[PATH_MAX + NAME_BYTES];
    snprintf(name, sizeof name, "%s/gfx", path);
    require(mkdir(path, 0700) == 0 && mkdir(name, 0700) == 0, "cannot make a folder");
    for (unsigned number = 0; number < count; number++) {
        snprintf(name, sizeof name, "%s/gfx/tile%05u.png", path, number);
        FILE *file = fopen(name, "w");
        require(file && fclose(file) == 0, "cannot make a file");
    }
}

/* The best round's mean, over names drawn at random from `spread` numbers that start at `first`. */
static double time_lookups(luc_files *files, unsigned first, unsigned spread, bool are_there)
{
    static char names[LOOKUPS][NAME_BYTES];
    luc_random random = {1};
    for (size_t index = 0; index < LOOKUPS; index++)
        snprintf(names[index], NAME_BYTES, "GFX\\Tile%05u.PNG",
                 first + luc_random_next(&random) % spread);
    double best_us = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start_us = bench_clock_us();
        for (size_t index = 0; index < LOOKUPS; index++)
            require(luc_files_exists(files, names[index]) == are_there, "a lookup went wrong");
        const double spent_us = bench_clock_us() - start_us;
        if (round == 0 || spent_us < best_us)
            best_us = spent_us;
    }
    return 1e3 * best_us / LOOKUPS;
}

static void measure(luc_context *ctx, const char *kind, const char *path, unsigned count)
{
    luc_error err = {.code = LUC_OK};
    const double start_us = bench_clock_us();
    luc_files *files = luc_files_create(ctx, &err);
    require(files && luc_files_mount(files, path, &err), err.message);
    luc_files_exists(files, "gfx/tile00000.png");
    printf("%-8s %6u %9.2f", kind, count, (bench_clock_us() - start_us) / 1e3);
    printf(" %12.0f", time_lookups(files, 0, 50, true));
    printf(" %12.0f", time_lookups(files, 0, count, true));
    printf(" %12.0f\n", time_lookups(files, 50000, 50000, false));
    luc_files_destroy(files);
}

int main(int argc, char **argv)
{
    require(argc == 2, "give an empty folder to work in");
    luc_error err = {.code = LUC_OK};
    luc_context *ctx = luc_context_create(NULL, &err);
    require(ctx != NULL, err.message);
    puts("mount     files  first ms  ns, same 50   ns, random   ns, absent");
    for (unsigned count = 50; count <= 50000; count *= 1000) {
        char folder[PATH_MAX], archive[PATH_MAX];
        snprintf(folder, sizeof folder, "%s/%u", argv[1], count);
        snprintf(archive, sizeof archive, "%s/%u.pak", argv[1], count);
        make_folder(folder, count);
        require(luc_pak_create(ctx, archive, folder, NULL, &err), err.message);
        measure(ctx, "archive", archive, count);
        measure(ctx, "folder", folder, count);
    }
    luc_context_destroy(ctx);
    return 0;
}
