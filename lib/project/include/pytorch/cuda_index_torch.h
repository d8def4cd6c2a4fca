// The headers in this folder stand in for PyTorch's, which take ten seconds to
// parse and are often not installed. They use PyTorch's own qualified names, so
// the analysis reads both alike. The project's compiler checks the arguments of
// most calls, so these accept any.

#pragma once

#include <cuda_index_nvcc.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <chrono>
#include <complex>
#include <cstdint>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cuda_index_torch/macros.h>
#include <cuda_index_torch/scalars.h>

#include <cuda_index_torch/options.h>

#include <cuda_index_torch/accessors.h>
#include <cuda_index_torch/tensor.h>

#include <cuda_index_torch/bindings.h>
#include <cuda_index_torch/dispatch.h>
#include <cuda_index_torch/streams.h>
