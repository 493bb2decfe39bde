// Counts words as it is done on the board. Symbols that no rule tells apart make one class; a
// template says which class stands in each place; the words of a template are a product.
#pragma once

#include "topics/info/words/rules.h"

enum { MOST_CLASSES = 12, MOST_GROUPS = 14, MOST_EXAMPLES = 16 };

// Templates with the same factors, in whatever order.
typedef struct {
    uint8_t classes[MOST_CLASSES]; // how many of each the first has
    bool is_mixed;                 // others have other numbers
    uint8_t factor_counts[LIMIT_CODE_LETTERS + 1];
    uint8_t factors[LIMIT_WORD_LENGTH]; // of the first
    uint8_t examples[MOST_EXAMPLES][LIMIT_WORD_LENGTH];
    bool varies[LIMIT_WORD_LENGTH];
    int64_t count;
} TemplateGroup;

typedef struct {
    Rules choosing;
    SymbolSet allowed[LIMIT_WORD_LENGTH], once;
    bool has_no_doubles, is_anagram, is_mirrored;
    SymbolSet classes[LIMIT_CODE_LETTERS];
    size_t class_count;

    uint8_t path[LIMIT_WORD_LENGTH], factors[LIMIT_WORD_LENGTH], used[MOST_CLASSES];
    TemplateGroup groups[MOST_GROUPS];
    size_t group_count, visits;
} Templates;

// NULL if the rules tell too much apart for a short table, or if memory runs out.
Templates *templates_find(const Rules *rules);
// The words of each template of the group.
Exact templates_words_in(const Templates *templates, const TemplateGroup *group);
Exact templates_total(const Templates *templates);
void templates_show(const Templates *templates);
