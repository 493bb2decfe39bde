// A cell or a heading as a pupil writes it, against the true one.
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "core/unicode.h"
#include "exercise/written.h"
#include "topics/trace/mark/truth.h"

static uint32_t without_line_marks(uint32_t character) {
    return character == U'␊' ? ' ' : unicode_latin_twin(character);
}

// Without what a pupil may add or leave out: quotes, brackets round a list, a question mark.
// The items are parted by single spaces.
static const char *essence(Arena *arena, const char *cell) {
    const char *plain = written_mapped(arena, written_plain(arena, cell), without_line_marks);
    Text text = {.job = arena->job};
    const char *next = written_without(arena, plain, "'\"[]{}?");
    for (next += strspn(next, " ,;"); *next; next += strspn(next, " ,;")) {
        size_t length = strcspn(next, " ,;");
        text_format(&text, "%s%.*s", text.length > 0 ? " " : "", (int)length, next);
        next += length;
    }
    return arena_keep(arena, &text);
}

static uint32_t point_for_comma(uint32_t character) {
    return character == ',' ? '.' : character;
}

static bool read_real(const char *text, double *real) {
    char *end;
    *real = strtod(text, &end);
    if (*end == '/' && is_decimal(end[1]))
        *real /= strtod(end + 1, &end);
    return end != text && !*end && !text[strspn(text, DECIMAL_DIGITS "+-./eE")];
}

// A real may be rounded to any place after the point that leaves a digit of it, or cut with "…".
static bool reals_agree(Arena *arena, const char *due, const char *cell) {
    const double noise = 1e-13; // 2.9999999999999996 is 3
    const char *text = written_mapped(arena, written_folded(arena, cell), point_for_comma);
    if (strncmp(text, "≈", strlen("≈")) == 0)
        text += strlen("≈");
    const char *dots = strstr(text, "…") ? strstr(text, "…") : strstr(text, "...");
    if (dots)
        text = arena_string(arena, text, (size_t)(dots - text));
    double right, written;
    if (!read_real(due, &right) || !read_real(text, &written))
        return false;
    const char *point = strchr(text, '.'), *exponent = strchr(text, 'e');
    size_t places = point ? strspn(point + 1, DECIMAL_DIGITS) : 0;
    if (!strpbrk(due, ".eE")) // a whole number is exact, though it may be shown as 7,0 or 7E+00
        return (point || exponent) && strlen(due) <= DBL_DIG && right == written;
    double unit = pow(10, (exponent ? strtod(exponent + 1, NULL) : 0) - (double)places);
    double allowed = 0;
    if (places > 0 && written != 0)
        allowed = dots ? unit : unit / 2;
    return fabs(right - written) <= allowed + fabs(right) * noise;
}

static int truth_of(Arena *arena, const char *cell) {
    const char *word = written_folded(arena, cell);
    if (written_is_among(word, "true истина да yes + и t 1 верно"))
        return 1;
    return written_is_among(word, "false ложь нет no - л f 0 неверно") ? 0 : -1;
}

bool cells_agree(Marking *marking, const TrueColumn *column, const char *due, const char *written) {
    Arena *scratch = &marking->working->scratch;
    if (!due)
        return false;
    if (strcmp(due, written) == 0)
        return true;
    arena_reset(scratch);
    bool is_printed = column->kind == COLUMN_OUTPUT;
    if (!is_printed &&
        written_is_among(written_folded(scratch, due), "true false истина ложь да нет"))
        return truth_of(scratch, due) == truth_of(scratch, written);
    const char *right = essence(scratch, due);
    return strcmp(right, essence(scratch, written)) == 0 || reals_agree(scratch, right, written);
}

bool cell_is_blank(const TrueColumn *column, const char *cell) {
    bool is_dash = written_is_among(cell, "– — ?") ||
                   (column->kind != COLUMN_CONDITION && strcmp(cell, "-") == 0);
    return !*cell || is_dash;
}

static const char *heading_essence(Arena *arena, const char *heading) {
    static const char *const SIGNS[][2] = {
        {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"<>", "!="}, {"==", "="}};
    const char *text = essence(arena, written_folded(arena, heading));
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        for (const char *sign = strstr(text, SIGNS[i][0]); sign; sign = strstr(text, SIGNS[i][0]))
            text = arena_format(arena, "%.*s%s%s", (int)(sign - text), text, SIGNS[i][1],
                                sign + strlen(SIGNS[i][0]));
    return written_without(arena, text, ":");
}

bool heading_names(Arena *arena, const TrueColumn *column, const char *cell, bool keeps_case) {
    if (column->kind == COLUMN_OUTPUT)
        return written_is_among(
            written_folded(arena, cell),
            "output вывод выводится выводнаэкран печать экран наэкране print writeln");
    if (keeps_case)
        return strcmp(column->heading, cell) == 0;
    return strcmp(heading_essence(arena, column->heading), heading_essence(arena, cell)) == 0;
}

bool heading_is_idle(Arena *arena, const char *cell) {
    return written_is_among(
        written_folded(arena, cell),
        "step* шаг* №* # no no. n номер* pass iteration итерация проход statement "
        "команда оператор действие line строка comment* remark* note* примечани* комментари*");
}
