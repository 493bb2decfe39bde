// Turns every question into weights: how many times each letter's length counts.
#include "topics/info/codes/fano.h"
#include "topics/info/criterion.h"

static bool enter_all(Fano *fano, Letters letters, int64_t weight) {
    if (letters.count > LIMIT_CHAIN_LENGTH)
        return fail(fano->calc->job, STATUS_LIMIT,
                    tr(fano->calc->job, "a word's length must be from 1 to %d"),
                    LIMIT_CHAIN_LENGTH);
    for (size_t i = 0; i < letters.count; i++) {
        size_t index = codebook_enter(fano->calc, &fano->book, letters.items[i]);
        if (index == LIMIT_CODE_LETTERS)
            return false;
        fano->weights[index] += weight;
    }
    return true;
}

static bool check_binary(Calc *calc, const char *code) {
    Job *job = calc->job;
    if (!*code || code[strspn(code, "01")])
        return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "the codes must be of zeros and ones"));
    if (strlen(code) > LIMIT_CODE_LETTERS)
        return fail(job, STATUS_LIMIT, tr(job, "a code may have at most %d digits"),
                    LIMIT_CODE_LETTERS);
    return true;
}

static bool read_sample(Fano *fano) {
    Calc *calc = fano->calc;
    const char *text = given_text(calc->given, "sample", NULL);
    fano->sample_code = "";
    if (!text)
        return true;
    size_t length = strcspn(text, "=");
    fano->sample = letters_of(calc, arena_string(calc->arena, text, length));
    fano->sample_code =
        text[length] ? code_normalised(calc, text + length + 1, strlen(text + length + 1)) : "";
    return check_binary(calc, fano->sample_code) && enter_all(fano, fano->sample, 0);
}

static bool read_frequencies(Fano *fano) {
    Calc *calc = fano->calc;
    Codebook counts;
    if (!codebook_read(calc, "frequency", &counts))
        return false;
    for (size_t i = 0; i < counts.letters.count; i++) {
        const char *text = counts.codes[i] ? counts.codes[i] : "";
        int64_t weight;
        if (!take_integer(&text, &weight) || *text)
            return fail(calc->job, STATUS_BAD_INPUT,
                        tr(calc->job, "the frequency of %s must be a whole number below 10⁹"),
                        letter_text(calc, counts.letters.items[i]));
        if (!enter_all(fano, (Letters){&counts.letters.items[i], 1}, weight))
            return false;
    }
    return true;
}

FanoQuestion fano_question(const Given *given) {
    if (given_has(given, "word") || given_has(given, "frequency"))
        return given_choice(given, "ask", ASKS_WORD);
    return given_choice(given, "ask", given_has(given, "letter") ? ASKS_CODE : ASKS_MISSING);
}

static bool read_weights(Fano *fano) {
    static const char *const USED[] = {"letter extreme", "word frequency", "letter", "",
                                       "word",           "letter"};
    Calc *calc = fano->calc;
    Letters asked = letters_of(calc, given_text(calc->given, "letter", ""));
    bool has_frequencies = given_has(calc->given, "frequency");
    if (!calc_uses_only(
            calc, calc_phrase(calc, "code letters others sample condition shortest longest %s",
                              USED[fano->question])))
        return false;
    if ((fano->question == ASKS_WORD || fano->question == ASKS_ENCODING) && !has_frequencies &&
        !calc_needs(calc, "word"))
        return false;
    if (fano->question == ASKS_CODE && asked.count != 1) {
        if (!calc_needs(calc, "letter"))
            return false;
        return fail(calc->job, STATUS_BAD_INPUT, "%s",
                    tr(calc->job, "the shortest code is found for one letter"));
    }
    fano->word = letters_of(calc, given_text(calc->given, "word", ""));
    if (!enter_all(fano, fano->word, 1) || !enter_all(fano, asked, 1) || !read_frequencies(fano))
        return false;
    fano->asked = asked.count ? letters_find(fano->book.letters, asked.items[0]) : 0;
    for (size_t i = 0; i < fano->book.letters.count; i++)
        if (fano->question == ASKS_TOTAL ||
            (fano->question == ASKS_MISSING && asked.count == 0 && !fano->book.codes[i]))
            fano->weights[i] = 1;
    return true;
}

bool fano_read(Calc *calc, Fano *fano) {
    Job *job = calc->job;
    *fano =
        (Fano){calc, fano_question(calc->given), .has_others = given_has(calc->given, "others")};
    Letters alphabet = letters_of(calc, given_text(calc->given, "letters", ""));
    if (!codebook_read(calc, "code", &fano->book) || !enter_all(fano, alphabet, 0) ||
        !read_sample(fano) || !read_weights(fano))
        return false;
    for (size_t i = 0; i < fano->book.letters.count; i++) {
        uint32_t letter = fano->book.letters.items[i];
        if (fano->book.codes[i] && !check_binary(calc, fano->book.codes[i]))
            return false;
        if (alphabet.count > 0 && !fano->has_others &&
            letters_find(alphabet, letter) == alphabet.count)
            return fail(job, STATUS_BAD_INPUT, tr(job, "%s is not among the letters %s"),
                        letter_text(calc, letter), letters_text(calc, alphabet, ", "));
    }
    fano->book.shortest = (size_t)given_number(calc->given, "shortest", 0);
    if (fano->book.letters.count == 0)
        return calc_needs(calc, "letters");
    return true;
}
