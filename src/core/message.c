#include "core/message.h"

#include <string.h>

#include "core/catalogue.h"
#include "core/job.h"

static int compare_key(const char *context, const char *english, const char *key) {
    size_t length = strlen(context);
    int order = strncmp(context, key, length);
    if (order == 0)
        order = '\4' - (unsigned char)key[length];
    return order ? order : strcmp(english, key + length + 1);
}

static const char *next_string(const char *string) {
    return string + strlen(string) + 1;
}

static const char *look_up(const Job *job, const char *context, const char *english) {
    if (job->locale != LOCALE_RUSSIAN)
        return NULL;
    size_t low = 0, high = CATALOGUE_SIZE;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const char *key = (const char *)CATALOGUE_TEXT + CATALOGUE_KEYS[middle];
        int order = compare_key(context, english, key);
        if (order == 0)
            return next_string(key);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *tr(const Job *job, const char *english) {
    return tr_in(job, "", english);
}

const char *tr_in(const Job *job, const char *context, const char *english) {
    const char *translation = look_up(job, context, english);
    return translation ? translation : english;
}

const char *tr_name(const Job *job, const char *context, const char *name) {
    return look_up(job, context, name);
}

static int russian_plural_form(uint64_t count) {
    uint64_t units = count % 10, tens = count / 10 % 10;
    if (tens == 1 || units == 0 || units > 4)
        return 2;
    return units == 1 ? 0 : 1;
}

const char *tr_plural(const Job *job, uint64_t count, const char *one, const char *many) {
    const char *translation = look_up(job, "#", one);
    if (!translation)
        return count == 1 ? one : many;
    for (int form = russian_plural_form(count); form > 0; form--)
        translation = next_string(translation);
    return translation;
}
