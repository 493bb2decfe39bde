// The functions of trace.grammar. The first argument of most is the value of @trace_listing. Where
// the others are empty, so is the result, and then no slot is filled.
#include <stdlib.h>

#include "core/characters.h"
#include "core/text.h"
#include "core/unicode.h"
#include "lang/language.h"
#include "reading/hooks.h"
#include "topics/trace/reading/probe.h"
#include "topics/trace/script/syntax.h"

static const char *text_of(const RuleArguments *arguments) {
    const char *feed = strchr(arguments->texts[0], '\n');
    return feed ? feed + 1 : "";
}

static const char *syntax_of(const RuleArguments *arguments) {
    return arena_string(arguments->arena, arguments->texts[0], strcspn(arguments->texts[0], "\n"));
}

// Takes the first item off a list that has one.
static const char *take_item(Arena *arena, const char **list) {
    size_t length = strcspn(*list, (char[]){LIST_SEPARATOR, 0});
    const char *item = arena_string(arena, *list, length);
    *list += length + ((*list)[length] != '\0');
    return item;
}

// With the starting values that the reading has found.
static bool open_listing(Probe *probe, const RuleArguments *arguments) {
    enum { MOST_SETTINGS = 16 };
    const char **settings = arena_alloc_array(arguments->arena, MOST_SETTINGS, sizeof *settings);
    const char *list = arguments_variable(arguments, "set");
    size_t count = 0;
    while (settings && *list && count < MOST_SETTINGS)
        settings[count++] = take_item(arguments->arena, &list);
    return probe_open_with(probe, language_named(syntax_of(arguments)), text_of(arguments),
                           settings, count);
}

// (listing, dialect, reals): the dialect that the task names, for a listing in its language. A
// fragment of C has integers, so it is not the translation to take if the task speaks of reals.
FUNCTION(trace_syntax) {
    const Language *own = language_named(syntax_of(arguments));
    const Language *named = language_named(arguments->texts[1]);
    const char *text = text_of(arguments);
    if (!own)
        return "";
    if (*arguments->texts[2] && own->check == language_named("c")->check &&
        !strstr(text, "float") && !strstr(text, "double"))
        return NULL;
    return named && named->check == own->check ? named->name : own->name;
}

static bool has_statements(const Program *program) {
    for (size_t i = 0; i < program->main->body->items.count; i++) {
        const Node *node = program->main->body->items.nodes[i];
        if (node->kind == NODE_CALL || node->kind == NODE_NATIVE || syntax_is_loop(node) ||
            node->kind == NODE_IF)
            return true;
    }
    return false;
}

// (listing, call): the program, ending with the call if it is only routines.
FUNCTION(trace_text) {
    const char *text = text_of(arguments), *call = arguments->texts[1];
    if (!*call || strstr(text, call))
        return text;
    Probe probe;
    bool is_idle = open_listing(&probe, arguments) && !has_statements(probe.program) &&
                   probe.program->function_count > 1 && !strstr(text, "end.") &&
                   !strstr(text, "main");
    probe_close(&probe);
    bool is_python = strcmp(syntax_of(arguments), "python") == 0;
    return is_idle ? arena_format(arguments->arena, "%s\n%s%s", text, call, is_python ? "" : ";")
                   : NULL;
}

// Adds the values of the settings in the order in which the program reads them. False unless they
// name just what it reads.
static bool order_settings(Arena *arena, Probe *probe, const char *settings, Case *words) {
    const Feed *feed = &probe->feed;
    for (size_t place = 0; place < feed->slots.count; place++) {
        for (const char *rest = settings; *rest;) {
            const char *item = take_item(arena, &rest);
            size_t length = strcspn(item, "=");
            size_t found = feed_place(feed, arena_string(arena, item, length));
            if (found == feed->slots.count)
                return false;
            if (found == place && !LIST_PUSH(&probe->job, words, item + length + 1))
                return false;
        }
        if (words->count != place + 1)
            return false;
    }
    return true;
}

static const char *lay_out_input(Arena *arena, Probe *probe, const char *values,
                                 const char *settings) {
    Case words = {0};
    while (*values)
        if (!LIST_PUSH(&probe->job, &words, take_item(arena, &values)))
            return NULL;
    if (*settings && !order_settings(arena, probe, settings, &words))
        return NULL;
    Text text = {.job = &probe->job};
    feed_write(&probe->feed, &words, NULL, 0, &text);
    return arena_keep(arena, &text);
}

// (listing, values, settings): the values laid out as the program reads them. Settings such as x=5
// must name all that it reads.
FUNCTION(trace_input) {
    const char *values = arguments->lists[1], *settings = arguments->lists[2], *input = NULL;
    if (!*values && !*settings)
        return "";
    if (*values && *settings)
        return NULL;
    Probe probe;
    if (open_listing(&probe, arguments) && probe.feed.reads)
        input = lay_out_input(arguments->arena, &probe, values, settings);
    probe_close(&probe);
    return input;
}

// (listing, settings): kills a reading that presets what the program is going to read.
FUNCTION(trace_unread) {
    const char *settings = arguments->lists[1];
    if (!*settings)
        return "";
    Probe probe;
    bool is_read = false, is_loaded = open_listing(&probe, arguments);
    while (is_loaded && *settings) {
        const char *item = take_item(arguments->arena, &settings);
        const char *name = arena_string(arguments->arena, item, strcspn(item, "=["));
        is_read |= feed_place(&probe.feed, name) < probe.feed.slots.count;
    }
    probe_close(&probe);
    return is_read ? NULL : "";
}

// (listing, names): kills a reading whose cases give values in another order than they are read.
FUNCTION(trace_order) {
    const char *names = arguments->lists[1];
    if (!*names)
        return "";
    Probe probe;
    bool is_in_order = true, is_loaded = open_listing(&probe, arguments);
    for (size_t i = 0; is_loaded && *names; i++) {
        size_t place = feed_place(&probe.feed, take_item(arguments->arena, &names));
        is_in_order &= place <= i || place == probe.feed.slots.count;
    }
    probe_close(&probe);
    return is_in_order ? "" : NULL;
}

// (listing, asked, call): kills a question about the output of a fragment that prints nothing,
// whose variables would be given instead.
FUNCTION(trace_has_output) {
    if (strcmp(arguments->texts[1], "output") != 0 || *arguments->texts[2])
        return "";
    Probe probe;
    bool is_fragment = open_listing(&probe, arguments) && probe.program->is_fragment;
    bool prints = true;
    bool is_silent = is_fragment && probe_run(&probe, &prints) && !prints;
    probe_close(&probe);
    return is_silent ? NULL : "";
}

static void count_loop(void *loops, const Node *node) {
    *(size_t *)loops += syntax_is_loop(node);
}

// (listing, tally): "the loop" must be the only one.
FUNCTION(trace_one_loop) {
    if (strcmp(arguments->texts[1], "passes") != 0)
        return "";
    Probe probe;
    size_t loops = 0;
    bool is_loaded = open_listing(&probe, arguments);
    for (size_t i = 0; is_loaded && i < probe.program->function_count; i++)
        syntax_walk(probe.program->functions[i]->body, count_loop, &loops);
    probe_close(&probe);
    return loops == 1 ? "" : NULL;
}

static uint32_t plainest(uint32_t character) {
    return unicode_latin_twin(unicode_upper(character));
}

// (listing, text): the text as the program spells it, if they differ only in case or look-alikes.
FUNCTION(trace_spelling) {
    const char *wanted = arguments->texts[1], *program = text_of(arguments);
    const char *wanted_end = wanted + strlen(wanted), *program_end = program + strlen(program);
    if (strstr(program, wanted))
        return wanted;
    for (const char *quote = strpbrk(program, "\"'"); quote; quote = strpbrk(quote + 1, "\"'")) {
        const char *here = quote + 1, *there = wanted;
        bool is_same = true;
        while (is_same && there < wanted_end && here < program_end)
            is_same =
                plainest(utf8_next(&here, program_end)) == plainest(utf8_next(&there, wanted_end));
        if (is_same && there == wanted_end && *here == *quote)
            return arena_string(arguments->arena, quote + 1, (size_t)(here - quote - 1));
    }
    return wanted;
}

// (comparison, number): the whole numbers that compare so.
FUNCTION(trace_bound) {
    const char *sign = arguments->texts[0];
    long long number = strtoll(arguments->texts[1], NULL, 10), strictness = sign[1] != '=';
    if (llabs(number / 2) >= INT64_MAX / 4 || !strchr("<>", *sign))
        return NULL;
    return *sign == '>' ? arena_format(arguments->arena, "%lld..", number + strictness)
                        : arena_format(arguments->arena, "..%lld", number - strictness);
}

// (listing, ranges): what all the ranges have in common, open where none has an end.
FUNCTION(trace_range) {
    const char *low = "", *high = "";
    for (const char *rest = arguments->lists[1]; *rest;) {
        const char *range = take_item(arguments->arena, &rest);
        const char *dots = strstr(range, "..");
        if (!dots)
            return NULL;
        if (dots > range && (!*low || strtoll(range, NULL, 10) > strtoll(low, NULL, 10)))
            low = arena_string(arguments->arena, range, (size_t)(dots - range));
        if (dots[2] && (!*high || strtoll(dots + 2, NULL, 10) < strtoll(high, NULL, 10)))
            high = dots + 2;
    }
    return arena_format(arguments->arena, "%s..%s", low, high);
}

// (listing, name, range, items): the setting of an array that the task lists.
FUNCTION(trace_array) {
    const char *name = arguments->texts[1], *items = arguments->lists[3];
    if (!*items)
        return "";
    char *list = arena_copy(arguments->arena, items, strlen(items) + 1);
    ascii_replace(list, LIST_SEPARATOR, ',');
    if (!list || !*name || !*arguments->texts[2])
        return NULL;
    return arena_format(arguments->arena, "%s[%s]=[%s]", name, arguments->texts[2], list);
}

// (listing, routine): the program, ending with a call of the routine on a number that it reads.
FUNCTION(trace_call_on_input) {
    const char *syntax = syntax_of(arguments), *call = arguments->texts[1];
    const Language *language = language_named(syntax);
    int length = (int)strcspn(call, "(");
    if (!*call)
        return "";
    if (language == language_named("python"))
        return arena_format(arguments->arena, "%.*s(int(input()))", length, call);
    if (language == language_named("pascalabc"))
        return arena_format(arguments->arena, "%.*s(ReadInteger)", length, call);
    return NULL;
}

// (cases, runs): kills a reading that lists fewer cases than it speaks of, since some were lost.
FUNCTION(trace_all_cases) {
    long long missing = strtoll(arguments->texts[1], NULL, 10);
    for (const char *next = arguments->texts[0]; *next; next++)
        missing -= *next == '(';
    return missing > 0 ? NULL : "";
}
