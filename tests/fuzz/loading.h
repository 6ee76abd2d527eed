/* For targets that load their input as a file: a context that serves it, and counts blocks. */
#ifndef LUCERO_TESTS_FUZZ_LOADING_H
#define LUCERO_TESTS_FUZZ_LOADING_H

#include <string.h>

#include <lucero/base.h>

#include "fuzz/fuzz.h"

enum {
    /* A few bytes can ask for a large picture, which would only be slow. */
    LARGEST_BLOCK_BYTES = 512 << 10
};

typedef struct loading {
    luc_context *ctx;
    luc_file input; /* It has every name. */
    size_t block_count;
    luc_error err;
} loading;

static inline void *resize_counted(void *user, void *block, size_t size_bytes)
{
    loading *load = user;
    if (size_bytes == 0) {
        load->block_count--;
        free(block);
        return NULL;
    }
    void *resized = size_bytes <= LARGEST_BLOCK_BYTES ? realloc(block, size_bytes) : NULL;
    load->block_count += resized && !block;
    return resized;
}

static inline bool serve_input(void *user, const char *path, luc_file *file, luc_error *err)
{
    (void)path, (void)err;
    *file = ((const loading *)user)->input;
    return true;
}

static inline void check_log_line(void *user, luc_log_level level, const char *message)
{
    (void)user, (void)level;
    require(strlen(message) > 0);
}

static inline void begin_loading(loading *load, const uint8_t *bytes, size_t size_bytes)
{
    *load = (loading){.input = {.bytes = bytes, .size_bytes = size_bytes}};
    const luc_context_desc desc = {.allocator = {resize_counted, load},
                                   .logger = {.write = check_log_line},
                                   .files = {.open = serve_input, .user = load}};
    load->ctx = luc_context_create(&desc, NULL);
    require(load->ctx != NULL);
}

/* Passes on whether a call succeeded. If not, it must have filled `err`, starting with `place`. */
static inline bool succeeded(loading *load, bool result, const char *place)
{
    require(result || (load->err.code != LUC_OK && strlen(load->err.message) > strlen(place) &&
                       strncmp(load->err.message, place, strlen(place)) == 0));
    load->err.code = LUC_OK;
    return result;
}

static inline int end_loading(const loading *load)
{
    luc_context_destroy(load->ctx);
    require(load->block_count == 0);
    return 0;
}

/* A copy of exactly that size, for free. */
static inline uint8_t *copy_input(const uint8_t *bytes, size_t size_bytes)
{
    uint8_t *copy = malloc(size_bytes ? size_bytes : 1);
    require(copy != NULL);
    return memcpy(copy, bytes, size_bytes);
}

#endif
