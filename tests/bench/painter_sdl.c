/* SDL2's surface blitters, and its software renderer for what they cannot do. */
#include "bench/painter.h"

#include <stdlib.h>

#include <SDL.h>

enum {
    MODE_PLAIN,
    MODE_RLE,
    MODE_ARGB, /* Keyed art with an alpha channel, for which SDL has other loops. */
    MODE_RENDERER
};

typedef struct painter {
    const bench_job *job;
    SDL_Surface *frame, *light, *display;
    SDL_Surface *widened; /* The frame in the display's format, before it is doubled. */
    SDL_Renderer *renderer;
    SDL_Surface *surfaces[BENCH_MAX_PICTURES];
    SDL_Texture *textures[BENCH_MAX_PICTURES];
    const bench_list *shown; /* What the frame holds, if it is being repaired. */
} painter;

static void *require(void *result)
{
    return bench_require(result, SDL_GetError());
}

static SDL_Surface *wrap(void *pixels, int width, int height, Uint32 format)
{
    const int pixel_bytes = (int)SDL_BYTESPERPIXEL(format);
    return require(SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, pixel_bytes * 8,
                                                      width * pixel_bytes, format));
}

static SDL_Surface *copy_picture(const bench_picture *picture, bool as_argb)
{
    luc_pixel *keyed = bench_picture_keyed(picture);
    const Uint32 format = as_argb ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_RGB565;
    SDL_Surface *view =
        wrap(as_argb ? (void *)picture->colors : keyed, picture->width, picture->height, format);
    SDL_Surface *surface = require(SDL_DuplicateSurface(view));
    SDL_FreeSurface(view);
    free(keyed);
    return surface;
}

static SDL_Surface *make_sprite(const bench_picture *picture, bench_effect effect, int mode)
{
    const bool as_argb = picture->cover == BENCH_SOFT || mode >= MODE_ARGB;
    SDL_Surface *surface = copy_picture(picture, as_argb);
    if (!as_argb && picture->cover == BENCH_KEYED)
        SDL_SetColorKey(surface, SDL_TRUE, BENCH_KEY_PIXEL);

    SDL_BlendMode blend =
        as_argb || effect == BENCH_HALF ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE;
    if (effect == BENCH_ADD)
        blend = SDL_BLENDMODE_ADD;
    SDL_SetSurfaceBlendMode(surface, blend);
    if (effect == BENCH_HALF)
        SDL_SetSurfaceAlphaMod(surface, 128);
    if (effect == BENCH_TINT)
        SDL_SetSurfaceColorMod(surface, (Uint8)bench_channel(BENCH_TINT_COLOR, 2),
                               (Uint8)bench_channel(BENCH_TINT_COLOR, 1),
                               (Uint8)bench_channel(BENCH_TINT_COLOR, 0));
    SDL_SetSurfaceRLE(surface, mode == MODE_RLE);
    return surface;
}

static bool can_do(const bench_job *job)
{
    const bench_effect effect = job->scene->row->effect;
    if (job->task == BENCH_CONVERT || (job->task == BENCH_DRAW && !job->scene->sorted[0].count))
        return job->mode == MODE_PLAIN;
    if (job->task == BENCH_ILLUMINATE)
        return job->mode == MODE_PLAIN || job->mode == MODE_ARGB;
    if (effect == BENCH_FLIP || effect == BENCH_ROTATE)
        return job->mode == MODE_RENDERER;
    if (job->mode == MODE_ARGB)
        return job->scene->row->kind == BENCH_KEYED_ACTOR;
    return job->mode != MODE_RENDERER;
}

static void make_sprites(painter *self)
{
    const bench_scene *scene = self->job->scene;
    if (self->job->mode == MODE_RENDERER)
        self->renderer = require(SDL_CreateSoftwareRenderer(self->frame));
    for (int32_t index = 0; index < scene->art->count; index++) {
        if (!scene->uses[index])
            continue;
        self->surfaces[index] =
            make_sprite(&scene->art->pictures[index], scene->row->effect, self->job->mode);
        if (self->renderer)
            self->textures[index] =
                require(SDL_CreateTextureFromSurface(self->renderer, self->surfaces[index]));
    }
}

static void *open_painter(const bench_job *job)
{
    if (!can_do(job))
        return NULL;
    painter *self = bench_alloc(1, sizeof *self);
    self->job = job;
    self->frame = wrap(job->target.frame, BENCH_WIDTH, BENCH_HEIGHT, SDL_PIXELFORMAT_RGB565);

    const int scale = job->scene->row->display_scale;
    if (job->task == BENCH_DRAW) {
        make_sprites(self);
    } else if (job->task == BENCH_ILLUMINATE) {
        self->light = copy_picture(bench_scene_light(job->scene), job->mode == MODE_ARGB);
        SDL_SetSurfaceBlendMode(self->light, SDL_BLENDMODE_MOD);
    } else {
        self->display = wrap(job->target.display, BENCH_WIDTH * scale, BENCH_HEIGHT * scale,
                             SDL_PIXELFORMAT_XRGB8888);
        if (scale > 1)
            self->widened =
                require(SDL_ConvertSurfaceFormat(self->frame, SDL_PIXELFORMAT_XRGB8888, 0));
    }
    return self;
}

static void close_painter(void *state)
{
    painter *self = state;
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    for (size_t index = 0; index < BENCH_MAX_PICTURES; index++)
        SDL_FreeSurface(self->surfaces[index]);
    SDL_FreeSurface(self->frame);
    SDL_FreeSurface(self->light);
    SDL_FreeSurface(self->display);
    SDL_FreeSurface(self->widened);
    free(self);
}

static void draw_sprite(const painter *self, const bench_draw *draw, bench_effect effect)
{
    SDL_Surface *surface = self->surfaces[draw->picture];
    SDL_Rect place = {draw->x, draw->y, surface->w, surface->h};
    if (self->renderer) {
        const luc_point center =
            bench_picture_center(&self->job->scene->art->pictures[draw->picture]);
        SDL_RenderCopyEx(self->renderer, self->textures[draw->picture], NULL, &place,
                         effect == BENCH_ROTATE ? BENCH_ANGLE_DEGREES : 0,
                         &(SDL_Point){center.x, center.y},
                         effect == BENCH_FLIP ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    } else if (effect == BENCH_ENLARGE) {
        place.w = bench_enlarged(place.w);
        place.h = bench_enlarged(place.h);
        SDL_BlitScaled(surface, NULL, self->frame, &place);
    } else {
        SDL_BlitSurface(surface, NULL, self->frame, &place);
    }
}

static void draw_scene(const painter *self, const bench_list *list)
{
    const bench_row *row = self->job->scene->row;
    if (row->clears)
        SDL_FillRect(self->frame, NULL, luc_color_to_pixel(BENCH_CLEAR_COLOR));
    for (int32_t index = 0; index < list->count; index++)
        draw_sprite(self, &list->draws[index], row->effect);
    if (self->renderer)
        SDL_RenderFlush(self->renderer);
}

static void paint(void *state, int32_t frame)
{
    const painter *self = state;
    if (self->job->task == BENCH_DRAW) {
        draw_scene(self, &self->job->scene->sorted[frame]);
    } else if (self->job->task == BENCH_ILLUMINATE) {
        SDL_BlitSurface(self->light, NULL, self->frame, NULL);
    } else if (self->widened) {
        SDL_BlitSurface(self->frame, NULL, self->widened, NULL);
        SDL_SoftStretch(self->widened, NULL, self->display, NULL);
    } else {
        SDL_BlitSurface(self->frame, NULL, self->display, NULL);
    }
}

static const char *const mode_names[] = {"SDL", "SDL RLE", "SDL ARGB", "SDL renderer", NULL};
const bench_painter bench_sdl_painter = {mode_names, open_painter, paint, close_painter};

static SDL_Rect place_of(const painter *self, const bench_draw *draw)
{
    const SDL_Surface *surface = self->surfaces[draw->picture];
    return (SDL_Rect){draw->x, draw->y, surface->w, surface->h};
}

static void repair(const painter *self, const bench_list *sorted, SDL_Rect damage)
{
    SDL_SetClipRect(self->frame, &damage);
    for (const bench_draw *draw = sorted->draws; draw < sorted->draws + sorted->count; draw++) {
        const SDL_Rect place = place_of(self, draw);
        if (place.x < damage.x + damage.w && damage.x < place.x + place.w &&
            place.y < damage.y + damage.h && damage.y < place.y + place.h)
            draw_sprite(self, draw, BENCH_PLAIN);
    }
}

/* As a game would by hand: one rectangle round where each thing that changed was and now is. */
static void paint_damage(void *state, int32_t frame)
{
    painter *self = state;
    const bench_scene *scene = self->job->scene;
    const bench_list *things = &scene->submitted[frame];
    if (!self->shown)
        draw_scene(self, &scene->sorted[frame]);
    for (int32_t index = 0; self->shown && index < things->count; index++) {
        const bench_draw *then = &self->shown->draws[index];
        const bench_draw *now = &things->draws[index];
        if (now->picture == then->picture && now->x == then->x && now->y == then->y)
            continue;
        const SDL_Rect places[] = {place_of(self, then), place_of(self, now)};
        SDL_Rect damage;
        SDL_UnionRect(&places[0], &places[1], &damage);
        repair(self, &scene->sorted[frame], damage);
    }
    self->shown = things;
}

static const char *const damage_mode_names[] = {"SDL with damage rectangles",
                                                "SDL RLE with damage rectangles", NULL};
const bench_painter bench_sdl_damage_painter = {damage_mode_names, open_painter, paint_damage,
                                                close_painter};
