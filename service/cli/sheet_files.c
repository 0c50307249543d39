#include "service/cli/sheet_files.h"

#include <stdlib.h>
#include <unistd.h>

#include "core/sheet/descriptor.h"
#include "service/cli/input.h"
#include "service/cli/output.h"
#include "service/ops/complain.h"

static bool read_text(const char *path, Buffer *buffer, Text *text) {
    const bool is_read = input_read(path, RIG_MAX_FILE_SIZE, buffer);
    *text = (Text){buffer->bytes, buffer->length};
    return is_read;
}

static bool describes(Text text, const Image *sheet) {
    Descriptor descriptor = {0};
    LoadError error;
    const bool suits = descriptor_read(text.bytes, text.length, &descriptor, &error) &&
                       descriptor_check(&descriptor, sheet->width, sheet->height, &error);
    descriptor_close(&descriptor);
    return suits;
}

static bool look_beside(SheetFiles *files) {
    const char *path = files->beside.text;
    Text text;
    if (!path_with_ending(&files->beside, files->sheet, ".json") || access(path, F_OK) != 0) {
        return true;
    }
    if (!read_text(path, &files->descriptor_text, &text)) {
        return false;
    }
    files->skips_beside = !describes(text, &files->job.sheet);
    if (!files->skips_beside) {
        files->descriptor = path;
        files->job.descriptor = text;
    }
    return true;
}

bool sheet_files_open(SheetFiles *files, const char *sheet, const char *descriptor,
                      const char *rig) {
    *files = (SheetFiles){.sheet = sheet, .rig = rig};
    buffer_open(&files->descriptor_text);
    buffer_open(&files->rig_text);
    buffer_open(&files->extras.color_chunks);
    const PngSource source = {.max_pixels = SHEET_MAX_PIXELS, .extras = &files->extras};
    if (!input_read_png(sheet, source, &files->job.sheet) ||
        (rig != NULL && !read_text(rig, &files->rig_text, &files->job.rig))) {
        return false;
    }
    if (descriptor == NULL) {
        return look_beside(files);
    }
    if (text_matches(text_of(descriptor), text_of("none"))) {
        return true;
    }
    files->descriptor = descriptor;
    return read_text(descriptor, &files->descriptor_text, &files->job.descriptor);
}

void sheet_files_close(SheetFiles *files) {
    sheet_job_close(&files->job);
    free(files->job.sheet.rgba);
    buffer_close(&files->descriptor_text);
    buffer_close(&files->rig_text);
    buffer_close(&files->extras.color_chunks);
}

bool sheet_files_spared(const SheetFiles *files, const char *path) {
    return output_spares(path, files->sheet) && output_spares(path, files->descriptor) &&
           output_spares(path, files->rig);
}

static bool may_replace(const char *path, const char *image) {
    Buffer buffer;
    Text text;
    Descriptor old = {0};
    buffer_open(&buffer);
    const bool may =
        read_text(path, &buffer, &text) &&
        ((descriptor_read(text.bytes, text.length, &old, &(LoadError){0}) &&
          strcmp(file_name(old.image), file_name(image)) == 0) ||
         complain("the new descriptor would replace %s, which does not describe %s; give -o "
                  "another name",
                  path, file_name(image)));
    descriptor_close(&old);
    buffer_close(&buffer);
    return may;
}

bool sheet_files_place_descriptor(const SheetFiles *files, const char *image, Path *path) {
    if (!path_with_ending(path, image, ".json") ||
        text_matches(text_of(path->text), text_of(image))) {
        return complain("%s leaves no name for its descriptor; give -o NAME.png", image);
    }
    return sheet_files_spared(files, path->text) &&
           (access(path->text, F_OK) != 0 || may_replace(path->text, image));
}
