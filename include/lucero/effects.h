/* Screen fades, and a world's particles and sounds. docs/effects.md explains them. */
#ifndef LUCERO_EFFECTS_H
#define LUCERO_EFFECTS_H

#include <lucero/entity.h>

LUC_BEGIN_DECLS

/* Fades and flashes cover all that the game draws but its loading screen, and outlast levels. A
 * colour's alpha is how far it covers at the most. With no ticks, a change is at once. */

/* Covers the screen with a colour, and leaves it so. */
LUC_API void luc_engine_fade_out(luc_engine *engine, int32_t ticks, luc_color color);
/* Uncovers it. If it is clear, the fade starts from that colour. */
LUC_API void luc_engine_fade_in(luc_engine *engine, int32_t ticks, luc_color color);
/* Shows a colour at once, under any fade, and lets it die away. */
LUC_API void luc_engine_flash(luc_engine *engine, int32_t ticks, luc_color color);
/* Whether a fade out or in is under way. */
LUC_API bool luc_engine_is_fading(const luc_engine *engine);

/* Where an effect is: at a position, or that far from an entity's feet. */
typedef struct luc_anchor {
    luc_entity entity;
    luc_vector position;
} luc_anchor;

/* In one world. Particles past the limit are left out. */
#define LUC_MAX_PARTICLES 16384
#define LUC_MAX_EMITTERS 4096
#define LUC_MAX_SPEAKERS 4096

typedef enum luc_particle_shape {
    LUC_PARTICLE_DOT,
    LUC_PARTICLE_PUFF,  /* Soft and round. */
    LUC_PARTICLE_STREAK /* A thin line along its way, as long as its size at the most. */
} luc_particle_shape;

typedef enum luc_particle_impact {
    LUC_PARTICLE_PASSES,
    LUC_PARTICLE_BOUNCES,
    LUC_PARTICLE_DIES
} luc_particle_impact;

/* Units are as in world.h. "Up" is along z, or from the side towards the top of the screen. */
typedef struct luc_particle_desc {
    /* A picture in place of the shape. These three are borrowed until no particle has them. */
    const luc_sprite *sprite;
    const luc_sheet *sheet;
    const luc_animation *animation; /* Of the sheet, once over the life. Default: all its frames. */
    luc_resource resource;          /* Where they are from, for the world to hold. May be none. */

    int32_t count;      /* In a burst. Default: 16. */
    luc_fixed rate;     /* From an emitter, in a second. Default: 30. */
    int32_t life_ticks; /* Default: 30. */
    luc_fixed variety;  /* The share by which life, speed, rise and size may fall short. */

    luc_fixed width, height; /* Of the room that they start in, which is round and goes up. */
    luc_fixed lift;          /* How far up that room is. */
    luc_fixed body_share;    /* At an entity, this share of its height is added to `lift`. */

    luc_fixed speed;             /* Along the ground, or from the side across the screen. */
    luc_fixed direction_degrees; /* As an entity's facing. */
    luc_fixed spread_degrees;    /* The width of the fan. Default: 360. */
    luc_fixed rise;              /* A speed upwards, added to that. */
    luc_fixed gravity;           /* In cells a second, each second; below 0 they float. */
    luc_fixed drag;              /* How fast they slow down: with 3, to 1/e in 1/3 of a second. */
    luc_fixed sway;              /* How far they swing to each side. */
    luc_particle_impact impact;  /* At the map's floors and walls. */
    luc_fixed bounce;            /* The share of their speed that they keep off those. */

    luc_particle_shape shape;
    luc_fixed size;      /* Across, in cells. Default: a pixel. Or a picture's scale. Default: 1. */
    luc_fixed growth;    /* The share of its size that one gains in its life; -1 leaves nothing. */
    luc_color colors[4]; /* Evenly over the life, up to the last that is not 0. Default: white. */
    bool glows;          /* They add to what is under them, and need no light. */
    bool turns;          /* At an entity, the direction is from its facing. */
    bool fills_view;     /* Weather: they start anywhere in view, at the anchor's height. */
    LUC_RESERVED(8);
} luc_particle_desc;

/* The names of the presets, such as "sparks", counted from 0; NULL after the last. */
LUC_API const char *luc_particle_preset_name(size_t index);
/* Fills in a descriptor from a preset. The error lists the names. */
LUC_API bool luc_particle_preset_find(const char *name, luc_particle_desc *desc, luc_error *err);
/* Lets particles go all at once. */
LUC_API bool luc_world_burst(luc_world *world, const luc_particle_desc *desc, luc_anchor anchor,
                             luc_error *err);
/* How many particles there are. */
LUC_API size_t luc_world_particle_count(const luc_world *world);

/* An `id` of 0 is none. Calls with one that has ended do nothing. */
typedef struct luc_emitter {
    uint32_t id;
} luc_emitter;

/* Lets particles go steadily, while it is near the view. It ends with its anchor's entity. */
LUC_API luc_emitter luc_world_emit(luc_world *world, const luc_particle_desc *desc,
                                   luc_anchor anchor, luc_error *err);
/* Ends an emitter. Its particles live on. */
LUC_API void luc_emitter_stop(luc_world *world, luc_emitter emitter);
/* Gives it another anchor. */
LUC_API void luc_emitter_move(luc_world *world, luc_emitter emitter, luc_anchor anchor);
/* Changes how many it lets go in a second, which may be none. */
LUC_API void luc_emitter_set_rate(luc_world *world, luc_emitter emitter, luc_fixed rate);
/* That rate; below 0 once it has ended. */
LUC_API luc_fixed luc_emitter_rate(const luc_world *world, luc_emitter emitter);

/* A sound at a place. It is heard from the entity that the camera follows, else from the middle of
 * the screen, and takes a voice only while it is in range. An `id` of 0 is none. */
typedef struct luc_speaker {
    uint32_t id;
} luc_speaker;

typedef struct luc_speaker_desc {
    luc_fixed volume; /* From close by. Default: LUC_FIXED_ONE. */
    luc_fixed range;  /* Where it has fallen to silence. Default: as far as the screen is wide. */
    luc_fixed pitch;  /* These three are as in luc_play_desc. */
    int32_t priority;
    bool
        loops; /* It ends with its anchor's entity, or with the world. Others play to their ends. */
    LUC_RESERVED(4);
} luc_speaker_desc;

/* Starts a sound, which it keeps meanwhile. `desc` may be NULL. It gives none if it fails. */
LUC_API luc_speaker luc_world_play_sound(luc_world *world, luc_sound *sound, luc_anchor anchor,
                                         const luc_speaker_desc *desc, luc_error *err);
/* Silences the loops until the next update. Call it while the world stands still. */
LUC_API void luc_world_hush(luc_world *world);

/* These do for a speaker what the calls of mixer.h do for a voice. */

/* Fades it out and ends it. */
LUC_API void luc_speaker_stop(luc_world *world, luc_speaker speaker, uint32_t fade_ms);
/* Holds it where it is, or lets it go on. */
LUC_API void luc_speaker_set_paused(luc_world *world, luc_speaker speaker, bool paused);
/* Fades it to a volume. */
LUC_API void luc_speaker_set_volume(luc_world *world, luc_speaker speaker, luc_fixed volume,
                                    uint32_t fade_ms);
/* Changes its speed, and so its pitch. */
LUC_API void luc_speaker_set_pitch(luc_world *world, luc_speaker speaker, luc_fixed pitch);
/* Whether it has not ended, heard or not. */
LUC_API bool luc_speaker_is_playing(const luc_world *world, luc_speaker speaker);
/* The frame of its sound that it plays next; 0 if it has ended. */
LUC_API uint32_t luc_speaker_position_frames(const luc_world *world, luc_speaker speaker);

LUC_END_DECLS

#endif
