// Writes the low bits of each value, as many as its width says, into a stream. Gives the number of bytes.
int pack_bits(int count, const unsigned *values, const unsigned char *widths, unsigned char *restrict out) {
  unsigned long long pending = 0;
  int held = 0, written = 0;
  for (int i = 0; i < count; i++) {
    pending |= (unsigned long long)(values[i] & ((1u << widths[i]) - 1)) << held;
    for (held += widths[i]; held >= 8; held -= 8) {
      out[written++] = (unsigned char)pending;
      pending >>= 8;
    }
  }
  if (held) out[written++] = (unsigned char)pending;
  return written;
}
