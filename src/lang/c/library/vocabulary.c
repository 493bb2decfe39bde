#include "lang/c/library/vocabulary.h"

#include "lang/c/types.h"

const TypeTerm C_VOCABULARY[] = {
    [C_TERM_ANY] = {"any"},
    [C_TERM_NUMBER] = {"number", &c_long_double},
    [C_TERM_EXACT_FLOAT] = {"exact_float", &c_float},
    [C_TERM_EXACT_LONG_DOUBLE] = {"exact_long_double", &c_long_double},
    [C_TERM_LONG] = {"long", &c_long},
    [C_TERM_POSITION] = {"position"},
    [C_TERM_ORDERED_POSITION] = {"ordered_position"},
    [C_TERM_SELF] = {"self"},
    [C_TERM_ITEM] = {"item"},
    [C_TERM_DEFAULT_ITEM] = {"default_item"},
    [C_TERM_ITEM_PLACE] = {"item&"},
    [C_TERM_KEY] = {"key"},
    [C_TERM_ITERATOR] = {"iterator"},
    [C_TERM_REVERSE_ITERATOR] = {"reverse_iterator"},
    [C_TERM_INSERTION] = {"insertion"},
    {"bool", &c_bool},
    {"char", &c_char},
    {"int", &c_int},
    {"size_t", &c_size},
    {"float", &c_float},
    {"double", &c_double},
    {"long_double", &c_long_double},
    {"string", &c_string},
    {"char*", &c_char_pointer},
    {"FILE*", &c_file},
    {"greater", &c_greater},
    {"manipulator", &c_manipulator},
    {0},
};
