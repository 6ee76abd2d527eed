/* NOLINTNEXTLINE(clang-diagnostic-reserved-macro-identifier): it defines some of these itself. */
#undef _FORTIFY_SOURCE
#include "faults/injector.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

/* The loader calls malloc before a sanitizer is ready. */
#define EARLY __attribute__((no_sanitize("address")))

enum {
    BLOCK_SLOTS = 1 << 14
};

static fault plan;
static bool is_armed;
static size_t call_counts[FAULT_KIND_COUNT];
static const char *failed_call;

void injector_arm(fault planned)
{
    plan = planned;
    for (size_t kind = 0; kind < FAULT_KIND_COUNT; kind++)
        call_counts[kind] = 0;
    failed_call = NULL;
    is_armed = true;
}

void injector_disarm(void)
{
    is_armed = false;
}

size_t injector_call_count(fault_kind kind)
{
    return call_counts[kind];
}

const char *injector_failed_call(void)
{
    return failed_call;
}

EARLY static bool fails(fault_kind kind, const char *call)
{
    if (!is_armed)
        return false;
    const size_t number = ++call_counts[kind];
    if (kind != plan.kind || !(number == plan.number || (plan.lasts && failed_call)))
        return false;
    if (!failed_call)
        failed_call = call;
    errno = kind == FAULT_DISK ? EIO : ENOMEM;
    return true;
}

/* A count would not do: free also gets blocks from calls that do not come this way. */
static struct block {
    const void *address;
    struct block *next;
} blocks[BLOCK_SLOTS], *buckets[BLOCK_SLOTS], *spare_blocks;
static size_t used_slots, live_blocks;

EARLY static struct block **link_to(const void *address)
{
    struct block **link = &buckets[((uintptr_t)address >> 4) % BLOCK_SLOTS];
    while (*link && (*link)->address != address)
        link = &(*link)->next;
    return link;
}

EARLY static void *remember(void *address)
{
    if (!address || (!spare_blocks && used_slots == BLOCK_SLOTS))
        abort();
    struct block *block = spare_blocks ? spare_blocks : &blocks[used_slots++];
    spare_blocks = block->next;
    block->address = address;
    block->next = NULL;
    *link_to(address) = block;
    live_blocks++;
    return address;
}

EARLY static void forget(const void *address)
{
    struct block **link = link_to(address), *block = *link;
    if (!block)
        return;
    *link = block->next;
    block->next = spare_blocks;
    spare_blocks = block;
    live_blocks--;
}

size_t injector_live_blocks(void)
{
    return live_blocks;
}

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier,
 * readability-inconsistent-declaration-parameter-name): the names are the C library's and ASan's.
 */
void *__libc_calloc(size_t count, size_t item_bytes);
void *__libc_realloc(void *block, size_t size_bytes);
void __libc_free(void *block);
__attribute__((weak)) void *__interceptor_calloc(size_t count, size_t item_bytes);
__attribute__((weak)) void *__interceptor_realloc(void *block, size_t size_bytes);
__attribute__((weak)) void __interceptor_free(void *block);

LUC_API EARLY void free(void *block)
{
    forget(block);
    (__interceptor_free ? __interceptor_free : __libc_free)(block);
}

EARLY static void *resize(void *block, size_t size_bytes)
{
    if (block && !size_bytes) {
        free(block);
        return NULL;
    }
    forget(block);
    return remember(
        (__interceptor_realloc ? __interceptor_realloc : __libc_realloc)(block, size_bytes));
}

/* That function of opusfile 0.12 uses what malloc gives it without looking. */
EARLY static bool fails_for(const void *caller, const char *call)
{
    Dl_info place;
    return is_armed &&
           !(dladdr(caller, &place) && place.dli_sname &&
             strcmp(place.dli_sname, "op_test_callbacks") == 0) &&
           fails(FAULT_LIBRARY_ALLOCATION, call);
}
#define LIBRARY_FAILS fails_for(__builtin_return_address(0), __func__)

LUC_API EARLY void *malloc(size_t size_bytes)
{
    return LIBRARY_FAILS ? NULL : resize(NULL, size_bytes);
}

LUC_API EARLY void *realloc(void *block, size_t size_bytes)
{
    return size_bytes && LIBRARY_FAILS ? NULL : resize(block, size_bytes);
}

LUC_API EARLY void *calloc(size_t count, size_t item_bytes)
{
    if (LIBRARY_FAILS)
        return NULL;
    return remember(
        (__interceptor_calloc ? __interceptor_calloc : __libc_calloc)(count, item_bytes));
}

static void *resize_for_engine(void *user, void *block, size_t size_bytes)
{
    (void)user;
    return size_bytes && fails(FAULT_ALLOCATION, "allocation") ? NULL : resize(block, size_bytes);
}

luc_allocator injector_allocator(void)
{
    return (luc_allocator){.resize = resize_for_engine};
}

/* Each of these is made of a call that the engine does not use. */
#define DISK_FAILS fails(FAULT_DISK, __func__)

int open(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    const mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return DISK_FAILS ? -1 : openat(AT_FDCWD, path, flags, mode);
}

int mkostemp(char *pattern, int flags)
{
    return DISK_FAILS ? -1 : mkostemps(pattern, 0, flags);
}

ssize_t read(int descriptor, void *bytes, size_t size_bytes)
{
    return DISK_FAILS ? -1 : readv(descriptor, &(struct iovec){bytes, size_bytes}, 1);
}

ssize_t pread(int descriptor, void *bytes, size_t size_bytes, off_t offset)
{
    return DISK_FAILS ? -1 : preadv(descriptor, &(struct iovec){bytes, size_bytes}, 1, offset);
}

/* It writes half, so that a failure can also come in the middle of a file. */
ssize_t write(int descriptor, const void *bytes, size_t size_bytes)
{
    const size_t part_bytes = size_bytes > 200 ? size_bytes / 2 : size_bytes;
    return DISK_FAILS ? -1 : syscall(SYS_write, descriptor, bytes, part_bytes);
}

/* No power is cut here, so there is no need to wait for the disk. */
int fsync(int descriptor)
{
    (void)descriptor;
    return DISK_FAILS ? -1 : 0;
}

/* On Linux the descriptor is gone even if this fails. */
int close(int descriptor)
{
    const int result = (int)syscall(SYS_close, descriptor);
    return DISK_FAILS ? -1 : result;
}

int rename(const char *from, const char *to)
{
    return DISK_FAILS ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
    return DISK_FAILS ? -1 : unlinkat(AT_FDCWD, path, 0);
}

int mkdir(const char *path, mode_t mode)
{
    return DISK_FAILS ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int access(const char *path, int mode)
{
    return DISK_FAILS ? -1 : faccessat(AT_FDCWD, path, mode, 0);
}

int stat(const char *path, struct stat *status)
{
    return DISK_FAILS ? -1 : fstatat(AT_FDCWD, path, status, 0);
}

int lstat(const char *path, struct stat *status)
{
    return DISK_FAILS ? -1 : fstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
}

int fstat(int descriptor, struct stat *status)
{
    return DISK_FAILS ? -1 : fstatat(descriptor, "", status, AT_EMPTY_PATH);
}

DIR *opendir(const char *path)
{
    const int descriptor = DISK_FAILS ? -1 : openat(AT_FDCWD, path, O_DIRECTORY | O_CLOEXEC);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (descriptor >= 0 && !folder)
        syscall(SYS_close, descriptor);
    return folder;
}

/* These two have no such twin. */
struct dirent *readdir(DIR *folder)
{
    struct dirent *(*real)(DIR *);
    *(void **)&real = dlsym(RTLD_NEXT, "readdir64");
    return DISK_FAILS ? NULL : real(folder);
}

void *mmap(void *address, size_t size_bytes, int protection, int flags, int descriptor,
           off_t offset)
{
    void *(*real)(void *, size_t, int, int, int, off_t);
    *(void **)&real = dlsym(RTLD_NEXT, "mmap64");
    return DISK_FAILS ? MAP_FAILED
                      : real(address, size_bytes, protection, flags, descriptor, offset);
}
/* NOLINTEND(clang-diagnostic-reserved-identifier,
 * readability-inconsistent-declaration-parameter-name) */
