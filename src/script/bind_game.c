/* Time, chance and the screen's size. */
#include "script/host.h"

static bool screen_width(luc_call *call)
{
    return luc_script_give_long(call, luc_engine_screen_size(luc_script_engine(call)).width);
}

static bool screen_height(luc_call *call)
{
    return luc_script_give_long(call, luc_engine_screen_size(luc_script_engine(call)).height);
}

static bool ticks(luc_call *call)
{
    return luc_script_give_long(call, (int64_t)luc_engine_ticks(luc_script_engine(call)));
}

static bool game_time(luc_call *call)
{
    return luc_script_give_long(call, luc_engine_time_ms(luc_script_engine(call)));
}

static luc_random *stream_of(const luc_call *call)
{
    luc_script *script = call->user;
    return script->screen ? &script->draw_random : luc_engine_random(script->engine);
}

static bool random_whole(luc_call *call)
{
    const int32_t low = luc_value_long(call->args[0]), high = luc_value_long(call->args[1]);
    if (high < low)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "Random's low of %d is above its high of %d", (int)low, (int)high);
    return luc_script_give_long(call, luc_random_range(stream_of(call), low, high));
}

static double next_fraction(const luc_call *call)
{
    return luc_random_next(stream_of(call)) / 0x1p32;
}

static bool random_number(luc_call *call)
{
    const double share = next_fraction(call);
    call->result = luc_value_from_double(luc_value_double(call->args[0]) * (1 - share) +
                                         luc_value_double(call->args[1]) * share);
    return true;
}

static bool chance(luc_call *call)
{
    return luc_script_give_bool(call, next_fraction(call) < luc_value_double(call->args[0]));
}

static bool seed_random(luc_call *call)
{
    stream_of(call)->state = (uint32_t)luc_value_long(call->args[0]);
    return true;
}

static bool stop(luc_call *call)
{
    return luc_basic_break(call->vm, "the script has come to Stop");
}

static const luc_native natives[] = {
    {"Function ScreenWidth() As Long", screen_width, "The screen's width in pixels."},
    {"Function ScreenHeight() As Long", screen_height, "The screen's height in pixels."},
    {"Function Ticks() As Long", ticks,
     "The number of this tick, from 0. There are 60 in a second."},
    {"Function GameTime() As Long", game_time,
     "The milliseconds since the game began, counted in ticks."},
    {"Function Random(low As Long, high As Long) As Long", random_whole,
     "A random whole number from low to high, both included."},
    {"Function RandomNumber(Optional low As Double = 0, Optional high As Double = 1) As Double",
     random_number, "A random number with a fraction, from low up to high."},
    {"Function Chance(probability As Double) As Boolean", chance,
     "True by chance: Chance(0.25) is True one time in four."},
    {"Sub SeedRandom(seed As Long)", seed_random,
     "Makes Random, RandomNumber and Chance give the same numbers again for the same seed."},
    {"Sub Stop()", stop,
     "Halts the game and shows where it is, with its variables and the console."},
    {0},
};

const luc_library luc_bind_game = {.title = "The game", .natives = natives};
