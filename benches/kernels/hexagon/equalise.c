// Spreads an 8-bit image's values evenly, through its histogram.
void equalise(unsigned count, unsigned char *pixels) {
  unsigned levels[256] = {0}, below = 0;
  for (unsigned i = 0; i < count; i++) levels[pixels[i]]++;
  for (int level = 0; level < 256; level++) {
    below += levels[level];
    levels[level] = levels[level] ? below * 255 / count : 0;
  }
  for (unsigned i = 0; i < count; i++) pixels[i] = (unsigned char)levels[pixels[i]];
}
