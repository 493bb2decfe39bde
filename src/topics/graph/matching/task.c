// ask      = ("numbers" | "falling" | "in-order" | "possible") town+ | "letters" | distance
// known    = distance sign distance
// distance = term ("+" term)* | ("longer" | "shorter" | "difference") term term
// term     = town ("-" town)+ | letters | town ".." town | number
#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "exercise/words.h"
#include "topics/graph/matching/matching.h"

const char *const FACT_SIGNS[] = {"<=", ">=", "<", ">", "=", NULL};

// The map's towns are single letters, so AB is two of them.
static bool take_town(const Network *map, const char **text, MatchingTerm *term) {
    const char *start = *text, *end = start;
    if (!*start || term->count == MOST_MATCHED ||
        !unicode_is_letter(utf8_next(&end, start + strlen(start))))
        return false;
    end += strspn(end, "0123456789");
    term->towns[term->count] =
        network_require(map, arena_string(map->arena, start, (size_t)(end - start)));
    *text = end;
    return term->towns[term->count++] != NO_TOWN;
}

static bool read_term(const Network *map, const char **text, MatchingTerm *term) {
    Job *job = map->arena->job;
    *text += strspn(*text, ", ");
    const char *end = length_read(*text, &term->number);
    if (end) {
        *text = end;
        return true;
    }
    while (take_town(map, text, term))
        term->is_shortest |= words_choose(text, (const char *[]){"..", "-", "–", NULL}) == 0;
    for (size_t i = 1; i < term->count && !term->is_shortest && !job_failed(job); i++)
        if (!network_road(map, term->towns[i - 1], term->towns[i]))
            return fail(job, STATUS_BAD_INPUT, tr(job, "the map has no road from %s to %s"),
                        town_name(map, term->towns[i - 1]), town_name(map, term->towns[i]));
    return !job_failed(job) && (term->is_shortest ? term->count == 2 : term->count >= 2);
}

static bool read_distance(const Network *map, const char **text, Distance *distance) {
    int join = words_choose(text, (const char *[]){"longer", "shorter", "difference", NULL});
    distance->join = (Join)(join + 1);
    do {
        if (distance->count == MOST_TERMS ||
            !read_term(map, text, &distance->terms[distance->count++]))
            return false;
    } while (distance->join == JOIN_SUM ? words_take(text, "+") : distance->count < 2);
    return true;
}

static bool read_ask(MatchingTask *task, const char *ask) {
    static const char *const WANTS[] = {"numbers",  "falling", "in-order",
                                        "possible", "letters", NULL};
    Job *job = task->map.arena->job;
    const char *next = ask;
    int want = words_choose(&next, WANTS);
    task->want = want < 0 ? WANT_DISTANCE : (Want)want;
    bool is_sound = true;
    if (task->want == WANT_DISTANCE) {
        is_sound = read_distance(&task->map, &next, &task->distance);
    } else if (task->want <= WANT_POSSIBLE) {
        do
            next += strspn(next, ", ");
        while (take_town(&task->map, &next, &task->named));
        is_sound = task->named.count > 0;
    }
    if (is_sound && words_end(next))
        return !job_failed(job);
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a question about a map"), ask);
    return advise(
        job,
        tr(job,
           "Write it as A-B, 'A-B + C-D', A..F for the shortest route, 'numbers A B' or letters."));
}

static bool read_comparison(const Network *map, const char *text, Fact *fact) {
    if (!read_distance(map, &text, &fact->left))
        return false;
    fact->sign = words_choose(&text, FACT_SIGNS);
    if (fact->sign < 0)
        return false;
    return read_distance(map, &text, &fact->right) && words_end(text);
}
static bool read_fact(MatchingTask *task, const char *known) {
    Job *job = task->map.arena->job;
    if (task->fact_count < MOST_FACTS &&
        read_comparison(&task->map, known, &task->facts[task->fact_count])) {
        task->fact_count++;
        return true;
    }
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” does not compare two lengths"), known);
    return advise(job, tr(job, "Write it as 'A-B = 15' or 'A-B > C-D'; there may be four such."));
}

static bool ask_for_data(Job *job, const Given *given, Working *working) {
    const char *type_map =
        tr(job, "Type every line of the map, after the task or in --edges, as A-B, A-C, B-C.");
    const char *paste_table =
        tr(job,
           "Paste the table with the task or give it in --table, with a dash in each empty cell.");
    if (given_has(given, "table"))
        return refuse_for_lack(job, given, working, tr(job, "the task needs its picture"), type_map,
                               "--edges EDGES");
    if (given_has(given, "edges"))
        return refuse_for_lack(job, given, working, tr(job, "the task needs its table of roads"),
                               paste_table, "--table FILE");
    return refuse_for_lack(job, given, working, tr(job, "the task needs its picture and its table"),
                           arena_format(given->arena, "%s %s", type_map, paste_table),
                           "--edges EDGES --table FILE");
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const Town *)left)->name, ((const Town *)right)->name);
}

// It is read again once its towns are known, to have them by the alphabet.
static bool read_map(const Source *edges, MatchingTask *task) {
    bool is_one_way = !network_is_two_way(&task->table);
    if (!edges_read(edges, is_one_way, &task->map))
        return false;
    qsort(task->map.towns.items, task->map.towns.count, sizeof(Town), by_name);
    task->map.roads.count = 0;
    return edges_read(edges, is_one_way, &task->map);
}

MatchingTask *matching_task_read(Arena *arena, const Given *given, Working *working) {
    Job *job = arena->job;
    MatchingTask *task = arena_alloc(arena, sizeof *task);
    Source edges = given_source(given, "edges");
    if (!task)
        return NULL;
    if (!given_has(given, "table") || !given_has(given, "edges")) {
        ask_for_data(job, given, working);
        return NULL;
    }
    task->map.arena = task->table.arena = arena;
    if (!matrix_load(given, &task->table) || !read_map(&edges, task))
        return NULL;
    if (task->map.towns.count > MOST_MATCHED) {
        fail(job, STATUS_LIMIT, tr(job, "a map to match is limited to %d towns"), MOST_MATCHED);
        return NULL;
    }
    FOR_EACH_VALUE(known, given, "known")
        if (!read_fact(task, known->text))
            return NULL;
    return read_ask(task, given_text(given, "ask", "")) ? task : NULL;
}

void matching_task_free(MatchingTask *task) {
    network_free(&task->map);
    network_free(&task->table);
}
