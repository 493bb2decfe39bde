#include "topics/base/explain/board.h"

#include "core/unicode.h"
#include "topics/base/number/names.h"

size_t board_next(Blackboard *board, size_t index, size_t count) {
    Job *job = board->job;
    if (job_failed(job))
        return count;
    if (board->task->unfold || count <= SHOWN_LINES || index + 1 != LINES_AT_EACH_END)
        return index + 1;
    size_t hidden = count - 2 * (size_t)LINES_AT_EACH_END;
    working_fold(board->working,
                 tr_plural(job, hidden, "… %zu step is left out; --all shows every step …",
                           "… %zu steps are left out; --all shows every step …"),
                 hidden);
    return count - LINES_AT_EACH_END;
}

bool board_fits(const Blackboard *board, size_t width) {
    return width <= (board->working->layout.width ? board->working->layout.width : 80);
}

const char *board_keep(Blackboard *board, Text *text) {
    return arena_keep(&board->working->scratch, text);
}

const char *board_point(const Blackboard *board) {
    return board->job->locale == LOCALE_RUSSIAN ? "," : ".";
}

const char *board_capital(Blackboard *board, const char *phrase) {
    Text text = {.job = board->job};
    if (*phrase)
        text_add_character(&text, unicode_upper(utf8_next(&phrase, phrase + UTF8_MAX)));
    text_add(&text, phrase);
    return board_keep(board, &text);
}

// The letter O would be read as zero, so that digit is written by its value.
static const char *keep_digits(Blackboard *board, Text *digits) {
    Text text = {.job = board->job};
    for (const char *next = text_string(digits); *next;) {
        size_t length = strcspn(next, "O");
        text_add_bytes(&text, next, length);
        text_add(&text, next[length] ? "[24]" : "");
        next += length + (next[length] != '\0');
    }
    text_free(digits);
    return board_keep(board, &text);
}

const char *show_digit(Blackboard *board, Digit digit) {
    Text text = {.job = board->job};
    text_add_digit(&text, digit);
    return keep_digits(board, &text);
}

const char *show_digits(Blackboard *board, const Numeral *numeral) {
    Text text = {.job = board->job};
    text_add_numeral(&text, numeral, board_point(board), board->most_digits);
    board->shortened |= strstr(text_string(&text), "…") != NULL;
    return keep_digits(board, &text);
}

const char *show_numeral(Blackboard *board, const Numeral *numeral) {
    return working_phrase(board->working, "%s%s", show_digits(board, numeral),
                          working_subscript(board->working, numeral->base));
}

static const char *show_converted(Blackboard *board, mpq_srcptr value, uint32_t base,
                                  const char *(*show)(Blackboard *, const Numeral *)) {
    Numeral numeral;
    if (!numeral_of(board->job, value, base, &numeral))
        return "";
    const char *phrase = show(board, &numeral);
    numeral_free(board->job, &numeral);
    return phrase;
}

const char *show_in_base(Blackboard *board, mpq_srcptr value, uint32_t base) {
    return show_converted(board, value, base, show_numeral);
}

const char *show_word(Blackboard *board, const char *word) {
    Text text = {.job = board->job};
    while (*word) {
        size_t length = strcspn(word, ".()"), head = length, tail = 0;
        if (length > board->most_digits) {
            // A digit in brackets is kept whole.
            for (head = DIGITS_AT_EACH_END; word[head + strcspn(word + head, "[]")] == ']';)
                head++;
            for (tail = DIGITS_AT_EACH_END;
                 word[length - tail + strcspn(word + length - tail, "[]")] == ']';)
                tail++;
            board->shortened = true;
        }
        text_format(&text, "%.*s%s%.*s", (int)head, word, tail ? "…" : "", (int)tail,
                    word + length - tail);
        word += length;
        if (*word)
            text_add_bytes(&text, *word == '.' ? board_point(board) : word, 1);
        word += *word != '\0';
    }
    return keep_digits(board, &text);
}

// Finds the two ends of a long number without converting all of it.
static void add_ends(Text *text, mpz_srcptr value) {
    mpz_t part;
    mpz_init(part);
    mpz_ui_pow_ui(part, 10, mpz_sizeinbase(value, 10) - DIGITS_AT_EACH_END - 1);
    mpz_tdiv_q(part, value, part);
    text_add_big(text, part, 10);
    text_truncate(text, job_failed(text->job) ? 0 : DIGITS_AT_EACH_END + (mpz_sgn(value) < 0));
    mpz_ui_pow_ui(part, 10, DIGITS_AT_EACH_END);
    mpz_tdiv_r(part, value, part);
    mpz_abs(part, part);
    text_format(text, "…%0*lld", DIGITS_AT_EACH_END, (long long)get_int64(part));
    mpz_clear(part);
}

const char *show_integer(Blackboard *board, mpz_srcptr value) {
    Text text = {.job = board->job};
    if (mpz_sizeinbase(value, 10) > board->most_digits) {
        add_ends(&text, value);
        board->shortened = true;
    } else {
        text_add_big(&text, value, 10);
    }
    return board_keep(board, &text);
}

const char *board_value(Blackboard *board, mpq_srcptr value) {
    enum { LONGEST_DENOMINATOR = 100000 }; // in bits; a longer fraction is slow to write out
    if (rational_is_whole(value))
        return show_integer(board, mpq_numref(value));
    if (mpz_sizeinbase(mpq_denref(value), 2) < LONGEST_DENOMINATOR && terminates(value, 10))
        return show_converted(board, value, 10, show_digits);
    return working_phrase(board->working, "%s/%s", show_integer(board, mpq_numref(value)),
                          show_integer(board, mpq_denref(value)));
}

const char *show_power(Blackboard *board, uint32_t base, int64_t exponent) {
    return working_phrase(board->working, "%u%s", base,
                          working_superscript(board->working, exponent));
}

const char *show_destination(Blackboard *board, System system) {
    static const char *const CODES[] = {
        [SYSTEM_ROMAN] = TRANSLATABLE("to Roman numerals"),
        [SYSTEM_BALANCED] = TRANSLATABLE("to balanced ternary"),
        [SYSTEM_FIBONACCI] = TRANSLATABLE("to the Fibonacci system"),
        [SYSTEM_BCD] = TRANSLATABLE("to BCD"),
        [SYSTEM_UNSIGNED] = TRANSLATABLE("to unsigned binary"),
        [SYSTEM_SIGN] = TRANSLATABLE("to sign-magnitude"),
        [SYSTEM_ONES] = TRANSLATABLE("to ones' complement"),
        [SYSTEM_TWOS] = TRANSLATABLE("to two's complement"),
        [SYSTEM_IEEE] = TRANSLATABLE("to IEEE 754"),
        [SYSTEM_FLOAT] = TRANSLATABLE("to floating point"),
    };
    Job *job = board->job;
    if (system.bits)
        return working_phrase(board->working,
                              tr_plural(job, system.bits, "%s in %u bit", "%s in %u bits"),
                              tr(job, CODES[system.kind]), system.bits);
    if (system_is_code(system))
        return tr(job, CODES[system.kind]);
    return name_to_base(&board->working->scratch, system.base);
}

const char *show_letters(Blackboard *board, const Digit *digits, size_t count, bool to_letters) {
    bool present[LETTER_BASES] = {false};
    for (size_t i = 0; i < count; i++)
        if (digits[i] < LETTER_BASES)
            present[digits[i]] = true;
    Text text = {.job = board->job};
    for (Digit digit = 10; digit < LETTER_BASES; digit++) {
        if (!present[digit] || *show_digit(board, digit) == '[')
            continue;
        text_add(&text, text.length > 0 ? ", " : "");
        if (to_letters)
            text_format(&text, tr(board->job, "%u is the digit %s"), digit,
                        show_digit(board, digit));
        else
            text_format(&text, "%s = %u", show_digit(board, digit), digit);
    }
    return board_keep(board, &text);
}

GridCell *board_cells(Blackboard *board, size_t rows, size_t columns) {
    return arena_alloc_array(&board->working->scratch, rows * columns, sizeof(GridCell));
}

void board_grid(Blackboard *board, const GridCell *cells, size_t rows, size_t columns) {
    working_emit(board->working, &(Step){STEP_GRID, .grid = {cells, rows, columns}});
}
