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
};

struct Backend {
  Card Model;
  std::function<Observation(const Launch &)> Observe;
  /// What comes before a launch and does not count as its time: compiling it.
  std::function<void(const Launch &)> Prepare = [](const Launch &) {};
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
