/* One run of the game in tests/faults/game, in which one deed is done under a fault. */
#ifndef TESTS_FAULTS_EPISODE_H
#define TESTS_FAULTS_EPISODE_H

#include "faults/injector.h"

/* Each text is a line for the console, or NULL. The run goes through `arrangement` once, and then
 * twice through the other three. Only the first `deed` meets the fault. */
typedef struct episode {
    const char *name;
    const char *arrangement, *approach, *deed, *revelation;
    const char *edit; /* A file of edits/, which is put in a mod just before the deed. */
    bool is_start_up; /* That is the deed, with the first frame. */
    bool watches;     /* As with --watch. */
    /* A fault may halt the game: any, or only a lasting one, which also prevents going back. */
    bool may_halt, may_strand;
} episode;

/* What the player could see. */
typedef struct sight {
    char description[512]; /* From the game's Describe. */
    uint64_t frame_hash;
    char settings[256]; /* Their file. */
    bool is_halted;     /* Only a game that is watched goes on then. */
} sight;

typedef struct account {
    char complaints[4096]; /* Warnings and errors. */
    sight first, second;   /* After each revelation. */
    uint64_t sound_hash;
    bool has_stopped; /* It ended or halted, and there are no sights. */
    bool has_leaked;  /* Memory or a descriptor. */
} account;

/* The current folder holds the game and edits/, and gets home/ and mod/. With `skips_deed`, the
 * account shows the game as it is when the deed has no effect. */
void episode_play(account *result, const episode *played, const char *game_path, fault planned,
                  bool skips_deed);

#endif
