/* What the bindings of tweens, particles and a world's sounds share with the rest. */
#ifndef LUC_SCRIPT_EFFECTS_H
#define LUC_SCRIPT_EFFECTS_H

#include "script/worlds.h"

/* In bind_tweens.c. These end what the level's scripts started, and what any did. */
void luc_script_stop_level_timers(const luc_script *script);
void luc_script_stop_timers(const luc_script *script);
bool luc_script_revive_timer(luc_engine *engine, void *user, const char *name,
                             luc_timer_desc *timer, luc_stash *stash);
bool luc_script_revive_tween(luc_engine *engine, void *user, const char *name,
                             luc_tween_desc *tween, luc_stash *stash);
/* Sets the result to a Timer that only waits so long. */
bool luc_script_give_delay(luc_call *call, int32_t ticks);

/* In bind_particles.c */
extern const luc_native_class luc_script_emitter_class;
/* As luc_script_place, but an entity is kept as one. */
bool luc_script_anchor(const luc_call *call, size_t first, luc_anchor *anchor);
/* The open world if it has that serial; else NULL, with no error. */
luc_world *luc_script_world_of_serial(const luc_call *call, uint32_t serial);

/* In bind_particle_class.c */
extern const luc_native_class luc_script_particles_class;
bool luc_script_new_particles(luc_call *call);
/* The preset that the first argument names. */
bool luc_script_find_preset(const luc_call *call, luc_particle_desc *desc);

/* In bind_sprites.c. What a Sheet or a Sprite is from; none for a script's own. */
luc_resource luc_script_picture_resource(luc_value picture);

#endif
