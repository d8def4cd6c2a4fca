// RUN: %dump
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

__global__ void vectors(int a, int b, int c, int d) {}
void fromVectors(const std::vector<int> &given, int n) {
  std::vector<int> shape{n, 2}, copy = shape;
  copy[1] = 3;
  copy.push_back(4);
  vectors<<<given.size(), given[1]>>>(shape[1], copy[1], copy.back(),
                                      copy.size());
}
// CHECK:      kernel vectors
// CHECK-NEXT:   launch from fromVectors
// CHECK-NEXT:     grid (given.size(), 1, 1), block (given[1], 1, 1)
// CHECK-NEXT:     argument 0: 2
// CHECK-NEXT:     argument 1: 3
// CHECK-NEXT:     argument 2: 4
// CHECK-NEXT:     argument 3: 3

__global__ void spans(float *v, int n) {}
void launchOn(std::span<float> items) {
  spans<<<1, 1>>>(items.data(), items.size());
}
void fromSpans(int n) {
  float *v;
  cudaMalloc(&v, n * 4);
  launchOn({v, size_t(n)});
}
// CHECK-NEXT: kernel spans
// CHECK-NEXT:   launch from fromSpans
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated n * 4
// CHECK-NEXT:     argument 1: n

__global__ void tuples(int a, int b, long c) {}
std::tuple<int, long> split(int n) { return {n / 2, 7}; }
void fromTuples(int n, std::array<int, 2> given) {
  auto [half, rest] = split(n);
  int low, high;
  std::tie(low, high) = std::make_pair(n + 1, given[1]);
  tuples<<<half, low>>>(high, std::get<0>(given), rest);
}
// CHECK-NEXT: kernel tuples
// CHECK-NEXT:   launch from fromTuples
// CHECK-NEXT:     grid (n / 2, 1, 1), block (n + 1, 1, 1)
// CHECK-NEXT:     argument 0: given[1]
// CHECK-NEXT:     argument 1: given[0]
// CHECK-NEXT:     argument 2: 7

struct Buffer {
  Buffer(int count) : count(count) { cudaMalloc(&data, count * 4); }
  float *data;
  int count;
};
struct Free {
  void operator()(float *v) const { cudaFree(v); }
};
__global__ void owners(float *a, float *b, float *c, int n) {}
void fromOwners(int n, std::optional<int> limit) {
  float *raw;
  cudaMalloc(&raw, n);
  std::unique_ptr<float, Free> owner(raw);
  auto made = std::make_shared<Buffer>(n + 1);
  Buffer *plain = new Buffer(n + 2);
  owners<<<1, 1>>>(owner.get(), made->data, plain->data, *limit);
}
// CHECK-NEXT: kernel owners
// CHECK-NEXT:   launch from fromOwners
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated n
// CHECK-NEXT:     argument 1: buffer, allocated (n + 1) * 4
// CHECK-NEXT:     argument 2: buffer, allocated (n + 2) * 4
// CHECK-NEXT:     argument 3: limit

struct Tensor {
  std::vector<long> dims;
  long size(int axis) const { return dims[axis]; }
  long count() const {
    long product = 1;
    for (size_t axis = 0; axis < dims.size(); ++axis)
      product *= dims[axis];
    return product;
  }
};
__global__ void ownTensors(long n) {}
void fromOwnTensor(const Tensor &t) {
  long total = t.count();
  ownTensors<<<t.count(), 1>>>(total);
}
void fromOwnSizes(const Tensor &t) {
  ownTensors<<<t.size(1), 1>>>(t.count());
}
void fromKnownSizes(int n) {
  Tensor t{{n, 3}};
  ownTensors<<<1, 1>>>(t.count());
}
// CHECK-NEXT: kernel ownTensors
// CHECK-NEXT:   launch from fromOwnTensor
// CHECK-NEXT:     grid (total, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: total
// CHECK-NEXT:   launch from fromOwnSizes
// CHECK-NEXT:     grid (t.dims[1], 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: product
// CHECK-NEXT:     computed: product
// CHECK-NEXT:   launch from fromKnownSizes
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: n * 3

__global__ void members(char *kept, char *replaced, int n) {}
class Sieve {
public:
  Sieve(int limit) : limit(limit) {
    cudaMalloc(&flags, limit + 1);
    cudaMalloc(&spare, limit);
  }
  void use(char *other) { spare = other; }
  void reset() { members<<<1, 1>>>(flags, spare, limit); }
// CHECK-NEXT: kernel members
// CHECK-NEXT:   launch from reset
// CHECK-NEXT:     grid (1, 1, 1), block (1, 1, 1)
// CHECK-NEXT:     argument 0: buffer, allocated limit + 1
// CHECK-NEXT:     argument 1: buffer
// CHECK-NEXT:     argument 2: limit

private:
  int limit;
  char *flags, *spare;
};
// CHECK-NOT: {{.+}}
