// Finds the N that answer the question, without trying them all.
//
// The N of each length form a tree by their first digits. A block whose results cannot meet the
// conditions, or cannot better what has been found, is dropped whole; one that meets them all is
// counted whole. So R need not grow with N, and ranges near 10⁹ take no longer than small ones.
#include "topics/performer/automaton/automaton.h"

#define LARGEST_INPUT INT64_C(10000000000000)
enum { SMALL_BLOCK = 16, WORK_OF_A_RUN = 150, WORK_OF_A_BLOCK = 400 };

typedef struct {
    Automaton *automaton;
    AutomatonSearch *found;
    Job *job;
    Tally tally;
    IntegerRange inputs, results; // that can still matter
    bool descends, counts_blocks;
    uint64_t spent;
} Searcher;

static bool meet(IntegerRange one, IntegerRange other) {
    return one.low <= one.high && one.low <= other.high && other.low <= one.high;
}

static bool contains(IntegerRange outer, IntegerRange inner) {
    return outer.low <= inner.low && inner.high <= outer.high;
}

// The term whose least or greatest value is sought, or NO_TERM.
static size_t objective(const Automaton *automaton, Aim *aim) {
    const Inquiry *inquiry = &automaton->inquiry;
    const Formula *formula = inquiry->rank ? inquiry->rank : inquiry->value;
    *aim = inquiry->rank ? inquiry->rank_aim : inquiry->aim;
    bool is_extreme = *aim == AIM_LEAST || *aim == AIM_GREATEST;
    return is_extreme && formula->kind == FORMULA_VARIABLE ? formula->index : NO_TERM;
}

// For the least |R − c|: the c.
static bool seeks_nearest(const Automaton *automaton, int64_t *target) {
    const Formula *rank = automaton->inquiry.rank;
    if (!rank || automaton->inquiry.rank_aim != AIM_LEAST || rank->kind != FORMULA_ABS)
        return false;
    const Formula *difference = rank->operands[0];
    return difference->kind == FORMULA_SUBTRACT &&
           formula_is_term(difference->operands[0], automaton->result) &&
           terms_constant(&automaton->terms, difference->operands[1], target) && *target >= 0 &&
           *target <= LARGEST_INPUT;
}

static void narrow(Searcher *searcher) {
    const Automaton *automaton = searcher->automaton;
    int64_t target, distance = searcher->tally.rank;
    if (seeks_nearest(automaton, &target) && distance <= LARGEST_INPUT) {
        searcher->results = inquiry_range(&automaton->inquiry, automaton->result,
                                          (IntegerRange){target - distance, target + distance});
        return;
    }
    Aim aim;
    size_t term = objective(automaton, &aim);
    if (term != automaton->input && term != automaton->result)
        return;
    IntegerRange *range = term == automaton->input ? &searcher->inputs : &searcher->results;
    int64_t value = automaton->terms.values[term], gap = automaton->inquiry.rank ? 0 : 1;
    if (aim == AIM_LEAST)
        range->high = value - gap;
    else
        range->low = value + gap;
}

static void note_fit(AutomatonSearch *found, IntegerRange inputs) {
    if (found->best < 0)
        found->best = inputs.low;
    range_cover(&found->fits, inputs);
}

static bool try_input(Searcher *searcher, int64_t input) {
    AutomatonRun run;
    run.working = NULL;
    if (!contains(searcher->inputs, (IntegerRange){input, input}))
        return true;
    searcher->found->tried++;
    Standing standing = RUN_FAILS;
    if (automaton_run(searcher->automaton, input, &run))
        standing = tally_offer(&searcher->tally);
    if (standing != RUN_FAILS)
        note_fit(searcher->found, (IntegerRange){input, input});
    if (standing == RUN_LEADS) {
        searcher->found->best = input;
        narrow(searcher);
    }
    return spend(searcher->job, &searcher->spent, WORK_OF_A_RUN);
}

// The block has `size` numbers, which differ in `free` digits.
static bool search_block(Searcher *searcher, int64_t prefix, int free, int64_t size) {
    int base = searcher->automaton->first_base;
    IntegerRange inputs = {prefix * size, prefix * size + size - 1};
    if (!meet(searcher->inputs, inputs) || searcher->results.low > searcher->results.high)
        return true;
    if (size == 1)
        return try_input(searcher, prefix);
    if (size >= SMALL_BLOCK) {
        IntegerRange results = automaton_bounds(searcher->automaton, prefix, free, NULL);
        if (!spend(searcher->job, &searcher->spent, WORK_OF_A_BLOCK))
            return false;
        if (!meet(searcher->results, results))
            return true;
        if (searcher->counts_blocks && contains(searcher->inputs, inputs) &&
            contains(searcher->results, results)) {
            searcher->found->in_bulk += size;
            note_fit(searcher->found, inputs);
            return true;
        }
    }
    for (int i = 0; i < base; i++) {
        if (!search_block(searcher, prefix * base + (searcher->descends ? base - 1 - i : i),
                          free - 1, size / base))
            return false;
    }
    return true;
}

static bool may_matter(const Searcher *searcher, int free, int64_t size) {
    for (int first = 1; first < searcher->automaton->first_base; first++) {
        if (meet(searcher->inputs, (IntegerRange){first * size, first * size + size - 1}) &&
            meet(searcher->results, automaton_bounds(searcher->automaton, first, free, NULL)))
            return true;
    }
    return false;
}

// If every step appends, and always as many digits, different N give different R.
static bool keeps_inputs_apart(const Automaton *automaton, int free) {
    for (size_t i = 0; i < automaton->stages.count; i++) {
        const AutomatonStage *stage = &automaton->stages.items[i];
        for (size_t j = 0; j < stage->branches.count; j++) {
            const AutomatonBranch *branch = &stage->branches.items[j];
            for (size_t k = 0; k < branch->edits.count; k++) {
                const Edit *edit = &branch->edits.items[k];
                bool is_steady = edit->kind == EDIT_APPEND && edit->piece.count <= 1;
                if (!is_steady && (edit->kind != EDIT_BASE || edit->width))
                    return false;
            }
        }
    }
    IntegerRange growth;
    automaton_bounds(automaton, 1, free, &growth);
    return growth.low == growth.high;
}

static bool can_count_blocks(const Automaton *automaton, int free) {
    const Inquiry *inquiry = &automaton->inquiry;
    IntegerRange unused = {0};
    if (inquiry->aim != AIM_COUNT || inquiry->rank)
        return false;
    for (size_t i = 0; i < inquiry->parts.count; i++) {
        if (!condition_narrows(&automaton->terms, inquiry->parts.items[i], automaton->input,
                               &unused) &&
            !condition_narrows(&automaton->terms, inquiry->parts.items[i], automaton->result,
                               &unused))
            return false;
    }
    // Some N of a block may lack a digit that a step names.
    for (size_t i = 0; i < automaton->terms.count; i++) {
        int64_t place = 0;
        const Term *term = &automaton->terms.items[i];
        if (term->quantity == OF_DIGIT &&
            !(terms_constant(&automaton->terms, term->arguments[0], &place) &&
              (place == 1 || place == -1)))
            return false;
    }
    IntegerRange growth;
    automaton_bounds(automaton, 1, free, &growth);
    return growth.low <= growth.high && (formula_is_term(inquiry->value, automaton->input) ||
                                         (formula_is_term(inquiry->value, automaton->result) &&
                                          keeps_inputs_apart(automaton, free)));
}

// Whether the search may end although nothing bounds N at its start.
static bool can_end(const Searcher *searcher) {
    const Automaton *automaton = searcher->automaton;
    Aim aim;
    int64_t target;
    size_t term = objective(automaton, &aim);
    if (term == automaton->result)
        return aim == AIM_LEAST || searcher->results.high < INT64_MAX;
    return (term == automaton->input && aim == AIM_LEAST) || seeks_nearest(automaton, &target);
}

static bool fail_unbounded(Job *job) {
    fail(job, STATUS_UNSUPPORTED,
         tr(job, "nothing shows how large N can be, so no search can settle this question"));
    return advise(job, tr(job, "Add a condition that bounds N, such as N < 1000."));
}

// A condition on the length of R's record bounds R.
static IntegerRange wanted_results(const Automaton *automaton) {
    IntegerRange results = {INT64_MIN, INT64_MAX};
    IntegerRange lengths =
        inquiry_range(&automaton->inquiry, terms_find(&automaton->terms, OF_LENGTH), results);
    int64_t limit = 1;
    for (int64_t length = 1; length <= lengths.high && limit <= LARGEST_INPUT; length++) {
        limit *= automaton->last_base;
        if (length == lengths.high)
            results.high = limit - 1;
    }
    return inquiry_range(&automaton->inquiry, automaton->result, results);
}

// The greatest number that the edit may bring down to `most`. INT64_MAX unless it adds, subtracts
// or divides by a constant.
static int64_t before_edit(const Automaton *automaton, const Edit *edit, int64_t most) {
    enum { LARGEST_OPERAND = 100000 };
    const Formula *number = edit->kind == EDIT_SET ? edit->numbers[0] : NULL;
    int64_t operand;
    if (!number || most > LARGEST_INPUT ||
        (number->kind != FORMULA_ADD && number->kind != FORMULA_SUBTRACT &&
         number->kind != FORMULA_QUOTIENT) ||
        !formula_is_term(number->operands[0], terms_find(&automaton->terms, OF_X)) ||
        !terms_constant(&automaton->terms, number->operands[1], &operand) || operand <= 0 ||
        operand > LARGEST_OPERAND)
        return INT64_MAX;
    if (number->kind == FORMULA_QUOTIENT)
        return (most + 1) * operand - 1;
    return number->kind == FORMULA_SUBTRACT ? most + operand : most;
}

// Goes through the steps backwards, from the greatest result that is wanted.
static int64_t greatest_origin(const Automaton *automaton, int64_t most) {
    for (size_t i = automaton->stages.count; i-- > 0;) {
        const AutomatonStage *stage = &automaton->stages.items[i];
        int64_t after = most;
        if (stage->repeats > 0 || most < 0)
            return INT64_MAX;
        for (size_t j = 0; j < stage->branches.count; j++) {
            const AutomatonBranch *branch = &stage->branches.items[j];
            int64_t before = after;
            for (size_t k = branch->edits.count; k-- > 0;)
                before = before_edit(automaton, &branch->edits.items[k], before);
            most = before > most ? before : most;
        }
    }
    return most;
}

bool automaton_search(Automaton *automaton, AutomatonSearch *found) {
    Job *job = automaton->arena.job;
    const Inquiry *inquiry = &automaton->inquiry;
    IntegerRange inputs =
        inquiry_range(inquiry, automaton->input, (IntegerRange){INT64_MIN, INT64_MAX});
    if (inputs.low < 0)
        inputs.low = 1;
    IntegerRange results = wanted_results(automaton);
    int64_t origin = greatest_origin(automaton, results.high);
    bool is_traced_back = origin < inputs.high;
    if (is_traced_back)
        inputs.high = origin;
    *found = (AutomatonSearch){
        .best = -1, .fits = {INT64_MAX, 0}, .scope = inputs, .is_traced_back = is_traced_back};
    Searcher searcher = {automaton, found, job, {inquiry}, inputs, results};
    int64_t sizes[64] = {1};
    int longest = 0, base = automaton->first_base;
    for (; sizes[longest] <= LARGEST_INPUT; longest++)
        sizes[longest + 1] = sizes[longest] * base;
    bool is_bounded = !may_matter(&searcher, longest, sizes[longest]);
    if (inputs.low >= sizes[longest])
        return fail_past_64_bits(job);
    if (!is_bounded && !can_end(&searcher))
        return fail_unbounded(job);
    Aim aim;
    searcher.descends = is_bounded && objective(automaton, &aim) != NO_TERM && aim == AIM_GREATEST;
    searcher.counts_blocks = can_count_blocks(automaton, longest);
    int useful = 0;
    try_input(&searcher, 0);
    for (int i = 0; i < longest && !job_failed(job); i++) {
        int free = searcher.descends ? longest - 1 - i : i;
        if (!may_matter(&searcher, free, sizes[free]))
            continue;
        useful = free > useful ? free : useful;
        for (int first = 1; first < base && !job_failed(job); first++)
            search_block(&searcher, searcher.descends ? base - first : first, free, sizes[free]);
    }
    if (sizes[useful + 1] <= inputs.high)
        found->scope.high = sizes[useful + 1] - 1;
    found->is_cut = !job_failed(job) && may_matter(&searcher, longest, sizes[longest]);
    if (found->is_cut && searcher.tally.hits == 0)
        return fail_unbounded(job);
    if (!tally_result(&searcher.tally, &found->answer))
        return false;
    found->answer += found->in_bulk;
    found->listed = searcher.tally.values;
    return true;
}
