#include "service/host/random_number.h"

#include <sys/random.h>

int32_t random_number(void) {
    uint32_t bits;
    return getentropy(&bits, sizeof bits) == 0 ? (int32_t)(bits & INT32_MAX) : -1;
}
