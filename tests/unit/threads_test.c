/* Painting on several threads. `make check-threads` runs this under ThreadSanitizer too. */
#include "config.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <lucero/renderer.h>

#include "raster/glyph_run.h"
#include "raster/haze.h"
#include "support/scene.h"
#include "support/torus.h"

enum {
    WIDTH = 330,
    HEIGHT = 251,
    ITEM_COUNT = 90,
    FRAMES = 9,
    LIGHT_COLUMNS = 90,
    LIGHT_ROWS = 70
};

static const size_t thread_counts[] = {1, 2, 3, 200};

typedef struct stage {
    luc_context *ctx;
    test_art art;
    luc_texture *checks;
    test_torus torus;
    luc_light_level light[LIGHT_COLUMNS * LIGHT_ROWS];
} stage;

static stage *create_stage(luc_cpu cpu, test_heap *heap)
{
    stage *self = calloc(1, sizeof *self);
    assert_non_null(self);
    self->ctx =
        luc_context_create(&(luc_context_desc){test_heap_allocator(heap), .cpu = cpu}, NULL);
    self->art = test_art_create(self->ctx, 7);
#if LUC_HAVE_3D
    self->checks = test_checks(self->ctx, 200, NULL);
    test_torus_make(&self->torus);
#endif
    luc_random random = {cpu};
    for (size_t index = 0; index < LUC_COUNT_OF(self->light); index++)
        self->light[index] = luc_random_next(&random) & LUC_LIGHT_LEVEL(255, 255, 255);
    return self;
}

static void destroy_stage(stage *self)
{
#if LUC_HAVE_3D
    luc_texture_destroy(self->checks);
#endif
    test_art_destroy(&self->art);
    luc_context_destroy(self->ctx);
    free(self);
}

static luc_renderer *create_renderer(const stage *self, size_t thread_count, size_t draw_capacity)
{
    const luc_renderer_desc desc = {{WIDTH, HEIGHT}, draw_capacity, thread_count};
    luc_renderer *renderer = luc_renderer_create(self->ctx, &desc, NULL);
    assert_non_null(renderer);
    return renderer;
}

#if LUC_HAVE_3D
/* Two toruses that cut through each other, so that their depths matter. */
static void draw_pass(luc_canvas *screen, const stage *self, luc_rect area, int32_t seed)
{
    const luc_pass_desc desc = {area, .eye.position = LUC_VECTOR(0, 2, 2), .dither = seed % 2};
    const luc_arrays arrays = test_torus_arrays(&self->torus);
    luc_pass_begin(screen, &desc);
    for (int32_t index = 0; index < 2; index++) {
        const luc_vector turn = {LUC_FIXED(70 * index + seed), 0, LUC_FIXED(3 * seed)};
        const luc_transform transform = luc_transform_make((luc_vector){0}, turn, LUC_FIXED_ONE);
        luc_pass_set_transform(screen, &transform);
        luc_pass_set_material(screen, &(luc_material){LUC_WHITE, index ? self->checks : NULL});
        luc_draw_arrays(screen, &arrays);
    }
    assert_true(luc_pass_end(screen, NULL));
}
#endif

static void draw_title(luc_canvas *screen)
{
    luc_glyph_writer writer = {screen, .run = {.scale = 9, .flags = LUC_RUN_SWOLLEN}};
    for (const char *letter = "Band"; *letter; letter++)
        luc_glyphs_add(&writer, letter, 1, 10, 60, LUC_WHITE);
    luc_glyphs_flush(&writer);
}

/* Every third frame is a new scene. The others move a few things, and so are repaired in part. */
static void draw_heavy(luc_canvas *screen, const stage *self, int32_t frame)
{
    const int32_t scene = frame / 3, step = frame % 3;
    for (int32_t index = 0; index < 6; index++) {
        const luc_style style = {.scale_x = LUC_FIXED(9),
                                 .scale_y = LUC_FIXED(11),
                                 .angle_degrees = LUC_FIXED(index * 31),
                                 .transparency = 60};
        luc_draw_sprite(screen, self->art.sprites[scene * 6 + index], WIDTH / 2, HEIGHT / 2,
                        &style);
    }
#if LUC_HAVE_3D
    draw_pass(screen, self, (luc_rect){0, 100, 150, 151}, scene);
    draw_pass(screen, self, (luc_rect){40, 3, 290, 200}, scene + (step == 2));
#endif
    draw_title(screen);
    luc_random random = {(uint64_t)scene};
    for (int32_t index = 0; index < ITEM_COUNT; index++) {
        luc_point at = {luc_random_range(&random, 0, WIDTH), 0};
        at.y = luc_random_range(&random, 0, HEIGHT) + (index % 9 ? 0 : 5 * step);
        test_draw_random(screen, &self->art, luc_random_next(&random), at);
    }
    luc_canvas_reset_clip(screen);
    luc_draw_spot(screen, (luc_point){100, 120}, 400, LUC_RGB(250, 200, 90));
    luc_draw_light(screen, &(luc_light_map){self->light, LIGHT_COLUMNS, LIGHT_ROWS, 2 << scene}, -3,
                   -5);
    luc_draw_veil(screen, 0x40102030);
}

static const luc_frame *paint_heavy(luc_renderer *renderer, const stage *self, int32_t frame)
{
    draw_heavy(luc_renderer_begin(renderer), self, frame);
    const luc_frame *painted = luc_renderer_end(renderer, NULL);
    assert_non_null(painted);
    return painted;
}

static int32_t count_threads(void)
{
    DIR *tasks = opendir("/proc/self/task");
    assert_non_null(tasks);
    int32_t count = 0;
    for (const struct dirent *entry; (entry = readdir(tasks));)
        count += entry->d_name[0] != '.';
    closedir(tasks);
    return count;
}

TEST(any_number_of_threads_paints_the_same_pixels)
{
    FOR_EACH_TIER(cpu) {
        test_heap heap = {0};
        stage *self = create_stage(cpu, &heap);
        luc_renderer *renderers[LUC_COUNT_OF(thread_counts)];
        for (size_t index = 0; index < LUC_COUNT_OF(renderers); index++)
            renderers[index] = create_renderer(self, thread_counts[index], index % 2);
        int32_t partial_frames = 0;
        for (int32_t frame = 0; frame < FRAMES; frame++) {
            const luc_frame *wanted = paint_heavy(renderers[0], self, frame);
            partial_frames += wanted->damage[0].height < HEIGHT || wanted->damage[0].width < WIDTH;
            for (size_t index = 1; index < LUC_COUNT_OF(renderers); index++)
                assert_bitmaps_equal(paint_heavy(renderers[index], self, frame)->bitmap,
                                     wanted->bitmap, (uint64_t)frame);
        }
        assert_true(partial_frames >= FRAMES / 3);
        assert_true(count_threads() > 1 + 1 + 2 + 2);
        for (size_t index = 0; index < LUC_COUNT_OF(renderers); index++)
            luc_renderer_destroy(renderers[index]);
        destroy_stage(self);
    }
}

/* The kernel lists them from the oldest. */
static pid_t newest_thread(void)
{
    DIR *tasks = opendir("/proc/self/task");
    assert_non_null(tasks);
    pid_t newest = 0;
    for (const struct dirent *entry; (entry = readdir(tasks));)
        newest = (pid_t)strtol(entry->d_name, NULL, 10);
    closedir(tasks);
    return newest;
}

TEST(only_a_heavy_frame_starts_a_thread_and_none_allocates)
{
    test_heap heap = {0};
    stage *self = create_stage(LUC_CPU_AUTO, &heap);
    const pid_t before = newest_thread();
    luc_renderer *renderer = create_renderer(self, 4, 0);
    for (int32_t frame = 0; frame < 3; frame++) {
        luc_canvas *screen = luc_renderer_begin(renderer);
        luc_draw_clear(screen, LUC_RGB(40 * frame, 0, 0));
        luc_draw_sprite(screen, self->art.sprites[0], frame, 0, NULL);
        assert_int_equal(luc_renderer_end(renderer, NULL)->damage_count, 1);
    }
    assert_int_equal(newest_thread(), before);

    draw_heavy(luc_renderer_begin(renderer), self, 0);
    const size_t allocations = heap.allocations;
    assert_non_null(luc_renderer_end(renderer, NULL));
    assert_int_equal(heap.allocations, allocations);
    assert_int_not_equal(newest_thread(), before);
    luc_renderer_destroy(renderer);
    destroy_stage(self);
}

/* A worker that took the signal would end the process. */
TEST(workers_take_no_signals)
{
    test_heap heap = {0};
    stage *self = create_stage(LUC_CPU_AUTO, &heap);
    luc_renderer *renderer = create_renderer(self, 4, 0);
    paint_heavy(renderer, self, 0);

    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    kill(getpid(), SIGUSR1);
    paint_heavy(renderer, self, 3);
    assert_int_equal(sigtimedwait(&signals, NULL, &(struct timespec){0}), SIGUSR1);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    luc_renderer_destroy(renderer);
    destroy_stage(self);
}

/* By the state that the kernel gives a thread. */
static bool is_asleep(pid_t thread)
{
    char path[64], state = 0;
    snprintf(path, sizeof path, "/proc/self/task/%d/stat", (int)thread);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    assert_int_equal(fscanf(file, "%*s (%*[^)]) %c", &state), 1);
    fclose(file);
    return state == 'S';
}

TEST(a_worker_sleeps_between_frames)
{
    test_heap heap = {0};
    stage *self = create_stage(LUC_CPU_AUTO, &heap);
    luc_renderer *renderer = create_renderer(self, 2, 0);
    paint_heavy(renderer, self, 0);
    const pid_t worker = newest_thread();
    assert_int_not_equal(worker, getpid());
    for (int32_t patience = 10000; !is_asleep(worker); patience--) {
        assert_true(patience > 0);
        usleep(1000);
    }
    luc_renderer_destroy(renderer);
    destroy_stage(self);
}

TEST(a_forked_child_paints_without_the_workers)
{
    test_heap heap = {0};
    stage *self = create_stage(LUC_CPU_AUTO, &heap);
    luc_renderer *alone = create_renderer(self, 1, 0), *shared = create_renderer(self, 2, 0);
    const luc_bitmap wanted = paint_heavy(alone, self, 3)->bitmap;
    paint_heavy(shared, self, 0);

    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        alarm(60);
        const int difference = memcmp(paint_heavy(shared, self, 3)->bitmap.pixels, wanted.pixels,
                                      wanted.stride_bytes * HEIGHT);
        luc_renderer_destroy(shared);
        _exit(difference != 0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    luc_renderer_destroy(alone);
    luc_renderer_destroy(shared);
    destroy_stage(self);
}

static bool outgrow_a_renderer(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_renderer *renderer =
        luc_renderer_create(ctx, &(luc_renderer_desc){{WIDTH, HEIGHT}, 2, 3}, err);
    if (!renderer)
        return false;
    luc_canvas *screen = luc_renderer_begin(renderer);
    for (int32_t count = 0; count < 8; count++)
        luc_draw_veil(screen, 0x40102030);
    const bool is_painted = luc_renderer_end(renderer, err) != NULL;
    luc_renderer_destroy(renderer);
    return is_painted;
}

TEST(running_out_of_memory_is_an_error)
{
    test_each_allocation_failing(NULL, outgrow_a_renderer, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_heavy_frame_starts_a_thread_and_none_allocates),
        cmocka_unit_test(any_number_of_threads_paints_the_same_pixels),
        cmocka_unit_test(workers_take_no_signals),
        cmocka_unit_test(a_worker_sleeps_between_frames),
        cmocka_unit_test(a_forked_child_paints_without_the_workers),
        cmocka_unit_test(running_out_of_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
