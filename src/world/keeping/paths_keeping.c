/* Journeys in a stash, with their searches as they stand, so that each ends in the same tick. */
#include "base/context.h"
#include "world/keeping/keeping.h"
#include "world/paths/journey.h"

#define MOST_COST (INT64_C(1) << 56)
#define MOST_STRIDE (INT64_C(2) * LUC_MAX_SPEED)

enum {
    MOST_JOURNEYS = 2 * LUC_MOST_ENTITIES, /* Those of the buried stay until the next update. */
    MOST_SETBACKS = 1000,
    PLACE_NUMBERS = 7,
    LEAD_NUMBERS = 3
};

static const char *const purposes[] = {"none", "place", "entity", "chase", "route", NULL};
static const char *const news[] = {"none", "reached", "failed", NULL};
static const char *const modes[] = {"usual", "once", "loop", "back_and_forth", NULL};
static const char *const stages[] = {"starting", "sizing_up", "exploring", "smoothing", NULL};

#define LUC_FIELDS_OF luc_goal
static const luc_field goal_fields[] = {
    LUC_NUMBERS_FIELD("box", box, LUC_FAR),
    LUC_RANGE_FIELD("distance", distance, 0, LUC_MAX_BODY_SIDE),
    LUC_FLAG_FIELD("is_place", is_place, false),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_journey
static const luc_field journey_fields[] = {
    LUC_UNSIGNED_FIELD("entity", entity),
    LUC_UNSIGNED_FIELD("target", target),
    LUC_CHOICE_FIELD("purpose", purpose, purposes),
    LUC_RANGE_FIELD("search_tick", search_tick, 0, LUC_LAST_COUNT),
    LUC_RANGE_FIELD("pace", pace, 0, MOST_STRIDE),
    LUC_RANGE_FIELD("wait_ticks", wait_ticks, 0, INT32_MAX),
    LUC_RANGE_FIELD("setbacks", setbacks, 0, MOST_SETBACKS),
    LUC_RANGE_FIELD("stumbles", stumbles, 0, MOST_SETBACKS),
    LUC_BITS_FIELD("best_score", best_score),
    LUC_CHOICE_FIELD("news", news, news),
    LUC_CHOICE_FIELD("standing", standing, news),
    LUC_FLAG_FIELD("wants_search", wants_search, false),
    LUC_FLAG_FIELD("avoids_crowd", avoids_crowd, false),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_route
static const luc_field route_fields[] = {
    LUC_RANGE_FIELD("corner", corner, 0, INT32_MAX),         LUC_RANGE_FIELD("step", step, -1, 1),
    LUC_RANGE_FIELD("wait_ticks", wait_ticks, 0, INT32_MAX), LUC_CHOICE_FIELD("mode", mode, modes),
    LUC_FLAG_FIELD("has_joined", has_joined, false),         {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_course
static const luc_field course_fields[] = {
    LUC_NUMBERS_FIELD("only_point", only_point, LUC_FAR),
    LUC_RANGE_FIELD("next", next, 0, INT32_MAX),
    LUC_RANGE_FIELD("tick", tick, 0, LUC_LAST_COUNT),
    LUC_FLAG_FIELD("reaches_goal", reaches_goal, false),
    LUC_FLAG_FIELD("is_provisional", is_provisional, false),
    LUC_FLAG_FIELD("is_guess", is_guess, false),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_leg
static const luc_field leg_fields[] = {
    LUC_NUMBERS_FIELD("point", point, LUC_FAR),
    LUC_NUMBERS_FIELD("last_position", last_position, LUC_FAR),
    LUC_RANGE_FIELD("best_distance", best_distance, 0, INT32_MAX),
    LUC_RANGE_FIELD("wasted", wasted, 0, LUC_FAR),
    LUC_RANGE_FIELD("clear", clear, -LUC_FAR, LUC_FAR),
    LUC_RANGE_FIELD("last_stride", last_stride, 0, LUC_FAR),
    LUC_NUMBERS_FIELD("aside", aside, LUC_FAR),
    LUC_RANGE_FIELD("aside_left", aside_left, 0, MOST_STRIDE),
    LUC_RANGE_FIELD("side", side, -1, 1),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_path_search
static const luc_field search_fields[] = {
    LUC_CHOICE_FIELD("stage", stage, stages),
    LUC_NUMBERS_FIELD("start", desc.start, LUC_MAX_WORLD_COORDINATE),
    LUC_RANGE_FIELD("most_places", desc.max_places, 0, LUC_MOST_PLACES),
    LUC_FLAG_FIELD("keeps_every_cell", desc.keeps_every_cell, false),
    LUC_FLAG_FIELD("keeps_to_axes", desc.keeps_to_axes, false),
    LUC_NUMBERS_FIELD("span", span, LUC_MOST_WALKER_CELLS),
    LUC_RANGE_FIELD("least_cost", least_cost, 0, LUC_FIXED_ONE),
    LUC_NUMBERS_FIELD("goal_low", goal_low, LUC_FAR_CELLS),
    LUC_NUMBERS_FIELD("goal_high", goal_high, LUC_FAR_CELLS),
    LUC_RANGE_FIELD("rows_sized_up", sized_up, 0, LUC_SIZED_UP_ROWS),
    LUC_BITS_FIELD("near_enough", near_enough),
    LUC_RANGE_FIELD("explored", explored, 0, INT32_MAX),
    LUC_RANGE_FIELD("nearest", nearest, 0, INT32_MAX),
    LUC_BITS_FIELD("nearest_square", nearest_square),
    LUC_FLAG_FIELD("reaches_goal", path.reaches_goal, false),
    LUC_FLAG_FIELD("is_cut_short", is_cut_short, false),
    {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_smoothing
static const luc_field smoothing_fields[] = {
    LUC_RANGE_FIELD("anchor", anchor, 0, INT32_MAX), LUC_RANGE_FIELD("good", good, 0, INT32_MAX),
    LUC_RANGE_FIELD("bad", bad, 0, INT32_MAX),       LUC_RANGE_FIELD("tried", tried, 0, INT32_MAX),
    LUC_RANGE_FIELD("kept", kept, 0, INT32_MAX),     LUC_BITS_FIELD("good_cost", good_cost),
    LUC_BITS_FIELD("total_cost", total_cost),        {0},
};
#undef LUC_FIELDS_OF

#define LUC_FIELDS_OF luc_stretch
static const luc_field stretch_fields[] = {
    LUC_RANGE_FIELD("z", at.z, -LUC_FAR, LUC_FAR),
    LUC_NUMBERS_FIELD("cell", cell, LUC_FAR_CELLS),
    LUC_RANGE_FIELD("share", share, 0, LUC_WHOLE_WAY),
    LUC_BITS_FIELD("cost", cost),
    {0},
};

static int64_t keep_item(luc_stash *stash, int64_t value, int64_t least, int64_t most)
{
    return luc_stash_range(stash, NULL, value, least, most);
}

/* Goes into a list with so many numbers for each item. Loading allocates the items. */
static size_t enter_items(luc_stash *stash, const char *name, void **items, size_t count,
                          size_t item_bytes, size_t numbers)
{
    count = luc_stash_enter_list(stash, name, count * numbers) / numbers;
    if (stash->is_loading && count > 0)
        *items = luc_alloc_zeroed(stash->ctx, count, item_bytes, luc_stash_error(stash));
    return *items ? count : 0;
}

/* Each place must lead back to the start through explored ones, whose parents never change. `next`
 * marks the walk that first came by. */
static bool lead_to_start(luc_place *places, size_t count)
{
    for (uint32_t first = 1; first < count; first++) {
        uint32_t index = first;
        for (; index && !places[index].next; index = places[index].parent)
            places[index].next = first;
        if ((index && places[index].next == first) || !places[places[first].parent].is_explored)
            return false;
    }
    return true;
}

static void keep_places(luc_stash *stash, luc_path_search *search)
{
    void *items = search->places;
    const size_t count =
        enter_items(stash, "places", &items, search->place_count, sizeof(luc_place), PLACE_NUMBERS);
    search->places = items;
    search->place_count = count;
    for (size_t index = 0; index < count; index++) {
        luc_place *place = &search->places[index];
        place->x = (int16_t)keep_item(stash, place->x, -LUC_FAR_CELLS, LUC_FAR_CELLS);
        place->y = (int16_t)keep_item(stash, place->y, -LUC_FAR_CELLS, LUC_FAR_CELLS);
        place->z = (luc_fixed)keep_item(stash, place->z, -LUC_FAR, LUC_FAR);
        place->cost = (uint64_t)keep_item(stash, (int64_t)place->cost, 0, MOST_COST);
        place->ground_cost = (luc_fixed)keep_item(stash, place->ground_cost, 0, INT32_MAX);
        place->parent = (uint32_t)keep_item(stash, place->parent, 0, (int64_t)count - 1);
        LUC_STASH(stash, NULL, &place->is_explored);
    }
    luc_stash_leave(stash);
}

static void keep_leads(luc_stash *stash, luc_path_search *search)
{
    void *items = search->leads;
    const size_t count =
        enter_items(stash, "leads", &items, search->lead_count, sizeof(luc_lead), LEAD_NUMBERS);
    search->leads = items;
    search->lead_count = count;
    for (size_t index = 0; index < count; index++) {
        luc_lead *lead = &search->leads[index];
        LUC_STASH(stash, NULL, &lead->total);
        LUC_STASH(stash, NULL, &lead->cells_left);
        lead->place = (uint32_t)keep_item(stash, lead->place, 0, (int64_t)search->place_count - 1);
    }
    luc_stash_leave(stash);
}

static void keep_exploring(luc_stash *stash, luc_path_search *search)
{
    keep_places(stash, search);
    keep_leads(stash, search);
    if (!stash->is_loading || luc_stash_has_failed(stash))
        return;
    const bool is_sound =
        search->nearest < search->place_count &&
        (search->stage != LUC_SEARCH_SIZING_UP || search->sized_up < LUC_SIZED_UP_ROWS) &&
        lead_to_start(search->places, search->place_count);
    if (luc_stash_check(stash, is_sound, "places"))
        luc_search_take_up(stash->ctx, search, luc_stash_error(stash));
}

static bool is_smoothing_sound(const luc_smoothing *state, uint32_t count)
{
    if (state->good == 0)
        return count > 0 && (state->anchor | state->bad | state->tried | state->kept) == 0;
    const uint32_t end = state->bad ? state->bad : count;
    return state->kept <= state->anchor && state->anchor < state->good && state->good < end &&
           state->bad < count &&
           (state->tried == 0 || (state->good < state->tried && state->tried < end));
}

/* The line follows from the points, and how far along it the trial is from the share. */
static void keep_stretch(luc_stash *stash, luc_path_search *search)
{
    luc_smoothing *state = &search->smoothing;
    luc_stretch *stretch = &state->stretch;
    const luc_walker walker = {
        .inset = {search->span.x % 2 * LUC_FIXED_ONE / 2, search->span.y % 2 * LUC_FIXED_ONE / 2}};
    if (stash->is_loading)
        *stretch =
            luc_stretch_start(&walker, search->points[state->anchor], search->points[state->tried]);
    luc_stash_group(stash, "stretch", stretch, stretch_fields);
    if (!stash->is_loading)
        return;
    const luc_vector at =
        luc_vector_add(stretch->from, luc_vector_share(stretch->by, stretch->share));
    stretch->at = (luc_vector){at.x, at.y, stretch->at.z};
    const luc_vector off = luc_vector_subtract(at, luc_walker_spot(&walker, stretch->cell, 0));
    luc_stash_check(stash, luc_max(luc_fixed_abs(off.x), luc_fixed_abs(off.y)) < LUC_FIXED(0.51),
                    "stretch");
}

static void keep_smoothing(luc_stash *stash, luc_path_search *search)
{
    search->point_count =
        (uint32_t)luc_stash_places(stash, "points", &search->points, search->point_count);
    void *items = search->costs;
    const size_t count =
        enter_items(stash, "costs", &items, search->point_count, sizeof(uint64_t), 1);
    search->costs = items;
    for (size_t index = 0; index < count; index++)
        LUC_STASH(stash, NULL, &search->costs[index]);
    luc_stash_leave(stash);
    luc_stash_group(stash, "smoothing", &search->smoothing, smoothing_fields);
    const bool is_sound =
        count == search->point_count && is_smoothing_sound(&search->smoothing, search->point_count);
    if (luc_stash_check(stash, is_sound, "smoothing") && search->smoothing.tried)
        keep_stretch(stash, search);
}

static void keep_search(const luc_world_keeper *keeper, luc_path_search *search)
{
    luc_stash *stash = keeper->stash;
    luc_search_desc *desc = &search->desc;
    luc_stash_fields(stash, search, search_fields);
    luc_keep_terrain_version(keeper, &search->terrain_version,
                             search->stage != LUC_SEARCH_STARTING);
    luc_stash_group(stash, "goal", &desc->goal, goal_fields);
    desc->crowd_count =
        (uint32_t)luc_stash_enter_at_most(stash, "crowd", (size_t)2 * desc->crowd_count,
                                          (size_t)2 * LUC_MOST_CROWD) /
        2;
    for (size_t index = 0; index < desc->crowd_count; index++) {
        luc_stash_place(stash, NULL, &desc->crowd[index].low);
        luc_stash_place(stash, NULL, &desc->crowd[index].high);
    }
    luc_stash_leave(stash);
    if (search->stage == LUC_SEARCH_SMOOTHING)
        keep_smoothing(stash, search);
    else if (search->stage != LUC_SEARCH_STARTING)
        keep_exploring(stash, search);
}

static void keep_route(luc_stash *stash, luc_route *route)
{
    luc_stash_enter(stash, "route");
    luc_stash_fields(stash, route, route_fields);
    route->count =
        (int32_t)luc_stash_places(stash, "corners", &route->corners, (size_t)route->count);
    const bool may_go_back = route->mode == LUC_ROUTE_BACK_AND_FORTH;
    luc_stash_check(stash,
                    route->count >= 2 && route->corner < route->count &&
                        (route->step == 1 || (route->step == -1 && may_go_back)),
                    "corner");
    luc_stash_leave(stash);
}

/* A guess has one point, and a course that was searched for has a list. */
static void keep_course(const luc_world_keeper *keeper, luc_course *course)
{
    luc_stash *stash = keeper->stash;
    luc_stash_enter(stash, "course");
    luc_stash_fields(stash, course, course_fields);
    course->count = course->is_guess ? 1
                                     : (uint32_t)luc_stash_places(stash, "points", &course->points,
                                                                  course->count);
    luc_keep_terrain_version(keeper, &course->terrain_version, course->points != NULL);
    luc_stash_check(stash, course->next <= course->count, "next");
    luc_stash_leave(stash);
}

/* Of one whose entity has gone, only its place in the list still matters. */
static void keep_journey(const luc_world_keeper *keeper, luc_journey *journey, uint32_t number)
{
    luc_stash *stash = keeper->stash;
    if (keeper->is_loading || luc_record_of(keeper->world, journey->entity))
        luc_stash_fields(stash, journey, journey_fields);
    luc_record *record = luc_record_of(keeper->world, journey->entity);
    if (!record) {
        if (keeper->is_loading)
            *journey = (luc_journey){0};
        return;
    }
    luc_stash_check(stash, record->journey == 0, "entity");
    record->journey = number;
    luc_stash_group(stash, "goal", &journey->goal, goal_fields);
    luc_stash_group(stash, "planned_goal", &journey->planned_goal, goal_fields);
    if (journey->purpose == LUC_PURPOSE_ROUTE)
        keep_route(stash, &journey->route);
    keep_course(keeper, &journey->course);
    if (keeper->is_loading)
        keeper->world->paths.point_count +=
            (size_t)journey->route.count + (journey->course.points ? journey->course.count : 0);
    luc_stash_enter(stash, "leg");
    luc_stash_fields(stash, &journey->leg, leg_fields);
    luc_keep_terrain_version(keeper, &journey->leg.terrain_version, journey->leg.clear > 0);
    luc_stash_leave(stash);

    if (!luc_stash_wants(stash, "search", journey->search != NULL))
        return;
    /* Only planning checks that the body still fits its search, and one that waits is not planned.
     */
    luc_stash_check(stash, journey->wait_ticks == 0, "search");
    if (keeper->is_loading)
        journey->search =
            luc_search_create(stash->ctx, &(luc_search_desc){0}, luc_stash_error(stash));
    luc_stash_enter(stash, "search");
    if (journey->search)
        keep_search(keeper, journey->search);
    luc_stash_leave(stash);
}

void luc_paths_keep(luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_paths *paths = &keeper->world->paths;
    paths->budget =
        (int32_t)luc_stash_range(stash, "budget", paths->budget, 0, LUC_MOST_PATH_BUDGET);
    LUC_STASH(stash, "turn", &paths->turn);
    paths->turn_spent =
        (uint32_t)luc_stash_range(stash, "turn_spent", paths->turn_spent, 0, LUC_TURN_WORK);
    const size_t count =
        luc_stash_enter_at_most(stash, "journeys", paths->journey_count, MOST_JOURNEYS);
    if (keeper->is_loading && count > 0) {
        paths->journeys =
            luc_alloc_zeroed(stash->ctx, count, sizeof *paths->journeys, luc_stash_error(stash));
        paths->journey_count = paths->journey_capacity = paths->journeys ? count : 0;
    }
    for (size_t index = 0; paths->journeys && index < count && !luc_stash_has_failed(stash);
         index++) {
        luc_stash_enter(stash, NULL);
        keep_journey(keeper, &paths->journeys[index], (uint32_t)index + 1);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}
