// Building an answer, and printing it.
#include "exercise/answer.h"

#include "math/big.h"

#include <stdlib.h>
#include <string.h>

static void append(Answer *answer, AnswerPart part) {
    if (answer->count == answer->capacity) {
        AnswerPart *parts =
            arena_grow(answer->arena, answer->parts, &answer->capacity, sizeof *parts);
        if (!parts)
            return;
        answer->parts = parts;
    }
    part.text = arena_text(answer->arena, part.text);
    part.label = arena_text(answer->arena, part.label);
    answer->parts[answer->count++] = part;
}

void answer_add(Answer *answer, AnswerPart part) {
    answer_close(answer);
    part.alternative = answer->alternatives;
    if (answer->ends_line)
        part.gap = AFTER_LINE;
    answer->ends_line = false;
    append(answer, part);
}

void answer_integer(Answer *answer, int64_t number) {
    const char *text = arena_format(answer->arena, "%lld", (long long)number);
    answer_add(answer, (AnswerPart){ANSWER_NUMBER, text});
}

void answer_big(Answer *answer, mpz_srcptr number) {
    answer_add(answer, (AnswerPart){ANSWER_NUMBER, big_text(answer->arena, number)});
}

// How many decimal places the fraction takes, or -1 if its decimal does not end.
static int64_t decimal_places(mpq_srcptr number) {
    mpz_t rest, five;
    mpz_init(rest);
    mpz_init_set_ui(five, 5);
    int64_t twos = (int64_t)mpz_scan1(mpq_denref(number), 0);
    int64_t fives = (int64_t)mpz_remove(rest, mpq_denref(number), five);
    bool ends = mpz_popcount(rest) == 1;
    mpz_clears(rest, five, NULL);
    if (!ends)
        return -1;
    return twos > fives ? twos : fives;
}

static const char *decimal_of(Arena *arena, mpq_srcptr number, int64_t places) {
    mpz_t scale, whole, part;
    mpz_inits(scale, whole, part, NULL);
    mpz_ui_pow_ui(scale, 10, (unsigned)places);
    mpz_mul(whole, mpq_numref(number), scale);
    mpz_divexact(whole, whole, mpq_denref(number));
    mpz_abs(whole, whole);
    mpz_tdiv_qr(whole, part, whole, scale);
    mpz_add(part, part, scale); // the 1 in front keeps the zeros after the point
    const char *after = big_text(arena, part);
    const char *text = arena_format(arena, "%s%s.%s", mpq_sgn(number) < 0 ? "-" : "",
                                    big_text(arena, whole), after + (*after != '\0'));
    mpz_clears(scale, whole, part, NULL);
    return text;
}

void answer_rational(Answer *answer, mpq_srcptr number) {
    Arena *arena = answer->arena;
    int64_t places = decimal_places(number);
    const char *text =
        places > 0 ? decimal_of(arena, number, places) : rational_text(arena, number);
    answer_add(answer, (AnswerPart){ANSWER_NUMBER, text});
}

void answer_word(Answer *answer, const char *word) {
    answer_add(answer, (AnswerPart){ANSWER_WORD, word});
}

void answer_code(Answer *answer, const char *digits) {
    answer_add(answer, (AnswerPart){ANSWER_CODE, digits});
}

void answer_verdict(Answer *answer, bool is_yes) {
    answer_add(answer, (AnswerPart){ANSWER_VERDICT, is_yes ? "yes" : "no"});
}

void answer_end_line(Answer *answer) {
    answer->ends_line = true;
}

void answer_or(Answer *answer) {
    answer_close(answer);
    answer->alternatives++;
}

Output *answer_output(Answer *answer) {
    if (answer->stream)
        return answer->stream;
    if (!answer->held.job) {
        answer->held = (Text){.job = answer->arena->job};
        answer->holder = output_to_text(&answer->held);
    }
    return &answer->holder;
}

void answer_close(Answer *answer) {
    Text *held = &answer->held;
    if (!held->job)
        return;
    output_close(&answer->holder);
    bool has_text = held->length > 0;
    if (has_text && held->bytes[held->length - 1] == '\n')
        text_truncate(held, held->length - 1);
    if (has_text)
        append(answer, (AnswerPart){ANSWER_OUTPUT, held->bytes, .gap = AFTER_LINE,
                                    .alternative = answer->alternatives});
    answer->ends_line = true;
    text_free(held);
    *held = (Text){0};
}

Answer answer_copy(Arena *arena, const Answer *answer) {
    Answer copy = {arena, .is_set = answer->is_set, .alternatives = answer->alternatives};
    for (size_t i = 0; i < answer->count; i++)
        append(&copy, answer->parts[i]);
    return copy;
}

static const char *const FULL_GAPS[] = {" ", ", ", "\n"};

void answer_print(const Answer *answer, Output *output) {
    size_t i = 0;
    for (; i < answer->count && answer->parts[i].alternative == 0; i++) {
        const AnswerPart *part = &answer->parts[i];
        if (i > 0)
            output_string(output, FULL_GAPS[part->gap]);
        if (part->label)
            output_format(output, "%s=", part->label);
        output_string(output, part->text);
    }
    if (i > 0)
        output_string(output, "\n");
}

const char *answer_printed(const Answer *answer) {
    Text text = {.job = answer->arena->job};
    Output output = output_to_text(&text);
    answer_print(answer, &output);
    output_close(&output);
    const char *printed =
        arena_string(answer->arena, text_string(&text), text.length - (text.length > 0));
    text_free(&text);
    return printed;
}

static bool is_asked(const AnswerPart *part, size_t alternative) {
    return part->alternative == alternative && !part->is_aside;
}

// One name, however often it comes, says nothing.
static bool has_several_labels(const Answer *answer, size_t alternative) {
    const char *first = NULL;
    for (const AnswerPart *part = answer->parts; part < answer->parts + answer->count; part++) {
        if (!is_asked(part, alternative) || !part->label)
            continue;
        if (first && strcmp(first, part->label) != 0)
            return true;
        first = part->label;
    }
    return false;
}

static void add_on_one_line(Text *text, const char *lines) {
    for (; *lines; lines++) {
        if (*lines != '\n')
            text_add_bytes(text, lines, 1);
        else if (lines[1] && lines[1] != '\n')
            text_add(text, ", ");
    }
}

const char *answer_spell(Arena *arena, const Answer *answer, AnswerStyle style,
                         size_t alternative) {
    static const char *const EXAM_GAPS[] = {" ", " ", "\n"}, *const KEY_GAPS[] = {" ", ", ", ", "};
    bool is_key = style == SPELL_FOR_KEY;
    bool shows_labels = is_key && has_several_labels(answer, alternative);
    Text text = {.job = arena->job};
    AnswerGap gap = AFTER_SPACE; // the widest since the last value that was asked for
    for (const AnswerPart *part = answer->parts; part < answer->parts + answer->count; part++) {
        gap = part->gap > gap ? part->gap : gap;
        if (!is_asked(part, alternative))
            continue;
        if (text.length > 0)
            text_add(&text, is_key ? KEY_GAPS[gap] : EXAM_GAPS[gap]);
        gap = AFTER_SPACE;
        if (shows_labels && part->label)
            text_format(&text, "%s=", part->label);
        if (is_key)
            add_on_one_line(&text, part->text);
        else
            text_add(&text, part->text);
    }
    while (is_key && text.length > 0 && text.bytes[text.length - 1] == ' ')
        text_truncate(&text, text.length - 1);
    return arena_keep(arena, &text);
}

int64_t answer_number(const Answer *answer, size_t index) {
    return strtoll(answer->parts[index].text, NULL, 10);
}

bool answer_is_trivial(const Answer *answer) {
    const char *key = answer_spell(answer->arena, answer, SPELL_FOR_KEY, 0);
    const AnswerPart *first = answer->parts;
    bool is_one_line =
        answer->count == 1 && first->tag == ANSWER_OUTPUT && !strchr(first->text, '\n');
    const char *equals = is_one_line ? strrchr(key, '=') : NULL;
    if (equals && equals > key && equals[-1] != ' ' && equals[1])
        key = equals + 1;
    return key[strspn(key, "0")] == '\0';
}

static const char *verdict_in_words(const Job *job, const char *verdict) {
    if (strcmp(verdict, "yes") == 0 || strcmp(verdict, "no") == 0)
        return *verdict == 'y' ? tr_in(job, "answer", "yes") : tr_in(job, "answer", "no");
    if (strcmp(verdict, "true") == 0 || strcmp(verdict, "false") == 0)
        return *verdict == 't' ? tr(job, "true") : tr(job, "false");
    return verdict;
}

static void add_to_phrase(Text *phrase, const AnswerPart *part) {
    Job *job = phrase->job;
    if (part->label)
        text_format(phrase, "%s = ", part->label);
    if (part->tag == ANSWER_VERDICT) {
        text_add(phrase, verdict_in_words(job, part->text));
        return;
    }
    if (part->tag != ANSWER_NUMBER && part->tag != ANSWER_NUMERAL) {
        phrase_add_code(phrase, part->text, strlen(part->text));
        return;
    }
    for (const char *next = part->text; *next; next++)
        text_add_bytes(phrase, *next == '.' && job->locale == LOCALE_RUSSIAN ? "," : next, 1);
}

void answer_tell(const Answer *answer, Working *working) {
    Text phrase = {.job = working->job};
    for (size_t i = 0; i < answer->count && answer->parts[i].alternative == 0; i++) {
        const AnswerPart *part = &answer->parts[i];
        if (i > 0)
            text_add(&phrase, part->gap == AFTER_LINE ? "; " : FULL_GAPS[part->gap]);
        add_to_phrase(&phrase, part);
    }
    working_answer(working, answer_printed(answer), "%s", text_string(&phrase));
    text_free(&phrase);
}
