#include "exercise/option.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/spelling.h"
#include "core/text.h"

static const char *const LANGUAGES[] = {"en", "ru", NULL};

const Option COMMON_OPTIONS[] = {
    {"answer", OPTION_FLAG, NULL, TRANSLATABLE("only the answer, the same in every language")},
    {"explain", OPTION_FLAG, NULL, TRANSLATABLE("the working")},
    {"all", OPTION_FLAG, NULL, TRANSLATABLE("do not fold a long working")},
    {"lang", OPTION_CHOICE, "LANG", TRANSLATABLE("the language of workings and messages"),
     .choices = LANGUAGES},
    {"format", OPTION_TEXT, "FORMAT",
     TRANSLATABLE("text, markdown, html, latex, json, csv for a table, or svg for a figure")},
    {"ascii", OPTION_FLAG, NULL, TRANSLATABLE("2^6, 173_8, * and => in place of Unicode symbols")},
    {"width", OPTION_NUMBER, "N", TRANSLATABLE("wrap text at N characters"), .least = 20,
     .most = 10000},
    {"colour", OPTION_FLAG, NULL, TRANSLATABLE("colour the text even outside a terminal")},
    {0},
};

const Option *option_named(const Option *options, const char *name) {
    for (; options && options->name; options++)
        if (strcmp(options->name, name) == 0)
            return options;
    return NULL;
}

const Option *option_among(const OptionLists *lists, const char *name) {
    const Option *option = NULL;
    for (size_t i = 0; i < lists->count && !option; i++)
        option = option_named(lists->items[i], name);
    return option;
}

bool parse_integer(const char *text, int64_t *number) {
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && !*end && errno == 0;
}

int choice_index(const char *const *choices, const char *value) {
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], value) == 0)
            return i;
    return -1;
}

bool option_check(Job *job, const Option *option, const char *value) {
    char flag[64];
    snprintf(flag, sizeof flag, "--%s", option->name);
    int64_t number;
    if (option->kind == OPTION_FLAG && value[0])
        return fail(job, STATUS_BAD_INPUT, tr(job, "%s takes no value"), flag);
    if (option->kind == OPTION_CHOICE && choice_index(option->choices, value) < 0)
        return refuse_choice(job, flag, value, option->choices);
    if (option->kind == OPTION_NUMBER &&
        (!parse_integer(value, &number) || number < option->least || number > option->most)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "%s cannot be “%s”"), flag, value);
        return advise(job, tr(job, "Give a whole number from %lld to %lld."),
                      (long long)option->least, (long long)option->most);
    }
    if (option->notation && option->notation->check)
        return option->notation->check(job, value);
    return true;
}

bool refuse_choice(Job *job, const char *name, const char *value, const char *const *choices) {
    Spelling spelling = spelling_of(value, strlen(value));
    Text list = {.job = job};
    for (size_t i = 0; choices[i]; i++) {
        spelling_consider(&spelling, choices[i]);
        text_format(&list, i ? ", %s" : "%s", choices[i]);
    }
    fail(job, STATUS_BAD_INPUT, tr(job, "%s cannot be “%s”"), name, value);
    if (spelling.best)
        return advise(job, tr(job, "Did you mean %s?"), spelling.best);
    return advise(job, tr(job, "Choose one of: %s."), text_string(&list));
}

bool refuse_option(Job *job, const char *name, const OptionLists *lists) {
    Spelling spelling = spelling_of(name, strlen(name));
    for (size_t i = 0; i < lists->count; i++)
        for (const Option *option = lists->items[i]; option && option->name; option++)
            spelling_consider(&spelling, option->name);
    fail(job, STATUS_BAD_INPUT, tr(job, "unknown option --%s"), name);
    if (spelling.best)
        return advise(job, tr(job, "Did you mean --%s?"), spelling.best);
    return advise(job, tr(job, "--help lists the options."));
}

bool refuse_repeated(Job *job, const Option *option) {
    fail(job, STATUS_BAD_INPUT, tr(job, "--%s is given twice"), option->name);
    return advise(job, tr(job, "Leave one of them."));
}
