// What gcc 12 on x86-64 Linux brings to the preprocessor: its own macros, those of the standard
// headers, and its pragmas.
#include <string.h>

#include "lang/c/macro.h"
#include "lang/front/parser.h"
#include "lang/front/scope.h"

static const struct {
    const char *names;
    const char *in_c, *in_cpp; // NULL where they are not defined
} PREDEFINED[] = {
    {"__STDC__ __STDC_HOSTED__ __linux__ __linux __gnu_linux__ __unix__ __unix __ELF__ __x86_64__ "
     "__x86_64 __amd64__ __amd64 __LP64__ _LP64",
     "1", "1"},
    {"__GNUC__", "12", "12"},
    {"__GNUC_MINOR__ __SIZEOF_SHORT__", "2", "2"},
    {"__GNUC_PATCHLEVEL__", "0", "0"},
    {"__GNUG__", NULL, "12"},
    {"__cplusplus", NULL, "201703L"},
    {"__STDC_VERSION__", "201710L", NULL},
    {"__SIZEOF_INT__ __SIZEOF_FLOAT__", "4", "4"},
    {"__CHAR_BIT__ __SIZEOF_LONG__ __SIZEOF_LONG_LONG__ __SIZEOF_POINTER__ __SIZEOF_DOUBLE__ "
     "__SIZEOF_SIZE_T__",
     "8", "8"},
    {"__INT_MAX__", "0x7fffffff", "0x7fffffff"},
    {"__LONG_MAX__ __LONG_LONG_MAX__", "0x7fffffffffffffffL", "0x7fffffffffffffffL"},
    {"__BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__", "1234", "1234"},
    {"__ORDER_BIG_ENDIAN__", "4321", "4321"},
    // Other systems, compilers and options.
    {"_WIN32 _WIN64 __WIN32 __WIN32__ __WINDOWS__ __MINGW32__ __MINGW64__ __CYGWIN__ __APPLE__ "
     "__MACH__ __FreeBSD__ __ANDROID__ _MSC_VER __clang__ __BORLANDC__ __TURBOC__ __TINYC__ "
     "__i386__ __arm__ __aarch64__ __ILP32__ __LLP64__ __CHAR_UNSIGNED__ __OPTIMIZE__ _OPENMP "
     "__STRICT_ANSI__ _DEBUG __DEBUG __DEBUG__ _LOCAL __LOCAL __LOCAL__ _GLIBCXX_DEBUG _UNICODE "
     "_USE_MATH_DEFINES _CRT_SECURE_NO_WARNINGS",
     NULL, NULL},
};

static const struct {
    const char *headers, *names;
} HEADER_MACROS[] = {
    {"math.h cmath complex random valarray",
     "M_PI M_PI_2 M_PI_4 M_E M_SQRT2 M_LN2 M_LN10 INFINITY NAN HUGE_VAL"},
    {"limits.h climits",
     "CHAR_BIT CHAR_MAX CHAR_MIN SCHAR_MAX SCHAR_MIN UCHAR_MAX SHRT_MAX SHRT_MIN USHRT_MAX INT_MAX "
     "INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX PATH_MAX"},
    {"stdint.h inttypes.h cstdint iostream string",
     "INT16_MAX INT16_MIN INT32_MAX INT32_MIN INT64_MAX INT64_MIN UINT32_MAX UINT64_MAX SIZE_MAX "
     "INTPTR_MAX UINTPTR_MAX"},
    {"float.h cfloat", "DBL_MAX DBL_MIN DBL_EPSILON DBL_DIG FLT_MAX FLT_MIN FLT_EPSILON FLT_DIG"},
    {"stdio.h cstdio iostream fstream string", "NULL EOF BUFSIZ SEEK_SET stdin stdout stderr"},
    {"stdlib.h cstdlib iostream string algorithm", "NULL RAND_MAX EXIT_SUCCESS EXIT_FAILURE"},
    {"stddef.h string.h cstddef cstring", "NULL"},
    {"time.h ctime iostream", "NULL CLOCKS_PER_SEC"},
    {"assert.h cassert", "assert"},
    {"stdbool.h", "bool true false"},
};

// Headers with a dot in their names. One without is taken to be C++'s own.
static const char STANDARD_HEADERS[] =
    "assert.h ctype.h errno.h float.h inttypes.h limits.h locale.h math.h memory.h stdarg.h "
    "stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h bits/stdc++.h conio.h "
    "iostream.h";
// Programs from Visual Studio name these in quotes, though they are not the pupil's own.
static const char PROJECT_HEADERS[] = "stdafx.h StdAfx.h pch.h windows.h Windows.h";

bool c_is_reserved_name(const char *name) {
    return name[0] == '_' && (name[1] == '_' || (name[1] >= 'A' && name[1] <= 'Z'));
}

static size_t predefined_row(const char *name) {
    size_t row = 0;
    while (row < COUNT_OF(PREDEFINED) && !word_in(name, PREDEFINED[row].names))
        row++;
    return row;
}

const char *c_predefined_value(const Preprocessor *preprocessor, const Token *name) {
    const Program *program = preprocessor->program;
    if (!c_is_reserved_name(name->key))
        return NULL;
    if (token_is(name, "__LINE__"))
        return arena_format(program->arena, "%zu",
                            source_position(program->source, name->span.start).line);
    size_t row = predefined_row(name->key);
    if (row == COUNT_OF(PREDEFINED))
        return NULL;
    return preprocessor->is_cpp ? PREDEFINED[row].in_cpp : PREDEFINED[row].in_c;
}

static bool is_from_header(const Preprocessor *preprocessor, const char *name) {
    for (size_t i = 0; i < COUNT_OF(HEADER_MACROS); i++)
        if ((preprocessor->headers >> i & 1) && word_in(name, HEADER_MACROS[i].names))
            return true;
    return false;
}

bool c_is_defined(Preprocessor *preprocessor, const Token *name, bool *truth) {
    *truth = c_find_macro(preprocessor, name) != NULL;
    if (*truth || scope_find(preprocessor->macros, name->key))
        return true;
    if (c_is_reserved_name(name->key) && predefined_row(name->key) == COUNT_OF(PREDEFINED))
        return c_refuse_directive(preprocessor, name->span, name->key);
    *truth = word_in(name->key, "linux unix") || is_from_header(preprocessor, name->key);
    return true;
}

// The whole library is always there, so a header matters only for its macros.
static bool include(Preprocessor *preprocessor, const Token *directive) {
    Arena *arena = preprocessor->program->arena;
    const char *opener = directive->text + strcspn(directive->text, "<\"");
    const char *start = *opener ? opener + 1 + strspn(opener + 1, " ") : opener;
    const char *header = arena_string(arena, start, strcspn(start, ">\" "));
    bool is_standard = word_in(header, STANDARD_HEADERS) || (*header && !strchr(header, '.'));
    if (!is_standard && *opener != '<' && !word_in(header, PROJECT_HEADERS))
        return c_refuse_directive(preprocessor, directive->span,
                                  arena_format(arena, "#%s", directive->text));
    preprocessor->has_foreign_header |= !is_standard;
    bool is_all = word_in(header, "bits/stdc++.h");
    for (size_t i = 0; i < COUNT_OF(HEADER_MACROS); i++)
        if (is_all || word_in(header, HEADER_MACROS[i].headers))
            preprocessor->headers |= 1U << i;
    if (!is_all && !word_in(header, "assert.h cassert"))
        return true;
    Token name = {.kind = TOKEN_NAME, .key = "NDEBUG"};
    if (c_find_macro(preprocessor, &name))
        return c_define_text(preprocessor, "assert(...) ((void)0)", directive->span);
    name.key = "assert";
    if (!c_find_macro(preprocessor, &name))
        return true;
    return c_define_macro(preprocessor, (TokenRun){&name, &name + 1}, true);
}

// gcc itself passes over the pragmas of other compilers, and most of its own change only the speed.
static bool pragma(Preprocessor *preprocessor, const Token *directive) {
    Arena *arena = preprocessor->program->arena;
    const char *rest = directive->text + strlen("pragma");
    rest += strspn(rest, " \t");
    if (strncmp(rest, "GCC", 3) == 0)
        rest += 3 + strspn(rest + 3, " \t");
    const char *word = arena_string(arena, rest, strcspn(rest, " \t("));
    if (word_in(word, "pack push_macro pop_macro redefine_extname weak scalar_storage_order poison "
                      "error STDC") ||
        strstr(rest, "wrapv") || strstr(rest, "trapv"))
        return c_refuse_directive(preprocessor, directive->span,
                                  arena_format(arena, "#pragma %s", word));
    if (word_in(word, "optimize target") &&
        (strstr(rest, "fast") || strstr(rest, "-math") || strstr(rest, "fma")))
        preprocessor->loose_reals = directive;
    return true;
}

bool c_obey_text(Preprocessor *preprocessor, const Token *directive) {
    if (directive->text[0] == 'i')
        return include(preprocessor, directive);
    if (directive->text[0] == 'p')
        return pragma(preprocessor, directive);
    // A #warning only speaks to whoever compiles the program.
    if (directive->text[0] == 'w')
        return true;
    return c_refuse_directive(preprocessor, directive->span, "#error");
}

bool c_check_pragmas(Preprocessor *preprocessor, const TokenList *tokens) {
    for (size_t i = 0; preprocessor->loose_reals && i < tokens->count; i++) {
        const Token *token = &tokens->tokens[i];
        if (token_is(token, "double") || token_is(token, "float"))
            return c_refuse_directive(
                preprocessor, preprocessor->loose_reals->span,
                tr(preprocessor->program->job, "a pragma that changes how reals are rounded"));
    }
    return true;
}
