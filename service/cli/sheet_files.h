/* The files round a sheet that is fitted or dressed. Each function complains if it fails. */
#pragma once

#include "core/base/buffer.h"
#include "core/request/sheet_job.h"
#include "service/image/png_read.h"
#include "service/ops/file_name.h"

/* It points into itself: do not copy it. */
typedef struct {
    const char *sheet, *descriptor, *rig; /* paths; the last two may be NULL */
    SheetJob job;
    PngExtras extras;
    Buffer descriptor_text, rig_text;
    Path beside;       /* the .json of the sheet's name */
    bool skips_beside; /* it is there, but describes some other thing */
} SheetFiles;

/* Reads them into the job. With no `descriptor`, takes the .json beside the sheet if that describes
 * it; "none" takes none. Either way they must be closed. */
bool sheet_files_open(SheetFiles *files, const char *sheet, const char *descriptor,
                      const char *rig);
void sheet_files_close(SheetFiles *files);

/* Whether the output at `path` is none of them. */
bool sheet_files_spared(const SheetFiles *files, const char *path);

/* Where the new descriptor of the image at `image` goes. Nobody asked for that name, so the only
 * file that it may replace is another descriptor of that image. */
bool sheet_files_place_descriptor(const SheetFiles *files, const char *image, Path *path);
