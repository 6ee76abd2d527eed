#include "engine/rewind/cues.h"

#include <string.h>

enum {
    KEY_IS_HELD = 1,
    KEY_IS_HIDDEN = 2,
    KEY_HAS_STRENGTH = 4,
    KEY_FLAG_BITS = 3,

    HAS_CTRL = 1,
    HAS_SHIFT = 2,
    HAS_CONSOLE = 4
};

_Static_assert(LUC_KEY_COUNT << KEY_FLAG_BITS <= 1 << 14, "a key and its flags fit in two bytes");

static void pack_keys(uint8_t **next, const luc_cues *cues)
{
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        const luc_fixed strength =
            luc_is_analogue_key(key) ? cues->input.strengths[key - LUC_FIRST_ANALOGUE_KEY] : 0;
        const unsigned flags = (cues->input.held[key] ? KEY_IS_HELD : 0) |
                               (cues->hidden[key] ? KEY_IS_HIDDEN : 0) |
                               (strength ? KEY_HAS_STRENGTH : 0);
        if (flags)
            luc_varint_write(next, (uint64_t)key << KEY_FLAG_BITS | flags);
        if (strength)
            luc_varint_write_signed(next, strength);
    }
    luc_varint_write(next, 0);
}

static void unpack_keys(luc_cues *cues, const uint8_t **next)
{
    for (uint64_t entry; (entry = luc_varint_read(next));) {
        const size_t key = (size_t)(entry >> KEY_FLAG_BITS);
        cues->input.held[key] = entry & KEY_IS_HELD;
        cues->hidden[key] = entry & KEY_IS_HIDDEN;
        if (entry & KEY_HAS_STRENGTH)
            cues->input.strengths[key - LUC_FIRST_ANALOGUE_KEY] =
                (luc_fixed)luc_varint_read_signed(next);
    }
}

static void pack_point(uint8_t **next, luc_point point)
{
    luc_varint_write_signed(next, point.x);
    luc_varint_write_signed(next, point.y);
}

static void unpack_point(luc_point *point, const uint8_t **next)
{
    point->x = (int32_t)luc_varint_read_signed(next);
    point->y = (int32_t)luc_varint_read_signed(next);
}

void luc_cues_pack(luc_packed_cues *packed, const luc_cues *cues)
{
    const luc_input_state *input = &cues->input;
    uint8_t *next = packed->bytes;
    pack_keys(&next, cues);
    pack_point(&next, input->mouse);
    pack_point(&next, input->wheel);
    luc_varint_write(&next, input->plugged_pads);
    luc_varint_write(&next, input->keystroke.key);
    luc_varint_write(&next, (input->keystroke.ctrl ? HAS_CTRL : 0U) |
                                (input->keystroke.shift ? HAS_SHIFT : 0U) |
                                (cues->is_console_open ? HAS_CONSOLE : 0U));
    luc_varint_write(&next, (uint64_t)cues->past_ticks);
    luc_varint_write(&next, (uint64_t)cues->rewound_ticks);
    const size_t text_bytes = strlen(input->text) + 1;
    memcpy(next, input->text, text_bytes);
    packed->size_bytes = (size_t)(next - packed->bytes) + text_bytes;
}

void luc_cues_unpack(luc_cues *cues, const uint8_t *bytes)
{
    luc_input_state *input = &cues->input;
    *cues = (luc_cues){.past_ticks = 0};
    unpack_keys(cues, &bytes);
    unpack_point(&input->mouse, &bytes);
    unpack_point(&input->wheel, &bytes);
    input->plugged_pads = (uint8_t)luc_varint_read(&bytes);
    input->keystroke.key = (luc_key)luc_varint_read(&bytes);
    const uint64_t flags = luc_varint_read(&bytes);
    input->keystroke.ctrl = flags & HAS_CTRL;
    input->keystroke.shift = flags & HAS_SHIFT;
    cues->is_console_open = flags & HAS_CONSOLE;
    cues->past_ticks = (int32_t)luc_varint_read(&bytes);
    cues->rewound_ticks = (int64_t)luc_varint_read(&bytes);
    memcpy(input->text, bytes, strlen((const char *)bytes) + 1);
}
