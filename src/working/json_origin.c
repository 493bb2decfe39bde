// What a step of a trace adds to its JSON.
#include "working/json.h"

static void put_arrow(Output *output, Arrow arrow) {
    json_integer(output, "\"object\":", (int64_t)arrow.object);
    if (arrow.is_to_cell)
        json_integer(output, ",\"cell\":", arrow.cell);
}

static void put_cursors(Output *output, const Change *change) {
    output_string(output, ",\"cursors\":[");
    for (size_t i = 0; i < change->cursor_count; i++) {
        const Marker *cursor = &change->cursors[i];
        json_comma(output, i);
        json_member(output, "{\"name\":", cursor->name);
        json_integer(output, ",\"dimension\":", (int64_t)cursor->dimension);
        json_integer(output, ",\"function\":", (int64_t)cursor->function);
        output_string(output, "}");
    }
    output_string(output, "]");
}

static void put_change(Output *output, const Change *change) {
    json_member(output, "{\"name\":", change->name);
    if (change->indexes)
        json_member(output, ",\"indexes\":", change->indexes);
    json_member(output, ",\"value\":", change->value);
    if (change->frame > 0)
        json_integer(output, ",\"frame\":", (int64_t)change->frame);
    if (change->items) {
        json_integer(output, ",\"low\":", change->low);
        output_string(output, ",\"items\":[");
        for (size_t i = 0; i < change->item_count; i++) {
            json_comma(output, i);
            json_string(output, change->items[i]);
        }
        output_string(output, "]");
    }
    if (change->cursors)
        put_cursors(output, change);
    if (change->arrow.object) {
        output_string(output, ",");
        put_arrow(output, change->arrow);
    }
    if (change->home)
        json_integer(output, ",\"home\":", (int64_t)change->home);
    json_span(output, ",\"scope\":[", change->scope);
    output_string(output, "}");
}

static void put_cell(Output *output, const Content *cell) {
    if (!cell->arrow.object) {
        json_string(output, cell->value);
        return;
    }
    output_string(output, "{");
    put_arrow(output, cell->arrow);
    output_string(output, "}");
}

static void put_patch(Output *output, const Patch *patch) {
    static const char *const KINDS[] = {"array", "record", "map", "set", "variable"};
    json_integer(output, "{\"id\":", (int64_t)patch->object);
    if (patch->title) {
        json_member(output, ",\"kind\":", KINDS[patch->kind]);
        json_member(output, ",\"type\":", patch->title);
        if (patch->low != 0)
            json_integer(output, ",\"low\":", patch->low);
        if (patch->is_owned)
            output_string(output, ",\"owned\":true");
    } else {
        json_integer(output, ",\"at\":", (int64_t)patch->at);
        if (patch->dropped != patch->count)
            json_integer(output, ",\"drop\":", (int64_t)patch->dropped);
    }
    if (patch->kind == HOLDER_RECORD || patch->kind == HOLDER_MAP) {
        output_string(output, ",\"keys\":[");
        for (size_t i = 0; i < patch->count; i++) {
            json_comma(output, i);
            json_string(output, patch->cells[i].key);
        }
        output_string(output, "]");
    }
    output_string(output, ",\"cells\":[");
    for (size_t i = 0; i < patch->count; i++) {
        json_comma(output, i);
        put_cell(output, &patch->cells[i]);
    }
    output_string(output, "]}");
}

static void put_call(Output *output, const char *opening, const CallMark *call) {
    json_member(output, opening, call->title);
    json_integer(output, ",\"function\":", (int64_t)call->function);
    json_span(output, ",\"site\":[", call->site);
}

static void put_open_calls(Output *output, const Origin *origin) {
    output_string(output, ",\"calls\":[");
    for (size_t i = 0; i < origin->frame; i++) {
        json_comma(output, i);
        put_call(output, "{\"call\":", &origin->open_calls[i]);
        output_string(output, "}");
    }
    output_string(output, "]");
}

static void put_deed(Output *output, const Deed *deed) {
    json_member(output, "{\"kind\":", deed->kind);
    output_format(output, ",\"at\":[%s]", deed->numbers);
    if (deed->pen > 0)
        json_integer(output, ",\"pen\":", (int64_t)deed->pen);
    if (deed->colour)
        json_member(output, ",\"colour\":", deed->colour);
    if (deed->text)
        json_member(output, ",\"text\":", deed->text);
    output_string(output, "}");
}

void json_origin(Output *output, const Origin *origin) {
    char *pen = output_reserve(output, strlen(",\"line\":") + LONGEST_INTEGER + LONGEST_JSON_SPAN);
    if (!pen)
        return;
    pen = pen_integer(pen_string(pen, ",\"line\":"), (int64_t)origin->line);
    output_settle(output, pen_json_span(pen, ",\"span\":[", origin->span));
    if (origin->change_count > 0) {
        output_string(output, ",\"changes\":[");
        for (size_t i = 0; i < origin->change_count; i++) {
            json_comma(output, i);
            put_change(output, &origin->changes[i]);
        }
        output_string(output, "]");
    }
    if (origin->patch_count > 0) {
        output_string(output, ",\"objects\":[");
        for (size_t i = 0; i < origin->patch_count; i++) {
            json_comma(output, i);
            put_patch(output, &origin->patches[i]);
        }
        output_string(output, "]");
    }
    if (origin->deed_count > 0) {
        output_string(output, ",\"world\":[");
        for (size_t i = 0; i < origin->deed_count; i++) {
            json_comma(output, i);
            put_deed(output, &origin->deeds[i]);
        }
        output_string(output, "]");
    }
    if (origin->printed)
        json_member(output, ",\"printed\":", origin->printed);
    if (origin->typed)
        json_member(output, ",\"typed\":", origin->typed);
    if (origin->frame > 0)
        json_integer(output, ",\"frame\":", (int64_t)origin->frame);
    if (origin->call.title)
        put_call(output, ",\"call\":", &origin->call);
    if (origin->open_calls)
        put_open_calls(output, origin);
    if (origin->tick > 0)
        json_integer(output, ",\"tick\":", (int64_t)origin->tick);
    if (origin->joins)
        output_string(output, ",\"joins\":true");
}
