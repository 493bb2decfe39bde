// Search queries in the order of their numbers of pages, which follows from the queries alone.
#include <string.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/logic/logic.h"
#include "topics/logic/queries/query.h"

enum { MOST_RANKED = 9 };

static const Slot SLOTS[] = {
    {"rank", OPTION_TEXT, "QUERY",
     TRANSLATABLE("a search query to put in order, after its code if it has one: 'A: tea | milk'"),
     .repeats = true, .required = true},
    {"descending", OPTION_FLAG, NULL, TRANSLATABLE("from the most pages to the fewest")},
    {0},
};

typedef struct {
    Queries queries;
    const char *codes[MOST_RANKED];
} Ranked;

static bool read_ranked(const Given *given, Ranked *ranked) {
    Arena *arena = given->arena;
    Pieces texts = {0};
    if (given_count(given, "rank") > MOST_RANKED)
        return fail(arena->job, STATUS_LIMIT,
                    tr(arena->job, "there are more queries than the limit of %d"), MOST_RANKED);
    FOR_EACH_VALUE(value, given, "rank") {
        const char *text = value->text, *after = text;
        bool has_code = *text && utf8_next(&after, text + strlen(text)) > ' ' && *after == ':';
        ranked->codes[texts.count] = has_code ? arena_string(arena, text, (size_t)(after - text))
                                              : arena_format(arena, "%zu", texts.count + 1);
        pieces_add(arena, &texts, has_code ? after + 1 : text);
    }
    return !job_failed(arena->job) &&
           queries_read(arena, &texts, LIMIT_RANKED_WORDS, &ranked->queries);
}

static void state(const Given *given, Working *working) {
    Job *job = working->job;
    Ranked ranked;
    if (!read_ranked(given, &ranked))
        return;
    working_say(
        working,
        given_has(given, "descending")
            ? tr(job,
                 "In a search query, | means OR and & means AND. Write the codes of the queries in descending order of the number of pages found.")
            : tr(job,
                 "In a search query, | means OR and & means AND. Write the codes of the queries in ascending order of the number of pages found."));
    for (size_t i = 0; i < ranked.queries.list.count; i++)
        working_say(working, "%s) %s", ranked.codes[i], ranked.queries.list.items[i].phrase);
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Ranked ranked;
    if (!read_ranked(given, &ranked))
        return false;
    const Query *queries = ranked.queries.list.items;
    size_t count = ranked.queries.list.count, order[MOST_RANKED] = {0};
    for (size_t i = 0; i < count; i++) {
        size_t inside = 0;
        for (size_t j = 0; j < count; j++) {
            bool holds = (queries[j].regions & ~queries[i].regions) == 0;
            bool is_held = (queries[i].regions & ~queries[j].regions) == 0;
            if (j != i && holds == is_held)
                return fail(
                    job, STATUS_WRONG,
                    tr(job, "the queries alone do not tell which of %s and %s finds more pages"),
                    ranked.codes[i], ranked.codes[j]);
            inside += j != i && holds;
        }
        order[inside] = i;
    }
    if (working)
        working_say(working, "%s", tr(job, "Each & narrows a search, and each | widens it."));
    for (size_t i = 1; working && i < count; i++)
        working_say(working, tr(job, "Every page that %s finds is also found by %s, so %s < %s."),
                    queries[order[i - 1]].phrase, queries[order[i]].phrase,
                    ranked.codes[order[i - 1]], ranked.codes[order[i]]);
    Pieces codes = {0};
    for (size_t i = 0; i < count; i++)
        pieces_add(given->arena, &codes,
                   ranked.codes[order[given_has(given, "descending") ? count - 1 - i : i]]);
    answer_word(answer, pieces_joined(given->arena, &codes, ""));
    return true;
}

const Form RANKING_FORM = {
    .name = "query-order",
    .title = TRANSLATABLE("Search queries in order"),
    .exams = "oge8",
    .method = TRANSLATABLE("Each & narrows a search, and each | widens it."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
