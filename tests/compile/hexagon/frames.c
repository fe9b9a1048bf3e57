// Over-aligned, varying and large frames, callee-saved pairs, tail calls, and __builtin_eh_return.
#include "common.h"

typedef u32 step(u32, u32);

void look(u32 *words, u32 count, u32 alignment);
u32 aligned(u32 count, u32 a, u32 b, u32 c, u32 d, u32 e, u32 f);
u32 large(u32 index);
u64 crowded(u64 start);
u32 ping(u32 count, u32 value), pong(u32 count, u32 value);
u32 through(u32 a, u32 b, step *next);
void unwind(u32 a, u32 b, int offset, void *handler);
extern void *resume;

#ifndef CALLER
void *resume;

u32 aligned(u32 count, u32 a, u32 b, u32 c, u32 d, u32 e, u32 f) {
  _Alignas(256) u32 fixed[3] = {a, b, c};
  volatile u32 total = d;
  for (u32 size = count; size < count + 2; size++) {
    u32 varying[size];
    for (u32 index = 0; index < size; index++) varying[index] = e + index;
    look(varying, size, 4), look(fixed, 3, 256);
    total += varying[size - 1] + fixed[2];
  }
  return total + f;
}
u32 large(u32 index) {
  u32 near = index, words[20000];
  words[19999] = words[index] = 7;
  look(words + index, 1, 4), look(&near, 1, 4);
  return words[19999] + words[index] + near;
}
#define EACH(DO) DO(a) DO(b) DO(c) DO(d) DO(e) DO(f) DO(g) DO(h) DO(i) DO(j) DO(k) DO(l) DO(m) DO(n) DO(o) DO(p)
u64 crowded(u64 start) {
#define MAKE(name) u64 name = start * random_word(); _Bool is_##name = name >> 20 & 1;
#define USE(name) start = start * 3 + (is_##name ? name : random_word());
  EACH(MAKE) EACH(USE)
  return start;
}
u32 ping(u32 count, u32 value) {
  if (!count) return value;
  __attribute__((musttail)) return pong(count - 1, value * 3 + 1);
}
u32 through(u32 a, u32 b, step *next) { return next(b + random_word(), a); }
void unwind(u32 a, u32 b, int offset, void *handler) {
  resume = __builtin_return_address(0);
  mix(a + random_word());
  __builtin_eh_return(offset, handler);
}
#else
__attribute__((noinline)) void look(u32 *words, u32 count, u32 alignment) {
  mix((u32)words & (alignment - 1)), mix_bytes(words, 4 * count);
  words[count - 1] = random_word();
}
// With tail calls, the stack is as deep in every round.
u32 pong(u32 count, u32 value) {
  static u32 last;
  u32 now;
  __asm__ volatile("%0 = r29" : "=r"(now));
  mix(now == last), last = now;
  __attribute__((musttail)) return ping(count, value ^ count);
}
static u32 blend(u32 a, u32 b) { return a * 5 ^ b; }
static void handler(u32 a, u32 b) {
  mix(a), mix(b);
  __builtin_eh_return(32, resume);
}
void check(void) {
  u32 kept = random_word();
  mix(aligned(3, 1, 2, 3, 4, 5, kept)), mix(large(12345)), mix(crowded(0x123456789));
  mix(ping(5, 1)), mix(through(3, kept, blend));
  unwind(5, 6, -32, handler);
  mix(kept);
}
#endif
