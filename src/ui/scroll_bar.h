/* The bar beside a list that is too long: two arrows to tap, and a thumb to drag. */
#ifndef LUC_UI_SCROLL_BAR_H
#define LUC_UI_SCROLL_BAR_H

#include "ui/intent.h"

typedef struct luc_scroll_bar {
    luc_rect rect; /* Empty if all the rows are shown. */
    int32_t first, shown, total;
} luc_scroll_bar;

/* The nearest first row that leaves no blank at either end. */
int32_t luc_scroll_bar_limit(const luc_scroll_bar *bar, int32_t first);
/* The first row after the least scrolling that shows `row`. */
int32_t luc_scroll_bar_reveal(const luc_scroll_bar *bar, int32_t row);
/* The first row after this tick's wheel and pointer. */
int32_t luc_scroll_bar_update(const luc_scroll_bar *bar, const luc_intent *intent,
                              const luc_grip *grip);
void luc_scroll_bar_draw(luc_canvas *canvas, const luc_ui *ui, const luc_scroll_bar *bar);

#endif
