// What the compiler expands itself: float division, double products, atomics, inline assembly, and far branches.
#include "common.h"

float quotient(float a, float b);
double product(double a, double b);
u64 arithmetic(u64 a, u64 b);
u32 atomics(u32 *word, uint8_t *byte, u64 *pair, u32 value);
u64 assembly(u64 a, u32 b);
u32 far(u32 n, const u32 *limit);
extern const char *const names[2];

#ifndef CALLER
static u32 hidden[3] = {1, 0, 2};
const char *const names[2] = {"first", "a \"second\"" + 2};

float quotient(float a, float b) { return a / b; }
double product(double a, double b) { return a * b; }
u64 arithmetic(u64 a, u64 b) {
  hidden[a % 3] += b;
  return a * b ^ a / 1000 ^ b % (a | 1) ^ (a << (b & 63)) ^ __builtin_popcountll(a) ^ __builtin_bswap64(b) ^ hidden[1];
}
u32 atomics(u32 *word, uint8_t *byte, u64 *pair, u32 value) {
  u32 expected = value & 1 ? *word : 0;
  u32 result = __atomic_compare_exchange_n(word, &expected, value, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
  result += __atomic_fetch_add(byte, value, __ATOMIC_RELAXED) + __atomic_fetch_xor(pair, value, __ATOMIC_ACQ_REL);
  return result + expected;
}
u64 assembly(u64 a, u32 b) {
  u32 low;
  __asm__("{ %0 = add(%2,#%3) }\n{ %1 = asl(%1,%0) }" : "=&r"(low), "+r"(a) : "r"(b & 7), "i"(5) : "r7", "p0");
  return a + low;
}
#define TEN(x) x x x x x x x x x x
u32 far(u32 n, const u32 *limit) {
  static volatile u32 total;
  for (u32 i = 0; i < n; i++) {
    if (limit[i] > 5) continue;
    TEN(TEN(total = total * 0x10001 + i;))
  }
  return total;
}
#else
void check(void) {
  static const u32 edges[] = {0, 1, 0x7fffff, 0x800000, 0x3f800000, 0x7f7fffff, 0x80000000, 0xbf800001, 0x7f800000};
  static u32 word;
  static uint8_t bytes[4];
  static u64 pair;
  for (u32 round = 0; round < 300; round++) {
    union { u32 words[2]; u64 whole; float floats[2]; double number; } a, b;
    a.words[0] = random_word(), a.words[1] = round < 81 ? edges[round / 9] : random_word();
    b.words[0] = random_word(), b.words[1] = round < 81 ? edges[round % 9] : random_word();
    mix(arithmetic(a.whole, b.whole)), mix(assembly(a.whole, b.whole));
    mix(atomics(&word, bytes + round % 4, &pair, a.whole));
    float single = quotient(a.floats[1], b.floats[1]);
    double twice = product(a.number, b.number);
    mix_bytes(&single, sizeof single), mix_bytes(&twice, sizeof twice);
  }
  mix(word), mix(pair), mix_bytes(bytes, 4), mix(far(9, edges)), mix_bytes(names[1], 8);
}
#endif
