// The stages of a chain, which are most of a trace's JSON.
#include "working/json.h"

typedef struct {
    char text[2 * TEXT_SLACK - 1];
    uint8_t length;
} Opening;

#define OPENING_TEXT(link) "{\"link\":\"" link "\",\"text\":\""
#define OPENING(link)                                                                              \
    { OPENING_TEXT(link), sizeof OPENING_TEXT(link) - 1 }

static const Opening OPENINGS[] = {
    [LINK_NONE] = OPENING("none"),       [LINK_EQUALS] = OPENING("equals"),
    [LINK_IMPLIES] = OPENING("implies"), [LINK_THEN] = OPENING("then"),
    [LINK_COLON] = OPENING("colon"),
};

enum { LONGEST_CLOSING = sizeof "\"}," + LONGEST_JSON_SPAN };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

// Has a top bit set for each control character, quote and backslash, since subtracting 1 from a
// zero byte, or a blank from what is less, wraps round.
static inline uint64_t flag_escapes(uint64_t word) {
    uint64_t controls = word - EACH_BYTE(' ');
    uint64_t quotes = (word ^ EACH_BYTE('"')) - EACH_BYTE(1);
    uint64_t backslashes = (word ^ EACH_BYTE('\\')) - EACH_BYTE(1);
    return (controls | quotes | backslashes) & ~word;
}

static inline uint64_t word_at(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// Copies eight bytes at a time, as pen_copy does. False if some of them need an escape.
static inline bool copy_plain(char *pen, const char *bytes, size_t length) {
    static const char TOP_BITS[16] = "\x80\x80\x80\x80\x80\x80\x80\x80";
    size_t done = 0;
    for (; done + 8 < length; done += 8) {
        if (flag_escapes(word_at(bytes + done)) & EACH_BYTE(0x80))
            return false;
        memcpy(pen + done, bytes + done, 8);
    }
    uint64_t last = word_at(bytes + done);
    memcpy(pen + done, &last, 8);
    return !(flag_escapes(last) & word_at(TOP_BITS + done + 8 - length));
}

// Returns a pen with room to close the stage, or NULL.
static inline char *open_stage(Output *output, const Stage *stage, Text *ascii) {
    const Opening *opening = &OPENINGS[stage->link];
    size_t length = stage->plain_length;
    char *pen = output_reserve(output, sizeof *opening + length + LONGEST_CLOSING);
    if (!pen)
        return NULL;
    memcpy(pen, opening, sizeof *opening);
    pen += opening->length;
    if (LIKELY(length > 0 && !ascii && copy_plain(pen, stage_plain(stage), length)))
        return pen + length;
    output_settle(output, pen);
    json_escape_phrase(output, stage->phrase, ascii);
    return output_reserve(output, LONGEST_CLOSING);
}

void json_chain(Output *output, const Chain *chain, Text *ascii) {
    output_string(output, ",\"stages\":[");
    const Stage *stage = chain->stages, *end = stage + chain->count;
    for (; stage < end; stage++) {
        char *pen = open_stage(output, stage, ascii);
        if (!pen)
            return;
        *pen++ = '"';
        pen = pen_json_span(pen, ",\"span\":[", stage->span);
        *pen++ = '}';
        *pen++ = stage + 1 < end ? ',' : ']';
        output_settle(output, pen);
    }
    if (chain->count == 0)
        output_string(output, "]");
}
