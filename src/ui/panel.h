/* What themes and scripts need to know of a panel. */
#ifndef LUC_UI_PANEL_H
#define LUC_UI_PANEL_H

#include <lucero/ui.h>

int32_t luc_panel_thickest_border(const luc_panel *panel);

#endif
