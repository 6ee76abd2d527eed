#include "common/calibration.h"

#include "base/letter_case.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

#define GAPS " \t,"

enum {
    EDGE_COUNT = 4,
    PLACES = UINT16_MAX + 1
};

static bool is_word(const char *text, size_t size_bytes, const char *word)
{
    return luc_skip_alike(text, word) == text + size_bytes;
}

static bool read_word(luc_calibration *calibration, const char *text, size_t size_bytes)
{
    if (is_word(text, size_bytes, "swap"))
        calibration->swaps = true;
    else if (is_word(text, size_bytes, "invert_x"))
        calibration->inverts_x = true;
    else if (is_word(text, size_bytes, "invert_y"))
        calibration->inverts_y = true;
    else
        return is_word(text, size_bytes, "none");
    return true;
}

static bool advise(luc_error *err)
{
    return luc_error_suggest(err, "give any of swap, invert_x and invert_y, or the readings at the "
                                  "left, right, top and bottom, as in: swap, 3900, 150, 200, 3850");
}

bool luc_calibration_parse(luc_calibration *calibration, const char *text, luc_error *err)
{
    *calibration = (luc_calibration){0};
    int32_t edges[EDGE_COUNT] = {0};
    size_t count = 0;
    while (text && *(text += strspn(text, GAPS))) {
        const size_t size_bytes = strcspn(text, GAPS);
        char *end = NULL;
        const long long number = strtoll(text, &end, 10);
        if (end == text + size_bytes && number >= INT32_MIN && number <= INT32_MAX) {
            edges[count++ % EDGE_COUNT] = (int32_t)number;
        } else if (!read_word(calibration, text, size_bytes)) {
            luc_error_set(err, LUC_ERR_ARGUMENT, "'%.*s' is no part of a touch calibration",
                          (int)size_bytes, text);
            return advise(err);
        }
        text += size_bytes;
    }
    calibration->has_edges = count > 0;
    calibration->across = (luc_touch_edges){edges[0], edges[1]};
    calibration->down = (luc_touch_edges){edges[2], edges[3]};
    if (count == 0 || (count == EDGE_COUNT && edges[0] != edges[1] && edges[2] != edges[3]))
        return true;
    if (count == EDGE_COUNT)
        luc_error_set(err, LUC_ERR_ARGUMENT, "two opposite edges cannot have the same reading");
    else
        luc_error_set(err, LUC_ERR_ARGUMENT, "a touch calibration has four numbers, and not %zu",
                      count);
    return advise(err);
}

/* Each reading stands for a strip of the panel, and is placed in the middle of that. */
static int32_t place_between(int32_t reading, luc_touch_edges edges, bool inverts)
{
    const int64_t direction = edges.last < edges.first ? -1 : 1;
    const int64_t strips = direction * ((int64_t)edges.last - edges.first) + 1;
    const int64_t strip = direction * ((int64_t)reading - edges.first);
    const int32_t place = luc_clamp64((2 * strip + 1) * PLACES / (2 * strips), 0, PLACES - 1);
    return inverts ? PLACES - 1 - place : place;
}

luc_point luc_calibration_place(const luc_calibration *calibration, luc_point reading,
                                luc_touch_edges x, luc_touch_edges y)
{
    const bool swaps = calibration->swaps;
    const luc_touch_edges across = calibration->has_edges ? calibration->across : swaps ? y : x;
    const luc_touch_edges down = calibration->has_edges ? calibration->down : swaps ? x : y;
    return (luc_point){place_between(swaps ? reading.y : reading.x, across, calibration->inverts_x),
                       place_between(swaps ? reading.x : reading.y, down, calibration->inverts_y)};
}
