#include "topics/recurrence/values.h"

#include <string.h>

#include "core/effort.h"
#include "core/hash.h"
#include "core/limits.h"
#include "math/big.h"

enum { MOST_LIMBS = 32 << 20, DEEPEST_STRIDE = 48, FIRST_SUSPICION = 64 };

static Job *job_of(const Values *values) {
    return values->recurrence->arena->job;
}

void values_close(Values *values) {
    for (ValueEntry *entry = values->entries.items;
         entry < values->entries.items + values->entries.count; entry++) {
        mpq_clear(entry->value);
        if (entry->stride)
            stride_clear(entry->stride);
    }
    job_free(job_of(values), values->entries.items);
    job_free(job_of(values), values->finished.items);
    job_free(job_of(values), values->stack.items);
    job_free(job_of(values), values->table);
}

static uint32_t *place_of(const Values *values, SequenceMember member) {
    const int64_t key[] = {(int64_t)member.function, member.arguments[0], member.arguments[1]};
    size_t mask = values->table_size - 1, at = hash_bytes(HASH_START, key, sizeof key) & mask;
    while (values->table[at] &&
           !member_equals(values->entries.items[values->table[at] - 1].member, member))
        at = (at + 1) & mask;
    return &values->table[at];
}

static ValueEntry *find(const Values *values, SequenceMember member) {
    uint32_t number = values->table ? *place_of(values, member) : 0;
    return number ? &values->entries.items[number - 1] : NULL;
}

static bool make_room(Values *values) {
    Job *job = job_of(values);
    size_t count = values->entries.count;
    if (!effort_allows(job, count, count + 1, LIMIT_RECURRENCE_VALUES) ||
        values->limbs > MOST_LIMBS) {
        fail(job, STATUS_LIMIT, tr(job, "following these formulas takes too long"));
        return advise(
            job,
            tr(job,
               "The recursion may not end, or the task may need reasoning that razbor lacks."));
    }
    if (2 * values->entries.count < values->table_size)
        return true;
    size_t size = values->table_size ? 2 * values->table_size : 64;
    uint32_t *table = job_alloc_array(job, size, sizeof *table);
    if (!table)
        return false;
    job_free(job, values->table);
    values->table = table;
    values->table_size = size;
    for (size_t i = 0; i < values->entries.count; i++)
        *place_of(values, values->entries.items[i].member) = (uint32_t)i + 1;
    return true;
}

static bool open_entry(Values *values, SequenceMember member) {
    Job *job = job_of(values);
    uint32_t index = (uint32_t)values->entries.count;
    if (!make_room(values) || !LIST_PUSH(job, &values->entries, (ValueEntry){member}))
        return false;
    ValueEntry *entry = &values->entries.items[index];
    mpq_init(entry->value);
    *place_of(values, member) = index + 1;
    Stride stride;
    if (values->takes_strides && index < DEEPEST_STRIDE * DEEPEST_STRIDE &&
        values->stack.count < DEEPEST_STRIDE && find_stride(values->recurrence, member, &stride)) {
        entry->stride = arena_copy(values->recurrence->arena, &stride, sizeof stride);
        if (!entry->stride)
            stride_clear(&stride);
    }
    return LIST_PUSH(job, &values->stack, index) && !job_failed(job);
}

static bool member_of(const Values *values, const Formula *call, mpq_srcptr arguments,
                      SequenceMember *member) {
    Job *job = job_of(values);
    *member = (SequenceMember){call->index};
    for (size_t i = 0; i < call->count; i++) {
        if (rational_get(arguments + i, &member->arguments[i]))
            continue;
        const char *argument = number_phrase(values->recurrence->arena, arguments + i);
        if (rational_is_whole(arguments + i))
            return fail(job, STATUS_LIMIT, tr(job, "the argument %s is too large"), argument);
        fail(job, STATUS_BAD_INPUT,
             tr(job, "the rules lead to %s(%s), whose argument is not whole"), call->name,
             argument);
        return advise(job, tr(job, "If the division drops the remainder, write it as div."));
    }
    return true;
}

static bool look_up(Values *values, SequenceMember member, mpq_ptr value) {
    const ValueEntry *entry = find(values, member);
    if (entry && entry->state == ENTRY_KNOWN)
        mpq_set(value, entry->value);
    else
        values->lacking = member;
    return entry && entry->state == ENTRY_KNOWN;
}

static bool answer_call(void *context, const Formula *call, mpq_srcptr arguments, mpq_ptr value) {
    SequenceMember member;
    return member_of(context, call, arguments, &member) && look_up(context, member, value);
}

static bool choose_rule(Values *values, ValueEntry *entry, const Bindings *bindings) {
    const Recurrence *recurrence = values->recurrence;
    for (size_t i = 0; i < recurrence->rules.count && !entry->rule; i++) {
        const Rule *rule = &recurrence->rules.items[i];
        bool holds = rule->function == entry->member.function;
        if (holds && rule->guard && !formula_holds(bindings, rule->guard, &holds))
            return false;
        entry->rule = holds ? rule : NULL;
    }
    if (entry->rule)
        return true;
    Job *job = job_of(values);
    fail(job, STATUS_BAD_INPUT, tr(job, "no rule gives %s"),
         member_phrase(recurrence->arena, recurrence, entry->member));
    return advise(job, tr(job, "Check that the task was copied whole."));
}

static bool add_stride(Values *values, ValueEntry *entry) {
    SequenceMember end = entry->member;
    end.arguments[0] += entry->stride->stride * entry->stride->count;
    if (!look_up(values, end, entry->value))
        return false;
    mpq_t sum;
    mpq_init(sum);
    stride_sum(entry->stride, sum);
    mpq_add(entry->value, entry->value, sum);
    mpq_clear(sum);
    return true;
}

// The prime divides no denominator that a school task has, and if it did the remainder would be 0.
static void reduce(mpq_ptr value, uint32_t modulus) {
    mpz_t prime;
    mpz_init_set_ui(prime, modulus);
    if (!mpz_invert(mpq_denref(value), mpq_denref(value), prime))
        mpz_set_ui(mpq_denref(value), 0);
    mpz_mul(mpq_numref(value), mpq_numref(value), mpq_denref(value));
    mpz_mod(mpq_numref(value), mpq_numref(value), prime);
    mpz_set_ui(mpq_denref(value), 1);
    mpz_clear(prime);
}

// False if the entry lacks a value, or on failure.
static bool work_out(Values *values, ValueEntry *entry) {
    Bindings bindings = {job_of(values), entry->member.arguments, .call = answer_call,
                         .context = values};
    if (!choose_rule(values, entry, &bindings))
        return false;
    bool is_known = entry->stride ? add_stride(values, entry)
                                  : formula_evaluate(&bindings, entry->rule->value, entry->value);
    if (!is_known)
        return false;
    if (values->modulus)
        reduce(entry->value, values->modulus);
    values->limbs += mpz_size(mpq_numref(entry->value)) + mpz_size(mpq_denref(entry->value));
    entry->state = ENTRY_KNOWN;
    return true;
}

static bool lacks_for_ever(const Values *values) {
    size_t depth = values->stack.count;
    bool is_suspect = depth >= FIRST_SUSPICION && (depth & (depth - 1)) == 0;
    return find(values, values->lacking) ||
           (is_suspect && is_endless_at(values->recurrence, values->lacking));
}

const ValueEntry *values_at(Values *values, SequenceMember member) {
    Job *job = job_of(values);
    if (job_failed(job) || (!find(values, member) && !open_entry(values, member)))
        return NULL;
    while (values->stack.count > 0 && !job_failed(job)) {
        uint32_t top = values->stack.items[values->stack.count - 1];
        if (work_out(values, &values->entries.items[top])) {
            values->stack.count--;
            (void)LIST_PUSH(job, &values->finished, top);
        } else if (job_failed(job)) {
            break;
        } else if (lacks_for_ever(values)) {
            for (size_t i = 0; i < values->stack.count; i++)
                values->entries.items[values->stack.items[i]].state = ENTRY_ENDLESS;
            values->stack.count = 0;
        } else {
            open_entry(values, values->lacking);
        }
    }
    const ValueEntry *entry = find(values, member);
    if (!job_failed(job) && entry->state == ENTRY_KNOWN)
        return entry;
    values->endless = member;
    return NULL;
}

bool values_evaluate(Values *values, const Formula *formula, const int64_t *arguments,
                     mpq_ptr value) {
    Bindings bindings = {job_of(values), arguments, .call = answer_call, .context = values};
    while (!formula_evaluate(&bindings, formula, value))
        if (!values_at(values, values->lacking))
            return false;
    return true;
}

bool values_member(Values *values, const Formula *call, const int64_t *arguments,
                   SequenceMember *member) {
    mpq_t inner[MOST_PARAMETERS];
    mpq_inits(inner[0], inner[1], NULL);
    bool is_known = true;
    for (size_t i = 0; i < call->count && is_known; i++)
        is_known = values_evaluate(values, call->operands[i], arguments, inner[i]);
    is_known = is_known && member_of(values, call, inner[0], member);
    mpq_clears(inner[0], inner[1], NULL);
    return is_known;
}

bool values_fail_endless(const Values *values) {
    Job *job = job_of(values);
    const Recurrence *recurrence = values->recurrence;
    fail(job, STATUS_WRONG, tr(job, "%s has no value: its calls never end"),
         member_phrase(recurrence->arena, recurrence, values->endless));
    return advise(job, tr(job, "Check that the task was copied whole."));
}
