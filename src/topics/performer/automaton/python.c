// The algorithm as a program in Python, which keeps the record in the string s.
#include "math/formula/print.h"
#include "topics/performer/automaton/automaton.h"

typedef struct {
    Automaton *automaton;
    Arena *arena;
    Text text;
    bool fits;
} Writer;

const char *automaton_python_value(const Automaton *automaton, int base) {
    return arena_format(automaton->terms.arena, "int(%s, %d)",
                        automaton->may_vanish ? "s or '0'" : "s", base);
}

static const char *expression(Writer *writer, const Formula *formula) {
    writer->fits &= formula_is_exact_in_python(formula);
    return writer->fits ? terms_spell(&writer->automaton->terms, formula, VOICE_PYTHON) : "";
}

static const char *written(Writer *writer, const char *number, int base, int width) {
    const char *text = base == 10 ? arena_format(writer->arena, "str(%s)", number)
                                  : arena_format(writer->arena, "record(%s, %d)", number, base);
    if (base == 2)
        text = arena_format(writer->arena, "bin(%s)[2:]", number);
    return width ? arena_format(writer->arena, "%s.zfill(%d)", text, width) : text;
}

static const char *inverted(Writer *writer, const char *digits) {
    int base = writer->automaton->spelt_base;
    const char *digit =
        written(writer, arena_format(writer->arena, "%d - d", base - 1), base <= 10 ? 10 : base, 0);
    return arena_format(writer->arena, "''.join(%s for d in digits(%s))", digit, digits);
}

static const char *piece_text(Writer *writer, const AutomatonPiece *piece) {
    Arena *arena = writer->arena;
    if (piece->kind == PIECE_DIGITS)
        return arena_format(arena, "'%s'", piece->digits);
    if (piece->kind == PIECE_NUMBER)
        return written(writer, expression(writer, piece->number),
                       piece->base ? piece->base : writer->automaton->spelt_base, piece->width);
    const char *text = "s";
    if (piece->count < LONGEST_RECORD)
        text = arena_format(arena, piece->kind == PIECE_LAST ? "s[-%d:]" : "s[:%d]", piece->count);
    if (piece->is_reversed)
        text = arena_format(arena, "%s[::-1]", text);
    return piece->is_inverted ? inverted(writer, text) : text;
}

static const char *map_text(Writer *writer, const Edit *edit) {
    const char *pairs = "";
    for (int digit = 0; digit < MOST_BASE; digit++) {
        if (edit->images[digit])
            pairs = list_more(writer->arena, pairs, ", ",
                              arena_format(writer->arena, "'%c': '%s'", digit_character(digit),
                                           edit->images[digit]));
    }
    return arena_format(writer->arena, "''.join({%s}.get(c, c) for c in s)", pairs);
}

static const char *join_text(Writer *writer, const Edit *edit) {
    static const char *const KEPT[] = {"", "[1:]", "[:-1]"};
    const char *numbers = "";
    for (int i = 0; i < edit->count; i++)
        numbers = list_more(writer->arena, numbers, ", ", expression(writer, edit->numbers[i]));
    return arena_format(writer->arena, "''.join(%s for x in sorted([%s])%s%s)",
                        written(writer, "x", writer->automaton->spelt_base, 0), numbers,
                        KEPT[edit->omitted], edit->kind == EDIT_JOIN_DOWN ? "[::-1]" : "");
}

// The new value of s.
static const char *edit_text(Writer *writer, const Edit *edit, bool is_first) {
    Arena *arena = writer->arena;
    int base = writer->automaton->spelt_base;
    bool has_piece = edit->kind >= EDIT_APPEND && edit->kind <= EDIT_CHANGE_LAST;
    const char *piece = has_piece ? piece_text(writer, &edit->piece) : "";
    if (edit->kind <= EDIT_READ)
        writer->automaton->spelt_base = edit->count;
    switch (edit->kind) {
    case EDIT_BASE:
        return written(writer, is_first ? "N" : automaton_python_value(writer->automaton, base),
                       edit->count, edit->width);
    case EDIT_APPEND: return arena_format(arena, "s + %s", piece);
    case EDIT_PREPEND: return arena_format(arena, "%s + s", piece);
    case EDIT_INSERT: return arena_format(arena, "s[:len(s) // 2] + %s + s[len(s) // 2:]", piece);
    case EDIT_CHANGE_FIRST: return arena_format(arena, "%s + s[%d:]", piece, edit->count);
    case EDIT_CHANGE_LAST: return arena_format(arena, "s[:-%d] + %s", edit->count, piece);
    case EDIT_DROP_FIRST: return arena_format(arena, "s[%d:]", edit->count);
    case EDIT_DROP_LAST: return arena_format(arena, "s[:-%d]", edit->count);
    case EDIT_TRIM: return "s.lstrip('0') or s[:1]";
    case EDIT_INVERT: return inverted(writer, "s");
    case EDIT_INVERT_TAIL: return arena_format(arena, "s[:1] + %s", inverted(writer, "s[1:]"));
    case EDIT_INVERT_HEAD: return arena_format(arena, "%s + s[-1:]", inverted(writer, "s[:-1]"));
    case EDIT_REVERSE: return "s[::-1]";
    case EDIT_SWAP_ENDS: return "s[-1] + s[1:-1] + s[0] if len(s) > 1 else s";
    case EDIT_SORT_UP: return "''.join(sorted(s))";
    case EDIT_SORT_DOWN: return "''.join(sorted(s, reverse=True))";
    case EDIT_MAP: return map_text(writer, edit);
    case EDIT_SET: return written(writer, expression(writer, edit->numbers[0]), base, 0);
    case EDIT_JOIN_UP:
    case EDIT_JOIN_DOWN: return join_text(writer, edit);
    default: return "s";
    }
}

static bool uses_first_record(const Terms *terms) {
    for (size_t i = 0; i < terms->count; i++) {
        if (terms->items[i].quantity >= OF_FIRST_SUM)
            return true;
    }
    return false;
}

static void write_stages(Writer *writer, size_t start, size_t end) {
    Automaton *automaton = writer->automaton;
    Text *text = &writer->text;
    const char *target = uses_first_record(&automaton->terms) ? "first = s" : "s";
    if (start == 0 && automaton->stages.items[0].branches.items[0].edits.items[0].kind != EDIT_BASE)
        text_format(text, "    %s = str(N)\n", target);
    for (size_t i = start; i < end; i++) {
        const AutomatonStage *stage = &automaton->stages.items[i];
        automaton->spelt_base = stage->base;
        for (size_t j = 0; j < stage->branches.count; j++) {
            const AutomatonBranch *branch = &stage->branches.items[j];
            if (j > 0 && j + 1 == stage->branches.count && stage->is_complete)
                text_add(text, "    else:\n");
            else if (branch->condition)
                text_format(text, "    %s %s:\n", j ? "elif" : "if",
                            expression(writer, branch->condition));
            for (size_t k = 0; k < branch->edits.count; k++) {
                const Edit *edit = &branch->edits.items[k];
                bool is_first = i == 0 && k == 0 && edit->kind == EDIT_BASE;
                text_format(text, "%*s%s = %s\n", branch->condition || j ? 8 : 4, "",
                            is_first ? target : "s", edit_text(writer, edit, is_first));
            }
        }
    }
}

static void write_loop(Writer *writer, IntegerRange inputs) {
    Automaton *automaton = writer->automaton;
    Text *text = &writer->text;
    size_t count = automaton->stages.count, again = 0;
    while (again < count && !automaton->stages.items[again].repeats)
        again++;
    const char *loop = arena_format(writer->arena, "found = []\nfor N in range(%lld, %lld):\n",
                                    (long long)inputs.low, (long long)inputs.high + 1);
    if (again == count) {
        text_add(text, loop);
        write_stages(writer, 0, count);
        return;
    }
    text_add(text, "def once(N):\n");
    write_stages(writer, 0, again);
    text_format(
        text, "    return s\n\n%s    s = once(N)\n    for _ in range(%d):\n        s = once(%s)\n",
        loop, automaton->stages.items[again].repeats,
        automaton_python_value(automaton, automaton->stages.items[again].base));
    writer->fits &= again + 1 == count || !uses_first_record(&automaton->terms);
    write_stages(writer, again + 1, count);
}

static bool asks_of_record(const Automaton *automaton, bool *of_first) {
    bool asks = false;
    for (size_t i = 0; i < automaton->terms.count; i++) {
        int quantity = automaton->terms.items[i].quantity;
        bool is_used = quantity > OF_R && inquiry_uses(&automaton->inquiry, i);
        asks |= is_used;
        *of_first |= is_used && quantity >= OF_FIRST_SUM;
    }
    return asks;
}

void automaton_show_python(Automaton *automaton, IntegerRange inputs, Working *working) {
    Job *job = working->job;
    Writer writer = {
        automaton, &automaton->arena, {.job = job}, inquiry_fits_python(&automaton->inquiry)};
    write_loop(&writer, inputs);
    automaton->spelt_base = automaton->last_base;
    text_format(&writer.text, "    R = %s\n",
                automaton_python_value(automaton, automaton->last_base));
    bool of_first = false;
    if (asks_of_record(automaton, &of_first))
        text_add(&writer.text, "    s = s.lstrip('0') or s[:1]\n");
    if (!writer.fits || of_first)
        return;
    inquiry_add_python(&automaton->inquiry, &writer.text, 1);
    Text whole = {.job = job};
    if (strstr(text_string(&writer.text), "record("))
        text_add(
            &whole,
            "def record(x, base):\n    last = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'[x % base]\n"
            "    return record(x // base, base) + last if x >= base else last\n\n");
    if (strstr(text_string(&writer.text), "pairs("))
        text_format(
            &whole,
            "def pairs(s):\n    return [int(s[i] + s[j], %d) for i in range(len(s)) for j in range(len(s))\n"
            "            if i != j and s[i] != '0']\n\n",
            automaton->last_base);
    if (strstr(text_string(&writer.text), "digits("))
        text_add(&whole, "def digits(s):\n    return [int(c, 36) for c in s]\n\n");
    text_add(&whole, text_string(&writer.text));
    text_free(&writer.text);
    show_python(working, &whole);
}
