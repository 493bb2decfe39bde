// What a reading may leave out: light words, a story, and stock texts.
#include <string.h>

#include "reading/chart.h"

// A later one overrides an earlier.
typedef enum { SAID_NOTHING, COMMON_SKIP, COMMON_WEIGHTY, OWN_SKIP, OWN_WEIGHTY } Declaration;

enum {
    STOCK_CHECKED = 1,
    STOCK_KNOWN = 2,    // the token is in a stock text
    STOCK_ANCHORED = 4, // beside the same word as here
    STOCK_DENIED = 8,   // there «не» stands between it and the word before it here
    STOCK_FOLLOWS = 16, // there it follows the word before it here
    SHORTEST_STOCK = 3,
    LONGEST_STOCK = 160,
};

static void add_lines(Chart *chart, uint32_t first, bool is_common, uint8_t *declared) {
    FOR_SIBLINGS(line, first) {
        (void)LIST_PUSH(chart->job, &chart->lines, line);
        chart->is_tight |= line->kind == LINE_TIGHT;
        chart->is_loose |= line->kind == LINE_LOOSE;
        chart->has_loose_questions |= line->kind == LINE_LOOSE && line->value == LOOSE_QUESTIONS;
        chart->has_loose_verbs |= line->kind == LINE_LOOSE && line->value == LOOSE_VERBS;
        if (line->kind != LINE_SKIP && line->kind != LINE_WEIGHTY)
            continue;
        uint8_t declaration = (is_common ? COMMON_SKIP : OWN_SKIP) + (line->kind == LINE_WEIGHTY);
        FOR_SIBLINGS(word, line->child) {
            if (declared[word->value] < declaration)
                declared[word->value] = declaration;
        }
    }
}

static Weight weight_of(const TextToken *token, const uint8_t *declared) {
    Declaration declaration = SAID_NOTHING;
    for (uint32_t i = 0; i < token->lexeme->count; i++)
        if (declared[token->lexeme->words[i]] > declaration)
            declaration = declared[token->lexeme->words[i]];
    // «в» and «с» are skip words, but the towns В and С are not.
    bool is_name = token->is_weighty && token->kind == ATOM_WORD;
    if (declaration == OWN_SKIP && !(is_name && token->may_be_word))
        return WEIGHT_LIGHT;
    if (token->is_weighty || declaration == OWN_WEIGHTY || declaration == COMMON_WEIGHTY)
        return WEIGHT_WEIGHTY;
    if (declaration == COMMON_SKIP || token->kind == ATOM_SIGN)
        return WEIGHT_LIGHT;
    return token->is_capitals ? WEIGHT_WEIGHTY : WEIGHT_PLAIN;
}

static void mark_familiar(Chart *chart, const GrammarNode *line) {
    FOR_SIBLINGS(word, line->child) {
        for (uint32_t at = 0; chart->tokens->has_word[word->value] && at < chart->tokens->count;
             at++)
            chart->is_familiar[at] |= token_spells(&chart->tokens->items[at], word->value);
    }
}

bool accounting_start(Chart *chart, const Wording *wording) {
    const Tokens *tokens = chart->tokens;
    uint8_t *declared = arena_alloc(&chart->arena, GRAMMAR_WORD_COUNT);
    chart->weights = arena_alloc(&chart->arena, tokens->count + 1);
    chart->stock = arena_alloc(&chart->arena, tokens->count + 1);
    chart->is_familiar = arena_alloc(&chart->arena, tokens->count + 1);
    if (job_failed(chart->job))
        return false;
    add_lines(chart, GRAMMAR_COMMON_LINES, true, declared);
    chart->common_lines = chart->lines.count;
    add_lines(chart, wording->shared, false, declared);
    add_lines(chart, wording->own, false, declared);
    for (uint32_t at = 0; at < tokens->count; at++)
        chart->weights[at] = weight_of(&tokens->items[at], declared);
    chart->weights[tokens->count] = WEIGHT_WEIGHTY;
    for (size_t i = 0; i < chart->lines.count; i++)
        if (chart->lines.items[i]->kind == LINE_FAMILIAR)
            mark_familiar(chart, chart->lines.items[i]);
    return !job_failed(chart->job);
}

// Verbs are known by the endings that few nouns have. These say how things are.
static bool is_verb_of_state(const TextToken *token) {
    static const char *const ENDINGS[] = {"ет", "ит", "ся", "ись", "ась", "ось"};
    return token_ends_in(token, ENDINGS, COUNT_OF(ENDINGS));
}

// These say that something is done, perhaps to the task's data: «отразили», "mirrored".
static bool is_verb_of_action(const TextToken *token) {
    static const char *const ENDINGS[] = {"ют",  "ать", "ять", "еть", "ить", "али",
                                          "или", "яли", "ули", "ала", "ила", "яла",
                                          "ал",  "ил",  "ял",  "ул",  "ed"};
    return token_ends_in(token, ENDINGS, COUNT_OF(ENDINGS));
}

bool accounting_may_skip(const Chart *chart, uint32_t at) {
    if (chart->weights[at] != WEIGHT_PLAIN)
        return chart->weights[at] == WEIGHT_LIGHT;
    const TextToken *token = &chart->tokens->items[at];
    if (chart->has_loose_verbs)
        return token->asks ? is_verb_of_state(token) : !is_verb_of_action(token);
    return token->asks ? chart->has_loose_questions : chart->is_loose;
}

uint32_t accounting_cost(const Chart *chart, uint32_t from, uint32_t to) {
    uint32_t cost = 0;
    for (; from < to; from++)
        cost += !token_is_punctuation(&chart->tokens->items[from]);
    return cost;
}

// Stock texts are compiled without these.
static bool is_left_out_of_stock(const TextToken *token) {
    return token_is_punctuation(token) || token_is_sign(token, "-:/!") ||
           strcmp(token->lexeme->folded, "…") == 0;
}

// The nearest token in that direction that a stock text could hold; or NULL.
static const TextToken *neighbour(const Tokens *tokens, uint32_t at, int direction) {
    enum { FURTHEST = 6 };
    for (int steps = 0; steps < FURTHEST; steps++) {
        at += (uint32_t)direction;
        if (at >= tokens->count)
            break;
        if (!is_left_out_of_stock(&tokens->items[at]))
            return &tokens->items[at];
    }
    return NULL;
}

static bool spells(const TextToken *token, const GrammarNode *word) {
    return token && word && token_spells(token, word->value);
}

static uint8_t standing(Chart *chart, uint32_t at) {
    if (chart->stock[at])
        return chart->stock[at];
    const TextToken *token = &chart->tokens->items[at];
    const TextToken *before = neighbour(chart->tokens, at, -1),
                    *after = neighbour(chart->tokens, at, 1);
    uint8_t flags = STOCK_CHECKED;
    for (size_t i = 0; i < chart->lines.count; i++) {
        const GrammarNode *line = chart->lines.items[i], *last = NULL, *earlier = NULL;
        FOR_SIBLINGS(word, line->kind == LINE_STOCK ? line->child : 0) {
            if (token_spells(token, word->value)) {
                flags |= STOCK_KNOWN;
                // «Не» belongs to the word after it.
                if (spells(before, last))
                    flags |= STOCK_FOLLOWS | (word->kind == PATTERN_DENIAL ? 0 : STOCK_ANCHORED);
                if (spells(after, grammar_node(word->next)))
                    flags |= STOCK_ANCHORED;
                if (spells(before, earlier) && last->kind == PATTERN_DENIAL)
                    flags |= STOCK_DENIED;
            }
            earlier = last;
            last = word;
        }
    }
    chart->stock[at] = flags;
    return flags;
}

static void offer_passed(Chart *chart, uint32_t from, uint32_t to, uint32_t marks) {
    const Trail *passed = trail_leaf(&chart->arena, (Trail){TRAIL_PASSED, .from = from, .to = to});
    Match match = {to, accounting_cost(chart, from, to), marks, .effects = passed};
    (void)LIST_PUSH(chart->job, &chart->matches, match);
}

static bool is_boundary(const TextToken *token) {
    return token->starts_line || is_left_out_of_stock(token) || is_left_out_of_stock(token - 1);
}

static void pass_over_stock(Chart *chart, uint32_t start) {
    const TextToken *tokens = chart->tokens->items;
    uint32_t words = 0, known = 0;
    for (uint32_t at = start; at < chart->tokens->count && at - start < LONGEST_STOCK; at++) {
        if (tokens[at].is_stop)
            return;
        if (is_left_out_of_stock(&tokens[at]))
            continue;
        uint8_t flags = standing(chart, at);
        if (chart->weights[at] == WEIGHT_WEIGHTY && !(flags & STOCK_ANCHORED))
            return;
        if ((flags & STOCK_DENIED) && !(flags & STOCK_FOLLOWS))
            return;
        // A light word that is not in the stock counts neither way, except in a question.
        words += chart->weights[at] != WEIGHT_LIGHT || (flags & STOCK_KNOWN) || tokens[at].asks;
        known += (flags & STOCK_KNOWN) != 0;
        bool is_enough = tokens[at].asks ? 10 * known >= 8 * words : 10 * known >= 6 * words;
        if (known >= SHORTEST_STOCK && is_enough && is_boundary(&tokens[at + 1]))
            offer_passed(chart, start, at + 1, MARK_TOUCHED);
    }
}

static void pass_over_story(Chart *chart, uint32_t start) {
    const TextToken *tokens = chart->tokens->items;
    uint32_t at = start;
    do {
        if (chart->weights[at] == WEIGHT_WEIGHTY)
            return;
        at++;
    } while (!tokens[at].starts_sentence);
    offer_passed(chart, start, at, 0);
}

void accounting_pass_over(Chart *chart, uint32_t at) {
    const TextToken *token = &chart->tokens->items[at];
    if ((token->starts_sentence || token->may_start_story) && !token->asks && !chart->is_tight)
        pass_over_story(chart, at);
    if (!token_is_punctuation(token) && is_boundary(token) && !chart->is_tight)
        pass_over_stock(chart, at);
}
