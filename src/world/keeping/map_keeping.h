/* A map in a stash: what play has changed in it, and its parts by the names that Tiled shows. */
#ifndef LUC_WORLD_MAP_KEEPING_H
#define LUC_WORLD_MAP_KEEPING_H

#include "world/keeping/fields.h"
#include "world/map/map.h"

/* In map_keeping.c */
/* Whether luc_map_reset has anything to undo. */
bool luc_map_has_changed(const luc_map *map);
/* Loading starts from the file. */
void luc_map_keep(luc_map *map, luc_stash *stash);
/* These two give what is stored, or -1 if the map has lost it. Each is alone in its group. */
int32_t luc_stash_layer(luc_stash *stash, const luc_map *map, int32_t layer);
int64_t luc_stash_entry(luc_stash *stash, luc_map *map, uint32_t entry);
/* NULL if the map has no such object, or the stash has failed. */
const luc_map_object *luc_map_object_of_key(luc_map *map, int32_t key, luc_stash *stash);

/* In map_survey.c */
typedef struct luc_object_note {
    const luc_map_item *item;
    int32_t key, layer;
    uint32_t fingerprint; /* Of all that the file says of it. */
    bool is_shown_in_file;
} luc_object_note;

/* What tells one version of a map's file from another. */
typedef struct luc_map_survey {
    uint32_t fingerprint;     /* Of its tiles and their properties. */
    luc_object_note *objects; /* In the order of the file. */
    size_t object_count;
    const luc_object_note **by_key; /* The same, sorted. */
} luc_map_survey;

/* It is made when it is first asked for, and lasts as long as the map. */
const luc_map_survey *luc_map_get_survey(luc_map *map, luc_error *err);
/* What an object is stored as: its id. An old file may give it none of its own, and then it is its
 * place in the file, counted down from -1. */
int32_t luc_map_object_key(const luc_map *map, const luc_map_object *object);
const luc_object_note *luc_map_survey_find(const luc_map_survey *survey, int32_t key);

#endif
