#include <stdio.h>

#include "cli/viewer.h"
#include "formats/aseprite.h"

typedef struct sheet_subject {
    luc_sheet *sheet;
    int32_t choice; /* 0 plays all the frames; the rest are the tags. */
    int64_t start_ms;
    int32_t frame;
} sheet_subject;

static bool load(luc_engine *engine, view_state *view, luc_error *err)
{
    sheet_subject *subject = view->subject;
    subject->sheet = luc_sheet_load(luc_engine_context(engine), view->path, NULL, err);
    return subject->sheet != NULL;
}

static void update(luc_engine *engine, view_state *view)
{
    sheet_subject *subject = view->subject;
    const luc_input *input = luc_engine_input(engine);
    const int32_t choices = luc_sheet_animation_count(subject->sheet) + 1;
    const int32_t step =
        luc_key_pressed(input, LUC_KEY_RIGHT) - luc_key_pressed(input, LUC_KEY_LEFT);
    if (step || luc_key_pressed(input, LUC_KEY_ENTER)) {
        subject->choice = (subject->choice + choices + step) % choices;
        subject->start_ms = luc_engine_time_ms(engine);
    }

    const luc_animation *animation = luc_sheet_animation(subject->sheet, subject->choice - 1);
    const int64_t time_ms = luc_engine_time_ms(engine) - subject->start_ms;
    subject->frame = luc_sheet_frame_at(subject->sheet, animation, time_ms);
    snprintf(view->status, sizeof view->status, "frame %d of %d  %s", (int)subject->frame,
             (int)luc_sheet_frame_count(subject->sheet), animation ? animation->name : "(all)");
    view->is_done = true;
}

static void draw(const luc_engine *engine, const view_state *view, luc_canvas *screen)
{
    const sheet_subject *subject = view->subject;
    const luc_sprite *sprite = luc_sheet_frame(subject->sheet, subject->frame);
    const luc_size frame = luc_engine_screen_size(engine);
    const luc_size box = luc_sprite_size(sprite);
    luc_draw_sprite(screen, sprite, (frame.width - box.width) / 2, (frame.height - box.height) / 2,
                    NULL);
}

static void unload(view_state *view)
{
    luc_sheet_destroy(((sheet_subject *)view->subject)->sheet);
}

const viewer sheet_viewer = {
    .keys = "Left and Right choose a tag  Enter restarts  Esc quits",
    .subject_bytes = sizeof(sheet_subject),
    .recognize = luc_aseprite_recognize,
    .load = load,
    .update = update,
    .draw = draw,
    .unload = unload,
};
