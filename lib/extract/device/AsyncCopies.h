// An asynchronous copy may happen at any time from its start until its thread
// waits for it, and a barrier does not wait for it. In
//
//     copy(tile[k + 1]); commit(); wait(1); __syncthreads(); use(tile[k]);
//
// the wait finishes the copy to tile[k], but not that to tile[k + 1]. So the
// latter is recorded where it starts, and once more after the barrier.

#ifndef CUDA_INDEX_EXTRACT_DEVICE_ASYNCCOPIES_H
#define CUDA_INDEX_EXTRACT_DEVICE_ASYNCCOPIES_H

#include "extract/Memory.h"
#include "extract/Records.h"

namespace cuda_index {

class DeviceModel;

class AsyncCopies {
public:
  /// What finishes a copy: `cp.async.wait_group`, `cp.async.bulk.wait_group`,
  /// or an object such as an mbarrier.
  enum Queue : uint8_t { Grouped, BulkGrouped, Signalled };
  struct End {
    Term Pointer;
    const clang::Expr *Where;
  };

  AsyncCopies(DeviceModel &M, Kernel &Summary, Records &Recorded);

  /// Stores \p Bytes, of which the first \p Read are loaded and the rest zero.
  void start(Queue In, End To, End From, Term Bytes, Term Read);
  /// Closes a group of copies.
  void commit(Queue In);
  /// Finishes all but the latest \p Pending groups.
  void wait(Queue In, Term Pending);
  /// Something else may finish copies, so none is known to outlast a barrier.
  void mayFinishUnseen() { FinishUnseen = true; }
  /// Call it for each barrier that is recorded.
  void noteBarrier();

  /// Adds the accesses that are in flight to the finished summary, whose terms
  /// have been through \p Close.
  void addAccessesInFlight(llvm::function_ref<void(Term &)> Close);

private:
  static constexpr unsigned Queues = 3;
  struct Copy {
    Queue In;
    size_t AccessIndex;
    /// How many groups were closed before it.
    Term Group;
  };
  struct Wait {
    Queue In;
    /// How many groups were closed before it, and how many it leaves pending.
    Term Groups, Pending, Guard;
    int LoopIndex;
    size_t BarriersBefore;
  };
  class Flight;

  Term groupsIn(Queue In);

  DeviceModel &M;
  Kernel &Summary;
  /// A variable that counts each queue's groups, so that loops give the count a
  /// closed form. Null until the kernel uses a queue.
  Object *Counts = nullptr;
  std::vector<Copy> Copies;
  std::vector<Wait> Waits;
  /// The loops that hold a commit.
  std::vector<int> Committing;
  /// By barrier: the counts there, or nulls.
  std::vector<std::array<Term, Queues>> CountsAt;
  bool FinishUnseen = false;
};

} // namespace cuda_index

#endif
