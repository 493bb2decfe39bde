// Offers a grammar each thing that copying may have done to a text's numbers.
#include <string.h>

#include "topics/base/wordings/scripts.h"

const char *const TREATMENT_NAMES[] = {"typed", "lost", "bits", "powers"};

static void offer(Scan *scan, Treatment treatment, const char *remark) {
    scan_offer_with(scan, (Offer){0, TREATMENT_NAMES[treatment], .remark = remark});
}

static bool is_prose(const TextToken *token) {
    const char *word = token->lexeme->folded;
    return token->kind == ATOM_WORD && word[strspn(word, "abcdef")] && word[1];
}

// Matches nothing, if the text has neither words nor a blank that could name the answer's base.
SCANNER(base_wordless) {
    const Tokens *tokens = scan->tokens;
    for (const TextToken *token = tokens->items; token < tokens->items + tokens->count; token++)
        if (is_prose(token) || token_is_sign(token, "=?>") || token_is_among(token, " → ⇒ "))
            return;
    scan_offer(scan, 0, NULL);
}

// Matches nothing, after a caption that can be passed over: what follows it asks for itself. Before
// a bare sum, words that are not understood may be the instruction.
SCANNER(base_after_caption) {
    bool caption_orders = false;
    for (const TextToken *token = scan->tokens->items; token < scan->token; token++)
        caption_orders |= token->is_order;
    for (const TextToken *token = scan->token; token < tokens_end(scan->tokens); token++) {
        bool is_question = token_is_sign(token, "?") || token_is_among(token, " → ⇒ ");
        if (token->is_order || (is_question && !caption_orders)) {
            scan_offer(scan, 0, NULL);
            return;
        }
    }
}

// Matches nothing, and offers the treatments that the text's signs allow.
SCANNER(base_treatment) {
    enum { FURTHEST = 400 };
    const Tokens *tokens = scan->tokens;
    bool has_scripts = false, has_sum = false, has_bits = false;
    for (const TextToken *token = tokens->items;
         token < tokens->items + tokens->count && token < tokens->items + FURTHEST; token++) {
        has_scripts |=
            token->kind == ATOM_SCRIPT || token_is_sign(token, "^") ||
            (token_is_sign(token, "_") && token->is_glued && token[1].kind == ATOM_DIGITS);
        has_sum |= token_is_sign(token, "+-");
        has_bits |= token->kind == ATOM_DIGITS && token->lexeme->folded[1] &&
                    digits_are_bits(token->lexeme->folded);
    }
    Job *job = scan->arena->job;
    offer(scan, AS_TYPED, NULL);
    if (has_scripts && !strstr(tokens->text, "="))
        return;
    offer(
        scan, SUBSCRIPTS_LOST,
        tr(job,
           "The subscripts were lost in copying, so a number's last digits are read as its base."));
    if (has_bits)
        offer(scan, BITS,
              tr(job, "No base is named for the zeros and ones, so they are read as binary."));
    if (has_sum && !has_scripts)
        offer(
            scan, EXPONENTS_LOST,
            tr(job,
               "The exponents were lost in copying, so a number's last digits are read as its exponent."));
}
