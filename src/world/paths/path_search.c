/* A* over the spots of walker.h. Its estimate is the distance in eight directions over the map's
 * cheapest ground, rounded as real steps are, so a place is first explored by its cheapest way. */
#include "world/paths/path_search.h"

#include "base/context.h"

/* The last leg, from a spot to the goal, is no longer than this. */
#define LAST_LEG (2 * LUC_FIXED_ONE)

enum {
    HALVINGS = 6,
    MOST_WALKS_TO_AN_END = 5,
    MOST_WALKS_FROM_A_SPOT = 4 + 4 * 3,
    SIZED_UP_REACH = LUC_SIZED_UP_ROWS / 2
};

bool luc_search_check_body(const luc_record *body, luc_error *err)
{
    if (luc_max(body->state.width, body->state.depth) <= LUC_FIXED(LUC_MOST_WALKER_CELLS))
        return true;
    luc_error_set(err, LUC_ERR_LIMIT, "no path can be found for a body more than %d cells across",
                  LUC_MOST_WALKER_CELLS);
    luc_error_suggest(err, "give it a smaller width and depth, which are in cells and not pixels");
    return false;
}

luc_path_search *luc_search_create(luc_context *ctx, const luc_search_desc *desc, luc_error *err)
{
    luc_path_search *search = luc_alloc_zeroed(ctx, 1, sizeof *search, err);
    if (search)
        search->desc = *desc;
    return search;
}

static void forget_places(luc_context *ctx, luc_path_search *search)
{
    luc_free(ctx, search->places);
    luc_free(ctx, search->leads);
    luc_free(ctx, search->buckets);
    search->places = NULL;
    search->leads = NULL;
    search->buckets = NULL;
    search->place_count = search->place_capacity = search->bucket_count = 0;
    search->lead_count = search->lead_capacity = 0;
}

void luc_search_destroy(luc_context *ctx, luc_path_search *search)
{
    if (!search)
        return;
    forget_places(ctx, search);
    luc_free(ctx, search->points);
    luc_free(ctx, search->costs);
    luc_free(ctx, search);
}

static uint32_t *bucket_of(const luc_path_search *search, int32_t x, int32_t y)
{
    const uint32_t hash = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U;
    return &search->buckets[hash >> 10 & (search->bucket_count - 1)];
}

static void link_place(luc_path_search *search, uint32_t index)
{
    uint32_t *bucket = bucket_of(search, search->places[index].x, search->places[index].y);
    search->places[index].next = *bucket;
    *bucket = index;
}

/* Makes room for all that a step can add. */
static bool make_room(luc_context *ctx, luc_path_search *search, luc_error *err)
{
    const size_t place_count = search->place_count + 10, lead_count = search->lead_count + 10;
    if (lead_count > search->lead_capacity) {
        luc_lead *leads =
            luc_grow(ctx, search->leads, &search->lead_capacity, lead_count, sizeof *leads, err);
        if (!leads)
            return false;
        search->leads = leads;
    }
    if (place_count <= search->place_capacity)
        return true;
    const size_t capacity = search->place_capacity ? 2 * search->place_capacity : 64;
    luc_place *places = luc_resize(ctx, search->places, capacity, sizeof *places, err);
    if (!places)
        return false;
    search->places = places;
    luc_free(ctx, search->buckets);
    search->buckets = luc_alloc_zeroed(ctx, capacity, sizeof *search->buckets, err);
    if (!search->buckets)
        return false;
    search->bucket_count = search->place_capacity = capacity;
    for (uint32_t index = 1; index < search->place_count; index++)
        link_place(search, index);
    return true;
}

bool luc_search_take_up(luc_context *ctx, luc_path_search *search, luc_error *err)
{
    /* Just too little, so that it is doubled and the buckets are made. */
    search->place_capacity = 8;
    while (2 * search->place_capacity < search->place_count + 10)
        search->place_capacity *= 2;
    search->lead_capacity = search->lead_count;
    return make_room(ctx, search, err);
}

static bool comes_before(const luc_lead *a, const luc_lead *b)
{
    if (a->total != b->total)
        return a->total < b->total;
    return a->cells_left != b->cells_left ? a->cells_left < b->cells_left : a->place < b->place;
}

static void push_lead(luc_path_search *search, luc_lead lead)
{
    size_t index = search->lead_count++;
    for (; index > 0 && comes_before(&lead, &search->leads[(index - 1) / 2]);
         index = (index - 1) / 2)
        search->leads[index] = search->leads[(index - 1) / 2];
    search->leads[index] = lead;
}

static uint32_t pop_lead(luc_path_search *search)
{
    luc_lead *leads = search->leads;
    const uint32_t first = leads[0].place;
    const size_t count = --search->lead_count;
    size_t index = 0;
    for (size_t child = 1; child < count; child = 2 * index + 1) {
        child += child + 1 < count && comes_before(&leads[child + 1], &leads[child]);
        if (!comes_before(&leads[child], &leads[count]))
            break;
        leads[index] = leads[child];
        index = child;
    }
    leads[index] = leads[count];
    return first;
}

/* Half of a step is on the ground of each end. */
static uint64_t step_cost(luc_fixed from, luc_fixed to, uint64_t length)
{
    return ((uint64_t)from + (uint64_t)to) * length >> 17;
}

static luc_point cells_to_goal(const luc_path_search *search, luc_point cell)
{
    const luc_point low = search->goal_low, high = search->goal_high;
    return (luc_point){luc_max(0, luc_max(low.x - cell.x, cell.x - high.x)),
                       luc_max(0, luc_max(low.y - cell.y, cell.y - high.y))};
}

static void offer(luc_path_search *search, uint32_t parent, const luc_way *way, uint64_t cost)
{
    uint32_t index = *bucket_of(search, way->cell.x, way->cell.y);
    luc_place *place = &search->places[index];
    while (index && (place->x != way->cell.x || place->y != way->cell.y ||
                     luc_fixed_abs(place->z - way->z) >= LUC_SAME_HEIGHT)) {
        index = place->next;
        place = &search->places[index];
    }
    if (index && (place->is_explored || place->cost <= cost))
        return;
    if (!index) {
        index = (uint32_t)search->place_count++;
        place = &search->places[index];
        *place = (luc_place){.x = (int16_t)way->cell.x, .y = (int16_t)way->cell.y};
        link_place(search, index);
    }
    place->z = way->z;
    place->ground_cost = way->cost;
    place->cost = cost;
    place->parent = parent;

    const luc_point left = cells_to_goal(search, way->cell);
    const uint32_t diagonals = (uint32_t)luc_min(left.x, left.y);
    const uint32_t straights = (uint32_t)luc_max(left.x, left.y) - diagonals;
    const luc_fixed least = search->least_cost;
    const uint64_t estimate =
        straights * (uint64_t)least + diagonals * step_cost(least, least, LUC_DIAGONAL);
    push_lead(search, (luc_lead){cost + estimate, 5 * straights + 7 * diagonals, index});
}

static luc_vector position_of(const luc_path_search *search, const luc_walker *walker,
                              uint32_t index)
{
    const luc_place *place = &search->places[index];
    return index ? luc_walker_spot(walker, (luc_point){place->x, place->y}, place->z)
                 : search->desc.start;
}

static uint64_t leg_cost(const luc_walker *walker, luc_vector from, luc_vector to)
{
    const luc_vector by = {to.x - from.x, to.y - from.y, 0};
    return step_cost(luc_walker_cost(walker, luc_walker_cell(walker, from), from.z),
                     luc_walker_cost(walker, luc_walker_cell(walker, to), to.z),
                     (uint64_t)luc_vector_length(by));
}

static bool go_to_spot(luc_path_search *search, luc_walker *walker, luc_point cell)
{
    luc_vector spot = luc_walker_spot(walker, cell, 0);
    if (!luc_walker_can_go(walker, search->desc.start, &spot, walker->body->state.drop_height))
        return false;
    const luc_way way = {cell, spot.z, luc_walker_cost(walker, cell, spot.z), false};
    offer(search, 0, &way, leg_cost(walker, search->desc.start, spot));
    return true;
}

/* The start joins the spot of its own cell, or failing that any next to it. */
static void leave_start(luc_path_search *search, luc_walker *walker)
{
    const luc_point own = {search->places[0].x, search->places[0].y};
    if (go_to_spot(search, walker, own))
        return;
    for (int32_t index = 0; index < 9; index++) {
        if (index != 4)
            go_to_spot(search, walker, (luc_point){own.x + index % 3 - 1, own.y + index / 3 - 1});
    }
}

static void begin(luc_path_search *search, luc_walker *walker)
{
    const luc_world *world = walker->world;
    luc_goal *goal = &search->desc.goal;
    luc_vector *start = &search->desc.start, standing = *start;
    if (luc_walker_can_go(walker, *start, &standing, LUC_MAX_WORLD_COORDINATE))
        *start = standing;
    if (goal->is_place)
        *goal = luc_goal_of_place(luc_walker_land(walker, goal->box.low));

    /* The spots next to a body may be the nearest that are not inside it. */
    const luc_box reach =
        luc_box_grow(goal->box, goal->is_place ? 0 : goal->distance + LUC_FIXED_ONE);
    search->goal_low = luc_walker_cell(walker, reach.low);
    search->goal_high = luc_walker_cell(walker, reach.high);
    search->span = walker->span;
    search->terrain_version = luc_terrain_version(world->terrain);
    search->least_cost = world->terrain->least_cost;
    search->nearest_square = UINT64_MAX;

    const luc_point cell = luc_walker_cell(walker, *start);
    search->places[0] = (luc_place){.x = (int16_t)cell.x, .y = (int16_t)cell.y, .z = start->z};
    search->place_count = 1;
    push_lead(search, (luc_lead){0});
    walker->work += walker->look_work;

    search->stage = LUC_SEARCH_EXPLORING;
    if (goal->is_place && !luc_walker_may_stand(walker, search->goal_low, goal->box.low.z)) {
        search->stage = LUC_SEARCH_SIZING_UP;
        search->near_enough = luc_vector_square((luc_vector){.x = LUC_FIXED(SIZED_UP_REACH + 0.5)});
    }
}

/* A click on a wall would otherwise have the whole map explored, in the hope of a nearer spot. */
static void size_up(luc_path_search *search, luc_walker *walker)
{
    const luc_goal *goal = &search->desc.goal;
    const int32_t row = (int32_t)search->sized_up++ - SIZED_UP_REACH;
    for (int32_t column = -SIZED_UP_REACH; column <= SIZED_UP_REACH; column++) {
        const luc_point cell = {search->goal_low.x + column, search->goal_low.y + row};
        const uint64_t square = luc_goal_square(goal, luc_walker_spot(walker, cell, 0));
        if (square < search->near_enough && luc_walker_may_stand(walker, cell, goal->box.low.z))
            search->near_enough = square;
    }
    walker->work += 2;
    if (search->sized_up == LUC_SIZED_UP_ROWS)
        search->stage = LUC_SEARCH_EXPLORING;
}

/* Walks the last leg, or as much of it as can be walked. True if that attains the goal. */
static bool approach(const luc_goal *goal, luc_walker *walker, luc_vector from, luc_vector *end)
{
    const luc_vector wanted = luc_goal_end(goal, from);
    const luc_vector by = luc_vector_subtract(wanted, from);
    *end = from;
    if (luc_fixed_abs(by.x) > LAST_LEG || luc_fixed_abs(by.y) > LAST_LEG)
        return false;
    int32_t share = 0;
    for (int32_t halving = 0; halving <= HALVINGS && share < LUC_WHOLE_WAY; halving++) {
        const int32_t tried = share + (LUC_WHOLE_WAY >> halving);
        luc_vector at = luc_vector_add(from, luc_vector_share(by, tried));
        if (luc_walker_can_end_at(walker, from, &at)) {
            share = tried;
            *end = at;
        }
    }
    /* A place too near a wall for the feet is attained when the body covers it. */
    const luc_entity_state *state = &walker->body->state;
    const luc_fixed slack = LAST_LEG >> HALVINGS;
    return luc_fixed_abs(wanted.x - end->x) <= (goal->is_place ? state->width / 2 : 0) + slack &&
           luc_fixed_abs(wanted.y - end->y) <= (goal->is_place ? state->depth / 2 : 0) + slack &&
           luc_goal_is_level(goal, walker->body, end->z, luc_walker_leeway(walker));
}

static void add_point(luc_path_search *search, luc_vector point, uint64_t cost)
{
    const luc_vector *next = search->points + search->point_count;
    if (search->point_count > 0 && next[-1].x == point.x && next[-1].y == point.y)
        return;
    search->points[search->point_count] = point;
    search->costs[search->point_count++] = cost;
}

/* Lists the points from the start to a place, and on to `end`. */
static bool trace(luc_path_search *search, const luc_walker *walker, uint32_t last, luc_vector end,
                  luc_error *err)
{
    luc_context *ctx = walker->world->ctx;
    luc_place *places = search->places;
    size_t count = 2;
    places[last].next = 0;
    for (uint32_t index = last; index; index = places[index].parent, count++)
        places[places[index].parent].next = index;
    search->points = luc_alloc(ctx, count, sizeof *search->points, err);
    if (!search->points)
        return false;
    search->costs = luc_alloc(ctx, count, sizeof *search->costs, err);
    if (!search->costs)
        return false;
    add_point(search, search->desc.start, 0);
    for (uint32_t index = places[0].next; index; index = places[index].next)
        add_point(search, position_of(search, walker, index), places[index].cost);
    add_point(search, end,
              places[last].cost + leg_cost(walker, position_of(search, walker, last), end));
    forget_places(ctx, search);
    search->stage = LUC_SEARCH_SMOOTHING;
    return true;
}

static bool settle_for_nearest(luc_path_search *search, luc_walker *walker, luc_error *err)
{
    luc_vector end;
    search->path.reaches_goal =
        approach(&search->desc.goal, walker, position_of(search, walker, search->nearest), &end);
    return trace(search, walker, search->nearest, end, err);
}

static void note_nearness(luc_path_search *search, uint32_t index, luc_vector position)
{
    const luc_goal *goal = &search->desc.goal;
    const uint64_t square = luc_goal_square(goal, position);
    const luc_fixed z = goal->box.low.z, best_z = search->places[search->nearest].z;
    if (square < search->nearest_square ||
        (square == search->nearest_square &&
         luc_fixed_abs(position.z - z) < luc_fixed_abs(best_z - z))) {
        search->nearest = index;
        search->nearest_square = square;
    }
}

static bool explore(luc_path_search *search, luc_walker *walker, luc_error *err)
{
    const bool is_near_enough =
        search->near_enough && search->nearest_square <= search->near_enough;
    if (is_near_enough || search->lead_count == 0 || search->explored >= search->desc.max_places) {
        search->is_cut_short = !is_near_enough && search->lead_count > 0;
        return settle_for_nearest(search, walker, err);
    }
    const uint32_t index = pop_lead(search);
    luc_place *place = &search->places[index];
    if (place->is_explored)
        return true;
    place->is_explored = true;
    search->explored++;

    const luc_point cell = {place->x, place->y}, left = cells_to_goal(search, cell);
    const luc_vector position = position_of(search, walker, index);
    luc_vector end;
    if ((left.x | left.y) == 0 && approach(&search->desc.goal, walker, position, &end)) {
        search->path.reaches_goal = true;
        return trace(search, walker, index, end, err);
    }
    note_nearness(search, index, position);
    if (index == 0) {
        leave_start(search, walker);
        return true;
    }
    luc_way ways[8];
    const size_t count = luc_walker_ways(walker, cell, place->z, ways);
    for (const luc_way *way = ways; way < ways + count; way++) {
        if (way->is_diagonal && search->desc.keeps_to_axes)
            break;
        const uint64_t length = way->is_diagonal ? LUC_DIAGONAL : LUC_FIXED_ONE;
        offer(search, index, way, place->cost + step_cost(place->ground_cost, way->cost, length));
    }
    return true;
}

uint32_t luc_search_step_work(const luc_walker *walker)
{
    return walker->look_work +
           ((HALVINGS + 1) * MOST_WALKS_TO_AN_END + MOST_WALKS_FROM_A_SPOT) * walker->walk_work;
}

static bool step(luc_path_search *search, luc_walker *walker, luc_error *err)
{
    if (search->stage == LUC_SEARCH_SMOOTHING) {
        luc_search_smooth(search, walker);
        return true;
    }
    if (!make_room(walker->world->ctx, search, err))
        return false;
    if (search->stage == LUC_SEARCH_EXPLORING)
        return explore(search, walker, err);
    if (search->stage == LUC_SEARCH_STARTING)
        begin(search, walker);
    else
        size_up(search, walker);
    return true;
}

bool luc_search_run(luc_path_search *search, luc_walker *walker, uint32_t most_work, luc_error *err)
{
    const uint32_t before = walker->work, step_work = luc_search_step_work(walker);
    walker->crowd = search->desc.crowd;
    walker->crowd_count = search->desc.crowd_count;
    bool is_well = true;
    while (is_well && search->stage != LUC_SEARCH_DONE && walker->work + step_work <= most_work)
        is_well = step(search, walker, err) && luc_world_afford(walker->world, 0, err);
    search->path.work += walker->work - before;
    return is_well;
}
