// Which performers a program uses, and which of them a name belongs to.
#include "core/spelling.h"
#include "lang/kumir/checker.h"
#include "lang/world/scenery.h"

enum { LONGEST_JUMP = 1000000000 };

typedef struct {
    const char *name;
    unsigned flag;
    const Native *commands;
} Performer;

static const Performer PERFORMERS[] = {
    {"Робот", PERFORMER_ROBOT, kumir_robot},
    {"Черепаха", PERFORMER_TURTLE, kumir_turtle},
    {"Чертежник", PERFORMER_DRAUGHTSMAN, kumir_draughtsman},
    {"Водолей", PERFORMER_POURER, kumir_pourer},
    {"Кузнечик", PERFORMER_GRASSHOPPER, kumir_grasshopper},
};

// Textbooks print ё where КуМир has е.
static const char *without_dots(const Checker *checker, const char *name) {
    static const char PLAIN_E[2] = "е"; // as long as ё, and without a NUL
    char *plain = program_text(checker->program, name, strlen(name));
    if (!plain)
        return "";
    for (char *dotted = strstr(plain, "ё"); dotted; dotted = strstr(dotted, "ё"))
        memcpy(dotted, PLAIN_E, sizeof PLAIN_E);
    return plain;
}

bool kumir_use_performer(Checker *checker, const Token *name) {
    const char *plain = without_dots(checker, name->key);
    Spelling spelling = spelling_of(plain, strlen(plain));
    for (const Performer *performer = PERFORMERS; performer < PERFORMERS + COUNT_OF(PERFORMERS);
         performer++) {
        if (strcmp(performer->name, plain) == 0) {
            checker->program->performers |= performer->flag;
            return true;
        }
        spelling_consider(&spelling, performer->name);
    }
    Job *job = checker->job;
    if (!spelling.best)
        return parser_refuse(
            &checker->parser, name->span,
            arena_format(checker->program->arena, tr(job, "the performer %s"), name->key));
    parser_error(&checker->parser, name->span, tr(job, "the name %s is unknown"), name->key);
    return advise(job, tr(job, "Did you mean %s?"), spelling.best);
}

// An exam answer is written without использовать, so a command brings on its own performer.
static bool bring_on(Checker *checker, const Performer *performer, const Token *command) {
    Program *program = checker->program;
    bool is_new = !(program->performers & performer->flag);
    program->performers |= performer->flag;
    if (!is_new || checker->is_bare)
        return true;
    return program_note(
        program, command->span,
        tr(checker->job, "КуМир itself needs the line «использовать %s» at the top"),
        performer->name);
}

// The length is part of the name: вперед 3. Returns 0 for any other name.
static int64_t jump_named(const char *name) {
    static const char FORWARD[] = "вперед ", BACK[] = "назад ";
    bool is_forward = strncmp(name, FORWARD, strlen(FORWARD)) == 0;
    if (!is_forward && strncmp(name, BACK, strlen(BACK)) != 0)
        return 0;
    int64_t length = 0;
    for (const char *digit = strchr(name, ' ') + 1; *digit; digit++) {
        if (*digit < '0' || *digit > '9' || length > LONGEST_JUMP / 10)
            return 0;
        length = 10 * length + (*digit - '0');
    }
    return is_forward ? length : -length;
}

// How well a command suits its place: its performer is there already, and it has brackets if it
// takes arguments. 0 if it does not.
static int suitability(const Checker *checker, const Performer *performer, const Native *command) {
    const Parser *parser = &checker->parser;
    Signature signature = kumir_signature(command);
    unsigned present = checker->program->performers;
    bool has_arguments = parser_at(parser, "(") && !token_is(parser_ahead(parser, 1), ")");
    bool fits = has_arguments == (signature.count > 0);
    if (present & performer->flag)
        return 2 + fits;
    // A number named by one word, such as температура, is more likely an undeclared variable.
    return !present && fits && (signature.result.count == 0 || strchr(command->name, ' '));
}

Node *kumir_performer_name(Checker *checker, const Token *name) {
    Program *program = checker->program;
    const char *plain = without_dots(checker, name->key);
    const Performer *owner = NULL;
    const Native *found = NULL;
    int best = 0;
    for (const Performer *performer = PERFORMERS; performer < PERFORMERS + COUNT_OF(PERFORMERS);
         performer++) {
        for (const Native *command = performer->commands; command->name; command++) {
            int score = strcmp(command->name, plain) ? 0 : suitability(checker, performer, command);
            if (score > best) {
                best = score;
                owner = performer;
                found = command;
            }
        }
    }
    if (found) {
        if (!bring_on(checker, owner, name))
            return NULL;
        return kumir_standard_call(checker, name, found);
    }
    for (int64_t i = 0; (program->performers & PERFORMERS_WITH_PENS) && i <= kumir_colour.high; i++)
        if (strcmp(plain, kumir_colour.labels[i]) == 0)
            return node_constant(program, name->span, &kumir_colour, value_integer(i));
    int64_t jump = jump_named(plain);
    bool may_hop = !program->performers || (program->performers & PERFORMER_GRASSHOPPER);
    if (jump == 0 || !may_hop || !bring_on(checker, &PERFORMERS[COUNT_OF(PERFORMERS) - 1], name))
        return NULL;
    Node *length = kumir_hidden_constant(checker, name->span, &kumir_integer, value_integer(jump));
    return node_native(program, name->span, &type_void, &kumir_hop, &length, 1);
}

void kumir_each_command(const Checker *checker, void (*visit)(void *context, const char *name),
                        void *context) {
    unsigned present = checker->program->performers;
    for (size_t i = 0; i < COUNT_OF(PERFORMERS); i++)
        for (const Native *command = PERFORMERS[i].commands; command->name; command++)
            if (present & PERFORMERS[i].flag)
                visit(context, command->name);
}
