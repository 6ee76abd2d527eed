/* What a Linux program's file says of itself, whichever CPU it is for. */
#ifndef LUC_FORMATS_ELF_H
#define LUC_FORMATS_ELF_H

#include <lucero/base.h>

enum {
    LUC_ELF_MAX_LIBRARIES = 64,
    LUC_ELF_NOTE_TYPES = 8
};

#define LUC_ELF_NOTE_OWNER "Lucero"
#define LUC_ELF_QUOTED(number) #number

/* Puts a text into every program that links the file where this stands. Stripping keeps it. */
#define LUC_ELF_NOTE(type, text)                                                              \
    __asm__(".pushsection .note.lucero, \"a\", %note\n"                                       \
            ".balign 4\n"                                                                     \
            ".long 2f - 1f, 4f - 3f, " LUC_ELF_QUOTED(type) "\n"                              \
                                                            "1: .asciz \"" LUC_ELF_NOTE_OWNER \
                                                            "\"\n"                            \
                                                            "2: .balign 4\n"                  \
                                                            "3: .asciz \"" text "\"\n"        \
                                                            "4: .balign 4\n"                  \
                                                            ".popsection")

/* Texts point into the file. */
typedef struct luc_elf {
    uint64_t size_bytes; /* Up to the end of its last part. It is more than a cut file has. */
    const char *cpu;
    bool is_program;                                  /* And no library or object file. */
    const char *notes[LUC_ELF_NOTE_TYPES];            /* Ours, by type. Each may be NULL. */
    const char *libraries[LUC_ELF_MAX_LIBRARIES + 1]; /* Those it needs. They end in NULL. */
    const char *glibc_version;                        /* The least it needs. May be NULL. */
} luc_elf;

/* Fails only if the file is of another kind. What lies outside the file is left out. */
bool luc_elf_read(luc_elf *elf, const luc_file *file);
/* The bytes of the section with that name. They are NULL if there is none inside the file. */
luc_file luc_elf_section(const luc_file *file, const char *name);

#endif
