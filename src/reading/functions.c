// The functions that every template may call.
#include <string.h>

#include "core/text.h"
#include "core/unicode.h"
#include "reading/hooks.h"

static const char *replaced(const RuleArguments *arguments, const char *text, const char *old,
                            const char *fresh) {
    Text result = {.job = arguments->arena->job};
    const char *found = *old ? strstr(text, old) : NULL;
    while (found) {
        text_format(&result, "%.*s%s", (int)(found - text), text, fresh);
        text = found + strlen(old);
        found = strstr(text, old);
    }
    text_add(&result, text);
    return arena_keep(arguments->arena, &result);
}

FUNCTION(replace) {
    return replaced(arguments, arguments->texts[0], arguments->texts[1], arguments->texts[2]);
}

FUNCTION(join) {
    return replaced(arguments, arguments->lists[0], (char[]){LIST_SEPARATOR, 0},
                    arguments->texts[1]);
}

FUNCTION(count) {
    size_t count = *arguments->lists[0] != '\0';
    for (const char *next = arguments->lists[0]; *next; next++)
        count += *next == LIST_SEPARATOR;
    return arena_format(arguments->arena, "%zu", count);
}

FUNCTION(either) {
    for (size_t i = 0; i < arguments->count; i++)
        if (*arguments->lists[i])
            return arguments->lists[i];
    return "";
}

static const char *mapped(const RuleArguments *arguments, uint32_t (*map)(uint32_t)) {
    Text result = {.job = arguments->arena->job};
    for (const char *next = arguments->lists[0], *end = next + strlen(next); next < end;)
        text_add_character(&result, map(utf8_next(&next, end)));
    return arena_keep(arguments->arena, &result);
}

FUNCTION(upper) {
    return mapped(arguments, unicode_upper);
}

FUNCTION(lower) {
    return mapped(arguments, unicode_lower);
}

FUNCTION(latin) {
    return mapped(arguments, unicode_latin_twin);
}

FUNCTION(same) {
    return strcmp(arguments->texts[0], arguments->texts[1]) == 0 ? arguments->lists[0] : NULL;
}

FUNCTION(differ) {
    return strcmp(arguments->texts[0], arguments->texts[1]) != 0 ? arguments->lists[0] : NULL;
}
