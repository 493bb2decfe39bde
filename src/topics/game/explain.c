// The working: positions sorted into classes, and why the answer's starts are in theirs.
#include <string.h>

#include "topics/game/analysis.h"

enum { MOST_CLASSES = 8, MOST_RUNS = 10, MOST_ROWS = 8, MOST_REASONS = 4, LONGEST_TABLE = 100000 };

// Rising numbers, written as "9, 17, 19…36".
typedef struct {
    Text text;
    int64_t first, last;
    size_t count;
} Runs;

static void close_run(Runs *runs) {
    if (runs->count == 0 || runs->count > MOST_RUNS)
        return;
    text_format(&runs->text, "%s%lld", runs->count > 1 ? ", " : "", (long long)runs->first);
    if (runs->last > runs->first)
        text_format(&runs->text, "%s%lld", runs->last > runs->first + 1 ? "…" : ", ",
                    (long long)runs->last);
}

static void runs_add(Runs *runs, int64_t number) {
    if (runs->count == 0 || number > runs->last + 1) {
        close_run(runs);
        runs->first = number;
        runs->count++;
    }
    runs->last = number;
}

static const char *runs_finish(Runs *runs, Working *working) {
    close_run(runs);
    if (runs->count > MOST_RUNS)
        text_format(&runs->text, ", …, %lld", (long long)runs->last);
    return runs->count ? arena_keep(&working->scratch, &runs->text) : "—";
}

// W1, L2; in Russian В1, П2.
static const char *class_name(Arena *arena, int length) {
    Job *job = arena->job;
    return arena_format(arena, length % 2 ? tr(job, "W%d") : tr(job, "L%d"), (length + 1) / 2);
}

static const char *class_meaning(Working *working, const Game *game, int length) {
    Job *job = working->job;
    Arena *arena = &working->scratch;
    if (length == 0)
        return tr(job, "every move loses at once");
    if (length == 1 && !game->last_loses)
        return tr(job, "some move wins at once");
    const char *before = class_name(arena, length - 1);
    if (length % 2 == 0 && game->last_loses)
        return arena_format(
            arena, tr(job, "every move loses at once or leads to %s"),
            length == 2 ? before : arena_format(arena, "%s…%s", class_name(arena, 1), before));
    if (length == 2)
        return arena_format(arena, tr(job, "every move leads to %s"), before);
    if (length % 2)
        return arena_format(arena, tr(job, "some move leads to %s"), before);
    const char *first = class_name(arena, 1);
    return arena_format(arena,
                        length == 4 ? tr(job, "every move leads to %s or %s")
                                    : tr(job, "every move leads to %s…%s"),
                        first, before);
}

void explain_counting(const Game *game, Working *working) {
    Job *job = working->job;
    if (game->wins_if)
        working_say(
            working,
            tr(job, "If the last move loses, the win counts as the other player's next move."));
    if (game->last_loses)
        working_say(
            working,
            tr(job,
               "The last move loses, so count only the moves that the winner has made before it. A position from which every move loses at once is L0."));
}

void explain_method(const GameTask *task, Working *working) {
    Job *job = working->job;
    working_say(
        working,
        tr(job,
           "Sort the positions, going back from the end of the game. From Wk the player to move wins by his k-th move, and from Lk he loses by the other's k-th move. A position goes in the first class that fits it."));
    explain_counting(&task->game, working);
    if (task->game.repeat != REPEAT_FREELY)
        working_say(
            working,
            tr(job,
               "A position's class depends on which move is barred. The table is for the start, when none is."));
}

static int first_class(const Game *game) {
    return game->last_loses ? 0 : 1;
}

// Fills a phrase for each length from the first class up to `plies`.
static void sort_starts(Analysis *analysis, const Start *start, IntegerRange range, int plies,
                        const char **cells, Working *working) {
    int first = first_class(analysis->game);
    Runs runs[MOST_CLASSES + 1];
    for (int length = first; length <= plies; length++)
        runs[length] = (Runs){{.job = working->job}};
    for (int64_t value = range.low; value <= range.high && !job_failed(working->job); value++) {
        Situation position = start_with(start, value, 0);
        int length = analysis_length(analysis, &position, plies);
        if (length >= first && game_standing(analysis->game, &position) == GAME_GOES_ON)
            runs_add(&runs[length], value);
    }
    for (int length = first; length <= plies; length++)
        cells[length - first] = runs_finish(&runs[length], working);
}

static void show_classes(Analysis *analysis, const Start *start, IntegerRange range, int plies,
                         Working *working) {
    Job *job = working->job;
    Arena arena = {.job = job};
    int first = first_class(analysis->game);
    const char *cells[MOST_CLASSES + 1];
    sort_starts(analysis, start, range, plies, cells, working);
    for (int i = 0; i <= plies - first; i++)
        cells[i] = arena_text(&arena, cells[i]);
    working_table(working, (Column[]){{tr(job, "class")}, {tr(job, "rule")}, {"S"}}, 3);
    for (int length = first; length <= plies; length++)
        working_row(working, (const char *[]){class_name(&working->scratch, length),
                                              class_meaning(working, analysis->game, length),
                                              cells[length - first]});
    arena_free(&arena);
}

// The same start with what the first move can make of its known heaps.
static size_t list_neighbours(const Game *game, const Start *start, int64_t value, Start *rows) {
    Situation position = start_with(start, value, 0);
    size_t count = 1;
    rows[0] = *start;
    for (Turn turn = {0}; count < MOST_ROWS && game_next_turn(game, &position, &turn);) {
        Start row = *start;
        for (size_t i = 0; i < game->heaps; i++)
            if (row.position.heaps[i] != UNKNOWN_HEAP)
                row.position.heaps[i] = turn.after.heaps[i];
        size_t same = 0;
        while (same < count && memcmp(&rows[same].position, &row.position, sizeof(Situation)) != 0)
            same++;
        if (same == count)
            rows[count++] = row;
    }
    return count;
}

static void show_rows(Analysis *analysis, const Start *start, IntegerRange range, int plies,
                      Working *working) {
    Job *job = working->job;
    Start rows[MOST_ROWS];
    int first = first_class(analysis->game);
    Column columns[MOST_CLASSES + 2] = {{tr(job, "position")}};
    size_t count = list_neighbours(analysis->game, start, (range.low + range.high) / 2, rows);
    for (int length = first; length <= plies; length++)
        working_stage(working, length > first ? LINK_THEN : LINK_NONE, "%s — %s",
                      class_name(&working->scratch, length),
                      class_meaning(working, analysis->game, length));
    working_chain(working);
    for (int length = first; length <= plies; length++)
        columns[1 + length - first].heading =
            working_phrase(working, "%s: S", class_name(&working->scratch, length));
    working_table(working, columns, (size_t)(plies - first) + 2);
    for (size_t i = 0; i < count; i++) {
        const char *cells[MOST_CLASSES + 2] = {
            position_text(&working->scratch, &rows[i].position, start->heaps)};
        sort_starts(analysis, &rows[i], range, plies, cells + 1, working);
        working_row(working, cells);
    }
}

void explain_table(Analysis *analysis, const Start *start, const GameSearch *search, int plies,
                   Working *working) {
    Job *job = working->job;
    IntegerRange range = search->searched;
    if (search->is_cut_short)
        working_say(working,
                    tr(job, "The least values are wanted, so it is enough to go up to S = %lld."),
                    (long long)range.high);
    else if (search->is_proved_bound)
        working_say(working,
                    tr(job, "If S > %lld, even the strongest moves cannot end the game so soon."),
                    (long long)range.high);
    plies = plies < MOST_CLASSES ? plies : MOST_CLASSES;
    if (start->unknowns != 1 || range.high - range.low > LONGEST_TABLE)
        return;
    if (start->heaps == 1)
        show_classes(analysis, start, range, plies, working);
    else
        show_rows(analysis, start, range, plies, working);
}

static const char *classed(Analysis *analysis, const Situation *position, int plies,
                           Working *working) {
    Arena *arena = &working->scratch;
    const char *text = position_text(arena, position, analysis->game->heaps);
    GameStanding standing = game_standing(analysis->game, position);
    int length = analysis_length(analysis, position, plies);
    if (standing == LAST_MOVE_LOST)
        return arena_format(arena, tr(working->job, "%s loses at once"), text);
    if (length == 0 && !analysis->game->last_loses)
        return arena_format(arena, tr(working->job, "%s ends the game"), text);
    return arena_format(arena, "%s — %s", text, class_name(arena, length));
}

static void give_reason(Analysis *analysis, const Situation *position, int plies,
                        Working *working) {
    enum { MOST_SHOWN = 10 };
    Job *job = working->job;
    int length = analysis_length(analysis, position, plies);
    Turn turn = {0};
    working_stage(working, LINK_NONE, "%s", classed(analysis, position, plies, working));
    if (length % 2 == 1 && best_turn(analysis, position, length, &turn))
        working_stage(working, LINK_COLON, tr(job, "there is a move to %s"),
                      classed(analysis, &turn.after, length, working));
    for (int shown = 0;
         length % 2 == 0 && shown <= MOST_SHOWN && game_next_turn(analysis->game, position, &turn);
         shown++) {
        const char *after =
            shown < MOST_SHOWN ? classed(analysis, &turn.after, length, working) : "…";
        if (shown == 0)
            working_stage(working, LINK_COLON, tr(job, "the moves lead to %s"), after);
        else
            working_stage(working, LINK_THEN, "%s", after);
    }
    working_chain(working);
}

// The claim that the working is built on.
static const GameClaim *main_claim(const Question *question) {
    const GameClaim *found = NULL;
    for (const GameClaim *claim = question->claims;
         claim < question->claims + question->claim_count; claim++)
        if (!claim->is_denied && (!found || claim->kind == WINS_MAY))
            found = claim;
    return found;
}

static void list_hits(const Question *question, const GameSearch *search, Working *working) {
    Job *job = working->job;
    const GameClaim *claim = question->claims;
    Runs runs = {{.job = job}};
    for (size_t i = 0; i < search->hits.count; i++)
        runs_add(&runs, search->hits.items[i].value);
    const char *values = runs_finish(&runs, working);
    bool is_one = question->claim_count == 1 && !claim->is_denied;
    if (question->start.unknowns == 2)
        working_say(working,
                    tr(job, "Try every pair of heaps. Pairs that fit: %zu; their totals: %s."),
                    search->hits.count, values);
    else if (is_one && claim->kind == WINS_IN)
        working_say(working, tr(job, "Petya moves first, so the start must be in %s: S = %s."),
                    class_name(&working->scratch, claim_plies(claim)), values);
    else if (is_one && claim->kind == WINS_MAY && claim_plies(claim) == 2)
        working_say(
            working,
            tr(job, "A bad move is some move, not every one. So one move to W1 is enough: S = %s."),
            values);
    else
        working_say(working, tr(job, "The condition holds for S = %s."), values);
}

void explain_hits(Analysis *analysis, const Question *question, const GameSearch *search,
                  const Hit *picked, size_t count, Working *working) {
    const GameClaim *claim = main_claim(question);
    bool slips = claim && claim->kind == WINS_MAY;
    int plies = claim ? claim_plies(claim) : question_plies(question);
    if (question->claim_count > 0)
        list_hits(question, search, working);
    if (count == 0 || (question->claim_count > 0 && !claim))
        return;
    for (size_t i = 0; i < count && i < MOST_REASONS && !slips; i++)
        give_reason(analysis, &picked[i].position, plies, working);
    if (!slips)
        plies = analysis_length(analysis, &picked->position, plies);
    show_strategy(analysis, &picked->position, plies, slips, working);
}
