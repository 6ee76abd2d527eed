# Builds base, raster and mixer for a microcontroller, with no configure. From any folder:
#
#   make -f LUCERO/tools/firmware/Makefile CPU_FLAGS='-mcpu=cortex-m3 -mthumb'
#
# That makes build-firmware/liblucero.a. docs/microcontrollers.md has more.

# The start of the tools' names.
CROSS = arm-none-eabi-
# They must match those of the firmware.
CPU_FLAGS = -mcpu=cortex-m3 -mthumb
OPTIMIZE = -Os
# The most sounds at once, from 1 to 64.
VOICES = 8
OUT = build-firmware

CC = $(CROSS)gcc
AR = $(CROSS)ar

lucero := $(patsubst %/tools/firmware/Makefile,%,$(abspath $(lastword $(MAKEFILE_LIST))))
version := $(shell awk -F '[][]' '/^AC_INIT/ { print $$4 }' $(lucero)/configure.ac)
sources := $(filter-out %_sse2.c %_avx2.c %_armv6.c %_neon.c, \
	$(wildcard $(lucero)/src/base/*.c $(lucero)/src/raster/*.c $(lucero)/src/mixer/*.c))
# An archive knows its members by name alone, and both raster and mixer have a kernels.c.
object_of = $(OUT)/$(subst /,-,$(1:$(lucero)/src/%.c=%)).o
objects := $(foreach source,$(sources),$(call object_of,$(source)))
compile = $(CC) $(CPU_FLAGS) $(OPTIMIZE) -std=c11 -ffreestanding -fbuiltin -ffunction-sections \
	-fdata-sections -DLUC_MAX_VOICES=$(VOICES) -I$(lucero)/include $(EXTRA_FLAGS)

$(OUT)/liblucero.a: $(objects)
	@echo "  AR       $@"
	@rm -f $@ && $(AR) rcs $@ $^

define object_rule
$(call object_of,$1): $1 $(OUT)/flags
	@echo "  CC       $$@"
	@$$(compile) -DPACKAGE_VERSION='"$(version)"' -I$(lucero)/src -MMD -MP -c -o $$@ $$<
endef
$(foreach source,$(sources),$(eval $(call object_rule,$(source))))

# It changes only with the flags, so that objects for two CPUs are never mixed.
$(OUT)/flags: always
	@command -v $(firstword $(CC)) >/dev/null || { echo "$(firstword $(CC)) is missing: run" \
		"'sudo apt install gcc-arm-none-eabi libnewlib-arm-none-eabi', or set CROSS" >&2; exit 1; }
	@mkdir -p $(OUT)
	@echo '$(compile)' | cmp -s - $@ || echo '$(compile)' >$@

.PHONY: always
-include $(objects:.o=.d)
