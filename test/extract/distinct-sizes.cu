// Two sizes that may differ are never taken to be one, so `y * h + x` under
// `x < w` is not proved.
//
// RUN: %exit 1 %cuda-index explain %s | FileCheck %s \
// RUN:   --implicit-check-not="{{unique +Proved}}"
// CHECK-COUNT-7: unique

#include <cstdlib>
#include <string>
#include <vector>

int next();
int setting(const char *name);
int measure(int (*of)());
int width(), height();
extern int size;
void grow();

#define CASE(name, first, second)                                              \
  __global__ void name(float *m, int w, int h) {                               \
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;             \
    if (x < w && y < h)                                                        \
      m[y * h + x] = x;                                                        \
  }                                                                            \
  void run##name(float *m, std::vector<std::string> &words) {                  \
    int w = first, h = second;                                                 \
    name<<<dim3((w + 63) / 64, h), 64>>>(m, w, h);                             \
  }

CASE(calledTwice, next(), next())
CASE(drawnTwice, rand(), rand())
CASE(twoTexts, setting("w"), setting("h"))
CASE(twoWords, std::stoi(words[0]), std::stoi(words[1]))
CASE(twoLengths, words[0].size(), words[1].size())
CASE(twoFunctions, measure(width), measure(height))
CASE(changedGlobal, size, (grow(), size))
