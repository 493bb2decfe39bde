// Three kinds of rule only change the factors of a product: what may stand in a given place, that
// symbols do not repeat, and that neighbours differ. The rest choose the templates, and are tried
// on one symbol of each class.
#include "topics/info/words/templates.h"

#include "topics/info/words/automaton.h"

enum { MOST_VISITS = 200000 };

static size_t first_of(SymbolSet set) {
    return set_size((set & (0 - set)) - 1);
}

static void split_classes(Templates *templates, SymbolSet set) {
    for (size_t i = templates->class_count; i-- > 0;) {
        SymbolSet inside = templates->classes[i] & set, outside = templates->classes[i] & ~set;
        if (inside && outside) {
            templates->classes[i] = inside;
            templates->classes[templates->class_count++] = outside;
        }
    }
}

static void split_singly(Templates *templates, SymbolSet set) {
    for (; set; set &= set - 1)
        split_classes(templates, set & (0 - set));
}

// The digits for which digit + offset meets the criterion.
static SymbolSet digits_meeting(const Rules *rules, Criterion criterion, int offset) {
    SymbolSet set = 0;
    for (size_t digit = 0; digit < rules->alphabet.count; digit++)
        set |= (SymbolSet)criterion_holds(criterion, (int64_t)digit + offset) << digit;
    return set;
}

// Takes a whole rule that only says what may stand where.
static bool restrict_places(Templates *templates, const Rules *rules, const Atom *atom) {
    size_t length = rules->length;
    SymbolSet set = atom->is_negated ? ~atom->items[0].symbols : atom->items[0].symbols;
    switch (atom->kind) {
    case ATOM_STARTS:
    case ATOM_ENDS:
        if (atom->item_count == 1)
            templates->allowed[atom->kind == ATOM_STARTS ? 0 : length - 1] &= set;
        return atom->item_count == 1;
    case ATOM_AT:
    case ATOM_ONLY:
        if (atom->is_negated || (atom->kind == ATOM_AT && atom->place_count > 1))
            return false;
        if (atom->places[0] > (int64_t)length || -atom->places[0] > (int64_t)length)
            return false;
        for (size_t place = 0; place < length; place++)
            if (atom_names_place(atom, place, length) == (atom->kind == ATOM_AT))
                templates->allowed[place] &= atom->kind == ATOM_AT ? set : ~set;
        return true;
    case ATOM_VALUE:
    case ATOM_NUMBER:
        if ((int64_t)rules->alphabet.count % atom->criterion.modulus != 0)
            return false;
        templates->allowed[length - 1] &=
            digits_meeting(rules, atom->criterion, atom->kind == ATOM_NUMBER);
        return true;
    default: return false;
    }
}

// Takes a whole rule that only lessens factors.
static bool restrict_factors(Templates *templates, const Rules *rules, const Atom *atom) {
    Criterion criterion = atom->criterion;
    if (atom->kind == ATOM_RUN && atom->is_negated && criterion.number == 2) {
        templates->has_no_doubles = true;
    } else if (atom->kind == ATOM_EACH && !atom->is_negated && criterion.relation == AT_MOST &&
               criterion.number == 1) {
        templates->once |= atom->items[0].symbols;
    } else if (atom->kind == ATOM_ANAGRAM) {
        templates->is_anagram = true;
        for (size_t symbol = 0; symbol < rules->alphabet.count; symbol++) {
            if (rules->stock[symbol] == 1)
                templates->once |= (SymbolSet)1 << symbol;
            else
                split_classes(templates, (SymbolSet)1 << symbol);
        }
    } else if (atom->kind == ATOM_PALINDROME && !atom->is_negated) {
        templates->is_mirrored = true;
    } else {
        return false;
    }
    return true;
}

static void tell_apart(Templates *templates, const Rules *rules, const Atom *atom) {
    int64_t modulus = atom->criterion.modulus;
    if (atom->kind == ATOM_EACH) {
        split_singly(templates, atom->items[0].symbols);
    } else if (atom->kind >= ATOM_SUM && modulus) {
        for (int64_t rest = 0; rest < modulus && rest < LIMIT_CODE_LETTERS; rest++)
            split_classes(templates, digits_meeting(rules, (Criterion){EQUAL, rest, modulus}, 0));
    } else if (atom->item_count == 0) {
        split_singly(templates, rules_all_symbols(rules));
    }
    for (size_t i = 0; i < atom->item_count; i++)
        split_classes(templates, atom->items[i].symbols);
}

static void sort_rules(Templates *templates, const Rules *rules) {
    templates->choosing = *rules;
    templates->choosing.count = 0;
    templates->classes[templates->class_count++] = rules_all_symbols(rules);
    for (size_t place = 0; place < rules->length; place++)
        templates->allowed[place] = rules_all_symbols(rules);
    for (size_t i = 0; i < rules->count; i++) {
        const Atom *atom = &rules->atoms[i];
        if (rules_is_alone(rules, i) &&
            (restrict_places(templates, rules, atom) || restrict_factors(templates, rules, atom)))
            continue;
        templates->choosing.atoms[templates->choosing.count++] = *atom;
        tell_apart(templates, rules, atom);
    }
    split_classes(templates, templates->once);
    // A factor that depends on earlier choices must not depend on which of a class they were.
    for (size_t place = 0; place < rules->length; place++)
        if (templates->once || templates->has_no_doubles || templates->is_mirrored)
            split_classes(templates, templates->allowed[place]);
}

static size_t count_choices(const Templates *templates, size_t place, size_t class_index) {
    const Rules *rules = &templates->choosing;
    SymbolSet symbols = templates->classes[class_index] & templates->allowed[place];
    size_t size = set_size(symbols), used = templates->used[class_index];
    if (size == 0)
        return 0;
    if (templates->is_mirrored && 2 * place >= rules->length)
        return templates->path[rules->length - 1 - place] == class_index;
    if (symbols & templates->once)
        return size > used ? size - used : 0;
    if (templates->is_anagram && used == rules->stock[first_of(symbols)])
        return 0;
    return size -
           (templates->has_no_doubles && place > 0 && templates->path[place - 1] == class_index);
}

static bool keep_template(Templates *templates) {
    size_t length = templates->choosing.length;
    uint8_t factor_counts[LIMIT_CODE_LETTERS + 1] = {0};
    for (size_t place = 0; place < length; place++)
        factor_counts[templates->factors[place]]++;
    TemplateGroup *group = templates->groups, *end = group + templates->group_count;
    while (group < end && memcmp(group->factor_counts, factor_counts, sizeof factor_counts) != 0)
        group++;
    if (group == end) {
        if (templates->group_count == MOST_GROUPS)
            return false;
        templates->group_count++;
        memcpy(group->classes, templates->used, MOST_CLASSES);
        memcpy(group->factor_counts, factor_counts, sizeof factor_counts);
        memcpy(group->factors, templates->factors, length);
    }
    group->is_mixed |= memcmp(group->classes, templates->used, MOST_CLASSES) != 0;
    if (group->count < MOST_EXAMPLES)
        memcpy(group->examples[group->count], templates->path, length);
    for (size_t place = 0; place < length; place++)
        group->varies[place] |= templates->path[place] != group->examples[0][place];
    group->count++;
    return true;
}

static bool extend(Templates *templates, const WordState *state, size_t place) {
    const Rules *rules = &templates->choosing;
    templates->visits++;
    if (templates->visits > MOST_VISITS)
        return false;
    if (place == rules->length) {
        if (!automaton_accepts(rules, state))
            return true;
        return keep_template(templates);
    }
    for (size_t class_index = 0; class_index < templates->class_count; class_index++) {
        size_t choices = count_choices(templates, place, class_index);
        WordState next = *state;
        if (choices == 0 ||
            !automaton_step(rules, &next, place, first_of(templates->classes[class_index])))
            continue;
        templates->path[place] = (uint8_t)class_index;
        templates->factors[place] = (uint8_t)choices;
        templates->used[class_index]++;
        if (!extend(templates, &next, place + 1))
            return false;
        templates->used[class_index]--;
    }
    return true;
}

Templates *templates_find(const Rules *rules) {
    Templates *templates = arena_alloc(rules->calc->arena, sizeof *templates);
    if (!templates)
        return NULL;
    sort_rules(templates, rules);
    bool is_tangled = templates->is_mirrored &&
                      (templates->once || templates->has_no_doubles || templates->is_anagram);
    if (is_tangled || templates->class_count > MOST_CLASSES ||
        !extend(templates, &(WordState){0}, 0))
        return NULL;
    return templates;
}

Exact templates_words_in(const Templates *templates, const TemplateGroup *group) {
    Arena *arena = templates->choosing.calc->arena;
    Exact product = exact_of(arena, 1);
    for (size_t place = 0; place < templates->choosing.length; place++)
        product = exact_times(arena, product, group->factors[place]);
    return product;
}

Exact templates_total(const Templates *templates) {
    Arena *arena = templates->choosing.calc->arena;
    Exact total = exact_of(arena, 0);
    for (const TemplateGroup *group = templates->groups;
         group < templates->groups + templates->group_count; group++)
        total = exact_add(arena, total,
                          exact_times(arena, templates_words_in(templates, group), group->count));
    return total;
}
