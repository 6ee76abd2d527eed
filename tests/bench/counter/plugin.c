/* A plugin for qemu-user that counts the instructions of a program with one thread.
 *
 *     qemu-aarch64 -plugin counter.so[,profile=FILE][,cache=KIB:WAYS:LINE_BYTES] PROGRAM
 *
 * counter.h has the program's side. One that makes no marks is counted whole, on standard error. */
#include <inttypes.h>
#include <string.h>

#include "bench/counter/cache.h"
#include "bench/counter/functions.h"
#include "bench/counter/qemu.h"

const int qemu_plugin_version = QEMU_INTERFACE_VERSION;

/* QEMU gives most callbacks no pointer of ours. */
static struct {
    bench_counts total, at_begin;
    bool has_marks;
    bool is_between_stretches; /* What the program does there must not disturb the cache. */
    char *guest_base;          /* Where the program's address 0 is in this process. */
    cache cache;
    FILE *profile;
    code_file *files;
} counter;

static void count_access(unsigned thread, uint32_t access, uint64_t address, void *user)
{
    (void)thread, (void)user;
    if (counter.is_between_stretches)
        return;
    cache_access(&counter.cache, &counter.total, address,
                 (size_t)1 << qemu_plugin_mem_size_shift(access), qemu_plugin_mem_is_store(access));
}

/* A block ends at its first branch, so all of it runs whenever it is entered. */
static void instrument(uint64_t plugin, qemu_block *block)
{
    (void)plugin;
    const size_t length = qemu_plugin_tb_n_insns(block);
    qemu_plugin_register_vcpu_tb_exec_inline(block, QEMU_INLINE_ADD, &counter.total.instructions,
                                             length);
    for (size_t index = 0; counter.cache.lines && index < length; index++)
        qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(block, index), count_access,
                                         QEMU_NO_REGISTERS, QEMU_LOADS_AND_STORES, NULL);

    const qemu_instruction *first = qemu_plugin_tb_get_insn(block, 0);
    char *code = qemu_plugin_insn_haddr(first);
    if (!code)
        return;
    counter.guest_base = code - qemu_plugin_insn_vaddr(first);
    if (counter.profile)
        qemu_plugin_register_vcpu_tb_exec_inline(
            block, QEMU_INLINE_ADD, functions_find_count(&counter.files, (uintptr_t)code), length);
}

static bench_counts end_stretch(void)
{
    const bench_counts *now = &counter.total, *then = &counter.at_begin;
    counter.is_between_stretches = true;
    functions_keep(counter.files);
    return (bench_counts){
        now->instructions - then->instructions,   now->loaded_bytes - then->loaded_bytes,
        now->stored_bytes - then->stored_bytes,   now->fetched_bytes - then->fetched_bytes,
        now->evicted_bytes - then->evicted_bytes,
    };
}

static void save_profile(const char *name)
{
    if (!counter.profile)
        return;
    fprintf(counter.profile, "stretch\t%s\n", name);
    functions_write(counter.files, counter.profile);
    fflush(counter.profile);
}

static void answer(bench_mark *mark)
{
    counter.has_marks = true;
    mark->counts = mark->kind == BENCH_MARK_END ? end_stretch() : counter.total;
    if (mark->kind == BENCH_MARK_SAVE)
        save_profile(mark->name);
    if (mark->kind == BENCH_MARK_BEGIN) {
        counter.is_between_stretches = false;
        counter.at_begin = counter.total;
        functions_clear(counter.files);
    }
}

static void watch_for_mark(uint64_t plugin, unsigned thread, int64_t number, uint64_t descriptor,
                           uint64_t address, uint64_t size_bytes, uint64_t fourth, uint64_t fifth,
                           uint64_t sixth, uint64_t seventh, uint64_t eighth)
{
    (void)plugin, (void)thread, (void)number;
    (void)fourth, (void)fifth, (void)sixth, (void)seventh, (void)eighth;
    if ((int32_t)descriptor != BENCH_MARK_DESCRIPTOR || size_bytes != sizeof(bench_mark))
        return;
    /* QEMU extends the sign of a 32-bit program's arguments. */
    if ((int64_t)address < 0)
        address = (uint32_t)address;
    answer((void *)(counter.guest_base + address));
}

static void report_whole(uint64_t plugin, void *user)
{
    (void)plugin, (void)user;
    if (counter.has_marks)
        return;
    fprintf(stderr, "counter: %" PRIu64 " instructions\n", end_stretch().instructions);
    save_profile("all");
}

static const char *value_of(const char *argument, const char *prefix)
{
    return strncmp(argument, prefix, strlen(prefix)) == 0 ? argument + strlen(prefix) : NULL;
}

static bool take_argument(const char *argument)
{
    const char *path = value_of(argument, "profile="), *shape = value_of(argument, "cache=");
    if (path)
        counter.profile = fopen(path, "we");
    return path ? counter.profile != NULL : shape && cache_init(&counter.cache, shape);
}

int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv)
{
    (void)info;
    for (int index = 0; index < argc; index++) {
        if (take_argument(argv[index]))
            continue;
        fprintf(stderr,
                "counter: cannot use '%s'. It takes profile=FILE, which it must be able to write, "
                "and cache=KIB:WAYS:LINE_BYTES, in powers of two\n",
                argv[index]);
        return 1;
    }
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, instrument);
    qemu_plugin_register_vcpu_syscall_cb(plugin, watch_for_mark);
    qemu_plugin_register_atexit_cb(plugin, report_whole, NULL);
    return 0;
}
