# `make fuzz-basic` runs this in the build folder, and supplies:
#   srcdir      the source tree
#   PREPROCESS  the build's -I and -D flags
# libFuzzer needs clang and its own instrumentation, so this compiles BASIC again, whatever CC is.

CLANG = clang
FUZZ_FLAGS = -max_total_time=600

OUT = fuzz.out
flags = -std=c11 -O1 -g1 -ffp-contract=off -fsanitize=address,undefined -fno-sanitize-recover=all
sources = $(wildcard $(addprefix $(srcdir)/,src/base/*.c src/basic/*.c src/basic/*/*.c src/profile/*.c \
	tests/basic/callbacks.c tests/fuzz/*.c))
objects = $(sources:$(srcdir)/%.c=$(OUT)/%.o)
scripts = $(wildcard $(srcdir)/tests/basic/scripts/*.bas)

.PHONY: run
.DELETE_ON_ERROR:
run: $(OUT)/basic $(OUT)/basic.dict $(OUT)/seeds
	@mkdir -p $(OUT)/corpus
	$(OUT)/basic -dict=$(OUT)/basic.dict -max_len=4096 -mutate_depth=3 -timeout=25 -artifact_prefix=$(OUT)/ \
		$(FUZZ_FLAGS) $(OUT)/corpus $(OUT)/seeds

$(OUT)/basic: $(objects)
	@echo "  CCLD     $@"
	@$(CLANG) $(flags) -fsanitize=fuzzer -o $@ $^ -lm

$(OUT)/%.o: $(srcdir)/%.c
	@echo "  CC       $@"
	@mkdir -p $(@D)
	@$(CLANG) $(flags) -fsanitize=fuzzer-no-link $(PREPROCESS) -MMD -MP -c -o $@ $<

# The keywords, and the name in each native's row.
$(OUT)/basic.dict: $(srcdir)/src/basic/compiler/lexer.h $(sources)
	@mkdir -p $(@D)
	@{ grep -ohE 'WORD\(\w+, "\w+"' $<; grep -ohE '\{"(Default )?(Sub|Function|Const|Property .et) \w+' $^; } | \
		sed -E 's/.*[ "](\w+)"?$$/"\1"/' | sort -u >$@

# Each program of the test scripts, without the comments that say what it should do.
$(OUT)/seeds: $(scripts) $(srcdir)/tests/fuzz/host.bas
	@rm -rf $@ && mkdir -p $@
	@awk 'FNR == 1 || /^\047---$$/ { close(seed); seed = "$@/" ++count ".bas" } \
		{ sub(/ *\047[>!?].*/, "") } /./ { print >seed }' $(scripts)
	@cp $(srcdir)/tests/fuzz/host.bas $@

-include $(wildcard $(objects:.o=.d))
