// PascalABC.NET's module Turtle. A colour is the name that follows `Colors.`.
#include "core/unicode.h"
#include "lang/pascal/library/library.h"
#include "lang/world/world.h"

typedef enum { ADVANCE, RETREAT, TURN_RIGHT, TURN_LEFT, LOWER, RAISE, JUMP, RING, DOT, INK } Order;

static Colour colour_of(Value name) {
    Colour colour = {""};
    const String *letters = as_string(name);
    for (size_t i = 0; i < letters->count && i + 1 < sizeof colour.name; i++)
        colour.name[i] = letters->chars[i] < 0x80 ? (char)unicode_lower(letters->chars[i]) : '?';
    return colour;
}

static bool put_dot(Call *call, World *world, Pen *pen) {
    const Value *arguments = call->arguments;
    Colour colour = call->count > 2 ? colour_of(arguments[2]) : (Colour){"black"};
    return pen_mark(world, pen,
                    (Mark){MARK_DOT, .colour = colour.name,
                           .at = {arguments[0].real, arguments[1].real},
                           .size = 2 * (call->count > 3 ? arguments[3].real : 2)});
}

static bool obey(Call *call) {
    World *world = machine_world(call->machine);
    Pen *pen = world->pens.count ? world->pens.items[0] : pen_new(world, (Point){0, 1}, false);
    const Value *arguments = call->arguments;
    if (!pen)
        return false;
    switch ((Order)call->native->variant) {
    case ADVANCE: return pen_advance(world, pen, arguments[0].real);
    case RETREAT: return pen_advance(world, pen, -arguments[0].real);
    case TURN_RIGHT: return pen_turn(world, pen, -arguments[0].real);
    case TURN_LEFT: return pen_turn(world, pen, arguments[0].real);
    case LOWER: return pen_lower(world, pen, true);
    case RAISE: return pen_lower(world, pen, false);
    case JUMP: return pen_jump(world, pen, (Point){arguments[0].real, arguments[1].real});
    case RING:
        return pen_mark(world, pen, (Mark){MARK_RING, .at = pen->place, .size = arguments[0].real});
    case DOT: return put_dot(call, world, pen);
    case INK: pen->ink = colour_of(arguments[0]); break;
    }
    return true;
}

static bool ignore(Call *call) {
    (void)call;
    return true;
}

const Standard PASCAL_TURTLE[] = {
    {{"forw", obey, 0, ADVANCE}, "(real)"},
    {{"back", obey, 0, RETREAT}, "(real)"},
    {{"turn turnright", obey, 0, TURN_RIGHT}, "(real)"},
    {{"turnleft", obey, 0, TURN_LEFT}, "(real)"},
    {{"down", obey, 0, LOWER}, "()"},
    {{"up", obey, 0, RAISE}, "()"},
    {{"topoint", obey, 0, JUMP}, "(real, real)"},
    {{"circle", obey, 0, RING}, "(real, string?)"},
    {{"drawpoint", obey, 0, DOT}, "(real, real, string?, real?)"},
    {{"setcolor", obey, 0, INK}, "(string)"},
    {{"setwidth", ignore}, "(real)"},
    {{0}},
};
