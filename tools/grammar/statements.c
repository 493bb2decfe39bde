// A file's rules, forms and their lines.
#include <string.h>

#include "compiler.h"

enum { LONGEST_FILE = 1 << 20 };

typedef struct {
    Lexer lexer;
    Chain shared, own;
    bool is_in_form;
} File;

static void add_line(File *file, GrammarKind kind, uint32_t value, uint32_t child) {
    Grammar *grammar = file->lexer.grammar;
    chain_add(grammar, file->is_in_form ? &file->own : &file->shared,
              add_node(grammar, kind, value, child));
    if (file->is_in_form)
        grammar->wordings.items[grammar->wordings.count - 1].own = file->own.first;
}

static uint32_t rule_number(Grammar *grammar, const char *topic, const char *name) {
    char key[256];
    snprintf(key, sizeof key, "%s/%s", topic, name);
    uint32_t number = names_add(&grammar->rules, key);
    if (number == grammar->roots.count)
        APPEND(&grammar->roots, 0);
    return number;
}

static void parse_rule(Lexer *lexer, const char *name) {
    Grammar *grammar = lexer->grammar;
    lexer_expect(lexer, "=");
    uint32_t root = parse_choice(lexer), number = rule_number(grammar, lexer->topic, name);
    uint32_t earlier = grammar->roots.items[number];
    if (earlier) {
        grammar->nodes.items[earlier].next = root;
        root = add_node(grammar, PATTERN_CHOICE, 0, earlier);
    }
    grammar->roots.items[number] = root;
}

static void parse_form(File *file) {
    Lexer *lexer = &file->lexer;
    Wording wording = {add_string(lexer->grammar, lexer->topic), 0, file->shared.first};
    wording.form = add_string(lexer->grammar, lexer_take_text(lexer, SYMBOL_NAME, "a form's name"));
    APPEND(&lexer->grammar->wordings, wording);
    file->own = (Chain){0};
    file->is_in_form = true;
}

static void parse_stock(File *file) {
    Lexer *lexer = &file->lexer;
    Grammar *grammar = lexer->grammar;
    Chain words = {0}, denials = {0};
    char *text = copy_text(lexer->next, (size_t)(lexer->end - lexer->next));
    for (char *comment = strstr(text, "\n#"); comment; comment = strstr(comment, "\n#"))
        memset(comment, ' ', 1 + strcspn(comment + 1, "\n"));
    add_words(grammar, &words, text, KEY_STEM);
    add_words(grammar, &denials, "не not no", KEY_STEM);
    GrammarNode *nodes = grammar->nodes.items;
    for (uint32_t word = words.first; word; word = nodes[word].next)
        for (uint32_t denial = denials.first; denial; denial = nodes[denial].next)
            if (nodes[word].value == nodes[denial].value)
                nodes[word].kind = PATTERN_DENIAL;
    add_line(file, LINE_STOCK, 0, words.first);
}

static uint32_t parse_word_list(Lexer *lexer) {
    Chain words = {0};
    while (lexer->kind != SYMBOL_END)
        if (!lexer_take(lexer, "/") && !lexer_take(lexer, "|") && !lexer_take(lexer, ","))
            parse_words(lexer, &words);
    return words.first;
}

// `carry a b` is one line, and `needs a b/c` is two.
static void parse_slots(File *file, GrammarKind kind) {
    Lexer *lexer = &file->lexer;
    while (lexer->kind != SYMBOL_END) {
        Chain slots = {0};
        do {
            uint32_t name =
                add_string(lexer->grammar, lexer_take_text(lexer, SYMBOL_NAME, "a slot"));
            chain_add(lexer->grammar, &slots, add_node(lexer->grammar, TEMPLATE_SLOT, name, 0));
        } while (lexer_take(lexer, "/") || (kind == LINE_CARRY && lexer->kind != SYMBOL_END));
        add_line(file, kind, 0, slots.first);
    }
}

static void parse_loose(File *file) {
    Looseness looseness = LOOSE_STATEMENTS;
    if (strcmp(file->lexer.text, "questions") == 0)
        looseness = LOOSE_QUESTIONS;
    if (strcmp(file->lexer.text, "verbs") == 0)
        looseness = LOOSE_VERBS;
    add_line(file, LINE_LOOSE, looseness, 0);
    if (looseness != LOOSE_STATEMENTS)
        lexer_advance(&file->lexer);
}

static GrammarKind kind_of_line(Place place, const char *keyword) {
    static const struct {
        const char *keyword;
        GrammarKind kind;
    } LINES[] = {
        {"-", LINE_CLAUSE},        {"?", LINE_QUESTION},        {"cue", LINE_CUE},
        {"weighty", LINE_WEIGHTY}, {"skip", LINE_SKIP},         {"asking", LINE_ASKING},
        {"loose", LINE_LOOSE},     {"tight", LINE_TIGHT},       {"needs", LINE_NEEDS},
        {"each", LINE_EACH},       {"distinct", LINE_DISTINCT}, {"carry", LINE_CARRY},
        {"default", LINE_DEFAULT}, {"finally", LINE_FINALLY},   {"familiar", LINE_FAMILIAR}};
    for (size_t row = 0; row < sizeof LINES / sizeof *LINES; row++)
        if (strcmp(LINES[row].keyword, keyword) == 0)
            return LINES[row].kind;
    complain(place, "a line cannot start with ", keyword);
}

static uint32_t parse_fillings(Lexer *lexer, const char *keyword) {
    Chain actions = {0};
    parse_actions(lexer, &actions);
    const GrammarNode *nodes = lexer->grammar->nodes.items;
    for (uint32_t at = actions.first; at; at = nodes[at].next)
        if (nodes[at].kind != ACTION_SET && nodes[at].kind != ACTION_ADD)
            complain(lexer->place, "expected slot=… after ", keyword);
    return actions.first;
}

static void parse_line(File *file, const char *keyword) {
    Lexer *lexer = &file->lexer;
    GrammarKind kind = kind_of_line(lexer->place, keyword);
    switch (kind) {
    case LINE_CLAUSE:
    case LINE_QUESTION: add_line(file, kind, 0, parse_choice(lexer)); break;
    case LINE_LOOSE: parse_loose(file); break;
    case LINE_NEEDS:
    case LINE_DISTINCT:
    case LINE_EACH:
    case LINE_CARRY: parse_slots(file, kind); break;
    case LINE_DEFAULT:
    case LINE_FINALLY: add_line(file, kind, 0, parse_fillings(lexer, keyword)); break;
    default: add_line(file, kind, 0, parse_word_list(lexer));
    }
}

static void parse_statement(File *file) {
    Lexer *lexer = &file->lexer;
    lexer_advance(lexer);
    const char *keyword = lexer->text;
    if (lexer->kind == SYMBOL_END)
        return;
    if (strcmp(keyword, "stock") == 0) {
        parse_stock(file);
        return;
    }
    lexer_advance(lexer);
    if (*keyword >= 'A' && *keyword <= 'Z')
        parse_rule(lexer, keyword);
    else if (strcmp(keyword, "form") == 0)
        parse_form(file);
    else
        parse_line(file, keyword);
    if (lexer->kind != SYMBOL_END)
        complain(lexer->place, "unexpected ", lexer->text);
}

// The name of the folder that holds the file.
static const char *topic_of(const char *path) {
    const char *end = strrchr(path, '/'), *start = end;
    while (start && start > path && start[-1] != '/')
        start--;
    return end ? copy_text(start, (size_t)(end - start)) : "";
}

void read_grammar(Grammar *grammar, const char *path, bool is_common) {
    char *text = make_room(NULL, 0, LONGEST_FILE + 1);
    FILE *stream = fopen(path, "rb");
    if (!stream)
        complain((Place){path}, "cannot be opened", "");
    text[fread(text, 1, LONGEST_FILE, stream)] = '\0';
    if (!feof(stream))
        complain((Place){path}, "is too long, or cannot be read", "");
    fclose(stream);
    File file = {0};
    // The rules of math/ are every topic's, as the common ones are.
    const char *topic = is_common || strcmp(topic_of(path), "math") == 0 ? "" : topic_of(path);
    for (int line = 1; *text;) {
        file.lexer = (Lexer){grammar, topic, {path, line}, text};
        do {
            text += strcspn(text, "\n");
            if (*text == '\n')
                text++;
            line++;
        } while (*text && strchr(" \t\r\n#", *text));
        file.lexer.end = text;
        parse_statement(&file);
    }
    if (is_common)
        grammar->common_lines = file.shared.first;
    else if (!file.is_in_form && file.shared.first)
        APPEND(&grammar->formless, (Wording){add_string(grammar, topic), 0, file.shared.first});
}

// The lines of a file that has no form go after the shared lines of its topic's wordings.
void share_lines(Grammar *grammar) {
    for (uint32_t i = 0; i < grammar->formless.count; i++) {
        const Wording *lines = &grammar->formless.items[i];
        for (uint32_t j = 0; j < grammar->wordings.count; j++) {
            uint32_t *link = &grammar->wordings.items[j].shared;
            if (grammar->wordings.items[j].topic != lines->topic)
                continue;
            while (*link && *link != lines->shared)
                link = &grammar->nodes.items[*link].next;
            *link = lines->shared;
        }
    }
}

void resolve_rules(Grammar *grammar) {
    for (uint32_t i = 0; i < grammar->references.count; i++) {
        const Reference *reference = &grammar->references.items[i];
        uint32_t rule = rule_number(grammar, reference->topic, reference->name);
        if (!grammar->roots.items[rule])
            rule = rule_number(grammar, "", reference->name);
        if (!grammar->roots.items[rule])
            complain(reference->place, "there is no rule ", reference->name);
        grammar->nodes.items[reference->node].value = grammar->roots.items[rule];
    }
}
