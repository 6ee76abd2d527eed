/* The functions of the emulated program and its libraries, each with a count. */
#ifndef BENCH_COUNTER_FUNCTIONS_H
#define BENCH_COUNTER_FUNCTIONS_H

#include <stdint.h>
#include <stdio.h>

typedef struct code_file code_file;

/* The count of the function at an address of this process. `files` starts as NULL. */
uint64_t *functions_find_count(code_file **files, uintptr_t address);

void functions_clear(code_file *files);

/* Sets the counts aside for functions_write, since they go on growing. */
void functions_keep(code_file *files);

/* Writes a line of the count, the name and the file for each function that has run. */
void functions_write(const code_file *files, FILE *output);

#endif
