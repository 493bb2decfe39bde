// The rules in words, and in Python.
#include "topics/info/words/rules.h"

static const struct {
    const char *name, *one, *many;
} CLASSES[] = {
    {"[any]", TRANSLATABLE("any symbol"), TRANSLATABLE("two symbols")},
    {"[vowel]", TRANSLATABLE("a vowel"), TRANSLATABLE("two vowels")},
    {"[consonant]", TRANSLATABLE("a consonant"), TRANSLATABLE("two consonants")},
    {"[even]", TRANSLATABLE("an even digit"), TRANSLATABLE("two even digits")},
    {"[odd]", TRANSLATABLE("an odd digit"), TRANSLATABLE("two odd digits")},
};

static const char *item_words(const Rules *rules, RuleItem item) {
    Calc *calc = rules->calc;
    Job *job = calc->job;
    const char *symbols = rules_spell_set(rules, item.symbols, ", ");
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++)
        if (strcmp(item.name, CLASSES[i].name) == 0)
            return tr(job, CLASSES[i].one);
    if (set_size(item.symbols) != 1)
        return calc_phrase(calc, tr(job, "one of the symbols %s"), symbols);
    bool is_digit = rules->is_numeric || (*symbols >= '0' && *symbols <= '9');
    return calc_phrase(calc,
                       is_digit ? tr_in(job, "subject", "the digit %s")
                                : tr_in(job, "subject", "the letter %s"),
                       symbols);
}

// The subject of «do not stand side by side».
static const char *pair_words(const Rules *rules, RuleItem first, RuleItem second) {
    Calc *calc = rules->calc;
    if (first.symbols != second.symbols)
        return calc_join(calc, item_words(rules, first), tr_in(calc->job, "two words", " and "),
                         item_words(rules, second));
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++)
        if (strcmp(first.name, CLASSES[i].name) == 0)
            return tr(calc->job, CLASSES[i].many);
    return calc_phrase(
        calc, tr(calc->job, "two symbols %s"),
        rules_spell_set(rules, first.symbols, tr_in(calc->job, "two words", " or ")));
}

// The pattern's letters, or NULL if one of its items is a choice.
static const char *literal(const Rules *rules, const Atom *atom) {
    const char *text = "";
    for (size_t i = 0; i < atom->item_count; i++) {
        if (set_size(atom->items[i].symbols) != 1)
            return NULL;
        text = calc_join(rules->calc, text, "", rules_spell_set(rules, atom->items[i].symbols, ""));
    }
    return text;
}

static const char *pattern_words(const Rules *rules, const Atom *atom) {
    Calc *calc = rules->calc;
    if (atom->item_count == 1)
        return item_words(rules, atom->items[0]);
    const char *words = literal(rules, atom);
    if (!words) {
        words = "";
        for (size_t i = 0; i < atom->item_count; i++)
            words = calc_join(calc, words, " + ", item_words(rules, atom->items[i]));
        words = calc_phrase(calc, "(%s)", words);
    }
    return calc_phrase(calc, tr(calc->job, "the sequence %s"), words);
}

static const char *places_words(Calc *calc, const Atom *atom) {
    const char *words = "";
    for (size_t i = 0; i < atom->place_count; i++) {
        int place = (int)atom->places[i];
        const char *one =
            place > 0 ? calc_phrase(calc, tr(calc->job, "in place %d"), place)
                      : calc_phrase(calc, tr(calc->job, "in place %d from the end"), -place);
        words =
            calc_join(calc, words, ", ", place == -1 ? tr(calc->job, "in the last place") : one);
    }
    return words;
}

static const char *occurs(Calc *calc, const char *subject, Criterion criterion) {
    Job *job = calc->job;
    int number = (int)criterion.number;
    if (criterion.modulus)
        return calc_phrase(calc, tr(job, "the number of places that hold %s %s"), subject,
                           criterion_words(calc, criterion));
    if (criterion.relation == EQUAL && number == 0)
        return calc_phrase(calc, tr(job, "%s does not occur"), subject);
    const char *relation = relation_words(job, criterion.relation);
    if (criterion.relation <= UNEQUAL)
        return calc_phrase(
            calc, tr_plural(job, (uint64_t)number, "%s occurs %s %d time", "%s occurs %s %d times"),
            subject, relation, number);
    return calc_phrase(
        calc, tr_plural(job, (uint64_t)number, "%s appears %s %d time", "%s appears %s %d times"),
        subject, relation, number);
}

static const char *each_words(const Rules *rules, const Atom *atom) {
    Calc *calc = rules->calc;
    Job *job = calc->job;
    bool is_all = atom->items[0].symbols == rules_all_symbols(rules);
    if (is_all && atom->criterion.relation == AT_MOST && atom->criterion.number == 1)
        return rules->is_numeric ? tr(job, "all the digits are different")
                                 : tr(job, "all the letters are different");
    return occurs(calc,
                  calc_phrase(calc, tr(job, "each of the symbols %s"),
                              rules_spell_set(rules, atom->items[0].symbols, ", ")),
                  atom->criterion);
}

static const char *order_words(const Job *job, Relation relation) {
    switch (relation) {
    case LESS: return tr(job, "the symbols go in rising order");
    case AT_MOST: return tr(job, "the symbols go in non-decreasing order");
    case GREATER: return tr(job, "the symbols go in falling order");
    default: return tr(job, "the symbols go in non-increasing order");
    }
}

static const char *number_words(Calc *calc, Criterion criterion) {
    Job *job = calc->job;
    bool divides = criterion.relation == EQUAL;
    if (criterion.modulus == 2)
        return divides ? tr(job, "the word has an even number")
                       : tr(job, "the word has an odd number");
    return calc_phrase(calc,
                       divides ? tr(job, "the word's number is a multiple of %d")
                               : tr(job, "the word's number is not a multiple of %d"),
                       (int)criterion.modulus);
}

// Clears *is_negated if the words say so themselves.
static const char *atom_words(const Rules *rules, const Atom *atom, bool *is_negated) {
    Calc *calc = rules->calc;
    Job *job = calc->job;
    const char *first = atom->item_count ? item_words(rules, atom->items[0]) : "";
    const char *second = atom->item_count > 1 ? item_words(rules, atom->items[1]) : "";
    bool was_negated = *is_negated;
    if (atom->kind == ATOM_STARTS || atom->kind == ATOM_ENDS || atom->kind == ATOM_RUN)
        *is_negated = false;
    switch (atom->kind) {
    case ATOM_COUNT: return occurs(calc, pattern_words(rules, atom), atom->criterion);
    case ATOM_COMPARE:
        return calc_phrase(
            calc, tr(job, "the number of places that hold %s %s the number of places that hold %s"),
            first, criterion_comparison(calc, atom->criterion.relation), second);
    case ATOM_EACH: return each_words(rules, atom);
    case ATOM_DIFFERENT:
        return calc_phrase(calc, tr(job, "the number of different symbols %s"),
                           criterion_words(calc, atom->criterion));
    case ATOM_STARTS:
        return calc_phrase(calc,
                           was_negated ? tr(job, "%s does not stand at the start")
                                       : tr(job, "%s stands at the start"),
                           pattern_words(rules, atom));
    case ATOM_ENDS:
        return calc_phrase(calc,
                           was_negated ? tr(job, "%s does not stand at the end")
                                       : tr(job, "%s stands at the end"),
                           pattern_words(rules, atom));
    case ATOM_AT:
        return calc_phrase(calc, tr(job, "%s stands %s"), first, places_words(calc, atom));
    case ATOM_ONLY:
        return calc_phrase(calc, tr(job, "%s may stand only %s"), first, places_words(calc, atom));
    case ATOM_APART:
        return calc_phrase(calc, tr(job, "%s do not stand side by side"),
                           pair_words(rules, atom->items[0], atom->items[1]));
    case ATOM_AFTER:
        return calc_phrase(calc, tr(job, "wherever %s stands, %s comes right after it"), first,
                           second);
    case ATOM_BEFORE:
        return calc_phrase(calc, tr(job, "wherever %s stands, %s comes right before it"), first,
                           second);
    case ATOM_ALTERNATE:
        if (rules->is_numeric && (strcmp(atom->items[0].name, "[even]") == 0 ||
                                  strcmp(atom->items[0].name, "[odd]") == 0))
            return tr(job, "even and odd digits alternate");
        return calc_phrase(calc, tr(job, "%s alternates with the other symbols"), first);
    case ATOM_RUN:
        if (was_negated && atom->criterion.number == 2)
            return tr(job, "two equal symbols do not stand side by side");
        return calc_phrase(calc,
                           was_negated ? tr(job, "no symbol stands %d times in a row")
                                       : tr(job, "some symbol stands %d times in a row"),
                           (int)atom->criterion.number);
    case ATOM_ORDER: return order_words(job, atom->criterion.relation);
    case ATOM_SUM:
        return calc_phrase(calc, tr(job, "the sum of the digits %s"),
                           criterion_words(calc, atom->criterion));
    case ATOM_VALUE:
        return calc_phrase(calc, tr(job, "the number itself %s"),
                           criterion_words(calc, atom->criterion));
    case ATOM_NUMBER: return number_words(calc, atom->criterion);
    default: return tr(job, "it is a palindrome");
    }
}

void rules_state(const Rules *rules) {
    Calc *calc = rules->calc;
    Job *job = calc->job;
    const char *list = "";
    for (const Atom *atom = rules->atoms; atom < rules->atoms + rules->count; atom++) {
        if (atom->is_implied)
            continue;
        bool is_negated = atom->is_negated;
        const char *words = atom_words(rules, atom, &is_negated), *separator = "; ";
        if (is_negated)
            words = calc_phrase(calc, tr(job, "it is not so that %s"), words);
        if (atom > rules->atoms && atom[-1].rule == atom->rule)
            separator = atom->is_exclusive ? tr(job, ", or else, but not both, ")
                                           : tr_in(job, "rules", ", or ");
        list = calc_join(calc, list, separator, words);
    }
    if (*list)
        calc_say(calc, tr(job, "The rules: %s."), list);
}

static const char *quoted(const Rules *rules, SymbolSet set) {
    return calc_phrase(rules->calc, "'%s'", rules_spell_set(rules, set, ""));
}

static const char *test_code(const Rules *rules, const char *symbol, SymbolSet set) {
    return calc_phrase(rules->calc, "%s %s %s", symbol, set_size(set) == 1 ? "==" : "in",
                       quoted(rules, set));
}

static const char *count_code(const Rules *rules, SymbolSet set) {
    if (set_size(set) == 1)
        return calc_phrase(rules->calc, "w.count(%s)", quoted(rules, set));
    return calc_phrase(rules->calc, "sum(c in %s for c in w)", quoted(rules, set));
}

// Whether the pattern stands at an index: i, or a number from 0 or from the end.
static const char *match_code(const Rules *rules, const Atom *atom, const char *variable,
                              int start) {
    Calc *calc = rules->calc;
    const char *code = "";
    for (int i = 0; i < (int)atom->item_count; i++) {
        const char *index = *variable && i == 0 ? "" : calc_phrase(calc, "%d", start + i);
        index = *index ? calc_join(calc, variable, "+", index) : variable;
        code =
            calc_join(calc, code, " and ",
                      test_code(rules, calc_phrase(calc, "w[%s]", index), atom->items[i].symbols));
    }
    return code;
}

static const char *pattern_count_code(const Rules *rules, const Atom *atom) {
    Calc *calc = rules->calc;
    const char *text = literal(rules, atom), *criterion = criterion_code(calc, atom->criterion);
    if (text && (strcmp(criterion, "== 0") == 0 || strcmp(criterion, ">= 1") == 0))
        return calc_phrase(calc, "'%s' %sin w", text,
                           atom->criterion.relation == EQUAL ? "not " : "");
    if (atom->item_count == 1)
        return calc_join(calc, count_code(rules, atom->items[0].symbols), " ", criterion);
    return calc_phrase(calc, "sum(%s for i in range(len(w) - %zu)) %s",
                       match_code(rules, atom, "i", 0), atom->item_count - 1, criterion);
}

static const char *edge_code(const Rules *rules, const Atom *atom) {
    int count = (int)atom->item_count;
    const char *match = match_code(rules, atom, "", atom->kind == ATOM_STARTS ? 0 : -count);
    return count > 1 ? calc_phrase(rules->calc, "(len(w) >= %d and %s)", count, match) : match;
}

static const char *places_code(const Rules *rules, const Atom *atom) {
    Calc *calc = rules->calc;
    const char *places = "", *set = quoted(rules, atom->items[0].symbols);
    for (size_t i = 0; i < atom->place_count; i++) {
        int place = (int)atom->places[i];
        places = calc_join(calc, places, ", ",
                           place > 0 ? calc_phrase(calc, "%d", place - 1)
                                     : calc_phrase(calc, "len(w) - %d", -place));
    }
    if (atom->kind == ATOM_AT)
        return calc_phrase(calc, "all(0 <= i < len(w) and w[i] in %s for i in [%s])", set, places);
    return calc_phrase(calc, "all(i in [%s] for i in range(len(w)) if w[i] in %s)", places, set);
}

static const char *atom_code(const Rules *rules, const Atom *atom) {
    Calc *calc = rules->calc;
    const char *first = quoted(rules, atom->items[0].symbols),
               *second = quoted(rules, atom->items[1].symbols);
    const char *criterion = criterion_code(calc, atom->criterion),
               *relation = relation_code(atom->criterion.relation);
    int base = (int)rules->alphabet.count;
    switch (atom->kind) {
    case ATOM_COUNT: return pattern_count_code(rules, atom);
    case ATOM_COMPARE:
        return calc_phrase(calc, "%s %s %s", count_code(rules, atom->items[0].symbols), relation,
                           count_code(rules, atom->items[1].symbols));
    case ATOM_EACH:
        if (atom->items[0].symbols == rules_all_symbols(rules) && strcmp(criterion, "<= 1") == 0)
            return "len(set(w)) == len(w)";
        return calc_phrase(calc, "all(w.count(c) %s for c in %s)", criterion, first);
    case ATOM_DIFFERENT: return calc_phrase(calc, "len(set(w)) %s", criterion);
    case ATOM_STARTS:
    case ATOM_ENDS: return edge_code(rules, atom);
    case ATOM_AT:
    case ATOM_ONLY: return places_code(rules, atom);
    case ATOM_APART:
        return calc_phrase(calc, "all(a + b not in w and b + a not in w for a in %s for b in %s)",
                           first, second);
    case ATOM_AFTER:
        return calc_phrase(calc, "all(b in %s for a, b in zip(w, w[1:] + ' ') if a in %s)", second,
                           first);
    case ATOM_BEFORE:
        return calc_phrase(calc, "all(a in %s for a, b in zip(' ' + w, w) if b in %s)", second,
                           first);
    case ATOM_ALTERNATE:
        return calc_phrase(calc, "all((a in %s) != (b in %s) for a, b in zip(w, w[1:]))", first,
                           first);
    case ATOM_RUN:
        return calc_phrase(calc, "any(c * %d in w for c in w)", (int)atom->criterion.number);
    case ATOM_ORDER:
        return calc_phrase(
            calc, "all(symbols.index(a) %s symbols.index(b) for a, b in zip(w, w[1:]))", relation);
    case ATOM_SUM: return calc_phrase(calc, "sum(int(c, %d) for c in w) %s", base, criterion);
    case ATOM_VALUE: return calc_phrase(calc, "int(w, %d) %s", base, criterion);
    case ATOM_NUMBER: return calc_phrase(calc, "number %s", criterion);
    default: return "w == w[::-1]";
    }
}

static const char *signed_atom_code(const Rules *rules, const Atom *atom) {
    Calc *calc = rules->calc;
    bool is_edge = (atom->kind == ATOM_STARTS || atom->kind == ATOM_ENDS) && atom->item_count == 1;
    if (!atom->is_negated)
        return atom_code(rules, atom);
    if (!is_edge)
        return calc_phrase(calc, "not %s", atom_code(rules, atom));
    SymbolSet set = atom->items[0].symbols;
    return calc_phrase(calc, "w[%d] %s %s", atom->kind == ATOM_STARTS ? 0 : -1,
                       set_size(set) == 1 ? "!=" : "not in", quoted(rules, set));
}

const char *rules_code(const Rules *rules, const char *indent) {
    Calc *calc = rules->calc;
    const char *code = "", *rule = "";
    for (size_t i = 0; i < rules->count; i++) {
        const Atom *atom = &rules->atoms[i];
        if (atom->kind == ATOM_ANAGRAM)
            continue;
        const char *test = signed_atom_code(rules, atom);
        rule = atom->is_exclusive ? calc_join(calc, rule, " + ", calc_phrase(calc, "(%s)", test))
                                  : calc_join(calc, rule, " or ", test);
        if (i + 1 < rules->count && atom[1].rule == atom->rule)
            continue;
        if (!rules_is_alone(rules, i))
            rule = calc_phrase(calc, atom->is_exclusive ? "%s == 1" : "(%s)", rule);
        code = calc_join(calc, code, calc_phrase(calc, "\n%sand ", indent), rule);
        rule = "";
    }
    if (!*code)
        return "True";
    return strchr(code, '\n') ? calc_phrase(calc, "(%s)", code) : code;
}
