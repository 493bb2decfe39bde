#include "reading/reading.h"

#include <string.h>

#include "core/unicode.h"
#include "reading/drafts.h"

// A grammar that is ambiguous enough to use these up reads nothing.
enum { STEPS = 4000000, STEPS_FOR_TOKEN = 20000 };

static bool has_any_word(const Tokens *tokens, const GrammarNode *line) {
    FOR_SIBLINGS(word, line->child) {
        if (tokens->has_word[word->value])
            return true;
    }
    return false;
}

static bool has_cues(const Tokens *tokens, uint32_t lines) {
    FOR_SIBLINGS(line, lines) {
        if (line->kind == LINE_CUE && !has_any_word(tokens, line))
            return false;
    }
    return true;
}

static void insert(Arena *arena, Readings *readings, Reading reading) {
    if (!ARENA_PUSH(arena, readings, reading))
        return;
    size_t at = readings->count - 1;
    for (; at > 0 && readings->items[at - 1].cost > reading.cost; at--)
        readings->items[at] = readings->items[at - 1];
    readings->items[at] = reading;
}

// Whether the wording needs no question, or has one whose words are in the text.
static bool may_ask(const Chart *chart, const Wording *wording) {
    bool needs_question = false;
    for (int is_own = 0; is_own < 2; is_own++) {
        FOR_SIBLINGS(line, is_own ? wording->own : wording->shared) {
            needs_question |= line->kind == LINE_QUESTION;
            if (line->kind == LINE_QUESTION && pattern_may_match(chart, grammar_node(line->child)))
                return true;
        }
    }
    return !needs_question;
}

// The covers are left on the chart's stack.
static Chart parse(Job *job, const Tokens *tokens, uint8_t *prospects, const Wording *wording,
                   bool is_lenient) {
    Chart chart = {job,
                   {.job = job},
                   tokens,
                   prospects,
                   .steps_left = STEPS + (uint64_t)STEPS_FOR_TOKEN * tokens->count};
    bool is_worth_trying = prospects && (is_lenient || may_ask(&chart, wording));
    if (is_worth_trying && accounting_start(&chart, wording))
        cover_text(&chart, is_lenient);
    return chart;
}

static void chart_free(Chart *chart) {
    job_free(chart->job, (void *)chart->lines.items);
    job_free(chart->job, chart->matches.items);
    job_free(chart->job, (void *)chart->leaves.items);
    job_free(chart->job, chart->entries);
    arena_free(&chart->arena);
}

static void try_wording(Arena *arena, const Tokens *tokens, uint8_t *prospects,
                        const Context *context, const Wording *wording, bool is_lenient,
                        Readings *readings) {
    Job *job = arena->job;
    Chart chart = parse(job, tokens, prospects, wording, is_lenient);
    for (size_t i = 0; i < chart.matches.count && !job_failed(job); i++) {
        const Match *cover = &chart.matches.items[i];
        Reading reading = {grammar_string(wording->topic), grammar_string(wording->form),
                           cover->cost};
        if (!drafts_make(&chart, cover, context, arena, &reading))
            continue;
        bool is_whole = !reading.lacks_question && !reading.missing;
        bool is_empty = !reading.refusal && reading.drafts.items[0].count == 0;
        if (!is_lenient && !is_empty && (is_whole || reading.refusal))
            insert(arena, readings, reading);
        if (is_lenient && trail_hash(cover->effects)) {
            reading.cost += COST_OF_UNREAD * (reading.lacks_question + (reading.missing != NULL));
            insert(arena, readings, reading);
            break;
        }
    }
    chart_free(&chart);
}

static bool try_all(Arena *arena, const Tokens *tokens, const Context *context, bool is_lenient,
                    Readings *readings) {
    uint8_t *prospects = job_alloc(arena->job, GRAMMAR_NODE_COUNT);
    *readings = (Readings){0};
    for (size_t i = 0; i < GRAMMAR_WORDING_COUNT && !job_failed(arena->job); i++) {
        const Wording *wording = &GRAMMAR_WORDINGS[i];
        if (context->form && strcmp(context->form, grammar_string(wording->form)) != 0)
            continue;
        if (context->topic && strcmp(context->topic, grammar_string(wording->topic)) != 0)
            continue;
        if (has_cues(tokens, wording->shared) && has_cues(tokens, wording->own))
            try_wording(arena, tokens, prospects, context, wording, is_lenient, readings);
    }
    job_free(arena->job, prospects);
    return !job_failed(arena->job);
}

bool reading_find(Arena *arena, const Tokens *tokens, const Context *context, Readings *readings) {
    return try_all(arena, tokens, context, false, readings);
}

bool reading_find_nearest(Arena *arena, const Tokens *tokens, const Context *context,
                          Readings *readings) {
    Tokens start = *tokens;
    size_t length =
        tokens->length > LONGEST_NEAR_MISS ? utf8_whole_length(tokens->text, LONGEST_NEAR_MISS) : 0;
    if (length && !tokens_read(arena, arena_string(arena, tokens->text, length), &start))
        return false;
    return try_all(arena, &start, context, true, readings);
}

bool reading_is_idle(Job *job, const Tokens *tokens) {
    uint8_t *prospects = job_alloc(job, GRAMMAR_NODE_COUNT);
    Chart chart = parse(job, tokens, prospects, &(Wording){0}, false);
    bool is_idle = chart.matches.count > 0;
    chart_free(&chart);
    job_free(job, prospects);
    return is_idle;
}
