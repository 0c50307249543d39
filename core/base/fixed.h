/* Fixed-point arithmetic, so that every machine draws the same pixels. */
#pragma once

#include <stdint.h>

/* A number in 65536ths. */
typedef int32_t Fixed;

enum { FIXED_ONE = 1 << 16, FIXED_HALF = FIXED_ONE / 2 };

/* Products and quotients are cut toward zero, so that mirrored input gives mirrored output. */
static inline Fixed fixed_mul(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

/* The same, more quickly, where neither is negative. */
static inline Fixed fixed_mul_positive(Fixed a, Fixed b) {
    return (Fixed)((uint64_t)(uint32_t)a * (uint32_t)b / FIXED_ONE);
}

static inline Fixed fixed_div(Fixed a, Fixed b) {
    return (Fixed)((int64_t)a * FIXED_ONE / b);
}

/* fixed_div(FIXED_ONE, value) for a value of 1 or more, without a 64-bit division. */
static inline Fixed fixed_reciprocal(Fixed value) {
    return (Fixed)((0U - (uint32_t)value) / (uint32_t)value + 1);
}

static inline Fixed fixed_lerp(Fixed from, Fixed to, Fixed part) {
    return from + fixed_mul(to - from, part);
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

/* The remainder that is never negative. */
static inline int wrap_int(int value, int period) {
    int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

/* The nearest whole quotient, halves away from zero. `divisor` is positive. */
static inline int div_round(int value, int divisor) {
    return (value < 0 ? value - divisor / 2 : value + divisor / 2) / divisor;
}

/* The quotient of positive numbers, rounded up. */
static inline int div_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

/* The square root, rounded down. */
uint32_t square_root(uint64_t value);

/* base^(numerator/denominator), for a base from 0 to 2 and a result no larger. 0^0 is 1. */
Fixed fixed_pow(Fixed base, int numerator, int denominator);

enum { FULL_TURN = 360 }; /* degrees */

Fixed fixed_sin(int degrees);
Fixed fixed_cos(int degrees);
