// The plugin behaves like any other check of stock clang-tidy.
//
// RUN: rm -rf %t && mkdir %t && cd %t && grep -v '^//' %s > k.cu && cp k.cu original.cu
// RUN: %tidy --export-fixes=fixes.yaml k.cu -- | FileCheck %s --implicit-check-not=warning:
// RUN: cmp k.cu original.cu
// CHECK: warning: two threads store to 'reported[1]': {{.*}} [cuda-index-non-unique]
// CHECK: warning: two threads store to 'otherCheck[1]': {{.*}} [cuda-index-non-unique]
// CHECK: warning: several blocks store to 'suggested[0]': {{.*}} [cuda-index-thread-only]
//
// An evident fix is exported with its warning, and a candidate with its note.
// RUN: FileCheck %s --check-prefix=YAML < fixes.yaml
// YAML:      DiagnosticName: cuda-index-non-unique
// YAML:      ReplacementText: {{'?}}threadIdx.y * blockDim.x
// YAML:      Notes:
// YAML:      DiagnosticName: cuda-index-thread-only
// YAML-NOT:  ReplacementText
// YAML:      Replacements: []
// YAML:      Message: {{.*}}position in the grid
// YAML:      ReplacementText: {{'?}}blockIdx.x * blockDim.x + threadIdx.x
//
// --fix applies the evident ones only, and none under NOLINT.
// RUN: %tidy --fix k.cu --
// RUN: %exit 1 diff original.cu k.cu | FileCheck %s --check-prefix=FIXED --implicit-check-not='{{^>}}'
// FIXED: > reported[threadIdx.x + threadIdx.y * blockDim.x] = threadIdx.x;
// FIXED: > otherCheck[threadIdx.x + threadIdx.y * blockDim.x] = threadIdx.x;
//
// RUN: %tidy --fix-notes k.cu --
// RUN: FileCheck %s --check-prefix=NOTES < k.cu
// NOTES: suggested[blockIdx.x * blockDim.x + threadIdx.x] *= 2;
//
// RUN: echo 'WarningsAsErrors: cuda-index-thread-only' > .clang-tidy
// RUN: %exit 1 %tidy original.cu -- | FileCheck %s --check-prefix=CONFIGURED
// CONFIGURED: warning: {{.*}} [cuda-index-non-unique]
// CONFIGURED: error: {{.*}} [cuda-index-thread-only,-warnings-as-errors]

__global__ void plain(int *reported) {
  reported[threadIdx.x + threadIdx.y] = threadIdx.x;
}
__global__ void sameLine(int *out) {
  out[threadIdx.x + threadIdx.y] = threadIdx.x; // NOLINT(cuda-index-non-unique)
}
__global__ void nextLine(int *out) {
  // NOLINTNEXTLINE(cuda-index-*)
  out[threadIdx.x + threadIdx.y] = threadIdx.x;
}
__global__ void region(int *out) {
  // NOLINTBEGIN
  out[threadIdx.x + threadIdx.y] = threadIdx.x;
  // NOLINTEND
}
__global__ void namesAnother(int *otherCheck) {
  otherCheck[threadIdx.x + threadIdx.y] = threadIdx.x; // NOLINT(cuda-index-overflow)
}
__global__ void twice(int *suggested) { suggested[threadIdx.x] *= 2; }

void run(int *v, int *unknown) {
  cudaMalloc(&v, 64 * sizeof(int));
  dim3 block(8, 8);
  plain<<<1, block>>>(v);
  sameLine<<<1, block>>>(v);
  nextLine<<<1, block>>>(v);
  region<<<1, block>>>(v);
  namesAnother<<<1, block>>>(v);
  twice<<<4, 64>>>(unknown);
}
