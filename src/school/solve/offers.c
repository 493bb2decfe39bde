#include "school/solve/offers.h"

enum { LONGEST_OFFER = 60, LONGEST_HEADING = 12 }; // in tokens

// The token after a box to tick, or a bullet and a capital; `at` if there is none.
static uint32_t past_bullet(const Tokens *tokens, uint32_t at) {
    const TextToken *token = &tokens->items[at], *box = token + token_is_sign(token, "-*");
    if (token_is_among(token, " ○ ◯ ☐ □ ● ◉ ⚪ "))
        return at + 1;
    if (box > token && token_is_among(box, " a b c d e ") && box->is_weighty &&
        token_is_sign(box + 1, ":."))
        return at + 3;
    if (box == token || !token_is_sign(box, "["))
        return at;
    box += 1 + token_is_among(box + 1, " x ");
    return token_is_sign(box, "]") ? (uint32_t)(box + 1 - tokens->items) : at;
}

bool offers_have_bullet(const Tokens *tokens, uint32_t at) {
    return past_bullet(tokens, at) > at;
}

// The token after a line such as «Варианты ответа:» or "Select one:"; `at` if there is none.
static uint32_t past_heading(const Tokens *tokens, uint32_t at) {
    const TextToken *token = &tokens->items[at], *end = token + 1;
    bool is_list = token_is_among(token, " варианты options choices ");
    if (!is_list &&
        !(token_is_among(token, " выберите select choose ") && token_is_among(end, " один one ")))
        return at;
    while (!end->starts_line && end - token < LONGEST_HEADING && !token_is_sign(end - 1, ":"))
        end++;
    return end->starts_line || token_is_sign(end - 1, ":") ? (uint32_t)(end - tokens->items) : at;
}

static void add(Offers *offers, Cut cut) {
    if (offers->count < MOST_OFFERS)
        offers->items[offers->count++] = cut;
}

static void find_labelled(const Tokens *tokens, uint32_t first, uint32_t to, Offers *offers) {
    for (uint32_t at = first; at < to; at++) {
        Cut cut;
        if (tokens->items[at].is_glued || !cut_label(tokens, at, &cut) || cut.body >= to)
            continue;
        size_t count = offers->count;
        if (cut.number == 1 && (count < 2 || cut.style == offers->items[0].style ||
                                at - offers->items[count - 1].body > LONGEST_OFFER))
            count = 0; // a new list starts
        offers->count = count;
        if (cut.number == count + 1 && (!count || cut.style == offers->items[0].style))
            add(offers, cut);
    }
}

bool offers_find(const Tokens *tokens, uint32_t from, uint32_t to, Offers *offers) {
    enum { LONGEST_LIST = MOST_OFFERS * LONGEST_OFFER };
    uint32_t first = 1 + (to - from > LONGEST_LIST ? to - LONGEST_LIST : from);
    uint32_t heading = 0, body = 0;
    *offers = (Offers){0};
    for (uint32_t at = first; at < to; at++) {
        const TextToken *token = &tokens->items[at];
        if (token->starts_line && offers_have_bullet(tokens, at))
            add(offers, (Cut){at, past_bullet(tokens, at)});
        if (token->starts_sentence && past_heading(tokens, at) > at) {
            heading = at;
            body = past_heading(tokens, at);
        }
    }
    offers->are_marked =
        heading ||
        (offers->count > 0 && !token_is_sign(&tokens->items[offers->items[0].body - 1], ":."));
    if (offers->count == 0)
        find_labelled(tokens, heading ? body : first, to, offers);
    if (offers->count == 0)
        for (uint32_t at = body; heading && at < to; at++)
            if (tokens->items[at].starts_line)
                add(offers, (Cut){at, at});
    offers->start = heading ? heading : offers->items[0].start;
    offers->items[offers->count] = (Cut){to};
    for (size_t i = 0; i < offers->count; i++)
        if (offers->items[i + 1].start - offers->items[i].body > LONGEST_OFFER ||
            token_is_sign(&tokens->items[offers->items[i + 1].start - 1], "?"))
            return false;
    return offers->count >= 2;
}

// An offer may have lost its subscript.
static bool agrees(const Given *given, const Answer *answer, const char *offer) {
    const AnswerPart *part = &answer->parts[0];
    if (form_judge(given, answer, offer) == AGREES)
        return true;
    return answer->count == 1 && part->tag == ANSWER_NUMERAL &&
           strcmp(offer, arena_format(answer->arena, "%s%u", part->text, (unsigned)part->base)) ==
               0;
}

const char *offers_pick(const Tokens *tokens, const Offers *offers, const Given *given,
                        const Answer *answer) {
    Arena *arena = answer->arena;
    for (const Cut *cut = offers->items; cut < offers->items + offers->count; cut++) {
        uint32_t start = cut->body, end = cut[1].start;
        end -= end > start + 1 && token_is_sign(&tokens->items[end - 1], ",;.`");
        start += start + 1 < end && token_is_sign(&tokens->items[start], "`");
        if (!agrees(given, answer, tokens_text(arena, tokens, start, end)))
            continue;
        if (!cut->number)
            return arena_format(arena, "%d", (int)(cut - offers->items) + 1);
        uint32_t name = cut->start + token_is_sign(&tokens->items[cut->start], "(");
        return tokens_text(arena, tokens, name, name + 1);
    }
    return NULL;
}
