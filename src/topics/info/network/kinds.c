// Worksheet tasks on addresses.
#include "topics/info/info.h"
#include "topics/info/network/address.h"

#define DRAW_WORD(draw, words) (words)[random_below((draw)->data, COUNT_OF(words))]

static bool deal_pieces(Draw *draw, const char **pieces, size_t count) {
    random_shuffle(draw->data, pieces, count, sizeof *pieces);
    const char *lines = "";
    for (size_t i = 0; i < count; i++)
        lines = draw_format(draw, "%s%s%zu) %s", lines, i ? "\n" : "", i + 1, pieces[i]);
    given_set(&draw->task.given, "piece", lines);
    Answer answer = {.arena = draw->arena};
    return form_try(&draw->task.given, &answer, NULL) && answer_alternatives(&answer) == 1;
}

static bool draw_torn_ip(Draw *draw) {
    uint32_t bits = 0;
    for (int i = 0; i < 4; i++)
        bits = bits << 8 | (uint32_t)draw_between(draw, 30, 250);
    const char *rest = address_text(&(Calc){draw->job, draw->arena}, bits), *pieces[4];
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        size_t length = i + 1 < COUNT_OF(pieces) ? (size_t)draw_between(draw, 2, 4) : strlen(rest);
        if (length > strlen(rest) || length < 2)
            return false;
        pieces[i] = arena_string(draw->arena, rest, length);
        rest += length;
    }
    return deal_pieces(draw, pieces, COUNT_OF(pieces));
}

static bool draw_pieces(Draw *draw) {
    static const char *const PROTOCOLS[] = {"http", "https", "ftp"};
    static const char *const SERVERS[] = {"school", "lyceum", "museum", "library", "olymp", "club"};
    static const char *const ZONES[] = {"ru", "org", "net", "edu"};
    static const char *const NAMES[] = {"plan", "map", "photo", "tasks", "report", "poem", "index"};
    static const char *const TYPES[] = {"txt", "pdf", "jpg", "htm", "zip"};
    Given *given = draw_form(draw, &PIECES_FORM);
    if (draw->level == 3)
        return draw_torn_ip(draw);
    const char *protocol = DRAW_WORD(draw, PROTOCOLS), *server = DRAW_WORD(draw, SERVERS);
    const char *zone = DRAW_WORD(draw, ZONES), *name = DRAW_WORD(draw, NAMES);
    const char *type = DRAW_WORD(draw, TYPES);
    given_format(given, "server", "%s.%s", server, zone);
    if (draw->level == 1) {
        given_set(given, "mailbox", name);
        return deal_pieces(draw,
                           (const char *[]){name, "@", server, draw_format(draw, ".%s", zone)}, 4);
    }
    given_set(given, "scheme", protocol);
    given_format(given, "file", "%s.%s", name, type);
    const char *pieces[] = {protocol, "://", draw_format(draw, "%s.", server), zone,
                            "/",      name,  draw_format(draw, ".%s", type)};
    return deal_pieces(draw, pieces, COUNT_OF(pieces));
}

static bool draw_network(Draw *draw) {
    Calc calc = {draw->job, draw->arena};
    Given *given = draw_form(draw, &MASK_FORM);
    uint32_t host = (uint32_t)draw_between(draw, 11, 222) << 24;
    host |= (uint32_t)random_below(draw->data, 1 << 24);
    uint32_t mask = mask_of((unsigned)draw_between(draw, by_level(draw, 17, 18, 20), 22));
    int shape = DRAW_SHAPE(draw, 0, 1);
    if (draw->level < 3)
        given_set(given, "host", address_text(&calc, host));
    if (draw->level == 2 && shape) {
        given_set(given, "network", address_text(&calc, host & mask));
        given_set(given, "extreme", "min");
        given_set(given, "ask", "byte");
        return given_set(given, "byte", "3");
    }
    if (draw->level == 3)
        given_set(given, "network", address_text(&calc, host & mask));
    given_set(given, "mask", address_text(&calc, mask));
    if (draw->level == 1)
        return given_set(given, "ask", "network");
    if (draw->level == 2) {
        given_set(given, "ask", "last");
        return given_set(given, "write", "digits");
    }
    if (shape)
        given_format(given, "rule", "not ones multiple %d", draw_between(draw, 3, 5));
    else
        given_format(given, "rule", "ones > %u",
                     address_ones(host & mask) + (unsigned)draw_between(draw, 6, 8));
    return given_set(given, "ask", "addresses");
}

const DrawKind INFO_NETWORK_KINDS[] = {
    {"address", TRANSLATABLE("An address from its pieces"), 1, draw_pieces, "oge7"},
    {"network", TRANSLATABLE("IP addresses and masks"), 1, draw_network, "ege13"},
    {0},
};
