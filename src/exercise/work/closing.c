#include "exercise/work/closing.h"

#include "exercise/written.h"

enum { MOST_ANSWER_LINES = 50 };

Closing closing_at(const WorkLine *line) {
    Closing closing = {line};
    for (size_t i = 0; i < line->claims.count; i++)
        if (!line->claims.items[i].is_check)
            closing.claim = &line->claims.items[i];
    return closing;
}

Closing closing_find(const Work *work) {
    WorkLine *const *lines = work->lines.items;
    size_t count = work->lines.count;
    for (size_t i = count; i-- > 0;) {
        if (!lines[i]->answer)
            continue;
        bool is_below = !*answer_without_label(work->arena, lines[i]->answer) && i + 1 < count;
        return closing_at(lines[is_below ? i + 1 : i]);
    }
    for (size_t i = count; i-- > 0;) {
        Closing closing = closing_at(lines[i]);
        if (closing.claim ||
            is_verdict(work->arena, answer_without_label(work->arena, lines[i]->text)))
            return closing;
    }
    return closing_at(lines[count - 1]);
}

static const char *whole_text(const WorkLine *line) {
    return line->answer ? line->answer : line->text;
}

static bool agrees(const Marking *marking, const char *written) {
    return form_judge(marking->given, marking->answer, written) == AGREES;
}

// "yes (there is no conflict)"
static const char *without_aside(Arena *arena, const char *text) {
    const char *aside = strstr(text, " (");
    if (!aside || strpbrk(aside, DECIMAL_DIGITS))
        return text;
    return arena_string(arena, text, (size_t)(aside - text));
}

// An answer may take the lines below its label, or several last lines.
static bool lines_agree(const Marking *marking, const Work *work, const WorkLine *line) {
    Arena *arena = work->arena;
    const char *below = whole_text(line), *above = below;
    for (size_t i = line->number; i < work->texts.count && i < line->number + MOST_ANSWER_LINES;
         i++)
        below = arena_format(arena, "%s\n%s", below, work->texts.items[i]);
    if (agrees(marking, below))
        return true;
    for (size_t i = 2; !line->answer && i <= line->number && i < MOST_ANSWER_LINES; i++) {
        above = arena_format(arena, "%s\n%s", work->texts.items[line->number - i], above);
        if (agrees(marking, above))
            return true;
    }
    return false;
}

static bool has_operation(const WorkClaim *claim) {
    for (size_t i = 0; i < claim->sides.count; i++)
        if (claim->sides.items[i].has_operation)
            return true;
    return false;
}

static bool is_listed(const WorkClaim *claim) {
    if (*claim->lead)
        return written_is_among(claim->lead, "и или либо and or");
    return claim->joint == JOINT_COMMA || claim->joint == JOINT_NONE;
}

// The claim's last side, with the name that it starts with: x = 6 of x = (14-2)/2 = 6.
static const char *result_of(Arena *arena, const WorkClaim *claim) {
    const WorkSide *first = claim->sides.items, *last = last_side(claim);
    bool has_name = first != last && !first->has_operation && !is_decimal(*first->text) &&
                    strlen(first->text) <= 2;
    return has_name ? arena_format(arena, "%s=%s", first->text, last->text) : last->text;
}

// The results of the line's last claims. Values that are just listed count only all together.
static bool results_agree(const Marking *marking, Arena *arena, Closing closing) {
    const WorkClaim *claim = closing.claim, *first = closing.line->claims.items;
    if (written_is_among(claim->before, "не not") || last_side(claim)->relation > SIDE_ABOUT ||
        (*claim->after && !answer_is_unit(arena, claim->after)))
        return false;
    const char *results = result_of(arena, claim);
    for (size_t count = 1; count < MOST_ANSWER_LINES; count++, claim--) {
        bool goes_back = claim > first && is_listed(claim);
        bool is_in_list = goes_back && !has_operation(claim) && !has_operation(claim - 1);
        bool is_alone = count == 1 && has_operation(claim);
        if (!is_in_list &&
            (agrees(marking, results) || (is_alone && agrees(marking, last_side(claim)->text))))
            return true;
        if (!goes_back || written_is_among(claim->lead, "или либо or"))
            return false;
        results = arena_format(arena, "%s, %s", result_of(arena, claim - 1), results);
    }
    return false;
}

bool closing_agrees(const Marking *marking, const Work *work, Closing closing) {
    const char *text = whole_text(closing.line);
    if (agrees(marking, text) || agrees(marking, without_aside(work->arena, text)))
        return true;
    if (closing.claim && results_agree(marking, work->arena, closing))
        return true;
    // Else the last line is words: «Значит, столбцы идут так: zyxw».
    const char *colon = closing.line->answer ? NULL : strrchr(text, ':');
    if (colon && colon[1] == ' ' && agrees(marking, colon + 1))
        return true;
    const char *exam = answer_spell(work->arena, marking->answer, SPELL_FOR_EXAM, 0);
    return strchr(exam, '\n') && lines_agree(marking, work, closing.line);
}

const char *closing_text(Arena *arena, Closing closing) {
    const WorkLine *line = closing.line;
    bool is_chain = closing.claim && (!line->answer || closing.claim->sides.count > 1);
    bool is_list = is_chain && closing.claim > line->claims.items && is_listed(closing.claim);
    return is_chain && !is_list ? last_side(closing.claim)->typed
                                : answer_without_label(arena, whole_text(line));
}

size_t closing_number(Closing closing) {
    return closing.claim ? last_side(closing.claim)->line : closing.line->number;
}
