/* The sheets through Mesa's software OpenGL, with everything off that Lucero does not do. */
#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>
#include <math.h>
#include <stdlib.h>

#include "bench/surfaces.h"

typedef struct mesa_artist {
    bench_artist base;
    OSMesaContext context;
    luc_pixel *pixels;
    GLsizei index_count;
    GLuint list; /* 0 if there is none. */
} mesa_artist;

static void make_current(const mesa_artist *self)
{
    if (OSMesaGetCurrentContext() != self->context &&
        !OSMesaMakeCurrent(self->context, self->pixels, GL_UNSIGNED_SHORT_5_6_5, SURFACES_WIDTH,
                           SURFACES_HEIGHT))
        bench_fail("Mesa cannot draw on RGB565");
}

static GLfloat single(luc_fixed number)
{
    return (GLfloat)bench_real(number);
}

static const luc_pixel *draw(bench_artist *base, int32_t frame)
{
    const mesa_artist *self = (const mesa_artist *)base;
    const luc_vector shift = bench_surfaces_shift(frame);
    make_current(self);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(single(shift.x), single(shift.y), single(shift.z));
    if (self->list)
        glCallList(self->list);
    else
        glDrawElements(GL_TRIANGLES, self->index_count, GL_UNSIGNED_SHORT, NULL);
    glFinish();
    return self->pixels;
}

static void destroy(bench_artist *base)
{
    mesa_artist *self = (mesa_artist *)base;
    OSMesaMakeCurrent(NULL, NULL, GL_UNSIGNED_SHORT_5_6_5, 0, 0);
    OSMesaDestroyContext(self->context);
    free(self->pixels);
    free(self);
}

static void set_camera_and_light(void)
{
    const double top = SURFACES_NEAR * tan(SURFACES_FIELD_DEGREES * M_PI / 360);
    const double right = top * SURFACES_WIDTH / SURFACES_HEIGHT;
    glMatrixMode(GL_PROJECTION);
    glFrustum(-right, right, -top, top, SURFACES_NEAR, SURFACES_FAR);
    glMatrixMode(GL_MODELVIEW);

    const luc_vector sun = SURFACES_SUN;
    const GLfloat dim = SURFACES_AMBIENT / 255.0F, bright = 1 - dim;
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){single(sun.x), single(sun.y), single(sun.z), 0});
    glLightfv(GL_LIGHT0, GL_DIFFUSE, (GLfloat[]){bright, bright, bright, 1});
    glLightfv(GL_LIGHT0, GL_SPECULAR, (GLfloat[]){0, 0, 0, 1});
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, (GLfloat[]){dim, dim, dim, 1});
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, (GLfloat[]){1, 1, 1, 1});
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHTING);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_DITHER);
    glHint(GL_PERSPECTIVE_CORRECTION_HINT, GL_FASTEST);
}

static void upload_texture(const bench_surfaces *scene, bool narrow)
{
    glTexImage2D(GL_TEXTURE_2D, 0, narrow ? GL_RGB565 : GL_RGBA8, SURFACES_TEXTURE_SIDE,
                 SURFACES_TEXTURE_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, scene->texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glEnable(GL_TEXTURE_2D);
}

static void upload_buffer(GLenum target, const void *bytes, size_t size_bytes)
{
    GLuint name = 0;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    glBufferData(target, (GLsizeiptr)size_bytes, bytes, GL_STATIC_DRAW);
}

static void upload_vertices(const bench_surfaces *scene)
{
    enum {
        NUMBERS = 8
    };
    GLfloat *numbers = bench_alloc(scene->vertex_count * NUMBERS, sizeof *numbers);
    for (size_t index = 0; index < scene->vertex_count; index++) {
        const luc_vertex *vertex = &scene->vertices[index];
        const luc_vector normal = vertex->normal, place = vertex->position;
        const luc_fixed given[NUMBERS] = {vertex->u, vertex->v, normal.x, normal.y,
                                          normal.z,  place.x,   place.y,  place.z};
        for (size_t part = 0; part < NUMBERS; part++)
            numbers[index * NUMBERS + part] = single(given[part]);
    }
    upload_buffer(GL_ARRAY_BUFFER, numbers, scene->vertex_count * NUMBERS * sizeof *numbers);
    upload_buffer(GL_ELEMENT_ARRAY_BUFFER, scene->indices, scene->index_count * sizeof(uint16_t));
    glInterleavedArrays(GL_T2F_N3F_V3F, 0, NULL);
    free(numbers);
}

bench_artist *bench_mesa_artist(const bench_surfaces *scene, bench_mesa_mode mode)
{
    /* With no threads of its own, llvmpipe rasterises in the caller's. */
    setenv("LP_NUM_THREADS", "0", true);
    setenv("MESA_NO_ERROR", "1", true);
    mesa_artist *self = bench_alloc(1, sizeof *self);
    *self = (mesa_artist){
        {draw, destroy},
        bench_require(OSMesaCreateContextExt(OSMESA_RGB_565, 16, 0, 0, NULL), "Mesa did not start"),
        bench_alloc((size_t)SURFACES_WIDTH * SURFACES_HEIGHT, sizeof(luc_pixel)),
        (GLsizei)scene->index_count};
    make_current(self);
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    set_camera_and_light();
    upload_texture(scene, mode.narrow_texels);
    upload_vertices(scene);
    if (mode.display_list) {
        self->list = glGenLists(1);
        glNewList(self->list, GL_COMPILE);
        glDrawElements(GL_TRIANGLES, self->index_count, GL_UNSIGNED_SHORT, NULL);
        glEndList();
    }
    return &self->base;
}
