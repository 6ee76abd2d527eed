/* A world's camera. It stands on whole map pixels, so nothing shivers against the map. */
#ifndef LUCERO_CAMERA_H
#define LUCERO_CAMERA_H

#include <lucero/entity.h>

LUC_BEGIN_DECLS

/* Only the library makes one, and it may gain members at its end. All of it is in pixels. */
typedef struct luc_camera {
    luc_point center;   /* The map pixel that it rests on. Following moves it. */
    luc_size dead_zone; /* The room that the followed entity has before the camera moves. */
    luc_point lead;     /* From that entity's middle to the zone's. */
    luc_rect bounds; /* It shows nothing outside them, unless they are empty. At first the map's. */
} luc_camera;

/* The camera's settings. */
LUC_API const luc_camera *luc_camera_get(const luc_world *world);
/* The same, for changing. */
LUC_API luc_camera *luc_camera_edit(luc_world *world);
/* Follows an entity, or none, after gliding to it for so many ticks. */
LUC_API void luc_camera_follow(luc_world *world, luc_entity entity, int32_t glide_ticks);
/* Stops following, and glides to a position. */
LUC_API void luc_camera_look_at(luc_world *world, luc_vector position, int32_t glide_ticks);
/* The entity that it follows, or none. */
LUC_API luc_entity luc_camera_target(const luc_world *world);
/* Shakes it by up to so many pixels, dying away. A weaker shake does not cut a stronger short. */
LUC_API void luc_camera_shake(luc_world *world, int32_t pixels, int32_t ticks);
/* The map pixel at the screen's top left, with the bounds, the glide and the shake. */
LUC_API luc_point luc_camera_corner(const luc_world *world);

LUC_END_DECLS

#endif
