// Reads an algorithm's steps.
#include "topics/performer/automaton/automaton.h"
#include "topics/performer/script.h"

enum { MOST_REPEATS = 10 };

static const Quantity QUANTITIES[] = {
    {"N"},
    {"R"},
    {"X", 0, TRANSLATABLE("the number so far"), TRANSLATABLE("of the number so far")},
    {"sum", 0, TRANSLATABLE("the digit sum of the record"),
     TRANSLATABLE("of the digit sum of the record"), "sum(digits(s))"},
    {"length", 0, TRANSLATABLE("the length of the record"),
     TRANSLATABLE("of the length of the record"), "len(s)"},
    {"count", 1, TRANSLATABLE("the number of digits # in the record"),
     TRANSLATABLE("of the number of digits # in the record"), "digits(s).count(#)"},
    {"digit", 1},
    {"evens", 0, TRANSLATABLE("the number of even digits"),
     TRANSLATABLE("of the number of even digits"), "sum(1 - d % 2 for d in digits(s))"},
    {"odds", 0, TRANSLATABLE("the number of odd digits"),
     TRANSLATABLE("of the number of odd digits"), "sum(d % 2 for d in digits(s))"},
    {"evensum", 0, TRANSLATABLE("the sum of the even digits"),
     TRANSLATABLE("of the sum of the even digits"), "sum(d for d in digits(s) if d % 2 == 0)"},
    {"oddsum", 0, TRANSLATABLE("the sum of the odd digits"),
     TRANSLATABLE("of the sum of the odd digits"), "sum(d for d in digits(s) if d % 2 == 1)"},
    {"evenplaces", 0, TRANSLATABLE("the sum of the digits in even places"),
     TRANSLATABLE("of the sum of the digits in even places"), "sum(digits(s[1::2]))"},
    {"oddplaces", 0, TRANSLATABLE("the sum of the digits in odd places"),
     TRANSLATABLE("of the sum of the digits in odd places"), "sum(digits(s[::2]))"},
    {"lowest", 0, TRANSLATABLE("the least digit of the record"),
     TRANSLATABLE("of the least digit of the record"), "min(digits(s))"},
    {"highest", 0, TRANSLATABLE("the greatest digit of the record"),
     TRANSLATABLE("of the greatest digit of the record"), "max(digits(s))"},
    {"lowpair", 0, TRANSLATABLE("the least two-digit number made of its digits"),
     TRANSLATABLE("of the least two-digit number made of its digits"), "min(pairs(s))"},
    {"highpair", 0, TRANSLATABLE("the greatest two-digit number made of its digits"),
     TRANSLATABLE("of the greatest two-digit number made of its digits"), "max(pairs(s))"},
    {"nsum", 0, TRANSLATABLE("the digit sum of the record of N"),
     TRANSLATABLE("of the digit sum of the record of N"), "sum(digits(first))"},
    {"nlength", 0, TRANSLATABLE("the length of the record of N"),
     TRANSLATABLE("of the length of the record of N"), "len(first)"},
    {"ncount", 1, TRANSLATABLE("the number of digits # in the record of N"),
     TRANSLATABLE("of the number of digits # in the record of N"), "digits(first).count(#)"},
    {0},
};

// Longer spellings stand before those that they start with.
static const struct {
    const char *spelling;
    EditKind kind;
} EDITS[] = {
    {"base", EDIT_BASE},
    {"read", EDIT_READ},
    {"append", EDIT_APPEND},
    {"prepend", EDIT_PREPEND},
    {"insert", EDIT_INSERT},
    {"change first", EDIT_CHANGE_FIRST},
    {"change last", EDIT_CHANGE_LAST},
    {"drop first", EDIT_DROP_FIRST},
    {"drop last", EDIT_DROP_LAST},
    {"trim", EDIT_TRIM},
    {"invert but first", EDIT_INVERT_TAIL},
    {"invert but last", EDIT_INVERT_HEAD},
    {"invert", EDIT_INVERT},
    {"reverse", EDIT_REVERSE},
    {"swap ends", EDIT_SWAP_ENDS},
    {"sort up", EDIT_SORT_UP},
    {"sort down", EDIT_SORT_DOWN},
    {"map", EDIT_MAP},
    {"set", EDIT_SET},
    {"join up", EDIT_JOIN_UP},
    {"join down", EDIT_JOIN_DOWN},
    {"keep", EDIT_KEEP},
};

typedef struct {
    PerformerScript script;
    Automaton *automaton;
    Job *job;
    int base;     // of the record at this step
    bool is_open; // the last stage is a choice that may take more branches
} StepReader;

static bool read_count(StepReader *reader, int least, int most, int *count) {
    PerformerScript before = reader->script;
    int64_t number;
    if (!script_integer(&reader->script, &number) || number < least || number > most) {
        const char *wanted = tr(reader->job, "a number from %d to %d");
        return script_expected(&before, arena_format(before.arena, wanted, least, most));
    }
    *count = (int)number;
    return true;
}

// Perhaps none.
static const char *read_digits(StepReader *reader) {
    PerformerScript *script = &reader->script;
    const char *start = script->next;
    for (; digit_value(*script->next) >= 0; script->next++) {
        if (digit_value(*script->next) >= reader->base || script->next - start == LONGEST_RECORD) {
            script_expected(
                script,
                arena_format(script->arena, tr(reader->job, "a digit of base %d"), reader->base));
            return NULL;
        }
    }
    return arena_string(script->arena, start, (size_t)(script->next - start));
}

static const Formula *read_number(StepReader *reader) {
    const char *text = script_bracketed(&reader->script);
    if (text)
        return terms_parse(&reader->automaton->terms, text, FORMULA_AS_NUMBER);
    script_expected(&reader->script, tr(reader->job, "a formula in brackets"));
    return NULL;
}

// piece = digits | "(" formula ")" ("in" base)? ("width" n)?
//       | ("first" n | "last" n | "all") "reversed"? "inverted"?
static bool read_piece(StepReader *reader, AutomatonPiece *piece) {
    PerformerScript *script = &reader->script;
    if (script_peek(script) == '(') {
        *piece = (AutomatonPiece){PIECE_NUMBER, .number = read_number(reader)};
        if (script_take(script, "in"))
            read_count(reader, 2, reader->base, &piece->base);
        if (script_take(script, "width"))
            read_count(reader, 1, LONGEST_RECORD, &piece->width);
    } else if (script_sees(script, "first|last|all")) {
        *piece = (AutomatonPiece){script_sees(script, "last") ? PIECE_LAST : PIECE_FIRST,
                                  .count = LONGEST_RECORD};
        if (!script_take(script, "all") && script_take(script, "first|last"))
            read_count(reader, 1, LONGEST_RECORD, &piece->count);
        piece->is_reversed = script_take(script, "reversed");
        piece->is_inverted = script_take(script, "inverted");
    } else {
        *piece = (AutomatonPiece){PIECE_DIGITS, read_digits(reader)};
        if (piece->digits && !*piece->digits)
            return script_expected(
                script, tr(reader->job, "digits, “first 2”, “last 2” or a formula in brackets"));
    }
    return !job_failed(reader->job);
}

// map = ((digit | "even" | "odd") "=" digits?)+
static bool read_map(StepReader *reader, Edit *edit) {
    PerformerScript *script = &reader->script;
    const char **images = arena_alloc_array(script->arena, MOST_BASE, sizeof *images);
    edit->images = images;
    do {
        int first = script_sees(script, "odd"), stride = 2;
        if (!script_take(script, "even|odd")) {
            script_peek(script);
            const char *digit = read_digits(reader);
            if (!digit || strlen(digit) != 1)
                return script_expected(script, tr(reader->job, "one digit, “even” or “odd”"));
            first = digit_value(*digit);
            stride = MOST_BASE;
        }
        if (!script_require(script, "=", "="))
            return false;
        const char *image = read_digits(reader);
        if (!image || !images)
            return false;
        for (int digit = first; digit < reader->base; digit += stride)
            images[digit] = image;
    } while (script_peek(script) && !script_sees(script, ","));
    return true;
}

static bool read_joined(StepReader *reader, Edit *edit) {
    PerformerScript *script = &reader->script;
    while (edit->count < 2 || (edit->count < MOST_JOINED && script_peek(script) == '(')) {
        edit->numbers[edit->count] = read_number(reader);
        if (!edit->numbers[edit->count++])
            return false;
    }
    if (script_take(script, "without min"))
        edit->omitted = AIM_LEAST;
    else if (script_take(script, "without max"))
        edit->omitted = AIM_GREATEST;
    return true;
}

static bool read_operands(StepReader *reader, Edit *edit) {
    PerformerScript *script = &reader->script;
    switch (edit->kind) {
    case EDIT_BASE:
    case EDIT_READ:
        if (!read_count(reader, edit->kind == EDIT_READ ? reader->base : 2, MOST_BASE,
                        &edit->count))
            return false;
        reader->base = edit->count;
        if (edit->kind == EDIT_READ)
            return true;
        if (!script_take(script, "width"))
            return true;
        return read_count(reader, 1, LONGEST_RECORD, &edit->width);
    case EDIT_CHANGE_FIRST:
    case EDIT_CHANGE_LAST:

        if (!read_count(reader, 1, LONGEST_RECORD, &edit->count))
            return false;
        if (!script_require(script, "to", "to"))
            return false;
        return read_piece(reader, &edit->piece);
    case EDIT_APPEND:
    case EDIT_PREPEND:
    case EDIT_INSERT: return read_piece(reader, &edit->piece);
    case EDIT_DROP_FIRST:
    case EDIT_DROP_LAST: return read_count(reader, 1, LONGEST_RECORD, &edit->count);
    case EDIT_MAP: return read_map(reader, edit);
    case EDIT_SET: edit->numbers[0] = read_number(reader); return edit->numbers[0] != NULL;
    case EDIT_JOIN_UP:
    case EDIT_JOIN_DOWN: return read_joined(reader, edit);
    default: return true;
    }
}

static bool read_edits(StepReader *reader, AutomatonBranch *branch) {
    PerformerScript *script = &reader->script;
    do {
        size_t row = 0;
        while (row < COUNT_OF(EDITS) && !script_take(script, EDITS[row].spelling))
            row++;
        if (row == COUNT_OF(EDITS)) {
            script_expected(script, tr(reader->job, "an action"));
            return advise(
                reader->job,
                tr(reader->job,
                   "Steps look like this: “base 2”, “if N is even: append 01, prepend 1”, “else: append (sum mod 2)”, “change first 2 to 10”, “invert”."));
        }
        Edit edit = {EDITS[row].kind};
        reader->automaton->may_vanish |=
            edit.kind == EDIT_DROP_FIRST || edit.kind == EDIT_DROP_LAST || edit.kind == EDIT_MAP;
        if (edit.kind <= EDIT_READ && (branch->condition || branch->is_fallback))
            return fail(reader->job, STATUS_UNSUPPORTED,
                        tr(reader->job, "a change of base under a condition is not supported"));
        if (!read_operands(reader, &edit) || !LIST_PUSH(reader->job, &branch->edits, edit))
            return false;
    } while (script_take(script, ","));
    if (!script_peek(script))
        return true;
    return script_expected(script, tr(reader->job, "a comma or the end of the step"));
}

static bool are_opposite(const Formula *one, const Formula *other) {
    if (one->kind == FORMULA_NOT)
        return formula_same(one->operands[0], other);
    if (other->kind == FORMULA_NOT)
        return formula_same(one, other->operands[0]);
    bool by_parity = (one->kind == FORMULA_EVEN && other->kind == FORMULA_ODD) ||
                     (one->kind == FORMULA_ODD && other->kind == FORMULA_EVEN);
    if (!by_parity && !(formula_is_comparison(one) && formula_opposite(one->kind) == other->kind))
        return false;
    return formula_same(one->operands[0], other->operands[0]) &&
           (by_parity || formula_same(one->operands[1], other->operands[1]));
}

static bool read_condition(StepReader *reader, AutomatonBranch *branch) {
    PerformerScript *script = &reader->script;
    const char *colon = strchr(script->next, ':');
    if (!colon) {
        script->next = script->end;
        return script_require(script, ":", ":");
    }
    const char *text = arena_string(script->arena, script->next, (size_t)(colon - script->next));
    branch->condition = terms_parse(&reader->automaton->terms, text, FORMULA_AS_CONDITION);
    script->next = colon;
    return branch->condition != NULL;
}

// step = "again" n | ("then" | "else")? ("if" condition)? ":"? edit ("," edit)*
//
// Conditions in a row are the branches of one choice, until it has an "else" or two opposite ones.
static bool read_step(StepReader *reader) {
    PerformerScript *script = &reader->script;
    Automaton *automaton = reader->automaton;
    AutomatonStage fresh = {.base = reader->base};
    if (script_take(script, "again")) {
        reader->is_open = false;
        if (!read_count(reader, 1, MOST_REPEATS, &fresh.repeats))
            return false;
        return LIST_PUSH(reader->job, &automaton->stages, fresh);
    }
    bool starts_anew = script_take(script, "then");
    AutomatonBranch branch = {.is_fallback = script_take(script, "else")};
    if (branch.is_fallback && (!reader->is_open || starts_anew))
        return fail(reader->job, STATUS_BAD_INPUT,
                    tr(reader->job, "this “else” has no “if” before it"));
    if (script_take(script, "if") && !read_condition(reader, &branch))
        return false;
    script_take(script, ":");
    bool joins = reader->is_open && !starts_anew && (branch.condition || branch.is_fallback);
    if (!read_edits(reader, &branch))
        return false;
    if (!joins && !LIST_PUSH(reader->job, &automaton->stages, fresh))
        return false;
    AutomatonStage *stage = &automaton->stages.items[automaton->stages.count - 1];
    reader->is_open =
        branch.condition && !(stage->branches.count == 1 &&
                              are_opposite(stage->branches.items[0].condition, branch.condition));
    stage->is_complete = !reader->is_open;
    return LIST_PUSH(reader->job, &stage->branches, branch);
}

static bool check_steps(Job *job, Automaton *automaton) {
    size_t repetitions = 0;
    for (size_t i = 0; i < automaton->stages.count; i++)
        repetitions += automaton->stages.items[i].repeats > 0;
    if (repetitions > 1 || automaton->stages.items[0].repeats)
        return fail(job, STATUS_UNSUPPORTED,
                    tr(job, "“again” may stand once, after the steps that it repeats"));
    if (terms_find(&automaton->terms, OF_R) != NO_TERM)
        return fail(job, STATUS_BAD_INPUT, tr(job, "a step cannot use R; the number so far is X"));
    const Edit *first = automaton->stages.items[0].branches.items[0].edits.items;
    automaton->first_base = first->kind == EDIT_BASE ? first->count : 10;
    return true;
}

bool automaton_read(Job *job, const Given *given, Automaton *automaton) {
    *automaton = (Automaton){.arena = {.job = job}};
    if (!terms_open(&automaton->terms, &automaton->arena, QUANTITIES))
        return false;
    automaton->terms.describe = automaton_describe;
    automaton->input = terms_require(&automaton->terms, OF_N);
    StepReader reader = {.automaton = automaton, .job = job, .base = 10};
    FOR_EACH_VALUE(value, given, "step") {
        reader.script = script_on(&automaton->arena, source_from_string(NULL, value->text));
        if (!read_step(&reader))
            return false;
    }
    automaton->last_base = reader.base;
    if (!check_steps(job, automaton))
        return false;
    automaton->result = terms_require(&automaton->terms, OF_R);
    if (automaton->result == NO_TERM)
        return false;
    return inquiry_read(&automaton->inquiry, &automaton->terms, given, "R");
}
