// Makes a search from what search.grammar has gathered.
#include <ctype.h>

#include "topics/base/wordings/letters.h"
#include "topics/base/wordings/scripts.h"
#include "topics/base/wordings/templates.h"

typedef struct {
    const RuleArguments *arguments;
    Arena *arena;
    Text conditions;
    Fillers fillers;
    const char *ask, *from, *declared, *every;
    const char *letters; // all the unknowns
} SearchTask;

static const char *slot(const SearchTask *task, const char *name) {
    return slot_text(task->arguments, name, ";");
}

static bool has(const SearchTask *task, const char *name) {
    return *arguments_variable(task->arguments, name) != '\0';
}

static bool finds(const SearchTask *task, const char *what) {
    return strcmp(slot(task, "_find"), what) == 0;
}

static const char *conditions(const SearchTask *task) {
    return text_string(&task->conditions);
}

// A text may say one thing twice.
static void add_condition(SearchTask *task, const char *condition, size_t length) {
    const char *all = arena_format(task->arena, ", %s,", conditions(task));
    if (length > 0 && !strstr(all, arena_format(task->arena, ", %.*s,", (int)length, condition)))
        text_format(&task->conditions, "%s%.*s", task->conditions.length ? ", " : "", (int)length,
                    condition);
}

static void add_conditions(SearchTask *task, const char *list) {
    while (*list) {
        size_t length = strcspn(list, ";");
        add_condition(task, list, length);
        list += length + (list[length] != '\0');
    }
}

static bool set_conditions(SearchTask *task, const char *formula) {
    if (formula == conditions(task))
        return true;
    text_truncate(&task->conditions, 0);
    text_add(&task->conditions, formula ? formula : "");
    return formula != NULL;
}

static bool has_lone_letter(const char *list) {
    for (PastedNumber figure; figure_next(&list, NULL, &figure);)
        if (figure_is_letter(&figure))
            return true;
    return false;
}

// Listed numbers are the candidates, or else the operands of an operation. Numbers under labels are
// candidates only if the text says so, as they may be the answers that it offers.
static bool take_list(SearchTask *task) {
    const char *list = slot(task, "_operands");
    if (!*list)
        return !has(task, "_op") && !has(task, "_listed") &&
               !(has(task, "_among") && has(task, "_choices"));
    if (has(task, "_op") && !has(task, "_let") && has_lone_letter(list))
        return false;
    if (has(task, "_op")) {
        task->fillers.number =
            *task->fillers.number ? NULL : template_join(task->arena, list, slot(task, "_op"));
        return task->fillers.number != NULL;
    }
    list = template_state(task->arena, template_join(task->arena, list, "in"), task->from);
    task->from = "";
    bool has_unknowns = list && *letters_in_order(task->arena, list, "") && !has(task, "_let");
    bool has_aim = has(task, "_find") || has(task, "_where");
    if (!list || has_unknowns || !has_aim ||
        (*task->fillers.number && !(has(task, "_by_base") && has(task, "_among"))) ||
        (has(task, "_labelled") && !has(task, "_among")))
        return false;
    text_format(&task->conditions, "[X] in %s", list + strlen("in"));
    return true;
}

// What «эта сумма» stands for after «сумма цифр наименьшая»; or NULL.
static const char *optimum_measure(const SearchTask *task) {
    const char *start = strstr(conditions(task), "imal(");
    if (!start)
        return NULL;
    start += strlen("imal(");
    size_t length = 0;
    for (int depth = 0; start[length] && (depth > 0 || start[length] != ')'); length++)
        depth += (start[length] == '(') - (start[length] == ')');
    return arena_string(task->arena, start, length);
}

// A divisor of "?" is one that the text does not repeat.
static bool find_ask(SearchTask *task) {
    const char *divisor = slot(task, "_divisor"), *division = strstr(conditions(task), "[N] mod ");
    task->ask = slot(task, "_ask");
    if (has(task, "_asks_best") && !*task->ask)
        task->ask = optimum_measure(task);
    if (!*divisor || !task->ask)
        return task->ask != NULL;
    if (*task->ask || (*divisor == '?' && !division))
        return false;
    const char *stated = division ? division + strlen("[N] mod ") : "";
    stated = arena_string(task->arena, stated, strcspn(stated, " "));
    bool is_same = *divisor == '?' || strcmp(stated, divisor) == 0;
    task->ask = is_same && !has(task, "_at") && !has(task, "_spared")
                    ? "quotient"
                    : arena_format(task->arena, "[N] div %s", is_same ? stated : divisor);
    return true;
}

static bool uses(const SearchTask *task, const char *placeholder) {
    return strstr(conditions(task), placeholder) || strstr(task->ask, placeholder);
}

// A base that no condition looks at is that of the numbers themselves, if it is unknown.
static bool find_base(SearchTask *task, const char *formulas) {
    const char *base = slot(task, "_in");
    if (!*base && has(task, "_by_base"))
        base = arena_format(task->arena, "%c", letter_for_base(formulas, task->declared));
    bool is_unknown = islower((unsigned char)*base);
    if ((has(task, "_by_base") && !is_unknown) || strchr(base, ' ') ||
        (*base && !is_unknown && !uses(task, "[B]")))
        return false;
    if (is_unknown && !uses(task, "[B]") && letter_is_unattached(*base, formulas, task->declared)) {
        if (*task->from)
            return false;
        task->from = base;
    }
    task->fillers.base = *base ? base : slot(task, "_own");
    return true;
}

static void name_unknown(SearchTask *task, const char *formulas) {
    const char *letters = letters_in_order(task->arena, formulas, task->declared),
               *sought = slot(task, "_sought");
    letters += *letters && *letters == *task->every;
    char unknown = *letters ? *letters : 'x';
    if (*sought)
        unknown = *sought;
    if (islower((unsigned char)*task->fillers.base))
        unknown = *task->fillers.base;
    task->fillers.unknown = arena_format(task->arena, "%c", unknown);
}

// «Целые числа» go below 1, where a search would not look unless it is told where to start.
static bool is_bounded_below(const SearchTask *task) {
    static const char *const AROUND[][2] = {
        {"< ", ""}, {"<= ", ""}, {"", " >"}, {"", " in "}, {"length(", ""}};
    for (size_t i = 0; i < COUNT_OF(AROUND); i++)
        if (strstr(conditions(task), arena_format(task->arena, "%s{%s}%s", AROUND[i][0],
                                                  task->fillers.unknown, AROUND[i][1])))
            return true;
    return strstr(conditions(task), " = ") && !strchr(conditions(task), ',');
}

static void require_different(SearchTask *task) {
    const char *digits =
        task->letters + (strchr(task->letters, *task->fillers.base) == task->letters);
    for (const char *one = digits; *one; one++)
        for (const char *other = one + 1; *other; other++)
            text_format(&task->conditions, ", {%c} != {%c}", *one, *other);
}

// With several unknowns, the one that is sought is what is ranked, and what the answer gives.
static bool single_out(SearchTask *task) {
    const char *sought = slot(task, "_sought"), *unknown = task->fillers.unknown;
    if (strlen(task->letters) - (*task->every != '\0') < 2 || strlen(sought) > 1)
        return true;
    if (!*sought && (!has(task, "_by_base") || !*task->declared))
        return !finds(task, "sum");
    const char *letter = *sought ? sought : unknown;
    bool is_ranked = finds(task, "least") || finds(task, "greatest");
    if (is_ranked && *letter != *task->letters && !strstr(conditions(task), "imal("))
        text_format(&task->conditions, ", %s({%s})", finds(task, "least") ? "minimal" : "maximal",
                    letter);
    if (!*task->ask && !finds(task, "count"))
        task->ask = arena_format(task->arena, "{%s}", letter);
    return true;
}

static const char *answer_base(const SearchTask *task) {
    if (has(task, "_answer"))
        return slot(task, "_answer");
    if (finds(task, "count") || *task->ask || has(task, "_by_base") || *task->declared ||
        *task->fillers.number)
        return "";
    if (has(task, "_own"))
        return slot(task, "_own");
    return finds(task, "sum") ? template_common_base(task->arena, conditions(task)) : "";
}

// «В системах с основаниями 3 и 5»: what is said of the digits holds in each.
static const char *in_each_base(const SearchTask *task, const char *list) {
    const char *bases = slot(task, "_in_each");
    Text all = {.job = task->arena->job};
    for (; *bases; bases += strspn(bases, " ")) {
        const char *base = arena_string(task->arena, bases, strcspn(bases, " "));
        const char *rest = list;
        for (const char *hole = strstr(rest, "[B]"); hole; hole = strstr(rest, "[B]")) {
            text_format(&all, "%.*s%s", (int)(hole - rest), rest, base);
            rest = hole + strlen("[B]");
        }
        text_format(&all, "%s;", rest);
        bases += strlen(base);
    }
    if (all.length == 0)
        return list;
    const char *each = arena_keep(task->arena, &all);
    return strstr(list, "[B]") ? each : NULL;
}

static bool gather(SearchTask *task) {
    const char *list = in_each_base(task, slot(task, "_where"));
    if (!list || !take_list(task))
        return false;
    add_conditions(task, list);
    if (has(task, "_spared"))
        set_conditions(task, arena_format(task->arena, "{%s} mod 2 = %s or %s", task->every,
                                          slot(task, "_spared"), conditions(task)));
    if (!set_conditions(task, template_define(task->arena, conditions(task), slot(task, "_let"))) ||
        !find_ask(task))
        return false;
    const char *formulas =
        arena_format(task->arena, "%s %s", conditions(task), task->fillers.number);
    if (task->conditions.length == 0 || (*task->fillers.number && !uses(task, "[N]")) ||
        !find_base(task, formulas))
        return false;
    // What is said of a known number in a known base is no condition on anything.
    bool is_known = *task->fillers.number &&
                    !*letters_in_order(task->arena, task->fillers.number, task->declared) &&
                    !islower((unsigned char)*task->fillers.base);
    if (is_known && strstr(conditions(task), "([N], [B]"))
        return false;
    name_unknown(task, formulas);
    return !(*task->from && (strchr(formulas, '^') || strchr(task->ask, '^')) &&
             strcmp(task->from, "10") != 0);
}

// Only the value whose digits are looked at can have lost its exponents, and no bound or count.
static bool restore_exponents(SearchTask *task) {
    Circumstances text = {"", task->fillers.base, "search digits", task->declared};
    if (*task->from || !isdigit((unsigned char)*task->fillers.base) ||
        !scripts_judge(task->arena, &text, TREATMENT_NAMES[EXPONENTS_LOST], task->fillers.number,
                       ""))
        return false;
    task->fillers.number = scripts_settle(task->arena, &text, task->fillers.number);
    return task->fillers.number != NULL;
}

static bool settle(SearchTask *task, Circumstances *text) {
    Arena *arena = task->arena;
    const char *treatment = slot(task, "_treatment");
    if (strcmp(treatment, TREATMENT_NAMES[EXPONENTS_LOST]) == 0) {
        if (!restore_exponents(task))
            return false;
        treatment = TREATMENT_NAMES[AS_TYPED];
    }
    // Each number is judged once, however often the conditions repeat it.
    Fillers bases = {*task->fillers.number ? "0" : "", task->fillers.base, task->fillers.unknown};
    const char *numbers = template_fill(arena, conditions(task), bases);
    if (!numbers || !set_conditions(task, template_fill(arena, conditions(task), task->fillers)))
        return false;
    numbers = arena_format(arena, "%s %s", numbers, task->fillers.number);
    if (!scripts_judge(arena, text, treatment, numbers, slot(task, "_choices")) ||
        !set_conditions(task, scripts_settle(arena, text, conditions(task))))
        return false;
    task->ask = letter_replaced(
        arena, scripts_settle(arena, text, template_fill(arena, task->ask, task->fillers)),
        slot(task, "_at"));
    task->letters = letters_in_order(arena, conditions(task), task->declared);
    if (islower((unsigned char)*task->fillers.base) && !strchr(task->letters, *task->fillers.base))
        task->letters = arena_format(arena, "%s%s", task->fillers.base, task->letters);
    return task->ask && *task->letters;
}

static const char *early_letters(const SearchTask *task) {
    Text early = {.job = task->arena->job};
    for (const char *letter = "abcdef"; *letter; letter++)
        if (strchr(task->declared, *letter))
            text_add_bytes(&early, letter, 1);
    return arena_keep(task->arena, &early);
}

static const char *make_search(SearchTask *task) {
    Arena *arena = task->arena;
    if (!gather(task))
        return NULL;
    // «Число, которое записывается как 120» is a conversion.
    if (has(task, "_spelt_out") && !*task->fillers.number &&
        isdigit((unsigned char)*task->fillers.base))
        return NULL;
    // «Где больше всего единиц. Сколько их?» may count the digits or the numbers.
    if (finds(task, "count") && has(task, "_operands") && strstr(conditions(task), "imal("))
        return NULL;
    const char *in_play = arena_format(arena, "%s %s", task->fillers.base, slot(task, "_answer"));
    const char *hints =
        arena_format(arena, "search %s %s", slot(task, "_hints"), slot(task, "_habit"));
    Circumstances text = {task->from, strcmp(in_play, " ") == 0 ? "" : in_play, hints,
                          task->declared};
    if (!settle(task, &text))
        return NULL;
    if (has(task, "_at") && *slot(task, "_at") != *task->every)
        return NULL;
    if (!single_out(task))
        return NULL;
    if (has(task, "_integer") && !is_bounded_below(task))
        return NULL;
    if (has(task, "_differ") && strlen(task->letters) < 2)
        return NULL;
    if (has(task, "_differ"))
        require_different(task);
    Text slots = {.job = arena->job};
    slots_add(&slots, "exercise", template_plain(arena, conditions(task)));
    slots_add(&slots, "ask", template_plain(arena, task->ask));
    slots_add(&slots, "to", strcmp(answer_base(task), "10") == 0 ? "" : answer_base(task));
    slots_add(&slots, "unknown", early_letters(task));
    slots_add(&slots, "habit", text.has_habit ? "lost" : "");
    return arena_keep(arena, &slots);
}

FUNCTION(base_search) {
    SearchTask task = {arguments, arguments->arena, {.job = arguments->arena->job}};
    task.fillers.number = slot(&task, "_value");
    task.from = has(&task, "_from") ? slot(&task, "_from") : slot(&task, "_alphabet");
    task.declared = slot(&task, "_digits");
    task.every = slot(&task, "for-all");
    const char *slots = make_search(&task);
    text_free(&task.conditions);
    return slots;
}
