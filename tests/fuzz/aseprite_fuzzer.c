/* A libFuzzer target for sprite sheets in JSON. A sheet that loads is animated and drawn. */
#include <lucero/draw.h>
#include <lucero/sheet.h>

#include "base/numbers.h"
#include "formats/aseprite.h"
#include "fuzz/documents.h"

static void animate(luc_canvas *canvas, const luc_sheet *sheet, const luc_animation *animation)
{
    const int64_t length_ms = luc_sheet_duration_ms(sheet, animation);
    const int64_t times_ms[] = {INT64_MIN, 0, length_ms / 2, length_ms - 1, length_ms, INT64_MAX};
    require(length_ms > 0);
    for (size_t index = 0; index < LUC_COUNT_OF(times_ms); index++) {
        const int32_t frame = luc_sheet_frame_at(sheet, animation, times_ms[index]);
        require(!animation || (frame >= animation->first_frame &&
                               frame - animation->first_frame < animation->frame_count));
        require(luc_sheet_frame(sheet, frame));
        luc_draw_sprite(canvas, luc_sheet_frame(sheet, frame), 20, 20,
                        &(luc_style){.flip_x = index % 2});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    documents input;
    documents_begin(&input, bytes, size_bytes);
    luc_error err = {0};
    const luc_sheet_desc desc = {.uses_pivots = size_bytes % 4 > 0};
    luc_sheet *sheet = luc_sheet_load(input.ctx, FIRST_DOCUMENT, &desc, &err);
    if (sheet) {
        /* The one past the last is NULL, which plays all the frames. */
        for (int32_t tag = 0; tag <= luc_sheet_animation_count(sheet); tag++)
            animate(input.canvas, sheet, luc_sheet_animation(sheet, tag));
        require(luc_sheet_find_animation(sheet, "idle", &err) || *err.message);
        require(luc_sheet_find_frame(sheet, "a 2") < luc_sheet_frame_count(sheet));
    } else {
        require_explained(&err);
        luc_aseprite_recognize(&(luc_file){bytes, size_bytes, NULL});
    }
    luc_sheet_destroy(sheet);
    documents_end(&input);
    return 0;
}
