// Reads one number in any of the ways that people write it. What the text alone cannot decide,
// such as whether 101b is binary, is left to readings.h.
#pragma once

#include "topics/base/expression.h"
#include "topics/base/read/cursor.h"

// A digit that was typed as a small letter carries this flag, since it may be an unknown.
enum { SMALL_LETTER = 1 << 23 };

// The letter that a digit was typed as; 0 if it was none.
char literal_letter(Digit digit);

bool literal_starts(const Cursor *cursor);
// With `decimal_comma`, a comma between digits is a point.
bool literal_read(Cursor *cursor, bool decimal_comma, Literal *literal);
// Reads 7, F or [48] if that comes next.
bool literal_read_digit(Cursor *cursor, Digit *digit);
// Passes a prefix such as 0x that has a digit of its base after it. Returns that base, or 0.
uint32_t literal_take_prefix(Cursor *cursor);
