// Finds the data of a task among its words: names of towns, lists of edges, and tables.
#include <string.h>

#include "core/unicode.h"
#include "math/formula/parse.h"
#include "reading/hooks.h"
#include "topics/graph/graph.h"
#include "topics/graph/matrix.h"

static const char *text_of(const Scan *scan, const TextToken *token) {
    return scan->tokens->text + token->span.start;
}

// 0 if the token is not a word in capitals.
static size_t count_capitals(const Scan *scan, const TextToken *token) {
    const char *next = text_of(scan, token), *end = scan->tokens->text + token->span.end;
    size_t count = 0;
    for (; token->kind == ATOM_WORD && next < end; count++) {
        uint32_t letter = utf8_next(&next, end);
        if (unicode_lower(letter) == letter)
            return 0;
    }
    return count;
}

// Б, or П3. «В» that opens a sentence is a word.
SCANNER(graph_town) {
    const TextToken *token = scan->token;
    if (count_capitals(scan, token) == 1 && (!token->starts_sentence || token->is_weighty))
        scan_offer(
            scan, scan_length_to(scan, token + (token[1].is_glued && token[1].kind == ATOM_DIGITS)),
            NULL);
}

// ВД, or B–C–D.
SCANNER(graph_road) {
    const TextToken *last = scan->token;
    while (count_capitals(scan, last) == 1 && token_is_sign(last + 1, "-") &&
           count_capitals(scan, last + 2) == 1)
        last += 2;
    const char *road = "";
    for (const TextToken *token = scan->token; token <= last; token += 2)
        road = arena_format(scan->arena, "%s%.*s", road, (int)(token->span.end - token->span.start),
                            text_of(scan, token));
    if (last > scan->token || count_capitals(scan, last) > 1)
        scan_offer(scan, scan_length_to(scan, last), road);
}

// 0 for none. "A - 12 - -" and "8 - 9" are in rows of a table.
static size_t edges_length(const Scan *scan, const TextToken *token) {
    bool is_row = token->kind != ATOM_SIGN && !token[1].is_glued && token_is_sign(token + 1, "-") &&
                  token[2].kind == ATOM_DIGITS;
    return is_row ? 0 : edges_extent(text_of(scan, token));
}

SCANNER(graph_edges) {
    size_t length = scan->length ? edges_length(scan, scan->token) : 0;
    if (length > 0)
        scan_offer(scan, length, NULL);
}

static bool is_rule(const TextToken *token) {
    return token->kind == ATOM_SIGN &&
           (token_is_sign(token, "|*-:+\\") || strstr("│─┼", token->lexeme->folded));
}

static bool is_in_matrix(const Scan *scan, const TextToken *token) {
    const TextToken *after = token + 1;
    if (token == tokens_end(scan->tokens))
        return false;
    if (token->kind == ATOM_DIGITS)
        return !token->starts_line || !after->is_glued || !token_is_sign(after, ".)");
    if (token->kind == ATOM_SIGN)
        return is_rule(token) ||
               (token_is_sign(token, ".,") && after->is_glued && token->is_glued &&
                after->kind == ATOM_DIGITS && token[-1].kind == ATOM_DIGITS);
    if (count_capitals(scan, token) != 1 || edges_length(scan, token) > 0)
        return false;
    return after->starts_line || after->kind != ATOM_WORD || count_capitals(scan, after) == 1;
}

static void offer_from_line_start(Scan *scan, const TextToken *last) {
    const char *start = scan->text;
    size_t length = scan_length_to(scan, last);
    while (scan->token->starts_line && start > scan->tokens->text && start[-1] != '\n')
        start--;
    scan_offer(scan, length,
               arena_string(scan->arena, start, (size_t)(scan->text - start) + length));
}

SCANNER(graph_matrix) {
    enum { FEWEST_TOKENS = 8, MOST_TOKENS = 3000 };
    const TextToken *first = scan->token, *last = first;
    if (first > scan->tokens->items && !first->starts_line && is_in_matrix(scan, first - 1) &&
        !token_is_sign(first - 1, ":"))
        return;
    if (!is_in_matrix(scan, first) && count_capitals(scan, first) < 3)
        return;
    while (last - first < MOST_TOKENS && is_in_matrix(scan, last + 1))
        last++;
    Source source =
        source_from_string(NULL, arena_string(scan->arena, scan->text, scan_length_to(scan, last)));
    if (last - first >= FEWEST_TOKENS && matrix_has_names(scan->arena, &source))
        offer_from_line_start(scan, last);
}

// The token after the line, if that holds only numbers; or NULL.
static const TextToken *after_row(const Scan *scan, const TextToken *token) {
    const TextToken *end = tokens_end(scan->tokens), *first = token;
    for (; token < end && (token == first || !token->starts_line); token++)
        if (token->kind != ATOM_DIGITS && !is_rule(token) && !token_is_sign(token, ".,;\"") &&
            strcmp(token->lexeme->folded, "t") != 0)
            return NULL;
    return token > first && !token_is_sign(token - 1, ".") ? token : NULL;
}

// Lines of numbers. An empty line may part an example from the data, so it may end them.
SCANNER(graph_rows) {
    enum { FEWEST_LINES = 2, MOST_OFFERS = 3 };
    const TextToken *next = scan->token;
    size_t lines = 0, offers = 0;
    if (!scan->token->starts_line)
        return;
    const TextToken *after = after_row(scan, next);
    while (after) {
        bool is_long_row = after - next > 2;
        next = after;
        after = after_row(scan, next);
        if (++lines < FEWEST_LINES)
            continue;
        if (!after) {
            offer_from_line_start(scan, next - 1);
        } else if (next->starts_sentence && is_long_row && offers < MOST_OFFERS) {
            offers++;
            offer_from_line_start(scan, next - 1);
        }
    }
}

// A task's example has a few rows. What is longer is the task's own data.
FUNCTION(graph_example) {
    enum { MOST_ROWS = 7, MOST_LONE_CELLS = 25 };
    size_t lines = 0, lone = 0;
    for (const char *line = arguments->texts[0]; *line; line += strspn(line, " \n")) {
        size_t length = strcspn(line, "\n");
        lines++;
        lone += strspn(line, "0123456789 ") == length && strcspn(line, " \n") + 1 >= length;
        line += length;
    }
    bool is_short = lines <= (2 * lone > lines ? MOST_LONE_CELLS : MOST_ROWS);
    return is_short == (strcmp(arguments->texts[1], "yes") == 0) ? arguments->texts[0] : NULL;
}

SCANNER(graph_condition) {
    Source source = {NULL, scan->text, strcspn(scan->text, ",;.\n")};
    uint32_t end = formula_extent(scan->arena->job, &source, (Span){0, (uint32_t)source.length},
                                  FORMULA_AS_CONDITION);
    if (end > 0)
        scan_offer(scan, end, NULL);
}

// The way round ABC is ABCA.
FUNCTION(graph_closed) {
    const char *towns = arguments->texts[0], *second = towns;
    utf8_next(&second, towns + strlen(towns));
    return arena_format(arguments->arena, "%s%.*s", towns, (int)(second - towns), towns);
}

// The arguments that are not empty, parted by spaces.
FUNCTION(graph_words) {
    const char *words = "";
    for (size_t i = 0; i < arguments->count; i++)
        if (*arguments->texts[i])
            words = list_more(arguments->arena, words, " ", arguments->texts[i]);
    return words;
}

// Kills a reading whose words say that the roads are one-way, while their list makes them two-way.
FUNCTION(graph_one_way) {
    if (!*arguments->texts[0] || !*arguments->texts[1])
        return "";
    Job trial = {0};
    Arena arena = {.job = &trial};
    Network network = {&arena};
    Source source = source_from_string(NULL, arguments->texts[1]);
    bool is_two_way = edges_read(&source, true, &network) && network_is_two_way(&network);
    if (trial.failure.status == STATUS_SYSTEM)
        fail_with(arguments->arena->job, &trial.failure);
    job_finish(&trial);
    return is_two_way ? NULL : "";
}
