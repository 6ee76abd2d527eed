#include "profile/trace.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

static bool report_failure(const luc_trace_file *file, luc_error *err)
{
    luc_error_set(err, LUC_ERR_IO, "cannot write the trace %s: %s", file->path,
                  strerror(file->failure));
    return luc_error_suggest(err, "check that the folder exists, can be written and has room");
}

bool luc_trace_file_open(luc_trace_file *file, const char *path, luc_error *err)
{
    *file = (luc_trace_file){.stream = fopen(path, "we"), .path = path};
    if (!file->stream) {
        file->failure = errno;
        return report_failure(file, err);
    }
    fputs("[{\"ph\":\"M\",\"pid\":1,\"tid\":1,\"name\":\"thread_name\","
          "\"args\":{\"name\":\"game\"}}",
          file->stream);
    return true;
}

/* Bytes that are not UTF-8 become the replacement character, as JSON has no way to hold them. */
static void write_member(FILE *stream, const char *key, const char *text)
{
    fprintf(stream, "\"%s\":\"", key);
    while (*text) {
        const uint32_t character = luc_utf8_next(&text);
        char bytes[4];
        if (character < ' ' || character == '"' || character == '\\')
            fprintf(stream, "\\u%04" PRIx32, character);
        else
            fwrite(bytes, 1, luc_utf8_write(bytes, character), stream);
    }
    fputc('"', stream);
}

/* In microseconds. A game may have set a locale in which %f writes a comma. */
static void write_time(FILE *stream, const char *key, uint64_t time_ns)
{
    fprintf(stream, ",\"%s\":%" PRIu64 ".%03" PRIu64, key, time_ns / 1000, time_ns % 1000);
}

void luc_trace_file_add(luc_trace_file *file, const luc_trace_event *event)
{
    FILE *stream = file->stream;
    if (file->failure)
        return;
    fprintf(stream, ",\n{\"ph\":\"X\",\"pid\":1,\"tid\":1,\"cat\":\"%s\",", event->category);
    write_member(stream, "name", event->name);
    write_time(stream, "ts", event->start_ns);
    write_time(stream, "dur", event->length_ns);
    if (event->text_key) {
        fputs(",\"args\":{", stream);
        write_member(stream, event->text_key, event->text);
        fprintf(stream, ",\"%s\":%" PRIu64 "}", event->number_key, event->number);
    }
    fputc('}', stream);
    if (ferror(stream))
        file->failure = errno;
}

bool luc_trace_file_close(luc_trace_file *file, luc_error *err)
{
    if (!file->stream)
        return true;
    fputs("]\n", file->stream);
    if (fclose(file->stream) != 0 && !file->failure)
        file->failure = errno;
    file->stream = NULL;
    return !file->failure || report_failure(file, err);
}
