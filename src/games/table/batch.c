#include "games/table/batch.h"

#include "core/memory.h"

/* Arrow's buffers, in its order. The values of a text column are offsets into its bytes. */
enum { GAMES_VALIDITY, GAMES_VALUES, GAMES_BYTES, GAMES_BUFFER_COUNT };

/* The private data of a schema or an array. A parent's children follow it, and then pointers to them. */
typedef struct games_storage {
    ludex_allocator allocator;
    size_t size;
    lx_buffer buffers[GAMES_BUFFER_COUNT];
    const void *addresses[GAMES_BUFFER_COUNT];
    max_align_t rest[];
} games_storage;

static games_storage *games_new_storage(const ludex_allocator *allocator, size_t room)
{
    games_storage *storage = lx_allocate(allocator, sizeof *storage + room);
    if (!storage)
        return NULL;
    storage->allocator = *allocator;
    storage->size = sizeof *storage + room;
    for (size_t i = 0; i < GAMES_BUFFER_COUNT; i++)
        storage->buffers[i].allocator = &storage->allocator;
    return storage;
}

static void games_free_storage(games_storage *storage)
{
    ludex_allocator allocator = storage->allocator;
    for (size_t i = 0; i < GAMES_BUFFER_COUNT; i++)
        lx_buffer_free(&storage->buffers[i]);
    lx_release(&allocator, storage, storage->size);
}

/* ---- Schemas ---- */

static void games_release_schema(struct ArrowSchema *schema)
{
    for (int64_t i = 0; i < schema->n_children; i++)
        if (schema->children[i]->release)
            schema->children[i]->release(schema->children[i]);
    games_free_storage(schema->private_data);
    schema->release = NULL;
}

static bool games_describe_column(const ludex_table *table, const games_column *column,
                                  struct ArrowSchema *out)
{
    static const char *const formats[] = {
        [LX_TEXT_CELL] = "u", [LX_WHOLE_CELL] = "l", [LX_DECIMAL_CELL] = "g"};
    games_storage *storage = games_new_storage(&table->allocator, column->name.length + 1);
    if (storage)
        *out = (struct ArrowSchema){.format = formats[column->type],
                                    .name = memcpy(storage->rest, column->name.data, column->name.length),
                                    .flags = ARROW_FLAG_NULLABLE,
                                    .release = games_release_schema,
                                    .private_data = storage};
    return storage;
}

ludex_status games_make_schema(const ludex_table *table, struct ArrowSchema *out)
{
    size_t count = table->layout.column_count;
    games_storage *storage = games_new_storage(&table->allocator, count * (sizeof *out + sizeof(void *)));
    out->release = NULL;
    if (!storage)
        return LUDEX_NO_MEMORY;
    struct ArrowSchema *children = (void *)storage->rest;
    *out = (struct ArrowSchema){.format = "+s",
                                .name = "",
                                .children = (void *)(children + count),
                                .release = games_release_schema,
                                .private_data = storage};
    for (size_t i = 0; i < count; i++) {
        out->children[out->n_children++] = &children[i];
        if (!games_describe_column(table, &table->layout.columns[i], &children[i])) {
            games_release_schema(out);
            return LUDEX_NO_MEMORY;
        }
    }
    return LUDEX_OK;
}

/* ---- Arrays ---- */

static void games_release_array(struct ArrowArray *array)
{
    for (int64_t i = 0; i < array->n_children; i++)
        if (array->children[i]->release)
            array->children[i]->release(array->children[i]);
    games_free_storage(array->private_data);
    array->release = NULL;
}

static bool games_begin_array(const ludex_table *table, size_t room, int64_t buffer_count,
                              struct ArrowArray *out)
{
    games_storage *storage = games_new_storage(&table->allocator, room);
    *out = (struct ArrowArray){0};
    if (storage)
        *out = (struct ArrowArray){.n_buffers = buffer_count,
                                   .buffers = storage->addresses,
                                   .release = games_release_array,
                                   .private_data = storage};
    return storage;
}

static bool games_begin_column(const ludex_table *table, lx_cell_type type, struct ArrowArray *out)
{
    if (!games_begin_array(table, 0, type == LX_TEXT_CELL ? GAMES_BUFFER_COUNT : GAMES_BYTES, out))
        return false;
    if (type != LX_TEXT_CELL)
        return true;
    lx_buffer *buffers = ((games_storage *)out->private_data)->buffers;
    lx_put_bytes(&buffers[GAMES_VALUES], &(int32_t){0}, sizeof(int32_t));
    /* Some consumers want an address even where there are no bytes. */
    return !buffers[GAMES_VALUES].failed && lx_reserve(&buffers[GAMES_BYTES], 1);
}

ludex_status games_begin_batch(const ludex_table *table, struct ArrowArray *out)
{
    size_t count = table->layout.column_count;
    if (!games_begin_array(table, count * (sizeof *out + sizeof(void *)), 1, out))
        return LUDEX_NO_MEMORY;
    struct ArrowArray *children = (void *)((games_storage *)out->private_data)->rest;
    out->children = (void *)(children + count);
    for (size_t i = 0; i < count; i++) {
        out->children[out->n_children++] = &children[i];
        if (!games_begin_column(table, table->layout.columns[i].type, &children[i])) {
            games_release_array(out);
            return LUDEX_NO_MEMORY;
        }
    }
    return LUDEX_OK;
}

static ludex_status games_append_cell(struct ArrowArray *array, lx_cell_type type, const lx_cell *cell)
{
    lx_buffer *buffers = ((games_storage *)array->private_data)->buffers;
    lx_buffer *validity = &buffers[GAMES_VALIDITY], *values = &buffers[GAMES_VALUES],
              *bytes = &buffers[GAMES_BYTES];
    if (array->length % 8 == 0)
        lx_put_char(validity, 0);
    if (validity->failed)
        return LUDEX_NO_MEMORY;
    ((uint8_t *)validity->data)[array->length / 8] |= (uint8_t)(cell->known << array->length % 8);
    array->null_count += !cell->known;
    array->length++;

    if (type == LX_WHOLE_CELL) {
        lx_put_bytes(values, &cell->number, sizeof cell->number);
    } else if (type == LX_DECIMAL_CELL) {
        lx_put_bytes(values, &(double){(double)cell->number / GAMES_UNIT}, sizeof(double));
    } else {
        if (cell->text.length > INT32_MAX - bytes->length)
            return LUDEX_UNSUPPORTED;
        lx_put_text(bytes, cell->text);
        lx_put_bytes(values, &(int32_t){(int32_t)bytes->length}, sizeof(int32_t));
    }
    return values->failed || bytes->failed ? LUDEX_NO_MEMORY : LUDEX_OK;
}

ludex_status games_append_row(struct ArrowArray *batch, const games_layout *layout, const lx_cell *cells,
                              size_t *bytes)
{
    ludex_status status = LUDEX_OK;
    for (size_t i = 0; i < layout->column_count && status == LUDEX_OK; i++) {
        status = games_append_cell(batch->children[i], layout->columns[i].type, &cells[i]);
        *bytes += sizeof(int64_t) + cells[i].text.length;
    }
    batch->length++;
    return status;
}

void games_end_batch(struct ArrowArray *batch)
{
    for (int64_t i = 0; i < batch->n_children; i++) {
        games_storage *storage = batch->children[i]->private_data;
        for (size_t j = 0; j < GAMES_BUFFER_COUNT; j++)
            storage->addresses[j] = storage->buffers[j].data;
    }
}
