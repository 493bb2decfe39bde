// Reads a string task's input and question, and measures one run.
#include "topics/performer/strings/task.h"

#include "core/hash.h"
#include "core/overflow.h"
#include "core/unicode.h"
#include "topics/performer/script.h"

#define LONGEST_INPUT INT64_C(1000000000000)

static const Quantity QUANTITIES[] = {
    {"result", 0, TRANSLATABLE("the resulting string"), TRANSLATABLE("of the resulting string"),
     "s"},
    {"product", 0, TRANSLATABLE("the digit product of the result"),
     TRANSLATABLE("of the digit product of the result"), "prod(digits(s))"},
    {"digit", 1, TRANSLATABLE("digit # of the result"), TRANSLATABLE("of digit # of the result"),
     "int(s[# - 1], 36)"},
    {"value", 0, TRANSLATABLE("the resulting binary number"),
     TRANSLATABLE("of the resulting binary number"), "int(s, 2)"},
    {"repeats", 0, TRANSLATABLE("the number of pairs of equal neighbours in the result"),
     TRANSLATABLE("of the number of pairs of equal neighbours in the result"),
     "sum(a == b for a, b in zip(s, s[1:]))"},
    {"sum", 0, TRANSLATABLE("the digit sum of the result"),
     TRANSLATABLE("of the digit sum of the result"), "sum(digits(s))"},
    {"length", 0, TRANSLATABLE("the length of the result"),
     TRANSLATABLE("of the length of the result"), "len(s.replace('_', ''))"},
    {"count", 1, TRANSLATABLE("the number of digits # in the result"),
     TRANSLATABLE("of the number of digits # in the result"), "digits(s).count(#)"},
    {"insum", 0, TRANSLATABLE("the digit sum of the input"),
     TRANSLATABLE("of the digit sum of the input"), "sum(digits(start))"},
    {"inlength", 0, TRANSLATABLE("the length of the input"),
     TRANSLATABLE("of the length of the input"), "len(start)"},
    {"incount", 1, TRANSLATABLE("the number of digits # in the input"),
     TRANSLATABLE("of the number of digits # in the input"), "digits(start).count(#)"},
    {0},
};

static int add_unknown(InputPattern *pattern, size_t term) {
    for (int i = 0; term != NO_TERM && i < pattern->unknown_count; i++) {
        if (pattern->unknowns[i].term == term)
            return i;
    }
    pattern->unknowns[pattern->unknown_count].term = term;
    return pattern->unknown_count++;
}

static bool read_times(PerformerScript *script, StringTask *task, InputPart *part) {
    uint32_t letter = unicode_lower(unicode_latin_twin(script_peek(script)));
    if (script_integer(script, &part->times)) {
        if (part->times <= LONGEST_INPUT)
            return true;
        return fail_past_64_bits(task->arena.job);
    }
    if (letter < 'a' || letter > 'z')
        return script_expected(script, tr(task->arena.job, "a number or a letter"));
    utf8_next(&script->next, script->end);
    part->unknown =
        add_unknown(&task->pattern,
                    terms_add_letter(&task->terms, arena_format(&task->arena, "%c", (char)letter)));
    return !job_failed(task->arena.job);
}

// part = "bin" times | symbol+ ("^" times)?
static bool read_part(PerformerScript *script, StringTask *task, bool is_mixed) {
    Job *job = task->arena.job;
    InputPattern *pattern = &task->pattern;
    if (pattern->count == MOST_PARTS)
        return fail(job, STATUS_LIMIT, tr(job, "the string has more parts than the limit of %d"),
                    MOST_PARTS);
    InputPart *part = &pattern->parts[pattern->count++];
    *part = (InputPart){.times = 1, .unknown = NO_UNKNOWN, .is_mixed = is_mixed};
    if (!is_mixed && script_take(script, "bin"))
        return read_times(script, task, part);
    script_peek(script);
    Text text = {.job = job};
    for (const char *next = script->next; next < script->end && !(is_mixed && text.length);
         script->next = next) {
        char symbol = symbol_of(utf8_next(&next, script->end));
        if (!symbol || symbol == BLANK)
            break;
        text_add_bytes(&text, &symbol, 1);
    }
    part->text = text.bytes;
    if (!part->text)
        return script_expected(script, tr(job, "a digit, a Latin letter or a sign"));
    if (script_take(script, "^"))
        return read_times(script, task, part);
    if (is_mixed)
        part->unknown = add_unknown(pattern, NO_TERM);
    return true;
}

// input = part* ("{" part+ "}" ("^" integer)?)? part*
static bool read_pattern(StringTask *task, Source source) {
    InputPattern *pattern = &task->pattern;
    PerformerScript script = script_on(&task->arena, source);
    pattern->mixture_length = -1;
    do {
        bool is_mixed = !pattern->has_mixture && script_take(&script, "{");
        pattern->has_mixture |= is_mixed;
        do {
            if (!read_part(&script, task, is_mixed))
                return false;
        } while (is_mixed && !script_take(&script, "}"));
        if (is_mixed && script_take(&script, "^") &&
            !script_integer(&script, &pattern->mixture_length))
            return script_expected(&script, tr(task->arena.job, "a whole number"));
    } while (script_peek(&script));
    if (pattern->mixture_length <= LONGEST_INPUT)
        return true;
    return fail_past_64_bits(task->arena.job);
}

// With one unknown, a bound on the input's length is a bound on it.
static IntegerRange range_of(const StringTask *task, int unknown) {
    const InputPattern *pattern = &task->pattern;
    IntegerRange range = {INT64_MIN, INT64_MAX};
    if (pattern->unknowns[unknown].term != NO_TERM)
        range = inquiry_range(&task->inquiry, pattern->unknowns[unknown].term, range);
    if (range.low < 0)
        range.low = pattern->unknowns[unknown].term != NO_TERM;
    IntegerRange lengths =
        inquiry_range(&task->inquiry, terms_find(&task->terms, STRING_INPUT_LENGTH),
                      (IntegerRange){0, INT64_MAX});
    for (int i = 0; i < pattern->count; i++) {
        const InputPart *part = &pattern->parts[i];
        if (part->unknown != unknown || !part->text)
            continue;
        range.high = lengths.high < range.high ? lengths.high : range.high;
        if (part->is_mixed && pattern->mixture_length >= 0 && pattern->mixture_length < range.high)
            range.high = pattern->mixture_length;
    }
    return range;
}

static bool check_terms(const StringTask *task) {
    Job *job = task->arena.job;
    const Inquiry *inquiry = &task->inquiry;
    for (size_t i = 0; i < task->terms.count; i++) {
        const Term *term = &task->terms.items[i];
        if (term->arguments[0] && !formula_is_integer(term->arguments[0]))
            return fail(job, STATUS_BAD_INPUT, tr(job, "%s takes a plain number"), term->name);
    }
    size_t result = terms_find(&task->terms, STRING_RESULT);
    if (result == NO_TERM)
        return true;
    bool is_sound = formula_is_term(inquiry->value, result) &&
                    (inquiry->aim == AIM_ONLY || inquiry->aim == AIM_COUNT) &&
                    !(inquiry->rank && formula_uses(inquiry->rank, result));
    for (size_t i = 0; i < inquiry->parts.count; i++)
        is_sound &= !formula_uses(inquiry->parts.items[i], result);
    if (is_sound)
        return true;
    return fail(job, STATUS_BAD_INPUT,
                tr(job, "the result is a string, so it can only be asked for or counted"));
}

bool string_task_read(Job *job, const Given *given, const StringMachine *machine,
                      StringTask *task) {
    *task = (StringTask){{.job = job}, .machine = machine, .tally = {&task->inquiry}};
    if (!terms_open(&task->terms, &task->arena, QUANTITIES))
        return false;
    if (!read_pattern(task, given_source(given, "string")))
        return false;
    if (!inquiry_read(&task->inquiry, &task->terms, given, "result"))
        return false;
    if (!check_terms(task))
        return false;
    for (int i = 0; i < task->pattern.unknown_count; i++) {
        task->pattern.unknowns[i].range = range_of(task, i);
        if (task->pattern.unknowns[i].range.low > LONGEST_INPUT)
            return fail_past_64_bits(job);
    }
    return true;
}

int64_t part_times(const StringTask *task, const InputPart *part) {
    return part->unknown == NO_UNKNOWN ? part->times : task->counts[part->unknown];
}

static bool add_binary(Job *job, Strand *strand, int64_t number) {
    if (number >= 2 && !add_binary(job, strand, number / 2))
        return false;
    return strand_add(job, strand, (char)('0' + number % 2), 1);
}

bool string_task_compose(StringTask *task, const char *mixture) {
    Job *job = task->arena.job;
    Strand *input = &task->input;
    int varied = 0;
    input->runs.count = 0;
    input->ids = 0;
    for (int i = 0; i < task->pattern.count; i++) {
        const InputPart *part = &task->pattern.parts[i];
        int64_t times = part_times(task, part);
        if (times > LONGEST_INPUT)
            return fail_past_64_bits(job);
        if (!part->text)
            add_binary(job, input, times);
        else if (!part->is_mixed || !mixture)
            strand_add_text(job, input, part->text, times);
        else if (i == 0 || !part[-1].is_mixed)
            strand_add_text(job, input, mixture, 1);
        if (part->unknown == NO_UNKNOWN)
            continue;
        bool is_one_run = times > 0 && part->text && !part->text[1];
        task->varying = varied == 0 && is_one_run ? input->ids : 0;
        varied++;
    }
    return !job_failed(job);
}

int64_t symbol_weight(const StringTask *task, size_t index, char symbol) {
    const Term *term = &task->terms.items[index];
    int digit = digit_value(symbol);
    switch (term->quantity) {
    case STRING_SUM:
    case STRING_INPUT_SUM: return digit < 0 ? 0 : digit;
    case STRING_COUNT:
    case STRING_INPUT_COUNT: return digit == term->arguments[0]->value;
    default: return symbol != BLANK;
    }
}

static bool multiply_digits(Job *job, const Strand *strand, int64_t *product) {
    *product = 1;
    for (size_t i = 0; i < strand->runs.count; i++)
        if (strand->runs.items[i].symbol == '0')
            *product = 0;
    for (size_t i = 0; *product && i < strand->runs.count; i++) {
        int digit = digit_value(strand->runs.items[i].symbol);
        for (int64_t j = 0; digit > 1 && j < strand->runs.items[i].count; j++) {
            if (multiply_overflows(*product, digit, product))
                return fail_past_64_bits(job);
        }
    }
    return true;
}

static bool read_binary(Job *job, const Strand *strand, int64_t *value) {
    *value = 0;
    for (size_t i = 0; i < strand->runs.count; i++) {
        int digit = digit_value(strand->runs.items[i].symbol);
        if (digit != 0 && digit != 1)
            return false;
        for (int64_t j = 0; (*value || digit) && j < strand->runs.items[i].count; j++) {
            if (*value > INT64_MAX / 2)
                return fail_past_64_bits(job);
            *value = 2 * *value + digit;
        }
    }
    return strand->runs.count > 0;
}

static bool find_digit(const Strand *strand, int64_t place, int64_t *digit) {
    *digit = -1;
    for (size_t i = 0; place > 0 && i < strand->runs.count; i++) {
        place -= strand->runs.items[i].count;
        if (place <= 0)
            *digit = digit_value(strand->runs.items[i].symbol);
    }
    return *digit >= 0;
}

// False if the result has no such quantity.
static bool compute_term(StringTask *task, size_t index, int64_t *value) {
    const Term *term = &task->terms.items[index];
    const Strand *strand = term->quantity >= STRING_INPUT_SUM ? &task->input : &task->output;
    switch (term->quantity) {
    case STRING_PRODUCT: return multiply_digits(task->arena.job, strand, value);
    case STRING_DIGIT: return find_digit(strand, term->arguments[0]->value, value);
    case STRING_VALUE: return read_binary(task->arena.job, strand, value);
    case STRING_REPEATS: *value = strand_length(strand) - (int64_t)strand->runs.count; return true;
    default: break;
    }
    uint64_t hash = HASH_START;
    *value = 0;
    for (size_t i = 0; i < strand->runs.count; i++) {
        const SymbolRun *run = &strand->runs.items[i];
        if (term->quantity == STRING_RESULT)
            hash = hash_bytes(hash_bytes(hash, &run->symbol, 1), &run->count, sizeof run->count);
        else
            *value += run->count * symbol_weight(task, index, run->symbol);
    }
    if (term->quantity == STRING_RESULT)
        *value = (int64_t)(hash >> 1);
    return true;
}

bool string_task_run(StringTask *task, bool is_only, Working *working) {
    enum { WORK_OF_A_RUN = 100 };
    Job *job = task->arena.job;
    task->period = 0;
    task->tried++;
    if (!spend(job, &task->spent, WORK_OF_A_RUN + task->input.runs.count) ||
        !task->machine->run(task, is_only, working))
        return false;
    for (int i = 0; i < task->pattern.unknown_count; i++) {
        if (task->pattern.unknowns[i].term != NO_TERM)
            task->terms.values[task->pattern.unknowns[i].term] = task->counts[i];
    }
    for (size_t i = 0; i < task->terms.count; i++) {
        if (term_is_letter(&task->terms, i) || compute_term(task, i, &task->terms.values[i]))
            continue;
        if (is_only)
            fail(job, STATUS_WRONG, tr(job, "the result is %s, so %s is not defined"),
                 strand_spell(&task->arena, &task->output),
                 term_spell(&task->terms, i, VOICE_SUBJECT));
        return false;
    }
    return true;
}

Standing string_task_judge(StringTask *task) {
    Standing standing = tally_offer(&task->tally);
    if (standing == RUN_LEADS) {
        strand_copy(task->arena.job, &task->best_input, &task->input);
        memcpy(task->best_counts, task->counts, sizeof task->counts);
    }
    return standing;
}
