# `make lint` runs this in the build folder, and supplies:
#   srcdir      the source tree
#   PREPROCESS  the build's -I and -D flags
#   WARNINGS    its warning flags
#   OBJECTS     the library's objects
# Files are found by looking, so a new one cannot be forgotten.

CLANG = clang
CLANG_FORMAT = clang-format
CLANG_TIDY = clang-tidy
MYPY = mypy
SHELLCHECK = shellcheck
# A microcontroller's C library, for the code that must not need an operating system's.
NEWLIB = /usr/include/newlib

# How many steps the static analyser explores from each function. With its default, 225000, CI would
# pass its time limit; `make lint ANALYZER_NODES=225000` looks that deep.
ANALYZER_NODES = 6000

checks = format layers exports headers freestanding shell python tidy
.PHONY: all $(checks)
all: $(checks)

OUT = lint.out
here = $(srcdir)/tools/lint
folders = .ci assets bootstrap examples include platform src tests tools
# In a clone, git tells our files from those that a build in the source tree has made.
listed := $(shell cd $(srcdir) && if [ -e .git ]; then git ls-files -co --exclude-standard $(folders); \
	else find $(folders) -type f 2>/dev/null; fi)
files := $(patsubst $(srcdir)/%,%,$(wildcard $(listed:%=$(srcdir)/%)))
starting_with = $(shell cd $(srcdir) && awk '/^\043!.*$1/ { print FILENAME } { nextfile }' $(files))

sources = $(filter %.c,$(files))
headers = $(filter %.h,$(files))
public_headers = $(filter include/%,$(headers))
bare_sources = $(filter src/base/% src/raster/% src/mixer/%,$(sources))
shell_scripts = $(sort $(filter %.sh,$(files)) $(call starting_with,[\/ ](ba)?sh))
python_scripts = $(sort $(filter %.py,$(files)) $(call starting_with,python))

# Kernels are read for their own CPU, whichever this machine has; NEON for both of its CPUs.
bare = -ffreestanding -nostdlibinc -isystem $(NEWLIB)
cortex_m3 = --target=thumbv7m-none-eabi -mfloat-abi=soft $(bare)
sse2 = --target=x86_64-none-elf $(bare)
avx2 = $(sse2) -mavx2
armv6 = --target=armv6-none-eabi -munaligned-access -mfloat-abi=soft $(bare)
neon = --target=aarch64-none-elf $(bare)
neon32 = --target=armv7a-none-eabi -mfpu=neon -mfloat-abi=softfp $(bare)
kernel_flags = $(foreach tier,sse2 avx2 armv6 neon,$(if $(filter %$(tier).c,$1),$($(tier))))

format:
	@echo "  LINT     format"
	@cd $(srcdir) && $(CLANG_FORMAT) --dry-run --Werror $(sources) $(headers)

layers:
	@echo "  LINT     layers"
	@python3 $(here)/layers.py $(srcdir) $(OBJECTS)

exports:
	@echo "  LINT     exports"
	@CLANG='$(CLANG)' sh $(here)/exports.sh .libs/liblucero.so $(srcdir)/include

# Twice over, to try the include guard.
headers:
	@echo "  LINT     headers"
	@status=0; for header in $(public_headers:include/%=%); do \
		for language in 'c -std=c11' 'c++ -std=c++11'; do \
			printf '#include <%s>\n#include <%s>\n' $$header $$header | $(CLANG) -x $$language \
				-fsyntax-only $(WARNINGS) -Werror -I$(srcdir)/include - || status=1; \
		done; \
		[ $$header = lucero/lucero.h ] || \
			grep -q "^#include <$$header>" $(srcdir)/include/lucero/lucero.h || \
			{ echo "include/lucero/lucero.h: does not include <$$header>"; status=1; }; \
	done; exit $$status

shell:
	@echo "  LINT     shell"
	@cd $(srcdir) && $(SHELLCHECK) --external-sources --source-path=SCRIPTDIR $(shell_scripts)

# One run for each folder, since scripts in different folders may share a name.
python:
	@echo "  LINT     python"
	@cd $(srcdir) && status=0 && export MYPYPATH=tests/devices:tests/console && \
	$(foreach folder,$(sort $(dir $(python_scripts))), \
		{ $(MYPY) --strict --scripts-are-modules --ignore-missing-imports --no-error-summary \
			--cache-dir='$(CURDIR)/$(OUT)/mypy' \
			$(foreach script,$(python_scripts),$(if $(filter $(folder),$(dir $(script))),$(script))) \
			|| status=1; } &&) exit $$status

freestanding: $(bare_sources:%.c=$(OUT)/%.ll)
	@echo "  LINT     freestanding"
	@sh $(here)/freestanding.sh $^

$(OUT)/%.ll: $(srcdir)/%.c config.h
	@mkdir -p $(@D)
	@$(CLANG) $(or $(strip $(call kernel_flags,$<)),$(cortex_m3)) -std=c11 -fno-pic $(WARNINGS) -Werror \
		-I. -I$(srcdir)/include -I$(srcdir)/src -MMD -MP -MF $@.d -S -emit-llvm -o $@ $<

# A file is read again only when it, or a header that it includes, has changed.
tidy: $(sources:%=$(OUT)/%.tidy) $(patsubst %,$(OUT)/%.tidy32,$(filter %neon.c,$(sources)))

define run_tidy
	@echo "  TIDY     $*"
	@mkdir -p $(@D)
	@$(CLANG_TIDY) --quiet $< -- $1 -std=c11 $(PREPROCESS) -fno-caret-diagnostics -Wreserved-identifier \
		-Wp,-dependency-file,'$(CURDIR)/$@.d',-MP,-MT,$@ \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES)
	@touch $@
endef

$(OUT)/%.tidy: $(srcdir)/% $(srcdir)/.clang-tidy
	$(call run_tidy,$(if $(filter %mps2.c,$<),$(cortex_m3),$(call kernel_flags,$<)))

$(OUT)/%.tidy32: $(srcdir)/% $(srcdir)/.clang-tidy
	$(call run_tidy,$(neon32))

-include $(wildcard $(sources:%=$(OUT)/%.tidy*.d) $(bare_sources:%.c=$(OUT)/%.ll.d))
