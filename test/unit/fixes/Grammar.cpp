#include "Grammar.h"

namespace cuda_index::test {

// The spellings are easier to read in one piece.
// clang-format off
// NOLINTBEGIN(bugprone-suspicious-missing-comma)

const Rules &commonRules() {
  static const Rules All = {
    {"Program", {"$Helpers$Kernels\n$Launcher\n$Launches\n}"}},
    {"Helpers", {""}},
    {"Kernel", {"__global__ void k(const int *in, int *out"}},
    {"Launcher", {
      "void launch(int *in, int *out, int n, int m) {",
      "void launch(int *in, int *out) {\n$Sizes",
      "$Prepare\nvoid launch(int n, int m) {\n$Allocations",
      "$Prepare\nvoid launch() {\n$Sizes\n$Allocations"}},
    {"Prepare", {"void prepare(int *in, int *out);"}},
    {"Sizes", {"const int n = 70, m = 9;", "int n = 37, m = 50;",
               "const int n = 64, m = 16;", "int n = 20, m = 20;"}},
    {"Allocations", {
      "int *in, *out;\n"
      "cudaMalloc(&in, @{$InCount * sizeof(int)~$InCount});\n"
      "cudaMalloc(&out, $OutCount * sizeof(int));\nprepare(in, out);"}},
    {"InCount", {"n"}},
    {"OutCount", {"$InCount"}},
    {"Int", {"int", "int", "unsigned", "size_t"}},
    {"Set", {"=", "+="}},

    // One dimension.
    {"B", {"4", "8", "32", "64"}},
    {"Items", {"n"}},
    {"Blocks", {
      "@{($Items + $B - 1) / $B~$Items / $B~($Items + 1) / $B~1~($Items + 127) / 128}",
      "@{($Items - 1) / $B + 1~($Items - 1) / $B~$Items / $B}",
      "@{$Items / $B + ($Items % $B != 0)~$Items / $B}"}},
    {"Shape", {"@{$Blocks, $B~$B, $Blocks}"}},
    {"Global", {
      "@{blockIdx.x * blockDim.x + threadIdx.x~threadIdx.x~blockIdx.x~"
      "blockIdx.x + threadIdx.x~blockIdx.x * gridDim.x + threadIdx.x~"
      "blockIdx.x + blockDim.x + threadIdx.x~blockIdx.x * blockDim.x~"
      "blockIdx.x * blockDim.x * threadIdx.x~blockIdx.y * blockDim.x + threadIdx.x~"
      "blockIdx.x * blockDim.y + threadIdx.x~threadIdx.x * blockDim.x + blockIdx.x}",
      "@{threadIdx.x + $B * blockIdx.x~threadIdx.x + blockIdx.x~"
      "threadIdx.x + 2 * blockIdx.x~threadIdx.x + 128 * blockIdx.x~threadIdx.x}"}},
    {"Position", {
      "$Int i = $Global;",
      "$Int i = $Global;",
      "int i = blockIdx.x;\n@{i *= blockDim.x;~~i += blockDim.x;~i *= gridDim.x;}\n"
      "@{i += threadIdx.x;~~i = threadIdx.x;}",
      "int first = @{blockIdx.x * blockDim.x~blockIdx.x~blockIdx.x * gridDim.x~0};\n"
      "$Int i = @{first + threadIdx.x~threadIdx.x~first};",
      "int i = threadIdx.x;\n@{i += blockIdx.x * blockDim.x;~~i += blockIdx.x;}",
      "int t = threadIdx.x, b = blockIdx.x, size = @{blockDim.x~gridDim.x};\n"
      "int i = @{b * size + t~b + t~t~t * size + b};"}},
    {"Guard", {
      "@{if (i < n)~if (i <= n)~~if (threadIdx.x < n)}",
      "@{if (i >= n) return;~if (i > n) return;~}"}},
    {"Work", {
      "out[@{i~threadIdx.x}] $Set in[@{i~threadIdx.x~i + 1}] * 2;",
      "out[i] $Set in[@{n - 1 - i~n - i}];",
      "if (in[i] > 0) out[@{i~threadIdx.x}] $Set in[i];",
      "{ int v = in[i]; out[i] = out[i] * v + i; }"}},
    {"Step", {
      "@{blockDim.x * gridDim.x~blockDim.x~gridDim.x~1~blockDim.x + gridDim.x~"
      "blockDim.x * blockDim.x~2 * blockDim.x * gridDim.x}"}},

    // Two dimensions: m rows of n.
    {"Tile", {"dim3 block(4, 4);", "dim3 block(8, 2);", "dim3 block(16, 8);"}},
    {"Grid", {
      "$Tile\ndim3 grid(@{(n + block.x - 1) / block.x~n / block.x~(m + block.x - 1) / block.x}, "
      "@{(m + block.y - 1) / block.y~m / block.y~(n + block.y - 1) / block.y~"
      "(m + block.x - 1) / block.x~1});"}},
    {"XY", {
      "int x = @{blockIdx.x * blockDim.x + threadIdx.x~threadIdx.x~blockIdx.x + threadIdx.x~"
      "blockIdx.x * blockDim.y + threadIdx.x};\n"
      "int y = @{blockIdx.y * blockDim.y + threadIdx.y~threadIdx.y~"
      "blockIdx.y * blockDim.x + threadIdx.y~blockIdx.x * blockDim.y + threadIdx.y~"
      "blockIdx.y * blockDim.y + threadIdx.x~blockIdx.x * blockDim.x + threadIdx.x};"}},
    {"Inside", {
      "@{if (x >= w || y >= h) return;~if (x >= w) return;~if (y >= h) return;~"
      "if (x > w || y > h) return;~if (x >= w && y >= h) return;~"
      "if (x >= h || y >= w) return;~}",
      "@{if (x < w && y < h)~if (x < w || y < h)~if (x <= w && y < h)~if (x < w)~"
      "if (x < w && y < w)}"}},
    {"Cell", {"@{y * w + x~y * h + x~x * w + y~y + x~x~y * x~y * blockDim.x + x}"}},
    {"Pixel", {
      "out[$Cell] $Set in[$Cell];",
      "{ int at = $Cell; out[at] $Set in[at] + y; }",
      "{ int at = y; @{at *= w;~~at *= h;} @{at += x;~} out[at] $Set in[at]; }",
      "{ int *row = out + @{y * w~y * h~y~0}; row[x] $Set in[$Cell]; }",
      "out[@{x * h + y~x * w + y~x + y=>x + y * w}] $Set in[$Cell];",
      "out[$Cell] $Set in[x] + y;"}},
    {"Image", {"$Kernel, int w, int h) {\n$XY\n$Inside\n$Pixel\n}"}},
    {"Vector", {"$Kernel, int n) {\n$Position\n$Guard\n$Work\n}"}},
    {"OverVector", {"k<<<$Shape>>>(in, out, n);"}},
    {"OverImage", {"$Grid\nk<<<@{grid, block~block, grid}>>>(in, out, n, m);"}},
  };
  return All;
}

const std::vector<Family> &families() {
  static const std::vector<Family> All = {
    {"vector", {{"Kernels", {"$Vector"}}, {"Launches", {"$OverVector"}}}},
    {"image", {{"Kernels", {"$Image"}}, {"Launches", {"$OverImage"}},
               {"InCount", {"n * m"}}}},
    {"helper", {
      {"Helpers", {
        "__device__ int at(int x, int y, int w, int h) { return $Cell; }\n",
        "#undef at\n#define at(x, y, w, h) ($Cell)\n"}},
      {"Program", {"$Helpers$Image\n$Launcher\n$OverImage\n}\n#undef at"}},
      {"Pixel", {"out[at(x, y, w, h)] $Set in[at(x, y, w, h)];",
                 "out[at(y, x, h, w)] $Set in[at(x, y, w, h)];"}},
      {"InCount", {"n * m"}}}},
    {"grid-stride", {
      {"Kernels", {
        "$Kernel, int n) {\nfor (int i = $Global; @{i < n~i <= n}; i += $Step)\n$Work\n}",
        "$Kernel, int n) {\n$Position\nint step = $Step;\n"
        "@{while~if} (i < n) {\n$Work\ni += step;\n}\n}",
        "$Kernel, int n) {\nfor (int i = $Global; i < n; i += $Step) {\n"
        "if (in[i] < 0) @{continue~return~break};\nout[i] $Set in[i];\n}\n}"}},
      {"Launches", {"k<<<3, $B>>>(in, out, n);", "k<<<2, $B>>>(in, out, n);", "$OverVector"}}}},
    {"several items", {
      {"Kernels", {
        "$Kernel, int n) {\nint first = @{2 * ($Global)~$Global};\n"
        "for (int j = 0; @{j < 2~j <= 2}; ++j) {\nint i = first + j;\n$Guard\n$Work\n}\n}",
        "$Kernel, int n) {\nint i = blockIdx.x * @{blockDim.x * 2~blockDim.x~2} + threadIdx.x;\n"
        "$Guard\n$Work\ni += @{blockDim.x~1~gridDim.x};\n$Guard\n$Work\n}"}},
      {"Items", {"n", "((n + 1) / 2)"}}, {"Launches", {"$OverVector"}}}},
    {"flat image", {
      {"Kernels", {
        "$Kernel, int w, int h) {\n$Position\n"
        "@{if (i >= w * h) return;~if (i > w * h) return;~if (i >= w) return;~}\n"
        "int x = @{i % w~i % h~i / w}, y = @{i / w~i / h~i % w};\n$Pixel\n}"}},
      {"Items", {"(n * m)"}}, {"InCount", {"n * m"}},
      {"Launches", {"k<<<$Shape>>>(in, out, n, m);"}}}},
    {"hidden name", {
      {"Kernels", {"$Image"}}, {"Launches", {"$OverImage"}}, {"InCount", {"n * m"}},
      {"Pixel", {
        "{ int pitch = w; { int w = in[x] % 7; out[@{y * pitch + x~y * h + x~y + x~x}] $Set w; } }",
        "{ int pitch = w; for (int w = 0; w < 3; ++w) out[@{y * pitch + x~y * h + x~y + x}] += w; }",
        "{ int row = y; { int y = in[x]; out[@{row * w + x~x~row + x}] $Set y; } }",
        "{ int rows = h; { int h = 2; out[@{x * rows + y~x * w + y~x + y=>x + y * w}] $Set in[x] * h; } }"}}}},
    {"hidden size", {
      {"Kernels", {
        "$Kernel, int n) {\nint count = n;\n$Position\n{\nint n = 3;\n"
        "@{if (i < count)~if (i <= count)~} out[i] $Set in[i] * n;\n}\n}",
        "$Kernel, int n) {\n$Position\nint own = i;\n"
        "for (int i = 0; i < 2; ++i)\n@{if (own < n)~if (own <= n)~} out[@{own~threadIdx.x}] += i + 1;\n}"}},
      {"Launches", {"$OverVector"}}}},
    {"reassigned name", {
      {"Kernels", {"$Image"}}, {"Launches", {"$OverImage"}}, {"InCount", {"n * m"}},
      {"Pixel", {
        "{ int pitch = w; w /= 2; out[@{y * pitch + x~y * h + x~y + x~x}] $Set in[x] + w; }",
        "{ y = @{h - 1 - y~h - y~w - 1 - y}; out[$Cell] $Set in[x]; }",
        "{ int at = $Cell; x = 0; out[at] $Set in[$Cell]; }",
        "{ out += @{y * w~y * h~y}; out[x] $Set in[$Cell]; }",
        "{ y *= @{w~h~1}; out[@{y + x~x}] $Set in[x]; }"}}}},
    {"reassigned size", {
      {"Kernels", {
        "$Kernel, int n) {\n$Position\nn -= 1;\n$Guard\nout[i] $Set in[i + 1] - in[i];\n}",
        "$Kernel, int n) {\n$Position\nint count = n;\nn /= 2;\n"
        "@{if (i < count)~if (i <= count)~} out[i] $Set in[i] + n;\n}",
        "$Kernel, int n) {\n$Position\ni += 1;\n$Guard\nout[i] $Set in[i - 1];\n}",
        "$Kernel, int n) {\n$Position\n$Guard\n"
        "{ int v = in[i]; i = @{n - 1 - i~n - i}; out[i] $Set v; }\n}"}},
      {"Launches", {"$OverVector"}}}},
    {"partial launch", {
      {"Kernels", {"$Vector"}}, {"Items", {"part"}},
      {"Launches", {
        "int part = (n + 1) / 2;\n$OverVector",
        "int part = m;\n$OverVector",
        "k<<<2, $B>>>(in, out, n);",
        "int part = (n + 1) / 2;\nk<<<$Shape>>>(in, out, part);",
        "int part = (n + 1) / 2;\nk<<<$Shape>>>(in, out, part);\n"
        "k<<<$Shape>>>(in + part, out + part, @{n - part~part~n});",
        "int whole = n / $B * $B;\nif (whole) k<<<n / $B, $B>>>(in, out, whole);\n"
        "k<<<1, $B>>>(in + whole, out + whole, n - whole);"}}}},
    {"pieces", {
      {"Kernels", {"$Kernel, int n, int start) {\n$Position\n@{i += start;~}\n$Guard\n$Work\n}"}},
      {"Launches", {
        "for (int start = 0; start < n; start += 2 * $B)\nk<<<@{2~1~3}, $B>>>(in, out, n, start);",
        "k<<<1, $B>>>(in, out, n, 0);\nk<<<$Shape>>>(in, out, n, $B);"}}}},
    {"second kernel on a vector", {
      {"Kernels", {"$Vector\n__global__ void next(int *out, int n) {\n"
                   "$Position\n$Guard\nout[@{i~threadIdx.x}] *= 3;\n}"}},
      {"Launches", {
        "$OverVector\nnext<<<$Shape>>>(out, n);",
        "int blocks = $Blocks;\nk<<<blocks, $B>>>(in, out, n);\nnext<<<blocks, $B>>>(out, n);",
        "int blocks = $Blocks;\nk<<<blocks, $B>>>(in, out, n);\nnext<<<blocks, $B>>>(out, n / 2);"}}}},
    {"second kernel on an image", {
      {"Kernels", {"$Image\n__global__ void next(int *out, int w, int h) {\n"
                   "$XY\n$Inside\nout[$Again] *= x + 2;\n}"}},
      {"Again", {"$Cell", "@{x * h + y~x * w + y~x + y=>x + y * w}"}},
      {"InCount", {"n * m"}},
      {"Launches", {"$OverImage\nnext<<<grid, block>>>(out, n, m);"}}}},
    {"block for each row", {
      {"Columns", {"for (int x = @{threadIdx.x~0~blockIdx.x * blockDim.x + threadIdx.x}; "
                   "@{x < w~x <= w~x < h}; x += @{blockDim.x~1~gridDim.x~blockDim.x * gridDim.x})"}},
      {"Kernels", {
        "$Kernel, int w, int h) {\nint y = @{blockIdx.x~blockIdx.y~threadIdx.x};\n$Columns\n$Pixel\n}",
        "$Kernel, int w, int h) {\n@{in += blockIdx.x * w;~~in += blockIdx.x;}\n"
        "@{out += blockIdx.x * w;~~out += blockIdx.x * h;}\n$Columns\nout[x] $Set in[x];\n}",
        "$Kernel, int w, int h) {\n$Columns\n"
        "out[@{blockIdx.x * w + x~x~blockIdx.x + x~blockIdx.x * blockDim.x + x}] $Set in[x];\n}"}},
      {"InCount", {"n * m"}},
      {"Launches", {"k<<<@{m~n~1~(m + $B - 1) / $B}, $B>>>(in, out, n, m);"}}}},
    {"sum of each row", {
      {"Wait", {"@{__syncthreads();~}"}},
      {"Kernels", {
        "$Kernel, int w, int h) {\nint t = threadIdx.x, y = @{blockIdx.x~blockIdx.y}, sum = 0;\n"
        "for (int x = t; @{x < w~x <= w~x < h}; x += @{blockDim.x~1~gridDim.x})\n"
        "sum += in[$Cell];\n$Gather\n}"}},
      {"Gather", {
        "@{atomicAdd(&out[y], sum)~out[y] += sum};",
        "__shared__ int part[$B];\npart[t] = sum;\n$Wait\n"
        "for (int s = $B / 2; s > 0; s /= 2) {\nif (t < s) part[t] += part[t + s];\n$Wait\n}\n"
        "if (t == 0) out[@{y~t}] = part[0];"}},
      {"InCount", {"n * m"}}, {"OutCount", {"m"}},
      {"Launches", {"k<<<@{m~n~(m + $B - 1) / $B}, $B>>>(in, out, n, m);"}}}},
    {"thread for each column", {
      {"Kernels", {
        "$Kernel, int w, int h) {\nint x = threadIdx.x, y = @{blockIdx.x~blockIdx.y};\n"
        "@{if (x < w)~if (x <= w)~}\n$Pixel\n}",
        "$Kernel, int w, int h) {\nif (threadIdx.x < w)\n"
        "out[@{blockIdx.x * w + threadIdx.x~threadIdx.x~blockIdx.x + threadIdx.x}] $Set in[threadIdx.x];\n}"}},
      {"InCount", {"n * m"}},
      {"Launches", {"k<<<@{m, n~n, m}>>>(in, out, n, m);", "k<<<m, 160>>>(in, out, n, m);"}}}},
    {"shared memory", {
      {"Wait", {"@{__syncthreads();~~if (t == 0) __syncthreads();}"}},
      {"Kernels", {"$Kernel, int n) {\n__shared__ int tile[@{$B~$B / 2}];\n"
                   "int t = threadIdx.x, i = $Global;\n"
                   "tile[@{t~i}] = @{i < n ? in[i] : 0~in[i]~i <= n ? in[i] : 0};\n$Wait\n$Exchange\n}"}},
      {"Exchange", {
        "$Guard\nout[i] $Set tile[@{$B - 1 - t~$B - t}];",
        "int v = tile[(t + 1) % $B];\n$Wait\ntile[t] = v;\n$Wait\n$Guard\nout[i] $Set tile[t ^ 1];",
        "for (int s = $B / 2; @{s > 0~s > 1}; s /= 2) {\n"
        "if (@{t < s~t <= s}) tile[t] += tile[t + s];\n$Wait\n}\n$Total"}},
      {"Total", {"if (t == 0) out[@{blockIdx.x~0~t}] = tile[0];",
                 "if (t == 0) @{atomicAdd(out, tile[0])~*out += tile[0]};"}},
      {"Launches", {"$OverVector"}}}},
  };
  return All;
}

// NOLINTEND(bugprone-suspicious-missing-comma)
// clang-format on

} // namespace cuda_index::test
