#include "exercise/work/pieces.h"

#include "core/affixes.h"
#include "core/unicode.h"
#include "exercise/written.h"

// A spelling comes before those that it begins with.
static const struct {
    const char *spellings;
    WorkPiece piece;
} MARKS[] = {
    {"<=> => -> → ⇒ ⟹ ⟶ ⇔", {PIECE_BREAK, .joint = JOINT_ARROW}},
    {"<<", {PIECE_SIGN, "<<"}},
    {">>", {PIECE_SIGN, ">>"}},
    {"<= ≤ ⩽", {PIECE_RELATION, .relation = SIDE_AT_MOST}},
    {">= ≥ ⩾", {PIECE_RELATION, .relation = SIDE_AT_LEAST}},
    {"!= <> ≠", {PIECE_RELATION, .relation = SIDE_UNEQUAL}},
    {"== := =", {PIECE_RELATION, .relation = SIDE_EQUAL}},
    {"≈ ~", {PIECE_RELATION, .relation = SIDE_ABOUT}},
    {"<", {PIECE_RELATION, .relation = SIDE_LESS}},
    {">", {PIECE_RELATION, .relation = SIDE_GREATER}},
    {"** ^", {PIECE_SIGN, "^"}},
    {"* · ⋅ ∙ • × ∗", {PIECE_SIGN, "*"}},
    {"//", {PIECE_SIGN, "//"}},
    {"/ ÷", {PIECE_SIGN, "/"}},
    {"+", {PIECE_SIGN, "+"}},
    {"- − – ‑", {PIECE_SIGN, "-"}},
    {"%", {PIECE_SIGN, "%"}},
    {"&", {PIECE_SIGN, "&"}},
    {"(", {PIECE_OPEN, "("}},
    {")", {PIECE_CLOSE, ")"}},
    {"... …", {PIECE_MARK, "…"}},
    {"| │", {PIECE_MARK, "|"}},
    {", ;", {PIECE_BREAK, .joint = JOINT_COMMA}},
    {":", {PIECE_BREAK, ":", .joint = JOINT_COLON}},
    {". ? — « » “ ” \" ✓ ✔", {PIECE_BREAK}},
};

static const WorkPiece NO_PIECE = {PIECE_BREAK, "", .is_spaced = true};

static uint32_t character_at(const char *text) {
    return *text ? utf8_next(&text, text + UTF8_MAX) : 0;
}

static bool is_script(uint32_t character) {
    return unicode_from_subscript(character) || unicode_from_superscript(character);
}

static bool is_figure(uint32_t character) {
    return (character >= '0' && character <= '9') || character == '_' || is_script(character);
}

static const char *past_letters(const char *text) {
    while (unicode_is_letter(character_at(text)))
        utf8_next(&text, text + UTF8_MAX);
    return text;
}

// Whether they all look Latin, as digits do; and are capitals, if that is wanted.
static bool may_be_digits(const char *start, const char *end, bool wants_capitals) {
    while (start < end) {
        uint32_t letter = utf8_next(&start, end), capital = unicode_upper(letter);
        bool looks_latin = unicode_latin_twin(capital) < 0x80 || capital == U'Д';
        if (!looks_latin || (wants_capitals && letter != capital))
            return false;
    }
    return true;
}

// The letters of 2a3c, 12x5 and BD₁₆, but not those of «5раз», 7mod2 or r13.
static bool joins_figures(const char *start, const char *end) {
    static const char *const WORDS[] = {"mod", "div", "r", "ост"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strlen(WORDS[i]) == (size_t)(end - start) && string_starts(start, WORDS[i]))
            return false;
    return may_be_digits(start, end, false);
}

// A point has digits on both sides. In x=3,y=4 the comma is none.
static bool is_point(const char *text) {
    if (*text != '.' && *text != ',')
        return false;
    const char *after = past_letters(text + 1);
    if (after == text + 1)
        return is_decimal(*after) || (*after == '(' && after[1] != ' ');
    bool is_glued = is_figure(character_at(after));
    bool names_value = after[strspn(after, " ")] == '=' && !is_glued;
    return may_be_digits(text + 1, after, !is_glued) && !names_value;
}

// Where the number, or the letter with its scripts, that starts here ends; or `start`.
static const char *past_operand(const char *start) {
    for (const char *next = start;;) {
        const char *letters = past_letters(next);
        size_t bracketed = *next == '[' ? strspn(next + 1, DECIMAL_DIGITS) : 0;
        bool has_point = is_point(letters) && may_be_digits(next, letters, true);
        bool is_glued = next > start || is_figure(character_at(letters)) || has_point;
        if (letters > next && is_glued && joins_figures(next, letters))
            next = letters;
        else if (is_figure(character_at(next)) || (next > start && is_point(next)))
            utf8_next(&next, next + UTF8_MAX);
        else if (bracketed > 0 && next[bracketed + 1] == ']')
            next += bracketed + 2;
        else
            return next;
    }
}

static WorkPiece read_mark(const char *text) {
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        for (const char *spelling = MARKS[i].spellings; *spelling;) {
            size_t length = strcspn(spelling, " ");
            if (strncmp(text, spelling, length) == 0) {
                WorkPiece piece = MARKS[i].piece;
                piece.end = text + length;
                return piece;
            }
            spelling += length + (spelling[length] == ' ');
        }
    }
    utf8_next(&text, text + UTF8_MAX);
    return (WorkPiece){PIECE_MARK, .end = text};
}

static WorkPiece read_piece(Arena *arena, const char *text) {
    WorkPiece piece = {PIECE_OPERAND, .end = past_operand(text)};
    if (piece.end == text)
        piece = (WorkPiece){PIECE_WORD, .end = past_letters(text)};
    if (piece.end == text)
        piece = read_mark(text);
    piece.start = text;
    if (!piece.text)
        piece.text = arena_string(arena, text, (size_t)(piece.end - text));
    if (piece.kind == PIECE_WORD && written_is_among(piece.text, "mod div xor shl shr sar rol ror"))
        piece.kind = PIECE_SIGN;
    return piece;
}

void pieces_add_line(Arena *arena, const char *text, size_t line, WorkPieces *pieces) {
    bool is_spaced = true;
    while (*text && !job_failed(arena->job)) {
        if (unicode_is_blank(character_at(text))) {
            utf8_next(&text, text + UTF8_MAX);
            is_spaced = true;
            continue;
        }
        WorkPiece piece = read_piece(arena, text);
        piece.is_spaced = is_spaced;
        piece.line = line;
        (void)LIST_PUSH(arena->job, pieces, piece);
        text = piece.end;
        is_spaced = false;
    }
}

// An index before the first wraps round, and so is past the last.
static const WorkPiece *piece_at(const WorkPieces *pieces, size_t index) {
    return index < pieces->count ? &pieces->items[index] : &NO_PIECE;
}

static bool is_long_word(const WorkPiece *piece) {
    return piece->kind == PIECE_WORD && utf8_count(piece->text, strlen(piece->text)) > 1 &&
           !may_be_digits(piece->start, piece->end, true);
}

static bool is_minus(const WorkPiece *piece) {
    return piece->kind == PIECE_SIGN && *piece->text == '-';
}

// Beside a word, a hyphen is a dash or a part of the word, unless it starts a number.
static void settle_dash(WorkPieces *pieces, size_t i) {
    WorkPiece *piece = &pieces->items[i];
    const WorkPiece *before = piece_at(pieces, i - 1), *after = piece_at(pieces, i + 1);
    bool starts_number = piece->is_spaced && !after->is_spaced && !is_long_word(after);
    if (!starts_number && (is_long_word(before) || is_long_word(after)))
        piece->kind = PIECE_WORD;
}

// "189 : 16" divides and "place 0: 7+15" does not, but "189: 16 = 11" does too.
static void settle_colon(WorkPieces *pieces, size_t i) {
    WorkPiece *piece = &pieces->items[i];
    const WorkPiece *before = piece_at(pieces, i - 1), *after = piece_at(pieces, i + 1);
    bool has_operands = (before->kind == PIECE_OPERAND || before->kind == PIECE_CLOSE) &&
                        (after->kind == PIECE_OPERAND || after->kind == PIECE_OPEN);
    bool starts_claim = piece_at(pieces, i - 2)->kind == PIECE_BREAK;
    bool is_small = starts_claim && piece_at(pieces, i + 2)->relation == SIDE_EQUAL &&
                    strlen(after->text) <= 2 && strlen(after->text) <= strlen(before->text);
    if (has_operands && (piece->is_spaced == after->is_spaced || is_small)) {
        piece->kind = PIECE_SIGN;
        piece->text = "/";
    }
}

static bool binds(const WorkPiece *piece) {
    return piece->kind == PIECE_SIGN || piece->kind == PIECE_RELATION;
}

static void settle_word(WorkPieces *pieces, size_t i) {
    WorkPiece *piece = &pieces->items[i];
    const WorkPiece *before = piece_at(pieces, i - 1), *after = piece_at(pieces, i + 1);
    if (written_is_among(piece->text, "x х") && before->kind == PIECE_OPERAND &&
        after->kind == PIECE_OPERAND) {
        piece->kind = PIECE_SIGN;
        piece->text = "*";
        return;
    }
    bool precedes_number =
        is_minus(after) && after->is_spaced && !piece_at(pieces, i + 2)->is_spaced;
    bool is_call = after->kind == PIECE_OPEN && !after->is_spaced;
    bool is_bound = binds(before) || (binds(after) && !precedes_number) || is_call;
    bool is_capitals = may_be_digits(piece->start, piece->end, true);
    bool starts_phrase = after->kind == PIECE_WORD && (i == 0 || before->kind == PIECE_BREAK);
    if (is_bound)
        piece->kind = is_long_word(piece) || is_call ? PIECE_NAME : PIECE_OPERAND;
    else if (is_capitals && !starts_phrase && !is_long_word(after))
        piece->kind = PIECE_OPERAND;
}

// Brackets that hold words are an aside. Within others, a comma ends nothing.
static void settle_brackets(Job *job, WorkPieces *pieces) {
    LIST(size_t) open = {0};
    size_t last_prose = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        WorkPiece *piece = &pieces->items[i];
        if (piece->kind == PIECE_WORD || (piece->kind == PIECE_RELATION && open.count > 0))
            last_prose = i;
        if (piece->kind == PIECE_OPEN)
            (void)LIST_PUSH(job, &open, i);
        if (piece->kind == PIECE_BREAK && piece->joint == JOINT_COMMA && open.count > 0)
            piece->kind = PIECE_MARK;
        if (piece->kind != PIECE_CLOSE || open.count == 0)
            continue;
        size_t start = open.items[--open.count];
        for (size_t j = start; j <= i && last_prose > start; j++)
            if (j == start || j == i || pieces->items[j].joint == JOINT_COMMA)
                pieces->items[j].kind = PIECE_BREAK;
    }
    job_free(job, open.items);
}

void pieces_settle(Arena *arena, WorkPieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++)
        if (is_minus(&pieces->items[i]))
            settle_dash(pieces, i);
    for (size_t i = 0; i < pieces->count; i++) {
        const WorkPiece *piece = &pieces->items[i];
        if (piece->kind == PIECE_WORD && *piece->text != '-')
            settle_word(pieces, i);
        else if (piece->joint == JOINT_COLON)
            settle_colon(pieces, i);
    }
    settle_brackets(arena->job, pieces);
}
