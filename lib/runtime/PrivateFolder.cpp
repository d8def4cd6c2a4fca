#include "runtime/PrivateFolder.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <array>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace cuda_index::harness {

/// A command that outlives the runner may add a file during the removal.
constexpr const char *RemoverScript =
    R"(trap '' HUP INT TERM; read -r line
       for try in 1 2 3 4; do command -p rm -rf -- "$1" && break; done)";

std::error_code PrivateFolder::startRemover() {
  std::array<int, 2> Ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends.data()) != 0)
    return errnoAsErrorCode();
  Lifeline = Ends[0];
  posix_spawn_file_actions_t Files;
  posix_spawn_file_actions_init(&Files);
  posix_spawn_file_actions_adddup2(&Files, Ends[1], STDIN_FILENO);
  // In a group of its own, it is spared what is sent to the whole job.
  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<const char *, 6> Words{"sh", "-c",         RemoverScript,
                                          "sh", Path.c_str(), nullptr};
  const int Failure =
      posix_spawn(&Remover, "/bin/sh", &Files, &Attributes,
                  const_cast<char *const *>(Words.data()), environ);
  posix_spawnattr_destroy(&Attributes);
  posix_spawn_file_actions_destroy(&Files);
  close(Ends[1]);
  return {Failure, std::generic_category()};
}

Expected<std::unique_ptr<PrivateFolder>>
PrivateFolder::create(StringRef Prefix) {
  SmallString<128> Pattern;
  sys::path::system_temp_directory(/*erasedOnReboot=*/true, Pattern);
  sys::path::append(Pattern, Prefix + "-XXXXXX");
  // The user's command may change its directory.
  if (std::error_code Failure = sys::fs::make_absolute(Pattern))
    return createFileError(Pattern, Failure);
  // LLVM's own temporary folders are open to the group.
  std::string Path(Pattern);
  if (!mkdtemp(Path.data()))
    return createFileError(Pattern, errnoAsErrorCode());
  std::unique_ptr<PrivateFolder> Folder(new PrivateFolder(Path));
  if (std::error_code Failure = Folder->startRemover())
    return createFileError("/bin/sh", Failure);
  return Folder;
}

PrivateFolder::~PrivateFolder() {
  std::ignore = sys::fs::remove_directories(Path);
  // Unlike closing, this also ends the copies that forked children hold.
  shutdown(Lifeline, SHUT_WR);
  close(Lifeline);
  if (Remover > 0)
    sys::RetryAfterSignal(-1, ::waitpid, Remover, nullptr, 0);
}

} // namespace cuda_index::harness
