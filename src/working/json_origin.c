// What a step of a trace adds to its JSON.
#include "working/json_pen.h"

static char *pen_arrow(char *pen, Arrow arrow) {
    pen = pen_json_integer(pen, "\"object\":", (int64_t)arrow.object);
    if (arrow.is_to_cell)
        pen = pen_json_integer(pen, ",\"cell\":", arrow.cell);
    return pen;
}

static char *pen_cursors(JsonDesk *desk, char *pen, const Change *change) {
    pen = pen_string(pen, ",\"cursors\":[");
    for (size_t i = 0; i < change->cursor_count; i++) {
        const Marker *cursor = &change->cursors[i];
        pen = pen_json_item(desk, pen, i);
        pen = pen_json_string(desk, pen, "{\"name\":", cursor->name);
        pen = pen_json_integer(pen, ",\"dimension\":", (int64_t)cursor->dimension);
        pen = pen_json_integer(pen, ",\"function\":", (int64_t)cursor->function);
        pen = pen_string(pen, "}");
    }
    return pen_string(pen, "]");
}

static char *pen_change(JsonDesk *desk, char *pen, const Change *change) {
    pen = pen_json_string(desk, pen, "{\"name\":", change->name);
    if (change->indexes)
        pen = pen_json_string(desk, pen, ",\"indexes\":", change->indexes);
    pen = pen_json_string(desk, pen, ",\"value\":", change->value);
    if (change->frame > 0)
        pen = pen_json_integer(pen, ",\"frame\":", (int64_t)change->frame);
    if (change->items) {
        pen = pen_json_integer(pen, ",\"low\":", change->low);
        pen = pen_string(pen, ",\"items\":[");
        for (size_t i = 0; i < change->item_count; i++) {
            pen = pen_json_item(desk, pen, i);
            pen = pen_json_string(desk, pen, "", change->items[i]);
        }
        pen = pen_string(pen, "]");
    }
    if (change->cursors)
        pen = pen_cursors(desk, pen, change);
    if (change->arrow.object) {
        pen = pen_string(pen, ",");
        pen = pen_arrow(pen, change->arrow);
    }
    if (change->home)
        pen = pen_json_integer(pen, ",\"home\":", (int64_t)change->home);
    pen = pen_json_span(pen, ",\"scope\":[", change->scope);
    return pen_string(pen, "}");
}

static char *pen_cell(JsonDesk *desk, char *pen, const Content *cell) {
    if (!cell->arrow.object)
        return pen_json_string(desk, pen, "", cell->value);
    pen = pen_string(pen, "{");
    pen = pen_arrow(pen, cell->arrow);
    return pen_string(pen, "}");
}

static char *pen_patch(JsonDesk *desk, char *pen, const Patch *patch) {
    static const char *const KINDS[] = {"array", "record", "map", "set", "variable"};
    pen = pen_json_integer(pen, "{\"id\":", (int64_t)patch->object);
    if (patch->title) {
        pen = pen_json_string(desk, pen, ",\"kind\":", KINDS[patch->kind]);
        pen = pen_json_string(desk, pen, ",\"type\":", patch->title);
        if (patch->low != 0)
            pen = pen_json_integer(pen, ",\"low\":", patch->low);
        if (patch->is_owned)
            pen = pen_string(pen, ",\"owned\":true");
    } else {
        pen = pen_json_integer(pen, ",\"at\":", (int64_t)patch->at);
        if (patch->dropped != patch->count)
            pen = pen_json_integer(pen, ",\"drop\":", (int64_t)patch->dropped);
    }
    if (patch->kind == HOLDER_RECORD || patch->kind == HOLDER_MAP) {
        pen = pen_string(pen, ",\"keys\":[");
        for (size_t i = 0; i < patch->count; i++) {
            pen = pen_json_item(desk, pen, i);
            pen = pen_json_string(desk, pen, "", patch->cells[i].key);
        }
        pen = pen_string(pen, "]");
    }
    pen = pen_string(pen, ",\"cells\":[");
    for (size_t i = 0; i < patch->count; i++) {
        pen = pen_json_item(desk, pen, i);
        pen = pen_cell(desk, pen, &patch->cells[i]);
    }
    return pen_string(pen, "]}");
}

static char *pen_call(JsonDesk *desk, char *pen, const char *opening, const CallMark *call) {
    pen = pen_json_string(desk, pen, opening, call->title);
    pen = pen_json_integer(pen, ",\"function\":", (int64_t)call->function);
    return pen_json_span(pen, ",\"site\":[", call->site);
}

static char *pen_open_calls(JsonDesk *desk, char *pen, const Origin *origin) {
    pen = pen_string(pen, ",\"calls\":[");
    for (size_t i = 0; i < origin->frame; i++) {
        pen = pen_json_item(desk, pen, i);
        pen = pen_call(desk, pen, "{\"call\":", &origin->open_calls[i]);
        pen = pen_string(pen, "}");
    }
    return pen_string(pen, "]");
}

static char *pen_deed(JsonDesk *desk, char *pen, const Deed *deed) {
    pen = pen_json_string(desk, pen, "{\"kind\":", deed->kind);
    pen = pen_string(pen, ",\"at\":[");
    pen = pen_json_rest(desk, pen, deed->numbers);
    pen = pen_string(pen, "]");
    if (deed->pen > 0)
        pen = pen_json_integer(pen, ",\"pen\":", (int64_t)deed->pen);
    if (deed->colour)
        pen = pen_json_string(desk, pen, ",\"colour\":", deed->colour);
    if (deed->text)
        pen = pen_json_string(desk, pen, ",\"text\":", deed->text);
    return pen_string(pen, "}");
}

char *pen_json_origin(JsonDesk *desk, char *pen, const Origin *origin) {
    pen = pen_json_integer(pen, ",\"line\":", (int64_t)origin->line);
    pen = pen_json_span(pen, ",\"span\":[", origin->span);
    if (origin->change_count > 0) {
        pen = pen_string(pen, ",\"changes\":[");
        for (size_t i = 0; i < origin->change_count; i++) {
            pen = pen_json_item(desk, pen, i);
            pen = pen_change(desk, pen, &origin->changes[i]);
        }
        pen = pen_string(pen, "]");
    }
    if (origin->patch_count > 0) {
        pen = pen_string(pen, ",\"objects\":[");
        for (size_t i = 0; i < origin->patch_count; i++) {
            pen = pen_json_item(desk, pen, i);
            pen = pen_patch(desk, pen, &origin->patches[i]);
        }
        pen = pen_string(pen, "]");
    }
    if (origin->deed_count > 0) {
        pen = pen_string(pen, ",\"world\":[");
        for (size_t i = 0; i < origin->deed_count; i++) {
            pen = pen_json_item(desk, pen, i);
            pen = pen_deed(desk, pen, &origin->deeds[i]);
        }
        pen = pen_string(pen, "]");
    }
    if (origin->printed)
        pen = pen_json_string(desk, pen, ",\"printed\":", origin->printed);
    if (origin->typed)
        pen = pen_json_string(desk, pen, ",\"typed\":", origin->typed);
    if (origin->frame > 0)
        pen = pen_json_integer(pen, ",\"frame\":", (int64_t)origin->frame);
    if (origin->call.title)
        pen = pen_call(desk, pen, ",\"call\":", &origin->call);
    if (origin->open_calls)
        pen = pen_open_calls(desk, pen, origin);
    if (origin->tick > 0)
        pen = pen_json_integer(pen, ",\"tick\":", (int64_t)origin->tick);
    if (origin->joins)
        pen = pen_string(pen, ",\"joins\":true");
    return pen;
}
