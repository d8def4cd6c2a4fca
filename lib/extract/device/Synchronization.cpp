// Library functions that make threads wait for each other, or may. Those of
// cooperative groups are in Groups.cpp.

#include "extract/Syntax.h"
#include "extract/device/DeviceModel.h"

using namespace clang;

namespace cuda_index {

static constexpr uint32_t Exchanged = trait::Collective | trait::Unsure;

static Term blockBarrier(DeviceModel &M, const Call &C) {
  M.barrier(C.Whole, Scope::Block, /*IsCertain=*/true);
  return M.opaqueCall(C, Exchanged);
}

/// The lanes that its mask leaves out do not wait.
static Term warpBarrier(DeviceModel &M, const Call &C) {
  M.barrier(C.Whole, Scope::Tile,
            C.size() == 0 || M.Pool.cast(C.Arguments[0], Int32)->is(-1));
  return M.nothing();
}

template <Scope Among, uint32_t Traits = Exchanged>
static Term mayWait(DeviceModel &M, const Call &C) {
  Term Result = M.opaqueCall(C, Traits);
  M.barrier(C.Whole, Among, /*IsCertain=*/false);
  return Result;
}

/// The same for a library whose threads each take their own part.
template <Scope Among> static Term collective(DeviceModel &M, const Call &C) {
  M.mayReadCoordinates();
  return isa<CXXConstructorDecl>(C.Callee) ? M.opaqueCall(C, Exchanged)
                                           : mayWait<Among>(M, C);
}

/// The warp reads a tile, of which the first element stands for all.
static Term loadMatrix(DeviceModel &M, const Call &C) {
  M.barrier(C.Whole, Scope::Tile, /*IsCertain=*/false);
  if (C.size() > 1 && C.typeOf(1)->isPointerType())
    M.load(C.Arguments[1], C.typeOf(1)->getPointeeType(), C.Sources[1]);
  return collective<Scope::Tile>(M, C);
}

static Term perThread(DeviceModel &M, const Call &C) {
  M.mayReadCoordinates();
  return M.opaqueCall(C, Exchanged);
}

/// A member of `cuda::barrier<Scope>` or `cuda::pipeline<Scope>`. How many
/// threads take part is set at run time.
static Term scopedWait(DeviceModel &M, const Call &C) {
  enum ThreadScope : uint8_t { OfBlock = 2, OfThread = 10 };
  ArrayRef<TemplateArgument> Arguments =
      templateArgumentsOf(C.This ? C.ThisType : C.typeOf(0));
  int64_t Which =
      !Arguments.empty() && Arguments[0].getKind() == TemplateArgument::Integral
          ? Arguments[0].getAsIntegral().getExtValue()
          : 0;
  return Which == OfThread  ? perThread(M, C)
         : Which == OfBlock ? mayWait<Scope::Block>(M, C)
                            : mayWait<Scope::Grid>(M, C);
}

Term modelSynchronization(DeviceModel &M, const Call &C) {
  static const CallTable<DeviceModel> Table{
      {"__syncthreads{,_count,_and,_or} __barrier_sync __nvvm_bar_sync "
       "cub::CTA_SYNC{,_AND,_OR}",
       blockBarrier},
      {"__syncwarp __nvvm_bar_warp_sync cub::WARP_SYNC", warpBarrier},
      {"__{shfl,shfl_xor,ballot,any,all}{,_sync} __uni_sync "
       "__match_{any,all}_sync __reduce_{add,min,max,and,or,xor}_sync "
       "cub::{ShuffleIndex,WARP_ANY,WARP_ALL,WARP_BALLOT,SHFL_IDX_SYNC} "
       "WARP_{SHFL,SHFL_XOR,BALLOT}",
       mayWait<Scope::Tile>},
      // These leave each lane with a different part of the whole.
      {"__shfl_{up,down}{,_sync} cub::Shuffle{Up,Down} WARP_SHFL_{UP,DOWN}",
       mayWait<Scope::Tile, trait::Collective | trait::Carried>},
      {"cub::Warp{Exchange,Load,MergeSort,Reduce,Scan,Store}::* "
       "nvcuda::wmma::{store_matrix,mma,bmma}_sync",
       collective<Scope::Tile>},
      {"nvcuda::wmma::load_matrix_sync", loadMatrix},
      {"cub::Block{AdjacentDifference,Discontinuity,Exchange,Histogram,Load,"
       "MergeSort,RadixRank,RadixRankMatch,RadixSort,Reduce,RunLengthDecode,"
       "Scan,Shuffle,Store}::*",
       collective<Scope::Block>},
      {"cub::GridBarrier::Sync", collective<Scope::Grid>},
      {"__barrier_sync_count __mbarrier_{arrive,arrive_and_drop,test_wait,"
       "test_wait_parity,try_wait,try_wait_parity}",
       mayWait<Scope::Block>},
      {"__cluster_barrier_{arrive,arrive_relaxed,wait} "
       "cuda::ptx::barrier_cluster_{arrive,wait} "
       "cuda::ptx::mbarrier_{arrive,arrive_expect_tx,test_wait,"
       "test_wait_parity,try_wait,try_wait_parity}",
       mayWait<Scope::Cluster>},
      {"{cuda,std}::barrier::{arrive,arrive_and_wait,arrive_and_drop,wait,"
       "wait_parity,try_wait,try_wait_for,try_wait_until,try_wait_parity} "
       "cuda::pipeline::{producer_acquire,producer_commit,consumer_wait,"
       "consumer_wait_for,consumer_wait_until,consumer_release} "
       "cuda::pipeline_consumer_wait_prior",
       scopedWait},
      {"{cuda,std}::{latch,counting_semaphore}::* cuda::make_pipeline "
       "cudaDeviceSynchronize",
       collective<Scope::Grid>},
      {"cub::* nvcuda::wmma::* cuda::memcpy_async __activemask clock{,64}",
       perThread},
      // A fence orders one thread's accesses, and makes no other thread wait.
      {"__threadfence{,_block,_system,_cluster} __nv_atomic_thread_fence "
       "{cuda,std}::atomic_thread_fence __nanosleep __prof_trigger "
       "__pipeline_{commit,wait_prior} __builtin_prefetch __brkpt "
       "cudaGridDependencySynchronize cudaTriggerProgrammaticLaunchCompletion",
       noEffect<DeviceModel>}};
  return Table.run(M, C);
}

} // namespace cuda_index
