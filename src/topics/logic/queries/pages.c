// ОГЭ 8: how many pages a search query finds, given those of others.
#include <inttypes.h>
#include <string.h>

#include "topics/logic/logic.h"
#include "topics/logic/numbers/domain.h"
#include "topics/logic/queries/tally.h"

#define MOST_PAGES INT64_C(10000000000)

enum { ASK_EXACT, ASK_LEAST, ASK_GREATEST };

static const Slot SLOTS[] = {
    {"query", OPTION_TEXT, "QUERY=N",
     TRANSLATABLE("a search query and its number of pages, as 'tea & milk = 15'; * is all pages"),
     .repeats = true, .required = true},
    {"wanted", OPTION_TEXT, "QUERY", TRANSLATABLE("the query whose pages are to be counted"),
     .required = true},
    {"ask", OPTION_CHOICE, "WHAT", TRANSLATABLE("what to find"),
     .choices = (const char *const[]){"count", "least", "greatest", NULL}},
    {0},
};

typedef struct {
    Queries queries; // the known ones, then the wanted one
    PageCounts counts;
    const char *labels[MOST_REGIONS]; // of the regions that some query has
    unsigned order[MOST_REGIONS];     // the regions by their labels
} Pages;

static bool read_known(Arena *arena, const char *text, Pieces *texts, int64_t *pages) {
    Job *job = arena->job;
    const char *equals = strrchr(text, '=');
    Text digits = {.job = job};
    for (const char *next = equals ? equals + 1 : ""; *next; next++)
        text_add_bytes(&digits, next, *next != ' ');
    bool is_count = parse_integer(text_string(&digits), pages) && *pages >= 0;
    text_free(&digits);
    if (!is_count) {
        Source source = source_from_string(NULL, text);
        fail_at(job, STATUS_BAD_INPUT, &source, source_trimmed(&source), "%s",
                tr(job, "this query has no number of pages"));
        return advise(job, "%s", tr(job, "Write it like tea & milk = 15."));
    }
    if (*pages > MOST_PAGES)
        return fail(job, STATUS_LIMIT, "%s",
                    tr(job, "a query has more pages than the limit of 10¹⁰"));
    while (equals > text && equals[-1] == ' ')
        equals--;
    pieces_add(arena, texts, arena_string(arena, text, (size_t)(equals - text)));
    return true;
}

// The regions of one word come first, and the one outside all the circles is N₀.
static void label_regions(Arena *arena, Pages *pages) {
    Regions used = pages->counts.wanted;
    for (size_t i = 0; i < pages->counts.count; i++)
        used |= pages->counts.known[i];
    pages->labels[0] = used & 1 ? "N₀" : NULL;
    int number = 0;
    for (size_t words = 1; words <= pages->queries.words.count; words++) {
        for (unsigned region = 1; region < pages->counts.regions; region++) {
            if (bit_count(region) != words)
                continue;
            number++;
            pages->order[number] = region;
            Text label = {.job = arena->job};
            phrase_add_subscript(&label, arena_format(arena, "%d", number));
            pages->labels[region] = arena_format(arena, "N%s", text_string(&label));
            text_free(&label);
        }
    }
}

static bool read_pages(const Given *given, Pages *pages) {
    Arena *arena = given->arena;
    PageCounts *counts = &pages->counts;
    Pieces texts = {0};
    *pages = (Pages){0};
    if (given_count(given, "query") > MOST_KNOWN)
        return fail(arena->job, STATUS_LIMIT,
                    tr(arena->job, "there are more queries than the limit of %d"), MOST_KNOWN);
    FOR_EACH_VALUE(value, given, "query")
        if (!read_known(arena, value->text, &texts, &counts->pages[counts->count++]))
            return false;
    pieces_add(arena, &texts, given_text(given, "wanted", ""));
    if (job_failed(arena->job) ||
        !queries_read(arena, &texts, LIMIT_COUNTED_WORDS, &pages->queries))
        return false;
    for (size_t i = 0; i < counts->count; i++)
        counts->known[i] = pages->queries.list.items[i].regions;
    counts->wanted = pages->queries.list.items[counts->count].regions;
    counts->regions = region_count(&pages->queries);
    label_regions(arena, pages);
    return true;
}

static const char *query_phrase(const Pages *pages, size_t query) {
    return pages->queries.list.items[query].phrase;
}

static void state(const Given *given, Working *working) {
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("How many pages does the query %s find?"),
        TRANSLATABLE("What is the least number of pages that the query %s can find?"),
        TRANSLATABLE("What is the greatest number of pages that the query %s can find?"),
    };
    Job *job = working->job;
    Pages pages;
    if (!read_pages(given, &pages))
        return;
    working_say(
        working, "%s",
        tr(job,
           "In a search query, | means OR and & means AND. The table shows how many pages some queries find."));
    working_table(working, (Column[]){{tr(job, "Query")}, {tr(job, "Pages"), ALIGN_RIGHT}}, 2);
    for (size_t i = 0; i < pages.counts.count; i++)
        working_row(working, (const char *[]){query_phrase(&pages, i),
                                              signed_phrase(given->arena, pages.counts.pages[i])});
    working_say(working, tr(job, QUESTIONS[given_choice(given, "ask", ASK_EXACT)]),
                query_phrase(&pages, pages.counts.count));
}

static const char *labels_joined(const Pages *pages, Regions regions, const char *separator) {
    Pieces labels = {0};
    for (unsigned i = 0; i < pages->counts.regions; i++)
        if (regions >> pages->order[i] & 1)
            pieces_add(pages->queries.arena, &labels, pages->labels[pages->order[i]]);
    return labels.count ? pieces_joined(pages->queries.arena, &labels, separator) : "0";
}

static void tell_regions(const Pages *pages, Regions empty, Working *working) {
    Job *job = working->job;
    const PageCounts *counts = &pages->counts;
    size_t words = pages->queries.words.count;
    if (words == 2 || words == 3) {
        working_say(
            working, "%s",
            tr(job,
               "Draw a circle for each word, and name the numbers of pages in the regions. The wanted regions are marked."));
        tell_circles(&pages->queries, pages->labels, counts->wanted, working);
    } else {
        working_say(working, "%s", tr(job, "Sort the pages by the words that they have:"));
        for (unsigned i = !pages->labels[0]; i < counts->regions; i++)
            working_say(working, "%s: %s", pages->labels[pages->order[i]],
                        region_phrase(&pages->queries, pages->order[i]));
    }
    Regions zero = 0;
    for (size_t i = 0; i < counts->count; i++) {
        working_say(working, "%s: %s = %" PRId64, query_phrase(pages, i),
                    labels_joined(pages, counts->known[i], " + "), counts->pages[i]);
        zero |= counts->pages[i] == 0 ? counts->known[i] : 0;
    }
    if (empty)
        working_say(
            working,
            empty & ~zero
                ? tr(job,
                     "No region has fewer than 0 pages, so these equations hold only if %s = 0.")
                : tr(job, "A query with no pages has none in any of its regions: %s = 0."),
            labels_joined(pages, empty, " = "));
    working_say(working, tr(job, "Wanted: %s."), labels_joined(pages, counts->wanted, " + "));
}

typedef enum { SHOW_QUERIES, SHOW_REGIONS, SHOW_NUMBERS } Showing;

static const char *term_phrase(const Pages *pages, size_t query, Regions empty, Showing showing) {
    Arena *arena = pages->queries.arena;
    if (showing == SHOW_NUMBERS)
        return signed_phrase(arena, pages->counts.pages[query]);
    if (showing == SHOW_QUERIES)
        return arena_format(arena, "N(%s)", query_phrase(pages, query));
    Regions regions = pages->counts.known[query] & ~empty;
    return arena_format(arena, regions & (regions - 1) ? "(%s)" : "%s",
                        labels_joined(pages, regions, " + "));
}

// What is added comes before what is taken away.
static const char *sum_phrase(const Pages *pages, const int64_t *factors, int64_t denominator,
                              Regions empty, Showing showing) {
    Arena *arena = pages->queries.arena;
    Pieces terms = {0};
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (size_t i = 0; i < pages->counts.count; i++) {
            if (factors[i] * sign <= 0)
                continue;
            if (terms.count > 0 || sign < 0)
                pieces_add(arena, &terms, sign > 0 ? " + " : " − ");
            if (magnitude(factors[i]) > 1)
                pieces_add(arena, &terms,
                           arena_format(arena, "%" PRId64 "·", magnitude(factors[i])));
            pieces_add(arena, &terms, term_phrase(pages, i, empty, showing));
        }
    }
    const char *sum = terms.count ? pieces_joined(arena, &terms, "") : "0";
    return denominator == 1 ? sum : arena_format(arena, "(%s) : %" PRId64, sum, denominator);
}

static void tell_sum(const Pages *pages, Regions all_empty, int64_t answer, Working *working) {
    const PageCounts *counts = &pages->counts;
    int64_t factors[MOST_KNOWN], denominator;
    // The regions of the queries without pages are plainly empty; others are called so only if
    // needed.
    Regions empty = 0;
    for (size_t i = 0; i < counts->count; i++)
        empty |= counts->pages[i] == 0 ? counts->known[i] : 0;
    if (!find_factors(counts, empty, factors, &denominator)) {
        empty = all_empty;
        find_factors(counts, empty, factors, &denominator);
    }
    tell_regions(pages, empty, working);
    working_say(working, "%s = %s", labels_joined(pages, counts->wanted & ~empty, " + "),
                sum_phrase(pages, factors, denominator, empty, SHOW_REGIONS));
    working_stage(working, LINK_NONE, "N(%s)", query_phrase(pages, counts->count));
    working_stage(working, LINK_EQUALS, "%s",
                  sum_phrase(pages, factors, denominator, empty, SHOW_QUERIES));
    working_stage(working, LINK_EQUALS, "%s",
                  sum_phrase(pages, factors, denominator, empty, SHOW_NUMBERS));
    working_stage(working, LINK_EQUALS, "%" PRId64, answer);
    working_chain(working);
}

static void tell_corner(const Pages *pages, const Corner *corner, bool is_least, Working *working) {
    Arena *arena = pages->queries.arena;
    Pieces sizes = {0};
    for (unsigned i = !pages->labels[0]; i < pages->counts.regions; i++) {
        unsigned region = pages->order[i];
        pieces_add(arena, &sizes,
                   arena_format(arena, "%s = %" PRId64, pages->labels[region],
                                corner->sizes[region] / corner->denominator));
    }
    tell_regions(pages, 0, working);
    working_say(
        working,
        is_least
            ? tr(arena->job,
                 "The equations leave room to move pages between the regions. Move them out of the wanted ones until some region is empty and no move helps: %s.")
            : tr(arena->job,
                 "The equations leave room to move pages between the regions. Move them into the wanted ones until some region is empty and no move helps: %s."),
        pieces_joined(arena, &sizes, ", "));
}

static bool is_whole(const Corner *corner, unsigned regions) {
    for (unsigned region = 0; region < regions; region++)
        if (corner->sizes[region] % corner->denominator != 0)
            return false;
    return true;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Pages pages;
    Leeway leeway;
    if (!read_pages(given, &pages))
        return false;
    find_leeway(&pages.counts, &leeway);
    int ask = given_choice(given, "ask", ASK_EXACT);
    int64_t factors[MOST_KNOWN], denominator;
    bool is_settled =
        leeway.is_possible && find_factors(&pages.counts, leeway.empty, factors, &denominator);
    const Corner *corner = ask == ASK_GREATEST ? &leeway.greatest : &leeway.least;
    if (!leeway.is_possible || (is_settled && corner->wanted % corner->denominator != 0))
        return fail(job, STATUS_WRONG, "%s", tr(job, "the numbers of pages contradict each other"));
    int64_t value = corner->wanted / corner->denominator;
    if (leeway.is_endless && ask != ASK_LEAST)
        return fail(job, STATUS_WRONG, "%s",
                    tr(job, "the table does not settle the answer: it may be as large as we like"));
    if (!is_settled && ask == ASK_EXACT)
        return fail(job, STATUS_WRONG,
                    tr(job, "the table does not settle the answer: it lies between %s and %s"),
                    signed_phrase(given->arena, value),
                    signed_phrase(given->arena, -floor_quotient(-leeway.greatest.wanted,
                                                                leeway.greatest.denominator)));
    if (!is_settled && !is_whole(corner, pages.counts.regions))
        return fail(
            job, STATUS_UNSUPPORTED, "%s",
            tr(job,
               "the extreme needs fractions of pages, and razbor does not look for the nearest whole one"));
    if (working && is_settled)
        tell_sum(&pages, leeway.empty, value, working);
    else if (working)
        tell_corner(&pages, corner, ask == ASK_LEAST, working);
    answer_integer(answer, value);
    return true;
}

const Form PAGES_FORM = {
    .name = "query-pages",
    .title = TRANSLATABLE("Search queries and Euler circles"),
    .exams = "oge8",
    .method = TRANSLATABLE(
        "Draw a circle for each word, write each query as a sum of regions, and add and subtract the known sums to get the wanted one."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
