#include "core/automaton.h"

lx_automaton lx_automaton_start(ludex_record *record, const lx_engine *engine)
{
    enum { FIRST_CAPACITY = 16 };
    unsigned *states = lx_take_zeroed(record, FIRST_CAPACITY, sizeof *states);
    return (lx_automaton){record, engine, states, 0, FIRST_CAPACITY};
}

int lx_automaton_step(lx_automaton *automaton, int token)
{
    if (automaton->states && automaton->top + 1 == automaton->capacity) {
        automaton->states =
            lx_double(automaton->record, automaton->states, automaton->capacity, sizeof *automaton->states);
        automaton->capacity *= 2;
    }
    return automaton->states ? automaton->engine->step(automaton->states, &automaton->top, token)
                             : LX_REFUSED;
}

static bool takes(lx_automaton *automaton, int token)
{
    int step;
    do
        step = lx_automaton_step(automaton, token);
    while (step >= 0);
    return step != LX_REFUSED;
}

/* Tries the token on a copy, since the automaton may reduce before it refuses. */
static bool would_take(const lx_automaton *automaton, lx_automaton *copy, int token)
{
    if (automaton->record->out_of_memory)
        return false;
    copy->top = automaton->top;
    memcpy(copy->states, automaton->states, (automaton->top + 1) * sizeof *copy->states);
    return takes(copy, token);
}

static bool is_listed(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(names[i], name) == 0)
            return true;
    return false;
}

/* The parser reduces before it refuses, so its stack cannot say what it expected. The log is played again. */
const char *lx_expected_tokens(ludex_record *record, const lx_grammar *grammar, size_t first_token)
{
    lx_automaton automaton = lx_automaton_start(record, grammar->engine);
    for (size_t i = first_token; i < record->tokens.length; i++)
        takes(&automaton, (uint8_t)record->tokens.data[i]);
    lx_automaton copy = automaton;
    copy.states = lx_take(record, copy.capacity, sizeof *copy.states);

    const char *names[UINT8_MAX + 1];
    size_t count = 0;
    for (int i = 1; i <= grammar->engine->token_count; i++) {
        int token = i % grammar->engine->token_count;
        const char *name = grammar->token_names[token];
        if (*name && !is_listed(names, count, name) && would_take(&automaton, &copy, token))
            names[count++] = name;
    }
    lx_buffer *list = &record->scratch;
    lx_buffer_clear(list);
    for (size_t i = 0; i < count; i++) {
        if (i)
            lx_put(list, i + 1 < count ? ", " : " or ");
        lx_put(list, names[i]);
    }
    record->out_of_memory |= list->failed;
    return lx_take_string(record, (ludex_text){list->data, list->length});
}

uint32_t lx_end_of_bad_token(const lx_scanner *scanner, lx_phrase phrase)
{
    uint32_t character;
    if (phrase.end != phrase.start + 1)
        return phrase.end;
    return phrase.start +
           (uint32_t)lx_decode(scanner->record->text + phrase.start, scanner->limit, &character);
}
