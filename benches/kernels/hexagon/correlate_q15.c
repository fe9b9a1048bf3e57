// Cross-correlates two Q15 signals at each lag, with a 64-bit sum that is rounded back to Q15.
void correlate_q15(int length, int lags, const short *a, const short *b, short *restrict out) {
  for (int lag = 0; lag < lags; lag++) {
    long long sum = 0;
    for (int i = 0; i + lag < length; i++) sum += a[i] * b[i + lag];
    out[lag] = (short)((sum + (1 << 22)) >> 23);
  }
}
