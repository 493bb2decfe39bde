// Runs the algorithm on one N.
#include <stdlib.h>

#include "core/overflow.h"
#include "topics/performer/automaton/automaton.h"

typedef struct {
    Automaton *automaton;
    Job *job;
    int64_t input;
    DigitRecord record, first;
    Working *working;
    bool is_undefined; // a step asked for a digit that is not there, or gave a negative number
    bool is_negative;  // the last step did; only a final result may be so
} Runner;

// Fails the job if it does not fit.
static int64_t record_value(Job *job, const DigitRecord *record) {
    int64_t value = 0;
    for (int i = 0; i < record->length; i++) {
        if (multiply_overflows(value, record->base, &value) ||
            add_overflows(value, record->digits[i], &value)) {
            fail_past_64_bits(job);
            return 0;
        }
    }
    return value;
}

const char *record_spell(Arena *arena, const DigitRecord *record) {
    char digits[LONGEST_RECORD + 1] = "0";
    for (int i = 0; i < record->length; i++)
        digits[i] = digit_character(record->digits[i]);
    return arena_text(arena, digits);
}

static void reverse(DigitRecord *record) {
    for (int i = 0, j = record->length - 1; i < j; i++, j--) {
        uint8_t digit = record->digits[i];
        record->digits[i] = record->digits[j];
        record->digits[j] = digit;
    }
}

static void invert(DigitRecord *record, int from, int to) {
    for (int i = from; i < to; i++)
        record->digits[i] = (uint8_t)(record->base - 1 - record->digits[i]);
}

static void write_number(DigitRecord *record, int64_t number, int base, int width) {
    record->base = base;
    record->length = 0;
    do {
        record->digits[record->length++] = (uint8_t)(number % base);
        number /= base;
    } while (number > 0 || record->length < width);
    reverse(record);
}

static int64_t add_up(const DigitRecord *record, RecordQuantity quantity, int64_t sought) {
    int64_t total = quantity == OF_LOWEST && record->length ? MOST_BASE : 0;
    for (int i = 0; i < record->length; i++) {
        int digit = record->digits[i];
        switch (quantity) {
        case OF_COUNT: total += digit == sought; break;
        case OF_EVENS: total += digit % 2 == 0; break;
        case OF_ODDS: total += digit % 2; break;
        case OF_EVEN_SUM: total += digit % 2 ? 0 : digit; break;
        case OF_ODD_SUM: total += digit % 2 ? digit : 0; break;
        case OF_EVEN_PLACES: total += i % 2 ? digit : 0; break;
        case OF_ODD_PLACES: total += i % 2 ? 0 : digit; break;
        case OF_LOWEST: total = digit < total ? digit : total; break;
        case OF_HIGHEST: total = digit > total ? digit : total; break;
        default: total += digit; break;
        }
    }
    return total;
}

// Of two digits from different places, the first not 0. -1 if there is none.
static int64_t extreme_pair(const DigitRecord *record, bool is_greatest) {
    int64_t best = -1;
    for (int i = 0; i < record->length; i++) {
        for (int j = 0; j < record->length && record->digits[i] > 0; j++) {
            int64_t pair = record->digits[i] * record->base + record->digits[j];
            if (i != j && (best < 0 || (pair > best) == is_greatest))
                best = pair;
        }
    }
    return best;
}

static void compute_terms(Runner *runner, const Formula *formula);

static int64_t value_of(Runner *runner, const Formula *formula) {
    compute_terms(runner, formula);
    return runner->is_undefined ? 0 : terms_value(&runner->automaton->terms, formula);
}

static int64_t compute_term(Runner *runner, const Term *term) {
    const DigitRecord *record = &runner->record;
    int64_t argument = term->arguments[0] ? value_of(runner, term->arguments[0]) : 0;
    switch (term->quantity) {
    case OF_N: return runner->input;
    case OF_R:
    case OF_X: return record_value(runner->job, record) * (runner->is_negative ? -1 : 1);
    case OF_LENGTH: return record->length;
    case OF_DIGIT:
        argument += argument < 0 ? record->length : -1;
        runner->is_undefined |= argument < 0 || argument >= record->length;
        return runner->is_undefined ? 0 : record->digits[argument];
    case OF_LOW_PAIR:
    case OF_HIGH_PAIR:
        argument = extreme_pair(record, term->quantity == OF_HIGH_PAIR);
        runner->is_undefined |= argument < 0;
        return argument;
    case OF_FIRST_SUM: return add_up(&runner->first, OF_SUM, 0);
    case OF_FIRST_LENGTH: return runner->first.length;
    case OF_FIRST_COUNT: return add_up(&runner->first, OF_COUNT, argument);
    default: return add_up(record, term->quantity, argument);
    }
}

static void compute_terms(Runner *runner, const Formula *formula) {
    Terms *terms = &runner->automaton->terms;
    if (formula->kind == FORMULA_VARIABLE)
        terms->values[formula->index] = compute_term(runner, &terms->items[formula->index]);
    for (size_t i = 0; i < formula->count; i++)
        compute_terms(runner, formula->operands[i]);
}

// Puts the piece in place of `count` digits from `start`.
static void splice(Runner *runner, DigitRecord *record, int start, int count,
                   const DigitRecord *piece) {
    if (record->length - count + piece->length > LONGEST_RECORD) {
        fail_past_64_bits(runner->job);
        return;
    }
    memmove(record->digits + start + piece->length, record->digits + start + count,
            (size_t)(record->length - start - count));
    memcpy(record->digits + start, piece->digits, (size_t)piece->length);
    record->length += piece->length - count;
}

static void write_digits(DigitRecord *record, const char *digits) {
    for (record->length = 0; *digits; digits++)
        record->digits[record->length++] = (uint8_t)digit_value(*digits);
}

static void write_formula(Runner *runner, DigitRecord *record, const Formula *formula, int base,
                          int width) {
    int64_t number = value_of(runner, formula);
    runner->is_undefined |= number < 0;
    write_number(record, number < 0 ? 0 : number, base, width);
}

// A record that has fewer digits than the piece wants gives those that it has.
static void make_piece(Runner *runner, const AutomatonPiece *piece, DigitRecord *made) {
    const DigitRecord *record = &runner->record;
    if (piece->kind == PIECE_DIGITS) {
        write_digits(made, piece->digits);
        return;
    }
    if (piece->kind == PIECE_NUMBER) {
        write_formula(runner, made, piece->number, piece->base ? piece->base : record->base,
                      piece->width);
        return;
    }
    made->base = record->base;
    made->length = piece->count < record->length ? piece->count : record->length;
    memcpy(made->digits,
           record->digits + (piece->kind == PIECE_LAST ? record->length - made->length : 0),
           (size_t)made->length);
    if (piece->is_reversed)
        reverse(made);
    if (piece->is_inverted)
        invert(made, 0, made->length);
}

static void map_digits(Runner *runner, const char *const *images) {
    DigitRecord *record = &runner->record, image;
    for (int i = record->length; i-- > 0;) {
        if (!images[record->digits[i]])
            continue;
        write_digits(&image, images[record->digits[i]]);
        splice(runner, record, i, 1, &image);
    }
}

static void join_numbers(Runner *runner, const Edit *edit) {
    int64_t numbers[MOST_JOINED];
    for (int i = 0; i < edit->count; i++) {
        numbers[i] = value_of(runner, edit->numbers[i]);
        runner->is_undefined |= numbers[i] < 0;
    }
    qsort(numbers, (size_t)edit->count, sizeof *numbers, compare_integers);
    DigitRecord *record = &runner->record, piece;
    record->length = 0;
    int end = edit->count - (edit->omitted == AIM_GREATEST);
    for (int i = edit->omitted == AIM_LEAST; i < end && !runner->is_undefined; i++) {
        write_number(&piece, numbers[i], record->base, 0);
        splice(runner, record, edit->kind == EDIT_JOIN_UP ? record->length : 0, 0, &piece);
    }
}

static int by_digit(const void *left, const void *right) {
    return *(const uint8_t *)left - *(const uint8_t *)right;
}

static void trim(Runner *runner) {
    DigitRecord *record = &runner->record;
    int zeros = 0;
    while (zeros + 1 < record->length && record->digits[zeros] == 0)
        zeros++;
    record->length -= zeros;
    memmove(record->digits, record->digits + zeros, (size_t)record->length);
}

static void set_number(Runner *runner, const Formula *formula) {
    int64_t number = value_of(runner, formula);
    runner->is_negative = number < 0;
    if (number == INT64_MIN)
        fail_past_64_bits(runner->job);
    else
        write_number(&runner->record, llabs(number), runner->record.base, 0);
}

static void apply(Runner *runner, const Edit *edit) {
    DigitRecord *record = &runner->record, piece;
    int length = record->length, count = edit->count < length ? edit->count : length;
    piece.length = 0;
    runner->is_undefined |=
        runner->is_negative && edit->kind != EDIT_BASE && edit->kind != EDIT_SET;
    if (edit->kind >= EDIT_APPEND && edit->kind <= EDIT_CHANGE_LAST)
        make_piece(runner, &edit->piece, &piece);
    switch (edit->kind) {
    case EDIT_BASE:
        write_number(record, record_value(runner->job, record), edit->count, edit->width);
        break;
    case EDIT_READ: record->base = edit->count; break;
    case EDIT_APPEND:
    case EDIT_CHANGE_LAST:
    case EDIT_DROP_LAST: splice(runner, record, length - count, count, &piece); break;
    case EDIT_PREPEND:
    case EDIT_CHANGE_FIRST:
    case EDIT_DROP_FIRST: splice(runner, record, 0, count, &piece); break;
    case EDIT_INSERT: splice(runner, record, length / 2, 0, &piece); break;
    case EDIT_TRIM: trim(runner); break;
    case EDIT_INVERT:
    case EDIT_INVERT_TAIL:
    case EDIT_INVERT_HEAD:
        invert(record, edit->kind == EDIT_INVERT_TAIL, length - (edit->kind == EDIT_INVERT_HEAD));
        break;
    case EDIT_REVERSE: reverse(record); break;
    case EDIT_SWAP_ENDS:
        if (length > 1) {
            uint8_t first = record->digits[0];
            record->digits[0] = record->digits[length - 1];
            record->digits[length - 1] = first;
        }
        break;
    case EDIT_SORT_UP:
    case EDIT_SORT_DOWN:
        qsort(record->digits, (size_t)length, 1, by_digit);
        if (edit->kind == EDIT_SORT_DOWN)
            reverse(record);
        break;
    case EDIT_MAP: map_digits(runner, edit->images); break;
    case EDIT_SET: set_number(runner, edit->numbers[0]); break;
    case EDIT_JOIN_UP:
    case EDIT_JOIN_DOWN: join_numbers(runner, edit); break;
    case EDIT_KEEP: break;
    }
}

static const AutomatonBranch *choose(Runner *runner, const AutomatonStage *stage) {
    const AutomatonBranch *chosen = NULL;
    for (size_t i = 0; i < stage->branches.count; i++) {
        const AutomatonBranch *branch = &stage->branches.items[i];
        if ((chosen && branch->is_fallback) ||
            (branch->condition && !value_of(runner, branch->condition)))
            continue;
        if (chosen) {
            fail(runner->job, STATUS_UNSUPPORTED,
                 tr(runner->job, "two conditions of one step both hold for N = %lld"),
                 (long long)runner->input);
            advise(runner->job,
                   tr(runner->job,
                      "Write “else if” for a choice, or “then if” for a step of its own."));
        }
        chosen = branch;
    }
    return chosen;
}

// Why the branch is taken: its condition, or the values that made the others fail.
static const char *spell_reason(Runner *runner, const AutomatonStage *stage,
                                const AutomatonBranch *branch) {
    Automaton *automaton = runner->automaton;
    Arena *arena = &automaton->arena;
    if (branch && branch->condition)
        return terms_spell(&automaton->terms, branch->condition, VOICE_SUBJECT);
    if (stage->branches.count > 2)
        return tr(runner->job, "none of the conditions holds");
    const Formula *first = stage->branches.items[0].condition;
    if (!first)
        return NULL;
    return arena_format(arena, tr(runner->job, "it is false that %s"),
                        terms_spell(&automaton->terms, first, VOICE_SUBJECT));
}

static void run_stage(Runner *runner, const AutomatonStage *stage, bool is_first) {
    const AutomatonBranch *branch = choose(runner, stage);
    Working *working = runner->working;
    Arena *arena = &runner->automaton->arena;
    const char *reason = working ? spell_reason(runner, stage, branch) : NULL;
    if (reason)
        working_stage(working, LINK_NONE, "%s", reason);
    for (size_t i = 0; branch && i < branch->edits.count && !runner->is_undefined; i++) {
        const Edit *edit = &branch->edits.items[i];
        int base = runner->record.base;
        apply(runner, edit);
        if (is_first && i == 0 && edit->kind == EDIT_BASE)
            runner->first = runner->record;
        if (!working)
            continue;
        Link link = i > 0 ? LINK_THEN : LINK_NONE;
        working_stage(working, reason && i == 0 ? LINK_IMPLIES : link, "%s",
                      edit_spell(runner->automaton, edit, base));
        working_stage(
            working, LINK_COLON, "%s%s", runner->is_negative ? "−" : "",
            spell_numeral(arena, record_spell(arena, &runner->record), runner->record.base));
    }
    if (working)
        working_chain(working);
}

static void run_stages(Runner *runner, size_t end) {
    const AutomatonStage *stages = runner->automaton->stages.items;
    for (size_t i = 0; i < end && !runner->is_undefined; i++) {
        if (!stages[i].repeats) {
            run_stage(runner, &stages[i], i == 0);
            continue;
        }
        int64_t input = runner->input;
        DigitRecord first = runner->first;
        for (int round = 0; round < stages[i].repeats && !runner->is_undefined; round++) {
            runner->input = record_value(runner->job, &runner->record);
            write_number(&runner->record, runner->input, runner->automaton->first_base, 0);
            runner->first = runner->record;
            if (runner->working)
                working_say(runner->working, tr(runner->job, "Again, with %lld as N:"),
                            (long long)runner->input);
            run_stages(runner, i);
        }
        runner->input = input;
        runner->first = first;
    }
}

bool automaton_run(Automaton *automaton, int64_t input, AutomatonRun *run) {
    Runner runner = {automaton, automaton->arena.job, input, .working = run->working};
    write_number(&runner.record, input, automaton->first_base, 0);
    runner.first = runner.record;
    run_stages(&runner, automaton->stages.count);
    run->first = runner.first;
    run->last = runner.record;
    trim(&runner);
    const Inquiry *inquiry = &automaton->inquiry;
    for (size_t i = 0; i < inquiry->conditions.count; i++)
        compute_terms(&runner, inquiry->conditions.items[i]);
    compute_terms(&runner, inquiry->value);
    if (inquiry->rank)
        compute_terms(&runner, inquiry->rank);
    automaton->terms.values[automaton->input] = input;
    automaton->terms.values[automaton->result] =
        compute_term(&runner, &automaton->terms.items[automaton->result]);
    return !runner.is_undefined && !job_failed(runner.job);
}
