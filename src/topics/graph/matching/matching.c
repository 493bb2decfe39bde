// Finds every way to number the map's towns, and answers only if all of them agree.
#include "topics/graph/matching/matching.h"

#include <string.h>

#include "core/limits.h"

enum { MOST_RIVALS = 6 };

typedef struct {
    const MatchingTask *task;
    Arena *arena;
    size_t map_degrees[MOST_MATCHED], table_degrees[MOST_MATCHED];
    Pairing pairing, first;
    uint32_t taken, possible[MOST_MATCHED];
    const char *answers[MOST_RIVALS];
    size_t answer_count;
    uint64_t steps;
    bool has_fitted; // but for the facts
} Search;

const Road *paired_road(const MatchingTask *task, const Pairing *pairing, size_t from, size_t to) {
    return network_road(&task->table, pairing->numbers[from], pairing->numbers[to]);
}

static bool are_alike(const Road *drawn, const Road *listed) {
    if (!drawn || !listed)
        return !drawn && !listed;
    return drawn->length == NO_LENGTH || listed->length == NO_LENGTH ||
           drawn->length == listed->length;
}

bool agrees_with(const MatchingTask *task, const Pairing *pairing, size_t town, size_t number,
                 size_t other) {
    size_t others = pairing->numbers[other];
    return are_alike(network_road(&task->map, town, other),
                     network_road(&task->table, number, others)) &&
           are_alike(network_road(&task->map, other, town),
                     network_road(&task->table, others, number));
}

size_t town_degree(const Network *network, size_t town) {
    size_t degree = 0;
    FOR_ROADS(road, network) {
        degree +=
            road->from == town || (road->to == town && !network_road(network, town, road->from));
    }
    return degree;
}

static int64_t shortest_length(const Network *table, size_t from, size_t to) {
    int64_t lengths[MOST_MATCHED];
    if (!network_has_lengths(table))
        return NO_LENGTH;
    for (size_t town = 0; town < table->towns.count; town++)
        lengths[town] = town == from ? 0 : NO_LENGTH;
    for (size_t round = 1; round < table->towns.count; round++) {
        FOR_ROADS(road, table) {
            int64_t length = lengths[road->from] + road->length;
            if (lengths[road->from] != NO_LENGTH &&
                (lengths[road->to] == NO_LENGTH || length < lengths[road->to]))
                lengths[road->to] = length;
        }
    }
    return lengths[to];
}

int64_t term_length(const MatchingTask *task, const Pairing *pairing, const MatchingTerm *term) {
    if (term->is_shortest)
        return shortest_length(&task->table, pairing->numbers[term->towns[0]],
                               pairing->numbers[term->towns[1]]);
    int64_t total = term->number;
    for (size_t i = 1; i < term->count; i++) {
        int64_t length = paired_road(task, pairing, term->towns[i - 1], term->towns[i])->length;
        if (length == NO_LENGTH)
            return NO_LENGTH;
        total += length;
    }
    return total;
}

int64_t distance_length(const MatchingTask *task, const Pairing *pairing,
                        const Distance *distance) {
    int64_t sum = 0, least = INT64_MAX, most = 0;
    for (size_t i = 0; i < distance->count; i++) {
        int64_t length = term_length(task, pairing, &distance->terms[i]);
        if (length == NO_LENGTH)
            return NO_LENGTH;
        sum += length;
        least = length < least ? length : least;
        most = length > most ? length : most;
    }
    switch (distance->join) {
    case JOIN_LONGER: return most;
    case JOIN_SHORTER: return least;
    case JOIN_DIFFERENCE: return most - least;
    default: return sum;
    }
}

// What the table does not say may be true.
static bool may_hold(const MatchingTask *task, const Pairing *pairing, const Fact *fact) {
    int64_t left = distance_length(task, pairing, &fact->left),
            right = distance_length(task, pairing, &fact->right);
    if (left == NO_LENGTH || right == NO_LENGTH)
        return true;
    char order = left < right ? '<' : '>';
    return strchr(FACT_SIGNS[fact->sign], left == right ? '=' : order);
}

// П3 is 3.
static const char *number_of(const Network *table, size_t town) {
    const char *name = town_name(table, town), *digits = name + strcspn(name, "0123456789");
    return *digits ? digits : name;
}

static const char *spell_numbers(Arena *arena, const Network *table, uint32_t numbers, bool falls) {
    const char *text = "";
    for (size_t i = 0; i < table->towns.count; i++) {
        size_t number = falls ? table->towns.count - 1 - i : i;
        if (numbers >> number & 1)
            text = list_more(arena, text, "", number_of(table, number));
    }
    return text;
}

// "?" if the table does not say.
static const char *answer_by(const Search *search) {
    const MatchingTask *task = search->task;
    const size_t *numbers = search->pairing.numbers;
    const char *text = "";
    uint32_t named = 0;
    if (task->want == WANT_DISTANCE) {
        int64_t length = distance_length(task, &search->pairing, &task->distance);
        return length == NO_LENGTH ? "?" : length_plain(search->arena, length);
    }
    for (size_t number = 0; task->want == WANT_LETTERS && number < task->table.towns.count;
         number++)
        for (size_t town = 0; town < task->map.towns.count; town++)
            if (numbers[town] == number)
                text = list_more(search->arena, text, "", town_name(&task->map, town));
    for (size_t i = 0; i < task->named.count; i++) {
        named |= UINT32_C(1) << numbers[task->named.towns[i]];
        if (task->want == WANT_AS_NAMED)
            text = list_more(search->arena, text, "",
                             number_of(&task->table, numbers[task->named.towns[i]]));
    }
    if (task->want <= WANT_FALLING)
        return spell_numbers(search->arena, &task->table, named, task->want == WANT_FALLING);
    return text;
}

static void record(Search *search) {
    enum { COST_OF_A_PAIRING = 50 };
    const MatchingTask *task = search->task;
    search->has_fitted = true;
    search->steps += COST_OF_A_PAIRING;
    for (size_t i = 0; i < task->fact_count; i++)
        if (!may_hold(task, &search->pairing, &task->facts[i]))
            return;
    if (search->answer_count == 0)
        search->first = search->pairing;
    for (size_t town = 0; town < task->map.towns.count; town++)
        search->possible[town] |= UINT32_C(1) << search->pairing.numbers[town];
    const char *answer = answer_by(search);
    for (size_t i = 0; i < search->answer_count; i++)
        if (strcmp(search->answers[i], answer) == 0)
            return;
    search->answers[search->answer_count++] = answer;
}

static void pair_from(Search *search, size_t town) {
    size_t count = search->task->map.towns.count;
    if (town == count) {
        record(search);
        return;
    }
    for (size_t number = 0; number < count && search->answer_count < MOST_RIVALS; number++) {
        bool fits = !(search->taken >> number & 1) &&
                    search->map_degrees[town] == search->table_degrees[number] &&
                    search->steps++ < LIMIT_MATCHING_STEPS;
        for (size_t other = 0; other < town && fits; other++)
            fits = agrees_with(search->task, &search->pairing, town, number, other);
        if (!fits)
            continue;
        search->pairing.numbers[town] = number;
        search->taken ^= UINT32_C(1) << number;
        pair_from(search, town + 1);
        search->taken ^= UINT32_C(1) << number;
    }
}

static bool refuse_mismatch(const MatchingTask *task) {
    Job *job = task->map.arena->job;
    size_t halves = network_is_two_way(&task->table) ? 2 : 1;
    fail(job, STATUS_WRONG, tr(job, "the map and the table do not show the same roads"));
    return advise(
        job,
        tr(job,
           "Towns and roads: %zu and %zu on the map, %zu and %zu in the table. Check that every line of the picture is typed."),
        task->map.towns.count, task->map.roads.count / halves, task->table.towns.count,
        task->table.roads.count / halves);
}

static bool check_search(const Search *search) {
    Job *job = search->arena->job;
    const char *answers = "";
    if (search->steps > LIMIT_MATCHING_STEPS)
        return fail(job, STATUS_LIMIT, tr(job, "the map can be numbered in too many ways to try"));
    if (!search->has_fitted)
        return refuse_mismatch(search->task);
    if (search->answer_count == 0)
        return fail(job, STATUS_WRONG,
                    tr(job, "no numbering of the map agrees with what is known"));
    for (size_t i = 0; i < search->answer_count; i++) {
        if (*search->answers[i] == '?')
            return fail(job, STATUS_BAD_INPUT,
                        tr(job, "the table does not give the length that is asked for"));
        answers = list_more(search->arena, answers, ", ", search->answers[i]);
    }
    if (search->answer_count == 1)
        return true;
    fail(job, STATUS_BAD_INPUT,
         tr(job, "the map fits the table in several ways, with different answers: %s"), answers);
    return advise(
        job,
        tr(job, "Check the roads. If the task says more about some length, give that in --known."));
}

static bool solve_matching(Job *job, const Given *given, Answer *answer, Working *working) {
    Arena arena = {.job = job};
    MatchingTask *task = matching_task_read(&arena, given, working);
    if (!task)
        return false;
    if (task->map.towns.count != task->table.towns.count)
        return refuse_mismatch(task);
    Search search = {task, &arena};
    for (size_t town = 0; town < task->map.towns.count; town++) {
        search.map_degrees[town] = town_degree(&task->map, town);
        search.table_degrees[town] = town_degree(&task->table, town);
    }
    pair_from(&search, 0);
    if (!check_search(&search))
        return false;
    uint32_t possible = 0;
    for (size_t i = 0; i < task->named.count; i++)
        possible |= search.possible[task->named.towns[i]];
    const char *text = task->want == WANT_POSSIBLE
                           ? spell_numbers(&arena, &task->table, possible, false)
                           : search.answers[0];
    if (working)
        matching_explain(task, &search.first, search.possible, working);
    answer_add(answer,
               (AnswerPart){task->want == WANT_DISTANCE ? ANSWER_NUMBER : ANSWER_WORD, text});
    matching_task_free(task);
    arena_free(&arena);
    return !job_failed(job);
}

static const Notation EDGES_NOTATION = {"graph"}, TABLE_NOTATION = {"table"};

static const Slot SLOTS[] = {
    {"table", OPTION_INPUT, "FILE",
     TRANSLATABLE("the table of lengths or stars, with numbered towns"),
     .notation = &TABLE_NOTATION},
    {"edges", OPTION_TEXT, "EDGES", TRANSLATABLE("the lines of the map: 'A-B, A-C' or 'AB AC'"),
     .notation = &EDGES_NOTATION},
    {"ask", OPTION_TEXT, "QUESTION",
     TRANSLATABLE("'A-B + C-D', A..F for the shortest route, 'numbers A B' or letters"),
     .required = true},
    {"known", OPTION_TEXT, "FACT", TRANSLATABLE("what else is known: 'A-B = 15', 'A-B > C-D'"),
     .repeats = true},
    {0},
};

const Form MATCHING_FORM = {
    .name = "map-and-table",
    .title = TRANSLATABLE("match a map of roads with its table"),
    .exams = "ege1",
    .method = TRANSLATABLE(
        "Count the roads of each town, on the map and in the table. Start with a town that is like no other, and go on to its neighbours."),
    .slots = SLOTS,
    .state = matching_state,
    .solve = solve_matching,
};
