// ОГЭ 7: the address of a file or a mailbox, or an IP address, put together from labelled pieces.
#include "core/effort.h"
#include "core/limits.h"
#include "core/unicode.h"
#include "topics/info/info.h"
#include "topics/info/network/address.h"

enum { MOST_ORDERS = 8 };

typedef struct {
    Calc *calc;
    const char *labels[LIMIT_PIECES], *texts[LIMIT_PIECES];
    size_t count;
    const char *target; // NULL for an IP address
    bool reuses;
    uint64_t steps;

    size_t path[2 * LIMIT_PIECES];
    const char *orders[MOST_ORDERS], *first_split, *addresses;
    size_t found;
} Jigsaw;

// Piece = (Label ")")? Text
static bool add_piece(Jigsaw *jigsaw, const char *piece) {
    Calc *calc = jigsaw->calc;
    Job *job = calc->job;
    if (jigsaw->count == LIMIT_PIECES)
        return fail(job, STATUS_LIMIT, tr(job, "there may be at most %d pieces"), LIMIT_PIECES);
    const char *text = piece, *label = calc_phrase(calc, "%zu", jigsaw->count + 1);
    size_t length = strcspn(text, ")");
    if (text[length]) {
        label = arena_string(calc->arena, text, length);
        text += length + 1;
    }
    text += strspn(text, " ");
    if (!*text || !*label)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the piece “%s” is empty"), piece);
    jigsaw->labels[jigsaw->count] = label;
    jigsaw->texts[jigsaw->count++] = text;
    return true;
}

// A value may hold several pieces, a line each.
static bool read_pieces(Calc *calc, Jigsaw *jigsaw) {
    *jigsaw = (Jigsaw){calc, .addresses = ""};
    FOR_EACH_VALUE(value, calc->given, "piece") {
        for (const char *next = value->text; *next; next += strspn(next, "\n")) {
            if (!add_piece(jigsaw, arena_string(calc->arena, next, strcspn(next, "\n"))))
                return false;
            next += strcspn(next, "\n");
        }
    }
    return true;
}

// What is left of the target after the piece, or NULL. Case and look-alikes do not count.
static const char *after_piece(const char *target, const char *piece) {
    const char *target_end = target + strlen(target), *piece_end = piece + strlen(piece);
    while (piece < piece_end) {
        if (target == target_end)
            return NULL;
        uint32_t wanted = unicode_upper(utf8_next(&target, target_end));
        if (unicode_latin_twin(wanted) !=
            unicode_latin_twin(unicode_upper(utf8_next(&piece, piece_end))))
            return NULL;
    }
    return target;
}

static void keep_order(Jigsaw *jigsaw, size_t length, const char *address) {
    Calc *calc = jigsaw->calc;
    const char *order = "", *split = "";
    if (jigsaw->found == MOST_ORDERS)
        return;
    for (size_t i = 0; i < length; i++) {
        size_t piece = jigsaw->path[i];
        order = calc_join(calc, order, "", jigsaw->labels[piece]);
        split = calc_join(calc, split, ", ",
                          calc_phrase(calc, "%s (%s)", calc_verbatim(calc, jigsaw->texts[piece]),
                                      calc_verbatim(calc, jigsaw->labels[piece])));
    }
    if (jigsaw->found == 0)
        jigsaw->first_split = split;
    if (!strstr(jigsaw->addresses, address))
        jigsaw->addresses = calc_join(calc, jigsaw->addresses, ", ", address);
    jigsaw->orders[jigsaw->found++] = order;
}

static bool is_free(Jigsaw *jigsaw, size_t depth, size_t piece) {
    if (!effort_add(jigsaw->calc->job, &jigsaw->steps, 1, LIMIT_INFO_CASES))
        return info_fail_search(jigsaw->calc->job);
    for (size_t i = 0; i < depth && !jigsaw->reuses; i++)
        if (jigsaw->path[i] == piece)
            return false;
    jigsaw->path[depth] = piece;
    return true;
}

static void spell_target(Jigsaw *jigsaw, const char *rest, size_t depth) {
    if (!*rest)
        keep_order(jigsaw, depth, jigsaw->target);
    for (size_t i = 0; i < jigsaw->count && depth < COUNT_OF(jigsaw->path); i++) {
        const char *after = after_piece(rest, jigsaw->texts[i]);
        if (after && is_free(jigsaw, depth, i))
            spell_target(jigsaw, after, depth + 1);
    }
}

static void spell_ip(Jigsaw *jigsaw, char text[LONGEST_ADDRESS + 1], size_t depth) {
    size_t length = strlen(text);
    Address address;
    if (depth == jigsaw->count && address_parse(text, &address) && !address.has_unknown &&
        strcmp(text, address_text(jigsaw->calc, address.bits)) == 0)
        keep_order(jigsaw, depth, address_text(jigsaw->calc, address.bits));
    for (size_t i = 0; i < jigsaw->count && depth < jigsaw->count; i++) {
        size_t added = strlen(jigsaw->texts[i]);
        if (length + added > LONGEST_ADDRESS || !is_free(jigsaw, depth, i))
            continue;
        memcpy(text + length, jigsaw->texts[i], added + 1);
        spell_ip(jigsaw, text, depth + 1);
    }
}

static const char *build_target(Calc *calc) {
    Job *job = calc->job;
    const Given *given = calc->given;
    const char *server = given_text(given, "server", "");
    if (given_has(given, "mailbox")) {
        if (!calc_uses_only(calc, "piece mailbox server"))
            return NULL;
        calc_say(calc, "%s", tr(job, "A mail address is: the mailbox, @, the server."));
        return calc_phrase(calc, "%s@%s", given_text(given, "mailbox", ""), server);
    }
    if (!calc_needs(calc, "scheme") || !calc_needs(calc, "file"))
        return NULL;
    const char *address = calc_phrase(calc, "%s://%s", given_text(given, "scheme", ""), server);
    FOR_EACH_VALUE(value, given, "folder")
        address = calc_join(calc, address, "/", value->text);
    calc_say(
        calc, "%s",
        given_has(given, "folder")
            ? tr(job,
                 "A file's address is: the protocol, ://, the server, then the folders and the file, each after a /.")
            : tr(job, "A file's address is: the protocol, ://, the server, /, the file."));
    return calc_join(calc, address, "/", given_text(given, "file", ""));
}

static bool solve_pieces(Calc *calc) {
    Job *job = calc->job;
    Jigsaw jigsaw;
    if (!read_pieces(calc, &jigsaw))
        return false;
    if (calc->given->count == given_count(calc->given, "piece")) {
        char text[LONGEST_ADDRESS + 1] = "";
        calc_say(
            calc, "%s",
            tr(job,
               "An IP address is four numbers from 0 to 255 with dots between them. Only one order of the pieces gives that."));
        spell_ip(&jigsaw, text, 0);
        if (jigsaw.found == 0)
            return fail(job, STATUS_WRONG, "%s",
                        tr(job, "no order of the pieces makes an IP address"));
        if (strchr(jigsaw.addresses, ','))
            return fail(job, STATUS_WRONG, tr(job, "the pieces make several addresses: %s"),
                        jigsaw.addresses);
    } else {
        jigsaw.target = calc_needs(calc, "server") ? build_target(calc) : NULL;
        if (!jigsaw.target)
            return false;
        spell_target(&jigsaw, jigsaw.target, 0);
        // A piece such as / is used again only if the address cannot do without that.
        jigsaw.reuses = jigsaw.found == 0;
        if (jigsaw.reuses)
            spell_target(&jigsaw, jigsaw.target, 0);
        if (jigsaw.found == 0)
            return fail(job, STATUS_WRONG, tr(job, "%s cannot be made of these pieces"),
                        jigsaw.target);
    }
    if (job_failed(job))
        return false;
    calc_say(calc, tr(job, "The address is %s."), calc_verbatim(calc, jigsaw.addresses));
    calc_say(calc, tr(job, "Piece by piece: %s."), jigsaw.first_split);
    for (size_t i = 0; i < jigsaw.found; i++) {
        if (i > 0)
            answer_or(calc->answer);
        answer_word(calc->answer, jigsaw.orders[i]);
    }
    return true;
}

static const char *verbatim_slot(Calc *calc, const char *slot) {
    return calc_verbatim(calc, given_text(calc->given, slot, ""));
}

static bool state_pieces(Calc *calc) {
    Job *job = calc->job;
    Jigsaw jigsaw;
    if (!read_pieces(calc, &jigsaw))
        return false;
    if (given_has(calc->given, "mailbox"))
        calc_say(calc, tr(job, "The mailbox %s is on the server %s."),
                 verbatim_slot(calc, "mailbox"), verbatim_slot(calc, "server"));
    else if (given_has(calc->given, "file"))
        calc_say(calc,
                 tr(job, "The file %s is on the server %s, and is reached by the protocol %s."),
                 verbatim_slot(calc, "file"), verbatim_slot(calc, "server"),
                 verbatim_slot(calc, "scheme"));
    else
        calc_say(calc, "%s", tr(job, "A note with an IP address was torn up."));
    const char *folders = "", *pieces = "";
    FOR_EACH_VALUE(value, calc->given, "folder")
        folders = calc_join(calc, folders, "/", value->text);
    if (*folders)
        calc_say(calc, tr(job, "It lies in the folder %s."), calc_verbatim(calc, folders));
    for (size_t i = 0; i < jigsaw.count; i++)
        pieces = calc_join(calc, pieces, "  ",
                           calc_verbatim(calc, calc_phrase(calc, "%s)\u00A0%s", jigsaw.labels[i],
                                                           jigsaw.texts[i])));
    calc_say(
        calc,
        tr(job, "Write the labels of the pieces in the order in which they make the address: %s"),
        pieces);
    return true;
}

CALC_FORM(pieces)

static const Slot SLOTS[] = {
    {"piece", OPTION_TEXT, "PIECE",
     TRANSLATABLE("a piece of the address, with its label if that is not its number: “B) .txt”"),
     .repeats = true, .required = true},
    {"scheme", OPTION_TEXT, "NAME", TRANSLATABLE("the protocol: https")},
    {"server", OPTION_TEXT, "NAME",
     TRANSLATABLE("the server; without one, the pieces make an IP address")},
    {"folder", OPTION_TEXT, "NAME", TRANSLATABLE("a folder on the way to the file"),
     .repeats = true},
    {"file", OPTION_TEXT, "NAME", TRANSLATABLE("the file's name")},
    {"mailbox", OPTION_TEXT, "NAME", TRANSLATABLE("the mailbox's name")},
    {0},
};

const Form PIECES_FORM = {
    .name = "address",
    .title = TRANSLATABLE("An address from its pieces"),
    .exams = "oge7",
    .method = TRANSLATABLE(
        "Write the whole address first: protocol://server/file, mailbox@server, or four numbers up to 255. Then cut it into the pieces."),
    .slots = SLOTS,
    .state = pieces_state,
    .solve = pieces_solve,
};
