// ОГЭ 2: decoding a message by a table, and encoding a word.
#include <stdlib.h>

#include "topics/info/codes/decoder.h"
#include "topics/info/info.h"

// What is asked about a word.
static const char *outcome(Calc *calc, const char *word) {
    Letters letters = letters_of(calc, word);
    if (calc_asks(calc, "length"))
        return calc_phrase(calc, "%zu", letters.count);
    if (!calc_asks(calc, "repeated"))
        return word;
    const char *repeated = "";
    qsort(letters.items, letters.count, sizeof(uint32_t), letters_compare);
    for (size_t i = 0; i < letters.count; i++) {
        Letters later = {letters.items + i + 1, letters.count - i - 1};
        if (letters_find(letters, letters.items[i]) == i &&
            letters_find(later, letters.items[i]) < later.count)
            repeated = calc_join(calc, repeated, "", letter_text(calc, letters.items[i]));
    }
    return repeated;
}

static bool answer_decoding(Decoder *decoder) {
    Calc *calc = decoder->calc;
    Job *job = calc->job;
    if (decoder->count == 0)
        return fail(job, STATUS_WRONG, tr(job, "%s cannot be decoded by this table"),
                    decoder->chain);
    const char *result = outcome(calc, decoder->found[0].word);
    bool is_settled = mpq_cmp_ui(decoder_total(decoder), MOST_LISTED, 1) <= 0;
    for (size_t i = 1; is_settled && i < decoder->count; i++)
        is_settled = strcmp(outcome(calc, decoder->found[i].word), result) == 0;
    if (!is_settled) {
        fail(job, STATUS_WRONG, tr(job, "the message can be decoded in several ways: %s"),
             decoder_list_words(decoder));
        return advise(job, "%s", tr(job, "If a meaningful word is meant, pick it from these."));
    }
    if (!*result)
        return fail(job, STATUS_WRONG, tr(job, "no letter of %s is repeated"),
                    decoder->found[0].word);
    decoder_show_tries(decoder);
    answer_add(calc->answer,
               (AnswerPart){calc_asks(calc, "length") ? ANSWER_NUMBER : ANSWER_WORD, result});
    return true;
}

static Decoder *choose_unique(Calc *calc, const Codebook *book) {
    Job *job = calc->job;
    Decoder *chosen = NULL;
    const char *words = "";
    size_t unique = 0;
    FOR_EACH_VALUE(value, calc->given, "chain") {
        Decoder *decoder = decoder_run(calc, book, value->text);
        if (!decoder)
            return NULL;
        const char *chain = calc_verbatim(calc, decoder->chain);
        if (decoder->count == 0)
            calc_say(calc, tr(job, "%s cannot be decoded."), chain);
        else if (decoder->count > 1)
            calc_say(calc, tr(job, "%s has several decodings: %s."), chain,
                     decoder_list_words(decoder));
        if (decoder->count != 1)
            continue;
        chosen = decoder;
        words = calc_join(calc, words, ", ", decoder->found[0].word);
        unique++;
    }
    if (unique == 0)
        fail(job, STATUS_WRONG, "%s", tr(job, "none of the chains has exactly one decoding"));
    else if (unique > 1)
        fail(job, STATUS_WRONG, tr(job, "several chains have exactly one decoding: %s"), words);
    else
        calc_say(calc, tr(job, "That leaves %s."), calc_verbatim(calc, chosen->chain));
    return unique == 1 ? chosen : NULL;
}

static bool encode(Calc *calc, const Codebook *book) {
    Job *job = calc->job;
    if (!calc_uses_only(calc, "code numbered word base") || !calc_needs(calc, "word"))
        return false;
    Letters word = letters_of(calc, given_text(calc->given, "word", ""));
    const char *code = "", *split = "";
    if (word.count == 0 || word.count > LIMIT_CHAIN_LENGTH)
        return fail(job, STATUS_LIMIT, tr(job, "a word's length must be from 1 to %d"),
                    LIMIT_CHAIN_LENGTH);
    for (size_t i = 0; i < word.count; i++) {
        size_t index = letters_find(book->letters, word.items[i]);
        if (index == book->letters.count || !book->codes[index])
            return fail(job, STATUS_BAD_INPUT, tr(job, "the letter %s has no code"),
                        letter_text(calc, word.items[i]));
        code = calc_join(calc, code, "", book->codes[index]);
        split = calc_join(calc, split, "|", book->codes[index]);
    }
    calc_say(calc, "%s → %s", letters_text(calc, word, ""), calc_verbatim(calc, split));
    int base = (int)given_number(calc->given, "base", 2);
    if (base == 2) {
        answer_code(calc->answer, code);
        return true;
    }
    if (code[strspn(code, "01")])
        return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "the codes must be of zeros and ones"));
    mpz_t number;
    mpz_init_set_str(number, code, 2);
    char *digits = arena_alloc(calc->arena, strlen(code) + 2);
    if (digits) {
        mpz_get_str(digits, -base, number);
        Text line = {.job = job};
        text_format(&line, "%s₂ = %s", code, digits);
        phrase_add_subscript(&line, calc_phrase(calc, "%d", base));
        calc_say(calc, "%s", text_string(&line));
        text_free(&line);
        answer_add(calc->answer, (AnswerPart){ANSWER_NUMERAL, digits, .base = (uint32_t)base});
    }
    mpz_clear(number);
    return digits != NULL;
}

static bool read_table(Calc *calc, Codebook *book) {
    bool is_numbered = given_has(calc->given, "numbered");
    if ((!is_numbered && !calc_needs(calc, "code")) || !codebook_read(calc, "code", book))
        return false;
    if (!is_numbered)
        return true;
    Letters alphabet =
        letters_of(calc, calc_chooses(calc, "numbered", "ru") ? "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
                                                              : "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for (size_t i = 0; i < alphabet.count; i++) {
        size_t index = codebook_enter(calc, book, alphabet.items[i]);
        const char *number = calc_phrase(calc, "%zu", i + 1);
        if (job_failed(calc->job))
            return false;
        if (book->codes[index] && strcmp(book->codes[index], number) != 0)
            return fail(calc->job, STATUS_BAD_INPUT, tr(calc->job, "the letter %s has two codes"),
                        letter_text(calc, alphabet.items[i]));
        book->codes[index] = number;
    }
    return true;
}

static bool solve_decode(Calc *calc) {
    Codebook book;
    if (!read_table(calc, &book))
        return false;
    if (given_has(calc->given, "word"))
        return encode(calc, &book);
    if (!calc_needs(calc, "chain") || !calc_uses_only(calc, "code numbered chain distinct length"))
        return false;
    bool has_several = given_count(calc->given, "chain") > 1;
    Decoder *decoder = has_several ? choose_unique(calc, &book)
                                   : decoder_run(calc, &book, given_text(calc->given, "chain", ""));
    if (!decoder)
        return false;
    if (!calc_asks(calc, "count"))
        return answer_decoding(decoder);
    if (decoder->is_distinct || decoder->length)
        decoder_show_tries(decoder);
    else
        decoder_show_ways(decoder);
    answer_rational(calc->answer, decoder_total(decoder));
    return true;
}

static bool state_decode(Calc *calc) {
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("Write down the decoded word."),
        TRANSLATABLE("How many letters does the decoded word have?"),
        TRANSLATABLE("Which letters are repeated in the decoded word?"),
        TRANSLATABLE("In how many ways can it be decoded?"),
    };
    Job *job = calc->job;
    Codebook book;
    if (!codebook_read(calc, "code", &book))
        return false;
    if (given_has(calc->given, "numbered"))
        calc_say(calc, "%s",
                 calc_chooses(calc, "numbered", "ru")
                     ? tr(job, "Each letter is coded by its number in the Russian alphabet.")
                     : tr(job, "Each letter is coded by its number in the English alphabet."));
    else
        calc_say(calc, tr(job, "Letters have these codes: %s."),
                 calc_verbatim(calc, codebook_text(calc, &book, " = ", ", ")));
    if (given_has(calc->given, "word")) {
        calc_say(calc, tr(job, "Encode the word %s."),
                 letters_text(calc, letters_of(calc, given_text(calc->given, "word", "")), ""));
        if (given_has(calc->given, "base"))
            calc_say(calc, tr(job, "Write the result in base %s."),
                     given_text(calc->given, "base", ""));
        return true;
    }
    const char *chains = "";
    FOR_EACH_VALUE(value, calc->given, "chain")
        chains =
            calc_join(calc, chains, ", ",
                      calc_verbatim(calc, code_normalised(calc, value->text, strlen(value->text))));
    if (given_count(calc->given, "chain") > 1)
        calc_say(calc, tr(job, "Only one of these chains can be decoded in just one way: %s."),
                 chains);
    else
        calc_say(calc, tr(job, "The message is %s."), chains);
    if (given_has(calc->given, "distinct"))
        calc_say(calc, "%s", tr(job, "No letter is repeated."));
    if (given_has(calc->given, "length"))
        calc_say(calc, tr(job, "The number of letters in the word is %s."),
                 given_text(calc->given, "length", ""));
    calc_say(calc, "%s", tr(job, QUESTIONS[given_choice(calc->given, "ask", 0)]));
    return true;
}

CALC_FORM(decode)

static const Slot SLOTS[] = {
    {"code", OPTION_TEXT, "TABLE", TRANSLATABLE("letters and their codes: A=10 B=011, or a table"),
     .repeats = true},
    {"numbered", OPTION_CHOICE, "ALPHABET",
     TRANSLATABLE("a letter's code is its number in this alphabet"), CHOICES("ru", "en")},
    {"chain", OPTION_TEXT, "SIGNS",
     TRANSLATABLE("the coded message; of several, the one with a single decoding is read"),
     .repeats = true},
    {"distinct", OPTION_FLAG, NULL, TRANSLATABLE("no letter of the message is repeated")},
    {"length", OPTION_NUMBER, "N", TRANSLATABLE("the number of letters in the word"), .least = 1,
     .most = LIMIT_CHAIN_LENGTH},
    {"word", OPTION_TEXT, "WORD", TRANSLATABLE("the word to encode")},
    {"base", OPTION_NUMBER, "N", TRANSLATABLE("the base in which to write its code"), .least = 2,
     .most = 36},
    ASK_SLOT("word", "length", "repeated", "count"),
    {0},
};

const Form DECODE_FORM = {
    .name = "decode",
    .title = TRANSLATABLE("Decoding a message"),
    .exams = "oge2",
    .method = TRANSLATABLE(
        "Go from the left and try every code that the rest starts with. When nothing fits, step back and try another."),
    .slots = SLOTS,
    .state = decode_state,
    .solve = decode_solve,
};
