#include "math/move.h"

#include <stdlib.h>
#include <string.h>

#include "core/overflow.h"
#include "core/unicode.h"
#include "math/formula/evaluate.h"
#include "math/formula/parse.h"

// # stands for the operand, and a space for any blanks.
static const struct {
    const char *pattern;
    MoveKind kind;
} SPELLINGS[] = {
    {"+ #", MOVE_ADD},
    {"- #", MOVE_SUBTRACT},
    {"− #", MOVE_SUBTRACT},
    {"* #", MOVE_MULTIPLY},
    {"· #", MOVE_MULTIPLY},
    {"× #", MOVE_MULTIPLY},
    {"/ #", MOVE_DIVIDE},
    {": #", MOVE_DIVIDE},
    {"// #", MOVE_DIVIDE_DOWN},
    {"div #", MOVE_DIVIDE_DOWN},
    {"/ # down", MOVE_DIVIDE_DOWN},
    {"/ # up", MOVE_DIVIDE_UP},
    {"^ #", MOVE_POWER},
    {"** #", MOVE_POWER},
    {"root", MOVE_ROOT},
    {"append #", MOVE_APPEND},
    {"prepend #", MOVE_PREPEND},
    {"erase last", MOVE_ERASE_LAST},
    {"erase first", MOVE_ERASE_FIRST},
    {"swap", MOVE_SWAP},
    {"clear last", MOVE_CLEAR_LAST},
    {"clear rest", MOVE_CLEAR_REST},
    {"raise all", MOVE_RAISE_ALL},
    {"raise #", MOVE_RAISE},
};

static const char *after_blanks(const char *text) {
    return text + strspn(text, " \t");
}

// operand = digit+ | letter
static bool read_operand(Arena *arena, const char **text, Move *move) {
    enum { MOST_DIGITS = 15 };
    size_t digits = strspn(*text, "0123456789");
    if (digits > 0) {
        move->operand = digits <= MOST_DIGITS ? strtoll(*text, NULL, 10) : 0;
        *text += digits;
        return digits <= MOST_DIGITS;
    }
    if (!**text)
        return false;
    uint32_t letter = unicode_latin_twin(utf8_next(text, *text + strlen(*text)));
    if (letter > 'z' || !unicode_is_letter(letter) || unicode_lower(letter) == 'x')
        return false;
    move->unknown = arena_format(arena, "%c", (char)letter);
    return true;
}

static bool matches(Arena *arena, const char *pattern, const char *text, Move *move) {
    for (text = after_blanks(text); *pattern; pattern++) {
        if (*pattern == ' ') {
            text = after_blanks(text);
        } else if (*pattern == '#') {
            if (!read_operand(arena, &text, move))
                return false;
        } else if (*text++ != *pattern) {
            return false;
        }
    }
    return !*after_blanks(text);
}

static bool check_operand(Job *job, const char *text, const Move *move) {
    bool divides = move->kind >= MOVE_DIVIDE && move->kind <= MOVE_DIVIDE_UP;
    bool adds_digit = move->kind == MOVE_APPEND || move->kind == MOVE_PREPEND;
    if (move->unknown)
        return true;
    if (divides && move->operand == 0)
        return fail(job, STATUS_BAD_INPUT, tr(job, "%s divides by zero"), text);
    if (adds_digit && move->operand >= move->base)
        return fail(job, STATUS_BAD_INPUT, tr(job, "“%s” needs one digit of base %d"), text,
                    move->base);
    return true;
}

static bool read_action(Arena *arena, const char *text, int base, Move *move) {
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        *move = (Move){SPELLINGS[i].kind, .base = base};
        if (matches(arena, SPELLINGS[i].pattern, text, move))
            return check_operand(arena->job, text, move);
    }
    text = after_blanks(text);
    if (*text && strchr("+-*/^", *text))
        text = arena_format(arena, "x %s", text);
    *move = (Move){MOVE_FORMULA, .base = base};
    move->formula = formula_parse_of_x(arena, text, FORMULA_AS_NUMBER);
    if (move->formula)
        return true;
    return advise(
        arena->job,
        tr(arena->job,
           "Write a command as +3, *2, /2, //2, ^2, append 1, erase last, or a formula such as 2x+1."));
}

// move = action ("if" condition ("else" action)?)?
bool move_parse(Arena *arena, const char *text, int base, Move *move) {
    const char *condition = strstr(text, " if ");
    if (!condition)
        return read_action(arena, text, base, move);
    if (!read_action(arena, arena_string(arena, text, (size_t)(condition - text)), base, move))
        return false;
    condition += strlen(" if ");
    const char *rest = strstr(condition, " else ");
    if (rest) {
        Move *otherwise = arena_alloc(arena, sizeof *otherwise);
        if (!otherwise || !read_action(arena, rest + strlen(" else "), base, otherwise))
            return false;
        move->otherwise = otherwise;
        condition = arena_string(arena, condition, (size_t)(rest - condition));
    }
    move->condition = formula_parse_of_x(arena, condition, FORMULA_AS_CONDITION);
    return move->condition != NULL;
}

bool move_check(Job *job, const char *text) {
    enum { ANY_BASE = 36 };
    Arena arena = {.job = job};
    Move move;
    bool is_sound = move_parse(&arena, text, ANY_BASE, &move);
    arena_free(&arena);
    return is_sound;
}

static MoveOutcome unless_overflow(bool overflows) {
    return overflows ? MOVE_TOO_BIG : MOVE_MADE;
}

static MoveOutcome divide(MoveKind kind, int64_t number, int64_t divisor, int64_t *result) {
    int64_t rest = number % divisor;
    *result = number / divisor;
    if (kind == MOVE_DIVIDE_DOWN)
        *result -= rest < 0;
    if (kind == MOVE_DIVIDE_UP)
        *result += rest > 0;
    return kind == MOVE_DIVIDE && rest != 0 ? MOVE_BARRED : MOVE_MADE;
}

static MoveOutcome raise_to_power(int64_t number, int64_t exponent, int64_t *result) {
    enum { WORD_BITS = 64 };
    // Past this, only 0, 1 and -1 do not overflow, and only the exponent's parity matters to them.
    if (exponent > WORD_BITS)
        exponent = WORD_BITS + exponent % 2;
    *result = 1;
    for (int64_t i = 0; i < exponent; i++) {
        if (multiply_overflows(*result, number, result))
            return MOVE_TOO_BIG;
    }
    return MOVE_MADE;
}

static MoveOutcome take_root(int64_t number, int64_t *result) {
    *result = 0;
    for (int64_t bit = INT64_C(1) << 31; bit > 0; bit /= 2) {
        if (*result + bit <= number / (*result + bit))
            *result += bit;
    }
    return number < 0 ? MOVE_BARRED : MOVE_MADE;
}

// What to add so that the digit at `place`, or every digit for 0, grows by one if it can.
static int64_t raising(int64_t number, int base, int64_t place) {
    int64_t added = 0, weight = 1;
    for (int64_t i = 1; number > 0 || (i <= place && weight < INT32_MAX); i++) {
        if ((place == 0 || place == i) && number % base < base - 1)
            added += weight;
        number /= base;
        weight *= base;
    }
    return added;
}

static MoveOutcome change_digits(const Move *move, int64_t number, int64_t *result) {
    int64_t base = move->base, top = 1; // the weight of the first digit
    if (number < 0)
        return MOVE_BARRED;
    if (number > INT64_MAX / base / base / 2)
        return MOVE_TOO_BIG;
    while (number / top >= base)
        top *= base;
    int64_t last = number % base, before = number / base % base;
    bool is_barred = false;
    switch (move->kind) {
    case MOVE_APPEND: *result = number * base + move->operand; break;
    case MOVE_PREPEND: *result = number + move->operand * top * base; break;
    case MOVE_ERASE_LAST: *result = number / base; break;
    case MOVE_ERASE_FIRST: *result = number % top; break;
    case MOVE_SWAP:
        *result = number + (base - 1) * (last - before);
        is_barred = top == 1;
        break;
    case MOVE_CLEAR_LAST:
    case MOVE_CLEAR_REST:
        *result = number - (move->kind == MOVE_CLEAR_LAST ? last : number % top);
        is_barred = *result == number;
        break;
    default: *result = number + raising(number, move->base, move->operand); break;
    }
    return is_barred ? MOVE_BARRED : MOVE_MADE;
}

MoveOutcome move_apply(Job *job, const Move *move, int64_t number, int64_t *result) {
    Bindings bindings = {job, &number};
    bool holds = true;
    if (move->condition && !formula_holds(&bindings, move->condition, &holds))
        return MOVE_BARRED;
    if (!holds)
        return move->otherwise ? move_apply(job, move->otherwise, number, result) : MOVE_BARRED;
    switch (move->kind) {
    case MOVE_ADD: return unless_overflow(add_overflows(number, move->operand, result));
    case MOVE_SUBTRACT: return unless_overflow(subtract_overflows(number, move->operand, result));
    case MOVE_MULTIPLY: return unless_overflow(multiply_overflows(number, move->operand, result));
    case MOVE_DIVIDE:
    case MOVE_DIVIDE_DOWN:
    case MOVE_DIVIDE_UP:
        return move->operand > 0 ? divide(move->kind, number, move->operand, result) : MOVE_BARRED;
    case MOVE_POWER: return raise_to_power(number, move->operand, result);
    case MOVE_ROOT: return take_root(number, result);
    case MOVE_FORMULA:
        return formula_integer(&bindings, move->formula, result) ? MOVE_MADE : MOVE_BARRED;
    default: return change_digits(move, number, result);
    }
}
