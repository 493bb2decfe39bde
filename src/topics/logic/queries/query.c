#include "topics/logic/queries/query.h"

#include <string.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "math/formula/evaluate.h"
#include "math/formula/symbol.h"

static bool is_of_word(uint32_t character) {
    bool is_digit = character >= '0' && character <= '9';
    return unicode_is_letter(character) || is_digit || character == '-' || character == '_';
}

static bool is_connective(const char *word) {
    static const char *const CONNECTIVES[] = {"и", "или", "не", "and", "or", "not"};
    for (size_t i = 0; i < COUNT_OF(CONNECTIVES); i++)
        if (symbol_names_alike(word, CONNECTIVES[i]))
            return true;
    return false;
}

static void add_word(Queries *queries, Pieces *parts) {
    if (parts->count == 0)
        return;
    const char *word = pieces_joined(queries->arena, parts, " ");
    for (size_t i = 0; i < queries->words.count; i++)
        if (symbol_names_alike(queries->words.items[i], word))
            return;
    (void)LIST_PUSH(queries->arena->job, &queries->words, word);
}

// Words that only blanks part are one: «Новый год».
static void collect_words(Queries *queries, const char *text) {
    Pieces parts = {0};
    const char *end = text + strlen(text), *start = text;
    for (const char *next = text, *here = text; here < end;) {
        uint32_t character = utf8_next(&next, end);
        bool ends_word = !is_of_word(character) || next == end;
        const char *after = is_of_word(character) ? next : here;
        if (ends_word && after > start) {
            const char *word = arena_string(queries->arena, start, (size_t)(after - start));
            if (is_connective(word))
                add_word(queries, &parts);
            else
                pieces_add(queries->arena, &parts, word);
        }
        if (!is_of_word(character) && !unicode_is_blank(character))
            add_word(queries, &parts);
        start = ends_word ? next : start;
        here = next;
    }
    add_word(queries, &parts);
}

static void print_query(Text *text, const Formula *formula, FormulaKind parent) {
    if (formula->kind == FORMULA_VARIABLE) {
        text_add(text, formula->name);
        return;
    }
    if (formula->kind == FORMULA_NOT) {
        text_add(text, "~");
        print_query(text, formula->operands[0], FORMULA_NOT);
        return;
    }
    bool has_brackets = parent != FORMULA_KINDS && parent != formula->kind;
    text_add(text, has_brackets ? "(" : "");
    print_query(text, formula->operands[0], formula->kind);
    text_add(text, formula->kind == FORMULA_AND ? " & " : " | ");
    print_query(text, formula->operands[1], formula->kind);
    text_add(text, has_brackets ? ")" : "");
}

static bool is_query(const Formula *formula) {
    for (size_t i = 0; i < formula->count; i++)
        if (!is_query(formula->operands[i]))
            return false;
    FormulaKind kind = formula->kind;
    return kind == FORMULA_VARIABLE || kind == FORMULA_NOT || kind == FORMULA_AND ||
           kind == FORMULA_OR;
}

static bool read_query(Queries *queries, const char *written, Query *query) {
    Arena *arena = queries->arena;
    Job *job = arena->job;
    if (strcmp(written, "*") == 0) {
        *query = (Query){"*", UINT64_MAX >> (64 - region_count(queries))};
        return true;
    }
    FormulaNotation notation = {arena, queries->words, .wordings = queries->words.items,
                                .closed = true};
    const Formula *formula = formula_parse_text(&notation, written, FORMULA_AS_BOOLEAN);
    if (!formula)
        return false;
    if (!is_query(formula))
        return fail(job, STATUS_BAD_INPUT, "%s",
                    tr(job, "a query joins its words only by &, | and ~"));
    *query = (Query){0};
    for (unsigned region = 0; region < region_count(queries); region++) {
        int64_t values[LIMIT_RANKED_WORDS];
        bool holds = false;
        for (size_t i = 0; i < queries->words.count; i++)
            values[i] = region >> i & 1;
        formula_holds(&(Bindings){job, values}, formula, &holds);
        query->regions |= (Regions)holds << region;
    }
    Text text = {.job = job};
    print_query(&text, formula, FORMULA_KINDS);
    query->phrase = arena_keep(arena, &text);
    return !job_failed(job);
}

bool queries_read(Arena *arena, const Pieces *texts, size_t most_words, Queries *queries) {
    Job *job = arena->job;
    *queries = (Queries){arena};
    for (size_t i = 0; i < texts->count && queries->words.count <= most_words; i++)
        collect_words(queries, texts->items[i]);
    if (queries->words.count > most_words) {
        Pieces words = {queries->words.items, most_words + 1};
        return fail(job, STATUS_LIMIT,
                    tr(job, "the queries have more words than the limit of %zu: %s"), most_words,
                    pieces_joined(arena, &words, ", "));
    }
    for (size_t i = 0; i < texts->count; i++) {
        Query query;
        if (!read_query(queries, texts->items[i], &query) || !LIST_PUSH(job, &queries->list, query))
            return false;
    }
    return !job_failed(job);
}

const char *region_phrase(const Queries *queries, unsigned region) {
    Pieces words = {0};
    for (size_t i = 0; i < queries->words.count; i++)
        pieces_add(queries->arena, &words,
                   arena_format(queries->arena, "%s%s", region >> i & 1 ? "" : "~",
                                queries->words.items[i]));
    return pieces_joined(queries->arena, &words, " & ");
}
