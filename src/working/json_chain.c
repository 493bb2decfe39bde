// The stages of a chain, which are most of a trace's JSON.
#include "working/json_pen.h"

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

enum { LONGEST_QUICK_STAGE = JSON_ROOM / 4 };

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
    return !(flag_escapes(last) & word_at(TOP_BITS + (done + 8 - length)));
}

static inline char *pen_stage_text(JsonDesk *desk, char *pen, const Stage *stage, Text *ascii) {
    size_t length = stage->plain_length;
    bool is_quick = length > 0 && length <= LONGEST_QUICK_STAGE && !ascii;
    if (LIKELY(is_quick && copy_plain(pen, stage_plain(stage), length)))
        return pen + length;
    json_put_down(desk, pen);
    json_escape_phrase(desk->output, stage->phrase, ascii);
    return json_take_pen(desk);
}

char *pen_json_chain(JsonDesk *desk, char *pen, const Chain *chain, Text *ascii) {
    pen = pen_string(pen, ",\"stages\":[");
    const Stage *stages = chain->stages;
    for (size_t i = 0, count = chain->count; i < count; i++) {
        const Opening *opening = &OPENINGS[stages[i].link];
        pen = pen_json_item(desk, pen, i);
        memcpy(pen, opening, sizeof *opening);
        pen = pen_stage_text(desk, pen + opening->length, &stages[i], ascii);
        *pen++ = '"';
        pen = pen_json_span(pen, ",\"span\":[", stages[i].span);
        *pen++ = '}';
    }
    *pen++ = ']';
    return pen;
}
