/* <elf.h> gives the places of the members. Their bytes are read one by one, since the file may have
 * another byte order than we do. */
#include "formats/elf.h"

#include <elf.h>
#include <string.h>

#include "base/numbers.h"

/* Far more than any program has. They keep a made-up one from taking long. */
enum {
    MOST_SEGMENTS = 64,
    MOST_SECTIONS = 256,
    MOST_NOTE_BYTES = 1 << 20,
    LONGEST_TEXT_BYTES = 4096
};

typedef struct reader {
    const luc_file *file;
    bool is_64_bit, is_big_endian;
} reader;

/* A part of the file, as a program header describes it. */
typedef struct segment {
    uint64_t type, offset, address, size_bytes;
} segment;

static bool lies_inside(const reader *from, uint64_t offset, uint64_t size_bytes)
{
    return offset <= from->file->size_bytes && size_bytes <= from->file->size_bytes - offset;
}

/* 0 for what lies outside the file. */
static uint64_t number_at(const reader *from, uint64_t offset, size_t size_bytes)
{
    uint64_t number = 0;
    for (size_t index = 0; index < size_bytes && lies_inside(from, offset, size_bytes); index++) {
        const size_t place = from->is_big_endian ? index : size_bytes - 1 - index;
        number = number << 8 | from->file->bytes[offset + place];
    }
    return number;
}

#define MEMBER_OF(from, start, type, member) \
    number_at(from, (start) + offsetof(type, member), sizeof((type *)NULL)->member)
#define MEMBER(from, start, type, member)                             \
    ((from)->is_64_bit ? MEMBER_OF(from, start, Elf64_##type, member) \
                       : MEMBER_OF(from, start, Elf32_##type, member))

/* NULL unless it ends inside the file. */
static const char *text_at(const reader *from, uint64_t offset)
{
    if (!lies_inside(from, offset, 1))
        return NULL;
    const char *text = (const char *)from->file->bytes + offset;
    const size_t left_bytes = from->file->size_bytes - (size_t)offset;
    return memchr(text, '\0', luc_min_size(left_bytes, LONGEST_TEXT_BYTES)) ? text : NULL;
}

static size_t segment_count(const reader *from)
{
    return luc_min_size((size_t)MEMBER(from, 0, Ehdr, e_phnum), MOST_SEGMENTS);
}

static segment segment_at(const reader *from, size_t index)
{
    const uint64_t start =
        MEMBER(from, 0, Ehdr, e_phoff) + index * MEMBER(from, 0, Ehdr, e_phentsize);
    return (segment){MEMBER(from, start, Phdr, p_type), MEMBER(from, start, Phdr, p_offset),
                     MEMBER(from, start, Phdr, p_vaddr), MEMBER(from, start, Phdr, p_filesz)};
}

/* Where in the file an address of the running program comes from. */
static uint64_t offset_of(const reader *from, uint64_t address)
{
    for (size_t index = 0; index < segment_count(from); index++) {
        const segment part = segment_at(from, index);
        if (part.type == PT_LOAD && address - part.address < part.size_bytes)
            return part.offset + (address - part.address);
    }
    return from->file->size_bytes;
}

static uint64_t padded(uint64_t size_bytes)
{
    return (size_bytes + 3) / 4 * 4;
}

static void read_notes(luc_elf *elf, const reader *from, const segment *part)
{
    const uint64_t end = part->offset + part->size_bytes;
    for (uint64_t start = part->offset; start + sizeof(Elf32_Nhdr) <= end;) {
        const uint64_t type = MEMBER(from, start, Nhdr, n_type);
        const uint64_t name = start + sizeof(Elf32_Nhdr);
        const uint64_t contents = name + padded(MEMBER(from, start, Nhdr, n_namesz));
        const char *owner = text_at(from, name);
        if (owner && strcmp(owner, LUC_ELF_NOTE_OWNER) == 0 && type < LUC_ELF_NOTE_TYPES)
            elf->notes[type] = text_at(from, contents);
        start = contents + padded(MEMBER(from, start, Nhdr, n_descsz));
    }
}

/* Finds the next entry with a tag, from `*start` on, and steps past it. */
static bool next_dynamic(const reader *from, const segment *part, uint64_t tag, uint64_t *start,
                         uint64_t *value)
{
    const size_t entry_bytes = from->is_64_bit ? sizeof(Elf64_Dyn) : sizeof(Elf32_Dyn);
    while (*start + entry_bytes <= part->offset + part->size_bytes) {
        const uint64_t found = MEMBER(from, *start, Dyn, d_tag);
        *value = MEMBER(from, *start, Dyn, d_un);
        *start += entry_bytes;
        if (found == tag || found == DT_NULL)
            return found == tag;
    }
    return false;
}

/* 0 if there is none. */
static uint64_t dynamic_value(const reader *from, const segment *part, uint64_t tag)
{
    uint64_t start = part->offset, value = 0;
    return next_dynamic(from, part, tag, &start, &value) ? value : 0;
}

static const char *newest_glibc(const reader *from, uint64_t names, uint64_t names_bytes)
{
    static const char prefix[] = "GLIBC_2.";
    const char *newest = NULL, *name = NULL;
    for (uint64_t next = 0; next < names_bytes && (name = text_at(from, names + next));) {
        if (strncmp(name, prefix, strlen(prefix)) == 0 && (!newest || strverscmp(name, newest) > 0))
            newest = name;
        next += strlen(name) + 1;
    }
    return newest ? newest + strlen("GLIBC_") : NULL;
}

static void read_needs(luc_elf *elf, const reader *from, const segment *part)
{
    const uint64_t names = offset_of(from, dynamic_value(from, part, DT_STRTAB));
    uint64_t start = part->offset, name = 0;
    size_t count = 0;
    while (count < LUC_ELF_MAX_LIBRARIES && next_dynamic(from, part, DT_NEEDED, &start, &name)) {
        elf->libraries[count] = text_at(from, names + name);
        count += elf->libraries[count] != NULL;
    }
    elf->glibc_version = newest_glibc(from, names, dynamic_value(from, part, DT_STRSZ));
    if (dynamic_value(from, part, DT_SONAME))
        elf->is_program = false;
}

static const char *cpu_name(const reader *from)
{
    switch (MEMBER(from, 0, Ehdr, e_machine)) {
    case EM_X86_64:
        return "x86-64";
    case EM_386:
        return "32-bit x86";
    case EM_AARCH64:
        return "64-bit ARM";
    case EM_ARM:
        return MEMBER(from, 0, Ehdr, e_flags) & EF_ARM_ABI_FLOAT_HARD ? "32-bit ARM"
                                                                      : "32-bit soft-float ARM";
    case EM_RISCV:
        return "RISC-V";
    case EM_S390:
        return "s390x";
    default:
        return "another CPU";
    }
}

static bool begin_reading(reader *from, const luc_file *file)
{
    if (file->size_bytes < sizeof(Elf32_Ehdr) || memcmp(file->bytes, ELFMAG, SELFMAG) != 0)
        return false;
    *from =
        (reader){file, file->bytes[EI_CLASS] == ELFCLASS64, file->bytes[EI_DATA] == ELFDATA2MSB};
    return true;
}

static uint64_t section_header(const reader *from, uint64_t index)
{
    return MEMBER(from, 0, Ehdr, e_shoff) + index * MEMBER(from, 0, Ehdr, e_shentsize);
}

luc_file luc_elf_section(const luc_file *file, const char *name)
{
    reader from;
    if (!begin_reading(&from, file))
        return (luc_file){0};
    const uint64_t names_header = section_header(&from, MEMBER(&from, 0, Ehdr, e_shstrndx));
    const uint64_t names = MEMBER(&from, names_header, Shdr, sh_offset);
    const size_t count = luc_min_size((size_t)MEMBER(&from, 0, Ehdr, e_shnum), MOST_SECTIONS);
    for (size_t index = 0; index < count; index++) {
        const uint64_t header = section_header(&from, index);
        const char *own_name = text_at(&from, names + MEMBER(&from, header, Shdr, sh_name));
        const uint64_t offset = MEMBER(&from, header, Shdr, sh_offset);
        const uint64_t size_bytes = MEMBER(&from, header, Shdr, sh_size);
        if (own_name && strcmp(own_name, name) == 0 && lies_inside(&from, offset, size_bytes))
            return (luc_file){.bytes = file->bytes + offset, .size_bytes = (size_t)size_bytes};
    }
    return (luc_file){0};
}

bool luc_elf_read(luc_elf *elf, const luc_file *file)
{
    reader from;
    if (!begin_reading(&from, file))
        return false;
    const uint64_t type = MEMBER(&from, 0, Ehdr, e_type);
    *elf = (luc_elf){
        .size_bytes = MEMBER(&from, 0, Ehdr, e_shoff) +
                      MEMBER(&from, 0, Ehdr, e_shnum) * MEMBER(&from, 0, Ehdr, e_shentsize),
        .cpu = cpu_name(&from),
        .is_program = type == ET_EXEC || type == ET_DYN,
    };
    bool has_read_needs = false;
    for (size_t index = 0; index < segment_count(&from); index++) {
        const segment part = segment_at(&from, index);
        if (part.size_bytes && part.offset + part.size_bytes > elf->size_bytes)
            elf->size_bytes = part.offset + part.size_bytes;
        if (!lies_inside(&from, part.offset, part.size_bytes))
            continue;
        if (part.type == PT_NOTE && part.size_bytes <= MOST_NOTE_BYTES)
            read_notes(elf, &from, &part);
        if (part.type == PT_DYNAMIC && !has_read_needs)
            read_needs(elf, &from, &part);
        has_read_needs |= part.type == PT_DYNAMIC;
    }
    return true;
}
