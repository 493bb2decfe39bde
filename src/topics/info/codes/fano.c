#include "topics/info/codes/fano.h"

#include "topics/info/info.h"

static const char *list_codes(const Fano *fano, Vacancies codes) {
    const char *list = "";
    for (size_t i = 0; i < codes.count; i++)
        list = calc_join(fano->calc, list, ", ", fano_written(fano, &fano->best, codes.words[i]));
    return list;
}

static const char *list_letters(const Fano *fano, bool weighted) {
    const char *list = "";
    for (size_t i = 0; i < fano->book.letters.count; i++)
        if (!fano->best.known.codes[i] && (fano->weights[i] > 0) == weighted)
            list = calc_join(fano->calc, list, ", ",
                             letter_text(fano->calc, fano->book.letters.items[i]));
    return list;
}

static void explain_start(const Fano *fano) {
    Calc *calc = fano->calc;
    Job *job = calc->job;
    const Completion *best = &fano->best;
    if (fano->sample.count > 0) {
        const char *split = "";
        for (size_t i = 0; i < fano->sample.count; i++)
            split = calc_join(
                calc, split, "|",
                fano_written(
                    fano, best,
                    best->known.codes[letters_find(fano->book.letters, fano->sample.items[i])]));
        calc_say(
            calc,
            fano->cuts == 1
                ? tr(job, "Only one way to cut the code of %s meets the condition: %s.")
                : tr(job,
                     "Of the ways to cut the code of %s that meet the condition, the best is %s."),
            letters_text(calc, fano->sample, ""), calc_verbatim(calc, split));
    }
    if (best->is_reversed)
        calc_say(
            calc, "%s",
            tr(job,
               "Under the reverse condition no code ends another, so the tree reads the codes from their ends."));
    calc_say(calc, "%s",
             tr(job, "In the code tree each letter is a leaf: nothing grows below it."));
    Vacancies vacancies = prefix_vacancies(calc, &best->known);
    if (vacancies.count > 0)
        calc_say(calc, tr(job, "The known codes leave these branches free: %s."),
                 list_codes(fano, vacancies));
    const char *rest = list_letters(fano, false);
    if (*rest)
        calc_say(calc, tr(job, "Room must also be left for %s."), rest);
    if (fano->has_others)
        calc_say(calc, "%s",
                 tr(job, "One branch must stay free for the other letters of the alphabet."));
}

static bool answer_code_of_letter(const Fano *fano) {
    Calc *calc = fano->calc;
    Job *job = calc->job;
    const Completion *best = &fano->best;
    Vacancies codes =
        best->known.codes[fano->asked] ? (Vacancies){0} : fano_shortest_codes(fano, &best->known);
    prefix_show(calc, &best->full, &best->known);
    answer_code(calc->answer, best->result);
    if (codes.count == 1)
        calc_say(calc, tr(job, "The shortest code that fits is %s."), best->result);
    if (codes.count < 2)
        return true;
    calc_say(calc, tr(job, "The shortest codes that fit are %s."), list_codes(fano, codes));
    if (given_has(calc->given, "extreme")) {
        calc_say(calc,
                 calc_chooses(calc, "extreme", "max") ? tr(job, "The greatest of them is %s.")
                                                      : tr(job, "The least of them is %s."),
                 best->result);
        return true;
    }
    for (size_t i = 0; i < codes.count; i++) {
        if (strcmp(fano_written(fano, best, codes.words[i]), best->result) != 0) {
            answer_or(calc->answer);
            answer_code(calc->answer, fano_written(fano, best, codes.words[i]));
        }
    }
    return true;
}

static bool answer_length(const Fano *fano) {
    Calc *calc = fano->calc;
    const Completion *best = &fano->best;
    if (*list_letters(fano, true))
        calc_say(
            calc, "%s",
            fano->question == ASKS_WORD
                ? tr(calc->job,
                     "The more often a letter occurs, the nearer to the root it goes. This placing is the cheapest:")
                : tr(calc->job,
                     "Take the free places nearest to the root, and fork one when they run short:"));
    prefix_show(calc, &best->full, &best->known);
    const char *letters = "", *sum = "";
    for (size_t i = 0; i < best->full.letters.count; i++) {
        if (fano->weights[i] == 0)
            continue;
        const char *term = calc_phrase(calc, "%zu", strlen(best->full.codes[i]));
        if (fano->weights[i] > 1)
            term = calc_phrase(calc, "%lld·%s", (long long)fano->weights[i], term);
        letters = calc_join(calc, letters, ", ", letter_text(calc, best->full.letters.items[i]));
        sum = calc_join(calc, sum, "+", term);
    }
    if (*sum)
        calc_say(calc, tr(calc->job, "Digits for %s: %s = %lld"), letters, sum,
                 (long long)best->cost);
    answer_integer(calc->answer, best->cost);
    return true;
}

// Finds a shorter code for the given letter, or else the letters that can have one.
static bool shorten(Fano *fano) {
    Calc *calc = fano->calc;
    Job *job = calc->job;
    bool is_named = given_has(calc->given, "letter");
    size_t named = fano->asked, found = 0;
    fano->question = ASKS_TOTAL;
    if (!fano_search(fano))
        return fano_fail(fano);
    Completion whole = fano->best;
    fano->question = ASKS_CODE;
    for (fano->asked = 0; fano->asked < fano->book.letters.count; fano->asked++) {
        const char *old = fano->book.codes[fano->asked];
        if (!old || (is_named && fano->asked != named))
            continue;
        fano->book.codes[fano->asked] = NULL;
        if (fano_search(fano) && strlen(fano->best.result) < strlen(old)) {
            const char *letter = letter_text(calc, fano->book.letters.items[fano->asked]);
            found++;
            if (found == 1)
                prefix_show(calc, &whole.known, &whole.known);
            calc_say(calc,
                     tr(job, "With the other codes as they are, %s can have %s in place of %s."),
                     letter, fano->best.result, old);
            answer_add(calc->answer, is_named ? (AnswerPart){ANSWER_CODE, fano->best.result}
                                              : (AnswerPart){ANSWER_WORD, letter});
        }
        fano->book.codes[fano->asked] = old;
    }
    calc->answer->is_set = true;
    if (found == 0)
        return fail(job, STATUS_WRONG, "%s", tr(job, "no code can be shortened"));
    return true;
}

static bool solve_fano(Calc *calc) {
    Job *job = calc->job;
    Fano fano;
    if (!fano_read(calc, &fano))
        return false;
    if (fano.question == ASKS_SHORTENED)
        return shorten(&fano);
    if (!fano_search(&fano))
        return fano_fail(&fano);
    if (fano.is_unsettled)
        return fail(job, STATUS_WRONG, "%s",
                    tr(job, "the data do not settle the code of this word"));
    explain_start(&fano);
    if (fano.question == ASKS_CODE)
        return answer_code_of_letter(&fano);
    if (fano.question != ASKS_ENCODING)
        return answer_length(&fano);
    prefix_show(calc, &fano.best.known, &fano.best.known);
    calc_say(calc, "%s → %s", letters_text(calc, fano.word, ""), fano.best.result);
    answer_code(calc->answer, fano.best.result);
    return true;
}

static const char *slot_letters(Calc *calc, const char *slot, const char *separator) {
    return letters_text(calc, letters_of(calc, given_text(calc->given, slot, "")), separator);
}

static void state_question(Calc *calc) {
    Job *job = calc->job;
    const char *letters = slot_letters(calc, "letter", ", "),
               *word = slot_letters(calc, "word", "");
    switch (fano_question(calc->given)) {
    case ASKS_CODE:
        calc_say(calc, tr(job, "Find the shortest possible code for the letter %s."), letters);
        break;
    case ASKS_WORD:
        if (*word)
            calc_say(
                calc,
                tr(job, "What is the least number of binary digits that the word %s can take?"),
                word);
        else
            calc_say(
                calc, "%s",
                tr(job, "What is the least number of binary digits that the message can take?"));
        break;
    case ASKS_MISSING:
        if (*letters)
            calc_say(calc,
                     tr(job, "Find the least sum of the lengths of the codes for the letters %s."),
                     letters);
        else
            calc_say(
                calc, "%s",
                tr(job,
                   "Find the least sum of the lengths of the codes for the remaining letters."));
        break;
    case ASKS_TOTAL:
        calc_say(calc, "%s", tr(job, "Find the least sum of the lengths of all the codes."));
        break;
    case ASKS_ENCODING: calc_say(calc, tr(job, "What is the code of the word %s?"), word); break;
    case ASKS_SHORTENED:
        if (*letters)
            calc_say(calc, tr(job, "To what can the code for the letter %s be shortened?"),
                     letters);
        else
            calc_say(calc, "%s", tr(job, "For which letter can the code be shortened?"));
        break;
    }
    if (given_has(calc->given, "extreme"))
        calc_say(calc, "%s",
                 calc_chooses(calc, "extreme", "max")
                     ? tr(job, "If there are several, give the one of the greatest value.")
                     : tr(job, "If there are several, give the one of the least value."));
}

static bool state_fano(Calc *calc) {
    static const char *const CONDITIONS[] = {
        TRANSLATABLE(
            "The binary code meets Fano's condition: no codeword is the start of another."),
        TRANSLATABLE(
            "The binary code meets the reverse Fano condition: no codeword is the end of another."),
        TRANSLATABLE("The binary code meets the direct or the reverse Fano condition."),
    };
    Job *job = calc->job;
    Fano fano;
    Codebook counts;
    if (!fano_read(calc, &fano) || !codebook_read(calc, "frequency", &counts))
        return false;
    if (fano.has_others)
        calc_say(calc, "%s", tr(job, "Messages may hold all the letters of the alphabet."));
    else if (given_has(calc->given, "letters"))
        calc_say(calc, tr(job, "Messages hold only the letters %s."),
                 slot_letters(calc, "letters", ", "));
    calc_say(calc, "%s", tr(job, CONDITIONS[given_choice(calc->given, "condition", 0)]));
    if (given_has(calc->given, "shortest"))
        calc_say(calc, tr(job, "The length of every code is at least %s."),
                 given_text(calc->given, "shortest", ""));
    if (given_has(calc->given, "longest"))
        calc_say(calc, tr(job, "The length of every code is at most %s."),
                 given_text(calc->given, "longest", ""));
    if (given_has(calc->given, "code"))
        calc_say(calc, tr(job, "These codes are known: %s."),
                 codebook_text(calc, &fano.book, " — ", ", "));
    if (fano.sample.count > 0)
        calc_say(calc, tr(job, "The word %s has the code %s."), letters_text(calc, fano.sample, ""),
                 fano.sample_code);
    if (counts.letters.count > 0)
        calc_say(calc, tr(job, "The frequencies of the letters in the message: %s."),
                 codebook_text(calc, &counts, " — ", ", "));
    state_question(calc);
    return true;
}

CALC_FORM(fano)

static const Slot SLOTS[] = {
    {"code", OPTION_TEXT, "TABLE", TRANSLATABLE("letters and their codes: A=10 B=011, or a table"),
     .repeats = true},
    {"letters", OPTION_TEXT, "LETTERS", TRANSLATABLE("all the letters of the alphabet")},
    {"others", OPTION_FLAG, NULL, TRANSLATABLE("there are more letters than those named")},
    {"letter", OPTION_TEXT, "LETTERS",
     TRANSLATABLE("the letter, or the letters, that the question is about")},
    {"word", OPTION_TEXT, "WORD", TRANSLATABLE("the word to encode")},
    {"frequency", OPTION_TEXT, "TABLE", TRANSLATABLE("how often each letter occurs: A=30 B=12"),
     .repeats = true},
    {"sample", OPTION_TEXT, "WORD=CODE", TRANSLATABLE("a word whose code is known as a whole")},
    {"shortest", OPTION_NUMBER, "N", TRANSLATABLE("no code is shorter than this"), .least = 1,
     .most = 6},
    {"longest", OPTION_NUMBER, "N", TRANSLATABLE("no code is longer than this"), .least = 1,
     .most = LIMIT_CODE_LETTERS},
    {"condition", OPTION_CHOICE, "WHICH",
     TRANSLATABLE("Fano's condition, the reverse one, or either"),
     CHOICES("direct", "reverse", "either")},
    ASK_SLOT("code", "word", "missing", "total", "encoding", "shortened"),
    EXTREME_SLOT,
    {0},
};

const Form FANO_FORM = {
    .name = "fano",
    .title = TRANSLATABLE("Fano's condition"),
    .exams = "ege4",
    .method = TRANSLATABLE(
        "Draw the code tree and mark the known letters as leaves. New codes go on the free branches, and every letter needs a leaf, even one that is not in the word."),
    .slots = SLOTS,
    .state = fano_state,
    .solve = fano_solve,
};
