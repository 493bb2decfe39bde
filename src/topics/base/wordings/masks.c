// Numbers with stars for their lost digits: 10**1₂.
#include <ctype.h>
#include <stdlib.h>

#include "topics/base/wordings/numeral.h"
#include "topics/base/wordings/templates.h"

enum { LONGEST_MASK = 20 };

// Its value is the digits and stars, then a space and the base if it has one. The base may have
// lost its place, as in *216.
SCANNER(base_mask) {
    static const char *const LOST_BASES[] = {"16", "8", "2"};
    Source source;
    Scribe scribe = scribe_on(scan, &source);
    Cursor *cursor = &scribe.cursor;
    char mask[LONGEST_MASK + 1] = "";
    size_t length = 0;
    for (; length < LONGEST_MASK; cursor_advance(cursor)) {
        char symbol = cursor_peek(cursor) == '*' ? '*' : figure_character(cursor_peek(cursor));
        if (!symbol || !strchr("*0123456789ABCDEF", symbol))
            break;
        mask[length++] = symbol;
    }
    bool starts_inside = scan->token->is_glued && scan->token > scan->tokens->items &&
                         !token_is_sign(scan->token - 1, "=(:");
    if (!strchr(mask, '*') || length < 2 || starts_inside)
        return;
    uint32_t end = cursor->at;
    if (take_subscript(cursor, &scribe.text)) {
        scan_offer(scan, cursor->at,
                   arena_format(scan->arena, "%s %s", mask, arena_keep(scan->arena, &scribe.text)));
        return;
    }
    text_free(&scribe.text);
    scan_offer(scan, end, arena_string(scan->arena, mask, length));
    for (size_t i = 0; i < COUNT_OF(LOST_BASES); i++) {
        size_t size = strlen(LOST_BASES[i]);
        if (length > size + 1 && strcmp(mask + length - size, LOST_BASES[i]) == 0) {
            scan_offer(
                scan, end,
                arena_format(scan->arena, "%.*s %s", (int)(length - size), mask, LOST_BASES[i]));
            return;
        }
    }
}

// base_masked("mask base"): the conditions that it puts on x.
FUNCTION(base_masked) {
    const char *mask = arguments->texts[0];
    size_t length = strcspn(mask, " ");
    char *end;
    unsigned long base = strtoul(mask + length, &end, 10);
    if (base < 2 || *end)
        return NULL;
    Text conditions = {.job = arguments->arena->job};
    text_format(&conditions, "length(x, %lu) = %zu", base, length);
    bool fits = true;
    for (size_t i = 0; i < length; i++) {
        int digit = isdigit((unsigned char)mask[i]) ? mask[i] - '0' : mask[i] - 'A' + 10;
        if (mask[i] == '*')
            continue;
        fits &= (unsigned long)digit < base;
        size_t run = strcspn(mask + i, "* "), after = length - i - run;
        if (i == 0)
            text_format(&conditions, ", starts(x, %lu, %.*s)", base, (int)run, mask);
        else if (after == 0)
            text_format(&conditions, ", ends(x, %lu, %.*s)", base, (int)run, mask + i);
        else
            text_format(&conditions, ", ends(x div %lu^%zu, %lu, %.*s)", base, after, base,
                        (int)run, mask + i);
        i += run - 1;
    }
    const char *text = arena_keep(arguments->arena, &conditions);
    return fits ? text : NULL;
}
