#include "lang/pascal/pascal.h"

#include "lang/front/detect.h"
#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"

static const Sign SIGNS[] = {
    {"^program ~;", 20}, {"^begin", 15},      {"end.", 20},   {"^var", 15},
    {"writeln", 15},     {"readln", 15},      {"println", 8}, {"^##", 12},
    {": integer", 15},   {":=", 4},           {":=~;", 8},    {"for ~:=~ do", 20},
    {"while ~ do", 12},  {"if ~ then", 10},   {"^end;", 10},  {"^until", 10},
    {"^uses ~;", 15},    {"readinteger", 15}, {"^алг", -30},  {"^нц", -20},
    {"^кон$", -20},      {"^# include", -40}, {NULL},
};

static const Sign FREE_PASCAL_SIGNS[] = {
    {"{$mode", 2}, {"uses~sysutils", 2}, {"uses~math", 2}, {NULL}};

static int score(const Language *language, const char *text, size_t length) {
    int shared = detect_score(SIGNS, true, text, length);
    return shared + (language->dialect == DIALECT_FREE
                         ? detect_score(FREE_PASCAL_SIGNS, true, text, length)
                         : 0);
}

#define PASCAL(own_name, own_title, own_dialect)                                                   \
    {                                                                                              \
        .name = (own_name), .title = (own_title), .extensions = "pas pp dpr lpr",                  \
        .dialect = (own_dialect), .score = score, .check = pascal_check,                           \
        .hooks = {.exception_of = pascal_exception_of,                                             \
                  .describe_exception = pascal_describe_exception},                                \
        .notation = {.assign = ":=",                                                               \
                     .equal = "=",                                                                 \
                     .truth = {"false", "true"},                                                   \
                     .none = "nil",                                                                \
                     .string_quote = '\'',                                                         \
                     .char_quote = '\'',                                                           \
                     .doubles_quotes = true,                                                       \
                     .typing = TYPING_CAST,                                                        \
                     .has_extended_literals = (own_dialect) != DIALECT_ABC},                       \
    }

const Language language_pascalabc = PASCAL("pascalabc", "PascalABC.NET", DIALECT_ABC);
const Language language_fpc = PASCAL("fpc", "Free Pascal", DIALECT_FREE);
const Language language_turbo = PASCAL("turbo", "Turbo Pascal", DIALECT_TURBO);
