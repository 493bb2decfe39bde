// The reverse condition is the same task with every word read backwards. A word whose code is
// known only as a whole is cut in every possible way, and each cut is a task of its own.
#include "core/effort.h"
#include "topics/info/codes/fano.h"
#include "topics/info/info.h"

static const char *reversed(Calc *calc, const char *code) {
    size_t length = strlen(code);
    char *copy = arena_alloc(calc->arena, length + 1);
    for (size_t i = 0; copy && i < length; i++)
        copy[i] = code[length - 1 - i];
    return copy ? copy : code;
}

const char *fano_written(const Fano *fano, const Completion *completion, const char *code) {
    return completion->is_reversed ? reversed(fano->calc, code) : code;
}

static Codebook copy_book(Calc *calc, const Codebook *book, bool reverses) {
    Codebook copy = {book->letters,
                     arena_alloc_array(calc->arena, book->letters.count + 1, sizeof(char *)),
                     book->shortest};
    if (!copy.codes)
        return *book;
    for (size_t i = 0; i < book->letters.count; i++)
        copy.codes[i] =
            reverses && book->codes[i] ? reversed(calc, book->codes[i]) : book->codes[i];
    return copy;
}

static size_t count_missing(const Codebook *book) {
    size_t count = 0;
    for (size_t i = 0; i < book->letters.count; i++)
        count += !book->codes[i];
    return count;
}

static bool is_better_code(const Fano *fano, const char *code, const char *best) {
    if (!best || strlen(code) != strlen(best))
        return !best || strlen(code) < strlen(best);
    return calc_chooses(fano->calc, "extreme", "max") ? strcmp(code, best) > 0
                                                      : strcmp(code, best) < 0;
}

// The only vacancy must be split if anyone else needs a code.
Vacancies fano_shortest_codes(const Fano *fano, const Codebook *known) {
    Calc *calc = fano->calc;
    Vacancies vacancies = prefix_vacancies(calc, known);
    if (vacancies.count == 1 && (fano->has_others || count_missing(known) > 1)) {
        const char *root = vacancies.words[0];
        for (size_t bit = 0; bit < 2; bit++)
            vacancies.words[bit] = calc_phrase(calc, "%s%zu", root, bit);
        vacancies.count = 2;
    }
    while (vacancies.count > 0 &&
           strlen(vacancies.words[vacancies.count - 1]) > strlen(vacancies.words[0]))
        vacancies.count--;
    return vacancies;
}

static bool complete(Fano *fano, Completion *completion) {
    Calc *calc = fano->calc;
    Codebook *full = &completion->full;
    if (fano->question == ASKS_CODE) {
        const char **code = &full->codes[fano->asked];
        Vacancies codes =
            *code ? (Vacancies){code, 1} : fano_shortest_codes(fano, &completion->known);
        for (size_t i = 0; i < codes.count; i++) {
            if (is_better_code(fano, fano_written(fano, completion, codes.words[i]),
                               completion->result)) {
                completion->result = fano_written(fano, completion, codes.words[i]);
                *code = codes.words[i];
            }
        }
        return completion->result != NULL;
    }
    if (!prefix_complete(calc, full, fano->weights, fano->has_others))
        return false;
    for (size_t i = 0; i < full->letters.count; i++)
        completion->cost += fano->weights[i] * (int64_t)strlen(full->codes[i]);
    for (size_t i = 0; fano->question == ASKS_ENCODING && i < fano->word.count; i++) {
        size_t letter = letters_find(full->letters, fano->word.items[i]);
        completion->result = calc_join(calc, i ? completion->result : "", "",
                                       fano_written(fano, completion, full->codes[letter]));
        fano->is_unsettled |= !completion->known.codes[letter];
    }
    return true;
}

static bool has_lengths_allowed(const Fano *fano, const Codebook *book) {
    int64_t longest = given_number(fano->calc->given, "longest", INT64_MAX);
    for (size_t i = 0; i < book->letters.count; i++)
        if (book->codes[i] &&
            (strlen(book->codes[i]) < book->shortest || (int64_t)strlen(book->codes[i]) > longest))
            return false;
    return true;
}

static void consider(Fano *fano, bool is_reversed) {
    Calc *calc = fano->calc;
    Completion completion = {is_reversed, copy_book(calc, &fano->book, is_reversed)};
    completion.full = copy_book(calc, &completion.known, false);
    size_t first, second;
    if (job_failed(calc->job) || prefix_find_clash(&completion.known, &first, &second) ||
        !complete(fano, &completion))
        return;
    if (!has_lengths_allowed(fano, &completion.full)) {
        // The cheapest code is too deep, and a dearer one might not be.
        if (has_lengths_allowed(fano, &completion.known))
            fail(calc->job, STATUS_UNSUPPORTED, "%s",
                 tr(calc->job,
                    "razbor cannot complete a code whose longest word is bounded so tightly"));
        return;
    }
    bool is_better = fano->cuts == 0;
    fano->cuts++;
    if (fano->question == ASKS_ENCODING)
        fano->is_unsettled |= !is_better && strcmp(completion.result, fano->best.result) != 0;
    else if (fano->question == ASKS_CODE)
        is_better = is_better_code(fano, completion.result, fano->best.result);
    else
        is_better |= completion.cost < fano->best.cost;
    if (is_better)
        fano->best = completion;
}

// Cuts the rest of the sample's code among its letters from `index` on.
static void cut_sample(Fano *fano, size_t index, const char *rest, bool is_reversed) {
    enum { STEP_COST = 500 }; // a step here checks a whole code
    if (!effort_add(fano->calc->job, &fano->steps, STEP_COST, LIMIT_INFO_CASES))
        info_fail_search(fano->calc->job);
    if (job_failed(fano->calc->job) || index == fano->sample.count) {
        if (!*rest)
            consider(fano, is_reversed);
        return;
    }
    const char **code =
        &fano->book.codes[letters_find(fano->book.letters, fano->sample.items[index])];
    if (*code) {
        if (strncmp(rest, *code, strlen(*code)) == 0)
            cut_sample(fano, index + 1, rest + strlen(*code), is_reversed);
        return;
    }
    for (size_t length = 1, first, second; length <= strlen(rest); length++) {
        *code = arena_string(fano->calc->arena, rest, length);
        if (is_reversed || !prefix_find_clash(&fano->book, &first, &second))
            cut_sample(fano, index + 1, rest + length, is_reversed);
    }
    *code = NULL;
}

bool fano_fail(Fano *fano) {
    Calc *calc = fano->calc;
    Job *job = calc->job;
    size_t first, second;
    Codebook book = copy_book(calc, &fano->book, calc_chooses(calc, "condition", "reverse"));
    if (!prefix_find_clash(&book, &first, &second))
        return fail(job, STATUS_WRONG, "%s",
                    tr(job, "no code that meets the condition has room for all the letters"));
    return fail(job, STATUS_WRONG,
                tr(job, "the codes of %s and %s, %s and %s, break the condition already"),
                letter_text(calc, book.letters.items[first]),
                letter_text(calc, book.letters.items[second]), fano->book.codes[first],
                fano->book.codes[second]);
}

bool fano_search(Fano *fano) {
    bool is_reverse = calc_chooses(fano->calc, "condition", "reverse");
    bool is_either = calc_chooses(fano->calc, "condition", "either");
    fano->best = (Completion){0};
    fano->cuts = 0;
    if (!is_reverse)
        cut_sample(fano, 0, fano->sample_code, false);
    if (is_reverse || is_either)
        cut_sample(fano, 0, fano->sample_code, true);
    return fano->cuts > 0 && !job_failed(fano->calc->job);
}
