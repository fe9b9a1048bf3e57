// The power of one frequency in a signal, by Goertzel's recurrence.
float goertzel(int length, float coefficient, const float *samples) {
  float last = 0.0f, older = 0.0f;
  for (int i = 0; i < length; i++) {
    float next = samples[i] + coefficient * last - older;
    older = last;
    last = next;
  }
  return last * last + older * older - coefficient * last * older;
}
