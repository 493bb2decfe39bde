// The grammars' scanners: programs, tables, masks and worked examples.
#include "core/unicode.h"
#include "reading/hooks.h"
#include "topics/performer/strings/editor.h"
#include "topics/performer/strings/turing.h"
#include "topics/performer/turtle/program.h"

// A parser fails its job on what is not its text, so each gets a job of its own.
typedef struct {
    Job job;
    Arena arena;
    PerformerScript script;
} Trial;

static void open_trial(Trial *trial, const Scan *scan) {
    Job *outer = scan->arena->job;
    trial->job = (Job){outer->locale, .memory = {.limit = outer->memory.limit}};
    trial->arena = (Arena){.job = &trial->job};
    trial->script = script_on(&trial->arena, (Source){NULL, scan->text, scan->length});
}

static void offer_trial(Trial *trial, Scan *scan, const char *value) {
    const char *end = trial->script.next;
    while (end > scan->text && strchr(" \t\n", end[-1]))
        end--;
    if (!job_failed(&trial->job) && value)
        scan_offer(scan, (size_t)(end - scan->text), arena_text(scan->arena, value));
    job_finish(&trial->job);
}

static bool starts_with(const Scan *scan, const TextToken *token, const char *spellings) {
    const char *text = scan->tokens->text + token->span.start;
    PerformerScript script = {.next = text, .end = scan->text + scan->length};
    return script_take(&script, spellings);
}

SCANNER(performer_turtle) {
    static const Quantity NONE[] = {{0}};
    Trial trial;
    Terms terms;
    TurtleProgram program;
    if (scan->token->kind != ATOM_WORD ||
        !turtle_sees_command(
            &(PerformerScript){.next = scan->text, .end = scan->text + scan->length}))
        return;
    open_trial(&trial, scan);
    bool is_read = terms_open(&terms, &trial.arena, NONE) &&
                   turtle_read_commands(&trial.script, &terms, &program);
    // «Вперёд n» by itself belongs to the definitions.
    offer_trial(&trial, scan,
                is_read && program.commands.count > 1 ? turtle_listing(&program) : NULL);
}

SCANNER(performer_editor) {
    Trial trial;
    EditorProgram program;
    if (!starts_with(scan, scan->token, "начало|пока|begin|while"))
        return;
    open_trial(&trial, scan);
    bool is_read = editor_read_commands(&trial.script, &program);
    offer_trial(&trial, scan, is_read ? editor_listing(&trial.job, &program) : NULL);
}

SCANNER(performer_table) {
    Trial trial;
    TuringTable table;
    if (!scan->token->starts_line && !token_is_sign(scan->token - 1, ":.|"))
        return;
    open_trial(&trial, scan);
    trial.script.next += turing_read_table(&trial.arena, trial.script.source, &table);
    offer_trial(&trial, scan,
                job_failed(&trial.job) ? NULL : turing_table_text(&trial.arena, &table));
}

static bool is_russian_word(const Scan *scan, const TextToken *token) {
    const char *text = scan->tokens->text + token->span.start;
    return token->kind == ATOM_WORD && token_size(token) > 2 &&
           unicode_is_cyrillic(utf8_next(&text, text + token_size(token)));
}

// The letters and signs with which the definition of a Turing machine names its sets and lays its
// table out: A = {a0, a1, …}. No real command is among them, since that has L, R, N or S.
SCANNER(performer_notation) {
    const TextToken *token = scan->token;
    while (token < tokens_end(scan->tokens) &&
           (!is_russian_word(scan, token) || starts_with(scan, token, "команда")) &&
           !starts_with(scan, token, "l|r|s|λ") &&
           !(token->starts_sentence && starts_with(scan, token, "в")))
        token++;
    bool is_start = starts_with(scan, scan->token, "q 0|q _ 0|q ₀|q = |a|q");
    if (token > scan->token && is_start && !starts_with(scan, scan->token, "q 1|q 2|q 3|q _ 1"))
        scan_offer(scan, scan_length_to(scan, token - 1), NULL);
}

// The definition's example of a whole machine, which has a table and a tape of its own.
SCANNER(performer_demonstration) {
    if (!starts_with(scan, scan->token, "приведем пример"))
        return;
    const TextToken *token = scan->token;
    while (token < tokens_end(scan->tokens) && !starts_with(scan, token, "выполните задание"))
        token++;
    if (token < tokens_end(scan->tokens))
        scan_offer(scan, scan_length_to(scan, token - 1), NULL);
}

// Of a performer: Альфа, РазДва, Июнь17, R17.
SCANNER(performer_name) {
    const TextToken *token = scan->token;
    const char *text = scan->text;
    uint32_t first = token->kind == ATOM_WORD ? utf8_next(&text, text + token_size(token)) : 0;
    if (unicode_lower(first) == first || token->starts_sentence)
        return;
    while (token[1].is_glued && (token[1].kind != ATOM_SIGN || token_is_sign(token + 1, "-")) &&
           !token[1].starts_line)
        token++;
    if (token > scan->token || token_size(token) > 2)
        scan_offer(scan, scan_length_to(scan, token), NULL);
}

static const TextToken *sentence_end(const Scan *scan, const TextToken *token) {
    do
        token++;
    while (token < tokens_end(scan->tokens) && !token->starts_sentence);
    return token;
}

// A step may follow an example with no full stop between them.
static bool resumes_task(const Scan *scan, const TextToken *token) {
    bool is_label = token->starts_line && token_size(token) <= 2 && token[1].is_glued &&
                    token_is_sign(token + 1, ")");
    bool follows_semicolon = token_is_sign(token - 1, ";") && token->kind == ATOM_WORD;
    return is_label || follows_semicolon ||
           starts_with(
               scan, token,
               "если|иначе|в противном|над этой|дописывается|дописываются|приписывается|приписываются");
}

// The rest of a sentence that gives an example, with the lines that a colon opens. Inside brackets
// it ends with them.
SCANNER(performer_aside) {
    const TextToken *token = scan->token;
    if (token == tokens_end(scan->tokens))
        return;
    bool is_bracketed = token - scan->tokens->items >= 2 && token_is_sign(token - 2, "(");
    const TextToken *end = sentence_end(scan, token);
    for (int depth = 1; is_bracketed && token < tokens_end(scan->tokens) && depth > 0; token++) {
        depth += token_is_sign(token, "(") - token_is_sign(token, ")");
        end = token + 1;
    }
    // The example's output may follow, as rows of numbers.
    while (!is_bracketed && end->kind == ATOM_DIGITS && !token_is_sign(end + 1, ".)"))
        end++;
    for (token = scan->token + 2; !is_bracketed && token < end; token++) {
        if (resumes_task(scan, token))
            end = token;
    }
    scan_offer(scan, scan_length_to(scan, end - 1), NULL);
}

static bool has_word(const Scan *scan, const TextToken *from, const TextToken *to,
                     const char *spellings) {
    for (; from < to; from++) {
        if (starts_with(scan, from, spellings))
            return true;
    }
    return false;
}

static bool has_number(const TextToken *from, const TextToken *to) {
    for (; from < to; from++) {
        if (from->kind == ATOM_DIGITS && !(from->starts_line && token_is_sign(from + 1, ".)")))
            return true;
    }
    return false;
}

// Whether the sentence at `start` still belongs to the example. One that goes step by step lasts
// until the question; any other, only while it goes on with its numbers.
static bool continues_example(const Scan *scan, const TextToken *start, bool is_stepwise) {
    const TextToken *end = sentence_end(scan, start);
    bool is_bound = starts_with(scan, start, "в результате") &&
                    has_word(scan, start, end, "большее|меньшее|превышающее|больше|меньше");
    if (start->asks || is_bound || starts_with(scan, start, "примечание|известно"))
        return false;
    bool is_step =
        token_is_sign(start + 1, ".)") || starts_with(scan, start, "если|затем|далее|иначе");
    return is_stepwise || (!is_step && has_number(start, end));
}

// A worked example of the whole algorithm. Its value is its numbers, the input first.
SCANNER(performer_example) {
    if (!starts_with(scan, scan->token, "пример|например"))
        return;
    const TextToken *end = sentence_end(scan, scan->token);
    bool is_stepwise = starts_with(scan, scan->token, "пример") ||
                       has_word(scan, scan->token, end, "следующим образом");
    while (end < tokens_end(scan->tokens) && continues_example(scan, end, is_stepwise))
        end = sentence_end(scan, end);
    const TextToken *first = scan->token;
    while (first < end && first->kind != ATOM_DIGITS)
        first++;
    if (first == end || !has_word(scan, scan->token, first,
                                  "исходного числа|исходное число|дано число|для числа|из|n ="))
        return;
    const char *numbers = "";
    for (; first < end; first++) {
        if (first->kind == ATOM_DIGITS)
            numbers = list_more(scan->arena, numbers, " ",
                                arena_string(scan->arena, scan->tokens->text + first->span.start,
                                             token_size(first)));
    }
    scan_offer(scan, scan_length_to(scan, end - 1), numbers);
}

static const char *symbols_between(const Scan *scan, const char *next, const char *end) {
    const char *symbols = "";
    while (next < end) {
        uint32_t character = utf8_next(&next, end);
        if (unicode_is_blank(character))
            continue;
        if (!symbol_of(character) || symbol_of(character) == BLANK)
            return NULL;
        symbols = arena_format(scan->arena, "%s%c", symbols, symbol_of(character));
    }
    return *symbols ? symbols : NULL;
}

// Of the Editor's or the machine's string: 5, «12», «>», X.
SCANNER(performer_symbols) {
    enum { MOST_TOKENS = 6 };
    const TextToken *token = scan->token, *close = token + 1;
    if (token == tokens_end(scan->tokens))
        return;
    if (token_is_sign(token, "\"'")) {
        while (close < tokens_end(scan->tokens) && close - token < MOST_TOKENS &&
               !token_is_sign(close, "\"'"))
            close++;
        const char *symbols = symbols_between(scan, scan->tokens->text + token->span.end,
                                              scan->tokens->text + close->span.start);
        if (symbols && token_is_sign(close, "\"'") && token[1].is_glued && close->is_glued)
            scan_offer(scan, scan_length_to(scan, close), symbols);
        return;
    }
    const char *text = scan->text;
    uint32_t first = utf8_next(&text, scan->text + token_size(token));
    bool is_capital = text == scan->text + token_size(token) && unicode_lower(first) != first;
    const char *symbols = symbols_between(scan, scan->text, scan->text + token_size(token));
    if (symbols && (token->kind == ATOM_DIGITS || is_capital || token_is_sign(token, "<>")))
        scan_offer(scan, token_size(token), symbols);
}

// A mask's sign in its quotation marks.
SCANNER(performer_sign) {
    const TextToken *token = scan->token;
    if (tokens_end(scan->tokens) - token >= 3 && token_is_sign(token, "\"'") &&
        token_is_sign(token + 2, "\"'") &&
        utf8_count(scan->tokens->text + token[1].span.start, token_size(token + 1)) == 1)
        scan_offer(scan, scan_length_to(scan, token + 2),
                   arena_string(scan->arena, scan->tokens->text + token[1].span.start,
                                token_size(token + 1)));
}

// It runs to a space or a comma. A question mark at its end is its own, as a mask ends no question.
SCANNER(performer_mask) {
    const char *next = scan->text, *end = next, *mask = "";
    if (scan->token->is_glued && token_is_sign(scan->token - 1, "?*\\"))
        return;
    for (const char *stop = scan->text + scan->length; next < stop; end = next) {
        uint32_t character = utf8_next(&next, stop);
        bool is_sign = character == '?' || character == '*' || character == U'∗' ||
                       (character >= '0' && character <= '9');
        if (!is_sign && character != '\\' &&
            (!unicode_is_letter(character) || unicode_lower(character) == character))
            break;
        if (character != '\\')
            mask = arena_format(scan->arena, "%s%.*s", mask, (int)(next - end), end);
    }
    if (*mask)
        scan_offer(scan, (size_t)(end - scan->text), mask);
}

// 109 or 1010 as the bound of a search: a power of ten whose exponent was raised.
SCANNER(performer_lost_power) {
    const TextToken *token = scan->token;
    PerformerScript script = {.next = scan->text, .end = scan->text + token_size(token)};
    int64_t exponent;
    if (token->kind != ATOM_DIGITS || !script_take(&script, "10") || *script.next == '0' ||
        !script_integer(&script, &exponent) || exponent < 6 || exponent > 15 ||
        token[1].kind == ATOM_DIGITS)
        return;
    const char *remark =
        arena_format(scan->arena,
                     tr(scan->arena->job,
                        "We read %.*s as 10 to the power %d: the exponent was lowered in copying."),
                     (int)token_size(token), scan->text, (int)exponent);
    scan_offer_with(scan, (Offer){token_size(token),
                                  arena_format(scan->arena, "1%0*d", (int)exponent, 0), 0, remark});
}
