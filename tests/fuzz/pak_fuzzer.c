/* A libFuzzer target for archives. An input is a PAK file, or a program with a game at its end,
 * which gets a true size and checksum unless the input's size is a multiple of 8. */
#include <stdio.h>

#include "base/bytes.h"
#include "formats/bundle.h"
#include "formats/checksum.h"
#include "formats/elf.h"
#include "fuzz/loading.h"
#include "vfs/files.h"

enum {
    TRAILER_BYTES = 24,
    CHECKED_TRAILER_BYTES = 12
};

/* Extracting trusts these names to stay in its folder. */
static void check_names(const luc_pak *pak)
{
    for (const luc_pak_entry *entry = pak->entries; entry < pak->entries + pak->count; entry++) {
        luc_error err = {.code = LUC_OK};
        require(luc_pak_check_entry(entry, &err) == entry->is_safe);
        char path[LUC_PAK_FIELD_BYTES + sizeof "//"];
        snprintf(path, sizeof path, "/%s/", entry->name);
        require(entry->is_safe ? !strstr(path, "/../") && !strstr(path, "/./") &&
                                     !strstr(path, "//") && !strpbrk(path, "\\\n\x1B")
                               : err.code != LUC_OK);
    }
}

static void read_each(loading *load, luc_files *files)
{
    char **names = luc_files_list(files, &(luc_files_query){.is_deep = true}, NULL, &load->err);
    succeeded(load, names, "");
    for (char **name = names; name && *name; name++) {
        luc_file file;
        require(luc_files_open(files, *name, &file, NULL));
        const uint8_t *input = load->input.bytes;
        require(file.bytes >= input &&
                file.bytes + file.size_bytes <= input + load->input.size_bytes);
        luc_files_close(files, &file);
        require(name == names || luc_name_compare(name[-1], *name) < 0);
    }
    luc_free(load->ctx, (void *)names);
}

static void mount(loading *load, const uint8_t *bytes, size_t size_bytes)
{
    luc_pak *pak = luc_pak_read(load->ctx, bytes, size_bytes, &load->err);
    if (!succeeded(load, pak, ""))
        return;
    check_names(pak);
    luc_files *files = luc_files_create(load->ctx, NULL);
    require(files != NULL);
    if (succeeded(load, luc_files_mount_pak(files, pak, "mod.pak", &load->err), ""))
        read_each(load, files);
    luc_files_destroy(files);
}

static void mend_trailer(uint8_t *bytes, size_t size_bytes)
{
    const uint8_t *start = memmem(bytes, size_bytes, "LUCGAME\n", 8);
    const uint32_t game_bytes = start ? (uint32_t)(bytes + size_bytes - start) : 0;
    if (game_bytes < TRAILER_BYTES)
        return;
    uint8_t *trailer = bytes + size_bytes - TRAILER_BYTES;
    luc_write_u32le(trailer, game_bytes);
    luc_write_u32le(trailer + CHECKED_TRAILER_BYTES,
                    luc_crc32(start, game_bytes - TRAILER_BYTES + CHECKED_TRAILER_BYTES));
}

static void read_program(const luc_file *file)
{
    luc_elf elf;
    if (!luc_elf_read(&elf, file))
        return;
    for (size_t type = 0; type < LUC_ELF_NOTE_TYPES; type++)
        require(!elf.notes[type] || strlen(elf.notes[type]) < file->size_bytes);
    for (const char *const *library = elf.libraries; *library; library++)
        require(strlen(*library) < file->size_bytes);
    const luc_file section = luc_elf_section(file, ".note.lucero");
    require(!section.bytes || section.bytes + section.size_bytes <= file->bytes + file->size_bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    uint8_t *copy = copy_input(bytes, size_bytes);
    if (size_bytes % 8)
        mend_trailer(copy, size_bytes);
    loading load;
    begin_loading(&load, copy, size_bytes);
    read_program(&load.input);
    luc_bundle bundle;
    if (luc_bundle_start(&load.input) == size_bytes)
        mount(&load, copy, size_bytes);
    else if (succeeded(&load, luc_bundle_read(&bundle, &load.input, &load.err), ""))
        mount(&load, copy + bundle.archive_offset, bundle.archive_bytes);
    free(copy);
    return end_loading(&load);
}
