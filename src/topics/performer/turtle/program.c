#include "topics/performer/turtle/program.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/performer/common.h"

static const struct {
    const char *spellings, *shown;
} VERBS[] = {
    {"вперед|forward|fd", TRANSLATABLE("Forward")},
    {"назад|backward|back|bk", TRANSLATABLE("Back")},
    {"направо|вправо|right|rt", TRANSLATABLE("Right")},
    {"налево|влево|left|lt", TRANSLATABLE("Left")},
    {"повтори|повторить|repeat", TRANSLATABLE("Repeat")},
    {"переместиться в точку|сместиться в точку|go to", TRANSLATABLE("Go to")},
    {"поднять хвост|подними хвост|поднять перо|lift tail|raise tail|tail up|pen up",
     TRANSLATABLE("Lift tail")},
    {"опустить хвост|опусти хвост|опустить перо|lower tail|tail down|pen down",
     TRANSLATABLE("Lower tail")},
};

static bool note_unknown(TurtleProgram *program, uint32_t letter) {
    Arena *arena = program->terms->arena;
    size_t term = terms_add_letter(program->terms, arena_format(arena, "%c", (char)letter));
    if (program->unknown != NO_TERM && program->unknown != term)
        return fail(arena->job, STATUS_UNSUPPORTED,
                    tr(arena->job, "a turtle's program with two unknowns is not supported"));
    program->unknown = term;
    return term != NO_TERM;
}

// An amount is the digits, signs and lone Latin letters that follow on the line.
static const Formula *read_amount(PerformerScript *script, TurtleProgram *program) {
    script_peek(script);
    const char *start = script->next, *next = start;
    for (int depth = 0; next < script->end;) {
        uint32_t character = unicode_latin_twin(utf8_next(&next, script->end));
        const char *after = next;
        uint32_t following = after < script->end ? utf8_next(&after, script->end) : 0;
        bool is_unknown = character >= 'a' && character <= 'z' && !unicode_is_letter(following);
        bool is_sign = character == U'·' || character == U'−' || character == U'–' ||
                       (character > 0 && character < 0x80 && strchr("+-*(", (int)character));
        depth += (character == '(') - (character == ')');
        if (is_unknown && !note_unknown(program, character))
            return NULL;
        if (is_unknown || (character >= '0' && character <= '9') ||
            (character == ')' && depth >= 0))
            script->next = next;
        else if (!is_sign && !unicode_is_blank(character))
            break;
    }
    if (script->next == start) {
        script_expected(script, tr(script->arena->job, "a whole number"));
        return NULL;
    }
    const char *text = arena_string(script->arena, start, (size_t)(script->next - start));
    return terms_parse(program->terms, text, FORMULA_AS_NUMBER);
}

static bool read_point(PerformerScript *script, TurtleProgram *program, TurtleCommand *command) {
    if (!script_require(script, "(", "("))
        return false;
    command->amounts[0] = read_amount(script, program);
    if (!command->amounts[0] || !script_require(script, ",|;", ","))
        return false;
    command->amounts[1] = read_amount(script, program);
    if (!command->amounts[1])
        return false;
    return script_require(script, ")", ")");
}

static bool take_verb(PerformerScript *script, TurtleVerb *verb) {
    const char *start = script->next;
    script_take(script, ",|;|.");
    for (*verb = 0; *verb < COUNT_OF(VERBS); ++*verb) {
        if (script_take(script, VERBS[*verb].spellings))
            return true;
    }
    script->next = start;
    return false;
}

bool turtle_sees_command(const PerformerScript *script) {
    PerformerScript ahead = *script;
    TurtleVerb verb;
    return take_verb(&ahead, &verb);
}

static bool read_block(PerformerScript *script, TurtleProgram *program, int depth);

static bool read_body(PerformerScript *script, TurtleProgram *program, int depth) {
    Job *job = script->arena->job;
    if (depth == LIMIT_NESTING)
        return fail(job, STATUS_LIMIT, tr(job, "the loops are nested deeper than the limit of %d"),
                    LIMIT_NESTING);
    script_take(script, "раза|раз|times");
    if (!script_require(script, "[|{", "[") || !read_block(script, program, depth + 1))
        return false;
    if (script_take(script, "]|}"))
        return true;
    return script_expected(script, tr(job, "a command or “]”"));
}

// command = verb amount | "Повтори" amount "[" command* "]" | "Поднять хвост" | …
static bool read_block(PerformerScript *script, TurtleProgram *program, int depth) {
    for (TurtleCommand command = {0}; take_verb(script, &command.verb);) {
        if (command.verb <= TURTLE_REPEAT)
            command.amounts[0] = read_amount(script, program);
        else if (command.verb == TURTLE_GO_TO)
            read_point(script, program, &command);
        size_t place = program->commands.count;
        if (job_failed(script->arena->job) ||
            !LIST_PUSH(script->arena->job, &program->commands, command))
            return false;
        if (command.verb == TURTLE_REPEAT && !read_body(script, program, depth))
            return false;
        program->commands.items[place].end = program->commands.count;
    }
    return true;
}

bool turtle_read_commands(PerformerScript *script, Terms *terms, TurtleProgram *program) {
    *program = (TurtleProgram){terms, .unknown = NO_TERM};
    return read_block(script, program, 0);
}

bool turtle_parse(Source source, Terms *terms, TurtleProgram *program) {
    Job *job = terms->arena->job;
    PerformerScript script = script_on(terms->arena, source);
    if (!turtle_read_commands(&script, terms, program))
        return false;
    script_take(&script, ".");
    if (!script_peek(&script) && program->commands.count > 0)
        return true;
    script_expected(&script, tr(job, "a command"));
    return advise(
        job,
        tr(job,
           "The commands are Forward n, Back n, Right m, Left m, Lift tail, Lower tail and Repeat k [ … ]."));
}

static bool has_own_line(const TurtleCommand *command) {
    return command->verb >= TURTLE_REPEAT;
}

static void add_listing(Text *text, const TurtleProgram *program, size_t start, size_t end,
                        bool is_outermost) {
    const TurtleCommand *commands = program->commands.items, *last = NULL;
    for (size_t i = start; i < end; last = &commands[i], i = commands[i].end) {
        const TurtleCommand *command = &commands[i];
        if (last)
            text_add(text,
                     is_outermost && (has_own_line(command) || has_own_line(last)) ? "\n" : " ");
        text_add(text, tr(text->job, VERBS[command->verb].shown));
        if (command->verb > TURTLE_GO_TO)
            continue;
        const char *amount = terms_spell(program->terms, command->amounts[0], VOICE_SUBJECT);
        if (command->verb == TURTLE_GO_TO)
            text_format(text, " (%s, %s)", amount,
                        terms_spell(program->terms, command->amounts[1], VOICE_SUBJECT));
        else
            text_format(text, " %s", amount);
        if (command->verb == TURTLE_REPEAT) {
            text_add(text, " [");
            add_listing(text, program, i + 1, command->end, false);
            text_add(text, "]");
        }
    }
}

const char *turtle_listing(const TurtleProgram *program) {
    Text text = {.job = program->terms->arena->job};
    add_listing(&text, program, 0, program->commands.count, true);
    text_add(&text, "\n");
    return text_string(&text);
}
