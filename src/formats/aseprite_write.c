/* Writes a sheet's JSON with a line for each frame and tag, which keeps it short and easy to diff.
 */
#include <inttypes.h>

#include "formats/aseprite.h"
#include "formats/json.h"

/* A text that is not UTF-8, as a file's name may be, comes out empty. */
static void write_text(FILE *output, const char *text)
{
    json_t *string = json_string(text);
    if (string)
        json_dumpf(string, output, JSON_ENCODE_ANY);
    else
        fputs("\"\"", output);
    json_decref(string);
}

static void write_rect(FILE *output, const char *key, luc_rect rect)
{
    fprintf(output,
            ", \"%s\": {\"x\": %" PRId32 ", \"y\": %" PRId32 ", \"w\": %" PRId32 ", \"h\": %" PRId32
            "}",
            key, rect.x, rect.y, rect.width, rect.height);
}

static void write_size(FILE *output, const char *key, luc_size size)
{
    fprintf(output, ", \"%s\": {\"w\": %" PRId32 ", \"h\": %" PRId32 "}", key, size.width,
            size.height);
}

static void write_frame(FILE *output, const luc_aseprite_frame *frame)
{
    fputs("\n  {\"filename\": ", output);
    write_text(output, frame->name);
    write_rect(output, "frame", frame->area);
    fputs(", \"rotated\": false, \"trimmed\": true", output);
    write_rect(output, "spriteSourceSize",
               (luc_rect){frame->area_in_box.x, frame->area_in_box.y, frame->area.width,
                          frame->area.height});
    write_size(output, "sourceSize", frame->box);
    fprintf(output, ", \"duration\": %" PRId32 "}", frame->duration_ms);
}

static void write_tag(FILE *output, const luc_animation *tag)
{
    fputs("\n  {\"name\": ", output);
    write_text(output, tag->name);
    fprintf(output, ", \"from\": %" PRId32 ", \"to\": %" PRId32 ", \"direction\": \"forward\"",
            tag->first_frame, tag->first_frame + tag->frame_count - 1);
    if (tag->repeat)
        fprintf(output, ", \"repeat\": \"%" PRId32 "\"", tag->repeat);
    fputc('}', output);
}

static void write_slice(FILE *output, const luc_aseprite_frame *frame)
{
    fputs("\n  {\"name\": \"feet\", \"color\": \"#0000ffff\", \"keys\": [{\"frame\": 0", output);
    write_rect(output, "bounds", (luc_rect){0, 0, frame->box.width, frame->box.height});
    fprintf(output, ", \"pivot\": {\"x\": %" PRId32 ", \"y\": %" PRId32 "}}]}", frame->pivot.x,
            frame->pivot.y);
}

void luc_aseprite_write(FILE *output, const luc_aseprite *sheet)
{
    fputs("{\"frames\": [", output);
    for (int32_t index = 0; index < sheet->frame_count; index++) {
        fputs(index ? "," : "", output);
        write_frame(output, &sheet->frames[index]);
    }
    fputs("\n ],\n \"meta\": {\"app\": \"lucero bake\", \"version\": \"1\", \"image\": ", output);
    write_text(output, sheet->image_name);
    write_size(output, "size", sheet->image_size);
    fputs(",\n \"format\": \"RGBA8888\", \"scale\": \"1\", \"frameTags\": [", output);
    for (int32_t index = 0; index < sheet->tag_count; index++) {
        fputs(index ? "," : "", output);
        write_tag(output, &sheet->tags[index]);
    }
    fputs("\n ],\n \"layers\": [], \"slices\": [", output);
    write_slice(output, &sheet->frames[0]);
    fputs("\n ]}\n}\n", output);
}
