// Makes an exercise on given numbers from what values.grammar has gathered.
#include <ctype.h>
#include <stdlib.h>

#include "topics/base/wordings/letters.h"
#include "topics/base/wordings/scripts.h"
#include "topics/base/wordings/templates.h"

typedef struct {
    const RuleArguments *arguments;
    Arena *arena;
    const char *formula, *numbers; // of this exercise; of all the text's
    const char *ask;               // a template, if its digits are asked about
    const char *from, *to;
} ValueTask;

static const char *slot(const ValueTask *task, const char *name) {
    return slot_text(task->arguments, name, ";");
}

static bool has(const ValueTask *task, const char *name) {
    return *arguments_variable(task->arguments, name) != '\0';
}

// An operation that is named must be what the numbers are put to.
static bool find_formula(ValueTask *task) {
    const char *operation = slot(task, "_op"), *value = slot(task, "_value");
    if (has(task, "_operands"))
        value = template_join(task->arena, slot(task, "_operands"), operation);
    const char *slash = value && strcmp(operation, "div") == 0 ? strstr(value, " / ") : NULL;
    if (slash && !strstr(slash + 1, " / "))
        value = arena_format(task->arena, "%.*s div %s", (int)(slash - value), value,
                             slash + strlen(" / "));
    if (has(task, "_ranks") && !isalpha((unsigned char)*operation))
        return false;
    if (value && has(task, "_extremes"))
        value = arena_format(task->arena, "%s %s min%s", value, slot(task, "_extremes"),
                             value + strcspn(value, "("));
    if (!value || !*value || !strstr(value, operation) ||
        (has(task, "_arranges") && !strstr(value, "sort")))
        return false;
    // «Наибольшее количество единиц» is no count in the greatest number: that is a search.
    if (*task->ask && isalpha((unsigned char)*operation))
        return false;
    task->formula = template_define(task->arena, value, slot(task, "_let"));
    task->numbers = has(task, "_seen")
                        ? template_define(task->arena, slot(task, "_seen"), slot(task, "_let"))
                        : task->formula;
    return task->formula && task->numbers;
}

// A letter that the text only mentions must have been given a value, or stand for the answer.
static bool names_are_known(const ValueTask *task) {
    // Where several are defined, one that stands alone is the remains of a formula.
    for (const char *list = slot(task, "_named"); *list && strchr(slot(task, "_let"), ';');
         list += *list != '\0') {
        size_t length = strcspn(list, ";");
        if (length == 1 && strstr(slot(task, "_let"), (char[]){*list, '=', 0}))
            return false;
        list += length;
    }
    for (const char *name = slot(task, "_named"); *name; name++)
        if (isalpha((unsigned char)*name) && !strchr("xyzn", *name) &&
            *name != *slot(task, "_called") && !strstr(slot(task, "_let"), (char[]){*name, '=', 0}))
            return false;
    return true;
}

// False if another base is named for the same purpose.
static bool agree(const char **base, const char *other) {
    if (!**base)
        *base = other;
    return !*other || strcmp(*base, other) == 0;
}

// "101 + 11 in binary" is about binary numbers, if they can be.
static bool find_bases(ValueTask *task) {
    const char *at = slot(task, "_at");
    bool is_work = *at && !*task->ask && !strchr(at, ',') && has_operations(task->numbers) &&
                   scripts_fit(task->numbers, (uint32_t)strtoul(at, NULL, 10));
    task->from = slot(task, "_from");
    task->to = slot(task, "_to");
    is_work &= !*task->from;
    if (is_work)
        task->from = at;
    if (!agree(&task->to, is_work ? "" : at) ||
        !agree(&task->to, *task->ask ? "" : slot(task, "_answer")))
        return false;
    if (!*task->to && is_work)
        task->to = at;
    const char *stated = strchr(task->formula, '|');
    bool has_two_bases = stated && *task->from && !template_is_compound(task->formula) &&
                         !template_state(task->arena, task->formula, task->from);
    if (has_two_bases && !has(task, "_seen"))
        return false;
    // «5·4¹² записано в троичной системе» is about the value, not about how it is typed.
    bool has_base = (*task->from && strcmp(task->from, "10") != 0) ||
                    (strchr(task->formula, '|') && !strstr(task->formula, "|10}"));
    return !*task->ask || !has_base || !strchr(task->formula, '^');
}

// The 2 of 1·2³+1·2⁰.
static const char *base_of_powers(Arena *arena, const char *settled) {
    for (PastedNumber figure; figure_next(&settled, NULL, &figure);)
        if (*settled == '^')
            return arena_string(arena, figure.digits, strlen(figure.digits));
    return NULL;
}

// The base of the answers that are offered, of a sum's own numbers, or else decimal.
static const char *default_target(const ValueTask *task, const Circumstances *text,
                                  const char *settled) {
    const char *shared = template_common_base(task->arena, settled);
    if (*task->ask)
        return *shared ? shared : "10";
    if (has(task, "_collapses"))
        return base_of_powers(task->arena, settled);
    Circumstances choices = *text;
    choices.from = "";
    const char *offered = template_common_base(
        task->arena, scripts_settle(task->arena, &choices, slot(task, "_choices")));
    if (*offered)
        return offered;
    return *shared && has_operations(settled) && !strchr(settled, ',') ? shared : "10";
}

// A lone "e5" may be anything, such as a square of a chessboard.
static bool says_what_to_do(const ValueTask *task) {
    return *task->from || *task->to || *task->ask || has(task, "_does") || has(task, "expanded") ||
           strpbrk(task->formula, "_|(") || has_operations(task->formula);
}

FUNCTION(base_value) {
    Arena *arena = arguments->arena;
    ValueTask task = {arguments, arena, .ask = arguments_variable(arguments, "_ask")};
    if (has(&task, "_test") && strncmp(task.ask, "length(", strlen("length(")) != 0)
        return NULL;
    if (has(&task, "_test"))
        task.ask = arena_format(arena, "count([N], [B], %s)", slot(&task, "_test"));
    bool is_asked_whole =
        has(&task, "_uncounted") ? has(&task, "_counts") : *task.ask || !has(&task, "_counts");
    if (!is_asked_whole || !names_are_known(&task) || !find_formula(&task) || !find_bases(&task))
        return NULL;
    if (!says_what_to_do(&task) || has(&task, "_which") != has(&task, "_second"))
        return NULL;
    const char *hints = arena_format(arena, "%s %s", slot(&task, "_hints"), slot(&task, "_habit"));
    Circumstances text = {
        task.from, has(&task, "_seen") && strstr(task.numbers, "→") ? "" : task.to, hints, ""};
    if (!scripts_judge(arena, &text, slot(&task, "_treatment"), task.numbers,
                       slot(&task, "_choices")))
        return NULL;
    const char *settled = scripts_settle(arena, &text, task.formula);
    bool expands = has(&task, "expanded");
    bool has_unknown = settled && *letters_in_order(arena, settled, "") && strpbrk(settled, "xyz"),
         has_fraction = strpbrk(task.formula, "./") != NULL;
    if (!settled || has_unknown || (has(&task, "digits") && !has_fraction) ||
        (expands && (*task.to || *task.ask)))
        return NULL;
    // A base that only may be the numbers' own needs another for the answer. «Записали в…» is a
    // target.
    if ((has(&task, "_doubtful") && !*task.to && !expands) ||
        (has(&task, "_rewrites") && has(&task, "_doubtful")))
        return NULL;
    if (!*task.to && !expands)
        task.to = default_target(&task, &text, settled);
    if (!task.to || (*task.ask && strpbrk(task.to, ",:")) ||
        (has(&task, "_padded") && strcmp(task.to, "2") != 0))
        return NULL;
    if (has(&task, "_padded"))
        task.to = arena_format(arena, "unsigned:%s", slot(&task, "_padded"));
    const char *exercise = template_plain(
        arena, template_fill(arena, *task.ask ? task.ask : "[N]", (Fillers){settled, task.to, ""}));
    if (!exercise)
        return NULL;
    Text slots = {.job = arena->job};
    slots_add(&slots, "exercise", exercise);
    slots_add(&slots, "to", *task.ask ? slot(&task, "_answer") : task.to);
    slots_add(&slots, "habit", text.has_habit ? "lost" : "");
    return arena_keep(arena, &slots);
}
