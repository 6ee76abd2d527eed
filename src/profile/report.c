/* What --profile prints. Names come last in a row, so that any width or script keeps it aligned. */
#include <inttypes.h>

#include "base/printable.h"
#include "base/utf8.h"
#include "profile/profiler.h"

static double ms(uint64_t time_ns)
{
    return (double)time_ns / 1e6;
}

static double percent(uint64_t part, uint64_t whole)
{
    return whole ? 100.0 * (double)part / (double)whole : 0;
}

/* A terminal would obey a control character, so each becomes a space. */
static void print_name(FILE *output, const char *name)
{
    while (*name) {
        const uint32_t character = luc_utf8_next(&name);
        char bytes[4];
        fwrite(bytes, 1, luc_utf8_write(bytes, luc_is_printable(character) ? character : ' '),
               output);
    }
}

static void print_subsystem(FILE *output, const char *name, uint64_t start_up_ns,
                            const luc_histogram *frames, const luc_histogram *work)
{
    fprintf(output, "%-10s %9.2f %10.2f ", name, ms(start_up_ns), ms(frames->sum_ns));
    if (work)
        fprintf(output, "%5.1f%%", percent(frames->sum_ns, work->sum_ns));
    else
        fprintf(output, "%6s", "");
    fprintf(output, " %7.3f %7.3f %7.3f %7.3f %8.3f\n",
            frames->count ? ms(frames->sum_ns) / (double)frames->count : 0,
            ms(luc_histogram_percentile_ns(frames, 50)),
            ms(luc_histogram_percentile_ns(frames, 95)),
            ms(luc_histogram_percentile_ns(frames, 99)), ms(frames->most_ns));
}

static void print_subsystems(const luc_profiler *profiler, FILE *output)
{
    const luc_histogram *work = &profiler->work;
    fprintf(output, "\n%-10s %9s %10s %6s %7s %7s %7s %7s %8s\n", "Subsystem", "start-up", "frames",
            "share", "mean", "median", "95%", "99%", "worst");
    uint64_t start_up_ns = 0;
    for (luc_subsystem subsystem = 0; subsystem < LUC_SUBSYSTEM_COUNT; subsystem++) {
        const luc_histogram *frames = &profiler->subsystems[subsystem];
        if (subsystem == LUC_TIME_PRESENTING)
            print_subsystem(output, "ALL WORK", start_up_ns, work, work);
        start_up_ns += profiler->start_up_ns[subsystem];
        if (frames->sum_ns || profiler->start_up_ns[subsystem])
            print_subsystem(output, luc_subsystem_names[subsystem],
                            profiler->start_up_ns[subsystem], frames,
                            subsystem < LUC_TIME_PRESENTING ? work : NULL);
    }
}

static void print_worst_frame(FILE *output, const luc_timed_frame *frame)
{
    luc_subsystem most = 0;
    for (luc_subsystem subsystem = 0; subsystem < LUC_TIME_PRESENTING; subsystem++) {
        if (frame->subsystem_ns[subsystem] > frame->subsystem_ns[most])
            most = subsystem;
    }
    fprintf(output, "%10" PRIu64 " %9.3f  %s %.3f", frame->tick, ms(frame->work_ns),
            luc_subsystem_names[most], ms(frame->subsystem_ns[most]));
    if (frame->dearest) {
        fputs("; ", output);
        print_name(output, frame->dearest->name);
        fprintf(output, " %.3f", ms(frame->dearest_ns));
    }
    if (frame->level[0]) {
        fputs("; in ", output);
        print_name(output, frame->level);
    }
    fputc('\n', output);
}

static void print_worst_frames(const luc_profiler *profiler, FILE *output)
{
    if (profiler->worst[0].work_ns)
        fprintf(output, "\n%10s %9s  %s\n", "Worst tick", "work", "most of it");
    for (size_t place = 0; place < LUC_WORST_FRAMES && profiler->worst[place].work_ns; place++)
        print_worst_frame(output, &profiler->worst[place]);
}

/* Takes the account with the most time of its own out of a list. Of equals it takes the oldest. */
static luc_account *take_dearest(luc_account **first)
{
    luc_account **best = first;
    for (luc_account **link = first; *link; link = &(*link)->next) {
        if ((*link)->own_ns >= (*best)->own_ns)
            best = link;
    }
    luc_account *taken = *best;
    *best = taken->next;
    return taken;
}

static void sort_ledger(luc_ledger *ledger)
{
    luc_account *unsorted = ledger->first, **end = &ledger->first;
    while (unsorted) {
        *end = take_dearest(&unsorted);
        end = &(*end)->next;
    }
    *end = NULL;
}

static void print_account(FILE *output, const luc_account *account)
{
    fprintf(output, "%10" PRIu64 " %9.3f %10.3f  ", account->calls, ms(account->own_ns),
            ms(account->total_ns));
    print_name(output, account->name);
    if (*account->path) {
        fputs(", ", output);
        print_name(output, account->path);
        fprintf(output, ":%" PRId32, account->line);
    }
    fputc('\n', output);
}

static void print_ledger(FILE *output, const luc_ledger *ledger, const char *title,
                         size_t most_rows)
{
    size_t count = 0;
    uint64_t rest_calls = 0, rest_ns = 0;
    for (const luc_account *account = ledger->first; account; account = account->next) {
        if (account->calls == 0 && account->total_ns == 0)
            continue;
        if (count++ == 0)
            fprintf(output, "\n%10s %9s %10s  %s\n", "calls", "own", "total", title);
        if (count <= most_rows) {
            print_account(output, account);
        } else {
            rest_calls += account->calls;
            rest_ns += account->own_ns;
        }
    }
    if (count > most_rows)
        fprintf(output, "%10" PRIu64 " %9.3f %10s  and %zu more\n", rest_calls, ms(rest_ns), "",
                count - most_rows);
}

void luc_profiler_report(luc_profiler *profiler, FILE *output)
{
    static const struct {
        const char *title;
        size_t most_rows;
    } tables[LUC_ACCOUNT_KIND_COUNT] = {
        {"Procedure", 25}, {"Built-in", 10}, {"Zone", 25}, {"File loaded", 5}};

    fprintf(output,
            "Profile of %" PRIu64 " frame%s, of which %" PRIu64
            " had more work than fits in a tick. Times are in ms.\n",
            profiler->work.count, profiler->work.count == 1 ? "" : "s", profiler->late_count);
    print_subsystems(profiler, output);
    print_worst_frames(profiler, output);
    for (luc_account_kind kind = 0; kind < LUC_ACCOUNT_KIND_COUNT; kind++) {
        luc_ledger *ledger = &profiler->accounts.ledgers[kind];
        sort_ledger(ledger);
        print_ledger(output, ledger, tables[kind].title, tables[kind].most_rows);
    }
    fprintf(output,
            "\nOverhead: at least %.2f ms of these times went on timing %" PRIu64
            " spans, at %" PRIu64 " ns each.\nThey leave out %.2f ms of %s.\n",
            ms(profiler->span_count * profiler->ns_per_thousand_spans / 1000), profiler->span_count,
            profiler->ns_per_thousand_spans / 1000, ms(profiler->upkeep_ns),
            profiler->desc.trace_path ? "bookkeeping and writing the trace" : "bookkeeping");
}
