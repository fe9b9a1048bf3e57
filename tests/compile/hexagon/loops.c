// Hardware loops and their pipelines at every short count, stores that later iterations load, and jump tables.
#include "common.h"

#define PLAIN _Pragma("nounroll")
u32 dot(const int16_t *a, const int16_t *b, int n);
void carry(u32 *a, int n);
void overlap(u32 *a, const u32 *b, int n);
void stages(int16_t *restrict out, const int8_t *restrict in, int n, int scale);
u32 nest(const uint8_t *a, int n, int stride);
int filter(int16_t *samples, int n, int a, int b);
void guarded(u32 *a, const u32 *b, u32 n);
u32 divided(const u32 *a, int n);
u32 scan(const uint8_t *text);
u32 interpret(const uint8_t *code, int n);

#ifndef CALLER
u32 dot(const int16_t *a, const int16_t *b, int n) {
  u32 total = 0;
  PLAIN for (int i = 0; i < n; i++) total += a[i] * b[i];
  return total;
}
void carry(u32 *a, int n) { PLAIN for (int i = 0; i < n; i++) a[i + 3] = (a[i] * a[i + 9] >> 3) * 77 + 1; }
void overlap(u32 *a, const u32 *b, int n) { PLAIN for (int i = n; i > 0; i--) a[i] = b[i] * b[i] + 5; }
void stages(int16_t *restrict out, const int8_t *restrict in, int n, int scale) {
  PLAIN for (int i = 0; i < n; i++) {
    int value = (in[i] - 3) * scale >> 2;
    out[i] = value > 32767 ? 32767 : value < -32768 ? -32768 : value;
  }
}
u32 nest(const uint8_t *a, int n, int stride) {
  u32 total = 0;
  PLAIN for (int i = 0; i < n; i++)
    PLAIN for (int j = 0; j <= i; j += 2)
      for (int k = 0; k < n; k++) total = total * 3 + a[k * stride + j];
  return total;
}
int filter(int16_t *samples, int n, int a, int b) {
  int last = 0, before = 0;
  for (int i = 0; i < n; i++) {
    int next = (int16_t)((samples[i] * 9 - a * last - b * before + 64) >> 7);
    before = last, samples[i] = last = next;
  }
  return before;
}
void guarded(u32 *a, const u32 *b, u32 n) {
  PLAIN while (n--) {
    if (a[n] & 1) a[n + 1] = b[n];
    else if (a[n] & 2) a[n] = 3;
  }
}
u32 divided(const u32 *a, int n) {
  u32 total = 0;
  PLAIN for (int i = 0; i < n; i++) total += a[i] / (a[i + 1] >> 20 | 1);
  return total;
}
u32 scan(const uint8_t *text) {
  const uint8_t *end = text;
  while (*end > 20) end++;
  return end - text;
}
u32 interpret(const uint8_t *code, int n) {
  u32 value = 1;
  for (int i = 0; i < n; i++) switch (code[i] & 31) {
#define CASE(k) case k: value = value * (2 * k + 1) ^ value >> k; if (value & 1) mix(k); break;
    CASE(3) CASE(4) CASE(5) CASE(7) CASE(8) CASE(9) CASE(10) CASE(12) CASE(13) CASE(14) CASE(15) CASE(18) CASE(19)
    default: value++;
  }
  return value;
}
#else
void check(void) {
  static u32 a[128], b[128];
  for (int n = 0; n < 20; n++) {
    for (int i = 0; i < 128; i++) a[i] = random_word(), b[i] = random_word();
    mix(dot((int16_t *)a, (int16_t *)b, n));
    carry(a, n), overlap(a + 2, a + n % 5, n), stages((int16_t *)b, (int8_t *)a, n, 2000);
    mix(nest((uint8_t *)a, n, 7)), mix(filter((int16_t *)b, n, 50, -31));
    guarded(a, b, n), mix(divided(a, n));
    a[127] = 0, mix(scan((uint8_t *)a)), mix(interpret((uint8_t *)b, 9 * n));
    mix_bytes(a, sizeof a), mix_bytes(b, sizeof b);
  }
}
#endif
