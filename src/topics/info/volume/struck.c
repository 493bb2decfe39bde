// ОГЭ 1: a name is struck out of a list, and the text shrinks by so many bytes.
#include "core/affixes.h"
#include "core/unicode.h"
#include "topics/info/info.h"
#include "topics/info/volume/bits.h"

enum { MOST_ITEMS = 100 };

typedef struct {
    const char *items[MOST_ITEMS];
    size_t count;
} Items;

static bool is_word_character(uint32_t character) {
    return unicode_is_letter(character) || (character >= '0' && character <= '9');
}

// Keeps what lies between the first letter and the last.
static void add_item(Calc *calc, Items *items, const char *start, const char *end) {
    const char *first = NULL, *last = NULL;
    for (const char *next = start; next < end;) {
        const char *at = next;
        if (is_word_character(utf8_next(&next, end))) {
            first = first ? first : at;
            last = next;
        }
    }
    if (!first || items->count == MOST_ITEMS)
        return;
    const char *item = arena_string(calc->arena, first, (size_t)(last - first));
    for (size_t i = 0; i < items->count; i++)
        if (strcmp(items->items[i], item) == 0)
            return;
    items->items[items->count++] = item;
}

// The first colon or dash between words in [start, end), or NULL.
static const char *find_break(const char *start, const char *end, const char **after) {
    static const char *const BREAKS[] = {":", "—", " – ", " - ", " − ", "– ", ". "};
    for (const char *at = start; at < end; at++) {
        for (size_t i = 0; i < COUNT_OF(BREAKS); i++) {
            if (string_starts(at, BREAKS[i])) {
                *after = at + strlen(BREAKS[i]);
                return at;
            }
        }
    }
    return NULL;
}

// What stands between commas, without the words that bring the list in or sum it up.
static void split_list(Calc *calc, const char *text, Items *items) {
    for (const char *start = text; *start;) {
        const char *end = start + strcspn(start, ","), *next = *end ? end + 1 : end, *after;
        while (start == text && *end && find_break(start, end, &after) && after <= end)
            start = text = after;
        const char *stop = find_break(start, end, &after);
        add_item(calc, items, start, stop ? stop : end);
        if (stop)
            return;
        start = next;
    }
}

static void split_words(Calc *calc, const char *text, Items *items) {
    while (*text) {
        size_t length = strcspn(text, " \n");
        add_item(calc, items, text, text + length);
        text += length + strspn(text + length, " \n");
    }
}

// With no colon or dash, the list may start or end in mid-phrase: «В реке живут щука, лещ и сом».
static void add_edge_words(Calc *calc, Items *items) {
    size_t count = items->count;
    if (count < 2)
        return;
    const char *first = strrchr(items->items[0], ' '), *last = items->items[count - 1];
    const char *conjunction = strstr(last, " и ") ? strstr(last, " и ") : strstr(last, " and ");
    if (first)
        add_item(calc, items, first, first + strlen(first));
    if (conjunction)
        add_item(calc, items, last, conjunction);
}

static size_t length_of(const char *item) {
    return utf8_count(item, strlen(item));
}

// Returns how many choices of names have that many letters; `answers` says whether to give them.
static size_t pick(Calc *calc, const Items *items, int64_t letters, bool answers) {
    bool wants_two = given_number(calc->given, "names", 1) == 2;
    size_t found = 0;
    for (size_t i = 0; i < items->count; i++) {
        for (size_t j = wants_two ? i + 1 : i; j < (wants_two ? items->count : i + 1); j++) {
            size_t length =
                length_of(items->items[i]) + (wants_two ? length_of(items->items[j]) : 0);
            if ((int64_t)length != letters)
                continue;
            if (answers && found > 0)
                answer_or(calc->answer);
            if (answers)
                answer_word(calc->answer, items->items[i]);
            if (answers && wants_two)
                answer_word(calc->answer, items->items[j]);
            found++;
        }
    }
    return found;
}

static bool name_struck(Calc *calc, int64_t letters) {
    Job *job = calc->job;
    Items items = {0};
    const char *text = given_text(calc->given, "text", "");
    if (calc_chooses(calc, "parted", "space"))
        split_words(calc, text, &items);
    else
        split_list(calc, text, &items);
    if (pick(calc, &items, letters, false) == 0 && !calc_chooses(calc, "parted", "space"))
        add_edge_words(calc, &items);
    if (items.count == MOST_ITEMS)
        return fail(job, STATUS_LIMIT, tr(job, "a list must have fewer than %d names"), MOST_ITEMS);
    const char *lengths = "";
    for (size_t i = 0; i < items.count; i++)
        lengths = calc_join(calc, lengths, ", ",
                            calc_phrase(calc, "%s — %zu", calc_quote(calc, items.items[i]),
                                        length_of(items.items[i])));
    size_t found = pick(calc, &items, letters, true);
    if (found == 0)
        return fail(
            job, STATUS_WRONG,
            tr(job, "the letters struck out number %lld, and nothing in the text fits that"),
            (long long)letters);
    calc_say(calc, tr(job, "The lengths: %s."), lengths);
    if (found > 1)
        calc_say(calc, "%s", tr(job, "More than one answer fits; this is the first."));
    calc->answer->is_set = true;
    return true;
}

static bool solve_struck(Calc *calc) {
    Job *job = calc->job;
    if (!calc_needs(calc, "depth"))
        return false;
    Exact depth = amount_use(calc, "depth");
    int names = (int)given_number(calc->given, "names", 1);
    bool is_spaced = calc_chooses(calc, "parted", "space");
    int parting = names * (is_spaced ? 1 : 2);
    calc_say(calc, "%s",
             is_spaced ? tr(job, "Each word goes with its space.")
                       : tr(job, "Each name goes with its comma and space."));
    if (given_has(calc->given, "name")) {
        if (!calc_uses_only(calc, "text depth name edit parted unit round"))
            return false;
        size_t length = length_of(given_text(calc->given, "name", ""));
        Exact change = exact_times(calc->arena, depth, (int64_t)length + parting);
        calc_say(calc, "(%zu+%d)·%s = %s", length, parting, calc_number(calc, depth),
                 bits_phrase(calc, change));
        return amount_answer(calc, change, DIMENSION_DATA);
    }
    if (!calc_uses_only(calc, "text depth change names edit parted") || !calc_needs(calc, "change"))
        return false;
    Exact symbols = bound_whole(
        calc, "K", bound_divide(calc, "K", (Bound){amount_use(calc, "change"), EQUAL}, depth));
    int64_t count = 0;
    if (!symbols)
        return false;
    if (!rational_get(symbols, &count) || count <= parting)
        return fail(job, STATUS_WRONG, tr(job, "the text changed by %s symbols, which is no name"),
                    calc_number(calc, symbols));
    calc_say(calc, tr(job, "Letters: %lld-%d = %lld"), (long long)count, parting,
             (long long)count - parting);
    if (calc_asks(calc, "length")) {
        answer_integer(calc->answer, count - parting);
        return true;
    }
    if (calc_chooses(calc, "edit", "added"))
        return fail(job, STATUS_BAD_INPUT, "%s",
                    tr(job, "of a name that was added, only the length can be found"));
    if (!calc_needs(calc, "text"))
        return false;
    return name_struck(calc, count - parting);
}

static bool state_struck(Calc *calc) {
    Job *job = calc->job;
    const char *text = given_text(calc->given, "text", NULL),
               *name = given_text(calc->given, "name", NULL);
    bool is_spaced = calc_chooses(calc, "parted", "space"),
         is_pair = given_number(calc->given, "names", 1) == 2;
    amount_state(calc, "depth", TRANSLATABLE("Each symbol takes %s."));
    if (text)
        calc_say(calc, tr(job, "The text is “%s”."), calc_quote(calc, text));
    bool is_added = calc_chooses(calc, "edit", "added"),
         is_doubled = calc_chooses(calc, "edit", "doubled");
    if (name)
        calc_say(calc,
                 is_added ? tr(job, "The name “%s” was added to it.")
                          : tr(job, "The name “%s” was struck out of it."),
                 calc_verbatim(calc, name));
    else if (is_added)
        calc_say(calc, "%s", tr(job, "One name was added to it."));
    else if (is_doubled)
        calc_say(calc, "%s", tr(job, "One word was written twice in a row."));
    else
        calc_say(calc, "%s",
                 is_pair ? tr(job, "Two names were struck out of it.")
                         : tr(job, "One name was struck out of it."));
    calc_say(calc, "%s",
             is_spaced ? tr(job, "Each word goes with its space.")
                       : tr(job, "Each name goes with its comma and space."));
    amount_state(calc, "change", TRANSLATABLE("Its size changed by %s."));
    if (name)
        calc_say(calc, "%s", tr(job, "By how much did its size change?"));
    else if (calc_asks(calc, "length"))
        calc_say(calc, "%s", tr(job, "How many letters does it have?"));
    else
        calc_say(calc, "%s",
                 is_doubled ? tr(job, "Which word is it?") : tr(job, "What was struck out?"));
    amount_state_answer(calc);
    return true;
}

CALC_FORM(struck)

static const Slot SLOTS[] = {
    {"text", OPTION_TEXT, "TEXT", TRANSLATABLE("the text itself")},
    {"depth", OPTION_TEXT, "SIZE", TRANSLATABLE("what a pixel, a sample or a symbol takes: 16 bit"),
     .notation = &DATA_NOTATION},
    {"change", OPTION_TEXT, "SIZE", TRANSLATABLE("by how much the text's size changed"),
     .notation = &DATA_NOTATION},
    {"names", OPTION_NUMBER, "N", TRANSLATABLE("how many names were struck out; 1 if not given"),
     .least = 1, .most = 2},
    {"name", OPTION_TEXT, "WORD",
     TRANSLATABLE("the name that was added or struck out, to find the change")},
    {"edit", OPTION_CHOICE, "WHAT",
     TRANSLATABLE("whether a name was struck out, added or written twice"),
     CHOICES("struck", "added", "doubled")},
    {"parted", OPTION_CHOICE, "BY",
     TRANSLATABLE("what goes with a name: a comma and a space, or only a space"),
     CHOICES("comma", "space")},
    UNIT_SLOT,
    ROUND_SLOT,
    ASK_SLOT("name", "length"),
    {0},
};

const Form STRUCK_FORM = {
    .name = "struck",
    .title = TRANSLATABLE("The word that was struck out"),
    .exams = "oge1",
    .method = TRANSLATABLE(
        "Find how many symbols the text lost, and remember that two of them are the comma and the space."),
    .slots = SLOTS,
    .state = struck_state,
    .solve = struck_solve,
};
