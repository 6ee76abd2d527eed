/* A mock machine to run the engine on: a clock that only sleeping and work move, a display with a
 * refresh rate, scripted events, and a log of what was opened and said. */
#ifndef TESTS_MACHINE_H
#define TESTS_MACHINE_H

#include "engine/engine.h"
#include "support/support.h"

#define TEST_MILLISECOND_NS UINT64_C(1000000)

typedef struct test_timed_event {
    uint64_t time_ns;
    luc_event event;
} test_timed_event;

typedef struct test_machine {
    /* Set these after test_machine_init. */
    luc_game game; /* Its `user` is the machine. */
    luc_options options;
    luc_allocator allocator;
    const luc_homes *homes;
    FILE *output;
    uint32_t refresh_hz; /* Presenting waits for the next refresh; with 0 it is instant. */
    uint64_t update_ns;  /* What test_machine_update costs. */
    const test_timed_event *events; /* They end with a time of 0. */
    uint64_t closing_ns;            /* When the window is closed; 0 for never. */
    bool has_no_display, has_no_sound, has_no_input, loses_display;

    uint64_t now_ns, slept_ns;
    uint32_t updates, draws, presents;
    char record[1024];
    luc_outcome outcome;
    luc_error err;

    luc_video_driver video;
    luc_audio_driver audio;
    luc_input_driver input;
    const luc_video_driver *video_list[2];
    const luc_audio_driver *audio_list[2];
    const luc_input_driver *input_list[2];
} test_machine;

/* Gives it a game that counts its calls and changes every frame, and chooses its own drivers. */
void test_machine_init(test_machine *machine);
void test_machine_update(luc_engine *engine, void *user);
void test_machine_note(test_machine *machine, const char *words);
bool test_machine_run(test_machine *machine);

#endif
