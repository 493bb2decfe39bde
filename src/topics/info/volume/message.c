// I = K·i for a text of K symbols, and the change in size when a text is recoded.
#include "core/unicode.h"
#include "topics/info/info.h"
#include "topics/info/volume/store.h"

// Every letter, sign and space of a text, with the lengths of its words to check by.
static Exact count_text(Calc *calc, const char *text) {
    size_t spaces = 0, others = 0;
    const char *lengths = "";
    for (const char *next = text; *next; next += strspn(next, " \n")) {
        size_t length = strcspn(next, " \n"), count = utf8_count(next, length);
        if (length == 0)
            continue;
        spaces += others > 0;
        others += count;
        lengths = calc_join(calc, lengths, "+", calc_phrase(calc, "%zu", count));
        next += length;
    }
    calc_say(calc, tr(calc->job, "Letters and signs, word by word: %s = %zu. Spaces: %zu."),
             lengths, others, spaces);
    calc_say(calc, tr(calc->job, "Symbols: K = %s"),
             calc_phrase(calc, "%zu+%zu = %zu", others, spaces, others + spaces));
    return exact_of(calc->arena, (int64_t)(others + spaces));
}

// The product of the values of --symbols: pages, lines and symbols in a line. 1 if there are none.
static Exact count_symbols(Calc *calc, const char *wording) {
    const char *text = given_text(calc->given, "text", NULL), *product = "";
    if (text)
        return count_text(calc, text);
    Exact count = exact_of(calc->arena, 1);
    FOR_EACH_VALUE(value, calc->given, "symbols") {
        Amount factor;
        if (!amount_parse(calc, value->text, &factor))
            break;
        count = exact_multiply(calc->arena, count, factor.value);
        product = calc_join(calc, product, "·", factor.written);
    }
    if (*product && strcmp(product, calc_number(calc, count)) != 0)
        product = calc_join(calc, product, " = ", calc_number(calc, count));
    if (*product)
        calc_say(calc, wording, product);
    return count;
}

static Exact symbol_bits(Calc *calc) {
    Exact depth = amount_use(calc, "depth"), alphabet = amount_of(calc, "alphabet").value;
    if (!alphabet)
        return calc_needs(calc, "depth") ? depth : NULL;
    const char *why;
    Exact least = least_exponent(calc, 2, alphabet, &why);
    if (depth && mpq_cmp(depth, least) != 0) {
        fail(calc->job, STATUS_BAD_INPUT, tr(calc->job, "this question makes no use of --%s"),
             "alphabet");
        return NULL;
    }
    calc_say(calc, tr(calc->job, "Bits for a symbol: %s, so i = %s"), why,
             calc_number(calc, least));
    return least;
}

// With some of the factors of K given, this finds the one that is left: the pages, say.
static bool find_symbols(Calc *calc) {
    Exact depth = symbol_bits(calc);
    if (!depth)
        return false;
    Bound room = store_backward(calc);
    if (!room.value)
        return false;
    Bound count = bound_divide(calc, "K", room, depth);
    bool has_factors = given_has(calc->given, "symbols");
    if (has_factors)
        count = bound_divide(calc, "n", count,
                             count_symbols(calc, tr(calc->job, "The known factors of K: %s")));
    Exact whole = bound_whole(calc, has_factors ? "n" : "K", count);
    if (!whole)
        return false;
    return amount_answer(calc, whole, DIMENSION_NONE);
}

// With no text, the bits of a symbol follow from the alphabet alone.
static bool find_depth_by_alphabet(Calc *calc) {
    if (!calc_uses_only(calc, "alphabet unit round extreme"))
        return false;
    Exact depth = symbol_bits(calc);
    if (!depth)
        return false;
    return amount_answer(calc, depth, DIMENSION_DATA);
}

// Finds the bits of a symbol, or the alphabet, from the room that so many symbols take.
static bool find_depth_by_room(Calc *calc, Exact count) {
    if (!calc_uses_only(
            calc, "text symbols compressed header files volume speed time extreme unit round"))
        return false;
    Bound room = store_backward(calc);
    if (!room.value)
        return false;
    Exact depth = bound_whole(calc, "i", bound_divide(calc, "i", room, count));
    if (!depth)
        return false;
    if (calc_asks(calc, "alphabet"))
        return answer_with_palette(calc, depth);
    return amount_answer(calc, depth, DIMENSION_DATA);
}

static bool solve_message(Calc *calc) {
    Job *job = calc->job;
    bool has_text = given_has(calc->given, "text");
    if (has_text && (given_has(calc->given, "symbols") || calc_asks(calc, "symbols")))
        return fail(job, STATUS_BAD_INPUT, tr(job, "this question makes no use of --%s"), "text");
    if (calc_asks(calc, "symbols"))
        return find_symbols(calc);
    if (calc_asks(calc, "depth") && !has_text && !given_has(calc->given, "symbols") &&
        given_has(calc->given, "alphabet"))
        return find_depth_by_alphabet(calc);
    if (!has_text && !calc_needs(calc, "symbols"))
        return false;
    Exact count = count_symbols(calc, tr(job, "Symbols: K = %s"));
    if (store_asks_forward(calc)) {
        Exact depth = symbol_bits(calc);
        if (!depth)
            return false;
        Exact data = exact_multiply(calc->arena, count, depth);
        calc_say(calc, "I = K·i = %s·%s = %s", calc_number(calc, count), calc_number(calc, depth),
                 bits_phrase(calc, data));
        return store_forward(calc, data);
    }
    return find_depth_by_room(calc, count);
}

static const VolumeQuestion QUESTIONS[] = {
    {TRANSLATABLE("How many symbols does the text have?"),
     TRANSLATABLE("What is the least number of symbols in the text?"),
     TRANSLATABLE("What is the greatest number of symbols in the text?")},
    {TRANSLATABLE("Find the weight of one symbol."),
     TRANSLATABLE("Find the least weight of one symbol."),
     TRANSLATABLE("Find the greatest weight of one symbol.")},
    {TRANSLATABLE("Find the size of the alphabet."),
     TRANSLATABLE("Find the least possible size of the alphabet."),
     TRANSLATABLE("Find the greatest possible size of the alphabet.")},
};

static const VolumeQuestion PAGES_QUESTIONS[] = {
    {TRANSLATABLE("How many pages does the text have?")},
};

static void state_symbols(Calc *calc, bool asks_pages) {
    Job *job = calc->job;
    const char *factors[3] = {"", "", ""}, *product = "";
    size_t count = 0;
    FOR_EACH_VALUE(value, calc->given, "symbols") {
        Amount factor;
        if (!amount_parse(calc, value->text, &factor))
            return;
        factors[count++ % 3] = factor.written;
        product = calc_join(calc, product, "·", factor.written);
    }
    if (asks_pages)
        calc_say(calc, tr(job, "The number of symbols on a page is %s."), product);
    else if (count == 3)
        calc_say(
            calc,
            tr(job,
               "The number of pages in a text is %s, of lines on a page %s, and of symbols in a line %s."),
            factors[0], factors[1], factors[2]);
    else if (count > 0)
        calc_say(calc, tr(job, "The number of symbols in a text is %s."), product);
}

static bool state_message(Calc *calc) {
    const char *text = given_text(calc->given, "text", NULL);
    bool asks_pages = calc_asks(calc, "symbols") && given_has(calc->given, "symbols");
    if (text)
        calc_say(calc, tr(calc->job, "The text is “%s”."), calc_quote(calc, text));
    state_symbols(calc, asks_pages);
    amount_state(calc, "alphabet", TRANSLATABLE("The size of the alphabet is %s."));
    amount_state(calc, "depth", TRANSLATABLE("Each symbol takes %s."));
    store_state(calc, asks_pages ? PAGES_QUESTIONS : QUESTIONS);
    return true;
}

CALC_FORM(message)

#define SYMBOLS_SLOT                                                                               \
    {                                                                                              \
        "symbols", OPTION_TEXT, "N",                                                               \
            TRANSLATABLE(                                                                          \
                "the number of symbols, or each of its factors: pages, lines, symbols in a line"), \
            .repeats = true, .notation = &COUNT_NOTATION                                           \
    }
#define DEPTH_SLOT                                                                                 \
    {                                                                                              \
        "depth", OPTION_TEXT, "SIZE",                                                              \
            TRANSLATABLE("what a pixel, a sample or a symbol takes: 16 bit"),                      \
            .notation = &DATA_NOTATION                                                             \
    }

static const Slot MESSAGE_SLOTS[] = {
    {"text", OPTION_TEXT, "TEXT", TRANSLATABLE("the text itself")},
    SYMBOLS_SLOT,
    {"alphabet", OPTION_TEXT, "N", TRANSLATABLE("how many symbols the alphabet has"),
     .notation = &COUNT_NOTATION},
    DEPTH_SLOT,
    STORE_SLOTS,
    ASK_SLOT(STORE_CHOICES, "symbols", "depth", "alphabet"),
    {0},
};

const Form MESSAGE_FORM = {
    .name = "message",
    .title = TRANSLATABLE("The size of a text: I = K·i"),
    .exams = "oge1",
    .method = TRANSLATABLE(
        "A text of K symbols takes I = K·i bits, where i bits serve an alphabet of up to 2ⁱ symbols. Spaces and punctuation are symbols too."),
    .slots = MESSAGE_SLOTS,
    .state = message_state,
    .solve = message_solve,
    .accepts = amount_accepts,
    .has_one_answer = true,
};

static bool solve_recode(Calc *calc) {
    Job *job = calc->job;
    Arena *arena = calc->arena;
    bool asks_change = calc_asks(calc, "change");
    if (!calc_needs(calc, "depth") || !calc_needs(calc, asks_change ? "symbols" : "change"))
        return false;
    if (!calc_uses_only(calc, asks_change ? "depth recoded symbols unit round"
                                          : "depth recoded change unit round"))
        return false;
    Exact before = amount_use(calc, "depth"), after = amount_use(calc, "recoded");
    int order = mpq_cmp(before, after);
    if (order == 0)
        return fail(job, STATUS_BAD_INPUT, "%s",
                    tr(job, "a symbol takes the same in both encodings"));
    Exact larger = order > 0 ? before : after, smaller = order > 0 ? after : before;
    Exact step = exact_subtract(arena, larger, smaller);
    calc_say(calc, tr(job, "Each symbol changes by %s-%s = %s."), calc_number(calc, larger),
             calc_number(calc, smaller), bits_phrase(calc, step));
    Exact count = NULL, depth = step;
    if (asks_change) {
        count = count_symbols(calc, tr(job, "Symbols: K = %s"));
    } else {
        count = bound_whole(
            calc, "K", bound_divide(calc, "K", (Bound){amount_use(calc, "change"), EQUAL}, step));
        depth = calc_asks(calc, "before") ? before : after;
    }
    if (!count)
        return false;
    if (!given_has(calc->given, "ask") || calc_asks(calc, "symbols"))
        return amount_answer(calc, count, DIMENSION_NONE);
    Exact size = exact_multiply(arena, count, depth);
    calc_say(calc, "%s·%s = %s", calc_number(calc, count), calc_number(calc, depth),
             bits_phrase(calc, size));
    return amount_answer(calc, size, DIMENSION_DATA);
}

static bool state_recode(Calc *calc) {
    static const VolumeQuestion ASKED[] = {
        {TRANSLATABLE("How many symbols does the text have?")},
        {TRANSLATABLE("Find its size before the recoding.")},
        {TRANSLATABLE("Find its size after the recoding.")},
        {TRANSLATABLE("By how much did its size change?")},
    };
    amount_state(calc, "depth", TRANSLATABLE("Each symbol of a text took %s."));
    amount_state(calc, "recoded", TRANSLATABLE("The text was recoded with %s for a symbol."));
    state_symbols(calc, false);
    amount_state(calc, "change", TRANSLATABLE("Its size changed by %s."));
    question_state(calc, &ASKED[given_choice(calc->given, "ask", 0)]);
    return true;
}

CALC_FORM(recode)

static const Slot RECODE_SLOTS[] = {
    DEPTH_SLOT,
    {"recoded", OPTION_TEXT, "SIZE", TRANSLATABLE("what a symbol takes in the new encoding"),
     .required = true, .notation = &DATA_NOTATION},
    {"change", OPTION_TEXT, "SIZE", TRANSLATABLE("by how much the text's size changed"),
     .notation = &DATA_NOTATION},
    SYMBOLS_SLOT,
    UNIT_SLOT,
    ROUND_SLOT,
    ASK_SLOT("symbols", "before", "after", "change"),
    {0},
};

const Form RECODE_FORM = {
    .name = "recode",
    .title = TRANSLATABLE("A text in another encoding"),
    .exams = "oge1",
    .method = TRANSLATABLE(
        "Every symbol changes by the same number of bits, so the whole change is that number times the length of the text."),
    .slots = RECODE_SLOTS,
    .state = recode_state,
    .solve = recode_solve,
};
