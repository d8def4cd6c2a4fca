// What a HIP compiler defines before the file's first line.

#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_AMD__
#define __HIP__ 1
#endif
