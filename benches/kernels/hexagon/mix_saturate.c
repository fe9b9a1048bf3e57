// Mixes two channels of 16-bit audio with Q12 gains, and counts the samples that clip.
int mix_saturate(int length, short left_gain, short right_gain, const short *left, const short *right,
                 short *restrict out) {
  int clipped = 0;
  for (int i = 0; i < length; i++) {
    int sum = (left[i] * left_gain + right[i] * right_gain) >> 12;
    int kept = sum > 32767 ? 32767 : sum < -32768 ? -32768 : sum;
    clipped += kept != sum;
    out[i] = (short)kept;
  }
  return clipped;
}
