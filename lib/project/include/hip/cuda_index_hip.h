// What a HIP compiler defines before the file's first line.

#pragma once

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_AMD__
#define __HIP__ 1
#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5
#endif
