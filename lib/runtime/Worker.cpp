#include "runtime/Worker.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace cuda_index::harness {

constexpr auto PreparationLimit = 5min;

namespace {
/// What follows it is a list of modules, or a launch as text.
enum class Request : uint8_t { Prepare, Observe };
} // namespace

static bool sendBytes(int Socket, const void *Data, size_t Bytes) {
  return sys::RetryAfterSignal(-1, ::send, Socket, Data, Bytes, MSG_NOSIGNAL) ==
         static_cast<ssize_t>(Bytes);
}

static bool receiveBytes(int Socket, void *Data, size_t Bytes) {
  return Bytes == 0 ||
         sys::RetryAfterSignal(-1, ::recv, Socket, Data, Bytes, MSG_WAITALL) ==
             static_cast<ssize_t>(Bytes);
}

// Both ends are the same program, so plain values travel as bytes. The others
// are strings and vectors of plain values.

template <typename T> static bool sendOne(int Socket, const T &Item) {
  if constexpr (std::is_trivially_copyable_v<T>)
    return sendBytes(Socket, &Item, sizeof Item);
  else
    return sendOne(Socket, Item.size()) &&
           sendBytes(Socket, Item.data(), Item.size() * sizeof(Item[0]));
}

template <typename T> static bool receiveOne(int Socket, T &Item) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    return receiveBytes(Socket, &Item, sizeof Item);
  } else {
    size_t Count = 0;
    if (!receiveOne(Socket, Count))
      return false;
    Item.resize(Count);
    return receiveBytes(Socket, Item.data(), Count * sizeof(Item[0]));
  }
}

template <typename... T> static bool sendAll(int Socket, const T &...Items) {
  return (sendOne(Socket, Items) && ...);
}

template <typename... T> static bool receiveAll(int Socket, T &...Items) {
  return (receiveOne(Socket, Items) && ...);
}

static bool send(int Socket, const Observation &Seen) {
  return sendAll(Socket, Seen.Result, Seen.Milliseconds, Seen.UnwatchedBlocks,
                 Seen.Detail, Seen.Sites, Seen.Buffers);
}

static bool receive(int Socket, Observation &Seen) {
  return receiveAll(Socket, Seen.Result, Seen.Milliseconds,
                    Seen.UnwatchedBlocks, Seen.Detail, Seen.Sites,
                    Seen.Buffers);
}

/// Whether something arrives, or the other end closes, within \p Limit.
static bool stirs(int Socket, std::chrono::milliseconds Limit) {
  pollfd Watched{Socket, POLLIN, 0};
  return sys::RetryAfterSignal(-1, ::poll, &Watched, 1,
                               static_cast<int>(Limit.count())) != 0;
}

static void answer(int Socket, const Backend &Gpu) {
  std::vector<uint64_t> Modules;
  std::string Text;
  for (Request Next{}; receiveAll(Socket, Next);)
    if (Next == Request::Prepare && receiveAll(Socket, Modules)) {
      for (const uint64_t Module : Modules)
        if (!stirs(Socket, 0ms))
          Gpu.Prepare(Module);
    } else if (receiveAll(Socket, Text)) {
      const Launch Shape = cantFail(parseLaunch(Text));
      Gpu.Prepare(Shape.Module);
      send(Socket, Observation());
      send(Socket, Gpu.Observe(Shape));
    }
}

static void serve(int Socket, const Worker::Opener &Open) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // A failed assert prints a line for each thread.
  const int Null = open("/dev/null", O_WRONLY);
  if (Null >= 0) {
    dup2(Null, STDOUT_FILENO);
    dup2(Null, STDERR_FILENO);
  }

  Expected<Backend> Opened = Open();
  if (!Opened) {
    send(Socket,
         Observation::failure(Outcome::Failed, toString(Opened.takeError())));
    return;
  }
  const Card &Model = Opened->Model;
  send(Socket, Observation());
  sendAll(Socket, Model.Name, Model.Capability, Model.Exclusive);
  answer(Socket, *Opened);
}

Expected<Card> Worker::start() {
  stop();
  std::array<int, 2> Ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends.data()) != 0)
    return errorCodeToError(errnoAsErrorCode());
  Child = fork();
  if (Child == 0) {
    close(Ends[0]);
    serve(Ends[1], Open);
    close(Ends[1]);
    _exit(0);
  }
  const std::error_code ForkFailure = errnoAsErrorCode();
  close(Ends[1]);
  Socket = Ends[0];
  if (Child < 0)
    return errorCodeToError(ForkFailure);
  ++Starts;
  const Observation Greeting = await(PreparationLimit, {});
  if (Greeting.Result != Outcome::Completed)
    return createStringError(Greeting.Detail);
  Card Model;
  receiveAll(Socket, Model.Name, Model.Capability, Model.Exclusive);
  return Model;
}

void Worker::prepareWhileIdle(const std::vector<uint64_t> &Modules) const {
  sendAll(Socket, Request::Prepare, Modules);
}

void Worker::dismiss() {
  if (Child > 0 && shutdown(Socket, SHUT_WR) == 0 && stirs(Socket, 1s))
    Child = -1;
  stop();
}

void Worker::stop() {
  if (Child > 0) {
    kill(Child, SIGKILL);
    sys::RetryAfterSignal(-1, ::waitpid, Child, nullptr, 0);
  }
  if (Socket >= 0)
    close(Socket);
  Child = Socket = -1;
}

Observation Worker::await(std::chrono::milliseconds Limit,
                          function_ref<void(unsigned)> Waiting) {
  for (auto Waited = 0ms;;) {
    const auto Slice = std::min<std::chrono::milliseconds>(Limit - Waited, 5s);
    if (stirs(Socket, Slice))
      break;
    Waited += Slice;
    if (Waited >= Limit) {
      stop();
      return Observation::failure(
          Outcome::TimedOut, formatv("it ran for more than {0} s", Limit / 1s));
    }
    if (Waiting)
      Waiting(Waited / 1s);
  }
  Observation Seen;
  if (!receive(Socket, Seen))
    Seen = Observation::failure(Outcome::Failed, "the GPU process died");
  if (Seen.Result == Outcome::Trapped || Seen.Result == Outcome::Failed)
    stop();
  return Seen;
}

Observation Worker::observe(const Launch &Shape,
                            std::chrono::milliseconds Limit,
                            function_ref<void(unsigned)> Waiting) {
  if (Child < 0)
    if (Error Failure = start().takeError())
      return Observation::failure(Outcome::Failed,
                                  toString(std::move(Failure)));
  // If this fails then the child has died, which await() reports.
  sendAll(Socket, Request::Observe, printLaunch(Shape));
  const Observation Ready = await(PreparationLimit, Waiting);
  return Ready.Result == Outcome::Completed ? await(Limit, Waiting) : Ready;
}

} // namespace cuda_index::harness
