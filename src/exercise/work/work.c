#include "exercise/work/work.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "exercise/work/pieces.h"
#include "exercise/written.h"

bool work_open(Arena *arena, const Source *source, Work *work) {
    Job *job = arena->job;
    *work = (Work){arena, source};
    for (const char *line = source->text; *line && !job_failed(job);) {
        size_t length = strcspn(line, "\n");
        if (work->texts.count == LIMIT_WORK_LINES)
            return fail(job, STATUS_LIMIT, tr(job, "a work is limited to %d lines"),
                        LIMIT_WORK_LINES);
        (void)LIST_PUSH(job, &work->texts, arena_string(arena, line, length));
        line += length + (line[length] == '\n');
    }
    return !job_failed(job);
}

bool work_refuse(const Work *work, size_t number, const char *cause) {
    Span span = source_line_around(work->source, 0);
    for (size_t line = 1; line < number; line++)
        span = source_line_around(work->source, span.end + 1);
    return fail_at(work->arena->job, STATUS_BAD_INPUT, work->source, span, "%s", cause);
}

bool side_relation_holds(SideRelation relation, int order) {
    switch (relation) {
    case SIDE_UNEQUAL: return order != 0;
    case SIDE_LESS: return order < 0;
    case SIDE_AT_MOST: return order <= 0;
    case SIDE_GREATER: return order > 0;
    case SIDE_AT_LEAST: return order >= 0;
    default: return order == 0;
    }
}

bool claim_may_be_clipped(const WorkClaim *claim) {
    static const char CONNECTIVES[] =
        "значит итого итак тогда поэтому отсюда следовательно получ* как то и а но это есть будет "
        "равн* всего ответ так so then thus hence therefore since as because and but is get gives "
        "makes total answer";
    static const char FUNCTIONS[] = "цифр* числ* от из для по на код* модул* корень log lg не "
                                    "digit* of in for by root not";
    if (!*claim->before)
        return false;
    if (claim->sides.items[0].has_operation)
        return written_is_among(claim->before, FUNCTIONS);
    return !written_is_among(claim->before, CONNECTIVES);
}

// Passes "2) ", "b) ", "2. " and a bullet.
static const char *without_numbering(const char *text) {
    const char *next = text;
    uint32_t first = *text ? utf8_next(&next, text + strlen(text)) : 0;
    if (first == U'•' || first == U'—')
        return next;
    size_t digits = strspn(text, DECIMAL_DIGITS);
    if (unicode_is_letter(first))
        return *next == ')' ? next + 1 : text;
    bool is_label = text[digits] == ')' || (text[digits] == '.' && text[digits + 1] == ' ');
    return digits > 0 && digits < 3 && is_label ? text + digits + 1 : text;
}

static const char *lower_of(Arena *arena, const WorkPiece *piece) {
    return written_mapped(arena, piece->text, unicode_lower);
}

// «Ответ 5» at the line's start, or «Итак, ответ к задаче: 5». The label becomes plain words.
static const char *take_answer_label(Arena *arena, WorkPieces *pieces) {
    size_t word = 0;
    while (word < pieces->count &&
           !written_is_among(lower_of(arena, &pieces->items[word]), "ответ отв answer ans"))
        word++;
    size_t end = word + 1;
    while (end < pieces->count && pieces->items[end].kind == PIECE_WORD)
        end++;
    bool has_colon = end < pieces->count && pieces->items[end].joint == JOINT_COLON;
    if (word == pieces->count || (!has_colon && word > 0))
        return NULL;
    if (!has_colon)
        end = word;
    for (size_t i = word; i <= end; i++)
        pieces->items[i].kind = PIECE_BREAK;
    if (has_colon)
        return pieces->items[end].end;
    if (pieces->count > 1 && pieces->items[1].relation == SIDE_EQUAL)
        pieces->items[1].kind = PIECE_BREAK;
    return pieces->items[word].start; // the comparison of answers passes over it
}

// A formula goes on if its line ends with a sign, or the next starts with = or with + and has one.
static bool goes_on(const WorkPieces *pieces, const WorkPieces *next) {
    if (pieces->count == 0 || next->count == 0)
        return false;
    const WorkPiece *last = &pieces->items[pieces->count - 1], *first = next->items;
    bool has_equals = false;
    for (size_t i = 0; i < next->count; i++)
        has_equals |= next->items[i].relation == SIDE_EQUAL;
    bool is_open = last->relation == SIDE_EQUAL || (last->kind == PIECE_SIGN && pieces->count > 1);
    bool starts_with_words = first->kind == PIECE_WORD && strlen(first->text) > 2;
    if (is_open)
        return !starts_with_words && (last->kind != PIECE_SIGN || last[-1].kind != PIECE_SIGN);
    bool is_operand = last->kind == PIECE_OPERAND || last->kind == PIECE_CLOSE;
    return first->relation == SIDE_EQUAL || (is_operand && *first->text == '+' && has_equals);
}

static void add_continuations(Work *work, WorkPieces *pieces, WorkLine *line) {
    Arena *arena = work->arena;
    WorkPieces next = {0};
    for (size_t i = work->next; i < work->texts.count; i++) {
        next.count = 0;
        pieces_add_line(arena, work->texts.items[i], i + 1, &next);
        if (next.count == 0)
            continue;
        if (!goes_on(pieces, &next))
            break;
        // The sign at a break is written twice.
        if (strcmp(pieces->items[pieces->count - 1].text, next.items->text) == 0)
            pieces->count--;
        for (size_t j = 0; j < next.count; j++)
            (void)LIST_PUSH(arena->job, pieces, next.items[j]);
        work->next = i + 1;
        line->last_number = i + 1;
    }
    job_free(arena->job, next.items);
}

static WorkSide side_of(Arena *arena, const WorkPiece *first, const WorkPiece *end) {
    Text text = {.job = arena->job}, typed = {.job = arena->job};
    WorkSide side = {.line = first->line};
    for (const WorkPiece *piece = first; piece < end; piece++) {
        const char *gap = piece > first && piece->is_spaced ? " " : "";
        text_format(&text, "%s%s", gap, piece->text);
        text_format(&typed, "%s%.*s", gap, (int)(piece->end - piece->start), piece->start);
        side.has_words |= piece->kind == PIECE_NAME;
        side.has_operation |= piece->kind == PIECE_SIGN && piece > first;
    }
    side.text = arena_keep(arena, &text);
    side.typed = arena_keep(arena, &typed);
    for (const char *next = side.text, *last = next + strlen(next); next < last;)
        side.has_operation |= unicode_from_superscript(utf8_next(&next, last)) != 0;
    return side;
}

// In "x=3 y=4" the y starts a claim.
static bool starts_anew(const WorkPiece *piece, const WorkPiece *end, const WorkClaim *claim) {
    const char *text = piece->text;
    bool is_name = unicode_is_letter(utf8_next(&text, text + strlen(text)));
    return claim->sides.count > 0 && is_name && piece->is_spaced &&
           piece[-1].kind == PIECE_OPERAND && piece + 1 < end && piece[1].relation == SIDE_EQUAL &&
           !piece[1].is_spaced;
}

// Returns the piece after the claim.
static const WorkPiece *take_claim(Arena *arena, const WorkPiece *piece, const WorkPiece *end,
                                   WorkClaim *claim) {
    SideRelation relation = SIDE_FIRST;
    for (const WorkPiece *first = piece;; piece++) {
        bool is_over = piece == end || piece->kind <= PIECE_BREAK || starts_anew(piece, end, claim);
        if (!is_over && piece->kind != PIECE_RELATION)
            continue;
        if (piece > first) {
            WorkSide side = side_of(arena, first, piece);
            side.relation = claim->sides.count > 0 ? relation : SIDE_FIRST;
            (void)LIST_PUSH(arena->job, &claim->sides, side);
        }
        if (is_over)
            return piece;
        relation = piece->relation;
        first = piece + 1;
    }
}

static void take_claims(Work *work, const WorkPieces *pieces, WorkLine *line) {
    Arena *arena = work->arena;
    Text lead = {.job = arena->job};
    WorkClaim claim = {.before = ""};
    for (const WorkPiece *piece = pieces->items, *end = piece + pieces->count; piece < end;) {
        if (piece->kind == PIECE_BREAK) {
            claim.joint = piece->joint > claim.joint ? piece->joint : claim.joint;
            claim.before = "";
            piece++;
        } else if (piece->kind == PIECE_WORD) {
            claim.before = lower_of(arena, piece++);
            text_format(&lead, "%s%s", lead.length > 0 ? " " : "", claim.before);
            work->is_checking |= written_is_among(claim.before, "проверк* проверим check*");
        } else {
            piece = take_claim(arena, piece, end, &claim);
            claim.lead = arena_string(arena, text_string(&lead), lead.length);
            claim.after = piece < end && piece->kind == PIECE_WORD ? lower_of(arena, piece) : "";
            claim.is_check = work->is_checking;
            if (claim.sides.count > 0)
                (void)LIST_PUSH(arena->job, &line->claims, claim);
            claim = (WorkClaim){.before = ""};
            text_truncate(&lead, 0);
        }
    }
    text_free(&lead);
}

static bool says_something(const WorkPieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        const WorkPiece *piece = &pieces->items[i];
        bool is_rule = piece->text[strspn(piece->text, "_")] == '\0';
        if (piece->kind == PIECE_WORD || (piece->kind == PIECE_OPERAND && !is_rule))
            return true;
    }
    return pieces->count == 1 && pieces->items->kind == PIECE_RELATION;
}

static bool is_doubted(Arena *arena, const char *text) {
    static const char DOUBTS[] = "ли если пусть не нет ложь ложно неверно противореч* whether if "
                                 "suppose not no false wrong";
    return strchr(text, '?') || written_mentions(arena, text, DOUBTS);
}

const WorkLine *work_take_line(Work *work) {
    Arena *arena = work->arena;
    const char *text = work->texts.items[work->next++];
    text = without_numbering(written_trimmed(arena, text, strlen(text)));
    WorkPieces pieces = {0};
    pieces_add_line(arena, text, work->next, &pieces);
    WorkLine *line = says_something(&pieces) ? arena_alloc(arena, sizeof *line) : NULL;
    if (line) {
        *line = (WorkLine){work->next, work->next, text, take_answer_label(arena, &pieces),
                           .is_doubted = is_doubted(arena, text)};
        // A check is over at the answer, which may be a number on a line of its own.
        work->is_checking &= !line->answer && pieces.count > 1;
        add_continuations(work, &pieces, line);
        pieces_settle(arena, &pieces);
        take_claims(work, &pieces, line);
    }
    job_free(arena->job, pieces.items);
    if (!line || !LIST_PUSH(arena->job, &work->lines, line))
        return NULL;
    return line;
}
