#include "topics/base/wordings/templates.h"

#include <ctype.h>

bool template_is_compound(const char *formula) {
    const char *close = strchr(formula, '}');
    return close && (close[1] != '\0' || *formula != '{');
}

static bool unbrace(void *context, const PastedNumber *figure, Text *result) {
    (void)context;
    text_format(result, "%s%s%s", figure->digits, figure->base[0] ? "_" : "", figure->base);
    return true;
}

const char *template_plain(Arena *arena, const char *settled) {
    return settled ? figures_rewrite(arena, settled, unbrace, NULL) : NULL;
}

static bool state(void *context, const PastedNumber *figure, Text *result) {
    const char *base = context;
    if (figure->base[0] || figure->stated[0] || !*base)
        figure_copy(result, figure);
    else
        text_format(result, "%.*s|%s}", (int)(figure->end - figure->start) - 1, figure->start,
                    base);
    const char *own = figure->base[0] ? figure->base : figure->stated;
    return !*own || !*base || strcmp(own, base) == 0;
}

const char *template_state(Arena *arena, const char *formula, const char *base) {
    return formula ? figures_rewrite(arena, formula, state, (void *)base) : NULL;
}

const char *template_join(Arena *arena, const char *operands, const char *sign) {
    const char *next = operands;
    bool is_call =
        isalpha((unsigned char)*sign) && strcmp(sign, "div") != 0 && strcmp(sign, "mod") != 0;
    bool takes_two = is_call ? strcmp(sign, "compare") == 0 : *sign != '+' && *sign != '*';
    Text result = {.job = arena->job};
    size_t count = 0;
    bool has_sign = false; // they are sums already, each an exercise
    if (!*sign || *sign == ' ')
        return NULL;
    text_format(&result, is_call ? "%s(" : "%.0s", sign);
    for (; *next; count++) {
        size_t length = strcspn(next, (char[]){LIST_SEPARATOR, ';', 0});
        const char *operand = arena_string(arena, next, length);
        has_sign |= !is_call && strstr(operand, sign) > operand;
        if (count > 0)
            text_format(&result, is_call ? ", " : " %s ", sign);
        text_format(&result, !is_call && template_is_compound(operand) ? "(%s)" : "%s", operand);
        next += length + (next[length] != '\0');
    }
    text_add(&result, is_call ? ")" : "");
    const char *joined = arena_keep(arena, &result);
    bool has_too_few = count < 2 && strcmp(sign, "valid") != 0;
    if (has_sign || has_too_few || (takes_two && count > 2))
        return NULL;
    return joined;
}

const char *template_fill(Arena *arena, const char *template, Fillers fillers) {
    if (!template)
        return NULL;
    const char *unknown = arena_format(arena, "{%s}", fillers.unknown);
    Text result = {.job = arena->job};
    bool is_sound = true;
    for (const char *next = template; *next; next++) {
        if (*next != '[' || !next[1] || !strchr("NBXM", next[1])) {
            text_add_bytes(&result, next, 1);
            continue;
        }
        char name = next[1];
        next += 2;
        bool binds_tighter = strncmp(next + 1, " mod", 4) == 0 || strncmp(next + 1, " div", 4) == 0;
        if (name == 'N' && *fillers.number)
            text_format(&result,
                        binds_tighter && template_is_compound(fillers.number) ? "(%s)" : "%s",
                        fillers.number);
        else
            text_add(&result, name == 'B' ? fillers.base : unknown);
        is_sound &= name == 'B' ? *fillers.base != '\0'
                                : (name == 'N' && *fillers.number) || *fillers.unknown;
        is_sound &= name != 'N' || *fillers.number || strcmp(fillers.base, fillers.unknown) != 0;
        is_sound &= name != 'M' || !*fillers.number;
    }
    const char *filled = arena_keep(arena, &result);
    return is_sound ? filled : NULL;
}

typedef struct {
    char name;
    const char *value;
    bool is_used;
} Definition;

static bool put_in(void *context, const PastedNumber *figure, Text *result) {
    Definition *definition = context;
    if (figure_is_letter(figure) && tolower(figure->digits[0]) == definition->name) {
        text_format(result, template_is_compound(definition->value) ? "(%s)" : "%s",
                    definition->value);
        definition->is_used = true;
    } else {
        figure_copy(result, figure);
    }
    return true;
}

const char *template_define(Arena *arena, const char *formula, const char *definitions) {
    for (const char *next = definitions; *next && formula; next += *next != '\0') {
        size_t length = strcspn(next, ";");
        Definition definition = {*next, arena_string(arena, next + 2, length - 2)};
        formula = figures_rewrite(arena, formula, put_in, &definition);
        if (!definition.is_used)
            return NULL;
        next += length;
    }
    return formula;
}

const char *template_common_base(Arena *arena, const char *settled) {
    const char *common = "";
    for (PastedNumber figure; settled && figure_next(&settled, NULL, &figure);) {
        if (figure_is_letter(&figure))
            continue;
        if (!isdigit((unsigned char)figure.base[0]) ||
            (*common && strcmp(common, figure.base) != 0))
            return "";
        common = arena_string(arena, figure.base, strlen(figure.base));
    }
    return common;
}

void slots_add(Text *slots, const char *name, const char *value) {
    if (*value)
        text_format(slots, "\n%s=%s", name, value);
}

const char *slot_text(const RuleArguments *arguments, const char *name, const char *separator) {
    const char *list = arguments_variable(arguments, name);
    if (!strchr(list, LIST_SEPARATOR))
        return list;
    Text text = {.job = arguments->arena->job};
    while (*list) {
        size_t length = strcspn(list, (char[]){LIST_SEPARATOR, 0});
        text_format(&text, "%s%.*s", text.length ? separator : "", (int)length, list);
        list += length + (list[length] != '\0');
    }
    return arena_keep(arguments->arena, &text);
}
