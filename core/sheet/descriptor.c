#include "core/sheet/descriptor.h"

#include "core/sheet/large_json.h"
#include "core/sheet/rig_heads.h"

enum { MAX_IMAGE_NAME = 4096 };

static bool read_size(Reader *reader, const Node *node, int most, int *width, int *height) {
    if (!json_is_object(node->json)) {
        return reader_expect(reader, node, "an object in { }, with \"w\" and \"h\"");
    }
    return read_member_int(reader, node, "w", 0, most, width) &&
           read_member_int(reader, node, "h", 0, most, height);
}

/* Aseprite's inner padding makes a frame larger than the size that it states for the whole. */
static bool read_trim(Reader *reader, const Node *frame, FramePlace *place) {
    const Node offset = node_member(frame, "spriteSourceSize");
    const Node whole = node_member(frame, "sourceSize");
    const int most = RIG_MAX_FRAME_SIDE;
    if (!read_optional_int(reader, &offset, "x", -most, most - place->rect.w, &place->left) ||
        !read_optional_int(reader, &offset, "y", -most, most - place->rect.h, &place->top) ||
        (whole.json != NULL && !read_size(reader, &whole, most, &place->width, &place->height))) {
        return false;
    }
    place->width = max_int(place->width, place->left + place->rect.w);
    place->height = max_int(place->height, place->top + place->rect.h);
    return true;
}

static bool read_place(Reader *reader, const Node *frame, FramePlace *place) {
    const Node rect = node_member(frame, "frame");
    const Node rotated = node_member(frame, "rotated");
    if (!json_is_object(frame->json)) {
        return reader_expect(reader, frame, "an object in { }, with the \"frame\" on the sheet");
    }
    if (rotated.json != NULL && !json_is_boolean(rotated.json)) {
        return reader_expect(reader, &rotated, "true or false");
    }
    place->rotated = json_is_true(rotated.json);
    return read_size(reader, &rect, RIG_MAX_FRAME_SIDE, &place->rect.w, &place->rect.h) &&
           read_member_int(reader, &rect, "x", 0, RIG_MAX_SIDE, &place->rect.x) &&
           read_member_int(reader, &rect, "y", 0, RIG_MAX_SIDE, &place->rect.y) &&
           read_trim(reader, frame, place);
}

static bool read_frame(Reader *reader, const Node *node, DescriptorFrame *frame) {
    *frame = (DescriptorFrame){.name = node->key != NULL ? node->key : "", .tag = ""};
    if (strlen(frame->name) > RIG_MAX_NAME) {
        return reader_fail(reader, node, "a name of %zu bytes; the limit is %d",
                           strlen(frame->name), RIG_MAX_NAME);
    }
    return read_place(reader, node, &frame->place) &&
           (node->key != NULL ||
            read_optional_text(reader, node, "filename", RIG_MAX_NAME, &frame->name));
}

static DescriptorFrame *read_frames(Reader *reader, const Node *list, int *count) {
    if (!json_is_object(list->json) && !json_is_array(list->json)) {
        reader_expect(reader, list, "the frames, as in TexturePacker's or Aseprite's JSON");
        return NULL;
    }
    const size_t size = json_object_size(list->json) + json_array_size(list->json);
    if (size < 1 || size > RIG_MAX_FRAMES) {
        reader_fail(reader, list, "%zu frames; give 1 to %d", size, RIG_MAX_FRAMES);
        return NULL;
    }
    *count = (int)size;
    DescriptorFrame *frames = reader_allocate(reader, size, sizeof *frames);
    void *member = json_object_iter(list->json);
    for (size_t i = 0; frames != NULL && i < size; i++) {
        const Node node =
            member != NULL ? node_member(list, json_object_iter_key(member)) : node_item(list, i);
        if (!read_frame(reader, &node, &frames[i])) {
            return NULL;
        }
        member = json_object_iter_next(list->json, member);
    }
    return frames;
}

/* A tag may reach beyond the frames, where only some of a sprite's were exported. */
static bool read_tags(Reader *reader, const Node *tags, DescriptorFrame *frames, int count) {
    enum { MAX_TAGS = 4096 };
    int *lengths = reader_allocate(reader, (size_t)count, sizeof *lengths);
    if (lengths == NULL || !read_list(reader, tags, 0, MAX_TAGS, "tags")) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(tags->json); i++) {
        const Node tag = node_item(tags, i);
        const char *name = "";
        int from;
        int to;
        if (!read_optional_text(reader, &tag, "name", RIG_MAX_NAME, &name) ||
            !read_member_int(reader, &tag, "from", 0, RIG_MAX_SIDE, &from) ||
            !read_member_int(reader, &tag, "to", 0, RIG_MAX_SIDE, &to)) {
            return false;
        }
        for (int at = from; at <= to && at < count; at++) {
            if (lengths[at] == 0 || to - from + 1 < lengths[at]) {
                lengths[at] = to - from + 1;
                frames[at].tag = name;
            }
        }
    }
    return true;
}

/* TexturePacker's format for Phaser 3 lists its sheets in `textures`. */
static bool read_document(Reader *reader, const Node *top, Descriptor *descriptor) {
    const Node meta = node_member(top, "meta");
    const Node textures = node_member(top, "textures");
    const Node texture = node_item(&textures, 0);
    if (json_array_size(textures.json) > 1) {
        return reader_fail(reader, &textures, "%zu sheets; give a descriptor of one",
                           json_array_size(textures.json));
    }
    const Node *about = texture.json != NULL ? &texture : &meta;
    const Node list = node_member(texture.json != NULL ? &texture : top, "frames");
    const Node size = node_member(about, "size");
    const Node tags = node_member(&meta, "frameTags");
    DescriptorFrame *frames = read_frames(reader, &list, &descriptor->frame_count);
    descriptor->frames = frames;
    return frames != NULL &&
           read_optional_text(reader, about, "image", MAX_IMAGE_NAME, &descriptor->image) &&
           (size.json == NULL ||
            read_size(reader, &size, RIG_MAX_SIDE, &descriptor->width, &descriptor->height)) &&
           (tags.json == NULL || read_tags(reader, &tags, frames, descriptor->frame_count));
}

bool descriptor_read(const char *text, size_t size, Descriptor *descriptor, LoadError *error) {
    *descriptor = (Descriptor){.image = ""};
    Reader reader = {.error = error, .arena = &descriptor->memory};
    descriptor->json = large_json_parse(&reader, text, size);
    const Node top = {.json = descriptor->json};
    if (top.json == NULL || !read_document(&reader, &top, descriptor)) {
        descriptor_close(descriptor);
        return false;
    }
    return true;
}

bool descriptor_check(const Descriptor *descriptor, int width, int height, LoadError *error) {
    Reader reader = {.error = error};
    if (descriptor->width != 0 && (descriptor->width != width || descriptor->height != height)) {
        return reader_fail(&reader, NULL, "it describes a sheet of %dx%d pixels, and this is %dx%d",
                           descriptor->width, descriptor->height, width, height);
    }
    for (int i = 0; i < descriptor->frame_count; i++) {
        const DescriptorFrame *frame = &descriptor->frames[i];
        const Rect taken = place_on_sheet(&frame->place, place_stored(&frame->place));
        if (taken.x + taken.w > width || taken.y + taken.h > height) {
            return reader_fail(&reader, NULL,
                               "frame %d, \"%.40s\", reaches to %d,%d, and the sheet is %dx%d", i,
                               frame->name, taken.x + taken.w, taken.y + taken.h, width, height);
        }
    }
    return true;
}

void descriptor_close(Descriptor *descriptor) {
    json_decref(descriptor->json);
    arena_free(&descriptor->memory);
    *descriptor = (Descriptor){0};
}
