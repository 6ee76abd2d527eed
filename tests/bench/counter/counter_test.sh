#!/bin/sh
# usage: counter_test.sh EMULATOR..., in a cross build's folder
# The counter, on a loop that takes four instructions to load and store each word.
# shellcheck disable=SC2317 # `check` calls the cases.
# shellcheck source=../../build/common.sh
LUCERO_SOURCE=$(cd "$(dirname "$0")/../../.." && pwd)
. "$LUCERO_SOURCE/tests/build/common.sh"

emulator=$*

# count OPTIONS WORD_COUNT...
count() {
    plugin=tests/bench/counter/counter.so$1
    shift
    # shellcheck disable=SC2086 # The emulator has flags.
    $emulator -plugin "$plugin" tests/bench/counter/known_work "$@"
}

# grows_by COLUMN AMOUNT: from the last stretch but one to the last.
grows_by() {
    awk -v column="$1" -v amount="$2" '{ step = $column - last; last = $column } END { exit step != amount }' "$output"
}

# ends_within COLUMN LEAST MOST
ends_within() {
    awk -v column="$1" -v least="$2" -v most="$3" '{ last = $column } END { exit last < least || last > most }' "$output"
}

counts_instructions_exactly() {
    exits 0 count '' 1 1000 3000 && grows_by 1 8000
}

counts_loads_and_stores_exactly() {
    exits 0 count ,cache=16:4:32 1 1000 3000 && grows_by 2 8000 && grows_by 3 8000
}

# The marks touch a few lines of their own.
models_a_cache() {
    exits 0 count ,cache=16:4:32 65536 65536 && ends_within 4 262144 264000 && ends_within 5 262144 264000 &&
        exits 0 count ,cache=512:16:64 65536 65536 && ends_within 4 0 2000 && ends_within 5 0 0
}

names_functions_and_their_libraries() {
    exits 0 count ",profile=$scratch/profile" 1000 &&
        exits 0 python3 "$LUCERO_SOURCE/tests/bench/counter/functions.py" "$scratch/profile" &&
        said '4,00[0-9] .* rewrite_words$' && said 'read in libc\.so'
}

refuses_wrong_options() {
    for option in cache=17:4:32 cache=16:4 cache=1:64:64 "profile=$scratch/no/folder" colour=red; do
        exits 1 count ",$option" 1 && said "cannot use '$option'" || return 1
    done
}

finds_growth_past_five_percent() {
    exits 0 env PYTHONPATH="$LUCERO_SOURCE/tests/bench/counter" python3 -B -c 'import demo
print(*demo.find_growth({"less": 50, "within": 105, "past": 106, "new": 1},
                        {"less": 100, "within": 100, "past": 100, "gone": 1}), sep="\n")' &&
        said '^past: 106 is 6.0% over' && said '^new: ' && said '^gone: ' && never_said 'less|within'
}

for case in counts_instructions_exactly counts_loads_and_stores_exactly models_a_cache \
    names_functions_and_their_libraries refuses_wrong_options finds_growth_past_five_percent; do
    check $case $case
done
finish
