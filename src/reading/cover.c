// Covers a text with clauses, from left to right. Each token holds the cheapest few ways of
// reading all that stands before it.
#include "reading/chart.h"

enum {
    // A short text can afford more, and its clauses are the ones that fit in many ways.
    MOST_WAYS = 96,
    MOST_SHORT_WAYS = 800,
    SHORT_TEXT = 160,
    MOST_LENIENT_WAYS = 4,
    // No other clause starts deep inside one so long, or a list would be read from each number.
    LONG_CLAUSE = 400,
};

typedef struct Way {
    Match match;
    struct Way *next; // one that costs no less
    uint64_t hash;    // of its effects
} Way;

typedef struct {
    Chart *chart;
    Way **ways; // by token
    bool is_lenient;
    uint32_t jump_from, jump_to;
} Cover;

static int most_ways(const Cover *cover) {
    if (cover->is_lenient)
        return MOST_LENIENT_WAYS;
    return cover->chart->tokens->count <= SHORT_TEXT ? MOST_SHORT_WAYS : MOST_WAYS;
}

static bool is_alike(const Way *way, const Way *other) {
    return way->hash == other->hash && way->match.marks == other->match.marks;
}

// Puts the match among the ways to its end, unless one like it is as cheap or there is no room.
static void reach(Cover *cover, Match match) {
    Way fresh = {match, NULL, trail_hash(match.effects)};
    Way **place = &cover->ways[match.end];
    int room = most_ways(cover);
    for (; *place && (*place)->match.cost <= match.cost; place = &(*place)->next, room--)
        if (is_alike(*place, &fresh))
            return;
    fresh.next = *place;
    Way *way = room > 0 ? arena_copy(&cover->chart->arena, &fresh, sizeof fresh) : NULL;
    if (!way)
        return;
    *place = way;
    for (; way && way->next; way = way->next) {
        if (is_alike(way->next, &fresh))
            way->next = way->next->next;
        room--;
        if (room == 0)
            way->next = NULL;
    }
}

// Continues every way to the token with each match from `first` on, and drops those.
static void advance(Cover *cover, uint32_t at, size_t first, uint32_t marks) {
    Chart *chart = cover->chart;
    for (size_t i = first; i < chart->matches.count; i++) {
        Match next = chart->matches.items[i];
        next.values = NULL;
        if (next.end - at > LONG_CLAUSE && next.end - LONG_CLAUSE / 4 > cover->jump_to) {
            cover->jump_from = at < cover->jump_to ? cover->jump_from : at + LONG_CLAUSE / 4;
            cover->jump_to = next.end - LONG_CLAUSE / 4;
        }
        for (const Way *way = cover->ways[at]; way && next.end > at; way = way->next) {
            Match longer = way->match;
            longer.marks |= marks | next.marks;
            if (chart->tokens->items[next.end].starts_sentence)
                longer.marks &= ~(uint32_t)MARK_TOUCHED;
            if (!chart->has_loose_questions)
                longer.marks &= MARK_ASKED;
            if (match_extend(chart, &longer, at, &next))
                reach(cover, longer);
        }
    }
    chart->matches.count = first;
}

// Whether the sentence that ends at the token asks something in words of its own.
static bool needs_clause(const Chart *chart, uint32_t last) {
    const TextToken *tokens = chart->tokens->items;
    if (!chart->has_loose_questions || !tokens[last].asks || !tokens[last + 1].starts_sentence)
        return false;
    while (chart->weights[last] == WEIGHT_LIGHT && !tokens[last].starts_sentence)
        last--;
    return chart->weights[last] != WEIGHT_LIGHT;
}

static void step_over(Cover *cover, uint32_t at) {
    Chart *chart = cover->chart;
    bool may_skip = accounting_may_skip(chart, at), must_be_touched = needs_clause(chart, at);
    for (const Way *way = cover->ways[at]; way; way = way->next) {
        Match longer = way->match, next = {at + 1};
        bool is_allowed = may_skip && (!must_be_touched || (longer.marks & MARK_TOUCHED));
        if (chart->tokens->items[at + 1].starts_sentence)
            longer.marks &= ~(uint32_t)MARK_TOUCHED;
        if (is_allowed) {
            match_extend(chart, &longer, at + 1, &next);
        } else if (cover->is_lenient) {
            next.cost = chart->weights[at] == WEIGHT_WEIGHTY ? COST_OF_UNREAD : COST_OF_UNREAD / 2;
            next.effects =
                trail_leaf(&chart->arena, (Trail){TRAIL_UNREAD, .from = at, .to = at + 1});
            match_extend(chart, &longer, at, &next);
        } else {
            continue;
        }
        reach(cover, longer);
    }
}

void cover_text(Chart *chart, bool is_lenient) {
    uint32_t count = chart->tokens->count;
    Cover cover = {chart, arena_alloc_array(&chart->arena, count + 1, sizeof(Way *)), is_lenient};
    if (!cover.ways)
        return;
    reach(&cover, (Match){0});
    for (uint32_t at = 0; at < count && chart->steps_left && !job_failed(chart->job); at++) {
        if (!cover.ways[at] || (at >= cover.jump_from && at < cover.jump_to))
            continue;
        for (size_t i = 0; i < chart->lines.count; i++) {
            const GrammarNode *line = chart->lines.items[i];
            if (line->kind != LINE_CLAUSE && line->kind != LINE_QUESTION)
                continue;
            match_pattern(chart, grammar_node(line->child), at);
            for (size_t j = 0; j < chart->matches.count && i < chart->common_lines; j++) {
                Match *match = &chart->matches.items[j];
                Trail passed = {TRAIL_PASSED, .from = at, .to = match->end};
                match->effects = trail_leaf(&chart->arena, passed);
            }
            advance(&cover, at, 0, MARK_TOUCHED | (line->kind == LINE_QUESTION ? MARK_ASKED : 0));
        }
        accounting_pass_over(chart, at);
        advance(&cover, at, 0, 0);
        step_over(&cover, at);
    }
    for (const Way *way = cover.ways[count]; way && chart->steps_left; way = way->next)
        (void)LIST_PUSH(chart->job, &chart->matches, way->match);
}
