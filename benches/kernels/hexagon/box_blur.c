// Averages each 3x3 neighbourhood inside an 8-bit image.
void box_blur(int width, int height, const unsigned char *restrict in, unsigned char *restrict out) {
  for (int y = 1; y < height - 1; y++)
    for (int x = 1; x < width - 1; x++) {
      unsigned sum = 4;
      for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) sum += in[(y + dy) * width + x + dx];
      out[y * width + x] = (unsigned char)(sum / 9);
    }
}
