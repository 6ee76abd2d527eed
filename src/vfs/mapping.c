#include "vfs/mapping.h"

#include <sys/mman.h>
#include <unistd.h>

#include "vfs/file.h"

/* Nothing cannot be mapped, yet an empty file is no error. */
static size_t mapped_bytes(size_t size_bytes)
{
    return size_bytes ? size_bytes : 1;
}

static bool map_descriptor(luc_file *file, int descriptor, const char *path, luc_error *err)
{
    uint64_t size_bytes = 0;
    if (!luc_disk_measure(descriptor, path, &size_bytes, err))
        return false;
    if (size_bytes > UINT32_MAX)
        return luc_error_set(err, LUC_ERR_LIMIT, "%s: the file is over the limit of 4 GiB", path);
    void *start =
        mmap(NULL, mapped_bytes((size_t)size_bytes), PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (start == MAP_FAILED)
        return luc_disk_fail(path, "map the file", err);
    *file = (luc_file){start, (size_t)size_bytes, start};
    return true;
}

bool luc_file_map(luc_file *file, const char *path, luc_error *err)
{
    *file = (luc_file){0};
    const int descriptor = open(path, LUC_DISK_READ_FLAGS);
    if (descriptor < 0)
        return luc_disk_fail(path, "open", err);
    const bool is_mapped = map_descriptor(file, descriptor, path, err);
    close(descriptor);
    return is_mapped;
}

void luc_file_unmap(luc_file *file)
{
    if (file->token)
        munmap(file->token, mapped_bytes(file->size_bytes));
    *file = (luc_file){0};
}

void luc_file_forget_pages(const luc_file *file)
{
    if (file->token)
        madvise(file->token, file->size_bytes, MADV_DONTNEED);
}

static bool advise_part(const luc_file *file, const luc_file *part, int advice)
{
    const size_t offset = (uintptr_t)part->bytes - (uintptr_t)file->bytes;
    if (!file->token || offset >= file->size_bytes)
        return false;
    const size_t before = offset % (size_t)sysconf(_SC_PAGESIZE);
    madvise((uint8_t *)file->token + offset - before, before + part->size_bytes, advice);
    return true;
}

/* The kernel maps up to 2 MiB for one touch, but never beyond pages that have other advice. */
void luc_file_begin_part(const luc_file *file, const luc_file *part)
{
    advise_part(file, part, MADV_SEQUENTIAL);
}

void luc_file_end_part(const luc_file *file, const luc_file *part)
{
    if (advise_part(file, part, MADV_NORMAL))
        luc_file_forget_pages(file);
}
