#pragma once

#if __has_include(<cub/cub.cuh>)
#include <cub/cub.cuh>
#endif

#define hipcub cub
