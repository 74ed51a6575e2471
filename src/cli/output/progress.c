#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>

#include "cli/output/messages.h"

/* The clock is read once per this many bytes. */
enum { CHECK_EVERY = 1 << 18 };
static const double first_delay = 1.0, redraw_delay = 0.2;

static struct {
    const ludex_source *source;
    uint64_t next_check, first_taken;
    double began, next_drawing;
    atomic_bool drawn;
} progress;

void cli_progress_begin(const ludex_source *source)
{
    uint64_t size;
    progress.source = source;
    progress.next_check = source && sys_is_terminal(SYS_STANDARD_ERROR) ? 0 : UINT64_MAX;
    progress.began = sys_seconds();
    progress.next_drawing = progress.began + first_delay;
    ludex_source_file_progress(source, &progress.first_taken, &size);
}

static void draw_progress(uint64_t records, uint64_t offset, double elapsed)
{
    uint64_t taken, size;
    ludex_source_file_progress(progress.source, &taken, &size);
    double megabytes = (double)(offset - (offset > progress.first_taken ? progress.first_taken : 0)) / 1e6;
    (void)fprintf(stderr, "\r%.0f MB, %" PRIu64 " records, %.0f MB/s", megabytes, records,
                  megabytes / elapsed);
    if (size >= taken && taken > progress.first_taken) {
        unsigned left =
            (unsigned)(elapsed * (double)(size - taken) / (double)(taken - progress.first_taken) + 0.5);
        (void)fprintf(stderr, ", %.0f%%, %u:%02u left", 100 * (double)taken / (double)size, left / 60,
                      left % 60);
    }
    (void)fputs("\033[K", stderr);
    progress.drawn = true;
    (void)fflush(stderr);
}

void cli_progress_update(uint64_t records, uint64_t offset)
{
    if (offset < progress.next_check)
        return;
    progress.next_check = offset + CHECK_EVERY;
    double now = sys_seconds();
    if (now < progress.next_drawing)
        return;
    progress.next_drawing = now + redraw_delay;
    draw_progress(records, offset, now - progress.began);
}

void cli_progress_count_file(uint64_t records)
{
    static uint64_t files;
    static double next_drawing;
    static bool is_shown;
    if (!files++) {
        is_shown = sys_is_terminal(SYS_STANDARD_ERROR);
        next_drawing = sys_seconds() + first_delay;
    }
    if (!is_shown || sys_seconds() < next_drawing)
        return;
    next_drawing = sys_seconds() + redraw_delay;
    (void)fprintf(stderr, "\r%" PRIu64 " files, %" PRIu64 " records\033[K", files, records);
    progress.drawn = true;
    (void)fflush(stderr);
}

void cli_progress_clear(void)
{
    static const char erase_line[] = "\r\033[K";
    if (atomic_exchange(&progress.drawn, false))
        sys_write(SYS_STANDARD_ERROR, erase_line, sizeof erase_line - 1);
}
