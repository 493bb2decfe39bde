#include "topics/trace/script/spacing.h"

#include <string.h>

#include "lang/language.h"

typedef struct {
    const char *languages; // each name between blanks
    const char *opening, *closing;
} CommentStyle;

static const CommentStyle COMMENTS[] = {
    {" python ", "#", "\n"},
    {" python c cpp ", "\\\n", ""},
    {" c cpp pascalabc fpc turbo ", "//", "\n"},
    {" c cpp ", "/*", "*/"},
    {" pascalabc fpc turbo ", "{", "}"},
    {" pascalabc fpc turbo ", "(*", "*)"},
    {" kumir ", "|", "\n"},
};

static bool is_listed(const char *names, const char *name) {
    size_t length = strlen(name);
    for (const char *found = strstr(names, name); found; found = strstr(found + 1, name))
        if (found[-1] == ' ' && found[length] == ' ')
            return true;
    return false;
}

// The length of the blank or the comment that `text` starts with, or 0.
static size_t blank_length(const Language *language, const char *text) {
    if ((unsigned char)*text <= ' ')
        return 1;
    for (size_t i = 0; i < COUNT_OF(COMMENTS); i++) {
        const CommentStyle *style = &COMMENTS[i];
        size_t length = strlen(style->opening);
        if (strncmp(text, style->opening, length) != 0 ||
            !is_listed(style->languages, language->name))
            continue;
        const char *end = strstr(text + length, style->closing);
        return end ? (size_t)(end - text) + strlen(style->closing) : strlen(text);
    }
    return 0;
}

// Whether a joint has blanks at its ends. Signs stay apart where they would make another: a - -b.
static bool is_spaced(const char *source, const SpacingJoint *joint) {
    bool spaced = joint->is_loose;
    char before = source[joint->span.start - 1], first = ' ', last = ' ',
         next = source[joint->span.end];
    for (uint32_t i = joint->span.start; i < joint->span.end; i++) {
        spaced |= is_word_byte(source[i]);
        if ((unsigned char)source[i] > ' ')
            last = source[i];
        if (first == ' ')
            first = last;
    }
    bool follows_sign = first == before && (first == '+' || first == '-'); // a++ + 2
    return spaced || follows_sign || (last == next && next != '(') || (last == '/' && next == '*');
}

typedef struct {
    const char *source;
    const SpacingJoint *joint, *joints_end;
    bool follows_blank;
    bool was_in_joint;
} Scan;

// Whether a blank goes between `last` and the visible byte at `offset`.
static bool needs_blank(Scan *scan, uint32_t offset, char last) {
    char next = scan->source[offset];
    bool leaves_joint = scan->was_in_joint && offset >= scan->joint->span.end;
    bool spaced = leaves_joint && is_spaced(scan->source, scan->joint);
    while (scan->joint < scan->joints_end && offset >= scan->joint->span.end)
        scan->joint++;
    bool in_joint = scan->joint < scan->joints_end && offset >= scan->joint->span.start;
    bool enters_joint = in_joint && !scan->was_in_joint;
    scan->was_in_joint = in_joint;
    if (!last || strchr("([", last) || strchr(")],", next))
        return false;
    if (enters_joint)
        return is_spaced(scan->source, scan->joint);
    return leaves_joint ? spaced : scan->follows_blank || last == ',';
}

bool spacing_tidy(Spacing *spacing, const Program *program, Span span, const SpacingJoint *joints,
                  size_t joint_count) {
    static const SpacingJoint NO_JOINT = {0};
    Text *text = &spacing->text;
    spacing->source = span;
    spacing->landings =
        job_alloc_array(text->job, span.end - span.start + 1, sizeof(SpacingLanding));
    joints = joints ? joints : &NO_JOINT;
    Scan scan = {program->source->text, joints, joints + joint_count};
    bool has_escapes = !program->language->notation.doubles_quotes;
    char quote = 0, last = 0;
    size_t skipped = 0;
    for (uint32_t offset = span.start; spacing->landings && offset < span.end; offset++) {
        char byte = scan.source[offset];
        if (!quote && skipped == 0)
            skipped = blank_length(program->language, scan.source + offset);
        if (!quote && skipped == 0 && needs_blank(&scan, offset, last))
            text_add(text, " ");
        SpacingLanding *landing = &spacing->landings[offset - span.start];
        *landing = (SpacingLanding){(uint32_t)text->length, (uint32_t)text->length, quote};
        scan.follows_blank = skipped > 0;
        if (skipped > 0) {
            skipped--;
            continue;
        }
        text_add_bytes(text, (unsigned char)byte < ' ' || byte == 0x7F ? " " : &byte, 1);
        landing->end = (uint32_t)text->length;
        bool is_escaped = quote && has_escapes && last == '\\';
        if (!quote && (byte == '"' || byte == '\''))
            quote = byte;
        else if (byte == quote && !is_escaped)
            quote = 0;
        last = is_escaped ? '_' : byte;
    }
    return !job_failed(text->job);
}

void spacing_free(Spacing *spacing) {
    job_free(spacing->text.job, spacing->landings);
    text_free(&spacing->text);
}

Span spacing_span(const Spacing *spacing, Span span) {
    if (span.start >= span.end)
        return (Span){0};
    const SpacingLanding *landings = spacing->landings;
    uint32_t origin = spacing->source.start;
    return (Span){landings[span.start - origin].start, landings[span.end - 1 - origin].end};
}

char spacing_quote(const Spacing *spacing, uint32_t offset) {
    return spacing->landings[offset - spacing->source.start].quote;
}
