/* The game that an exported program has at its end. docs/formats.md gives the layout. */
#ifndef LUC_FORMATS_BUNDLE_H
#define LUC_FORMATS_BUNDLE_H

#include <stdio.h>

#include <lucero/base.h>

#define LUC_BUNDLE_VERSION 1

/* The types of the notes by which `lucero export` knows a program without running it. */
#define LUC_NOTE_TAKES_GAME 1  /* It has luc_main: "BUNDLE_VERSION RELEASE". */
#define LUC_NOTE_IS_TOOL 2     /* It has, yet is `lucero` itself. */
#define LUC_NOTE_IS_STOCK 3    /* It is lucero-runtime, and so plays nothing but BASIC. */
#define LUC_NOTE_HAS_NOTICES 4 /* It can print its licences. */

/* What the game's path told, and the archive cannot. */
typedef struct luc_bundle_label {
    char id[128];    /* Unless game.ini gives one. */
    char script[64]; /* The main one, if the game was a single script; else empty. */
} luc_bundle_label;

typedef struct luc_bundle {
    luc_bundle_label label;
    size_t archive_offset, archive_bytes;
} luc_bundle;

/* Where a file's game starts, even if it is damaged or cut short; with none, the file's size. */
size_t luc_bundle_start(const luc_file *file);

/* Whether a file on the disk has a game, whole or not. */
bool luc_bundle_recognize(const char *path);

/* Checks every byte of the game in a file that is mapped, or has no token. The error names no
 * place. */
bool luc_bundle_read(luc_bundle *bundle, const luc_file *file, luc_error *err);
/* The same for a file on the disk. The error starts with the path. */
bool luc_bundle_open(luc_bundle *bundle, const char *path, luc_error *err);

/* The archive is written between these two. `start` is where the first began, and `output` can be
 * read too. Ask it afterwards whether all went well. */
void luc_bundle_begin(FILE *output, const luc_bundle_label *label);
void luc_bundle_end(FILE *output, off_t start);

#endif
