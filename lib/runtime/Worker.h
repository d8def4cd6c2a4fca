// Keeps the GPU in a child process. A trap ruins a process's CUDA context and
// a hang never returns, so only a new process lets the other launches run.

#ifndef CUDA_INDEX_RUNTIME_WORKER_H
#define CUDA_INDEX_RUNTIME_WORKER_H

#include "runtime/Observation.h"
#include <chrono>
#include <functional>
#include <sys/types.h>

namespace cuda_index::harness {

struct Card {
  std::string Name;
  /// 90 for compute capability 9.0.
  unsigned Capability = 0;
  /// Only one process can use it at a time.
  bool Exclusive = false;
};

struct Backend {
  Card Model;
  std::function<Observation(const Launch &)> Observe;
  /// What comes before a launch and does not count as its time: compiling it.
  std::function<void(uint64_t Module)> Prepare = [](uint64_t) {};
};

class Worker {
public:
  /// Runs in the child, once for each start.
  using Opener = std::function<llvm::Expected<Backend>()>;

  explicit Worker(Opener Open) : Open(std::move(Open)) {}
  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;
  ~Worker() { stop(); }

  llvm::Expected<Card> start();
  unsigned starts() const { return Starts; }

  /// Returns at once. The child sets up the GPU and compiles \p Modules for as
  /// long as no launch is waiting.
  void prepareWhileIdle(const std::vector<uint64_t> &Modules) const;
  /// Waits for the child to free its buffers, but not for the driver to take
  /// its context apart, which takes as long as a small check.
  void dismiss();

  /// Starts the child again if the last launch ended it. Calls \p Waiting
  /// every few seconds.
  Observation observe(const Launch &Shape, std::chrono::milliseconds Limit,
                      llvm::function_ref<void(unsigned Seconds)> Waiting = {});

private:
  Observation await(std::chrono::milliseconds Limit,
                    llvm::function_ref<void(unsigned)> Waiting);
  void stop();

  Opener Open;
  pid_t Child = -1;
  int Socket = -1;
  unsigned Starts = 0;
};

} // namespace cuda_index::harness

#endif
