#include "topics/trace/exam/cases.h"

#include <string.h>

#include "core/text.h"
#include "core/unicode.h"

char *cases_normalise(Job *job, const char *text) {
    Text plain = {.job = job};
    bool follows_minus = false;
    text_extend(&plain, 0);
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character = utf8_next(&text, end);
        bool is_blank = unicode_is_blank(character) || character == '\r';
        if (is_blank && follows_minus)
            continue;
        follows_minus =
            character == '-' || character == U'−' || character == U'–' || character == U'—';
        if (follows_minus)
            character = '-';
        text_add_character(&plain, is_blank ? ' ' : character);
    }
    return job_failed(job) ? NULL : plain.bytes;
}

bool case_split(Job *job, char *text, const char *separators, Case *values) {
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        if (!LIST_PUSH(job, values, text))
            return false;
        text += strcspn(text, separators);
        if (*text)
            *text++ = '\0';
    }
    return true;
}

// Where semicolons part the values, a comma between digits is a decimal one: (1,5; 2).
static bool add_case(Job *job, char *text, CaseList *cases) {
    if (strchr(text, ';'))
        for (char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ','))
            if (comma[1] >= '0' && comma[1] <= '9')
                *comma = '.';
    Case values = {0};
    if (!case_split(job, text, " \n,;", &values))
        return false;
    if (values.count == 0)
        return true;
    return LIST_PUSH(job, cases, values);
}

// False, with the job sound, if anything but punctuation stands outside the brackets.
static bool read_bracketed(Job *job, char *text, CaseList *cases) {
    static const char PUNCTUATION[] = " \n,;.";
    for (text += strspn(text, PUNCTUATION); *text; text += strspn(text, PUNCTUATION)) {
        char *end = text + 1 + strcspn(text + 1, "()");
        if (*text != '(' || *end != ')')
            return false;
        *end = '\0';
        if (!add_case(job, text + 1, cases))
            return false;
        text = end + 1;
    }
    return true;
}

// The strongest separator that is present parts the cases.
static bool read_bare(Job *job, char *text, CaseList *cases) {
    size_t length = strlen(text);
    if (length > 0 && text[length - 1] == '.')
        text[length - 1] = '\0';
    const char *separators = " ";
    if (strpbrk(text, ";\n"))
        separators = ";\n";
    else if (strchr(text, ','))
        separators = ",";
    Case pieces = {0};
    bool is_sound = case_split(job, text, separators, &pieces);
    for (size_t i = 0; is_sound && i < pieces.count; i++)
        is_sound = add_case(job, text + (pieces.items[i] - text), cases);
    job_free(job, pieces.items);
    return is_sound;
}

bool cases_read(Job *job, const char *text, CaseList *cases) {
    char *plain = cases_normalise(job, text);
    if (!plain)
        return false;
    bool is_read =
        strpbrk(plain, "()") ? read_bracketed(job, plain, cases) : read_bare(job, plain, cases);
    if (is_read && cases->count > 0)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "--cases needs a list of inputs, not “%s”"), text);
    return advise(job, tr(job, "Write it as (1, 2); (11, -2) or as 5; 7; 12."));
}
