// The chart proper: what each rule and scanner gives at each token.
#include "core/limits.h"
#include "reading/chart.h"

enum { MOST_GROWTHS = 40 };

struct ChartEntry {
    uint64_t key; // 0 for none
    const Match *matches;
    uint32_t count;
    bool is_open, is_recursive;
};

static ChartEntry *entry_for(const Chart *chart, uint64_t key) {
    for (size_t at = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 36);; at++) {
        ChartEntry *entry = &chart->entries[at & (chart->entry_capacity - 1)];
        if (entry->key == key || !entry->key)
            return entry;
    }
}

static bool grow(Chart *chart) {
    ChartEntry *old = chart->entries;
    size_t count = chart->entry_capacity, capacity = count ? 4 * count : 512;
    ChartEntry *entries = job_alloc_array(chart->job, capacity, sizeof(ChartEntry));
    if (!entries)
        return false;
    chart->entries = entries;
    chart->entry_capacity = capacity;
    for (size_t i = 0; i < count; i++)
        if (old[i].key)
            *entry_for(chart, old[i].key) = old[i];
    job_free(chart->job, old);
    return true;
}

size_t scan_length_to(const Scan *scan, const TextToken *last) {
    return last->span.end - scan->token->span.start;
}

void scan_offer_with(Scan *scan, Offer offer) {
    Chart *chart = scan->chart;
    const TextToken *tokens = scan->tokens->items;
    size_t end = scan->token->span.start + offer.length;
    uint32_t low = (uint32_t)(scan->token - tokens), high = scan->tokens->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (tokens[middle].span.start < end)
            low = middle + 1;
        else
            high = middle;
    }
    if (offer.length && tokens[low - 1].span.end > end)
        return;
    Match match = {low, offer.cost};
    if (offer.length && !offer.value)
        offer.value = arena_string(scan->arena, scan->text, offer.length);
    if (offer.value)
        match.values = trail_leaf(scan->arena, (Trail){TRAIL_VALUE, .text = offer.value});
    if (offer.remark)
        match.effects = trail_leaf(scan->arena, (Trail){TRAIL_NOTE, .text = offer.remark});
    (void)LIST_PUSH(chart->job, &chart->matches, match);
}

void scan_offer(Scan *scan, size_t length, const char *value) {
    scan_offer_with(scan, (Offer){length, value});
}

// A rule's names are its own.
static void forget_names(Chart *chart, Match *match) {
    size_t first = chart->leaves.count;
    trail_leaves(chart->job, match->values, &chart->leaves);
    match->values = NULL;
    for (size_t i = first; i < chart->leaves.count; i++)
        if (chart->leaves.items[i]->kind == TRAIL_VALUE)
            trail_append(&chart->arena, &match->values, chart->leaves.items[i]);
    chart->leaves.count = first;
}

static void match_afresh(Chart *chart, const GrammarNode *pattern, uint32_t at) {
    size_t first = chart->matches.count;
    const TextToken *token = &chart->tokens->items[at];
    if (pattern->kind == PATTERN_RULE) {
        chart->depth++;
        match_pattern(chart, grammar_node(pattern->value), at);
        chart->depth--;
        for (size_t i = first; i < chart->matches.count; i++)
            forget_names(chart, &chart->matches.items[i]);
    } else {
        const Tokens *tokens = chart->tokens;
        Scan scan = {tokens->text + token->span.start,
                     tokens->length - token->span.start,
                     &chart->arena,
                     token,
                     tokens,
                     chart};
        GRAMMAR_SCANNERS[pattern->value](&scan);
    }
    matches_settle(chart, first);
}

// A rule that starts with itself sees its earlier matches, and is tried until it finds no more.
static void fill_entry(Chart *chart, const GrammarNode *pattern, uint32_t at, uint64_t key) {
    size_t first = chart->matches.count;
    *entry_for(chart, key) = (ChartEntry){key, .is_open = true};
    chart->entry_count++;
    for (int growths = 1;; growths++) {
        match_afresh(chart, pattern, at);
        ChartEntry *entry = entry_for(chart, key);
        size_t count = chart->matches.count - first;
        entry->is_open = entry->is_recursive && count > entry->count && growths < MOST_GROWTHS;
        entry->matches =
            count ? arena_copy(&chart->arena, chart->matches.items + first, count * sizeof(Match))
                  : NULL;
        entry->count = entry->matches ? (uint32_t)count : 0;
        if (!entry->is_open)
            return;
        chart->matches.count = first;
    }
}

void match_recalled(Chart *chart, const GrammarNode *pattern, uint32_t at) {
    if (job_failed(chart->job) || chart->depth > LIMIT_NESTING / 2)
        return;
    if (2 * chart->entry_count >= chart->entry_capacity && !grow(chart))
        return;
    uint64_t key = (uint64_t)(at + 1) << 32 | pattern->value << 1 | (pattern->kind == PATTERN_RULE);
    ChartEntry *entry = entry_for(chart, key);
    if (!entry->key) {
        fill_entry(chart, pattern, at, key);
        return;
    }
    entry->is_recursive |= entry->is_open;
    for (uint32_t i = 0; i < entry->count; i++)
        (void)LIST_PUSH(chart->job, &chart->matches, entry->matches[i]);
}
