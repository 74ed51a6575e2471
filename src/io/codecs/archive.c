#include "io/codecs/archive.h"

#include <stdio.h>
#include <string.h>

#include "io/codecs/frames.h"

enum { LONGEST_MARK = 3 };

static uint64_t position_of(const io_archive *archive)
{
    return archive->taken - archive->flow.in_left;
}

static void move_to(io_archive *archive, uint64_t offset)
{
    archive->taken = offset;
    archive->flow.in_left = 0;
    archive->at_end = archive->within_member = archive->holds_text = false;
}

static bool has_frames(const io_archive *archive)
{
    return archive->input->file.regular && archive->codec->decode_whole;
}

static ludex_status restart_codec(io_archive *archive)
{
    io_archive_close(archive);
    archive->decoded.length = 0;
    archive->state = archive->codec->open(false);
    return archive->state ? LUDEX_OK : LUDEX_NO_MEMORY;
}

ludex_status io_archive_open(io_archive *archive, const uint8_t *head, size_t length)
{
    archive->flow.in = memcpy(archive->packed, head, length);
    archive->taken = archive->flow.in_left = length;
    archive->end = archive->extra = UINT64_MAX;
    if (archive->codec->open)
        return restart_codec(archive);
    (void)snprintf(archive->input->error, sizeof archive->input->error,
                   "this is a %s archive, and ludex was built without %s; unpack it first",
                   archive->codec->name, archive->codec->name);
    return LUDEX_DAMAGED;
}

void io_archive_close(io_archive *archive)
{
    io_decoders_stop(archive->decoders);
    if (archive->state)
        archive->codec->close(archive->state, false);
    archive->state = archive->decoders = NULL;
}

/* Adds to what is left of the packed bytes. */
static ludex_status refill(io_archive *archive)
{
    io_flow *flow = &archive->flow;
    flow->in = memmove(archive->packed, flow->in, flow->in_left);
    uint8_t *space = archive->packed + flow->in_left;
    size_t room = sizeof archive->packed - flow->in_left, length;
    ludex_status status = LUDEX_OK;
    if (!archive->input->file.regular)
        status = io_read(archive->input, space, room, &length);
    else if (!sys_read_at(&archive->input->file, archive->taken, space, room, &length))
        status = io_fail_with_errno(archive->input);
    if (status != LUDEX_OK)
        return status;
    archive->at_end = length == 0;
    archive->taken += length;
    flow->in_left += length;
    return LUDEX_OK;
}

static ludex_status fail_as_damaged(io_archive *archive, const char *how, uint64_t offset)
{
    (void)snprintf(archive->input->error, sizeof archive->input->error, "the %s archive is %s near byte %llu",
                   archive->codec->name, how, (unsigned long long)offset);
    return LUDEX_DAMAGED;
}

/* As bzip2 itself does, this takes for rubbish what follows a member and starts no other. */
static bool ends_in_rubbish(io_archive *archive)
{
    const char *mark = archive->codec->member_mark;
    io_flow *flow = &archive->flow;
    if (!mark || !archive->after_member ||
        memcmp(flow->in, mark, flow->in_left < strlen(mark) ? flow->in_left : strlen(mark)) == 0)
        return false;
    (void)snprintf(archive->warning, sizeof archive->warning,
                   "the %s archive ends at byte %llu, and the trailing bytes were ignored",
                   archive->codec->name, (unsigned long long)position_of(archive));
    flow->in_left = 0;
    return archive->at_end = true;
}

/* Whether other threads have decoded the frames that start here. One frame alone gives them nothing to do. */
static bool take_decoded(io_archive *archive)
{
    uint64_t next;
    if (archive->threads < 2 || !archive->after_member || !has_frames(archive) ||
        position_of(archive) >= archive->input->file.size)
        return false;
    if (!archive->decoders)
        archive->decoders = io_decoders_start(&archive->input->file, archive->threads, archive->end);
    if (!io_decoders_take(archive->decoders, position_of(archive), &archive->decoded, &next))
        return false;
    move_to(archive, next);
    return true;
}

static bool needs_input(const io_archive *archive)
{
    size_t wanted = archive->within_member ? 1 : LONGEST_MARK;
    return archive->flow.in_left < wanted && !archive->holds_text && !archive->decoded.length &&
           !archive->at_end;
}

static void give_decoded(io_archive *archive)
{
    io_flow *flow = &archive->flow;
    size_t length = flow->out_left < archive->decoded.length ? flow->out_left : archive->decoded.length;
    memcpy(flow->out, archive->decoded.data, length);
    archive->decoded = (ludex_text){archive->decoded.data + length, archive->decoded.length - length};
    flow->out += length;
    flow->out_left -= length;
}

/* LUDEX_END at the end of the archive. */
static ludex_status take_step(io_archive *archive)
{
    io_flow *flow = &archive->flow;
    if (!archive->within_member) {
        /* Block devices and tape archivers pad the end with zeros. */
        if (flow->in_left && *flow->in == 0) {
            flow->in++;
            flow->in_left--;
            return LUDEX_OK;
        }
        if (!flow->in_left || ends_in_rubbish(archive))
            return LUDEX_END;
        if (take_decoded(archive))
            return LUDEX_OK;
    }
    size_t room = flow->out_left, packed = flow->in_left;
    io_step step = archive->codec->step(archive->state, flow);
    if (step == IO_NEEDS_DICTIONARY) {
        (void)snprintf(archive->input->error, sizeof archive->input->error,
                       "the zstd archive needs the dictionary that it was packed with; pipe it through zstd "
                       "-dc -D FILE");
        return LUDEX_DAMAGED;
    }
    if (step == IO_CORRUPT || step == IO_NO_MEMORY)
        return step == IO_CORRUPT ? fail_as_damaged(archive, "corrupt", position_of(archive))
                                  : LUDEX_NO_MEMORY;
    archive->within_member = step == IO_GOING;
    archive->after_member |= step == IO_MEMBER_ENDED;
    archive->holds_text = archive->within_member && !flow->out_left;
    if (archive->within_member && archive->at_end && !packed && flow->out_left == room)
        return fail_as_damaged(archive, "cut short", archive->taken);
    return LUDEX_OK;
}

static bool is_past_selection(const io_archive *archive)
{
    uint64_t position = position_of(archive);
    return !archive->decoded.length &&
           (position > archive->end || (position == archive->end && !archive->within_member));
}

ludex_status io_archive_read(io_archive *archive, char *buffer, size_t capacity, size_t *length)
{
    ludex_status status = LUDEX_OK;
    for (*length = 0; status == LUDEX_OK && *length < capacity;) {
        bool in_extra = is_past_selection(archive);
        size_t room =
            in_extra && archive->extra < capacity - *length ? (size_t)archive->extra : capacity - *length;
        if (!room || (*length && needs_input(archive) && !io_wait(archive->input, 0)))
            break;
        archive->flow.out = buffer + *length;
        archive->flow.out_left = room;
        if (archive->decoded.length)
            give_decoded(archive);
        else
            status = needs_input(archive) ? refill(archive) : take_step(archive);
        *length += room - archive->flow.out_left;
        archive->extra -= in_extra ? room - archive->flow.out_left : 0;
    }
    return status == LUDEX_END ? LUDEX_OK : status;
}

bool io_archive_wait(const io_archive *archive, unsigned milliseconds)
{
    return !needs_input(archive) || io_wait(archive->input, milliseconds);
}

static ludex_status refuse_selection(io_archive *archive, const char *reason)
{
    (void)snprintf(archive->input->error, sizeof archive->input->error, "%s", reason);
    return LUDEX_UNSUPPORTED;
}

ludex_status io_archive_select(io_archive *archive, uint64_t start, uint64_t end, uint64_t extra)
{
    const sys_input *input = &archive->input->file;
    if (!has_frames(archive))
        return refuse_selection(archive,
                                "a range needs a plain file or a zstd file of many frames, as pzstd writes");
    if (!io_has_many_frames(input))
        return refuse_selection(archive,
                                "a range needs many frames, and this zstd archive has one; repack it: "
                                "zstd -dc OLD.zst | pzstd -o NEW.zst");
    uint64_t first = 0, last = UINT64_MAX;
    if (!io_skip_frames(input, &first, start))
        return fail_as_damaged(archive, "cut short or corrupt", first);
    /* With damage in the way, reading goes on until it meets it. */
    if (end < input->size && (last = first, !io_skip_frames(input, &last, end)))
        last = UINT64_MAX;
    move_to(archive, first);
    archive->end = last;
    archive->extra = extra;
    /* The search for a cut reads too little to be worth other threads. */
    archive->after_member = false;
    return restart_codec(archive);
}
