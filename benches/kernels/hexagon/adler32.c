// The Adler-32 checksum, reduced after each run of bytes.
unsigned adler32(const unsigned char *bytes, int length) {
  unsigned low = 1, high = 0;
  while (length > 0) {
    int run = length < 256 ? length : 256;
    length -= run;
    while (run--) {
      low += *bytes++;
      high += low;
    }
    low %= 65521;
    high %= 65521;
  }
  return high << 16 | low;
}
