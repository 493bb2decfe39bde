#include <stdlib.h>
#include <string.h>

#include "reading/chart.h"

// These bound the work at each token, and so keep the time linear in the text.
enum {
    MOST_RIVALS = 24, // that end at one token
    LONGEST_SKIP = 60,
    MOST_GIVEN_BACK = 12, // rounds of a repetition
    WIDEST_ROUND = 96,
};

static void push(Chart *chart, Match match) {
    (void)LIST_PUSH(chart->job, &chart->matches, match);
}

// Drops the matches [first, kept), moving down those above.
static void drop(Chart *chart, size_t first, size_t kept) {
    size_t count = chart->matches.count - kept;
    if (count)
        memmove(chart->matches.items + first, chart->matches.items + kept, count * sizeof(Match));
    chart->matches.count = first + count;
}

static uint64_t identity(const Match *match) {
    return trail_hash(match->values) * 31 + trail_hash(match->effects) + match->marks;
}

static int by_end_and_cost(const void *left, const void *right) {
    const Match *one = left, *other = right;
    if (one->end != other->end)
        return one->end < other->end ? -1 : 1;
    if (one->cost != other->cost)
        return one->cost < other->cost ? -1 : 1;
    return (identity(one) > identity(other)) - (identity(one) < identity(other));
}

void matches_settle(Chart *chart, size_t first) {
    Match *matches = chart->matches.items;
    size_t count = chart->matches.count, kept = first, group = first;
    if (count - first < 2)
        return;
    qsort(matches + first, count - first, sizeof(Match), by_end_and_cost);
    for (size_t i = first; i < count; i++) {
        if (matches[i].end != matches[group].end)
            group = kept;
        bool is_new = kept - group < MOST_RIVALS;
        for (size_t j = group; j < kept && is_new; j++)
            is_new = identity(&matches[j]) != identity(&matches[i]);
        if (is_new)
            matches[kept++] = matches[i];
    }
    chart->matches.count = kept;
}

static void leave_out(Chart *chart, Match *match, uint32_t to) {
    uint32_t cost = accounting_cost(chart, match->end, to);
    uint32_t at = match->end;
    while (at < to && (chart->weights[at] == WEIGHT_LIGHT || chart->is_familiar[at]))
        at++;
    if (at < to) {
        Trail skipped = {TRAIL_SKIPPED, .from = match->end, .to = to};
        trail_append(&chart->arena, &match->effects, trail_leaf(&chart->arena, skipped));
    }
    match->cost += cost;
    match->end = to;
}

bool match_extend(Chart *chart, Match *match, uint32_t start, const Match *next) {
    leave_out(chart, match, start);
    match->end = next->end;
    match->cost += next->cost;
    return trail_append(&chart->arena, &match->effects, next->effects) &&
           trail_append(&chart->arena, &match->values, next->values);
}

static bool may_skip(const Chart *chart, uint32_t from, uint32_t at) {
    return at - from < LONGEST_SKIP && accounting_may_skip(chart, at) &&
           !chart->tokens->items[at].is_stop;
}

// Pushes `state` followed by each match of the pattern. Tokens may be skipped between the two, but
// not before anything has been matched since `start`, nor before an empty match.
static void continue_with(Chart *chart, Match state, uint32_t start, const GrammarNode *pattern,
                          bool may_be_empty) {
    const GrammarNode *needed =
        pattern->kind == PATTERN_OPTIONAL ? grammar_node(pattern->child) : pattern;
    if (!pattern_may_match(chart, needed)) {
        if (may_be_empty && needed != pattern)
            push(chart, state);
        return;
    }
    for (uint32_t at = state.end;; at++) {
        size_t first = chart->matches.count, kept = first;
        match_pattern(chart, pattern, at);
        for (size_t i = first; i < chart->matches.count; i++) {
            Match next = chart->matches.items[i], longer = state;
            if (next.end == at && (at > state.end || !may_be_empty))
                continue;
            if (match_extend(chart, &longer, at, &next))
                chart->matches.items[kept++] = longer;
        }
        chart->matches.count = kept;
        if (state.end == start || pattern->kind == PATTERN_GAP || !may_skip(chart, state.end, at))
            return;
    }
}

static void match_sequence(Chart *chart, const GrammarNode *pattern, uint32_t at) {
    size_t first = chart->matches.count;
    match_pattern(chart, grammar_node(pattern->child), at);
    FOR_SIBLINGS(part, grammar_node(pattern->child)->next) {
        size_t last = chart->matches.count;
        if (last == first)
            return;
        for (size_t i = first; i < last; i++)
            continue_with(chart, chart->matches.items[i], at, part, true);
        drop(chart, first, last);
        matches_settle(chart, first);
    }
}

static void match_repeat(Chart *chart, const GrammarNode *part, uint32_t at) {
    size_t first = chart->matches.count, round = first;
    size_t sizes[MOST_GIVEN_BACK] = {0};
    match_pattern(chart, part, at);
    for (size_t rounds = 0; chart->matches.count > round; rounds++) {
        size_t last = chart->matches.count, *oldest = &sizes[rounds % MOST_GIVEN_BACK];
        size_t size = last - round;
        for (size_t i = round; i < last; i++)
            continue_with(chart, chart->matches.items[i], at, part, false);
        matches_settle(chart, last);
        if (chart->matches.count - last > WIDEST_ROUND)
            drop(chart, last, chart->matches.count - WIDEST_ROUND);
        drop(chart, first, first + *oldest);
        round = last - *oldest;
        *oldest = size;
    }
    matches_settle(chart, first);
}

// `marks` has a bit for each part that has been matched.
static void match_any_order(Chart *chart, const GrammarNode *pattern, uint32_t at) {
    size_t first = chart->matches.count, kept = first;
    uint32_t required = 0, bit = 1;
    FOR_SIBLINGS(part, pattern->child) {
        required |= part->kind == PATTERN_OPTIONAL || part->kind == PATTERN_GAP ? 0 : bit;
        bit <<= 1;
    }
    push(chart, (Match){at});
    for (size_t round = first, last; round < chart->matches.count; round = last) {
        last = chart->matches.count;
        for (size_t i = round; i < last; i++) {
            bit = 1;
            FOR_SIBLINGS(part, pattern->child) {
                Match state = chart->matches.items[i];
                const GrammarNode *inner =
                    part->kind == PATTERN_OPTIONAL ? grammar_node(part->child) : part;
                bool repeats = inner->kind == PATTERN_REPEAT, is_used = state.marks & bit;
                state.marks |= bit;
                bit <<= 1;
                if (repeats || !is_used || part->kind == PATTERN_GAP)
                    continue_with(chart, state, at, repeats ? grammar_node(inner->child) : inner,
                                  !is_used && part == inner && part->kind != PATTERN_GAP);
            }
        }
        matches_settle(chart, last);
    }
    for (size_t i = first; i < chart->matches.count; i++) {
        Match match = chart->matches.items[i];
        if ((match.marks & required) != required)
            continue;
        match.marks = 0;
        chart->matches.items[kept++] = match;
    }
    chart->matches.count = kept;
    matches_settle(chart, first);
}

// The end of the pattern's longest match; `at` if it has none.
static uint32_t furthest_end(Chart *chart, const GrammarNode *pattern, uint32_t at) {
    size_t first = chart->matches.count;
    uint32_t end = at;
    match_pattern(chart, pattern, at);
    for (size_t i = first; i < chart->matches.count; i++)
        end = chart->matches.items[i].end > end ? chart->matches.items[i].end : end;
    chart->matches.count = first;
    return end;
}

static void match_gap(Chart *chart, const GrammarNode *allowed, uint32_t start) {
    for (uint32_t at = start, free_until = start;; at++) {
        Match gap = {start};
        leave_out(chart, &gap, at);
        push(chart, gap);
        if (at == chart->tokens->count || at - start >= 2 * LONGEST_SKIP)
            return;
        uint32_t end = allowed ? furthest_end(chart, allowed, at) : at;
        free_until = end > free_until ? end : free_until;
        if (at >= free_until &&
            (chart->weights[at] == WEIGHT_WEIGHTY || chart->tokens->items[at].is_stop))
            return;
    }
}

static bool comes_next(Chart *chart, const GrammarNode *pattern, uint32_t start) {
    size_t first = chart->matches.count;
    for (uint32_t at = start;; at++) {
        match_pattern(chart, pattern, at);
        bool is_found = chart->matches.count > first;
        chart->matches.count = first;
        if (is_found || chart->weights[at] != WEIGHT_LIGHT || !may_skip(chart, start, at))
            return is_found;
    }
}

static void match_stop(Chart *chart, uint32_t at) {
    const TextToken *token = &chart->tokens->items[at];
    if (token->is_stop || token_is_sign(token, "."))
        push(chart, (Match){at + 1});
    else if (token->starts_line || token->starts_sentence)
        push(chart, (Match){at});
    else if (token_is_punctuation(token) && token[1].starts_line)
        push(chart, (Match){at + 1});
}

static void match_with_actions(Chart *chart, const GrammarNode *pattern, uint32_t at) {
    size_t first = chart->matches.count, kept = first;
    match_pattern(chart, grammar_node(pattern->child), at);
    for (size_t i = first; i < chart->matches.count; i++) {
        Match match = chart->matches.items[i];
        if (actions_apply(chart, pattern, at, &match))
            chart->matches.items[kept++] = match;
    }
    chart->matches.count = kept;
}

void match_pattern(Chart *chart, const GrammarNode *pattern, uint32_t at) {
    const GrammarNode *child = grammar_node(pattern->child);
    const TextToken *token = &chart->tokens->items[at];
    if (chart->steps_left == 0 || !pattern_may_match(chart, pattern))
        return;
    chart->steps_left--;
    switch (pattern->kind) {
    case PATTERN_WORD:
        if (token_spells(token, pattern->value))
            push(chart, (Match){at + 1});
        break;
    case PATTERN_RULE:
    case PATTERN_SCANNER: match_recalled(chart, pattern, at); break;
    case PATTERN_SEQUENCE: match_sequence(chart, pattern, at); break;
    case PATTERN_CHOICE:
        FOR_SIBLINGS(alternative, pattern->child) {
            match_pattern(chart, alternative, at);
        }
        break;
    case PATTERN_OPTIONAL:
        push(chart, (Match){at});
        match_pattern(chart, child, at);
        break;
    case PATTERN_REPEAT: match_repeat(chart, child, at); break;
    case PATTERN_ANY_ORDER: match_any_order(chart, pattern, at); break;
    case PATTERN_GAP: match_gap(chart, child, at); break;
    case PATTERN_STOP: match_stop(chart, at); break;
    case PATTERN_NOT:
    case PATTERN_AHEAD:
        if (comes_next(chart, child, at) == (pattern->kind == PATTERN_AHEAD))
            push(chart, (Match){at});
        break;
    default: match_with_actions(chart, pattern, at);
    }
}
