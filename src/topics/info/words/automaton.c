#include "topics/info/words/automaton.h"

#include "core/hash.h"
#include "topics/info/info.h"

// An atom whose truth is settled keeps nothing else.
static const uint64_t HOLDS = UINT64_MAX, FAILS = UINT64_MAX - 1;

static uint64_t verdict(bool holds) {
    return holds ? HOLDS : FAILS;
}

// What is kept of a count that only grows: its remainder, or the verdict once it is past the
// number.
static uint64_t keep_count(Criterion criterion, uint64_t count) {
    if (criterion.modulus)
        return count % (uint64_t)criterion.modulus;
    bool is_settled = count > (uint64_t)criterion.number;
    if (criterion.relation == LESS || criterion.relation == AT_LEAST)
        is_settled = count >= (uint64_t)criterion.number;
    return is_settled ? verdict(criterion_holds(criterion, (int64_t)count)) : count;
}

// The low bits say which beginnings of the pattern end here; the rest is the count.
static uint64_t step_count(const Atom *atom, uint64_t state, size_t symbol) {
    uint64_t fitting = 0, whole = (uint64_t)1 << (atom->item_count - 1);
    for (size_t i = 0; i < atom->item_count; i++)
        fitting |= (uint64_t)set_has(atom->items[i].symbols, symbol) << i;
    uint64_t begun = (state << 1 | 1) & fitting;
    uint64_t count = keep_count(atom->criterion, (state >> LONGEST_PATTERN) + (begun >= whole));
    return count >= FAILS ? count : count << LONGEST_PATTERN | (begun & (whole - 1));
}

// ATOM_EACH and ATOM_ANAGRAM keep the count of each symbol as a digit in this base.
static uint64_t radix(const Rules *rules, const Atom *atom, size_t symbol) {
    if (atom->kind == ATOM_ANAGRAM)
        return rules->stock[symbol] + 1;
    if (!set_has(atom->items[0].symbols, symbol))
        return 1;
    bool fails_past = !criterion_holds(atom->criterion, atom->criterion.number + 1);
    return (uint64_t)atom->criterion.number + (fails_past ? 1 : 2);
}

static uint64_t step_tally(const Rules *rules, const Atom *atom, uint64_t state, size_t symbol) {
    if (atom->kind == ATOM_EACH && !set_has(atom->items[0].symbols, symbol))
        return state;
    uint64_t weight = 1, base = radix(rules, atom, symbol);
    for (size_t i = 0; i < symbol; i++)
        weight *= radix(rules, atom, i);
    if (state / weight % base + 1 < base)
        return state + weight;
    bool may_go_past = atom->kind == ATOM_EACH && criterion_holds(atom->criterion, (int64_t)base);
    return may_go_past ? state : FAILS;
}

static bool each_holds(const Rules *rules, const Atom *atom, uint64_t state) {
    for (size_t symbol = 0; symbol < rules->alphabet.count; symbol++) {
        uint64_t base = radix(rules, atom, symbol);
        if (set_has(atom->items[0].symbols, symbol) &&
            !criterion_holds(atom->criterion, (int64_t)(state % base)))
            return false;
        state /= base;
    }
    return true;
}

static uint64_t step_place(const Rules *rules, const Atom *atom, size_t place, size_t symbol) {
    size_t length = rules->length;
    if (atom->kind == ATOM_AT || atom->kind == ATOM_ONLY) {
        bool is_named = atom_names_place(atom, place, length),
             is_item = set_has(atom->items[0].symbols, symbol);
        for (size_t i = 0; atom->kind == ATOM_AT && i < atom->place_count; i++)
            if (atom->places[i] > (int64_t)length || -atom->places[i] > (int64_t)length)
                return FAILS;
        bool is_missing = atom->kind == ATOM_AT && is_named && !is_item;
        bool is_stray = atom->kind == ATOM_ONLY && is_item && !is_named;
        return is_missing || is_stray ? FAILS : 0;
    }
    if (atom->item_count > length)
        return FAILS;
    size_t start = atom->kind == ATOM_STARTS ? 0 : length - atom->item_count;
    if (place < start)
        return 0;
    if (!set_has(atom->items[place - start].symbols, symbol))
        return FAILS;
    return place - start + 1 == atom->item_count ? HOLDS : 0;
}

// The state says which of the two items the symbol before was.
static uint64_t step_neighbours(const Atom *atom, uint64_t state, size_t place, size_t symbol) {
    bool is_first = set_has(atom->items[0].symbols, symbol),
         is_second = set_has(atom->items[1].symbols, symbol);
    bool was_first = state & 1, was_second = state & 2, is_broken = false;
    switch (atom->kind) {
    case ATOM_APART: is_broken = (was_first && is_second) || (was_second && is_first); break;
    case ATOM_AFTER: is_broken = was_first && !is_second; break;
    case ATOM_BEFORE: is_broken = is_first && !was_second; break;
    default: is_broken = place > 0 && was_first == is_first; break;
    }
    return is_broken ? FAILS : (uint64_t)is_first | (uint64_t)is_second << 1;
}

// The first half is pushed as the digits of a number, and the second pops it.
static uint64_t step_palindrome(const Rules *rules, uint64_t state, size_t place, size_t symbol) {
    size_t base = rules->alphabet.count;
    if (place < rules->length / 2)
        return state * base + symbol;
    if (2 * place + 1 == rules->length)
        return state;
    return state % base == symbol ? state / base : FAILS;
}

// The state is the set of the symbols seen.
static uint64_t step_different(const Atom *atom, uint64_t state, size_t symbol) {
    SymbolSet seen = state | (SymbolSet)1 << symbol;
    uint64_t count = keep_count(atom->criterion, set_size(seen));
    return count >= FAILS ? count : seen;
}

// The low byte is the symbol before, and the rest is the length of its run.
static uint64_t step_run(const Atom *atom, uint64_t state, size_t place, size_t symbol) {
    bool goes_on = place > 0 && (state & UINT8_MAX) == symbol;
    uint64_t run = goes_on ? (state >> 8) + 1 : 1;
    return run >= (uint64_t)atom->criterion.number ? HOLDS : run << 8 | symbol;
}

// The state is the symbol before.
static uint64_t step_order(const Atom *atom, uint64_t state, size_t place, size_t symbol) {
    if (place > 0 && !relation_is_met(atom->criterion.relation, (int)state - (int)symbol))
        return FAILS;
    return symbol;
}

static uint64_t step_atom(const Rules *rules, const Atom *atom, uint64_t state, size_t place,
                          size_t symbol) {
    switch (atom->kind) {
    case ATOM_COUNT: return step_count(atom, state, symbol);
    // Kept above 0, so as not to be taken for a verdict.
    case ATOM_COMPARE:
        return state + 1 + set_has(atom->items[0].symbols, symbol) -
               set_has(atom->items[1].symbols, symbol);
    case ATOM_EACH:
    case ATOM_ANAGRAM: return step_tally(rules, atom, state, symbol);
    case ATOM_DIFFERENT: return step_different(atom, state, symbol);
    case ATOM_STARTS:
    case ATOM_ENDS:
    case ATOM_AT:
    case ATOM_ONLY: return step_place(rules, atom, place, symbol);
    case ATOM_RUN: return step_run(atom, state, place, symbol);
    case ATOM_ORDER: return step_order(atom, state, place, symbol);
    case ATOM_PALINDROME: return step_palindrome(rules, state, place, symbol);
    case ATOM_SUM: return keep_count(atom->criterion, state + symbol);
    case ATOM_VALUE:
    case ATOM_NUMBER: return keep_count(atom->criterion, state * rules->alphabet.count + symbol);
    default: return step_neighbours(atom, state, place, symbol);
    }
}

static bool holds_at_end(const Rules *rules, const Atom *atom, uint64_t state) {
    if (state >= FAILS)
        return state == HOLDS;
    switch (atom->kind) {
    case ATOM_COUNT: return criterion_holds(atom->criterion, (int64_t)(state >> LONGEST_PATTERN));
    case ATOM_COMPARE:
        return criterion_holds(atom->criterion, (int64_t)state - (int64_t)rules->length);
    case ATOM_EACH: return each_holds(rules, atom, state);
    case ATOM_DIFFERENT: return criterion_holds(atom->criterion, (int64_t)set_size(state));
    case ATOM_AFTER: return !(state & 1);
    case ATOM_RUN: return false;
    case ATOM_SUM:
    case ATOM_VALUE: return criterion_holds(atom->criterion, (int64_t)state);
    case ATOM_NUMBER: return criterion_holds(atom->criterion, (int64_t)state + 1);
    default: return true;
    }
}

// A bound for the atoms whose states may be many, and 1 for the others.
static double count_states(const Rules *rules, const Atom *atom) {
    double states = 1;
    if (atom->kind == ATOM_EACH || atom->kind == ATOM_ANAGRAM) {
        for (size_t i = 0; i < rules->alphabet.count; i++)
            states *= (double)radix(rules, atom, i);
    } else if (atom->kind == ATOM_PALINDROME) {
        for (size_t i = 0; i < rules->length / 2; i++)
            states *= (double)rules->alphabet.count;
    } else if (atom->kind == ATOM_DIFFERENT) {
        for (size_t i = 0; i < rules->alphabet.count; i++)
            states *= 2;
    }
    return states;
}

bool automaton_check(const Rules *rules) {
    static const double ROOM = 4e18;
    for (size_t i = 0; i < rules->count; i++)
        if (count_states(rules, &rules->atoms[i]) > ROOM)
            return info_fail_search(rules->calc->job);
    return true;
}

bool automaton_step(const Rules *rules, WordState *state, size_t place, size_t symbol) {
    bool may_hold = false;
    for (size_t i = 0; i < rules->count; i++) {
        const Atom *atom = &rules->atoms[i];
        if (state->atoms[i] < FAILS)
            state->atoms[i] = step_atom(rules, atom, state->atoms[i], place, symbol);
        may_hold |= state->atoms[i] != verdict(atom->is_negated);
        if (i + 1 < rules->count && atom[1].rule == atom->rule)
            continue;
        if (!may_hold)
            return false;
        may_hold = false;
    }
    return true;
}

bool automaton_accepts(const Rules *rules, const WordState *state) {
    size_t holding = 0;
    for (size_t i = 0; i < rules->count; i++) {
        const Atom *atom = &rules->atoms[i];
        holding += holds_at_end(rules, atom, state->atoms[i]) != atom->is_negated;
        if (i + 1 < rules->count && atom[1].rule == atom->rule)
            continue;
        if (holding == 0 || (holding > 1 && atom->is_exclusive))
            return false;
        holding = 0;
    }
    return true;
}

struct Memo {
    Exact endings;
    size_t place;
    uint64_t atoms[];
};

static Memo **find_memo(const Counter *counter, const uint64_t *atoms, size_t place) {
    size_t size = counter->rules->count * sizeof *atoms;
    uint64_t hash = hash_bytes(HASH_START + place, atoms, size);
    for (size_t i = (size_t)(hash ^ hash >> 32);; i++) {
        Memo **memo = &counter->memos[i & (counter->capacity - 1)];
        if (!*memo || ((*memo)->place == place && memcmp((*memo)->atoms, atoms, size) == 0))
            return memo;
    }
}

static bool make_room(Counter *counter) {
    Job *job = counter->rules->calc->job;
    if (counter->count * counter->rules->alphabet.count > LIMIT_INFO_CASES)
        return info_fail_search(job);
    // Every place of a word may add one more on the way back.
    if (2 * (counter->count + LIMIT_WORD_LENGTH) < counter->capacity)
        return true;
    Counter old = *counter;
    size_t capacity = old.capacity ? 2 * old.capacity : 1024;
    Memo **memos = job_alloc_array(job, capacity, sizeof(Memo *));
    if (!memos)
        return false;
    *counter = (Counter){old.rules, memos, capacity, old.count};
    for (size_t i = 0; i < old.capacity; i++)
        if (old.memos[i])
            *find_memo(counter, old.memos[i]->atoms, old.memos[i]->place) = old.memos[i];
    counter_free(&old);
    return true;
}

static void add_endings(Counter *counter, const WordState *state, size_t place, mpq_ptr sum) {
    const Rules *rules = counter->rules;
    Arena *arena = rules->calc->arena;
    if (place == rules->length) {
        mpz_add_ui(mpq_numref(sum), mpq_numref(sum), automaton_accepts(rules, state));
        return;
    }
    if (job_failed(arena->job) || !make_room(counter))
        return;
    Memo *memo = *find_memo(counter, state->atoms, place);
    if (!memo) {
        memo = arena_alloc(arena, sizeof *memo + rules->count * sizeof(uint64_t));
        if (!memo)
            return;
        mpq_t endings;
        mpq_init(endings);
        for (size_t symbol = 0; symbol < rules->alphabet.count; symbol++) {
            WordState next = *state;
            if (automaton_step(rules, &next, place, symbol))
                add_endings(counter, &next, place + 1, endings);
        }
        memo->endings = exact_keep(arena, endings);
        memo->place = place;
        memcpy(memo->atoms, state->atoms, rules->count * sizeof(uint64_t));
        mpq_clear(endings);
        *find_memo(counter, state->atoms, place) = memo;
        counter->count++;
    }
    mpz_add(mpq_numref(sum), mpq_numref(sum), mpq_numref(memo->endings));
}

Exact counter_endings(Counter *counter, const WordState *state, size_t place) {
    mpq_t sum;
    mpq_init(sum);
    add_endings(counter, state, place, sum);
    Exact kept = exact_keep(counter->rules->calc->arena, sum);
    mpq_clear(sum);
    return kept;
}

Exact counter_endings_after(Counter *counter, WordState *state, size_t place, size_t symbol) {
    if (!automaton_step(counter->rules, state, place, symbol))
        return exact_of(counter->rules->calc->arena, 0);
    return counter_endings(counter, state, place + 1);
}

void counter_free(Counter *counter) {
    job_free(counter->rules->calc->job, counter->memos);
}
