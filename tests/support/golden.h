/* Pictures that are kept in the source tree. */
#ifndef TESTS_GOLDEN_H
#define TESTS_GOLDEN_H

#include <stdlib.h>

#include "support/scene.h"

/* Fails unless a PNG has these pixels. With LUCERO_UPDATE_GOLDEN set, the scalar tier writes it. */
static inline void test_match_golden(luc_context *ctx, luc_bitmap bitmap, const char *path,
                                     luc_cpu cpu)
{
    if (cpu == LUC_CPU_SCALAR && getenv("LUCERO_UPDATE_GOLDEN"))
        assert_true(luc_bitmap_save_png(ctx, &bitmap, path, NULL));
    luc_error err;
    luc_sprite *picture = luc_sprite_load(ctx, path, NULL, &err);
    if (!picture)
        fail_msg("%s", err.message);
    luc_canvas *wanted = test_canvas(ctx, bitmap.width, bitmap.height);
    luc_draw_sprite(wanted, picture, 0, 0, NULL);
    assert_bitmaps_equal(bitmap, luc_canvas_bitmap(wanted), cpu);
    luc_canvas_destroy(wanted);
    luc_sprite_destroy(picture);
}

#endif
