/* What the player means by this tick's input, whichever device it came from. A finger is a mouse
 * that moves only while its one button is down. */
#ifndef LUC_UI_INTENT_H
#define LUC_UI_INTENT_H

#include "ui/ui.h"

/* What a widget remembers of the input between ticks. */
typedef struct luc_grip {
    uint64_t next_tick; /* In which it expects its next update, or 0. */
    luc_point pointer, pressed_at;
    uint32_t held_ticks;
    bool is_down;     /* The button went down while this widget was listening. */
    bool has_dragged; /* The pointer has since left the place of the press. */
    bool may_repeat;  /* A direction has been pressed while it was listening. */
} luc_grip;

typedef struct luc_intent {
    luc_point step;    /* Each is -1, 0 or 1. */
    int32_t page_step; /* Likewise. */
    bool is_repeat;    /* The steps come from a key that is being held. */
    bool confirms, goes_back, picks_up;

    luc_point pointer;
    int32_t wheel_rows; /* Positive is down the list. */
    bool hovers;        /* The pointer has moved with no button down. */
    bool presses, holds, releases;
    bool repeats_press; /* At the press, and then as a held key would. */
} luc_intent;

/* It is empty in a widget's first tick, so the press that opens one does nothing more. */
luc_intent luc_intent_read(const luc_ui *ui, luc_grip *grip);
/* Whether the button came up inside a rectangle in which it also went down. */
bool luc_intent_taps(const luc_intent *intent, const luc_grip *grip, luc_rect rect);
/* Lets Escape mean "back" in the next tick, where it would have quit the game. */
void luc_ui_claim_escape(const luc_ui *ui);
/* Plays the event's sound, and hides a press that chose or cancelled from the game. Returns it. */
luc_ui_event luc_ui_announce(const luc_ui *ui, luc_ui_event event);

#endif
