/* The game that the window and console tests run. It shows a test card, plays 440 Hz, and prints
 * the input that it sees. Right moves a square, F7 starts and stops text entry, F8 hangs, F9 fails
 * and F10 crashes. */
#include <lucero/actions.h>
#include <lucero/draw.h>
#include <lucero/engine.h>
#include <lucero/mixer.h>

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum {
    WIDTH = 320,
    HEIGHT = 240,
    TONE_HZ = 440,
    TONE_FRAMES = 1200 /* Eleven whole cycles. */
};

typedef struct probe {
    luc_canvas *card;
    int32_t moves;
    luc_point mouse;
    int32_t pad_count;
    bool is_typing;
} probe;

static bool play_tone(luc_engine *engine, luc_error *err)
{
    int16_t samples[TONE_FRAMES];
    for (int64_t i = 0; i < TONE_FRAMES; i++) {
        const int64_t phase = i * TONE_HZ % LUC_MIXER_RATE_HZ;
        const luc_fixed degrees = (luc_fixed)(phase * 360 * LUC_FIXED_ONE / LUC_MIXER_RATE_HZ);
        samples[i] = (int16_t)(luc_fixed_sin(degrees) / 4);
    }
    const luc_pcm pcm = {.samples = samples, .frame_count = TONE_FRAMES};
    luc_sound *const tone = luc_sound_create(luc_engine_context(engine), &pcm, NULL, err);
    const bool playing =
        tone &&
        luc_mixer_play(luc_engine_mixer(engine), tone, &(luc_play_desc){.loops = true}, err).id;
    luc_sound_destroy(tone);
    return playing;
}

/* Every bit of every channel takes part, and no pixel equals its neighbour. */
static luc_color card_color(int32_t x, int32_t y)
{
    return luc_pixel_to_color((luc_pixel)(x / 8 % 32 << 11 | y / 4 % 64 << 5 | (x ^ y) % 32));
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    probe *const self = user;
    const luc_size size = luc_engine_screen_size(engine);
    self->card =
        luc_canvas_create(luc_engine_context(engine),
                          &(luc_canvas_desc){.width = size.width, .height = size.height}, err);
    if (!self->card)
        return false;
    for (int32_t y = 0; y < size.height; y++)
        for (int32_t x = 0; x < size.width; x++)
            luc_draw_pixel(self->card, x, y, card_color(x, y));
    return play_tone(engine, err);
}

static void print_pads(probe *self, const luc_input *input)
{
    if (luc_input_pad_count(input) != self->pad_count) {
        printf("pads");
        for (int32_t player = 1; player <= LUC_MAX_PADS; player++)
            if (luc_input_has_pad(input, player))
                printf(" %d", (int)player);
        printf("\n");
    }
    self->pad_count = luc_input_pad_count(input);
    for (int32_t player = 1; player <= LUC_MAX_PADS && self->pad_count > 0; player++) {
        for (luc_action action = LUC_ACTION_LEFT; action <= LUC_ACTION_SELECT; action++) {
            const luc_action share = luc_action_for_player(action, player);
            if (luc_action_pressed(input, share) || luc_action_released(input, share))
                printf("player %d %s %s\n", (int)player,
                       luc_action_held(input, share) ? "pressed" : "released",
                       luc_action_name(input, action));
        }
    }
}

static void print_input(probe *self, const luc_input *input)
{
    print_pads(self, input);
    for (luc_key key = LUC_KEY_A; key <= LUC_KEY_MOUSE_FORWARD; key++) {
        if (luc_key_pressed(input, key))
            printf("pressed %d\n", (int)key);
        if (luc_key_released(input, key))
            printf("released %d\n", (int)key);
    }
    const luc_point mouse = luc_input_mouse(input);
    if (mouse.x != self->mouse.x || mouse.y != self->mouse.y)
        printf("mouse %d,%d\n", (int)mouse.x, (int)mouse.y);
    self->mouse = mouse;
    const luc_point wheel = luc_input_wheel(input);
    if (wheel.x || wheel.y)
        printf("wheel %d,%d\n", (int)wheel.x, (int)wheel.y);
    if (self->is_typing && *luc_input_text(input))
        printf("typed %s\n", luc_input_text(input));
    fflush(stdout);
}

static void update(luc_engine *engine, void *user)
{
    probe *const self = user;
    const luc_input *const input = luc_engine_input(engine);
    if (luc_engine_ticks(engine) == 0)
        puts("started");
    self->is_typing ^= luc_key_pressed(input, LUC_KEY_F7);
    print_input(self, input);
    self->moves +=
        luc_key_pressed(input, LUC_KEY_RIGHT) + luc_key_pressed(input, LUC_KEY_PAD_RIGHT);
    while (luc_key_released(input, LUC_KEY_F8))
        pause();
    if (luc_key_pressed(input, LUC_KEY_F9))
        luc_engine_fail(engine, &(luc_error){.code = LUC_ERR_GAME, .message = "asked to fail"});
    if (luc_key_pressed(input, LUC_KEY_F10))
        raise(SIGSEGV);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    const probe *const self = user;
    luc_draw_canvas(screen, self->card, 0, 0, NULL);
    luc_fill_rect(screen, (luc_rect){20 + 24 * self->moves, 100, 16, 16}, LUC_RGB(255, 255, 255));
}

static void stop(luc_engine *engine, void *user)
{
    (void)engine;
    const probe *const self = user;
    luc_canvas_destroy(self->card);
}

int main(int argc, char **argv)
{
    probe self = {0};
    const luc_game game = {.title = "Probe",
                           .width = WIDTH,
                           .height = HEIGHT,
                           .start = start,
                           .update = update,
                           .draw = draw,
                           .stop = stop,
                           .user = &self};
    return luc_main(argc, argv, &game);
}
