// ЕГЭ 8: all the words of one length in order. With the letters as digits, the word numbered n is n
// − 1.
#include <stdlib.h>

#include "topics/info/info.h"
#include "topics/info/words/automaton.h"
#include "topics/info/words/count.h"
#include "topics/info/words/rank.h"

typedef enum {
    ASKS_WORD,
    ASKS_NUMBER,
    ASKS_BETWEEN,
    ASKS_SPAN,
    ASKS_FIRST,
    ASKS_LAST,
    ASKS_COUNT
} ListQuestion;

static ListQuestion find_question(const Given *given) {
    static const ListQuestion BY_WORDS[] = {ASKS_COUNT, ASKS_NUMBER, ASKS_BETWEEN};
    size_t words = given_count(given, "word");
    return given_choice(given, "ask",
                        given_has(given, "number") ? ASKS_WORD : BY_WORDS[words < 2 ? words : 2]);
}

// 1202₃, with a digit above 9 in brackets.
static const char *spell_numeral(const Rules *rules, Letters digits) {
    Text text = {.job = rules->calc->job};
    for (size_t i = 0; i < digits.count; i++)
        text_format(&text, digits.items[i] < 10 ? "%u" : "[%u]", (unsigned)digits.items[i]);
    phrase_add_subscript(&text, calc_phrase(rules->calc, "%zu", rules->alphabet.count));
    return arena_keep(rules->calc->arena, &text);
}

enum { MOST_LISTED = LIMIT_CODE_LETTERS + 8 };

typedef struct {
    const char *words[MOST_LISTED];
    size_t count;
} Listed;

static Listed read_listed(Calc *calc) {
    Listed listed = {0};
    const char *next = given_text(calc->given, "listed", "");
    for (next += strspn(next, ", "); *next && listed.count < MOST_LISTED;
         next += strspn(next, ", ")) {
        listed.words[listed.count++] = arena_string(calc->arena, next, strcspn(next, ", "));
        next += strcspn(next, ", ");
    }
    return listed;
}

// The printed start of the list outranks the stated order: its last letters run through the
// alphabet.
static void follow_listed(Rules *rules, const Listed *listed) {
    Letters alphabet = rules->alphabet;
    for (size_t place = 0; place < listed->count && place < alphabet.count; place++) {
        Letters word = letters_of(rules->calc, listed->words[place]);
        size_t index =
            word.count ? letters_find(alphabet, word.items[word.count - 1]) : alphabet.count;
        if (index == alphabet.count || index < place)
            return;
        // With two letters or more unseen, an order of its own would be a guess.
        if (index != place && listed->count + 1 < alphabet.count)
            return;
        uint32_t letter = alphabet.items[index];
        memmove(alphabet.items + place + 1, alphabet.items + place,
                (index - place) * sizeof letter);
        alphabet.items[place] = letter;
    }
}

static bool check_listed(const Rules *rules, const Listed *listed) {
    Calc *calc = rules->calc;
    for (size_t i = 0; i < listed->count; i++) {
        Letters word;
        if (!rank_digits_read(rules, listed->words[i], &word))
            return false;
        Exact due = exact_of(calc->arena, (int64_t)i);
        if (mpq_cmp(rank_digits_value(rules, word), due) != 0)
            return fail(calc->job, STATUS_WRONG,
                        tr(calc->job, "word %d of the list should be %s, not %s"), (int)i + 1,
                        rank_digits_spell(rules, rank_digits_of(rules, due)), listed->words[i]);
    }
    return true;
}

// In a list of rearrangements the letters are used as often as they are given.
static bool keep_rearrangements(Rules *rules, const Listed *listed) {
    Calc *calc = rules->calc;
    Letters given = letters_of(calc, given_text(calc->given, "letters", ""));
    memset(rules->stock, 0, sizeof rules->stock);
    for (size_t i = 0; i < given.count; i++)
        rules->stock[letters_find(rules->alphabet, given.items[i])]++;
    if (!rules_add_implied(rules, (Atom){ATOM_ANAGRAM}))
        return false;
    Calc silent = *calc;
    silent.working = NULL;
    rules->calc = &silent;
    Letters due = rank_digits_of(rules, exact_of(calc->arena, 0)), word;
    for (size_t i = 0; i < listed->count; i++) {
        if (!rank_digits_read(rules, listed->words[i], &word))
            break;
        if (!rank_word(rules, exact_of(calc->arena, (int64_t)i + 1), due))
            break;
        if (mpq_cmp(rank_digits_value(rules, word), rank_digits_value(rules, due)) != 0)
            fail(calc->job, STATUS_WRONG, tr(calc->job, "word %d of the list should be %s, not %s"),
                 (int)i + 1, rank_digits_spell(rules, due), listed->words[i]);
    }
    rules->calc = calc;
    return !job_failed(calc->job);
}

static Rules *read_task(Calc *calc) {
    const Given *given = calc->given;
    Rules *rules = rules_over(calc, given_text(given, "letters", ""));
    if (!rules)
        return NULL;
    Letters alphabet = rules->alphabet;
    Listed listed = read_listed(calc);
    size_t implied =
        letters_of(calc, listed.count ? listed.words[0] : given_text(given, "word", "")).count;
    if (!implied && given_has(given, "anagram"))
        implied = letters_of(calc, given_text(given, "letters", "")).count;
    rules->length =
        (size_t)given_number(given, "length", implied <= LIMIT_WORD_LENGTH ? (int64_t)implied : 0);
    if (rules->length == 0 && !calc_needs(calc, "length"))
        return NULL;
    if (!calc_chooses(calc, "order", "given"))
        qsort(alphabet.items, alphabet.count, sizeof(uint32_t), letters_compare);
    for (size_t i = 0; calc_chooses(calc, "order", "reverse") && i < alphabet.count / 2; i++) {
        uint32_t letter = alphabet.items[i];
        alphabet.items[i] = alphabet.items[alphabet.count - 1 - i];
        alphabet.items[alphabet.count - 1 - i] = letter;
    }
    if (given_has(given, "anagram"))
        return keep_rearrangements(rules, &listed) ? rules : NULL;
    follow_listed(rules, &listed);
    if (!check_listed(rules, &listed) || !rules_read(rules))
        return NULL;
    return rules;
}

static Exact say_number(const Rules *rules, Letters digits) {
    Calc *calc = rules->calc;
    Exact value = rank_digits_value(rules, digits),
          number = exact_add(calc->arena, value, exact_of(calc->arena, 1));
    calc_say(calc, tr(calc->job, "%s → %s = %s, so its number is %s."),
             rank_digits_spell(rules, digits), spell_numeral(rules, digits),
             calc_number(calc, value), calc_number(calc, number));
    return number;
}

static bool find_word(const Rules *rules) {
    Calc *calc = rules->calc;
    if (!calc_needs(calc, "number"))
        return false;
    Exact value = exact_of(calc->arena, given_number(calc->given, "number", 1) - 1);
    Exact all = exact_power(calc->arena, (int64_t)rules->alphabet.count, (uint32_t)rules->length);
    if (mpq_cmp(value, all) >= 0)
        return fail(calc->job, STATUS_WRONG, tr(calc->job, "the list ends at number %s"),
                    calc_number(calc, all));
    Letters digits = rank_digits_of(rules, value);
    calc_say(calc, "%s-1 = %s = %s → %s", given_text(calc->given, "number", ""),
             calc_number(calc, value), spell_numeral(rules, digits),
             rank_digits_spell(rules, digits));
    answer_word(calc->answer, rank_digits_spell(rules, digits));
    return true;
}

static bool find_numbers(const Rules *rules, ListQuestion question) {
    Calc *calc = rules->calc;
    size_t count = 0, wanted = question == ASKS_NUMBER ? 1 : 2;
    Exact numbers[2] = {0};
    if (given_count(calc->given, "word") != wanted)
        return fail(calc->job, STATUS_BAD_INPUT, "%s",
                    tr(calc->job, "a number is found for one word, and a distance for two"));
    FOR_EACH_VALUE(value, calc->given, "word") {
        Letters digits;
        if (!rank_digits_read(rules, value->text, &digits))
            return false;
        numbers[count++] = say_number(rules, digits);
    }
    Exact result = numbers[0];
    if (count == 2) {
        bool is_swapped = mpq_cmp(numbers[0], numbers[1]) > 0;
        Exact low = numbers[is_swapped], high = numbers[!is_swapped];
        int ends = question == ASKS_SPAN ? 1 : -1;
        result = exact_add(calc->arena, exact_subtract(calc->arena, high, low),
                           exact_of(calc->arena, ends));
        if (mpq_sgn(result) < 0)
            return fail(calc->job, STATUS_BAD_INPUT, "%s",
                        tr(calc->job, "the two words are the same"));
        calc_say(calc, "%s-%s%+d = %s", calc_number(calc, high), calc_number(calc, low), ends,
                 calc_number(calc, result));
    }
    answer_rational(calc->answer, result);
    return true;
}

// Takes in each place the first letter, or the last, after which the rules can still be met.
static Exact find_extreme(const Rules *rules, bool wants_last) {
    Calc *calc = rules->calc;
    Job *job = calc->job;
    size_t size = rules->alphabet.count;
    Letters digits = rank_digits_of(rules, exact_of(calc->arena, 0));
    Counter counter = {rules};
    WordState state = {0};
    if (!automaton_check(rules))
        return NULL;
    Exact all = counter_endings(&counter, &state, 0);
    if (mpq_sgn(all) == 0)
        fail(job, STATUS_WRONG, "%s", tr(job, "no word of the list meets the rules"));
    calc_say(
        calc, "%s",
        wants_last
            ? tr(job,
                 "From the left, put in each place the greatest letter after which the rules can still be met.")
            : tr(job,
                 "From the left, put in each place the least letter after which the rules can still be met."));
    for (size_t place = 0; place < rules->length && !job_failed(job); place++) {
        SymbolSet barred = 0;
        for (size_t i = 0; i < size; i++) {
            size_t symbol = wants_last ? size - 1 - i : i;
            WordState next = state;
            digits.items[place] = (uint32_t)symbol;
            Exact endings = counter_endings_after(&counter, &next, place, symbol);
            if (mpq_sgn(endings) > 0) {
                state = next;
                break;
            }
            barred |= (SymbolSet)1 << symbol;
        }
        if (barred)
            calc_say(calc, tr(job, "In place %zu, %s will not do: %s…"), place + 1,
                     rules_spell_set(rules, barred, ", "),
                     rank_digits_spell(rules, (Letters){digits.items, place + 1}));
    }
    counter_free(&counter);
    return job_failed(job) ? NULL : say_number(rules, digits);
}

static bool solve_rearrangements(Calc *calc, ListQuestion question) {
    const char *used = question == ASKS_WORD ? "number" : "word";
    if (question > ASKS_NUMBER)
        return fail(
            calc->job, STATUS_UNSUPPORTED, "%s",
            tr(calc->job, "in a list of rearrangements, razbor finds only a word or its number"));
    if (!calc_uses_only(calc, calc_phrase(calc, "letters length order listed anagram %s", used)) ||
        !calc_needs(calc, used))
        return false;
    Rules *rules = read_task(calc);
    if (!rules)
        return false;
    calc_say(
        calc,
        tr(calc->job,
           "The letters go in the order %s. Count the words that come earlier by how they start."),
        letters_text(calc, rules->alphabet, ", "));
    Letters digits = rank_digits_of(rules, exact_of(calc->arena, 0));
    if (question == ASKS_WORD) {
        if (!rank_word(rules, exact_of(calc->arena, given_number(calc->given, "number", 1)),
                       digits))
            return false;
        answer_word(calc->answer, rank_digits_spell(rules, digits));
        return true;
    }
    if (!rank_digits_read(rules, given_text(calc->given, "word", ""), &digits))
        return false;
    Exact number = rank_number(rules, digits);
    if (!number)
        return false;
    answer_rational(calc->answer, number);
    return true;
}

static bool solve_list(Calc *calc) {
    static const char *const RESULTS[] = {"found[0]", "found[-1]", "len(found)"};
    ListQuestion question = find_question(calc->given);
    if (given_has(calc->given, "anagram"))
        return solve_rearrangements(calc, question);
    const char *used = question == ASKS_WORD ? "number" : "word";
    if (!calc_uses_only(calc, calc_phrase(calc, "letters length order listed %s",
                                          question >= ASKS_FIRST ? "rule" : used)))
        return false;
    Rules *rules = read_task(calc);
    if (!rules)
        return false;
    const char *digits = "";
    if (given_has(calc->given, "listed"))
        calc_say(
            calc, "%s",
            tr(calc->job, "The last letters of the first words show the order of the letters."));
    for (size_t i = 0; i < rules->alphabet.count; i++)
        digits = calc_join(
            calc, digits, ", ",
            calc_phrase(calc, "%s = %zu", letter_text(calc, rules->alphabet.items[i]), i));
    calc_say(
        calc,
        tr(calc->job,
           "Take the letters for digits: %s. The list is then the numbers from 0 up in base %zu, and a word's number is 1 more than its value."),
        digits, rules->alphabet.count);
    if (question < ASKS_FIRST)
        return question == ASKS_WORD ? find_word(rules) : find_numbers(rules, question);
    Exact result =
        question == ASKS_COUNT ? words_count(rules) : find_extreme(rules, question == ASKS_LAST);
    if (!result)
        return false;
    if (calc->working && words_are_few(exact_power(calc->arena, (int64_t)rules->alphabet.count,
                                                   (uint32_t)rules->length)))
        words_show_program(
            calc,
            calc_phrase(calc,
                        "from itertools import product\nsymbols = '%s'\nfound = []\n"
                        "for number, p in enumerate(product(symbols, repeat=%zu), 1):\n"
                        "    w = ''.join(p)\n    if %s:\n        found.append(number)\nprint(%s)\n",
                        letters_text(calc, rules->alphabet, ""), rules->length,
                        rules_code(rules, "            "), RESULTS[question - ASKS_FIRST]));
    answer_rational(calc->answer, result);
    return true;
}

static bool state_list(Calc *calc) {
    static const char *const ORDERS[] = {
        TRANSLATABLE("in alphabetical order"),
        TRANSLATABLE("in reverse alphabetical order"),
        TRANSLATABLE("in this order of the letters"),
    };
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("Which word has the number %s?"),
        TRANSLATABLE("What is the number of the word %s?"),
        TRANSLATABLE("How many words stand between the words %s?"),
        TRANSLATABLE("How many words stand between the words %s, these two included?"),
        TRANSLATABLE("What is the number of the first such word?"),
        TRANSLATABLE("What is the number of the last such word?"),
        TRANSLATABLE("How many such words are there?"),
    };
    Job *job = calc->job;
    const Given *given = calc->given;
    Rules *rules = read_task(calc);
    if (!rules)
        return false;
    calc_say(
        calc,
        tr(job,
           "All the words of length %zu made of the letters %s are listed %s and numbered from 1."),
        rules->length, letters_text(calc, letters_of(calc, given_text(given, "letters", "")), ", "),
        tr(job, ORDERS[given_choice(given, "order", 0)]));
    const char *listed = "", *object = given_text(given, "number", "");
    Listed start = read_listed(calc);
    for (size_t i = 0; i < start.count; i++)
        listed =
            calc_join(calc, listed, ", ", letters_text(calc, letters_of(calc, start.words[i]), ""));
    if (given_has(given, "anagram"))
        calc_say(calc, "%s", tr(job, "The words are rearrangements of these letters."));
    if (*listed)
        calc_say(calc, tr(job, "The list starts: %s."), listed);
    rules_state(rules);
    FOR_EACH_VALUE(value, given, "word")
        object = calc_join(calc, object, tr_in(job, "two words", " and "),
                           letters_text(calc, letters_of(calc, value->text), ""));
    calc_say(calc, tr(job, QUESTIONS[find_question(given)]), object);
    return true;
}

CALC_FORM(list)

static const Slot SLOTS[] = {
    {"letters", OPTION_TEXT, "LETTERS", TRANSLATABLE("all the letters of the alphabet"),
     .required = true},
    {"length", OPTION_NUMBER, "N", TRANSLATABLE("the number of letters in the word"), .least = 1,
     .most = LIMIT_WORD_LENGTH},
    {"order", OPTION_CHOICE, "WHICH",
     TRANSLATABLE("the order of the letters: alphabetical, its reverse, or as given"),
     CHOICES("alphabet", "reverse", "given")},
    {"anagram", OPTION_FLAG, NULL,
     TRANSLATABLE("a letter is used at most as often as it is given")},
    {"listed", OPTION_TEXT, "WORDS",
     TRANSLATABLE("the words that the list starts with, which show its order")},
    {"number", OPTION_NUMBER, "N", TRANSLATABLE("the number of the word to find"), .least = 1,
     .most = INT64_MAX},
    {"word", OPTION_TEXT, "WORD", TRANSLATABLE("a word of the list"), .repeats = true},
    WORD_RULE_SLOT,
    ASK_SLOT("word", "number", "between", "span", "first", "last", "count"),
    {0},
};

const Form LIST_FORM = {
    .name = "word-list",
    .title = TRANSLATABLE("A list of words in order"),
    .exams = "ege8",
    .method = TRANSLATABLE(
        "Number the letters from 0 in the order of the list. A word is then a numeral, and its number in the list is 1 more."),
    .slots = SLOTS,
    .state = list_state,
    .solve = list_solve,
};
