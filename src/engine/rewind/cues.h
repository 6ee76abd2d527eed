/* What a tick is told from outside the game, and needs again if it is to be repeated. */
#ifndef LUC_ENGINE_REWIND_CUES_H
#define LUC_ENGINE_REWIND_CUES_H

#include "engine/rewind/varint.h"
#include "input/input.h"

typedef struct luc_cues {
    luc_input_state input;
    bool hidden[LUC_KEY_COUNT];
    bool is_console_open;
    int32_t past_ticks;
    int64_t rewound_ticks;
} luc_cues;

typedef struct luc_packed_cues {
    size_t size_bytes;
    uint8_t bytes[2 * LUC_KEY_COUNT + LUC_TICK_TEXT_BYTES +
                  (LUC_ANALOGUE_KEY_COUNT + 12) * LUC_VARINT_BYTES];
} luc_packed_cues;

/* Most ticks take about 20 bytes. */
void luc_cues_pack(luc_packed_cues *packed, const luc_cues *cues);
void luc_cues_unpack(luc_cues *cues, const uint8_t *bytes);

#endif
