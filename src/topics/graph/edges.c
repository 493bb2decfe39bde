// list = item ((" " | "," | ";" | line end)+ item)*
// item = name (link name)+ length? | letter letter length? | name name length? | name ":" name+
#include <string.h>

#include "core/characters.h"
#include "core/text.h"
#include "core/unicode.h"
#include "exercise/words.h"
#include "topics/graph/network.h"

typedef struct {
    const char *start, *end;
} Name;

typedef struct {
    const Source *source;
    Network *network; // NULL in prose, where a name is a capital or a number, and nothing is kept
    const char *next;
    bool is_one_way;
} EdgeReader;

static const char *const LINKS[] = {"<->", "↔",  "-->", "->", "=>", "→", "⟶", "⇒",
                                    ">",   "--", "-",   "–",  "—",  "−", NULL};
enum { FIRST_ARROW = 2, FIRST_DASH = 9, NO_LINK = -1 };

static const char *after_spaces(const char *text) {
    return text + strspn(text, " \t");
}

static int take_link(const char **text) {
    return *after_spaces(*text) == '\n' ? NO_LINK : words_choose(text, LINKS);
}

static bool is_name_part(uint32_t character) {
    return unicode_is_letter(character) || ascii_in(character, "0123456789");
}

static uint32_t character_at(const char **text) {
    size_t length = 0;
    while (length < UTF8_MAX && (*text)[length])
        length++;
    return length ? utf8_next(text, *text + length) : 0;
}

static size_t count_letters(Name name, bool *are_capitals) {
    size_t letters = 0;
    *are_capitals = true;
    while (name.start < name.end) {
        uint32_t character = character_at(&name.start);
        letters += unicode_is_letter(character);
        *are_capitals &= unicode_upper(character) == character;
    }
    return letters;
}

static bool take_name(EdgeReader *reader, Name *name) {
    const char *next = after_spaces(reader->next);
    *name = (Name){next, next};
    while (is_name_part(character_at(&next)))
        name->end = next;
    bool are_capitals;
    size_t letters = count_letters(*name, &are_capitals);
    if (name->start == name->end || (!reader->network && (letters > 2 || !are_capitals)))
        return false;
    reader->next = name->end;
    return true;
}

static bool sees_link(const char *text) {
    return take_link(&text) != NO_LINK;
}

// In "1-2 3-4" and "A-B 1,2-3" the number before a link names a town.
static int64_t take_length(EdgeReader *reader) {
    const char *start = after_spaces(reader->next);
    bool is_bracketed = *start == '(';
    int64_t length;
    if (*start && strchr("(:=", *start))
        start = after_spaces(start + 1);
    const char *end = length_read(start, &length), *whole_end = start + strspn(start, "0123456789");
    if (end && end > whole_end && *whole_end == ',' && sees_link(end)) {
        end = whole_end;
        length -= length % LENGTH_UNIT;
    }
    if (!end || sees_link(end))
        return NO_LENGTH;
    words_choose(&end, (const char *[]){"км", "km", NULL});
    reader->next = end + (is_bracketed && *end == ')');
    return length;
}

static Span span_of(const EdgeReader *reader, const char *start, const char *end) {
    return (Span){(uint32_t)(start - reader->source->text), (uint32_t)(end - reader->source->text)};
}

// A two-way road may be listed from both of its ends.
static bool add(EdgeReader *reader, Name from, Name to, int link, int64_t length) {
    Network *network = reader->network;
    if (!network)
        return true;
    Job *job = network->arena->job;
    bool is_one_way = link >= FIRST_ARROW && link < FIRST_DASH;
    is_one_way |= link >= FIRST_DASH && reader->is_one_way && length == NO_LENGTH;
    Road road = {network_town(network, from.start, (size_t)(from.end - from.start)), 0, length};
    road.to = network_town(network, to.start, (size_t)(to.end - to.start));
    const Road *same = network_road(network, road.from, road.to);
    Span span = span_of(reader, from.start, to.end);
    if (road.from == road.to)
        return fail_at(job, STATUS_BAD_INPUT, reader->source, span,
                       tr(job, "this road leads from a vertex to itself"));
    if (same && !is_one_way && same->length == length && road_is_two_way(network, same))
        return true;
    if (same || (!is_one_way && network_road(network, road.to, road.from)))
        return fail_at(job, STATUS_BAD_INPUT, reader->source, span,
                       tr(job, "this road is listed twice"));
    if (!network_add(network, road))
        return false;
    if (is_one_way)
        return true;
    return network_add(network, (Road){road.to, road.from, length});
}

static bool read_chain(EdgeReader *reader, Name from) {
    for (int link = take_link(&reader->next); link != NO_LINK; link = take_link(&reader->next)) {
        Name to;
        if (!take_name(reader, &to))
            return false;
        int64_t length = take_length(reader);
        if (!add(reader, from, to, link, length))
            return false;
        from = to;
    }
    return true;
}

static bool read_neighbours(EdgeReader *reader, Name from) {
    size_t count = 0;
    for (EdgeReader ahead = *reader;; count++) {
        Name to;
        ahead.next += strspn(ahead.next, ", ");
        if (!take_name(&ahead, &to) || *ahead.next == ':')
            return count > 0;
        reader->next = ahead.next;
        if (!add(reader, from, to, FIRST_DASH, NO_LENGTH))
            return false;
    }
}

static bool read_item(EdgeReader *reader) {
    Name first, second;
    bool are_capitals;
    if (!take_name(reader, &first))
        return false;
    if (sees_link(reader->next))
        return read_chain(reader, first);
    size_t letters = count_letters(first, &are_capitals);
    if (letters == 2 && utf8_count(first.start, (size_t)(first.end - first.start)) == 2) {
        second = first;
        character_at(&second.start);
        return add(reader, (Name){first.start, second.start}, second, FIRST_DASH,
                   take_length(reader));
    }
    if (*reader->next == ':') {
        reader->next++;
        return read_neighbours(reader, first);
    }
    if (!reader->network)
        return false;
    if (!take_name(reader, &second))
        return false;
    return add(reader, first, second, FIRST_DASH, take_length(reader));
}

static const char *after_separators(const char *text) {
    text += strspn(text, " \t\n,;");
    if (words_choose(&text, (const char *[]){"и ", "and ", NULL}) >= 0)
        return after_spaces(text);
    return text;
}

bool edges_read(const Source *source, bool is_one_way, Network *network) {
    Job *job = network->arena->job;
    EdgeReader reader = {source, network, after_separators(source->text), is_one_way};
    do {
        const char *start = reader.next;
        if (!read_item(&reader)) {
            fail_at(job, STATUS_BAD_INPUT, source,
                    span_of(&reader, start, start + strcspn(start, ",;\n")),
                    tr(job, "a road is due here"));
            return advise(
                job,
                tr(job,
                   "Write roads as A-B, as A>B if they are one-way, or as A-B 5 with a length."));
        }
        reader.next = after_separators(reader.next + (*reader.next == '.'));
    } while (*reader.next);
    return true;
}

size_t edges_extent(const char *text) {
    enum { FEWEST_ITEMS = 3 };
    EdgeReader reader = {.next = text};
    const char *end = text;
    size_t items = 0;
    for (; read_item(&reader); items++) {
        end = reader.next;
        reader.next = after_separators(end);
    }
    return items >= FEWEST_ITEMS ? (size_t)(end - text) : 0;
}

const char *edges_spell(Arena *arena, const Network *network) {
    Text text = {.job = arena->job};
    FOR_ROADS(road, network) {
        bool is_two_way = road_is_two_way(network, road);
        if (is_two_way && network_road(network, road->to, road->from) < road)
            continue;
        text_format(&text, "%s%s%s%s", text.length ? ", " : "", town_name(network, road->from),
                    is_two_way ? "–" : "→", town_name(network, road->to));
        if (road->length != NO_LENGTH)
            text_format(&text, " (%s)", length_phrase(arena, road->length));
    }
    return arena_keep(arena, &text);
}
