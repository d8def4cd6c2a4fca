// Faults that show with no allocation in sight, and often with no launch,
// because one part of the code says what another part does not do. Few of
// them are certain enough for `--fix`.
//
// RUN: %headlines
// RUN: %fixes

#define X (blockIdx.x * blockDim.x + threadIdx.x)
#define Y (blockIdx.y * blockDim.y + threadIdx.y)

struct Settings {
  Settings(int level) : threads(32 * level) {}
  int threads;
};

__global__ void oneTooMany(float *v, int n) {
  int i = X;
  if (i > n)
    return;
  // CHECK: :[[@LINE+1]]:3: warning: {{.*}} writes 'v' at position [[N:[0-9]+]], past the size [[N]]: 'i > n' is off by one [cuda-index-out-of-bounds]
  v[i] = 0;
}

__global__ void oneRowTooMany(float *m, int rows, int cols, int ld) {
  int x = X, y = Y;
  if (x < cols && y <= rows)
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} 'y <= rows' is off by one
    m[y * ld + x] = 0;
}
void runOneRowTooMany(dim3 grid, dim3 block, float *m, int r, int c, int ld) {
  oneRowTooMany<<<grid, block>>>(m, r, c, ld);
}

// A row's length says nothing of how many rows there are.
__global__ void oneVectorTooMany(float (*v)[3], int n) {
  if (X <= n)
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} is off by one
    v[X][0] = 0;
}

// Each of these says that it means the last position.
__global__ void upToLast(float *v, int n) {
  if (X <= n - 1)
    v[X] = 0;
}
__global__ void halfSpectrum(float *v, int n) {
  if (X <= n / 2)
    v[X] = 0;
}
__global__ void fencePosts(int *ends, const int *in, int n) {
  int i = X;
  if (i <= n)
    ends[i] = i == n ? 0 : in[i];
}
__global__ void rowsWithEnd(int *table, int n) {
  int i = X;
  if (i <= n)
    table[blockIdx.y * (n + 1) + i] = i;
}
__global__ void twoParts(float *low, float *high, int split) {
  int i = X;
  if (i <= split)
    low[i] = 0;
  else
    high[i] = 1;
}
__global__ void launchedForOneMore(float *v, int n) {
  if (X <= n)
    v[X] = 0;
}
void runLaunchedForOneMore(float *v, int n) {
  launchedForOneMore<<<(n + 1 + 255) / 256, 256>>>(v, n);
}

__global__ void loadBeforeGuard(float *out, const float *in, int n) {
  int i = X;
  // CHECK: :[[@LINE+1]]:17: warning: {{.*}} reads 'in' at position {{.*}} no guard stops the surplus threads
  float value = in[i];
  if (i < n)
    out[i] = value;
}

__global__ void neverAsks(float *v, float value, int n) {
  int i = X;
  // CHECK: :[[@LINE+1]]:3: warning: no guard stops {{.*}} from writing 'v', even if 'n' does not fill the last block
  v[i] = value;
}
// CHECK: :[[@LINE+1]]:50: warning: no guard stops
__global__ void launchedShort(float *v, int n) { v[X] = 0; }
void runLaunchedShort(float *v) { launchedShort<<<4, 256>>>(v, 1000); }
__global__ void launchedExactly(float *v, int n) { v[X] = 0; }
void runLaunchedExactly(float *v) { launchedExactly<<<4, 256>>>(v, 1024); }

__global__ void rowsOfGrid(char *image, int width, int height) {
  int x = X, y = Y;
  if (x < width && y < height)
    // CHECK: :[[@LINE+1]]:5: warning: the rows of 'image' are taken to be as long as the grid is wide, {{[0-9]+}}, but the guard says that 'width' may be less
    image[y * gridDim.x * blockDim.x + x] = 0;
}
__global__ void stateForEachThread(char *image, int *seeds, int w, int h) {
  int x = X, y = Y;
  if (x < w && y < h)
    image[y * w + x] = seeds[y * gridDim.x * blockDim.x + x]++;
}

__global__ void rowsOfOneBlock(float *m, int w, int h, int ld) {
  int x = X, y = threadIdx.y;
  if (x < w && y < h)
    // CHECK: :[[@LINE+1]]:5: warning: 'y' is threadIdx.y alone and the kernel never reads blockIdx.y, so 'm' is covered only while 'h' is at most {{[0-9]+}} [cuda-index-thread-only]
    m[y * ld + x] = 0;
}
__global__ void triangle(float *m, int w, int h) {
  int x = threadIdx.x, y = Y;
  if (y < h && x < min(y + 1, w))
    // CHECK: :[[@LINE+1]]:5: warning: {{.*}} is threadIdx.x alone
    m[y * w + x] = 1;
}
__global__ void blockOfChannels(float *m, int w, int channels) {
  int x = X, c = threadIdx.y;
  if (x < w && c < channels)
    m[c * w + x] = 0;
}
void runBlockOfChannels(float *m, int w, int channels) {
  blockOfChannels<<<(w + 31) / 32, dim3(32, channels)>>>(m, w, channels);
}

// CHECK: :[[@LINE+2]]:3: warning: start {{.*}} and step 'gridDim.x' do not tile the loop's range
__global__ void stepOfBlockCount(float *v, int n) {
  for (int i = X; i < n; i += gridDim.x)
    v[i] = 0;
}
// FIXED: for (int i = X; i < n; i += gridDim.x * blockDim.x)
__global__ void flatBlocks(float *m, int rows, int cols) {
  for (int y = blockIdx.y; y < rows; y += gridDim.y * blockDim.y)
    if (X < cols)
      m[y * cols + X] = 0;
}

#define GUARDED(name)                                                          \
  __global__ void name(float *v, int n) {                                      \
    int i = X;                                                                 \
    if (i < n)                                                                 \
      v[i] = 0;                                                                \
  }
GUARDED(bySetting)
void runBySetting(float *v, int n, const Settings &tuned) {
  // CHECK: :[[@LINE+1]]:3: warning: the launch is too small for 'v'
  bySetting<<<n / tuned.threads, tuned.threads>>>(v, n);
}
GUARDED(byOtherName)
void runByOtherName(float *v, int length, int n) {
  // CHECK: :[[@LINE+1]]:3: warning: the launch is too small for 'v'
  byOtherName<<<length / 256, 256>>>(v, n);
}
GUARDED(forEachRow)
void runForEachRow(float *v, int n, int rows) {
  for (int row = 0; row < rows; ++row)
    // CHECK: :[[@LINE+1]]:5: warning: the launch is too small for 'v'
    forEachRow<<<n / 256, 256>>>(v + row * n, n);
}
GUARDED(checkedElsewhere)
bool fillsBlocks(int n);
void runCheckedElsewhere(float *v, int n) {
  if (fillsBlocks(n))
    checkedElsewhere<<<n / 256, 256>>>(v, n);
}

__global__ void tilesInOneAxis(float *m, int rows, int tiles) {
  int row = blockIdx.x / tiles * 64 + threadIdx.x;
  if (row < rows)
    m[row * tiles + blockIdx.x % tiles] = 0;
}
void runTilesInOneAxis(float *m, const int *shape) {
  // CHECK: :[[@LINE+1]]:3: warning: the launch is too small for 'm'
  tilesInOneAxis<<<shape[0] / 64 * 3, 64>>>(m + 1, shape[0], 3);
}

__global__ void swappedAxes(float *m, int n) {
  int column = X;
  if (column < n)
    m[blockIdx.y * n + column] = 0;
}
void runSwappedAxes(float *m, int batch, int n) {
  // CHECK: :[[@LINE+1]]:3: warning: the launch is too small for 'm'
  swappedAxes<<<dim3(batch, (n + 255) / 256), 256>>>(m, n);
}

// FIXED: warnings left: 14
