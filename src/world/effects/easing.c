/* Each family of curves is one shape that starts gently. The others are it turned about. */
#include <lucero/tween.h>

#include "base/letter_case.h"
#include "base/numbers.h"

#define ONE LUC_FIXED_ONE

enum {
    IN,
    OUT,
    IN_OUT,
    MANNER_COUNT
};

static luc_fixed times(luc_fixed a, luc_fixed b)
{
    return (luc_fixed)(((int64_t)a * b + ONE / 2) >> 16);
}

static luc_fixed square(luc_fixed progress)
{
    return times(progress, progress);
}

static luc_fixed cube(luc_fixed progress)
{
    return times(square(progress), progress);
}

static luc_fixed sine(luc_fixed progress)
{
    return ONE - luc_fixed_cos(progress * 90);
}

/* It draws back by a tenth. */
static luc_fixed back(luc_fixed progress)
{
    return cube(progress) + times(LUC_FIXED(1.7), cube(progress) - square(progress));
}

/* Three hops, each four times as high as the last, and then half of one more. The first is 1/11 of
 * the time long. */
static luc_fixed bounce(luc_fixed progress)
{
    const luc_fixed time = progress * 11;
    luc_fixed start = 0, length = ONE;
    for (; time >= start + length; length *= 2)
        start += length;
    return times(time - start, start + length - time) / 16;
}

/* Three and a quarter swings that grow with the fifth power. */
static luc_fixed elastic(luc_fixed progress)
{
    return times(times(cube(progress), square(progress)), luc_fixed_sin(progress * 1170));
}

/* In the order of luc_easing. */
static const struct family {
    const char *names[MANNER_COUNT];
    const char *short_name;
    int usual_manner;
    luc_fixed (*shape)(luc_fixed progress);
} families[] = {
    {{"in", "out", "in-out"}, "smooth", IN_OUT, square},
    {{"cubic-in", "cubic-out", "cubic-in-out"}, "cubic", IN_OUT, cube},
    {{"sine-in", "sine-out", "sine-in-out"}, "sine", IN_OUT, sine},
    {{"back-in", "back-out", "back-in-out"}, "back", OUT, back},
    {{"bounce-in", "bounce-out", "bounce-in-out"}, "bounce", OUT, bounce},
    {{"elastic-in", "elastic-out", "elastic-in-out"}, "elastic", OUT, elastic},
};

luc_fixed luc_ease(luc_easing easing, luc_fixed progress)
{
    const size_t curve = (size_t)easing - LUC_EASE_IN;
    if (progress <= 0 || progress >= ONE || curve >= LUC_COUNT_OF(families) * MANNER_COUNT)
        return luc_clamp(progress, 0, ONE);
    const struct family *family = &families[curve / MANNER_COUNT];
    if (curve % MANNER_COUNT == IN)
        return family->shape(progress);
    if (curve % MANNER_COUNT == OUT)
        return ONE - family->shape(ONE - progress);
    return progress < ONE / 2 ? family->shape(2 * progress) / 2
                              : ONE - family->shape(2 * (ONE - progress)) / 2;
}

bool luc_easing_find(const char *name, luc_easing *easing, luc_error *err)
{
    *easing = LUC_EASE_LINEAR;
    if (luc_texts_are_alike(name, "linear"))
        return true;
    for (int curve = 0; curve < (int)LUC_COUNT_OF(families) * MANNER_COUNT; curve++) {
        const struct family *family = &families[curve / MANNER_COUNT];
        const int manner = curve % MANNER_COUNT;
        if (luc_texts_are_alike(name, family->names[manner]) ||
            (manner == family->usual_manner && luc_texts_are_alike(name, family->short_name))) {
            *easing = (luc_easing)(LUC_EASE_IN + curve);
            return true;
        }
    }
    luc_error_set(err, LUC_ERR_ARGUMENT, "there is no easing '%.60s'", name);
    return luc_error_suggest(err, "use linear, in, out, in-out or smooth; or cubic, sine, back, "
                                  "bounce or elastic, which may end in -in, -out or -in-out");
}

luc_color luc_color_mix(luc_color from, luc_color to, luc_fixed share)
{
    luc_color mixed = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        const int32_t start = (uint8_t)(from >> shift), end = (uint8_t)(to >> shift);
        mixed |= (luc_color)luc_clamp(start + times(end - start, share), 0, UINT8_MAX) << shift;
    }
    return mixed;
}
