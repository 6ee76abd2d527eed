/* The state of a game in BASIC. */
#ifndef LUC_SCRIPT_HOST_H
#define LUC_SCRIPT_HOST_H

#include "basic/keeper/keeper.h"
#include "resource/store.h"
#include "script/console.h"
#include "script/world_host.h"

typedef struct luc_units {
    luc_unit **items;
    size_t count, capacity;
    size_t start_step_count; /* Those taken. A unit has two: its top level and its Start. */
} luc_units;

/* A sprite, canvas or panel that a script made. A screen may use it until the frame is painted. */
typedef struct luc_picture_memory {
    struct luc_picture_memory *next;
    luc_sprite *sprite;
    luc_canvas *canvas;
    luc_panel *panel;
    size_t size_bytes;
    luc_color key;        /* The one that a sprite was captured with. */
    bool depends_on_draw; /* Its pixels depend on which frames were skipped. */
} luc_picture_memory;

enum {
    LUC_SCRIPT_REPORT_BYTES = 8192
};

struct luc_script {
    luc_script_desc desc;

    luc_engine *engine;
    luc_basic *vm;

    /* Callbacks go to these three in this order. */
    luc_unit *main;
    luc_units level, addons;
    luc_units next_level;  /* Compiled, while the old one still runs. */
    bool level_has_script; /* It is the first of `level`. */
    bool repeats_level;    /* The next level is the running one, which will want the same files. */
    uint64_t level_serial;
    size_t main_start_step_count;
    bool owes_level_started;

    uint32_t depth; /* Of the host's own calls into the VM, whose errors are gathered. */
    char errors[LUC_SCRIPT_REPORT_BYTES];
    size_t told_error_count; /* Those that were logged instead. */
    bool may_lack_main;      /* A check takes it for a game in C, even with no game.ini. */
    luc_store *opened;       /* If set, it notes each file that the compiler opens. */

    luc_canvas *screen;         /* Only inside Draw. */
    luc_picture_memory *target; /* From DrawOn. */
    luc_pin target_pin;
    int32_t base_layer;
    luc_random draw_random;
    size_t picture_bytes, picture_bytes_to_collect_at;
    luc_picture_memory *dead_pictures;
    struct luc_script_triangles *triangles;

    luc_table named;  /* Of the resources that are held until the level ends. */
    luc_store pinned; /* The pins of those values in the store that C cannot read. */
    luc_pin store, theme;
    luc_process tasks;
    struct luc_script_reload *reload; /* Only during one. */
    luc_store unset;                  /* The globals that a reload brought, and left Empty. */
    luc_store unsuitable; /* The settings that a warning has said are of the wrong type. */
    luc_script_console console;
    luc_script_world_host world;
};

/* In host.c. The script must outlive the run. */
luc_game luc_script_game(luc_script *script);
bool luc_script_create_vm(luc_script *script, luc_engine *engine, luc_error *err);
void luc_script_destroy_vm(luc_script *script);

/* In calls.c. Each call into the VM goes between these two. If it failed, the second halts the
 * game. It returns whether more scripts may run. */
void luc_script_enter(luc_script *script);
bool luc_script_leave(luc_script *script, bool has_succeeded);
void luc_script_report(void *user, const luc_basic_report *report);
/* Calls a Sub in each unit that has it. */
bool luc_script_tell(luc_script *script, luc_unit *const *units, size_t count, const char *name,
                     const luc_value *argument);
bool luc_script_tell_all(luc_script *script, const char *name, const luc_value *argument);
bool luc_script_any_has(const luc_script *script, const char *name);
/* Whether the running native was called by one of the level's scripts. */
bool luc_script_is_level_calling(const luc_script *script);
/* For using the natives' helpers outside any script. */
luc_call luc_script_own_call(luc_script *script);
/* Round whatever draws a frame. */
void luc_script_begin_draw(luc_script *script, luc_canvas *screen);
void luc_script_end_draw(luc_script *script);

/* In units.c. Compile errors go to the reports, and `err` gets the first. */
bool luc_script_is_script(const char *path);
bool luc_script_find_main(const luc_script *script, const char **path, luc_error *err);
luc_unit *luc_script_compile(luc_script *script, const char *path, luc_unit *parent,
                             luc_error *err);
bool luc_script_add_unit(luc_script *script, const char *path, luc_unit *parent, luc_units *units,
                         luc_error *err);
/* Adds each script that is directly in a folder. */
bool luc_script_compile_folder(luc_script *script, const char *folder, luc_unit *parent,
                               luc_units *units, luc_error *err);
bool luc_script_compile_level(luc_script *script, const luc_level *level, luc_units *units,
                              luc_error *err);
void luc_script_unload(const luc_script *script, luc_units *units);
/* Runs each top level and Start that has not run yet. Returns false if a halt or Quit stops it. */
bool luc_script_start_units(luc_script *script);
/* For a snapshot, in which they have all run. */
void luc_script_skip_starts(luc_script *script);

/* In callbacks.c. Fails for a Sub that the engine could not call, and warns of a misspelt one. */
bool luc_script_check_callbacks(const luc_unit *unit, const char *path, luc_error *err);
/* The same for a Sub that an object may have, which gets no arguments. It raises the error. */
bool luc_script_check_method(luc_basic *vm, luc_value object, const char *name);

/* Where mods put their add-ons for one level. */
typedef struct luc_level_folder {
    char path[512];
} luc_level_folder;
luc_level_folder luc_script_level_folder(const luc_level *level);

/* In check.c. Logs every problem, as the game's `start`. It fails only if it cannot look. */
bool luc_script_check(luc_script *script, luc_engine *engine, size_t *fault_count, luc_error *err);

/* In assertions.c. In a test, offers to assess its expressions, and adds its script to the add-ons.
 */
bool luc_script_join_examiner(luc_script *script, luc_error *err);

/* In levels.c */
void luc_script_hook_levels(luc_script *script);
/* Starts the scripts that have yet to start, and then tells of a level that has. */
void luc_script_catch_up(void *user);

/* In snapshot.c */
/* As luc_keeper_begin, with the game's units and resources. */
void luc_script_begin_keeping(luc_script *script, luc_stash *stash, luc_keeping keeping);
void luc_script_begin_snapshot(void *user, luc_stash *stash);
void luc_script_keep_game(luc_engine *engine, void *user, luc_stash *stash);
void luc_script_end_snapshot(void *user, luc_stash *stash);
/* The `keep` of a class with one object, which is made when it is first asked for. That may be in
 * Draw, so only what refers to it puts it in a snapshot. */
void luc_script_keep_single(const luc_call *call, luc_stash *stash, luc_pin *single);
/* In bind_states.c */
bool luc_script_revive_state(luc_engine *engine, void *user, const char *name, luc_state *state);
bool luc_script_revive_process(luc_engine *engine, void *user, const char *name,
                               luc_process_desc *process);

/* In resources.c */
void luc_script_release_named(luc_script *script);
/* Holds the resource of an object from luc_script_load until the level ends. */
bool luc_script_hold_for_level(const luc_call *call, luc_resource handle);
/* In bind_shapes.c. Charges for drawing so many pixels, as far as the clip lets them through. */
bool luc_script_charge_area(const luc_call *call, const luc_canvas *canvas, int64_t width,
                            int64_t height);
/* In bind_sprites.c. As luc_script_hold. A sheet that is given by its path has its pivots. */
const luc_sheet *luc_script_hold_sheet(luc_call *call);
const luc_sprite *luc_script_hold_sprite(luc_call *call);
/* Sets the result to a Sprite that takes over the picture. */
bool luc_script_give_sprite(luc_call *call, luc_picture_memory *picture);

/* In triangles_pass.c. The second drops a pass that a callback has left open. */
bool luc_script_is_in_3d(const luc_script *script);
void luc_script_leave_3d(luc_script *script);
void luc_script_free_3d(luc_script *script);
/* The error for such a pass, at its Begin3D; or NULL. */
const char *luc_script_unended_3d(const luc_script *script);

/* In bind_sound.c */
extern const luc_native_class luc_sound_class;

/* In pictures.c */
/* Fails if pictures and widgets may not take so many more bytes. It may collect. */
bool luc_script_find_room(const luc_call *call, size_t size_bytes);
/* Counts the memory of a picture that is yet to be made. */
luc_picture_memory *luc_script_new_picture(const luc_call *call, luc_size size);
/* Collects if pictures would take much more than they did, and returns the work that took. */
uint64_t luc_script_collect_pictures(luc_script *script, size_t wanted_bytes);
void luc_script_free_dead_pictures(luc_script *script);
void luc_script_drop_picture(luc_script *script, luc_picture_memory *picture);

/* In bind_canvas.c */
/* A sprite that was made from a canvas. What is loaded must be dropped, even after a failure. */
void luc_script_save_own_sprite(const luc_picture_memory *picture, luc_stash *stash);
luc_picture_memory *luc_script_load_own_sprite(const luc_call *call, luc_stash *stash);
void luc_script_reset_target(luc_script *script);
/* The picture of a Canvas, or NULL for any other value. */
luc_picture_memory *luc_script_as_canvas(luc_value value);

#endif
