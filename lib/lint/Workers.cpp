#include "lint/Workers.h"
#include "project/DeepStack.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"
#include <csignal>
#include <cstring>
#include <map>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace cuda_index {
namespace {

/// An exit code that LLVM never uses.
constexpr int ExitOnOverflow = 99;

struct Worker {
  size_t Index;
  /// An unnamed file, which unlike a pipe cannot fill up.
  int Output;
};

[[noreturn]] void work(const Worker &Self,
                       function_ref<std::string(size_t)> Task) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  onStackOverflow([] { ::_exit(ExitOnOverflow); });
  raw_fd_ostream(Self.Output, /*shouldClose=*/false) << Task(Self.Index);
  ::_exit(0);
}

Expected<std::string> resultOf(const Worker &Ended, int Status) {
  scope_exit Close([&] { ::close(Ended.Output); });
  if (WIFSIGNALED(Status))
    return createStringError(Twine("the analysis crashed (") +
                             ::strsignal(WTERMSIG(Status)) + ")");
  if (WEXITSTATUS(Status) == ExitOnOverflow)
    return createStringError(NestedTooDeeply);
  if (WEXITSTATUS(Status) != 0)
    return createStringError("the analysis ended with exit code " +
                             Twine(WEXITSTATUS(Status)));
  auto Bytes = MemoryBuffer::getOpenFile(Ended.Output, "", /*FileSize=*/-1);
  if (!Bytes)
    return errorCodeToError(Bytes.getError());
  return (*Bytes)->getBuffer().str();
}

} // namespace

void runInWorkers(size_t Count, unsigned Limit,
                  function_ref<std::string(size_t)> Task,
                  function_ref<void(size_t, Expected<std::string>)> Done) {
  // If our parent ignores this signal, there would be no status to wait for.
  std::signal(SIGCHLD, SIG_DFL);
  std::map<pid_t, Worker> Running;
  for (size_t Next = 0; Next < Count || !Running.empty();) {
    if (Next < Count && Running.size() < Limit) {
      outs().flush();
      Worker Started{Next++, ::memfd_create("cuda-index", 0)};
      pid_t Child = Started.Output < 0 ? -1 : ::fork();
      if (Child == 0)
        work(Started, Task);
      if (Child > 0) {
        Running[Child] = Started;
        continue;
      }
      Done(Started.Index,
           createStringError("cannot start a process: " + sys::StrError()));
      ::close(Started.Output);
      continue;
    }
    int Status = 0;
    if (auto Ended = Running.extract(::wait(&Status)))
      Done(Ended.mapped().Index, resultOf(Ended.mapped(), Status));
  }
}

} // namespace cuda_index
