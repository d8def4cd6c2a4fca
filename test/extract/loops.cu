// RUN: %dump

__global__ void growingStep(float *out, int n) {
  for (int i = 0; i < n; ++i) {
    out += i;
    *out = 1;
  }
}
// CHECK:      kernel growingStep
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while iteration < n, from 0, by 1
// CHECK-NEXT:   store 4 of out at iteration * (iteration - 1) / 2 * 4 + iteration * 4, if iteration < n, in loop 0

__global__ void afterLoop(float *out, int n) {
  int i = threadIdx.x;
  for (; i + 3 < n; i += 4) {
  }
  out[i] = 1;
}
// CHECK-NEXT: kernel afterLoop
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while threadIdx.x + iteration * 4 + 3 < n, from threadIdx.x, by 4
// CHECK-NEXT:   store 4 of out at (threadIdx.x + (max(n - (threadIdx.x + 3), 0) + 4 - 1) / 4 * 4) * 4

__global__ void narrowCopy(float *out, long n) {
  long wide = threadIdx.x;
  for (int i = wide; wide < n; wide += blockDim.x, i = wide)
    out[i] = 1;
}
// CHECK-NEXT: kernel narrowCopy
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while threadIdx.x + iteration * blockDim.x < n, from threadIdx.x, by blockDim.x
// CHECK-NEXT:   store 4 of out at (threadIdx.x + iteration * blockDim.x) * 4, if threadIdx.x + iteration * blockDim.x < n, in loop 0

__global__ void toggled(float *out, int n) {
  for (int k = 0, half = 0, stage = 0; k < n; ++k) {
    out[half] = 1;
    out[stage] = 1;
    half = 1 - half;
    stage = (stage + 1) % 3;
  }
}
// CHECK-NEXT: kernel toggled
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while iteration < n, from 0, by 1
// CHECK-NEXT:   store 4 of out at (iteration % 2 == 0 ? 0 : 1) * 4, if iteration < n, in loop 0
// CHECK-NEXT:   store 4 of out at iteration % 3 * 4, if iteration < n, in loop 0

__global__ void swapped(float *a, float *b, int n) {
  for (int k = 0; k < n; ++k) {
    a[0] = 1;
    float *old = a;
    a = b;
    b = old;
  }
}
// CHECK-NEXT: kernel swapped
// CHECK-NEXT:   global a
// CHECK-NEXT:   global b
// CHECK-NEXT:   loop 0, while iteration < n, from 0, by 1
// CHECK-NEXT:   store 4 of a at 0, if iteration < n && iteration % 2 == 0, in loop 0
// CHECK-NEXT:   store 4 of b at 0, if iteration < n && iteration % 2 != 0, in loop 0

__global__ void returns(float *out, int n) {
  for (int i = 0; i < 4; ++i)
    if (threadIdx.x + i >= n)
      return;
  out[0] = 1;
}
// CHECK-NEXT: kernel returns
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while iteration < 4, repeats if iteration < 4 && threadIdx.x + iteration < n, from 0, by 1, returns if iteration < 4 && threadIdx.x + iteration >= n
// CHECK-NEXT:   store 4 of out at 0, if threadIdx.x < n && threadIdx.x + 3 < n

__global__ void dataDecides(float *out, const int *in) {
  while (__syncthreads_or(in[threadIdx.x])) {
    if (in[1])
      break;
  }
  out[threadIdx.x] = 1;
}
// CHECK-NEXT: kernel dataDecides
// CHECK-NEXT:   global in
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while <loaded> != 0, repeats if <loaded> != 0 && in[1] == 0
// CHECK-NEXT:   load 4 of in at threadIdx.x * 4, in loop 0
// CHECK-NEXT:   barrier block, in loop 0
// CHECK-NEXT:   load 4 of in at 4, if <loaded> != 0, in loop 0
// CHECK-NEXT:   store 4 of out at threadIdx.x * 4

__global__ void loadedStep(float *out, int *count) {
  for (int k = 0, start = 0; k < 9; ++k) {
    out[start] = 1;
    start += count[threadIdx.x];
    count[threadIdx.x] = k;
  }
}
// CHECK-NEXT: kernel loadedStep
// CHECK-NEXT:   global out
// CHECK-NEXT:   global count
// CHECK-NEXT:   loop 0, while iteration < 9, from 0, by 1
// CHECK-NEXT:   store 4 of out at <unknown> * 4, if iteration < 9, in loop 0
// CHECK-NEXT:   load 4 of count at threadIdx.x * 4, if iteration < 9, in loop 0
// CHECK-NEXT:   store 4 of count at threadIdx.x * 4, if iteration < 9, in loop 0

__global__ void afterHalving(float *out) {
  int stride = 1;
  for (int active = 256; active > 0; active >>= 1)
    stride *= 2;
  out[stride] = 1;
}
// CHECK-NEXT: kernel afterHalving
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while 0 < 256 >> iteration
// CHECK-NEXT:   store 4 of out at 2048

__global__ void setOnLeaving(int *out, const int *in, int n) {
  int found = 0;
  for (int i = 0; i < n; ++i)
    if (in[i + 1]) {
      found = 7;
      break;
    }
  out[found] = 1;
  int tested = 0;
  while (tested++ < 5) {
  }
  out[tested] = 1;
}
// CHECK-NEXT: kernel setOnLeaving
// CHECK-NEXT:   global in
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while iteration < n, repeats if iteration < n && <loaded> == 0, from 0, by 1
// CHECK-NEXT:   loop 1, while iteration < 5, from 0, by 1
// CHECK-NEXT:   load 4 of in at (iteration + 1) * 4, if iteration < n, in loop 0
// CHECK-NEXT:   store 4 of out at (<loaded> < n && <loaded> != 0 ? 7 : 0) * 4
// CHECK-NEXT:   store 4 of out at 24

__global__ void jumps(int *out, int n) {
  if (n < 0)
    goto done;
  for (int i = 0; i < n; ++i)
    if (i == threadIdx.x)
      goto done;
  out[0] = 1;
done:
  out[1] = 1;
}
// CHECK-NEXT: kernel jumps
// CHECK-NEXT:   global out
// CHECK-NEXT:   loop 0, while iteration < n, repeats if iteration < n && iteration != threadIdx.x, from 0, by 1
// CHECK-NEXT:   store 4 of out at 0, if n >= 0 && !(n >= 0 && <unknown>)
// CHECK-NEXT:   store 4 of out at 4
// CHECK-NOT: {{.+}}
