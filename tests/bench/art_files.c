/* Where the ground, props and actors come from. */
#include "bench/art.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/aseprite.h"
#include "formats/tiled.h"
#include "vfs/file.h"

#define ISLAND_GROUND_COUNT 32

typedef struct file_path {
    char text[4096];
} file_path;

static file_path join(const char *folder, const char *name)
{
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

static luc_image *load_image(luc_context *ctx, const char *path)
{
    luc_error err;
    return bench_require(luc_image_load(ctx, path, &err), err.message);
}

/* A line is: kind, x, y, width, height, pivot x, pivot y. */
static bool add_atlas_line(bench_art *art, const luc_image *atlas, char *line)
{
    static const char *const kinds[] = {
        [BENCH_GROUND] = "ground\t", [BENCH_PROP] = "prop\t", [BENCH_ACTOR] = "actor\t"};
    size_t kind = 0;
    while (strncmp(line, kinds[kind], strlen(kinds[kind])) != 0) {
        if (++kind == LUC_COUNT_OF(kinds))
            return false;
    }

    int32_t fields[6];
    char *next = line + strlen(kinds[kind]);
    for (size_t index = 0; index < LUC_COUNT_OF(fields); index++) {
        const char *start = next;
        fields[index] = luc_clamp64(strtol(start, &next, 10), -LUC_MAX_SIDE, LUC_MAX_SIDE);
        if (next == start)
            return false;
    }
    bench_art_cut(art, (bench_kind)kind, atlas,
                  (luc_rect){fields[0], fields[1], fields[2], fields[3]},
                  (luc_point){fields[4], fields[5]});
    return true;
}

static void load_corpus(bench_art *art, luc_context *ctx, const char *corpus)
{
    luc_image *atlas = load_image(ctx, join(corpus, "bench/atlas.png").text);
    const file_path path = join(corpus, "bench/atlas.tsv");
    FILE *table = fopen(path.text, "re");
    if (!table)
        bench_fail("%s: cannot open it", path.text);

    char line[256];
    for (int number = 1; fgets(line, sizeof line, table); number++) {
        if (number > 1 && !add_atlas_line(art, atlas, line))
            bench_fail("%s:%d: expected ground, prop or actor, and six numbers", path.text, number);
    }
    fclose(table);
    luc_image_destroy(atlas);
}

/* Peers would pay for a cell's empty margin, so it is cut off, as an atlas packer does. */
static void add_trimmed(bench_art *art, luc_context *ctx, bench_kind kind, const luc_image *image,
                        luc_rect cell, luc_point foot)
{
    luc_error err;
    luc_sprite *sprite = bench_require(
        luc_sprite_create(ctx, image, &(luc_sprite_desc){.area = cell}, &err), err.message);
    const luc_rect visible = kind == BENCH_GROUND ? (luc_rect){0, 0, cell.width, cell.height}
                                                  : luc_sprite_visible_area(sprite);
    luc_sprite_destroy(sprite);
    bench_art_cut(art, kind, image,
                  (luc_rect){cell.x + visible.x, cell.y + visible.y, visible.width, visible.height},
                  (luc_point){foot.x - visible.x, foot.y - visible.y});
}

/* `images` holds those of the map's pictures that are loaded so far. */
static void add_tile(bench_art *art, luc_context *ctx, luc_image **images, luc_map_cell cell,
                     luc_size ground_size)
{
    const luc_tiled_tile *tile = luc_tiled_tile_of(cell);
    if (!tile || !tile->tileset->sheet)
        return;
    const luc_tiled_tileset *tileset = tile->tileset;
    const luc_size size = tileset->tile_size;
    const bool is_ground = size.width == ground_size.width && size.height == ground_size.height;
    if (is_ground && art->kind_counts[BENCH_GROUND] == ISLAND_GROUND_COUNT)
        return;

    luc_image **image = &images[tileset->sheet->index];
    if (!*image)
        *image = load_image(ctx, tileset->sheet->path);
    const int32_t columns = luc_max((*image)->width / size.width, 1);
    const luc_rect area = {tile->info.id % columns * size.width,
                           tile->info.id / columns * size.height, size.width, size.height};
    add_trimmed(art, ctx, is_ground ? BENCH_GROUND : BENCH_PROP, *image, area,
                (luc_point){size.width / 2 - tileset->offset.x, size.height - tileset->offset.y});
}

static void load_island(bench_art *art, luc_context *ctx, const char *path)
{
    luc_tiled_map map = {0};
    luc_error err;
    if (!luc_tiled_read(ctx, &map, path, &err))
        bench_fail("%s", err.message);

    luc_image **images = bench_alloc(map.picture_count, sizeof(luc_image *));
    for (size_t index = 0; index < map.palette_count; index++)
        add_tile(art, ctx, images, map.palette[index], map.info.cell_size);
    for (int32_t layer = 0; layer < map.info.layer_count; layer++) {
        for (const luc_map_object *object = map.layers[layer].info.objects; object;
             object = object->next)
            add_tile(art, ctx, images, object->cell, map.info.cell_size);
    }
    for (size_t index = 0; index < map.picture_count; index++)
        luc_image_destroy(images[index]);
    free(images);
    luc_tiled_free(&map);
}

static void load_villager(bench_art *art, luc_context *ctx, const char *path)
{
    luc_file file;
    luc_aseprite sheet;
    luc_error err;
    if (!luc_file_open(ctx, path, &file, &err) ||
        !luc_aseprite_parse(ctx, &sheet, &file, path, &err))
        bench_fail("%s", err.message);
    if (!sheet.image_name)
        bench_fail("%s: it names no image", path);

    luc_image *image = load_image(ctx, join(BENCH_ISLAND_FOLDER, sheet.image_name).text);
    for (const luc_aseprite_frame *frame = sheet.frames; frame < sheet.frames + sheet.frame_count;
         frame++)
        add_trimmed(art, ctx, BENCH_ACTOR, image, frame->area,
                    (luc_point){frame->pivot.x - frame->area_in_box.x,
                                frame->pivot.y - frame->area_in_box.y});
    luc_image_destroy(image);
    luc_aseprite_release(ctx, &sheet);
    luc_file_close(ctx, &file);
}

static void load_each(bench_art *art, luc_context *ctx, const char *pattern,
                      void (*load)(bench_art *art, luc_context *ctx, const char *path))
{
    struct dirent **entries = NULL;
    const int count = scandir(BENCH_ISLAND_FOLDER, &entries, NULL, alphasort);
    if (count < 0)
        bench_fail("%s: cannot list it", BENCH_ISLAND_FOLDER);
    for (int index = 0; index < count; index++) {
        if (fnmatch(pattern, entries[index]->d_name, 0) == 0)
            load(art, ctx, join(BENCH_ISLAND_FOLDER, entries[index]->d_name).text);
        free(entries[index]);
    }
    free(entries);
}

void bench_art_load_files(bench_art *art)
{
    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    const char *corpus = getenv("LUCERO_CORPUS");
    if (corpus && *corpus) {
        load_corpus(art, ctx, corpus);
    } else {
        load_each(art, ctx, "*.tmx", load_island);
        load_each(art, ctx, "*.json", load_villager);
    }
    luc_context_destroy(ctx);
}
