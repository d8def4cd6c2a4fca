#include "runtime/PrivateFolder.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "gtest/gtest.h"
#include <csignal>
#include <fstream>
#include <sys/wait.h>
#include <unistd.h>

using namespace cuda_index::harness;
using namespace llvm;

namespace {

std::unique_ptr<PrivateFolder> filledFolder() {
  std::unique_ptr<PrivateFolder> Folder =
      cantFail(PrivateFolder::create("a 'folder'"));
  std::ofstream((Folder->path() + "/copy").str()) << "data";
  return Folder;
}

TEST(PrivateFolder, IsItsOwnersAloneAndGoesWithItsScope) {
  std::unique_ptr<PrivateFolder> Folder = filledFolder();
  const std::string Path = Folder->path().str();
  EXPECT_EQ(*sys::fs::getPermissions(Path), sys::fs::owner_all);
  EXPECT_TRUE(sys::fs::exists(Path + "/copy"));
  Folder.reset();
  EXPECT_FALSE(sys::fs::exists(Path));
}

TEST(PrivateFolder, GoesWhateverSignalEndsTheJob) {
  for (const int Signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGKILL}) {
    std::array<int, 2> Pipe{};
    ASSERT_EQ(pipe(Pipe.data()), 0);
    const pid_t Job = fork();
    if (Job == 0) {
      setpgid(0, 0);
      const std::unique_ptr<PrivateFolder> Folder = filledFolder();
      raw_fd_ostream(Pipe[1], /*shouldClose=*/false) << Folder->path();
      signal(Signal, SIG_DFL);
      kill(-getpid(), Signal);
      _exit(1);
    }
    close(Pipe[1]);
    // The remover has the pipe too, so this reads until it has ended.
    const auto Path = MemoryBuffer::getOpenFile(Pipe[0], "pipe", -1);
    close(Pipe[0]);
    int Status = 0;
    waitpid(Job, &Status, 0);
    EXPECT_EQ(WTERMSIG(Status), Signal);
    EXPECT_TRUE((*Path)->getBuffer().contains("a 'folder'"));
    EXPECT_FALSE(sys::fs::exists((*Path)->getBuffer()));
  }
}

} // namespace
