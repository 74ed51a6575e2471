#include "core/trace.h"

#include "author/game.h"
#include "core/parser.h"

typedef struct lx_trace {
    lx_buffer *out;
    bool with_steps;
    bool ended;     /* A grammar has refused a token. Whatever is parsed after that is only for advice. */
    unsigned depth; /* Of grammars that call each other. */
    const lx_grammar *grammar;
    lx_automaton automaton; /* It keeps pace with the real one. */
} lx_trace;

static void start_line(const lx_trace *trace, const char *word)
{
    lx_put_repeated(trace->out, '\n', trace->out->length > 0);
    lx_put_repeated(trace->out, ' ', 2 * ((size_t)trace->depth - 1));
    lx_put(trace->out, word);
}

static void note_token(const lx_trace *trace, const lx_scanner *scanner, const char *word, int token,
                       lx_phrase phrase)
{
    const uint8_t *text = scanner->record->text;
    const char *symbol = token > 0 ? trace->grammar->engine->symbols[token] : token ? "(no token)" : "(end)";
    start_line(trace, word);
    lx_put_format(trace->out, "%s %u..%u ", symbol, (unsigned)phrase.start, (unsigned)phrase.end);
    lx_put_json(trace->out, lx_text_between(text + phrase.start, text + phrase.end));
}

static void note_steps(lx_trace *trace, const lx_scanner *scanner, int token, lx_phrase phrase)
{
    int step = LX_REFUSED;
    while (token >= 0 && (step = lx_automaton_step(&trace->automaton, token)) >= 0) {
        start_line(trace, "reduce ");
        lx_put(trace->out, trace->grammar->engine->rules[step]);
    }
    if (step == LX_ACCEPTED)
        start_line(trace, "accept");
    else
        note_token(trace, scanner, step == LX_SHIFTED ? "shift  " : "refuse ", token, phrase);
}

static int scan_and_note(lx_scanner *scanner, lx_phrase *phrase)
{
    lx_trace *trace = scanner->record->trace;
    int token = trace->grammar->scan(scanner, phrase);
    const lx_report *error = lx_error(scanner->record);
    if (token == LX_STOP && !error)
        return token;
    if (token == LX_BAD_TOKEN)
        phrase->end = lx_end_of_bad_token(scanner, *phrase);
    lx_phrase shown = token == LX_STOP ? (lx_phrase){error->start, error->end, 0, 0} : *phrase;
    if (trace->with_steps)
        note_steps(trace, scanner, token, shown);
    else
        note_token(trace, scanner, "", token, shown);
    return token;
}

bool lx_run_traced(const lx_grammar *grammar, lx_scanner *scanner, lx_mistake *mistake)
{
    ludex_record *record = scanner->record;
    lx_trace *trace = record->trace, outer = *trace;
    if (trace->ended || record->muted)
        return grammar->engine->run(scanner, grammar->scan, mistake);
    trace->depth++;
    trace->grammar = grammar;
    trace->automaton = lx_automaton_start(record, grammar->engine);
    bool accepted = grammar->engine->run(scanner, scan_and_note, mistake);
    *trace = outer;
    trace->ended = !accepted && !trace->depth;
    return accepted;
}

static void parse_again(ludex_record *record, lx_trace trace)
{
    ludex_record again;
    lx_outline outline;
    lx_record_init(&again, record->notation, record->allocator, &outline);
    lx_record_reset(&again, record->text, record->length);
    again.parser = record->parser;
    again.vectors = false; /* So that the tokens are those of the re2c rules, on every machine. */
    again.trace = &trace;
    lx_parse_text(&again);
    trace.out->failed |= again.out_of_memory;
    lx_record_free(&again);
}

void lx_write_tokens(ludex_record *record, lx_buffer *out)
{
    parse_again(record, (lx_trace){.out = out});
}

void lx_write_trace(ludex_record *record, lx_buffer *out)
{
    parse_again(record, (lx_trace){.out = out, .with_steps = true});
}
