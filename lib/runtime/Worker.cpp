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

// Both ends are the same program, so plain structs travel as bytes.

static bool sendBytes(int Socket, const void *Data, size_t Bytes) {
  return sys::RetryAfterSignal(-1, ::send, Socket, Data, Bytes, MSG_NOSIGNAL) ==
         static_cast<ssize_t>(Bytes);
}

static bool receiveBytes(int Socket, void *Data, size_t Bytes) {
  return Bytes == 0 ||
         sys::RetryAfterSignal(-1, ::recv, Socket, Data, Bytes, MSG_WAITALL) ==
             static_cast<ssize_t>(Bytes);
}

template <typename List> static bool sendList(int Socket, const List &Items) {
  const size_t Count = Items.size();
  return sendBytes(Socket, &Count, sizeof Count) &&
         sendBytes(Socket, Items.data(), Count * sizeof(*Items.data()));
}

template <typename List> static bool receiveList(int Socket, List &Items) {
  size_t Count = 0;
  if (!receiveBytes(Socket, &Count, sizeof Count))
    return false;
  Items.resize(Count);
  return receiveBytes(Socket, Items.data(), Count * sizeof(*Items.data()));
}

static bool send(int Socket, const Observation &Seen) {
  return sendBytes(Socket, &Seen.Result, sizeof Seen.Result) &&
         sendBytes(Socket, &Seen.Milliseconds, sizeof Seen.Milliseconds) &&
         sendBytes(Socket, &Seen.UnwatchedBlocks,
                   sizeof Seen.UnwatchedBlocks) &&
         sendList(Socket, Seen.Detail) && sendList(Socket, Seen.Sites) &&
         sendList(Socket, Seen.Buffers);
}

static bool receive(int Socket, Observation &Seen) {
  return receiveBytes(Socket, &Seen.Result, sizeof Seen.Result) &&
         receiveBytes(Socket, &Seen.Milliseconds, sizeof Seen.Milliseconds) &&
         receiveBytes(Socket, &Seen.UnwatchedBlocks,
                      sizeof Seen.UnwatchedBlocks) &&
         receiveList(Socket, Seen.Detail) && receiveList(Socket, Seen.Sites) &&
         receiveList(Socket, Seen.Buffers);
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
  Observation Greeting;
  Greeting.Detail = Opened->Model.Name;
  send(Socket, Greeting);
  sendBytes(Socket, &Opened->Model.Capability, sizeof Opened->Model.Capability);
  for (std::string Request; receiveList(Socket, Request);) {
    const Launch Shape = cantFail(parseLaunch(Request));
    Opened->Prepare(Shape);
    send(Socket, Observation());
    send(Socket, Opened->Observe(Shape));
  }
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
    _exit(0);
  }
  const std::error_code ForkFailure = errnoAsErrorCode();
  close(Ends[1]);
  Socket = Ends[0];
  if (Child < 0)
    return errorCodeToError(ForkFailure);
  ++Starts;
  Observation Greeting = await(PreparationLimit, {});
  if (Greeting.Result != Outcome::Completed)
    return createStringError(Greeting.Detail);
  Card Model{std::move(Greeting.Detail)};
  receiveBytes(Socket, &Model.Capability, sizeof Model.Capability);
  return Model;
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
  pollfd Watched{Socket, POLLIN, 0};
  for (auto Waited = 0ms;;) {
    const auto Slice = std::min<std::chrono::milliseconds>(Limit - Waited, 5s);
    if (sys::RetryAfterSignal(-1, ::poll, &Watched, 1,
                              static_cast<int>(Slice.count())) != 0)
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
  sendList(Socket, printLaunch(Shape));
  const Observation Ready = await(PreparationLimit, Waiting);
  return Ready.Result == Outcome::Completed ? await(Limit, Waiting) : Ready;
}

} // namespace cuda_index::harness
