#include "working/json_pen.h"

char *json_renew_pen(JsonDesk *desk, const char *pen) {
    json_put_down(desk, pen);
    return json_take_pen(desk);
}

char *pen_json_rest(JsonDesk *desk, const char *pen, const char *rest) {
    json_put_down(desk, pen);
    json_escape(desk->output, rest, strlen(rest));
    return json_take_pen(desk);
}
