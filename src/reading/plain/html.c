// HTML as a browser would show it. A table's cells are parted by tabs, unless they hold listings.
#include <ctype.h>
#include <stdlib.h>

#include "core/text.h"
#include "reading/plain/plain.h"

enum { LONGEST_TAG = 2000, LONGEST_NAME = 12 };

static const char BLOCKS[] =
    " p pre div li ol ul center blockquote h1 h2 h3 h4 h5 h6 table hr body ";
static const char INLINES[] =
    " a b i u s em strong code tt span font nobr small big var kbd sub sup"
    " br img tr td th tbody thead col colgroup label html script style ";

static const char *const ENTITIES[][2] = {
    {"lt", "<"},    {"gt", ">"},    {"le", "≤"},     {"ge", "≥"},     {"ne", "≠"},
    {"amp", "&"},   {"nbsp", " "},  {"thinsp", " "}, {"ensp", " "},   {"emsp", "  "},
    {"minus", "−"}, {"ndash", "–"}, {"mdash", "—"},  {"middot", "·"}, {"sdot", "·"},
    {"times", "×"}, {"laquo", "«"}, {"raquo", "»"},  {"quot", "\""},  {"apos", "'"},
    {"ldquo", "“"}, {"rdquo", "”"}, {"hellip", "…"}, {"shy", ""},     {"not", "¬"},
    {"and", "∧"},   {"or", "∨"},    {"rarr", "→"},   {"harr", "↔"},   {"equiv", "≡"},
    {"isin", "∈"},  {"notin", "∉"}, {"oplus", "⊕"},  {"lambda", "λ"}, {"deg", "°"},
};

typedef struct {
    char name[LONGEST_NAME + 3]; // between spaces
    bool closes;
    const char *end; // after the >
} Tag;

typedef struct {
    Text plain;
    bool has_closing_tags;
    bool is_in_cell, is_in_table, has_listings;
    size_t cells, script_start;
} Page;

static bool read_tag(const char *text, Tag *tag) {
    *tag = (Tag){" ", text[1] == '/'};
    const char *next = text + 1 + tag->closes;
    size_t length = 0;
    while (length < LONGEST_NAME && isalnum((unsigned char)*next))
        tag->name[++length] = *next++ | ' ';
    tag->name[length + 1] = ' ';
    if (length == 0 || !*next || !strchr(" />\n", *next) ||
        !(strstr(BLOCKS, tag->name) || strstr(INLINES, tag->name)))
        return false;
    // a<b and c>d is no tag: one with anything in it has an attribute's quotes or sign.
    bool has_words = false, has_attribute = false;
    for (char quote = 0; *next && next - text < LONGEST_TAG; next++) {
        if (!quote && (*next == '>' || *next == '<'))
            break;
        has_words |= !strchr(" /\n", *next);
        has_attribute |= *next == '=' && next[-1] != ' ';
        if (*next == quote)
            quote = 0;
        else if (!quote && (*next == '"' || *next == '\''))
            quote = *next;
    }
    tag->end = next + 1;
    return *next == '>' && has_words == has_attribute;
}

static bool is_among(const Tag *tag, const char *names) {
    return strstr(names, tag->name) != NULL;
}

static void trim_end(Text *plain) {
    while (plain->length && plain->bytes[plain->length - 1] == ' ')
        text_truncate(plain, plain->length - 1);
}

static void end_line(Text *plain) {
    trim_end(plain);
    if (plain->length && plain->bytes[plain->length - 1] != '\n')
        text_add(plain, "\n");
}

// Whether a cell of the table that starts here has several lines.
static bool holds_listings(const char *table) {
    size_t lines = 0;
    Tag tag;
    for (const char *next = strchr(table, '<'); next; next = strchr(next + 1, '<')) {
        if (!read_tag(next, &tag))
            continue;
        if (is_among(&tag, " table "))
            return false;
        lines =
            is_among(&tag, " td th ") ? 0 : lines + (is_among(&tag, " p br div ") && !tag.closes);
        if (lines > 3 || is_among(&tag, " pre "))
            return true;
    }
    return false;
}

static void show_table_tag(Page *page, const Tag *tag) {
    if (is_among(tag, " table ")) {
        end_line(&page->plain);
        page->is_in_table = !tag->closes;
        page->has_listings = page->is_in_table && holds_listings(tag->end);
    } else if (page->has_listings) {
        end_line(&page->plain);
        text_add(&page->plain, tag->closes && !is_among(tag, " tr ") ? "```\n" : "");
    } else if (is_among(tag, " tr ")) {
        end_line(&page->plain);
        page->cells = 0;
    } else if (!tag->closes) {
        if (page->cells > 0) {
            trim_end(&page->plain);
            text_add(&page->plain, "\t");
        }
        page->cells++;
    }
    page->is_in_cell = is_among(tag, " td th ") && !tag->closes;
}

// 2<sup>10</sup> is 2^10, and 2<sup>n+1</sup> is 2^(n+1).
static void show_script(Page *page, const Tag *tag) {
    Text *plain = &page->plain;
    if (!tag->closes) {
        page->script_start = plain->length;
        return;
    }
    size_t start = page->script_start < plain->length ? page->script_start : plain->length;
    Text script = {.job = plain->job};
    bool ends_with_space = plain->length > start && plain->bytes[plain->length - 1] == ' ';
    text_add(&script, text_string(plain) + start + strspn(text_string(plain) + start, " "));
    trim_end(&script);
    text_truncate(plain, start);
    if (script.length)
        text_format(plain, strpbrk(script.bytes, "+-*/ \xE2") ? "%c(%s)" : "%c%s",
                    is_among(tag, " sup ") ? '^' : '_', script.bytes);
    text_add(plain, ends_with_space ? " " : "");
    text_free(&script);
    page->script_start = SIZE_MAX;
}

// A formula that is a picture is often spelt out in its alt.
static void show_image(Page *page, const char *start, const Tag *tag) {
    for (const char *next = start; next + strlen(" alt=\"") < tag->end; next++) {
        if (strncmp(next, " alt=\"", strlen(" alt=\"")) != 0)
            continue;
        next += strlen(" alt=\"");
        text_add_bytes(&page->plain, next, strcspn(next, "\""));
        return;
    }
}

// Returns where the text goes on.
static const char *show_tag(Page *page, const char *start, const Tag *tag) {
    bool is_in_plain_cell = page->is_in_cell && !page->has_listings;
    if (is_among(tag, " script style ") && !tag->closes) {
        const char *end = strstr(tag->end, "</s");
        return end ? end : tag->end + strlen(tag->end);
    }
    if (is_among(tag, " table tr td th "))
        show_table_tag(page, tag);
    else if (is_among(tag, " sub sup "))
        show_script(page, tag);
    else if (is_among(tag, " img "))
        show_image(page, start, tag);
    else if (is_among(tag, " br "))
        text_add(&page->plain, is_in_plain_cell ? " " : "\n");
    else if (is_among(tag, BLOCKS) && is_in_plain_cell)
        text_add(&page->plain, tag->closes ? " " : "");
    else if (is_among(tag, BLOCKS))
        end_line(&page->plain);
    const char *next = tag->end + strspn(tag->end, " \n\t");
    bool is_layout =
        is_among(tag, " table tr td th tbody thead ") || (is_among(tag, BLOCKS) && *next == '<');
    if (is_layout)
        return next;
    return tag->end + (is_among(tag, " br ") && *tag->end == '\n');
}

// Returns where the text goes on; NULL if no entity starts here.
static const char *show_entity(Page *page, const char *text) {
    if (text[1] == '#') {
        char *end;
        bool is_hex = (text[2] | ' ') == 'x';
        unsigned long long code = strtoull(text + 2 + is_hex, &end, is_hex ? 16 : 10);
        bool is_character = code >= '\t' && code < 0x110000 && (code < 0xD800 || code > 0xDFFF);
        if (*end != ';' || !is_character)
            return NULL;
        text_add_character(&page->plain, (uint32_t)code);
        return end + 1;
    }
    for (size_t i = 0; i < COUNT_OF(ENTITIES); i++) {
        size_t length = strlen(ENTITIES[i][0]);
        if (strncmp(text + 1, ENTITIES[i][0], length) == 0 && text[1 + length] == ';') {
            text_add(&page->plain, ENTITIES[i][1]);
            return text + length + 2;
        }
    }
    return NULL;
}

// A program may hold a tag in a string: markup has one outside quotes.
static bool has_tag(const char *line, bool must_close) {
    Tag tag;
    const char *end = line + strcspn(line, "\n");
    for (const char *next = line; next < end; next++) {
        const char *quote =
            strchr("\"'", *next) ? memchr(next + 1, *next, (size_t)(end - next - 1)) : NULL;
        if (quote)
            next = quote;
        else if (*next == '<' && read_tag(next, &tag) &&
                 (!must_close || tag.closes || is_among(&tag, " br ")))
            return true;
    }
    return false;
}

static bool is_page(const char *text) {
    for (const char *line = text; line && *line; line = strchr(line + 1, '\n'))
        if (has_tag(line + (*line == '\n'), true))
            return true;
    return false;
}

const char *plain_html(Arena *arena, const char *text) {
    Page page = {{.job = arena->job}, is_page(text), .script_start = SIZE_MAX};
    bool closes_bold = strstr(text, "</b>"), closes_italic = strstr(text, "</i>");
    bool is_markup = false;
    for (const char *next = text, *line_end = text; *next;) {
        Tag tag;
        if (next >= line_end && *next != '\n') {
            line_end = next + strcspn(next, "\n");
            is_markup = page.has_closing_tags && has_tag(next, false);
        }
        const char *after = *next == '&' ? show_entity(&page, next) : NULL;
        if (*next == '<' && is_markup && read_tag(next, &tag) &&
            (closes_bold || !is_among(&tag, " b ")) && (closes_italic || !is_among(&tag, " i ")))
            after = show_tag(&page, next, &tag);
        if (page.has_closing_tags && strncmp(next, "<!--", 4) == 0) {
            after = strstr(next, "-->");
            after = after ? after + strlen("-->") : next + strlen(next);
        }
        bool is_in_plain_cell = page.is_in_cell && !page.has_listings;
        if (!after)
            text_add_bytes(&page.plain, is_in_plain_cell && *next == '\n' ? " " : next, 1);
        next = after ? after : next + 1;
    }
    return text_string(&page.plain);
}
