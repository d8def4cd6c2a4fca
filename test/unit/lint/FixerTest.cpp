#include "lint/Fixer.h"
#include "project/Project.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace cuda_index;

/// Puts \p Name in place of the variable's, and returns the file's text.
static std::string renameTo(const std::string &Name, FixOutcome &Outcome) {
  const std::string Text = "int old;";
  SmallString<128> Path;
  int File = -1;
  EXPECT_FALSE(sys::fs::createTemporaryFile("fixer", "cu", File, Path));
  FileRemover Remove(Path);
  raw_fd_ostream(File, /*shouldClose=*/true) << Text;

  std::vector<LintedFile> Units = {
      {cantFail(cantFail(Project::open()).commandFor(Path)), {}}};
  const std::string &Real = Units[0].Command.Filename;
  Units[0].Result.Parsed = {Real};
  Units[0].Result.Sources[Real] = Text;
  Units[0].Result.Findings = {
      {"check", false, {Real, 4, "", {{Real, 4, 3, Name}}}, {}}};
  Outcome = fixAll(Units, {}, 1, [](LintedFile &) {});
  return MemoryBuffer::getFile(Path).get()->getBuffer().str();
}

TEST(Fixer, WritesAFixThatParses) {
  FixOutcome Outcome;
  EXPECT_EQ(renameTo("fresh", Outcome), "int fresh;");
  EXPECT_TRUE(Outcome.Refusals.empty());
}

TEST(Fixer, RefusesAFixThatBreaksTheFile) {
  FixOutcome Outcome;
  EXPECT_EQ(renameTo("1 +", Outcome), "int old;");
  EXPECT_TRUE(Outcome.Fixed.empty());
  ASSERT_EQ(Outcome.Refusals.size(), 1U);
  EXPECT_TRUE(StringRef(Outcome.Refusals[0]).contains("would break"));
}
