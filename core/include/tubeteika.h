/* Tubeteika: a seed in, a pixel-art skullcap out.
 *
 * A target is the path and query of a URL of the HTTP service, such as "/hat/42.png?view=side", and
 * gives the same answer here. A context serves one thread at a time, and contexts share nothing
 * that changes. A result belongs to its context, and lasts until the next call that draws or adds.
 * Every function accepts NULL for any pointer, and fails. */
#ifndef TUBETEIKA_H
#define TUBETEIKA_H

#include <stddef.h>

/* A build of the library itself defines this as its platform's mark for an export. */
#ifndef TUBETEIKA_API
#define TUBETEIKA_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Tubeteika Tubeteika;

/* Rows from the top down, with no padding. Each pixel is red, green, blue and straight alpha. */
typedef struct {
    int width, height;
    const unsigned char *rgba;
} TubeteikaImage;

/* A context with the built-in styles and rigs. NULL if memory runs out. */
TUBETEIKA_API Tubeteika *tubeteika_new(void);
TUBETEIKA_API void tubeteika_free(Tubeteika *context);

/* The pixels of a .png target. NULL on failure. */
TUBETEIKA_API const TubeteikaImage *tubeteika_image(Tubeteika *context, const char *target);

/* The UTF-8 text of a target such as .json or .svg. NULL on failure. */
TUBETEIKA_API const char *tubeteika_text(Tubeteika *context, const char *target);

/* These take a character sheet, and a packed sheet's JSON as `descriptor`, or NULL. They keep
 * neither pointer, and give NULL on failure.
 * The first finds the heads, for the target "/fit.json", and gives the text of a rig file.
 * The second gives the sheet wearing a hat, for a target such as "/dress/alice.png?team=red". */
TUBETEIKA_API const char *tubeteika_fit(Tubeteika *context, const char *target,
                                        const TubeteikaImage *sheet, const char *descriptor);
TUBETEIKA_API const TubeteikaImage *tubeteika_dress(Tubeteika *context, const char *target,
                                                    const TubeteikaImage *sheet,
                                                    const char *descriptor);

/* After either: a line or two of UTF-8 on what was found and guessed, and on frames that are bare
 * or cropped. Never NULL. */
TUBETEIKA_API const char *tubeteika_report(const Tubeteika *context);

/* After tubeteika_dress(): the JSON that describes the dressed sheet, whose frames may have been
 * packed again. NULL for a sheet that had no descriptor and needs none. */
TUBETEIKA_API const char *tubeteika_descriptor(const Tubeteika *context);

/* Why the last call failed, as the service would give it in `detail`; empty if it did not fail.
 * Never NULL. */
TUBETEIKA_API const char *tubeteika_error(const Tubeteika *context);

/* These load the `size` bytes of a style file or a rig file, for targets to use as `name`. The
 * last byte may be a NUL. They keep neither pointer. 0 is success; after a failure the context is
 * as it was. */
TUBETEIKA_API int tubeteika_add_style(Tubeteika *context, const char *name, const char *json,
                                      size_t size);
TUBETEIKA_API int tubeteika_add_rig(Tubeteika *context, const char *name, const char *json,
                                    size_t size);

/* Such as "1.2.3". */
TUBETEIKA_API const char *tubeteika_version(void);

#ifdef __cplusplus
}
#endif

#endif
