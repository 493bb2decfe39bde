#include "topics/base/mark/layout.h"

#include "core/characters.h"
#include "core/unicode.h"
#include "exercise/written.h"

static char sign_of(uint32_t character) {
    if (character_in(character, U"-−–—_"))
        return '-';
    if (character_in(character, U"*×·xх•"))
        return '*';
    return character == '+' ? '+' : 0;
}

typedef struct {
    const Subject *subject;
    const char *next, *end;
    size_t column;
} FigureReader;

static uint32_t peek(const FigureReader *reader) {
    const char *next = reader->next;
    return next < reader->end ? utf8_next(&next, reader->end) : 0;
}

static void advance(FigureReader *reader) {
    utf8_next(&reader->next, reader->end);
    reader->column++;
}

// A digit too great for the exercise's bases is still a digit, up to 9.
static bool at_digit(const FigureReader *reader) {
    int value = digit_value(peek(reader));
    return value != NOT_A_DIGIT && (uint32_t)value < reader->subject->greatest_base &&
           peek(reader) != 'x';
}

// A base after the digits is passed over.
static Figures take_run(FigureReader *reader, size_t bars) {
    const char *start = reader->next;
    size_t end = reader->column;
    while (at_digit(reader) || character_in(peek(reader), U".,[]")) {
        end = character_in(peek(reader), U".,") ? end : reader->column + 1;
        advance(reader);
    }
    Figures run = {arena_string(reader->subject->arena, start, (size_t)(reader->next - start)), end,
                   bars};
    bool is_underscored = peek(reader) == '_' && is_decimal(reader->next[1]);
    while (unicode_from_subscript(peek(reader)) ||
           (is_underscored && (peek(reader) == '_' || at_digit(reader))))
        advance(reader);
    return run;
}

FigureRow figure_row_read(const Subject *subject, const char *text, size_t line) {
    Job *job = subject->arena->job;
    FigureReader reader = {subject, text, text + strlen(text)};
    FigureRow row = {line, true};
    size_t bars = 0;
    for (uint32_t before = 0; peek(&reader) && row.is_figures;) {
        uint32_t character = peek(&reader);
        if (at_digit(&reader) || character == '[' ||
            (character_in(character, U".,") && row.runs.count > 0)) {
            (void)LIST_PUSH(job, &row.runs, take_run(&reader, bars));
            before = '0';
            continue;
        }
        bool is_box = character >= U'─' && character <= U'╬',
             is_bar = character_in(character, U"|│├┃║");
        bool is_stroke = sign_of(character) == '-' || character == '=';
        bars += is_bar;
        row.has_rule |= (is_box && !is_bar) || character_in(character, U"‾¯") ||
                        (is_stroke && before == character);
        if (row.runs.count == 0 && sign_of(character))
            row.sign = sign_of(character);
        bool is_margin = is_stroke || is_bar || is_box || character_in(character, U"+‾¯") ||
                         unicode_is_blank(character);
        row.is_figures =
            is_margin || (row.runs.count == 0 && (sign_of(character) || character == '.'));
        // 1+1 and 5 - 3 are formulas, but a staircase has "13   -0".
        if (row.runs.count > 0 && sign_of(character) && before == '0')
            row.is_figures = reader.next[1] == *reader.next;
        before = character;
        advance(&reader);
    }
    row.is_figures &= !strchr(text, '=') || row.runs.count == 0;
    row.sign = row.has_rule ? 0 : row.sign;
    return row;
}

const char *row_digits(Arena *arena, const FigureRow *row, size_t bars) {
    Text digits = {.job = arena->job};
    for (size_t i = 0; i < row->runs.count; i++)
        if (row->runs.items[i].bars == bars)
            text_add(&digits, row->runs.items[i].digits);
    return arena_keep(arena, &digits);
}

size_t next_number_row(FigureLines lines, size_t from) {
    while (from < lines.count && lines.rows[from].is_figures && lines.rows[from].runs.count == 0)
        from++;
    return from < lines.count && lines.rows[from].is_figures ? from : lines.count;
}

uint32_t base_of_numbers(BaseChecker *checker, const char *const *numbers, size_t count) {
    Subject *subject = &checker->subject;
    uint32_t bases[] = {subject->bits ? 2 : subject->shared_base, 10,
                        subject->targets.count > 0 ? subject->targets.items[0] : 0};
    uint32_t best = 0;
    size_t most = 0;
    for (size_t i = 0; i < COUNT_OF(bases); i++) {
        size_t known = 0;
        for (size_t j = 0; j < count && bases[i]; j++) {
            Exact value = digits_worth(subject, numbers[j], bases[i]);
            known += exacts_have(&checker->known, value) || exacts_have(&subject->stages, value);
        }
        if (known > most) {
            best = bases[i];
            most = known;
        }
    }
    return best;
}

// In a fixed width, a number is subtracted by inverting it and adding 1.
static bool is_of_exercise(Subject *subject, Exact value) {
    for (size_t i = 0; subject->bits && i < subject->own.count; i++) {
        Exact own = subject->own.items[i];
        Exact negated = subject_wrap(subject, exact_times(subject->arena, own, -1));
        if (exact_is(value, 1) || exact_equal(value, negated) ||
            exact_equal(value, subject_wrap(subject, own)) ||
            exact_equal(value, subject_invert(subject, own)))
            return true;
    }
    return exacts_have(&subject->own, value);
}

void suspect_strangers(BaseChecker *checker, const char *const numbers[2], const size_t lines[2],
                       uint32_t base) {
    Subject *subject = &checker->subject;
    bool is_met[2];
    for (size_t i = 0; i < 2; i++) {
        Exact value = digits_worth(subject, numbers[i], base);
        is_met[i] = value && is_of_exercise(subject, value);
    }
    size_t stranger = is_met[0];
    if ((subject->shared_base || subject->bits) && is_met[0] != is_met[1])
        suspect(checker, unfounded(checker, lines[stranger], quoted(checker, numbers[stranger])));
}
