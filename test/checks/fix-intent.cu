// An edit that silences the warning is not always what the author meant.
//
// RUN: %fixes

#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define GRID(w, h) dim3((w + 15) / 16, (h + 15) / 16), dim3(16, 16)

static float *floats(size_t count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  return buffer;
}

// These are fixed.

__device__ void doubleEach(float *v, int first, int n, int step) {
  for (int i = first; i < n; i += step)
    v[i] *= 2;
}
__global__ void handsOnStep(float *v, int n) {
  doubleEach(v, X, n, blockDim.x);
}
void runHandsOnStep(float *v, int n) { handsOnStep<<<32, 128>>>(v, n); }
// FIXED: doubleEach(v, X, n, gridDim.x * blockDim.x);

__global__ void swappedLimits(float *m, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < h && y < w)
    m[y * w + x] = x;
}
void runSwappedLimits() { swappedLimits<<<GRID(100, 70)>>>(floats(7000), 100, 70); }
// FIXED: if (x < w && y < h)

__global__ void swappedArguments(float *m, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h)
    m[y * w + x] = x;
}
void runSwappedArguments(float *m, int w, int h) {
  dim3 grid((w + 15) / 16, (h + 15) / 16);
  swappedArguments<<<grid, dim3(16, 16)>>>(m, h, w);
}

__global__ void copiedBlockAxis(float *m, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.x * blockDim.y + threadIdx.y;
  if (x < w && y < h)
    m[y * w + x] = x;
}
void runCopiedBlockAxis(float *m) { copiedBlockAxis<<<GRID(640, 480)>>>(m, 640, 480); }
// FIXED: int y = blockIdx.y * blockDim.y + threadIdx.y;

__global__ void gridOfOtherBlocks(float *v, int n) {
  if (X < n)
    v[X] = 0;
}
void runGridOfOtherBlocks(float *v, int n) {
  gridOfOtherBlocks<<<(n + 255) / 256, 128>>>(v, n);
}

__global__ void spareBlock(float *v, int n) {
  int i = X;
  v[i] = 0;
}
void runSpareBlock(int n) { spareBlock<<<n / 256 + 1, 256>>>(floats(n), n); }
// FIXED: if (i >= n) return;

__global__ void staysAtStart(float *out, const float *in, int n) {
  int first = X;
  for (int i = first; i < n; i += blockDim.x * gridDim.x)
    out[first] = 2 * in[first];
}
void runStaysAtStart() { staysAtStart<<<64, 256>>>(floats(100000), floats(100000), 100000); }

__global__ void wrapsBeforeBuffer(float *m, int width) {
  int row = blockIdx.x;
  size_t start = row * width;
  m[start + threadIdx.x] = 0;
}
void runWrapsBeforeBuffer() { wrapsBeforeBuffer<<<32768, 512>>>(floats(32768ul * 128256), 128256); }
// FIXED: size_t start = static_cast<long long>(row) * width;

// These are reported, and left as they are.

// The second load lacks a guard; the blocks are rightly two apart.
__global__ void unguardedHalf(float *total, const float *in, int n) {
  int i = blockIdx.x * (blockDim.x * 2) + threadIdx.x;
  if (i < n)
    atomicAdd(total, in[i] + in[i + blockDim.x]);
}
void runUnguardedHalf(float *total) { unguardedHalf<<<20, 256>>>(total, floats(10000), 10000); }

__global__ void oneRowShort(float *m, int pitch) { m[blockIdx.x * pitch + threadIdx.x] = 0; }
void runOneRowShort() { oneRowShort<<<10, 256>>>(floats(9 * 512), 512); }

#define AT(row, column) row * 66 + column
__global__ void bareMacro(float *m) {
  int x = X, y = blockIdx.y * blockDim.y + threadIdx.y;
  m[AT(y + 1, x + 1)] = x;
}
void runBareMacro() { bareMacro<<<GRID(64, 64)>>>(floats(66 * 66)); }

__global__ void idlePitch(float *m, int pitch, int rows, int columns) {
  int c = X, r = blockIdx.y * blockDim.y + threadIdx.y;
  if (r < rows && c < columns)
    m[r + c] = r;
}
void runIdlePitch(float *m) { idlePitch<<<GRID(100, 100)>>>(m, 128, 100, 100); }

__global__ void withoutBorder(float *out, const float *in, int w, int h) {
  int x = X, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w - 2 && y < h - 2)
    out[y * (w - 3) + x] = in[y * w + x];
}
void runWithoutBorder(float *out, float *in, int w, int h) { withoutBorder<<<GRID(w, h)>>>(out, in, w, h); }

// A transpose, or x and y mixed up.
__global__ void againstTheGrain(float *out, const float *in, int w, int h) {
  int x = X, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h)
    out[x * w + y] = in[y * w + x] > 0.5f;
}
void runAgainstTheGrain(float *out, float *in) { againstTheGrain<<<GRID(30, 100)>>>(out, in, 30, 100); }

// The buffer may have n + 1 elements.
__global__ void spareBlockUnseen(float *v, int n) {
  int i = X;
  v[i] = 0;
}
void runSpareBlockUnseen(float *v, int n) { spareBlockUnseen<<<n / 256 + 1, 256>>>(v, n); }

// The load and the store each need a guard of their own.
__global__ void oneGuardForBoth(float *out, const float *in, int w, int h) {
  __shared__ float tile[16][16];
  int from = (blockIdx.y * 16 + threadIdx.y) * w + blockIdx.x * 16 + threadIdx.x;
  int x = blockIdx.y * 16 + threadIdx.x, y = blockIdx.x * 16 + threadIdx.y;
  if (x < w && y < h) {
    tile[threadIdx.y][threadIdx.x] = in[from];
    __syncthreads();
    out[y * h + x] = tile[threadIdx.x][threadIdx.y];
  }
}
void runOneGuardForBoth(float *out, float *in, int w, int h) { oneGuardForBoth<<<GRID(w, h)>>>(out, in, w, h); }

// Blocks overlap by a border, so they advance by less than their size.
__global__ void border(float *out, const float *in, int n) {
  __shared__ float row[64];
  int i = blockIdx.x * 62 + threadIdx.x;
  row[threadIdx.x] = i < n ? in[i] : 0;
  __syncthreads();
  if (threadIdx.x < 62 && i < n)
    out[i] = row[threadIdx.x] + row[threadIdx.x + 2];
}
void runBorder(float *in) { border<<<(5000 + 63) / 64, 64>>>(floats(5000), in, 5000); }

// The kernel is right, and its caller passes the wrong pitch.
__global__ void pitched(float *out, int rows, int columns, int pitch) {
  int row = X, column = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < rows && column < columns)
    out[row + column * pitch] = row;
}
void runPitched(float *out) { pitched<<<GRID(100, 40)>>>(out, 100, 40, 40); }

// The canvas has rows of its own length.
__global__ void stamp(float *canvas, int w, int h, int canvasWidth, int top) {
  int x = X, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h)
    canvas[top * canvasWidth + y + x] = x;
}
void runStamp(float *canvas) { stamp<<<GRID(50, 30)>>>(canvas, 50, 30, 400, 7); }

__global__ void ignoredPitch(float *canvas, int w, int h, int canvasWidth) {
  int x = X, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h)
    canvas[y * h + x] = x;
}
void runIgnoredPitch(float *canvas) { ignoredPitch<<<GRID(50, 30)>>>(canvas, 50, 30, 400); }

// The channels may be planes or interleaved.
__global__ void channels(float *out, int w, int h) {
  int x = X, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < w && y < h)
    for (int c = 0; c < 3; ++c)
      out[c + y * w + x] = c;
}
void runChannels(float *out) { channels<<<GRID(50, 30)>>>(out, 50, 30); }

// The start is right for two elements a thread, and the step is not.
__global__ void pairs(float *sum, const float *in, int n) {
  float own = 0;
  for (unsigned i = blockIdx.x * blockDim.x * 2 + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    own += in[i] + (i + blockDim.x < n ? in[i + blockDim.x] : 0);
  atomicAdd(sum, own);
}
void runPairs(float *sum, float *in) { pairs<<<20, 128>>>(sum, in, 100000); }

// The loop fills the rows between those of the threads; the block is too tall.
__global__ void strips(float *out, int w, int h) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  for (int down = 0; down < 16; down += 4)
    if (x < w && y + down < h)
      out[(y + down) * w + x] = threadIdx.y;
}
void runStrips(float *out) { strips<<<GRID(50, 70)>>>(out, 50, 70); }

// The grid is right for the first launch.
__global__ void twice(float *v, int n) {
  if (X < n)
    v[X] *= 2;
}
void runTwice() {
  int few = 1000, many = 3000, blocks = (few + 255) / 256;
  twice<<<blocks, 256>>>(floats(few), few);
  twice<<<blocks, 256>>>(floats(many), many);
}

// The tail uses the same variable, so mending the loop's start alone would have
// every block add the tail.
__global__ void sumWithTail(int *total, const int *in, int n) {
  int sum = 0, first = threadIdx.x;
  for (int i = first; i < n / 4; i += blockDim.x * gridDim.x)
    sum += in[i];
  if (n / 4 + first < n)
    sum += in[n / 4 + first];
  atomicAdd(total, sum);
}
void runSumWithTail(int *t, int *in, int n) { sumWithTail<<<8, 64>>>(t, in, n); }

// Each of these is right as it stands, although it draws a warning.
__global__ void repeatsPeriod(int *out, const int *in, int rows, int cols, int period) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < rows * cols) {
    int row = i / cols, col = i % period;
    out[i] = in[row * cols + col];
  }
}
void runRepeatsPeriod() { repeatsPeriod<<<3, 256>>>((int *)floats(720), (int *)floats(720), 12, 60, 12); }

__global__ void repeatsFrame(float *out, const float *clip, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    out[i] = clip[threadIdx.x];
}
void runRepeatsFrame() { repeatsFrame<<<9, 160>>>(floats(1440), floats(1440), 1440); }

__global__ void slidingWindows(int *bins, const int *level, int n) {
  int i = blockIdx.x + threadIdx.x;
  if (i < n)
    atomicAdd(&bins[level[i] & 15], 1);
}
void runSlidingWindows(int *b, int *l) { slidingWindows<<<37, 64>>>(b, l, 100); }

__global__ void laterTiles(int *total, const int *key, int n) {
  int count = 0;
  for (int j = blockIdx.x * blockDim.x + threadIdx.x; j < n; j += blockDim.x)
    count += key[j];
  atomicAdd(total, count);
}
void runLaterTiles(int *t, int *k, int n) { laterTiles<<<(n + 63) / 64, 64>>>(t, k, n); }

__global__ void pivotNeverImproves(int *graph) {
  __shared__ int d[8][8];
  int i = threadIdx.y, j = threadIdx.x;
  d[i][j] = i == j ? 0 : graph[i * 8 + j];
  __syncthreads();
  int via = d[i][0] + d[0][j];
  if (via < d[i][j])
    d[i][j] = via;
  graph[i * 8 + j] = d[i][j];
}
void runPivotNeverImproves(int *g) { pivotNeverImproves<<<1, dim3(8, 8)>>>(g); }

__global__ void wrappedState(int *hits, size_t length) {
  size_t state = (blockIdx.x * blockDim.x + threadIdx.x) * 1048577u;
  if (state < length)
    atomicAdd(&hits[state], 1);
}
void runWrappedState(int *h) { wrappedState<<<256, 256>>>(h, 65536); }

__global__ void rotatingDuty(int *hours, int days, int shifts, int staff) {
  int i = X, day = i / shifts, person = i % staff;
  if (day < days && person < staff)
    atomicAdd(&hours[day * staff + person], 1);
}
void runRotatingDuty(int *h) { rotatingDuty<<<2, 72>>>(h, 24, 6, 4); }

__global__ void wholeSectors(int *v, int n) {
  if (int i = X; i < n)
    v[i] ^= 1;
}
void runWholeSectors(int *v, int n) {
  if (int sectors = n / 128)
    wholeSectors<<<sectors, 128>>>(v, n);
}

__global__ void phaseOfRow(int *out, const int *weights, int phases, int length) {
  int i = X, row = i / length, phase = i % phases;
  if (row < phases && phase < length)
    out[i] = weights[row * phases + phase];
}
void runPhaseOfRow(int *o, int *w, int length) { phaseOfRow<<<(3 * length + 127) / 128, 128>>>(o, w, 3, length); }

__global__ void wholeWindows(float *v, float *counts, int n) {
  int i = X;
  if (i < n && (v[i] *= 2) > 0)
    atomicAdd(&counts[blockIdx.x], 1);
}
void runWholeWindows(float *v, int n) { wholeWindows<<<n / 100, 100>>>(v, floats(n / 100), n); }

// FIXED: warnings left: 29
