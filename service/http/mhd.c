#include "service/http/mhd.h"

#include <dlfcn.h>

#include "service/ops/complain.h"

Mhd mhd;

/* The packages name it too, in deploy/http-library.sh. */
static const char LIBRARY[] = "libmicrohttpd.so.12";

static bool find(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

bool mhd_load(void) {
    void *library = dlopen(LIBRARY, RTLD_NOW);
#define FIND(name) &&find(library, "MHD_" #name, &mhd.name)
    return (library != NULL MHD_FUNCTIONS(FIND)) ||
           complain("serve needs libmicrohttpd: %s", dlerror());
}
