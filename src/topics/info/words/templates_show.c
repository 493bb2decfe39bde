// The table of templates, with the product for each group of them.
#include "topics/info/words/templates.h"

enum { EXAMPLES_IN_ROW = 4, LONGEST_PRODUCT = 10 };

// A class of one symbol goes by that symbol, and the others by small letters.
static const char *class_name(const Templates *templates, size_t class_index) {
    size_t earlier = 0;
    if (set_size(templates->classes[class_index]) == 1)
        return rules_spell_set(&templates->choosing, templates->classes[class_index], "");
    for (size_t i = 0; i < class_index; i++)
        earlier += set_size(templates->classes[i]) > 1;
    return calc_phrase(templates->choosing.calc, "%c", "xyzuvwpqrstk"[earlier]);
}

static const char *spell_examples(const Templates *templates, const TemplateGroup *group,
                                  int64_t from, int64_t to) {
    Calc *calc = templates->choosing.calc;
    const char *list = "";
    for (int64_t i = from; i < to && i < group->count; i++) {
        const char *pattern = "";
        for (size_t place = 0; place < templates->choosing.length; place++)
            pattern =
                calc_join(calc, pattern, "", class_name(templates, group->examples[i][place]));
        list = calc_join(calc, list, ", ", calc_verbatim(calc, pattern));
    }
    return list;
}

static const char *spell_product(const Templates *templates, const TemplateGroup *group) {
    Calc *calc = templates->choosing.calc;
    size_t length = templates->choosing.length;
    const char *product = "";
    for (size_t place = 0; length <= LONGEST_PRODUCT && place < length; place++)
        product = calc_join(calc, product, "·", calc_phrase(calc, "%d", group->factors[place]));
    for (int factor = LIMIT_CODE_LETTERS; length > LONGEST_PRODUCT && factor > 1; factor--) {
        int times = group->factor_counts[factor];
        if (times > 0)
            product = calc_join(calc, product, "·",
                                times > 1 ? calc_power(calc, factor, times)
                                          : calc_phrase(calc, "%d", factor));
    }
    return calc_join(calc, length > 1 ? product : "", " = ",
                     calc_number(calc, templates_words_in(templates, group)));
}

// As a product of binomials if the group is every arrangement of the places that vary; else NULL.
static const char *spell_binomials(const Templates *templates, const TemplateGroup *group) {
    Calc *calc = templates->choosing.calc;
    uint32_t moving[MOST_CLASSES] = {0}, places = 0;
    for (size_t place = 0; place < templates->choosing.length; place++) {
        moving[group->examples[0][place]] += group->varies[place];
        places += group->varies[place];
    }
    Exact ways = exact_of(calc->arena, 1);
    const char *product = "";
    for (size_t class_index = 0;
         class_index < templates->class_count && moving[class_index] < places; class_index++) {
        if (moving[class_index] > 0)
            product = calc_join(
                calc, product, "·",
                calc_phrase(calc, "C(%u, %u)", (unsigned)places, (unsigned)moving[class_index]));
        ways = exact_multiply(calc->arena, ways,
                              exact_binomial(calc->arena, places, moving[class_index]));
        places -= moving[class_index];
    }
    bool is_every = !group->is_mixed && mpq_cmp(ways, exact_of(calc->arena, group->count)) == 0;
    return is_every ? calc_join(calc, product, " = ", calc_number(calc, ways)) : NULL;
}

// The templates are written out unless they are many, or a binomial counts them.
static void show_group(const Templates *templates, const TemplateGroup *group) {
    Calc *calc = templates->choosing.calc;
    int64_t in_row = templates->choosing.length > LONGEST_PRODUCT ? 1 : EXAMPLES_IN_ROW;
    const char *count = group->count > in_row ? spell_binomials(templates, group) : NULL;
    bool is_cut = count || group->count > in_row * (MOST_EXAMPLES / EXAMPLES_IN_ROW);
    const char *examples = spell_examples(templates, group, 0, is_cut ? (in_row + 1) / 2 : in_row);
    if (is_cut)
        examples = calc_join(calc, examples, ", ", "…");
    if (!count)
        count = calc_phrase(calc, "%lld", (long long)group->count);
    working_row(calc->working, (const char *[]){examples, count, spell_product(templates, group)});
    for (int64_t from = in_row; !is_cut && from < group->count; from += in_row)
        working_row(
            calc->working,
            (const char *[]){spell_examples(templates, group, from, from + in_row), NULL, NULL});
}

static void say_factors(const Templates *templates) {
    const Rules *rules = &templates->choosing;
    Calc *calc = rules->calc;
    Job *job = calc->job;
    for (size_t place = 0, last; place < rules->length; place = last + 1) {
        for (last = place;
             last + 1 < rules->length && templates->allowed[last + 1] == templates->allowed[place];)
            last++;
        const char *allowed = rules_spell_set(rules, templates->allowed[place], ", ");
        if (templates->allowed[place] == rules_all_symbols(rules) || !*allowed)
            continue;
        if (last == place)
            calc_say(calc, tr(job, "Place %zu may hold only %s."), place + 1, allowed);
        else
            calc_say(calc, tr(job, "Places %zu to %zu may hold only %s."), place + 1, last + 1,
                     allowed);
    }
    if (templates->once)
        calc_say(
            calc, "%s",
            tr(job, "A symbol that may not repeat leaves one choice fewer for the next places."));
    else if (templates->has_no_doubles)
        calc_say(calc, "%s", tr(job, "A place cannot repeat the symbol before it."));
    if (templates->is_mirrored)
        calc_say(calc, "%s", tr(job, "The second half repeats the first, so it leaves no choice."));
}

void templates_show(const Templates *templates) {
    Calc *calc = templates->choosing.calc;
    Job *job = calc->job;
    say_factors(templates);
    if (templates->group_count == 0) {
        calc_say(calc, "%s", tr(job, "No arrangement of the symbols meets all the rules."));
        return;
    }
    if (templates->class_count == 1) {
        calc_say(calc, tr(job, "Multiply the choices for each place: %s"),
                 spell_product(templates, templates->groups));
        return;
    }
    const char *legend = "", *sum = "";
    for (size_t class_index = 0; class_index < templates->class_count; class_index++)
        if (set_size(templates->classes[class_index]) > 1)
            legend = calc_join(calc, legend, "; ",
                               calc_phrase(calc, tr(job, "%s is any of %s"),
                                           class_name(templates, class_index),
                                           rules_spell_set(&templates->choosing,
                                                           templates->classes[class_index], ", ")));
    if (*legend)
        calc_say(calc, tr(job, "In the templates, %s."), legend);
    calc_say(
        calc, "%s",
        tr(job,
           "List the templates that meet the rules, and in each multiply the choices for its places:"));
    if (!calc_flush(calc))
        return;
    Column columns[] = {{tr(job, "templates"), ALIGN_LEFT},
                        {tr(job, "how many of them"), ALIGN_RIGHT},
                        {tr(job, "choices in each"), ALIGN_LEFT}};
    working_table(calc->working, columns, COUNT_OF(columns));
    for (const TemplateGroup *group = templates->groups;
         group < templates->groups + templates->group_count; group++) {
        show_group(templates, group);
        const char *times =
            group->count > 1 ? calc_phrase(calc, "%lld", (long long)group->count) : "";
        sum = calc_join(
            calc, sum, "+",
            calc_join(calc, times, "·", calc_number(calc, templates_words_in(templates, group))));
    }
    if (templates->group_count > 1 || templates->groups->count > 1)
        calc_say(calc, tr(job, "All together: %s"),
                 calc_join(calc, sum, " = ", calc_number(calc, templates_total(templates))));
}
