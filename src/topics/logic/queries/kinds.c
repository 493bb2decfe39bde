// Tasks about search queries, for worksheets.
#include <string.h>

#include "topics/logic/logic.h"
#include "topics/logic/queries/query.h"

// Three words, the first and the last of which seldom share a page.
static const char *const THEMES[] = {
    TRANSLATABLE("Maple Leaf Notebook"),   TRANSLATABLE("Spring Key Lock"),
    TRANSLATABLE("Cheese Mouse Keyboard"), TRANSLATABLE("Hive Cell Battery"),
    TRANSLATABLE("Orbit Star Cinema"),     TRANSLATABLE("Carrot Root Equation"),
    TRANSLATABLE("Fisher Net Router"),     TRANSLATABLE("Saddle Horse Chess"),
};

// Queries in A, B and C, parted by commas. The variant asks for one of the last `askable`.
static const struct {
    const char *queries;
    size_t askable;
    bool keeps_apart; // A and C
} TABLES[3][2] = {
    {{"A,B,A | B,A & B", 2}, {"A | B,A & B,A,B", 2}},
    {{"A,B,C,A & C,A & B,B & C,A | B | C", 1, true}, {"B & (A | C),A & B & C,B & A,B & C", 4}},
    {{"A,B,C,A & C,A | B | C,A & B,B & C", 2, true},
     {"A,B,C,A & C,A | B,B | C,A | B | C", 1, true}},
};

static const char *with_words(Draw *draw, const char *query, size_t length,
                              const char *const *words) {
    Pieces pieces = {0};
    for (size_t i = 0; i < length; i++)
        pieces_add(draw->arena, &pieces,
                   strchr("ABC", query[i]) ? words[query[i] - 'A']
                                           : arena_string(draw->arena, query + i, 1));
    return pieces_joined(draw->arena, &pieces, "");
}

static void draw_queries(Draw *draw, const char *list, Pieces *queries) {
    const char *theme = tr(draw->job, THEMES[random_below(draw->data, COUNT_OF(THEMES))]),
               *words[3];
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        words[i] = arena_string(draw->arena, theme, strcspn(theme, " "));
        theme += strcspn(theme, " ");
        theme += *theme == ' ';
    }
    for (; *list; list += *list == ',') {
        pieces_add(draw->arena, queries, with_words(draw, list, strcspn(list, ","), words));
        list += strcspn(list, ",");
    }
}

static bool draw_pages(Draw *draw) {
    enum { FIRST_AND_LAST = 5 };
    Given *given = draw_form(draw, &PAGES_FORM);
    int shape = DRAW_SHAPE(draw, 0, 1);
    Pieces texts = {0};
    Queries queries;
    draw_queries(draw, TABLES[draw->level - 1][shape].queries, &texts);
    if (job_failed(draw->job) || !queries_read(draw->arena, &texts, 3, &queries))
        return false;
    int sizes[8] = {0};
    for (unsigned region = 1; region < region_count(&queries); region++)
        if (!TABLES[draw->level - 1][shape].keeps_apart ||
            (region & FIRST_AND_LAST) != FIRST_AND_LAST)
            sizes[region] =
                by_level(draw, 10, 5, 1) * draw_between(draw, 4, by_level(draw, 60, 60, 250));
    size_t wanted =
        texts.count - 1 - random_below(draw->data, TABLES[draw->level - 1][shape].askable);
    for (size_t i = 0; i < texts.count; i++) {
        int pages = 0;
        for (unsigned region = 1; region < region_count(&queries); region++)
            pages += queries.list.items[i].regions >> region & 1 ? sizes[region] : 0;
        if (i != wanted)
            given_format(given, "query", "%s = %d", texts.items[i], pages);
    }
    return given_set(given, "wanted", texts.items[wanted]);
}

static bool draw_ranking(Draw *draw) {
    static const char *const CHAINS[] = {"A & B & C,A & B,A,A | C",
                                         "A & B,A & (B | C),A | B,A | B | C",
                                         "A & B & C,(A | B) & C,(A & B) | C,A | C"};
    Given *given = draw_form(draw, &RANKING_FORM);
    Pieces texts = {0};
    draw_queries(draw, CHAINS[draw->level - 1], &texts);
    random_shuffle(draw->data, (void *)texts.items, texts.count, sizeof *texts.items);
    for (size_t i = 0; i < texts.count; i++)
        given_format(given, "rank", "%zu: %s", i + 1, texts.items[i]);
    bool is_ascending = DRAW_SHAPE(draw, 0, 1);
    if (!is_ascending)
        given_set(given, "descending", "");
    return !job_failed(draw->job);
}

const DrawKind QUERY_KINDS[] = {
    {"query-pages", TRANSLATABLE("Search queries and Euler circles"), 1, draw_pages, "oge8"},
    {"query-order", TRANSLATABLE("Search queries in order"), 1, draw_ranking},
    {0},
};
