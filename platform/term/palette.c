#include "term/palette.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_OF_CUBE = 16,
    CUBE_SIDE = 6,
    FIRST_GREY = 232,
    GREY_COUNT = 24
};

bool luc_term_declares_true_colour(void)
{
    /* SSH passes on TERM, but seldom COLORTERM. tmux converts for the terminal outside it. */
    static const char *const signs[] = {"truecolor", "24bit",     "direct",  "tmux",   "kitty",
                                        "foot",      "alacritty", "wezterm", "ghostty"};
    const char *const colours = getenv("COLORTERM");
    const char *const name = getenv("TERM");
    for (size_t i = 0; i < LUC_COUNT_OF(signs); i++) {
        if ((colours && strstr(colours, signs[i])) || (name && strstr(name, signs[i])))
            return true;
    }
    return false;
}

static int32_t square(int32_t value)
{
    return value * value;
}

/* The cube's levels are 0, 95, 135 and so on, and the greys are 8, 18, 28 and so on. */
uint32_t luc_term_nearest_colour(uint32_t rgb)
{
    const int32_t channels[] = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    const int32_t sum = channels[0] + channels[1] + channels[2];
    const int32_t grey = luc_clamp((sum - 9) / 30, 0, GREY_COUNT - 1);
    int32_t in_cube = 0;
    int32_t cube_error = 0;
    int32_t grey_error = 0;
    for (size_t i = 0; i < LUC_COUNT_OF(channels); i++) {
        const int32_t step = channels[i] < 48 ? 0 : luc_max(1, (channels[i] - 35) / 40);
        in_cube = in_cube * CUBE_SIDE + step;
        cube_error += square(channels[i] - (step ? 55 + 40 * step : 0));
        grey_error += square(channels[i] - (8 + 10 * grey));
    }
    return (uint32_t)(grey_error < cube_error ? FIRST_GREY + grey : FIRST_OF_CUBE + in_cube);
}
