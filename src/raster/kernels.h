/* The inner loops, as one table for each instruction set. */
#ifndef LUC_RASTER_KERNELS_H
#define LUC_RASTER_KERNELS_H

#include "raster/pixel.h"

/* Firmware that is built for size has no loops over runs, and calls a row's loop for each run. */
#if !__STDC_HOSTED__ && defined(__OPTIMIZE_SIZE__)
#define LUC_HAS_RUNS_LOOPS 0
#else
#define LUC_HAS_RUNS_LOOPS 1
#endif

/* What a kernel may assume of its texels' clearness. Only soft texels store it. */
typedef enum luc_cover {
    LUC_COVER_SOLID, /* Always 0. */
    LUC_COVER_KEYED, /* 32 where the colour is the ink's key, and otherwise 0. */
    LUC_COVER_SOFT,
    LUC_COVER_COUNT
} luc_cover;

/* How much of a luc_shade a kernel must apply. */
typedef enum luc_toning {
    LUC_TONING_PLAIN,
    LUC_TONING_TINTED, /* Only the colours. */
    LUC_TONING_FADED,
    LUC_TONING_HALVED, /* Faded to exactly a half with no tint, which needs no multiplication. */
    LUC_TONING_COUNT
} luc_toning;

/* The combinations of blend, toning and cover that have loops of their own. Any other is served
 * by a more general one of these. Adding never looks at stored clearness. */
/* clang-format off */
#define LUC_FOR_EACH_RECIPE(DO, f) \
    DO(f, NORMAL, PLAIN, SOLID)   DO(f, NORMAL, PLAIN, KEYED)   DO(f, NORMAL, PLAIN, SOFT) \
    DO(f, NORMAL, TINTED, SOLID)  DO(f, NORMAL, TINTED, KEYED)  DO(f, NORMAL, TINTED, SOFT) \
    DO(f, NORMAL, FADED, SOLID)   DO(f, NORMAL, FADED, KEYED)   DO(f, NORMAL, FADED, SOFT) \
    DO(f, NORMAL, HALVED, SOLID)  DO(f, NORMAL, HALVED, KEYED) \
    DO(f, ADD, PLAIN, SOLID)      DO(f, ADD, PLAIN, KEYED) \
    DO(f, ADD, FADED, SOLID)      DO(f, ADD, FADED, KEYED) \
    DO(f, MULTIPLY, PLAIN, SOLID) DO(f, MULTIPLY, PLAIN, KEYED) DO(f, MULTIPLY, PLAIN, SOFT) \
    DO(f, MULTIPLY, FADED, SOLID) DO(f, MULTIPLY, FADED, KEYED) DO(f, MULTIPLY, FADED, SOFT)
/* clang-format on */

typedef struct luc_recipe {
    luc_blend blend;
    luc_toning toning;
    luc_cover cover;
} luc_recipe;

/* How one draw puts texels on pixels. */
typedef struct luc_ink {
    luc_blend blend;
    luc_toning toning;
    luc_shade shade;
    luc_pixel key; /* The colour that stands for clear among keyed texels. */
    bool mirrored; /* Texels run from right to left. */
} luc_ink;

/* Texels side by side. `clearness` is read only for soft ones. */
typedef struct luc_texels {
    const luc_pixel *colors;
    const uint8_t *clearness;
} luc_texels;

/* From the first to before the end. */
typedef struct luc_rows {
    int32_t first, end;
} luc_rows;

typedef struct luc_run_place {
    uint16_t x, y;
} luc_run_place;

enum {
    LUC_SPARE_PLACES = 16,
    LUC_WIDEST_CHUNK = 16
};

/* Runs of a sprite's texels, by row and then from the left. They are chunks, which all have the
 * vector's width and are padded with clear texels, or spans, which have exact lengths. */
typedef struct luc_runs {
    luc_texels texels; /* A chunk's width either side of them is readable. */
    const luc_run_place
        *places;                /* NULL if there are no runs. LUC_SPARE_PLACES more are readable. */
    const uint32_t *row_runs;   /* The first run of each row, and then the number of runs. */
    const uint16_t *lengths;    /* For spans only. */
    const uint32_t *row_texels; /* For spans only: the first texel of each row. */
} luc_runs;

/* Rows of a sprite on their way to a canvas. */
typedef struct luc_blit {
    luc_pixel *pixels;
    ptrdiff_t
        row_zero; /* The index in `pixels` of the row that the sprite's row 0 would land on. */
    ptrdiff_t row_step;         /* From there to its row 1; negative upside down. */
    int32_t column_zero;        /* Where the sprite's column 0 lands. */
    int32_t first_row, end_row; /* The rows of the sprite to draw. */
    int32_t left, right;        /* The clip's columns, at least a chunk apart. */
    bool crosses_clip;          /* If not, no run reaches past them. */
    bool may_spill;             /* A chunk that touches the clip may be drawn whole. */
    bool is_box;                /* The sprite is solid all over, so its rows' runs are alike. */
    luc_ink ink;
} luc_blit;

/* Draws chunks, or spans if the tier has none. Unless it may spill, it touches no pixel
 * outside the clip. */
typedef void luc_runs_loop(const luc_blit *blit, const luc_runs *runs);
typedef void luc_row_loop(luc_pixel *pixels, luc_texels texels, size_t count, const luc_ink *ink);

/* A table of its own, so that a tier can compile these loops apart from its others. */
typedef struct luc_runs_loops {
    luc_runs_loop *by_recipe[LUC_BLEND_MULTIPLY + 1][LUC_TONING_COUNT][LUC_COVER_COUNT];
} luc_runs_loops;

/* How to make 32-bit pixels with green in bits 8 to 15. */
typedef struct luc_widening {
    bool red_is_low; /* Red goes in bits 0 to 7 and blue in 16 to 23, not the reverse. */
    bool doubled;    /* Each pixel is written twice. */
    uint8_t top_byte;
    ptrdiff_t echo_bytes; /* If doubled: how far on the whole row is written again. May be 0. */
} luc_widening;

enum {
    LUC_STRETCH_GROUP = 8,
    LUC_SLANT_TEXELS = 1024
};

/* Picks the same columns from several rows of texels, and writes the rows one after another. */
typedef struct luc_stretch_job {
    luc_pixel *colors;
    uint8_t *clearness; /* NULL unless the texels are soft. */
    luc_texels source;  /* Two groups are readable from any that is picked. */
    const uint16_t *row_starts;
    size_t row_count;
    const uint8_t *columns; /* In either order. Only the scalar kernel lets them skip any. */
    size_t column_count;    /* Whole groups. */
} luc_stretch_job;

/* A line through some texels: where it starts, in fixed point, and its number of steps. */
typedef struct luc_slant_line {
    uint32_t u, v;
    size_t count;
} luc_slant_line;

/* Picks the texels along parallel lines, at most LUC_SLANT_TEXELS, and writes them as one row. */
typedef struct luc_slant_job {
    luc_pixel *colors;
    uint8_t *clearness; /* NULL unless the texels are soft. */
    luc_texels source;  /* Fewer than 65536. */
    uint16_t stride;
    uint32_t u_step, v_step;
    const luc_slant_line *lines;
    size_t line_count;
} luc_slant_job;

enum {
    LUC_LIGHT_CELLS = 8,    /* Along a side of one command's square. It has one more sample. */
    LUC_LIGHT_STEP_BITS = 3 /* Of the longest step between samples. */
};

/* Multiplies pixels by the light of a square of samples. */
typedef struct luc_light_job {
    luc_pixel *pixels; /* The top left of `area`. */
    ptrdiff_t stride_pixels;
    luc_rect area;           /* From the first sample. */
    const uint32_t *samples; /* NULL if the light is `level` all over. */
    uint32_t level;
    int32_t step_bits;
} luc_light_job;

typedef struct luc_kernels {
    int32_t chunk_width;                               /* In pixels; 0 on a tier of spans. */
    const luc_runs_loops *whole_loops, *clipped_loops; /* The latter if a blit crosses its clip. */
    luc_row_loop *row_loops[LUC_BLEND_MULTIPLY + 1][LUC_TONING_COUNT][LUC_COVER_COUNT];
    void (*fill_row)(luc_pixel *pixels, size_t count, luc_texel texel, luc_blend blend);
    void (*widen_row)(uint8_t *bytes, const luc_pixel *pixels, size_t count, luc_widening how);
    void (*stretch)(const luc_stretch_job *job);
    void (*slant)(const luc_slant_job *job);
    void (*light)(const luc_light_job *job);
    /* Optional: stretches keyed texels straight onto pixels, which are the job's `colors`. Its
     * columns need not be whole groups, but are at least a chunk. */
    void (*stretch_keyed)(const luc_stretch_job *job, ptrdiff_t stride_pixels, luc_pixel key);
} luc_kernels;

extern const luc_kernels luc_kernels_scalar, luc_kernels_sse2, luc_kernels_avx2;
extern const luc_kernels luc_kernels_armv6, luc_kernels_neon;
extern const luc_runs_loops luc_whole_loops_sse2, luc_clipped_loops_sse2;
extern const luc_runs_loops luc_whole_loops_avx2, luc_clipped_loops_avx2;
extern const luc_runs_loops luc_whole_loops_armv6, luc_clipped_loops_armv6;
extern const luc_runs_loops luc_whole_loops_neon, luc_clipped_loops_neon;

void luc_light_scalar(const luc_light_job *job);

/* The table of a tier that luc_cpu_choose gave. */
const luc_kernels *luc_kernels_for(luc_cpu cpu);

/* The listed recipe that serves an ink and a cover. */
LUC_INLINE luc_recipe luc_recipe_for(const luc_ink *ink, luc_cover cover)
{
    luc_recipe recipe = {ink->blend, ink->toning, cover};
    if (recipe.blend != LUC_BLEND_NORMAL && recipe.toning != LUC_TONING_PLAIN)
        recipe.toning = LUC_TONING_FADED;
    if (cover == LUC_COVER_SOFT && recipe.toning == LUC_TONING_HALVED)
        recipe.toning = LUC_TONING_FADED;
    if (cover == LUC_COVER_SOFT && recipe.blend == LUC_BLEND_ADD)
        recipe.cover = LUC_COVER_SOLID;
    return recipe;
}

LUC_INLINE luc_runs_loop *luc_runs_loop_for(const luc_kernels *kernels, luc_recipe recipe,
                                            bool crosses_clip)
{
    const luc_runs_loops *loops = crosses_clip ? kernels->clipped_loops : kernels->whole_loops;
    return loops->by_recipe[recipe.blend][recipe.toning][recipe.cover];
}

LUC_INLINE luc_row_loop *luc_row_loop_for(const luc_kernels *kernels, luc_recipe recipe)
{
    return kernels->row_loops[recipe.blend][recipe.toning][recipe.cover];
}

/* The texels from `offset` on. */
LUC_INLINE luc_texels luc_texels_from(luc_texels texels, ptrdiff_t offset, luc_cover cover)
{
    return (luc_texels){texels.colors + offset,
                        cover == LUC_COVER_SOFT ? texels.clearness + offset : NULL};
}

/* The part of a run that lies inside the clip. */
typedef struct luc_run_part {
    int32_t x;       /* Its leftmost column on the canvas. */
    int32_t skipped; /* Texels before it in the run. */
    int32_t count;   /* Not positive if nothing is left. */
} luc_run_part;

LUC_INLINE luc_run_part luc_run_clip(const luc_blit *blit, int32_t run_x, int32_t length,
                                     bool mirrored)
{
    const int32_t x = mirrored ? blit->column_zero - run_x - length + 1 : blit->column_zero + run_x;
    const int32_t left = luc_max(x, blit->left);
    const int32_t right = luc_min(x + length, blit->right);
    return (luc_run_part){left, mirrored ? x + length - right : left - x, right - left};
}

/* A tier writes each loop as an inline function that takes a constant recipe and `mirrored`. These
 * macros make a function from it for every recipe, and list those in a table. */
#define LUC_DEFINE_RUNS_LOOP(draw, blend, toning, cover)                                        \
    static void draw##_##blend##_##toning##_##cover(const luc_blit *blit, const luc_runs *runs) \
    {                                                                                           \
        const luc_recipe recipe = {LUC_BLEND_##blend, LUC_TONING_##toning, LUC_COVER_##cover};  \
        if (blit->ink.mirrored)                                                                 \
            draw(blit, runs, recipe, true);                                                     \
        else                                                                                    \
            draw(blit, runs, recipe, false);                                                    \
    }

#define LUC_DEFINE_ROW_LOOP(draw, blend, toning, cover)                                        \
    static void draw##_##blend##_##toning##_##cover(luc_pixel *pixels, luc_texels texels,      \
                                                    size_t count, const luc_ink *ink)          \
    {                                                                                          \
        const luc_recipe recipe = {LUC_BLEND_##blend, LUC_TONING_##toning, LUC_COVER_##cover}; \
        if (ink->mirrored)                                                                     \
            draw(pixels, texels, count, *ink, recipe, true);                                   \
        else                                                                                   \
            draw(pixels, texels, count, *ink, recipe, false);                                  \
    }

#define LUC_LIST_LOOP(draw, blend, toning, cover)                 \
    [LUC_BLEND_##blend][LUC_TONING_##toning][LUC_COVER_##cover] = \
        draw##_##blend##_##toning##_##cover,

#define LUC_DEFINE_RUNS_LOOPS(draw) LUC_FOR_EACH_RECIPE(LUC_DEFINE_RUNS_LOOP, draw)
#define LUC_DEFINE_ROW_LOOPS(draw) LUC_FOR_EACH_RECIPE(LUC_DEFINE_ROW_LOOP, draw)
/* Makes draw_whole's and draw_clipped's from a loop whose last parameter says which it is. */
#define LUC_DEFINE_SPAN_LOOPS(draw)                                                             \
    LUC_INLINE void draw_whole(const luc_blit *blit, const luc_runs *runs, luc_recipe recipe,   \
                               bool mirrored)                                                   \
    {                                                                                           \
        draw(blit, runs, recipe, mirrored, false);                                              \
    }                                                                                           \
    LUC_INLINE void draw_clipped(const luc_blit *blit, const luc_runs *runs, luc_recipe recipe, \
                                 bool mirrored)                                                 \
    {                                                                                           \
        draw(blit, runs, recipe, mirrored, true);                                               \
    }                                                                                           \
    LUC_DEFINE_RUNS_LOOPS(draw_whole)                                                           \
    LUC_DEFINE_RUNS_LOOPS(draw_clipped)

#define LUC_LIST_LOOPS(draw) LUC_FOR_EACH_RECIPE(LUC_LIST_LOOP, draw)

#endif
