#include "project/DeepStack.h"
#include <csignal>

namespace cuda_index {

/// Linux leaves at least 128 MB free below the stack.
constexpr rlim_t StackBytes = rlim_t(112) << 20, FreeBytes = rlim_t(120) << 20;

DeepStack::DeepStack() {
  ::getrlimit(RLIMIT_STACK, &Before);
  const rlimit Raised{std::clamp(StackBytes, Before.rlim_cur, Before.rlim_max),
                      Before.rlim_max};
  ::setrlimit(RLIMIT_STACK, &Raised);
}

DeepStack::~DeepStack() { ::setrlimit(RLIMIT_STACK, &Before); }

static void (*ExitOnOverflow)();
static uintptr_t StackStart;
static struct sigaction OtherFaults;

static void handleFault(int Signal, siginfo_t *Fault, void *) {
  // A signal that was sent has no address.
  if (Fault->si_code > 0 &&
      StackStart - reinterpret_cast<uintptr_t>(Fault->si_addr) < FreeBytes)
    ExitOnOverflow();
  ::sigaction(Signal, &OtherFaults, nullptr);
  ::raise(Signal);
}

void onStackOverflow(void (*Exit)()) {
  if (std::exchange(ExitOnOverflow, Exit))
    return;
  StackStart = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  // It runs on the spare stack that LLVM has set up.
  struct sigaction Action = {};
  Action.sa_sigaction = handleFault;
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  ::sigaction(SIGSEGV, &Action, &OtherFaults);
}

} // namespace cuda_index
