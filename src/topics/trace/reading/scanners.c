// The scanners of trace.grammar.
#include "core/text.h"
#include "core/unicode.h"
#include "lang/language.h"
#include "reading/hooks.h"
#include "topics/trace/reading/listings.h"
#include "topics/trace/reading/probe.h"

enum { MOST_OFFERED_OUTLINES = 8, COST_OF_INDENTING = 2, COST_OF_DAMAGE = 4, LONGEST_NAME = 40 };

// NULL if razbor does not run it, or cannot tell.
static const Language *language_of(const char *text, Family family) {
    static const char *const USUAL[] = {[FAMILY_PASCAL] = "pascalabc",
                                        [FAMILY_PYTHON] = "python",
                                        [FAMILY_C] = "cpp",
                                        [FAMILY_KUMIR] = "kumir"};
    Job job = {0};
    Source source = source_from_string(NULL, text);
    const Language *found = language_detect(&job, &source);
    bool is_foreign = job.failure.status == STATUS_UNSUPPORTED || family == FAMILY_FOREIGN;
    job_finish(&job);
    if (is_foreign)
        return NULL;
    if (family == FAMILY_UNKNOWN)
        return found || strstr(text, ":=") ? found : language_named("python");
    const Language *usual = language_named(USUAL[family]);
    return found && found->check == usual->check ? found : usual;
}

static void offer_program(Scan *scan, Offer offer, const char *syntax, const char *text) {
    offer.value = arena_format(scan->arena, "%s\n%s", syntax, text);
    offer.remark = offer.remark && *offer.remark ? offer.remark + 1 : NULL;
    scan_offer_with(scan, offer);
}

static bool loads(const Language *language, const char *text) {
    Probe probe;
    bool is_sound = probe_open(&probe, language, text);
    probe_close(&probe);
    return is_sound;
}

// A task's program ends soon, and not in a mistake. One that reads cannot be tried here.
static bool may_be_meant(const char *python) {
    Probe probe;
    bool is_sound = probe_open(&probe, language_named("python"), python);
    if (is_sound && !probe.feed.reads)
        is_sound = probe_run(&probe, &(bool){false});
    probe_close(&probe);
    return is_sound;
}

static bool offer_outlines(Scan *scan, Offer offer, const char *text) {
    const char *outlines[MOST_OUTLINES];
    size_t count = listing_indent(scan->arena, text, outlines), offered = 0;
    offer.cost = COST_OF_INDENTING;
    offer.remark =
        arena_format(scan->arena, "%s %s", offer.remark,
                     tr(scan->arena->job,
                        "The lines and their indentation were lost in copying, and are restored."));
    for (size_t i = 0; i < count; i++)
        if (may_be_meant(outlines[i]))
            outlines[offered++] = outlines[i];
    for (size_t i = 0; i < offered && offered <= MOST_OFFERED_OUTLINES; i++)
        offer_program(scan, offer, "python", outlines[i]);
    return offered > 0 && offered <= MOST_OFFERED_OUTLINES;
}

// One that does not load is offered too if it surely is a program: it may need the task's data, and
// if not, its own error is the best message.
static void offer_listing(Scan *scan, size_t length, FoundListing listing, bool is_alone) {
    Mending mending = {scan->arena, ""};
    const char *text = listing_repair(&mending, listing);
    const Language *language = language_of(text, listing.family);
    Offer offer = {length, .remark = mending.remarks};
    if (!language) {
        if (is_alone && (listing.family || strchr(text, '\n')))
            offer_program(scan, (Offer){length, .cost = COST_OF_DAMAGE}, "", text);
        return;
    }
    if (!loads(language, text)) {
        if (language == language_named("python") && offer_outlines(scan, offer, text))
            return;
        if (!listing.family && !strstr(text, ":="))
            return;
        offer.cost = COST_OF_DAMAGE;
    }
    offer_program(scan, offer, language->name, text);
}

// Two listings in one language are two programs, or one that has been torn.
static bool are_translations(const FoundListings *listings) {
    for (size_t i = 0; i < listings->count; i++)
        for (size_t j = 0; j < i; j++)
            if (listings->items[i].family == listings->items[j].family &&
                (listings->items[i].family || !listings->are_captioned) &&
                listings->items[i].family != FAMILY_FOREIGN &&
                listings->items[i].family != FAMILY_C)
                return false;
    return true;
}

// Whether the token's line has begun with prose or with a label, and not with code.
static bool follows_prose(const Tokens *tokens, const TextToken *token) {
    enum { FURTHEST = 200 };
    for (const TextToken *before = token - 1; token - before < FURTHEST; before--) {
        if (sign_of_prose(tokens, before, FAMILY_UNKNOWN))
            return true;
        if (before->starts_line)
            return token - before <= 3 && token_is_sign(token - 1, ".)");
    }
    return true;
}

// Then the listing has begun on the line before.
static bool follows_assignment(const Tokens *tokens, const TextToken *token) {
    enum { FURTHEST = 200 };
    bool assigns = false;
    for (const TextToken *before = token; before > tokens->items && token - before < FURTHEST;) {
        before--;
        assigns |= token_is_sign(before, "=");
        if (sign_of_prose(tokens, before, FAMILY_UNKNOWN))
            return false;
        if (before->starts_line)
            break;
    }
    return assigns;
}

// A Markdown heading or a comment that puts a question is the task, and no part of its program.
static bool is_question_line(const TextToken *token) {
    bool is_heading = token_is_sign(token, "#") && token_is_sign(token + 1, "#");
    if (!token_is_sign(token, "#/"))
        return false;
    for (token++; !token->starts_line; token++)
        if (token_is_sign(token, "?") || token_is_among(token, " how what сколько чему ") ||
            (is_heading && token->asks))
            return true;
    return false;
}

static bool opens_with_question(const Tokens *tokens, const TextToken *token) {
    for (; token < tokens->items + tokens->count; token++) {
        if (!token->starts_line)
            continue;
        if (!token_is_sign(token, "#/"))
            return false;
        if (is_question_line(token))
            return true;
    }
    return false;
}

// The end of the code in [first, end), without a question in a comment on its last line.
static const TextToken *end_of_code(const TextToken *first, const TextToken *end) {
    const TextToken *line = end;
    while (line > first && (line == end || !line->starts_line))
        line--;
    return line > first && is_question_line(line) ? line : end;
}

static bool may_start_code(const Tokens *tokens, const TextToken *token) {
    if (token->starts_line)
        return !follows_assignment(tokens, token) && !opens_with_question(tokens, token);
    if (!follows_prose(tokens, token))
        return false;
    if (token->is_glued && token_is_sign(token - 1, "`"))
        return false;
    if (token_is_sign(token, "`") || token_is_sign(token - 1, ":?.)"))
        return true;
    bool follows_russian = (unsigned char)*token[-1].lexeme->folded >= 0x80;
    return !token->is_glued && token[-1].kind == ATOM_WORD &&
           (follows_russian || (token->kind == ATOM_WORD && token_is_sign(token + 1, "=(")));
}

// Its value is the name of a syntax, a line feed and the program. Each translation is an offer.
SCANNER(trace_listing) {
    const TextToken *token = scan->token;
    if (!may_start_code(scan->tokens, token))
        return;
    FoundListings listings;
    listings_find(scan->arena, scan->tokens, token, &listings);
    for (size_t i = 0; i < listings.count && are_translations(&listings); i++)
        offer_listing(scan, scan_length_to(scan, end_of_code(token, listings.end) - 1),
                      listings.items[i], listings.count == 1);
}

// The whole text as it stands, for a program whose names or comments look like prose.
SCANNER(trace_whole) {
    const TextToken *end = scan->tokens->items + scan->tokens->count;
    if (opens_with_question(scan->tokens, scan->token) || end_of_code(scan->token, end) != end)
        return;
    Job job = {0};
    Source source = source_from_string(NULL, scan->text);
    const Language *language = strpbrk(scan->text, "=(\n") ? language_detect(&job, &source) : NULL;
    job_finish(&job);
    Span text = source_trimmed(&source);
    const char *last = strstr(scan->text, "end.");
    bool has_tail = last && last + strlen("end.") < scan->text + text.end;
    if (language && !has_tail && loads(language, scan->text))
        offer_program(scan, (Offer){text.end}, language->name, scan->text);
}

static const TextToken *past_brackets(const TextToken *open, const char *closer) {
    const TextToken *token = open + 1;
    while (!token->starts_line && token - open < LONGEST_NAME && !token_is_sign(token, closer))
        token++;
    return token_is_sign(token, closer) ? token + 1 : open;
}

// In Latin letters, if it has a twin in them; NULL if not.
static const char *latin_text(Scan *scan, const TextToken *end) {
    size_t length = scan_length_to(scan, end - 1);
    char *text = arena_alloc(scan->arena, length + 1), *pen = text;
    for (const char *next = scan->text; text && next < scan->text + length; pen++) {
        uint32_t character = unicode_latin_twin(utf8_next(&next, scan->text + length));
        if (character == U'–' || character == U'−')
            character = '-';
        if (character >= 0x80)
            return NULL;
        *pen = (char)character;
    }
    return text;
}

static const TextToken *past_name(const TextToken *token) {
    const TextToken *end = token + (token->kind == ATOM_WORD);
    while (end > token && end->is_glued && end - token < LONGEST_NAME &&
           (end->kind != ATOM_SIGN || token_is_sign(end, "_")))
        end++;
    return end;
}

// A word of the prose is a name only if something in the text assigns or indexes it.
static bool is_in_code(const Scan *scan) {
    enum { FURTHEST = 2000 };
    const TextToken *word = scan->token, *first = scan->tokens->items,
                    *last = first + scan->tokens->count;
    if (utf8_count(scan->text, scan_length_to(scan, word)) == 1)
        return true;
    for (const TextToken *token = word - first > FURTHEST ? word - FURTHEST : first;
         token < last && token - word < FURTHEST; token++) {
        if (token->lexeme != word->lexeme || token == word)
            continue;
        const TextToken *next = past_name(token);
        next += token_is_sign(next, ":+-*") && token_is_sign(next + 1, "=");
        if (token_is_sign(next, "=") || (next->is_glued && token_is_sign(next, "[")))
            return true;
    }
    return false;
}

// s, sum2 or A[3]
SCANNER(trace_name) {
    const TextToken *end = past_name(scan->token);
    if (end == scan->token || !is_in_code(scan))
        return;
    if (end->is_glued && token_is_sign(end, "["))
        end = past_brackets(end, "]");
    const char *name = latin_text(scan, end);
    if (name)
        scan_offer(scan, scan_length_to(scan, end - 1), name);
}

// F(5) or F(F(2), 3)
SCANNER(trace_call) {
    const TextToken *open = past_name(scan->token), *end = open;
    if (open == scan->token || !token_is_sign(open, "("))
        return;
    int depth = 0;
    do {
        depth += token_is_sign(end, "(") - token_is_sign(end, ")");
        end++;
    } while (depth > 0 && !end->starts_line && end - open < LONGEST_NAME);
    const char *call = depth == 0 ? latin_text(scan, end) : NULL;
    if (call)
        scan_offer(scan, scan_length_to(scan, end - 1), call);
}

// (1, 2); (11, –2)
SCANNER(trace_cases) {
    const TextToken *token = scan->token, *end = NULL;
    Text cases = {.job = scan->arena->job};
    for (size_t length = 0; token_is_sign(token, "("); length = cases.length) {
        text_add(&cases, length ? "; (" : "(");
        for (token++; token->kind == ATOM_DIGITS || token_is_sign(token, "-.,;"); token++)
            text_add(&cases, token_is_sign(token, ",;") ? ", " : token->lexeme->folded);
        if (!token_is_sign(token, ")") || token[-1].kind != ATOM_DIGITS) {
            text_truncate(&cases, length);
            break;
        }
        text_add(&cases, ")");
        end = token++;
        token += token_is_sign(token, ",;.") || token_is_among(token, " и and ");
    }
    if (end)
        scan_offer(scan, scan_length_to(scan, end),
                   arena_string(scan->arena, text_string(&cases), cases.length));
    text_free(&cases);
}

// 1, 2; 11, –2
SCANNER(trace_bare_cases) {
    Text cases = {.job = scan->arena->job};
    const TextToken *token = scan->token;
    text_add(&cases, "(");
    for (; token->kind == ATOM_DIGITS || token_is_sign(token, "-,;"); token++) {
        if (token->kind == ATOM_DIGITS && token > scan->token && token[-1].kind == ATOM_DIGITS)
            break;
        if (token_is_sign(token, ",;"))
            text_add(&cases, token_is_sign(token, ";") ? "); (" : ", ");
        else
            text_add(&cases, token->lexeme->folded);
    }
    if (strchr(text_string(&cases), ';') && token[-1].kind == ATOM_DIGITS &&
        !token_is_sign(scan->token, ",;"))
        scan_offer(scan, scan_length_to(scan, token - 1),
                   arena_format(scan->arena, "%s)", cases.bytes));
    text_free(&cases);
}

// The rest of a sentence that says what a program's data stand for, and does not list them.
SCANNER(trace_legend) {
    const TextToken *token = scan->token, *last = scan->tokens->items + scan->tokens->count;
    for (; token < last && (token == scan->token || !token->starts_sentence); token++) {
        bool is_list = token->kind == ATOM_DIGITS && token_is_sign(token + 1, ",;") &&
                       token[2].kind == ATOM_DIGITS;
        if (is_list || token->asks || token_is_sign(token, "=") ||
            token_is_among(token, " не кроме вместо not "))
            return;
    }
    if (token > scan->token)
        scan_offer(scan, scan_length_to(scan, token - 1), NULL);
}
