/* What every other part uses: geometry, fixed point, errors and the context. */
#ifndef LUCERO_BASE_H
#define LUCERO_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define LUC_API __attribute__((visibility("default")))
#define LUC_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define LUC_API
#define LUC_PRINTF(format_index)
#endif

#ifdef __cplusplus
#define LUC_BEGIN_DECLS extern "C" {
#define LUC_END_DECLS }
#else
#define LUC_BEGIN_DECLS
#define LUC_END_DECLS
#endif

/* Ends every struct that may gain members, so that its size never changes. Leave it zero, as a
 * designated initialiser does. In a descriptor, zero always selects the default. A struct without
 * it never changes, unless it says so. */
#define LUC_RESERVED(words) uintptr_t reserved[words]

LUC_BEGIN_DECLS

/* The library's version, such as "0.1.0". */
LUC_API const char *luc_version(void);

/* In pixels: x grows to the right and y downwards. */
typedef struct luc_point {
    int32_t x, y;
} luc_point;

typedef struct luc_size {
    int32_t width, height;
} luc_size;

/* Empty unless both sides are positive. */
typedef struct luc_rect {
    int32_t x, y, width, height;
} luc_rect;

/* A number with 16 bits of fraction. It gives the same result on every CPU. */
typedef int32_t luc_fixed;
#define LUC_FIXED_ONE 65536
/* Converts a number from -32768 to below 32768, such as LUC_FIXED(1.5), rounding towards 0. */
#define LUC_FIXED(number) ((luc_fixed)((number) * (LUC_FIXED_ONE)))

/* The sine of an angle in degrees; exact at multiples of 90. */
LUC_API luc_fixed luc_fixed_sin(luc_fixed degrees);
/* The cosine of an angle in degrees; exact at multiples of 90. */
LUC_API luc_fixed luc_fixed_cos(luc_fixed degrees);

/* A stream of random numbers, the same on every CPU. Any state is a valid seed. */
typedef struct luc_random {
    uint64_t state;
} luc_random;

/* The next 32 random bits. */
LUC_API uint32_t luc_random_next(luc_random *random);
/* A number from `low` to `high`, both included; `low` if `high` is less. */
LUC_API int32_t luc_random_range(luc_random *random, int32_t low, int32_t high);

typedef enum luc_error_code {
    LUC_OK,
    LUC_ERR_MEMORY,      /* An allocation failed. */
    LUC_ERR_ARGUMENT,    /* The caller passed a bad value. */
    LUC_ERR_NOT_FOUND,   /* No such file or name. */
    LUC_ERR_IO,          /* A file cannot be read or written. */
    LUC_ERR_CORRUPT,     /* A file is damaged. */
    LUC_ERR_UNSUPPORTED, /* Valid, but this build or machine cannot do it. */
    LUC_ERR_LIMIT,       /* Valid, but past one of the engine's limits. */
    LUC_ERR_DEVICE,      /* A display, sound or input device failed. */
    LUC_ERR_GAME         /* For a game's own failures. */
} luc_error_code;

/* Filled by a call that returns false or NULL. Wherever one is asked for, NULL will do. */
typedef struct luc_error {
    luc_error_code code;
    char message[768]; /* What failed, where and why, in one line. */
    char remedy[256];  /* What to do about it; may be empty. */
} luc_error;

/* Sets the code and message and clears the remedy. Returns false, for `return luc_error_set(`. */
LUC_API bool luc_error_set(luc_error *err, luc_error_code code, const char *format, ...)
    LUC_PRINTF(3);
/* Sets the remedy. Returns false. */
LUC_API bool luc_error_suggest(luc_error *err, const char *format, ...) LUC_PRINTF(2);
/* Puts a place, such as a file's name, and ": " before the message. Returns false. */
LUC_API bool luc_error_prefix(luc_error *err, const char *format, ...) LUC_PRINTF(2);

/* A set of drawing and mixing kernels. All of them give the same bits. */
typedef enum luc_cpu {
    LUC_CPU_AUTO, /* The fastest that this machine runs. */
    LUC_CPU_SCALAR,
    LUC_CPU_SSE2,
    LUC_CPU_AVX2,
    LUC_CPU_ARMV6, /* For 32-bit ARM without NEON, such as a Pi Zero's. */
    LUC_CPU_NEON
} luc_cpu;

/* Whether this build has the tier and this machine runs it. */
LUC_API bool luc_cpu_supported(luc_cpu cpu);
/* The tier's name as --cpu spells it, or NULL if there is no such tier. */
LUC_API const char *luc_cpu_name(luc_cpu cpu);

typedef struct luc_allocator {
    /* As realloc, with malloc's alignment; a size of 0 frees the block. */
    void *(*resize)(void *user, void *block, size_t size_bytes);
    void *user;
} luc_allocator;

typedef enum luc_log_level {
    LUC_LOG_DEBUG,
    LUC_LOG_INFO,
    LUC_LOG_WARNING,
    LUC_LOG_ERROR
} luc_log_level;

typedef struct luc_logger {
    /* Receives one line, without its line end. */
    void (*write)(void *user, luc_log_level level, const char *message);
    void *user;
} luc_logger;

/* The whole contents of an open file. They stay in place until it is closed. */
typedef struct luc_file {
    const uint8_t *bytes;
    size_t size_bytes;
    void *token; /* For the source's own use. */
} luc_file;

/* Where every luc_..._load call gets its files from. */
typedef struct luc_file_source {
    bool (*open)(void *user, const char *path, luc_file *file, luc_error *err);
    void (*close)(void *user, const luc_file *file); /* May be NULL. */
    void *user;
    LUC_RESERVED(4);
} luc_file_source;

/* The memory, log, files and kernel tier that a group of objects shares. A context and its
 * objects belong to one thread at a time, and it must outlive them. */
typedef struct luc_context luc_context;

typedef struct luc_context_desc {
    luc_allocator allocator; /* Default: the C library's. A freestanding build has none. */
    luc_logger logger;       /* Default: messages are dropped. */
    luc_file_source files;   /* Default: the disk, where names may be in any letter case. */
    luc_cpu cpu;
    LUC_RESERVED(8);
} luc_context_desc;

/* Makes a context. `desc` may be NULL. */
LUC_API luc_context *luc_context_create(const luc_context_desc *desc, luc_error *err);
/* Frees a context. Like every destroy, it accepts NULL. */
LUC_API void luc_context_destroy(luc_context *ctx);
/* The tier in use; never LUC_CPU_AUTO. */
LUC_API luc_cpu luc_context_cpu(const luc_context *ctx);

/* Allocates `count` zeroed items, and fails if their size overflows. */
LUC_API void *luc_alloc_zeroed(luc_context *ctx, size_t count, size_t item_bytes, luc_error *err);
/* Frees a block from the context's allocator, or NULL. */
LUC_API void luc_free(luc_context *ctx, void *block);
/* Sends a line to the context's logger. */
LUC_API void luc_log(const luc_context *ctx, luc_log_level level, const char *format, ...)
    LUC_PRINTF(3);

LUC_END_DECLS

#endif
