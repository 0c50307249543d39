#include "core/output/traits_json.h"

#include "core/output/writer.h"

#define SEE_TRAITS " /traits.json lists what that style has."
static const char IMPOSSIBLE[] = "No hat of the style can have this mix of traits." SEE_TRAITS;
static const char NONE_HERE[] =
    "This mix of traits is rare in the style, or impossible." SEE_TRAITS;

bool census_json_write(const Census *census, Buffer *out) {
    write_open(out);
    write_start(out, "traits", "[");
    for (const CensusRow *row = census->rows; row < census->rows + census->count; row++) {
        write_start(out, NULL, "{");
        write_start(out, "name", "\"");
        buffer_add_format(out, "%s:%s", trait_kind_word(row->kind), row->value);
        write_end(out, "\"");
        write_ratio(out, "share", row->hats, CENSUS_SAMPLE);
        write_end(out, "}");
    }
    write_end(out, "]");
    return write_close(out);
}

bool page_json_write(const Page *page, Buffer *out) {
    write_open(out);
    write_start(out, "numbers", "[");
    for (int i = 0; i < page->count; i++) {
        write_int(out, NULL, page->numbers[i]);
    }
    write_end(out, "]");
    write_int(out, "next", page->next);
    if (page->count == 0) {
        write_text(out, "note", text_of(page->is_impossible ? IMPOSSIBLE : NONE_HERE));
    }
    return write_close(out);
}
