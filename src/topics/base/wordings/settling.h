// What a bare number may be: settling.c rewrites figures by it, and scripts.c weighs the evidence.
#pragma once

#include "topics/base/wordings/scripts.h"

bool circumstances_hint(const Circumstances *text, const char *hint);
const char *figure_stated_base(const Circumstances *text, const PastedNumber *figure);
bool digits_have_unknown(const char *digits);
bool digits_have_letter(const char *digits);
// How many digits are left if the number ends in this base; 0 if it does not.
size_t digits_before_base(const char *digits, uint32_t base);
// The base that a bare number may have lost; or 0.
uint32_t figure_lost_base(const Circumstances *text, const PastedNumber *figure);
// The x of 121x; or 0.
char digits_trailing_letter(const char *digits);
// How many first digits spell a power of the base in play; or 0.
size_t digits_kindred_length(const Circumstances *text, const char *digits);
