// Reads a Turing machine's table as it is typed or pasted: with tabs, bars or spaces between its
// cells, or with a cell on each line.
#include "core/unicode.h"
#include "topics/performer/script.h"
#include "topics/performer/strings/turing.h"

// state = "q" "_"? (digit | lowered digit)+
static bool take_state(PerformerScript *script, int *state) {
    PerformerScript ahead = *script;
    if (!script_take(&ahead, "q"))
        return false;
    script_take(&ahead, "_");
    bool is_braced = script_take(&ahead, "{");
    int digits = 0;
    *state = 0;
    for (script_peek(&ahead); ahead.next < ahead.end && digits < 2; digits++) {
        const char *next = ahead.next;
        uint32_t character = utf8_next(&next, ahead.end), digit = unicode_from_subscript(character);
        digit = (digit ? digit : character) - '0';
        if (digit > 9)
            break;
        *state = *state * 10 + (int)digit;
        ahead.next = next;
    }
    if (digits == 0 || *state >= MOST_STATES || (is_braced && !script_take(&ahead, "}")))
        return false;
    *script = ahead;
    return true;
}

static char take_symbol(PerformerScript *script) {
    PerformerScript ahead = *script;
    int state;
    if (take_state(&ahead, &state))
        return 0;
    if (script_take(script, "lambda"))
        return BLANK;
    char symbol = symbol_of(script_peek(&ahead));
    if (!symbol)
        return 0;
    utf8_next(&ahead.next, ahead.end);
    const char *next = ahead.next;
    uint32_t following = next < ahead.end ? utf8_next(&next, ahead.end) : 0;
    if (unicode_is_letter(following) && following != 'q')
        return 0;
    *script = ahead;
    return symbol;
}

// order = symbol ","? ("L" | "R" | "N" | "S") ","? state
static bool take_order(PerformerScript *script, TuringOrder *order) {
    PerformerScript ahead = *script;
    order->written = take_symbol(&ahead);
    if (!order->written)
        return false;
    script_take(&ahead, ",");
    order->move = take_symbol(&ahead);
    script_take(&ahead, ",");
    if (!order->move || !strchr("LRNS", order->move) || !take_state(&ahead, &order->state))
        return false;
    *script = ahead;
    return true;
}

// Passes what stands between two cells, and counts its tabs and bars. A line's end makes that -1.
static int take_gap(PerformerScript *script) {
    int borders = 0;
    while (script->next < script->end) {
        const char *next = script->next;
        uint32_t character = utf8_next(&next, script->end);
        if (character == '\n')
            borders = -1;
        else if (character == '\t' || character == '|')
            borders += borders >= 0;
        else if (!unicode_is_blank(character))
            break;
        script->next = next;
    }
    return borders;
}

static bool take_rule_line(PerformerScript *script) {
    size_t length = strspn(script->next, "-:|+─┼ \t");
    if (length < 3 || script->next[length] != '\n')
        return false;
    script->next += length;
    return true;
}

static bool read_heading(PerformerScript *script, TuringTable *table) {
    size_t count = 0;
    for (take_gap(script); count < MOST_SYMBOLS; take_gap(script)) {
        if (take_rule_line(script))
            continue;
        char symbol = take_symbol(script);
        if (!symbol || strchr(table->symbols, symbol))
            break;
        table->symbols[count++] = symbol;
    }
    return count > 1;
}

// Borders tell the columns only if one stands before each of the row's commands.
static bool read_row(PerformerScript *script, TuringTable *table, int state) {
    TuringOrder orders[MOST_SYMBOLS];
    int columns[MOST_SYMBOLS], width = (int)strlen(table->symbols), count = 0, column = -1,
                               cells = 0;
    bool has_borders = true, has_dashes = false;
    for (; cells < width; cells++) {
        PerformerScript ahead = *script;
        int borders = take_gap(&ahead);
        bool is_order = take_order(&ahead, &orders[count]);
        if (!is_order && (borders < 0 || !script_take(&ahead, "-|—|–")))
            break;
        has_borders &= borders > 0;
        has_dashes |= !is_order;
        column += borders > 0 ? borders : 1;
        columns[count] = column;
        count += is_order;
        *script = ahead;
    }
    // Tabs at the end of a row show that its empty cells were kept.
    bool is_padded = script->next[strspn(script->next, " ")] == '\t' ||
                     script->next[strspn(script->next, " ")] == '|' || column >= cells;
    bool is_placed =
        count == width || (column < width && (has_dashes || (has_borders && is_padded)));
    for (int i = 0; i < count; i++)
        table->orders[state][is_placed && count < width ? columns[i] : i] = orders[i];
    table->unplaced[state] = is_placed ? 0 : count;
    table->has_row[state] = true;
    return count > 0;
}

size_t turing_read_table(Arena *arena, Source source, TuringTable *table) {
    Job *job = arena->job;
    PerformerScript script = script_on(arena, source);
    *table = (TuringTable){.first_state = MOST_STATES};
    const char *end = NULL;
    bool has_heading = read_heading(&script, table);
    for (int state; has_heading && take_state(&script, &state) && !table->has_row[state];
         take_gap(&script)) {
        if (!read_row(&script, table, state))
            break;
        table->first_state = state < table->first_state ? state : table->first_state;
        end = script.next + strspn(script.next, " \t|");
    }
    if (end)
        return (size_t)(end - source.text);
    script_expected(&script, has_heading ? tr(job, "a state and its commands, such as q0 λ, L, q1")
                                         : tr(job, "a row of symbols, such as λ 0 1"));
    return 0;
}

const char *turing_order_spell(Arena *arena, const TuringOrder *order) {
    return arena_format(arena, "%s, %c, q%d", symbol_spell(arena, order->written), order->move,
                        order->state);
}

const char *turing_table_text(Arena *arena, const TuringTable *table) {
    const char *text = "";
    for (const char *symbol = table->symbols; *symbol; symbol++)
        text = arena_format(arena, "%s\t%s", text, symbol_spell(arena, *symbol));
    for (int state = 0; state < MOST_STATES; state++) {
        if (!table->has_row[state])
            continue;
        text = arena_format(arena, "%s\nq%d", text, state);
        int count = table->unplaced[state] ? table->unplaced[state] : (int)strlen(table->symbols);
        for (int i = 0; i < count; i++) {
            const TuringOrder *order = &table->orders[state][i];
            text = arena_format(arena, "%s\t%s", text,
                                order->written ? turing_order_spell(arena, order) : "-");
        }
    }
    return text;
}

const TuringOrder *turing_order(const TuringTable *table, int state, char symbol) {
    const char *column = strchr(table->symbols, symbol);
    const TuringOrder *order = column ? &table->orders[state][column - table->symbols] : NULL;
    return order && order->written ? order : NULL;
}
