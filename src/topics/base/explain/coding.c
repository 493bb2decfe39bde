#include "topics/base/explain/coding.h"

#include "topics/base/explain/convert.h"

static void say_bits(Blackboard *board, const char *what, const char *bits) {
    working_stage(board->working, LINK_NONE, "%s", what);
    working_stage(board->working, LINK_COLON, "%s", bits);
    working_chain(board->working);
}

static const char *show_inverted(Blackboard *board, mpz_srcptr value, size_t count) {
    mpz_t inverse;
    mpz_init(inverse);
    mpz_com(inverse, value);
    const char *phrase = show_bits(board, inverse, count);
    mpz_clear(inverse);
    return phrase;
}

static void encode_integer(Blackboard *board, System system, mpq_srcptr magnitude, bool is_negative,
                           const char *word) {
    Job *job = board->job;
    Numeral binary;
    if (!numeral_of(job, magnitude, 2, &binary))
        return;
    if (is_negative)
        working_say(board->working,
                    tr(job, "The number is negative. Start with its magnitude, %s."),
                    board_value(board, magnitude));
    explain_conversion(board, NULL, magnitude, &binary);
    say_bits(board, tr(job, "Fill with zeros on the left"),
             show_bits(board, mpq_numref(magnitude), system.bits));
    if (!is_negative && system.kind != SYSTEM_UNSIGNED)
        working_say(board->working, "%s",
                    tr(job, "The number is not negative, so this is its code: the sign bit is 0."));
    if (is_negative && system.kind == SYSTEM_SIGN)
        say_bits(board, tr(job, "Set the sign bit, the leftmost, to 1"), word);
    else if (is_negative)
        say_bits(board, tr(job, "Invert every bit"),
                 show_inverted(board, mpq_numref(magnitude), system.bits));
    if (is_negative && system.kind == SYSTEM_TWOS)
        say_bits(board, tr(job, "Add 1"), word);
}

static void decode_integer(Blackboard *board, System system, const char *word,
                           mpq_srcptr magnitude) {
    Job *job = board->job;
    bool is_negative = system.kind != SYSTEM_UNSIGNED && *word == '1';
    Numeral binary;
    if (system.kind != SYSTEM_UNSIGNED)
        working_say(
            board->working, "%s",
            is_negative
                ? tr(job, "The sign bit is 1, so the number is negative. Find its magnitude.")
                : tr(job, "The sign bit is 0, so the bits are the number itself."));
    if (is_negative && system.kind == SYSTEM_SIGN) {
        say_bits(board, tr(job, "Drop the sign bit"), word + 1);
    } else if (is_negative) {
        mpz_t pattern;
        mpz_init(pattern);
        bits_value(pattern, word, system.bits, false);
        say_bits(board, tr(job, "Invert every bit"), show_inverted(board, pattern, system.bits));
        mpz_clear(pattern);
    }
    if (is_negative && system.kind == SYSTEM_TWOS)
        say_bits(board, tr(job, "Add 1"), show_bits(board, mpq_numref(magnitude), system.bits));
    if (numeral_of(job, magnitude, 2, &binary))
        explain_to_decimal(board, &binary, magnitude, NULL);
}

// A number as a sum, in two spellings: with the code's own signs, and in decimal.
typedef struct {
    Text coded, plain;
} Parts;

static void split_roman(Blackboard *board, mpq_srcptr value, Parts *parts) {
    working_say(
        board->working, "%s",
        tr(board->job,
           "I = 1, V = 5, X = 10, L = 50, C = 100, D = 500, M = 1000. A letter before a greater one is subtracted; the rest are added, the greatest first."));
    for (int rest = (int)mpz_get_si(mpq_numref(value)); rest > 0;) {
        const RomanPart *part = roman_part(rest);
        text_format(&parts->coded, "%s%s", parts->coded.length ? "+" : "", part->letters);
        text_format(&parts->plain, "%s%d", parts->plain.length ? "+" : "", part->value);
        rest -= part->value;
    }
}

static void split_weighted(Blackboard *board, System system, const char *word, Parts *parts) {
    bool is_ternary = system.kind == SYSTEM_BALANCED;
    working_say(
        board->working, "%s",
        is_ternary
            ? tr(board->job,
                 "The places weigh 1, 3, 9, 27… from the right, and the digits are 1, 0 and T, which is -1.")
            : tr(board->job,
                 "The places weigh 1, 2, 3, 5, 8… from the right. Take the greatest weight that fits, again and again."));
    mpz_t weight;
    mpz_init(weight);
    size_t length = strlen(word);
    for (size_t i = 0; i < length && length <= SHOWN_LINES; i++) {
        if (is_ternary)
            mpz_ui_pow_ui(weight, 3, length - 1 - i);
        else
            mpz_fib_ui(weight, length + 1 - i);
        const char *sign = i > 0 ? "+" : "";
        if (word[i] == 'T')
            sign = "-";
        text_format(&parts->coded, "%s%d·%s", sign, word[i] != '0', show_integer(board, weight));
        if (word[i] != '0')
            text_format(&parts->plain, "%s%s", *sign == '-' || parts->plain.length ? sign : "",
                        show_integer(board, weight));
    }
    mpz_clear(weight);
}

static void explain_sum(Blackboard *board, System system, const char *word, mpq_srcptr value,
                        bool is_encoding) {
    Parts parts = {{.job = board->job}, {.job = board->job}};
    if (system.kind == SYSTEM_ROMAN)
        split_roman(board, value, &parts);
    else
        split_weighted(board, system, word, &parts);
    const char *stages[] = {board_value(board, value), board_keep(board, &parts.plain),
                            board_keep(board, &parts.coded), show_word(board, word)};
    const char *last = "";
    for (size_t i = 0; i < COUNT_OF(stages); i++) {
        const char *stage = stages[is_encoding ? i : COUNT_OF(stages) - 1 - i];
        bool is_word = stage == stages[3] && system.kind != SYSTEM_ROMAN;
        bool follows_word = last == stages[3] && system.kind != SYSTEM_ROMAN;
        Link link = is_word || follows_word ? LINK_IMPLIES : LINK_EQUALS;
        if (*stage && (is_word || strcmp(stage, last) != 0)) {
            working_stage(board->working, i == 0 ? LINK_NONE : link, "%s", stage);
            last = stage;
        }
    }
    working_chain(board->working);
}

static void divide_balanced(Blackboard *board, mpq_srcptr value, const char *word) {
    size_t length = strlen(word);
    mpz_t rest, next;
    mpz_init_set(rest, mpq_numref(value));
    mpz_init(next);
    working_say(
        board->working, "%s",
        tr(board->job,
           "Divide by 3 so that the remainder is -1, 0 or 1. The remainders, from last to first, are the digits."));
    for (size_t i = length; i-- > 0 && length <= SHOWN_LINES; mpz_swap(rest, next)) {
        mpz_add_ui(next, rest, 1);
        mpz_fdiv_q_ui(next, next, 3);
        working_stage(board->working, LINK_NONE, "%s", show_integer(board, rest));
        working_stage(board->working, LINK_EQUALS, mpz_sgn(next) < 0 ? "3·(%s)%+d" : "3·%s%+d",
                      show_integer(board, next), word[i] == 'T' ? -1 : word[i] - '0');
        working_chain(board->working);
    }
    mpz_clears(rest, next, NULL);
}

static void explain_tetrads(Blackboard *board, const char *word, bool is_encoding) {
    size_t count = strlen(word) / 4, whole = strcspn(word, ".") / 4;
    working_say(board->working, "%s",
                tr(board->job, "Each decimal digit has four bits of its own:"));
    for (size_t i = 0; i < count; i = board_next(board, i, count)) {
        const char *bits = word + 4 * i + (i >= whole); // past the point
        int digit =
            8 * (bits[0] - '0') + 4 * (bits[1] - '0') + 2 * (bits[2] - '0') + (bits[3] - '0');
        const char *sides[] = {working_phrase(board->working, "%.4s₂", bits),
                               working_phrase(board->working, "%d", digit)};
        working_stage(board->working, LINK_NONE, "%s", sides[is_encoding]);
        working_stage(board->working, LINK_EQUALS, "%s", sides[!is_encoding]);
        working_chain(board->working);
    }
}

static void explain_code(Blackboard *board, System system, const CodeQuantity *quantity,
                         const char *word, bool is_encoding) {
    mpq_t magnitude;
    mpq_init(magnitude);
    mpq_abs(magnitude, quantity->number);
    if (system.kind == SYSTEM_BALANCED && is_encoding)
        divide_balanced(board, quantity->number, word);
    if (system.kind == SYSTEM_BCD)
        explain_tetrads(board, word, is_encoding);
    else if (system.kind < SYSTEM_BCD)
        explain_sum(board, system, word, quantity->number, is_encoding);
    else if (is_encoding)
        encode_integer(board, system, magnitude, system.kind != SYSTEM_UNSIGNED && *word == '1',
                       word);
    else
        decode_integer(board, system, word, magnitude);
    mpq_clear(magnitude);
}

void explain_encoding(Blackboard *board, System system, const CodeQuantity *quantity,
                      const char *word) {
    if (system.kind >= SYSTEM_IEEE)
        explain_float_encoding(board, system, quantity, word);
    else
        explain_code(board, system, quantity, word, true);
}

void explain_decoding(Blackboard *board, System system, const char *word,
                      const CodeQuantity *quantity) {
    if (system.kind >= SYSTEM_IEEE)
        explain_float_decoding(board, system, word, quantity);
    else
        explain_code(board, system, quantity, word, false);
}
