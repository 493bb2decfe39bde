// ЕГЭ 8: how many words, or numbers in a base, meet some rules.
#include "topics/info/words/count.h"

#include <stdlib.h>

#include "core/unicode.h"
#include "topics/info/info.h"
#include "topics/info/words/automaton.h"
#include "topics/info/words/templates.h"

enum { MOST_TRIED = 20000000, MOST_TABLE_ROWS = 40, MOST_TABLE_COLUMNS = 16 };

Rules *rules_over(Calc *calc, const char *letters) {
    Job *job = calc->job;
    Rules *rules = arena_alloc(calc->arena, sizeof *rules);
    Letters given = letters_of(calc, letters);
    if (!rules || !given.items)
        return NULL;
    *rules = (Rules){calc, {given.items}};
    for (size_t i = 0; i < given.count; i++) {
        uint32_t letter = given.items[i];
        size_t index = letters_find(rules->alphabet, letter);
        if (index == LIMIT_CODE_LETTERS)
            fail(job, STATUS_LIMIT, tr(job, "an alphabet may have at most %d letters"),
                 LIMIT_CODE_LETTERS);
        if (!unicode_is_letter(letter) && (letter < '0' || letter > '9'))
            fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is neither a letter nor a digit"),
                 letter_text(calc, letter));
        if (job_failed(job))
            return NULL;
        if (index == rules->alphabet.count)
            rules->alphabet.items[rules->alphabet.count++] = letter;
        rules->stock[index]++;
    }
    if (rules->alphabet.count >= 2)
        return rules;
    fail(job, STATUS_BAD_INPUT, "%s", tr(job, "an alphabet needs at least two symbols"));
    return NULL;
}

// Whether what may follow a beginning depends only on its length and its last symbol.
static bool looks_one_back(const Rules *rules) {
    for (size_t i = 0; i < rules->count; i++) {
        const Atom *atom = &rules->atoms[i];
        bool is_ban = atom->kind == ATOM_COUNT && atom->item_count <= 2 &&
                      !atom->criterion.modulus && atom->criterion.relation == EQUAL &&
                      atom->criterion.number == 0;
        bool is_edge =
            (atom->kind == ATOM_STARTS || atom->kind == ATOM_ENDS) && atom->item_count == 1;
        bool is_local =
            (atom->kind >= ATOM_AT && atom->kind <= ATOM_ALTERNATE) || atom->kind == ATOM_ORDER;
        bool is_no_doubles =
            atom->kind == ATOM_RUN && atom->is_negated && atom->criterion.number == 2;
        if (!rules_is_alone(rules, i) ||
            !(is_ban || is_edge || is_no_doubles || (is_local && !atom->is_negated)))
            return false;
    }
    return true;
}

typedef struct {
    Exact count;
    WordState state;
} Beginnings;

static void grow(const Rules *rules, const Beginnings *shorter, Beginnings *longer, size_t place) {
    Arena *arena = rules->calc->arena;
    for (size_t symbol = 0; symbol < rules->alphabet.count; symbol++) {
        longer[symbol].count = exact_of(arena, 0);
        for (size_t last = 0; last < (place ? rules->alphabet.count : 1); last++) {
            WordState state = shorter[last].state;
            if (mpq_sgn(shorter[last].count) == 0 || !automaton_step(rules, &state, place, symbol))
                continue;
            if (place + 1 < rules->length || automaton_accepts(rules, &state))
                longer[symbol] = (Beginnings){
                    exact_add(arena, longer[symbol].count, shorter[last].count), state};
        }
    }
}

static void show_recurrence(const Rules *rules, Exact total) {
    Calc *calc = rules->calc;
    size_t size = rules->alphabet.count;
    Beginnings rows[2][MOST_TABLE_COLUMNS] = {{{exact_of(calc->arena, 1)}}};
    Column columns[MOST_TABLE_COLUMNS + 1] = {
        {tr_in(calc->job, "of a word", "length"), ALIGN_RIGHT}};
    const char *cells[MOST_TABLE_COLUMNS + 1], *sum = "";
    calc_say(
        calc, "%s",
        tr(calc->job,
           "Count the beginnings of each length by their last symbol. A cell is the sum of those cells of the row above after whose symbols its own may stand:"));
    calc_flush(calc);
    for (size_t symbol = 0; symbol < size; symbol++)
        columns[symbol + 1] =
            (Column){letter_text(calc, rules->alphabet.items[symbol]), ALIGN_RIGHT};
    working_table(calc->working, columns, size + 1);
    for (size_t place = 0; place < rules->length; place++) {
        Beginnings *row = rows[(place + 1) % 2];
        grow(rules, rows[place % 2], row, place);
        cells[0] = calc_phrase(calc, "%zu", place + 1);
        sum = "";
        for (size_t symbol = 0; symbol < size; symbol++) {
            cells[symbol + 1] = calc_number(calc, row[symbol].count);
            if (mpq_sgn(row[symbol].count) > 0)
                sum = calc_join(calc, sum, "+", cells[symbol + 1]);
        }
        working_row(calc->working, cells);
    }
    calc_say(calc, tr(calc->job, "All together: %s"),
             calc_join(calc, sum, " = ", calc_number(calc, total)));
}

static void show_by_first_symbol(Counter *counter, Exact total) {
    const Rules *rules = counter->rules;
    Calc *calc = rules->calc;
    const char *list = "", *sum = "";
    for (size_t symbol = 0; symbol < rules->alphabet.count; symbol++) {
        Exact count = counter_endings_after(counter, &(WordState){0}, 0, symbol);
        if (mpq_sgn(count) == 0)
            continue;
        list =
            calc_join(calc, list, ", ",
                      calc_phrase(calc, "%s — %s", letter_text(calc, rules->alphabet.items[symbol]),
                                  calc_number(calc, count)));
        sum = calc_join(calc, sum, "+", calc_number(calc, count));
    }
    calc_say(calc, "%s",
             tr(calc->job,
                "There are too many cases to list by hand, so this is a task for a computer."));
    if (*list)
        calc_say(calc, tr(calc->job, "By the first symbol: %s."), list);
    calc_say(calc, tr(calc->job, "All together: %s"),
             calc_join(calc, strchr(sum, '+') ? sum : "", " = ", calc_number(calc, total)));
}

Exact words_count(const Rules *rules) {
    Calc *calc = rules->calc;
    if (!automaton_check(rules))
        return NULL;
    const Templates *templates = templates_find(rules);
    if (templates) {
        templates_show(templates);
        return templates_total(templates);
    }
    Counter counter = {rules};
    Exact total = counter_endings(&counter, &(WordState){0}, 0);
    if (calc->working && !job_failed(calc->job)) {
        if (looks_one_back(rules) && rules->length <= MOST_TABLE_ROWS &&
            rules->alphabet.count <= MOST_TABLE_COLUMNS)
            show_recurrence(rules, total);
        else
            show_by_first_symbol(&counter, total);
    }
    counter_free(&counter);
    return job_failed(calc->job) ? NULL : total;
}

bool words_are_few(Exact words) {
    return mpq_cmp_ui(words, MOST_TRIED, 1) <= 0;
}

void words_show_program(Calc *calc, const char *program) {
    calc_say(calc, "%s", tr(calc->job, "A program gives the answer by trying them all:"));
    if (calc_flush(calc))
        working_listing(calc->working, program);
}

static bool read_lengths(Calc *calc, size_t stock, IntegerRange *lengths) {
    *lengths = (IntegerRange){(int64_t)stock, (int64_t)stock};
    bool is_implied = given_has(calc->given, "anagram") && !given_has(calc->given, "length") &&
                      stock <= LIMIT_WORD_LENGTH;
    if (is_implied)
        return true;
    return info_read_lengths(calc, lengths);
}

static Rules *read_task(Calc *calc, IntegerRange *lengths) {
    const Given *given = calc->given;
    int base = (int)given_number(given, "base", 0);
    if (base && !calc_uses_only(calc, "base length rule"))
        return NULL;
    if (!base && !calc_needs(calc, "letters"))
        return NULL;
    const char *letters =
        base ? calc_phrase(calc, "%.*s", base, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")
             : given_text(given, "letters", "");
    Rules *rules = rules_over(calc, letters);
    if (!rules || !read_lengths(calc, letters_of(calc, letters).count, lengths))
        return NULL;
    rules->is_numeric = base > 0;
    if (base)
        rules_add_implied(rules, (Atom){ATOM_STARTS, {{1, "0"}}, 1, .is_negated = true});
    if (given_has(given, "anagram"))
        rules_add_implied(rules, (Atom){ATOM_ANAGRAM});
    else if (!base)
        qsort(rules->alphabet.items, rules->alphabet.count, sizeof(uint32_t), letters_compare);
    return rules_read(rules) ? rules : NULL;
}

static void show_count_program(const Rules *rules, IntegerRange lengths) {
    Calc *calc = rules->calc;
    bool is_anagram = given_has(calc->given, "anagram"), is_range = lengths.low < lengths.high;
    Letters symbols =
        is_anagram ? letters_of(calc, given_text(calc->given, "letters", "")) : rules->alphabet;
    Exact space = exact_of(calc->arena, 1);
    for (int64_t place = 0; place < lengths.high; place++)
        space = exact_times(calc->arena, space, (int64_t)symbols.count - (is_anagram ? place : 0));
    if (!calc->working || !words_are_few(space))
        return;
    for (size_t i = 0; is_anagram && i < symbols.count; i++)
        symbols.items[i] = rules->alphabet.items[letters_find(rules->alphabet, symbols.items[i])];
    const char *length = is_range ? "n" : calc_phrase(calc, "%d", (int)lengths.low),
               *indent = is_range ? "    " : "";
    const char *outer = is_range ? calc_phrase(calc, "for n in range(%d, %d):\n", (int)lengths.low,
                                               (int)lengths.high + 1)
                                 : "";
    const char *words = calc_phrase(
        calc, is_anagram ? "set(permutations(symbols, %s))" : "product(symbols, repeat=%s)",
        length);
    words_show_program(
        calc,
        calc_phrase(
            calc,
            "from itertools import %s\nsymbols = '%s'\ncount = 0\n%s"
            "%sfor p in %s:\n%s    w = ''.join(p)\n%s    if %s:\n%s        count += 1\nprint(count)\n",
            is_anagram ? "permutations" : "product", letters_text(calc, symbols, ""), outer, indent,
            words, indent, indent, rules_code(rules, calc_phrase(calc, "%s            ", indent)),
            indent));
}

static bool solve_count(Calc *calc) {
    Job *job = calc->job;
    IntegerRange lengths;
    Rules *rules = read_task(calc, &lengths);
    if (!rules)
        return false;
    for (size_t i = 0; i < rules->count; i++)
        if (rules->atoms[i].kind == ATOM_NUMBER)
            return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "only a word in a list has a number"));
    Exact total = exact_of(calc->arena, 0);
    const char *sum = "";
    for (int64_t length = lengths.low; length <= lengths.high; length++) {
        if (lengths.low < lengths.high)
            calc_say(calc, tr(job, "Length %d."), (int)length);
        rules->length = (size_t)length;
        Exact count = words_count(rules);
        if (!count)
            return false;
        total = exact_add(calc->arena, total, count);
        sum = calc_join(calc, sum, "+", calc_number(calc, count));
    }
    if (lengths.low < lengths.high)
        calc_say(calc, tr(job, "All the lengths: %s = %s"), sum, calc_number(calc, total));
    show_count_program(rules, lengths);
    answer_rational(calc->answer, total);
    return true;
}

static bool state_count(Calc *calc) {
    Job *job = calc->job;
    IntegerRange lengths;
    Rules *rules = read_task(calc, &lengths);
    if (!rules)
        return false;
    Letters letters = letters_of(calc, given_text(calc->given, "letters", ""));
    const char *length = lengths.low < lengths.high
                             ? calc_phrase(calc, tr_in(job, "lengths", "from %d to %d"),
                                           (int)lengths.low, (int)lengths.high)
                             : calc_phrase(calc, "%d", (int)lengths.low);
    if (rules->is_numeric)
        calc_say(calc,
                 tr(job, "Numbers of length %s are written in base %zu, with no leading zeros."),
                 length, rules->alphabet.count);
    else if (given_has(calc->given, "anagram"))
        calc_say(calc,
                 tr(job, "Words of length %s are made by rearranging the letters of the word %s."),
                 length, letters_text(calc, letters, ""));
    else
        calc_say(calc, tr(job, "Words of length %s are made of the letters %s."), length,
                 letters_text(calc, letters, ", "));
    rules_state(rules);
    calc_say(calc, "%s",
             rules->is_numeric ? tr(job, "How many such numbers are there?")
                               : tr(job, "How many such words are there?"));
    return true;
}

CALC_FORM(count)

static const Slot SLOTS[] = {
    {"letters", OPTION_TEXT, "LETTERS", TRANSLATABLE("all the letters of the alphabet")},
    {"base", OPTION_NUMBER, "N", TRANSLATABLE("count numbers in this base, with no leading zeros"),
     .least = 2, .most = 36},
    {"length", OPTION_TEXT, "N", TRANSLATABLE("the length: a number, or a range such as 3..5")},
    {"anagram", OPTION_FLAG, NULL,
     TRANSLATABLE("a letter is used at most as often as it is given")},
    WORD_RULE_SLOT,
    {0},
};

const Form WORDS_FORM = {
    .name = "words",
    .title = TRANSLATABLE("Counting words and numbers"),
    .exams = "ege8",
    .method = TRANSLATABLE(
        "List where the special symbols can stand. In each such template multiply the choices for every place, then add. A number does not start with 0."),
    .slots = SLOTS,
    .state = count_state,
    .solve = count_solve,
};
