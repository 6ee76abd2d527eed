#include "bench/counter/functions.h"

#include <err.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct function {
    uintptr_t start, end;
    char *name;
    uint64_t instructions, kept;
} function;

struct code_file {
    code_file *next;
    char *path;
    uintptr_t start, end; /* Of its code. */
    function *functions;  /* In the order of their addresses. */
    size_t function_count;
    function unnamed; /* Debian strips a library of the names that it does not export. */
};

static void *require(void *memory)
{
    if (!memory)
        err(EXIT_FAILURE, "the counter cannot name functions");
    return memory;
}

/* qemu-user maps the program's files into its own process. Returns where the file begins. */
static uintptr_t locate(code_file *file, uintptr_t address)
{
    FILE *maps = require(fopen("/proc/self/maps", "re"));
    uintptr_t base = 0;
    char line[4200];
    while (!file->path && fgets(line, sizeof line, maps)) {
        char *rest = line;
        file->start = strtoul(rest, &rest, 16);
        file->end = strtoul(rest + 1, &rest, 16);
        if (strtoul(rest + sizeof "rwxp", NULL, 16) == 0)
            base = file->start;
        const char *path = strchr(line, '/');
        if (address < file->end)
            file->path = require(path ? strndup(path, strcspn(path, "\n")) : strdup(""));
    }
    fclose(maps);
    require(file->path);
    return base;
}

static void read_functions(code_file *file, uintptr_t base, const char *command)
{
    setenv("COUNTED_FILE", file->path, true);
    FILE *symbols = require(popen(command, "r")); /* NOLINT(cert-env33-c): it is a constant. */
    for (char line[1024]; fgets(line, sizeof line, symbols);) {
        char *rest = line;
        const char *name = strsep(&rest, " ");
        if (!rest || !strchr("TtWi", *rest))
            continue;
        /* The lowest bit marks Thumb code. */
        const uintptr_t start = base + (strtoul(rest + 1, &rest, 16) & ~1UL);
        const uintptr_t size_bytes = strtoul(rest, NULL, 16);
        if (size_bytes == 0)
            continue;
        file->functions =
            require(reallocarray(file->functions, file->function_count + 1, sizeof(function)));
        file->functions[file->function_count++] =
            (function){start, start + size_bytes, require(strndup(name, strcspn(name, "@")))};
    }
    pclose(symbols);
}

static code_file *find_file(code_file **files, uintptr_t address)
{
    for (code_file *file = *files; file; file = file->next) {
        if (address >= file->start && address < file->end)
            return file;
    }
    code_file *file = require(calloc(1, sizeof *file));
    const uintptr_t base = locate(file, address);
    if (*file->path)
        read_functions(file, base, "nm --quiet -nP \"$COUNTED_FILE\"");
    if (*file->path && file->function_count == 0)
        read_functions(file, base, "nm --quiet -nP --dynamic \"$COUNTED_FILE\"");
    file->next = *files;
    return *files = file;
}

static int compare_address(const void *key, const void *item)
{
    const uintptr_t address = *(const uintptr_t *)key;
    const function *candidate = item;
    return address < candidate->start ? -1 : address >= candidate->end;
}

uint64_t *functions_find_count(code_file **files, uintptr_t address)
{
    code_file *file = find_file(files, address);
    function *found = file->functions ? bsearch(&address, file->functions, file->function_count,
                                                sizeof *found, compare_address)
                                      : NULL;
    return &(found ? found : &file->unnamed)->instructions;
}

void functions_clear(code_file *files)
{
    for (code_file *file = files; file; file = file->next) {
        file->unnamed.instructions = 0;
        for (size_t index = 0; index < file->function_count; index++)
            file->functions[index].instructions = 0;
    }
}

void functions_keep(code_file *files)
{
    for (code_file *file = files; file; file = file->next) {
        file->unnamed.kept = file->unnamed.instructions;
        for (size_t index = 0; index < file->function_count; index++)
            file->functions[index].kept = file->functions[index].instructions;
    }
}

static void write_function(const code_file *file, const function *counted, FILE *output)
{
    if (counted->kept > 0)
        fprintf(output, "%" PRIu64 "\t%s\t%s\n", counted->kept,
                counted->name ? counted->name : "(unnamed)", basename(file->path));
}

void functions_write(const code_file *files, FILE *output)
{
    for (const code_file *file = files; file; file = file->next) {
        write_function(file, &file->unnamed, output);
        for (size_t index = 0; index < file->function_count; index++)
            write_function(file, &file->functions[index], output);
    }
}
