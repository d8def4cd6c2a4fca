// Faults that show with no allocation in sight, and often with no launch,
// because one part of the code says what another part does not do. Few of
// them are certain enough for `--fix`.
//
// RUN: %warnings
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
  v[i] = 0;
}
// CHECK: :[[@LINE-2]]:3: warning: 'v' is written at position [[#]], past the size [[#]] [cuda-index-out-of-bounds]
// CHECK: :[[@LINE-3]]:3: note: thread ([[#]]) of block ([[#]]) writes 'v{{\[[0-9]+\]}}'
// CHECK: :[[@LINE-6]]:7: note: this guard lets position [[#]] through, but the grid is for n items
// CHECK: :[[@LINE-9]]:17: note: no launch is visible; assuming grid ([[#]]) and block ([[#]]), for n = [[#]]

__global__ void oneRowTooMany(float *m, int rows, int cols, int ld) {
  int x = X, y = Y;
  if (x < cols && y <= rows)
    m[y * ld + x] = 0;
}
void runOneRowTooMany(dim3 grid, dim3 block, float *m, int r, int c, int ld) {
  oneRowTooMany<<<grid, block>>>(m, r, c, ld);
}
// CHECK: :[[@LINE-5]]:5: warning: 'm' is written at position [[#]], past the size [[#]] [cuda-index-out-of-bounds]
// CHECK: :[[@LINE-6]]:5: note: thread (0,[[#]]) of block (0,[[#]]) writes 'm{{\[[0-9]+\]}}'
// CHECK: :[[@LINE-8]]:19: note: this guard lets position [[#]] through, but the grid is for r items
// CHECK: :[[@LINE-5]]:3: note: launched here with a shape that is not visible; assuming grid ([[#]],[[#]]) and block ([[#]],[[#]]), for c = [[#]], r = [[#]], ld = [[#]]
// CHECK: :[[@LINE-10]]:21: note: leave out the position that equals the size, if the array has no element there

// A row's length says nothing of how many rows there are.
__global__ void oneVectorTooMany(float (*v)[3], int n) {
  if (X <= n)
    v[X][0] = 0;
}
// CHECK: :[[@LINE-2]]:5: warning: 'v' is written at position [[#]], past the size [[#]] [cuda-index-out-of-bounds]
// CHECK: :[[@LINE-3]]:5: note: thread ([[#]]) of block ([[#]]) writes element [[#]] of 'v'
// CHECK: :[[@LINE-5]]:7: note: this guard lets position [[#]] through, but the grid is for n items
// CHECK: :[[@LINE-41]]:11: note: expanded from macro 'X'
// CHECK: :[[@LINE-8]]:17: note: no launch is visible; assuming grid (3) and block ([[#]]), for n = [[#]]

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
  float value = in[i];
  if (i < n)
    out[i] = value;
}
// CHECK: :[[@LINE-4]]:17: warning: 'in' is read at position [[#]], past the size [[#]] [cuda-index-out-of-bounds]
// CHECK: :[[@LINE-5]]:17: note: thread ([[#]]) of block ([[#]]) reads 'in{{\[[0-9]+\]}}'
// CHECK: :[[@LINE-5]]:7: note: this guard says how many items there are, but does not cover the access
// CHECK: :[[@LINE-9]]:17: note: no launch is visible; assuming grid ([[#]]) and block (256)

__global__ void neverAsks(float *v, float value, int n) {
  int i = X;
  v[i] = value;
}
__global__ void launchedShort(float *v, int n) { v[X] = 0; }
void runLaunchedShort(float *v) { launchedShort<<<4, 256>>>(v, 1000); }
__global__ void launchedExactly(float *v, int n) { v[X] = 0; }
void runLaunchedExactly(float *v) { launchedExactly<<<4, 256>>>(v, 1024); }
// CHECK: :[[@LINE-6]]:3: warning: 'v' is written at position [[#]], past the size [[#]] [cuda-index-out-of-bounds]
// CHECK: :[[@LINE-7]]:3: note: thread ([[#]]) of block ([[#]]) writes 'v{{\[[0-9]+\]}}'
// CHECK: :[[@LINE-10]]:54: note: the kernel never uses this size, so no guard stops the extra threads
// CHECK: :[[@LINE-11]]:17: note: no launch is visible; assuming grid ([[#]]) and block (256)
// CHECK: :[[@LINE-11]]:13: note: let the surplus threads return, if 'n' counts the items
// CHECK: :[[@LINE-9]]:50: warning: 'v' is written at position 1000, past the size 1000 [cuda-index-out-of-bounds]
// CHECK: :[[@LINE-10]]:50: note: thread (232) of block (3) writes 'v[1000]'
// CHECK: :[[@LINE-11]]:45: note: the kernel never uses this size, so no guard stops the extra threads
// CHECK: :[[@LINE-11]]:35: note: launched here with grid (4) and block (256)

__global__ void stepOfBlockCount(float *v, int n) {
  for (int i = X; i < n; i += gridDim.x)
    v[i] = 0;
}
__global__ void flatBlocks(float *m, int rows, int cols) {
  for (int y = blockIdx.y; y < rows; y += gridDim.y * blockDim.y)
    if (X < cols)
      m[y * cols + X] = 0;
}
// CHECK: :[[@LINE-8]]:3: warning: start 'blockIdx.x * blockDim.x + threadIdx.x' and step 'gridDim.x' do not tile the loop's range: two threads visit [[#]] [cuda-index-wrong-stride]
// CHECK: :[[@LINE-8]]:5: note: thread (0) and thread ([[#]]) of block (0) both get here at [[#]]
// CHECK: :[[@LINE-11]]:17: note: no launch is visible; assuming grid ([[#]]) and block (256), for n = [[#]]
// FIXED: for (int i = X; i < n; i += gridDim.x * blockDim.x)

#define GUARDED(name)                                                          \
  __global__ void name(float *v, int n) {                                      \
    int i = X;                                                                 \
    if (i < n)                                                                 \
      v[i] = 0;                                                                \
  }
GUARDED(bySetting)
void runBySetting(float *v, int n, const Settings &tuned) {
  bySetting<<<n / tuned.threads, tuned.threads>>>(v, n);
}
GUARDED(forEachRow)
void runForEachRow(float *v, int n, int rows) {
  for (int row = 0; row < rows; ++row)
    forEachRow<<<n / 256, 256>>>(v + row * n, n);
}
GUARDED(checkedElsewhere)
bool fillsBlocks(int n);
void runCheckedElsewhere(float *v, int n) {
  if (fillsBlocks(n))
    checkedElsewhere<<<n / 256, 256>>>(v, n);
}
// CHECK: :[[@LINE-13]]:3: warning: the launch is too small for 'v' when n % tuned.threads != 0: the last [[#]] of [[#]] positions of 'blockIdx.x * blockDim.x + threadIdx.x' are never written [cuda-index-skipped-elements]
// CHECK: :[[@LINE-16]]:1: note: 'blockIdx.x * blockDim.x + threadIdx.x' should run up to [[#]], but stops before [[#]]
// CHECK: :[[@LINE-20]]:9: note: expanded from macro 'GUARDED'
// CHECK: :[[@LINE-16]]:3: note: launched here with a shape that is not visible; assuming grid ([[#]]) and block (256), for tuned.threads = [[#]], n = [[#]]
// CHECK: :[[@LINE-12]]:5: warning: the launch is too small for 'v' when n % 256 != 0: the last [[#]] of [[#]] positions of 'blockIdx.x * blockDim.x + threadIdx.x' are never written [cuda-index-skipped-elements]
// CHECK: :[[@LINE-16]]:1: note: 'blockIdx.x * blockDim.x + threadIdx.x' should run up to [[#]], but stops before [[#]]
// CHECK: :[[@LINE-24]]:9: note: expanded from macro 'GUARDED'
// CHECK: :[[@LINE-15]]:5: note: launched here with grid ([[#]]) and block (256), for n = [[#]]
// FIXED: bySetting<<<(n + tuned.threads - 1) / tuned.threads, tuned.threads>>>(v, n);
// FIXED: forEachRow<<<(n + 255) / 256, 256>>>(v + row * n, n);

__global__ void swappedAxes(float *m, int n) {
  int column = X;
  if (column < n)
    m[blockIdx.y * n + column] = 0;
}
void runSwappedAxes(float *m, int batch, int n) {
  swappedAxes<<<dim3(batch, (n + 255) / 256), 256>>>(m, n);
}
// CHECK: :[[@LINE-2]]:3: warning: the launch is too small for 'm' when 256 * batch < n: the last [[#]] of [[#]] positions of 'column' are never written [cuda-index-skipped-elements]
// CHECK: :[[@LINE-7]]:7: note: 'column' should run up to [[#]], but stops before [[#]]
// CHECK: :[[@LINE-4]]:3: note: launched here with grid (3,[[#]]) and block (256), for batch = [[#]], n = [[#]]

// FIXED: warnings left: 7
