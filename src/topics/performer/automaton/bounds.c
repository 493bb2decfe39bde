// Runs the algorithm on a whole block of N at once: those that start with the same digits.
//
// Each digit of the record is known only to lie in a range. Every branch is followed, as is every
// length that a computed piece may have, so the least and the greatest result bound the true ones.
#include "core/overflow.h"
#include "topics/performer/automaton/automaton.h"

enum { MOST_WAYS = 2000, MOST_PLANNED = 128 };

typedef struct {
    uint8_t low, high;
} Blur;

typedef struct {
    Blur digits[LONGEST_RECORD];
    int length;
} Sketch;

typedef struct {
    const Automaton *automaton;
    const AutomatonStage *plan[MOST_PLANNED]; // with the repetitions written out
    size_t planned;
    int base, first_length, ways;
    IntegerRange results, growth;
    bool is_lost;
} Bounder;

static const IntegerRange ANY = {0, INT64_MAX};

static int64_t sum_or_most(int64_t left, int64_t right) {
    int64_t sum;
    return add_overflows(left, right, &sum) ? INT64_MAX : sum;
}

static int64_t product_or_most(int64_t left, int64_t right) {
    int64_t product;
    return multiply_overflows(left, right, &product) ? INT64_MAX : product;
}

// Bounds on a formula's value where that is not negative.
static IntegerRange number_bounds(const Bounder *bounder, const Sketch *sketch,
                                  const Formula *formula) {
    if (formula_is_integer(formula) && formula->value >= 0)
        return (IntegerRange){formula->value, formula->value};
    if (formula->kind == FORMULA_VARIABLE) {
        int quantity = bounder->automaton->terms.items[formula->index].quantity;
        int longest = quantity >= OF_FIRST_SUM ? LONGEST_RECORD : sketch->length;
        if (quantity == OF_DIGIT || quantity == OF_LOWEST || quantity == OF_HIGHEST)
            return (IntegerRange){0, bounder->base - 1};
        if (quantity <= OF_X || quantity == OF_LOW_PAIR || quantity == OF_HIGH_PAIR)
            return ANY;
        return (IntegerRange){0, longest * (bounder->base - 1)};
    }
    if (formula->count != 2)
        return ANY;
    IntegerRange left = number_bounds(bounder, sketch, formula->operands[0]);
    IntegerRange right = number_bounds(bounder, sketch, formula->operands[1]);
    if (formula->kind == FORMULA_REMAINDER && right.high < INT64_MAX)
        return (IntegerRange){0, right.high > 0 ? right.high - 1 : 0};
    if (left.high == INT64_MAX || right.high == INT64_MAX)
        return ANY;
    if (formula->kind == FORMULA_ADD)
        return (IntegerRange){sum_or_most(left.low, right.low), sum_or_most(left.high, right.high)};
    if (formula->kind == FORMULA_MULTIPLY)
        return (IntegerRange){product_or_most(left.low, right.low),
                              product_or_most(left.high, right.high)};
    return ANY;
}

static int length_in(int64_t number, int base, int width) {
    int length = 1;
    for (; number >= base; number /= base)
        length++;
    return length < width ? width : length;
}

static void splice(Bounder *bounder, Sketch *sketch, int start, int count, const Sketch *piece) {
    bounder->is_lost |= sketch->length - count + piece->length > LONGEST_RECORD;
    if (bounder->is_lost)
        return;
    Blur *place = sketch->digits + start;
    memmove(place + piece->length, place + count,
            (size_t)(sketch->length - start - count) * sizeof *place);
    memcpy(place, piece->digits, (size_t)piece->length * sizeof *place);
    sketch->length += piece->length - count;
}

static void exchange(Sketch *sketch, int one, int other) {
    Blur digit = sketch->digits[one];
    sketch->digits[one] = sketch->digits[other];
    sketch->digits[other] = digit;
}

static void reverse(Sketch *sketch) {
    for (int i = 0; i < sketch->length / 2; i++)
        exchange(sketch, i, sketch->length - 1 - i);
}

static void invert(const Bounder *bounder, Sketch *sketch, int from, int to) {
    int top = bounder->base - 1;
    for (int i = from; i < to; i++)
        sketch->digits[i] =
            (Blur){(uint8_t)(top - sketch->digits[i].high), (uint8_t)(top - sketch->digits[i].low)};
}

// `length` is that of a computed piece.
static void make_piece(const Bounder *bounder, const Sketch *sketch, const AutomatonPiece *piece,
                       int length, Sketch *made) {
    if (piece->kind == PIECE_FIRST || piece->kind == PIECE_LAST) {
        made->length = piece->count < sketch->length ? piece->count : sketch->length;
        memcpy(made->digits,
               sketch->digits + (piece->kind == PIECE_LAST ? sketch->length - made->length : 0),
               (size_t)made->length * sizeof(Blur));
        if (piece->is_reversed)
            reverse(made);
        if (piece->is_inverted)
            invert(bounder, made, 0, made->length);
        return;
    }
    made->length = piece->digits ? (int)strlen(piece->digits) : length;
    for (int i = 0; i < made->length; i++) {
        uint8_t digit = (uint8_t)(piece->digits ? digit_value(piece->digits[i]) : 0);
        made->digits[i] = (Blur){digit, piece->digits ? digit : (uint8_t)(bounder->base - 1)};
    }
}

// The images of the digits that a place may hold must be of one length.
static void map_digits(Bounder *bounder, Sketch *sketch, const char *const *images) {
    Sketch image;
    for (int place = sketch->length; place-- > 0 && !bounder->is_lost;) {
        Blur blur = sketch->digits[place];
        image.length = 0;
        for (int digit = blur.low; digit <= blur.high; digit++) {
            const char itself[] = {digit_character(digit), '\0'};
            const char *digits = images[digit] ? images[digit] : itself;
            bounder->is_lost |= digit > blur.low && (int)strlen(digits) != image.length;
            image.length = (int)strlen(digits);
            for (int i = 0; i < image.length && !bounder->is_lost; i++) {
                uint8_t value = (uint8_t)digit_value(digits[i]);
                Blur *known = &image.digits[i];
                if (digit == blur.low || value < known->low)
                    known->low = value;
                if (digit == blur.low || value > known->high)
                    known->high = value;
            }
        }
        splice(bounder, sketch, place, 1, &image);
    }
}

static void apply(Bounder *bounder, Sketch *sketch, const Edit *edit, int piece_length) {
    Sketch piece;
    int length = sketch->length, count = edit->count < length ? edit->count : length;
    bool may_start_with_zero = length == 0 || sketch->digits[0].low == 0;
    piece.length = 0;
    if (edit->kind >= EDIT_APPEND && edit->kind <= EDIT_CHANGE_LAST)
        make_piece(bounder, sketch, &edit->piece, piece_length, &piece);
    switch (edit->kind) {
    case EDIT_BASE:
        bounder->is_lost |= may_start_with_zero || edit->count != bounder->base;
        for (; piece.length + length < edit->width; piece.length++)
            piece.digits[piece.length] = (Blur){0, 0};
        splice(bounder, sketch, 0, 0, &piece);
        break;
    case EDIT_APPEND:
    case EDIT_CHANGE_LAST:
    case EDIT_DROP_LAST: splice(bounder, sketch, length - count, count, &piece); break;
    case EDIT_PREPEND:
    case EDIT_CHANGE_FIRST:
    case EDIT_DROP_FIRST: splice(bounder, sketch, 0, count, &piece); break;
    case EDIT_INSERT: splice(bounder, sketch, length / 2, 0, &piece); break;
    case EDIT_TRIM: bounder->is_lost |= may_start_with_zero; break;
    case EDIT_INVERT:
    case EDIT_INVERT_TAIL:
    case EDIT_INVERT_HEAD:
        invert(bounder, sketch, edit->kind == EDIT_INVERT_TAIL,
               length - (edit->kind == EDIT_INVERT_HEAD));
        break;
    case EDIT_REVERSE: reverse(sketch); break;
    case EDIT_SWAP_ENDS:
        if (length > 1)
            exchange(sketch, 0, length - 1);
        break;
    case EDIT_MAP: map_digits(bounder, sketch, edit->images); break;
    case EDIT_KEEP: break;
    default: bounder->is_lost = true; break;
    }
}

static void finish(Bounder *bounder, const Sketch *sketch) {
    int base = bounder->automaton->last_base;
    int64_t low = 0, high = 0;
    for (int i = 0; i < sketch->length; i++) {
        low = sum_or_most(product_or_most(low, base), sketch->digits[i].low);
        high = sum_or_most(product_or_most(high, base), sketch->digits[i].high);
    }
    int gained = sketch->length - bounder->first_length;
    range_cover(&bounder->results, (IntegerRange){low, high});
    range_cover(&bounder->growth, (IntegerRange){gained, gained});
    bounder->is_lost |= ++bounder->ways > MOST_WAYS;
}

static void follow_stages(Bounder *bounder, const Sketch *sketch, size_t index);

static void follow_edits(Bounder *bounder, const Sketch *sketch, size_t stage,
                         const AutomatonBranch *branch, size_t next) {
    if (next == branch->edits.count) {
        follow_stages(bounder, sketch, stage + 1);
        return;
    }
    const Edit *edit = &branch->edits.items[next];
    const AutomatonPiece *piece = &edit->piece;
    int shortest = 0, longest = 0;
    if (piece->number) {
        IntegerRange values = number_bounds(bounder, sketch, piece->number);
        int base = piece->base ? piece->base : bounder->base;
        shortest = length_in(values.low, base, piece->width);
        longest = length_in(values.high, base, piece->width);
    }
    // The very last change of base alters only how the digits are read.
    bool is_last = stage + 1 == bounder->planned && next + 1 == branch->edits.count;
    for (int length = shortest; length <= longest && !bounder->is_lost; length++) {
        Sketch changed = *sketch;
        if (!is_last || edit->kind != EDIT_READ)
            apply(bounder, &changed, edit, length);
        follow_edits(bounder, &changed, stage, branch, next + 1);
    }
}

static void follow_stages(Bounder *bounder, const Sketch *sketch, size_t index) {
    if (index == bounder->planned) {
        finish(bounder, sketch);
        return;
    }
    const AutomatonStage *stage = bounder->plan[index];
    for (size_t i = 0; i < stage->branches.count && !bounder->is_lost; i++)
        follow_edits(bounder, sketch, index, &stage->branches.items[i], 0);
    if (!stage->is_complete)
        follow_stages(bounder, sketch, index + 1);
}

static void make_plan(Bounder *bounder, size_t end) {
    const AutomatonStage *stages = bounder->automaton->stages.items;
    for (size_t i = 0; i < end; i++) {
        for (int round = 0; round < stages[i].repeats; round++)
            make_plan(bounder, i);
        // A repetition drops zeros in front, which only a first step that sets the base shows here.
        bounder->is_lost |=
            stages[i].repeats && stages[0].branches.items[0].edits.items[0].kind != EDIT_BASE;
        bounder->is_lost |= bounder->planned == MOST_PLANNED;
        if (!stages[i].repeats && !bounder->is_lost)
            bounder->plan[bounder->planned++] = &stages[i];
    }
}

IntegerRange automaton_bounds(const Automaton *automaton, int64_t prefix, int free,
                              IntegerRange *growth) {
    const IntegerRange empty = {INT64_MAX, INT64_MIN};
    Bounder bounder = {automaton, .base = automaton->first_base, .results = empty, .growth = empty};
    Sketch sketch = {.length = length_in(prefix, bounder.base, 0) + free};
    bounder.first_length = sketch.length;
    for (int i = sketch.length; i-- > 0;) {
        bool is_free = i >= sketch.length - free;
        uint8_t digit = (uint8_t)(is_free ? 0 : prefix % bounder.base);
        sketch.digits[i] = (Blur){digit, is_free ? (uint8_t)(bounder.base - 1) : digit};
        prefix /= is_free ? 1 : bounder.base;
    }
    make_plan(&bounder, automaton->stages.count);
    if (!bounder.is_lost)
        follow_stages(&bounder, &sketch, 0);
    if (growth)
        *growth = bounder.is_lost ? empty : bounder.growth;
    return bounder.is_lost ? (IntegerRange){INT64_MIN, INT64_MAX} : bounder.results;
}
