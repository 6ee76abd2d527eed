/* What the counter uses of version 1 of QEMU's plugin interface, as QEMU 7.2 has it. Debian
 * packages no header for it. */
#ifndef BENCH_COUNTER_QEMU_H
#define BENCH_COUNTER_QEMU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    QEMU_INTERFACE_VERSION = 1,
    QEMU_INLINE_ADD = 0,
    QEMU_NO_REGISTERS = 0,
    QEMU_LOADS_AND_STORES = 3
};

typedef struct qemu_block qemu_block;
typedef struct qemu_instruction qemu_instruction;

typedef void qemu_on_translation(uint64_t plugin, qemu_block *block);
typedef void qemu_on_access(unsigned thread, uint32_t access, uint64_t address, void *user);
typedef void qemu_on_system_call(uint64_t plugin, unsigned thread, int64_t number, uint64_t first,
                                 uint64_t second, uint64_t third, uint64_t fourth, uint64_t fifth,
                                 uint64_t sixth, uint64_t seventh, uint64_t eighth);
typedef void qemu_on_exit(uint64_t plugin, void *user);

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, qemu_on_translation *callback);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t plugin, qemu_on_system_call *callback);
void qemu_plugin_register_atexit_cb(uint64_t plugin, qemu_on_exit *callback, void *user);
void qemu_plugin_register_vcpu_tb_exec_inline(qemu_block *block, int operation, void *counter,
                                              uint64_t amount);
void qemu_plugin_register_vcpu_mem_cb(qemu_instruction *instruction, qemu_on_access *callback,
                                      int registers, int directions, void *user);

size_t qemu_plugin_tb_n_insns(const qemu_block *block);
qemu_instruction *qemu_plugin_tb_get_insn(const qemu_block *block, size_t index);
uint64_t qemu_plugin_insn_vaddr(const qemu_instruction *instruction);
void *qemu_plugin_insn_haddr(const qemu_instruction *instruction);
unsigned qemu_plugin_mem_size_shift(uint32_t access);
bool qemu_plugin_mem_is_store(uint32_t access);

/* A plugin defines these. Each argument is NAME=VALUE, and a result other than 0 stops QEMU. */
extern const int qemu_plugin_version;
int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv);

#endif
