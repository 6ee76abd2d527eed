/* A game written in BASIC, and what its binding tables share. Each area has one table, in a file
 * bind_*.c, whose natives are thin calls into the public API. */
#ifndef LUC_SCRIPT_SCRIPT_H
#define LUC_SCRIPT_SCRIPT_H

#include <lucero/lucero.h>

typedef struct luc_script luc_script;

/* The tables, in the order of the manual and ending in NULL. */
extern const luc_library *const luc_script_libraries[];

/* Calls a GetRef from outside any script, as for a console command. An error halts the game. */
bool luc_script_call(luc_script *script, luc_value callable, const luc_value *args, size_t count);

/* For natives, whose `user` is the luc_script. Those that can fail have then raised an error. */

luc_engine *luc_script_engine(const luc_call *call);
luc_context *luc_script_context(const luc_call *call);
/* Raises the error that matches one from the C API. Returns false. */
bool luc_script_raise(const luc_call *call, const luc_error *cause);
/* The same for a name that is no file's, so that a wrong one is a bad argument. */
bool luc_script_refuse_name(const luc_call *call, luc_error *cause);
/* Fails inside Draw. `what` completes "Draw cannot ...", as in "play a sound". */
bool luc_script_may_change(const luc_call *call, const char *what);
/* Where drawing goes: the canvas from DrawOn, or inside Draw the screen; else NULL. */
luc_canvas *luc_script_canvas(const luc_call *call);

/* Sets the result to a copy of a terminated text; for NULL, to "". */
bool luc_script_give_text(luc_call *call, const char *text);
/* Sets it to a whole number, which is a Long if it fits, or to a Boolean. */
bool luc_script_give_long(luc_call *call, int64_t number);
bool luc_script_give_bool(luc_call *call, bool truth);
bool luc_script_give_fixed(luc_call *call, luc_fixed number);
bool luc_script_give_color(luc_call *call, luc_color color);
/* Sets the result to the only object of a class, which is made when it is first asked for. */
bool luc_script_give_singleton(luc_call *call, const luc_native_class *kind, luc_pin *pin);

/* The items of an array that is being made. Start with it zeroed, and run no script meanwhile. */
typedef struct luc_script_items {
    luc_value *items;
    size_t count, capacity;
} luc_script_items;
bool luc_script_gather(luc_script_items *list, const luc_call *call, luc_value item);
bool luc_script_gather_text(luc_script_items *list, const luc_call *call, const char *text);
/* Frees the list, and sets the result to its array if all went well. */
bool luc_script_give_items(luc_call *call, luc_script_items *list, bool are_gathered);

/* Sets the result to a List of names that end in NULL, and frees their block. */
bool luc_script_give_names(luc_call *call, char **names);

bool luc_script_is_given(const luc_call *call, size_t argument);
/* A String, after paying for reading it all. If that passes the limit, the VM soon notices. */
const char *luc_script_read_text(const luc_call *call, luc_value value);
/* A String argument, or "" if it was left out. */
const char *luc_script_text(const luc_call *call, size_t argument);
/* A Long argument from RGB or RGBA. */
luc_color luc_script_color(const luc_call *call, size_t argument);
luc_value luc_script_color_value(luc_color color);
/* Rounds down, and brings into the range of coordinates. */
int32_t luc_script_whole(double number);
/* The same for a Number argument. */
int32_t luc_script_int(const luc_call *call, size_t argument);
int32_t luc_script_int_or(const luc_call *call, size_t argument, int32_t fallback);
/* Two and four of those. */
luc_point luc_script_point(const luc_call *call, size_t first);
luc_rect luc_script_rect(const luc_call *call, size_t first);
/* A Number argument in fixed point, brought into range. */
luc_fixed luc_script_fixed(const luc_call *call, size_t argument);
/* Three of those. */
luc_vector luc_script_vector(const luc_call *call, size_t first);

/* A class whose objects hold a resource has this as its data, and these as its `destroy` and
 * `keep`. */
typedef struct luc_script_resource {
    luc_resource handle;
} luc_script_resource;
void luc_script_release_resource(void *user, void *data);
bool luc_script_stash_resource(luc_call *call, luc_stash *stash);
/* Sets the result to an object that holds the resource named by the first argument. */
bool luc_script_load(luc_call *call, const luc_native_class *kind, const char *type,
                     const char *options);
/* Sets the result to the first argument if that is of the class, or else loads what it names. Gives
 * its C object, which lasts as long as that value; or NULL. */
void *luc_script_hold(luc_call *call, const luc_native_class *kind, const char *type,
                      const char *options);
/* The file of an object from luc_script_load. */
const char *luc_script_resource_path(const luc_call *call, luc_value value,
                                     const luc_native_class *kind);
/* The C object for a value that is of the class, or is an id or a path; else NULL. */
void *luc_script_resolve(const luc_call *call, luc_value value, const luc_native_class *kind,
                         const char *type);

#endif
