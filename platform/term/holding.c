#include "term/holding.h"

#include "base/numbers.h"
#include "common/events.h"

enum {
    /* As long as can be, to reach the first repeat, but over before a menu would move again. */
    TAP_MS = 330,
    /* When keyboards start to repeat. */
    MIN_REPEAT_DELAY_MS = 180,
    MAX_REPEAT_DELAY_MS = 800,
    /* Repeats come closer together than this, and taps do not. */
    MAX_REPEAT_GAP_MS = 100,
    JITTER_MS = 50,
    CHORD_MS = 80
};

typedef enum axis {
    AXIS_NONE,
    AXIS_ACROSS,
    AXIS_UPRIGHT
} axis;

static axis axis_of(luc_key key)
{
    if (key == LUC_KEY_LEFT || key == LUC_KEY_RIGHT || key == LUC_KEY_A || key == LUC_KEY_D)
        return AXIS_ACROSS;
    if (key == LUC_KEY_UP || key == LUC_KEY_DOWN || key == LUC_KEY_W || key == LUC_KEY_S)
        return AXIS_UPRIGHT;
    return AXIS_NONE;
}

static void set_modifiers(luc_term_holding *holding, unsigned modifiers, const luc_event_sink *sink)
{
    static const luc_key keys[] = {LUC_KEY_LEFT_SHIFT, LUC_KEY_LEFT_ALT, LUC_KEY_LEFT_CTRL,
                                   LUC_KEY_LEFT_SUPER};
    for (unsigned bit = 0; bit < LUC_COUNT_OF(keys); bit++) {
        if ((holding->modifiers ^ modifiers) >> bit & 1)
            luc_send_key(sink, keys[bit], modifiers >> bit & 1);
    }
    holding->modifiers = modifiers;
}

static void press_again(luc_term_holding *holding, const luc_event_sink *sink)
{
    luc_send_key(sink, holding->key, false);
    luc_send_key(sink, holding->key, true);
    holding->is_in_doubt = false;
    holding->bridge_ms = 0;
}

/* A runner who jumps goes on running, and two directions pressed together make a diagonal. */
static luc_key key_to_carry(const luc_term_holding *holding, luc_key next, uint64_t now_ms)
{
    const axis old_axis = axis_of(holding->key);
    const bool is_chord = now_ms - holding->pressed_ms <= CHORD_MS;
    if (next == LUC_KEY_ENTER || next == LUC_KEY_ESCAPE)
        return LUC_KEY_NONE;
    if (axis_of(next) != AXIS_NONE)
        return is_chord && old_axis != axis_of(next) ? holding->key : LUC_KEY_NONE;
    if (old_axis == AXIS_NONE)
        return axis_of(holding->carried) != AXIS_NONE ? holding->carried : LUC_KEY_NONE;
    return is_chord || holding->is_repeating ? holding->key : LUC_KEY_NONE;
}

static void change_key(luc_term_holding *holding, luc_term_chord chord, uint64_t now_ms,
                       const luc_event_sink *sink)
{
    const luc_key carried = key_to_carry(holding, chord.key, now_ms);
    if (holding->is_in_doubt)
        press_again(holding, sink);
    if (holding->key != carried)
        luc_send_key(sink, holding->key, false);
    if (holding->carried != carried)
        luc_send_key(sink, holding->carried, false);
    set_modifiers(holding, chord.modifiers, sink);
    luc_send_key(sink, chord.key, true);
    holding->key = chord.key;
    holding->carried = carried;
    holding->pressed_ms = now_ms;
    holding->is_repeating = false;
    if (axis_of(chord.key) == AXIS_NONE && carried == LUC_KEY_NONE)
        holding->bridge_ms = 0; /* It may have opened a menu. */
}

/* The gap before the first repeat was the keyboard's delay. The next direction will probably be
 * held too, so it is given that long. */
static void start_repeating(luc_term_holding *holding)
{
    holding->is_repeating = true;
    holding->is_in_doubt = false;
    if (axis_of(holding->key) != AXIS_NONE && holding->gap_ms >= MIN_REPEAT_DELAY_MS &&
        holding->gap_ms <= MAX_REPEAT_DELAY_MS)
        holding->bridge_ms = holding->gap_ms + JITTER_MS;
}

static void tap_or_repeat(luc_term_holding *holding, uint64_t gap_ms, const luc_event_sink *sink)
{
    /* Strokes that arrive together are taps that the link has bunched, unless repeats were due. */
    if (gap_ms > 0 ? gap_ms <= MAX_REPEAT_GAP_MS : holding->is_in_doubt) {
        start_repeating(holding);
        return;
    }
    if (holding->is_in_doubt)
        press_again(holding, sink);
    if (gap_ms >= MIN_REPEAT_DELAY_MS)
        holding->is_in_doubt = true;
    else
        press_again(holding, sink);
}

void luc_term_hold(luc_term_holding *holding, luc_term_chord chord, uint64_t now_ms,
                   const luc_event_sink *sink)
{
    const uint64_t gap_ms = chord.key == holding->heard_key ? now_ms - holding->heard_ms : 0;
    if (chord.key != holding->key)
        change_key(holding, chord, now_ms, sink);
    else if (!holding->is_repeating)
        tap_or_repeat(holding, gap_ms, sink);
    set_modifiers(holding, chord.modifiers, sink);
    holding->heard_key = chord.key;
    holding->heard_ms = now_ms;
    holding->gap_ms = gap_ms;
}

static uint64_t hold_ms(const luc_term_holding *holding)
{
    if (holding->is_repeating)
        return MAX_REPEAT_GAP_MS + JITTER_MS;
    return holding->bridge_ms > TAP_MS ? holding->bridge_ms : TAP_MS;
}

void luc_term_holding_update(luc_term_holding *holding, uint64_t now_ms, const luc_event_sink *sink)
{
    const uint64_t silence_ms = now_ms - holding->heard_ms;
    if (holding->is_in_doubt && silence_ms > MAX_REPEAT_GAP_MS)
        press_again(holding, sink);
    if (holding->key == LUC_KEY_NONE || silence_ms < hold_ms(holding))
        return;
    if (!holding->is_repeating && holding->carried == LUC_KEY_NONE)
        holding->bridge_ms = 0;
    luc_term_holding_release(holding, sink);
}

void luc_term_holding_release(luc_term_holding *holding, const luc_event_sink *sink)
{
    luc_send_key(sink, holding->key, false);
    luc_send_key(sink, holding->carried, false);
    set_modifiers(holding, 0, sink);
    holding->key = holding->carried = LUC_KEY_NONE;
    holding->is_repeating = holding->is_in_doubt = false;
}
