// What older toolkits had and newer ones have dropped.

#pragma once

// As templates, these give way to any that the project or the toolkit declares.
#define CUDA_INDEX_DROPPED(Name)                                               \
  template <class... Arguments> cudaError_t Name(const Arguments &...);
CUDA_INDEX_DROPPED(cudaThreadSynchronize)
CUDA_INDEX_DROPPED(cudaThreadExit)
CUDA_INDEX_DROPPED(cudaThreadSetLimit)
CUDA_INDEX_DROPPED(cudaThreadSetCacheConfig)
CUDA_INDEX_DROPPED(cudaBindTexture)
CUDA_INDEX_DROPPED(cudaBindTexture2D)
CUDA_INDEX_DROPPED(cudaBindTextureToArray)
CUDA_INDEX_DROPPED(cudaBindSurfaceToArray)
CUDA_INDEX_DROPPED(cudaUnbindTexture)
#undef CUDA_INDEX_DROPPED

// Texture references. A newer program may have a `texture` of its own, so
// `check` puts these in only where the name turns out to be unknown.
namespace __cuda_index {

struct textureReference {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
};
template <class T, int Kind = 1,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
  template <class... Settings> texture(Settings...);
};
template <class T, int Kind = 1>
struct __attribute__((device_builtin_surface_type)) surface {};

template <class T, cudaTextureReadMode> struct texel {
  typedef T type;
};
template <class T> struct texel<T, cudaReadModeNormalizedFloat> {
  typedef float type;
};
#define CUDA_INDEX_NORMALIZED(From, To)                                        \
  template <> struct texel<From, cudaReadModeNormalizedFloat> {                \
    typedef To type;                                                           \
  };
CUDA_INDEX_NORMALIZED(uchar2, float2)
CUDA_INDEX_NORMALIZED(uchar4, float4)
CUDA_INDEX_NORMALIZED(char4, float4)
CUDA_INDEX_NORMALIZED(ushort2, float2)
CUDA_INDEX_NORMALIZED(ushort4, float4)
CUDA_INDEX_NORMALIZED(short4, float4)
#undef CUDA_INDEX_NORMALIZED

#define CUDA_INDEX_FETCH(Name)                                                 \
  template <class T, int Kind, cudaTextureReadMode Mode, class... Coordinates> \
  __device__ typename texel<T, Mode>::type Name(texture<T, Kind, Mode>,        \
                                                Coordinates...);
CUDA_INDEX_FETCH(tex1Dfetch)
CUDA_INDEX_FETCH(tex1D)
CUDA_INDEX_FETCH(tex2D)
CUDA_INDEX_FETCH(tex3D)
CUDA_INDEX_FETCH(tex1DLayered)
CUDA_INDEX_FETCH(tex2DLayered)
CUDA_INDEX_FETCH(texCubemap)
#undef CUDA_INDEX_FETCH

// CUB's functors.
#define CUDA_INDEX_FUNCTOR(Name, Result)                                       \
  struct Name {                                                                \
    template <class T, class U>                                                \
    __host__ __device__ Result operator()(const T &, const U &) const;         \
  };
CUDA_INDEX_FUNCTOR(Sum, T)
CUDA_INDEX_FUNCTOR(Difference, T)
CUDA_INDEX_FUNCTOR(Division, T)
CUDA_INDEX_FUNCTOR(Min, T)
CUDA_INDEX_FUNCTOR(Max, T)
CUDA_INDEX_FUNCTOR(Equality, bool)
CUDA_INDEX_FUNCTOR(Inequality, bool)
#undef CUDA_INDEX_FUNCTOR

} // namespace __cuda_index
