/* Writes a recording as play goes. It knows nothing of flags or of the engine. A tick goes:
 *
 *   luc_recorder_take_input    what the player does
 *   lines added to `of_tick`   anything else that happens as it begins
 *   luc_recorder_commit_tick   the game is about to see it, so it reaches the file
 *   luc_recorder_add_check     it has been drawn
 */
#ifndef LUC_ENGINE_REPLAY_RECORDER_H
#define LUC_ENGINE_REPLAY_RECORDER_H

#include "engine/replay/player.h"
#include "engine/replay/writer.h"

typedef struct luc_recorder {
    luc_context *ctx;
    const char *path;
    int descriptor;
    uint32_t tick_rate_hz;
    size_t written_bytes;
    luc_error failure; /* The first, after which it writes nothing. */

    luc_replay_writer untimed; /* Whole lines, for luc_recorder_flush. */
    luc_replay_writer of_tick; /* Whole lines, for luc_recorder_commit_tick. */
    luc_replay_writer hold;    /* The start of the line of keys, if this tick needs a new one. */
    luc_replay_writer checks, output;
    uint32_t unwritten_check_count;
    int64_t tick_count;
    int64_t open_ticks; /* Of the file's last line, which still lacks its length; or 0. */
    bool has_input;     /* That is not yet committed. */
    bool keys_have_changed;

    luc_input_state said; /* What a player of the file so far would deal. */
    luc_typing typing;
} luc_recorder;

/* Creates or empties the file. `path` is borrowed. */
luc_recorder *luc_recorder_create(luc_context *ctx, const char *path, luc_size frame_size,
                                  uint32_t tick_rate_hz, luc_error *err);
/* Finishes the file, with a last comment unless that is NULL, and frees the recorder. Fails if any
 * write has. */
bool luc_recorder_close(luc_recorder *recorder, const char *comment, luc_error *err);

void luc_recorder_take_input(luc_recorder *recorder, const luc_input_state *state,
                             const luc_actions *actions);
void luc_recorder_commit_tick(luc_recorder *recorder);
void luc_recorder_add_check(luc_recorder *recorder, uint32_t check);
/* With NULL bytes, the slot is damaged. */
void luc_recorder_add_save(luc_recorder *recorder, const char *key, const uint8_t *bytes,
                           size_t size_bytes);
void luc_recorder_flush(luc_recorder *recorder);

#endif
