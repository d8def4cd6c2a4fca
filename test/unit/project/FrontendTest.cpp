#include "project/Frontend.h"
#include "project/Project.h"
#include "project/Resources.h"
#include "project/TolerantParse.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "gtest/gtest.h"

using namespace llvm;
using namespace cuda_index;

/// Parses \p Text in place of a file that exists and returns the error, if any.
static std::string parse(StringRef Text, bool &Used) {
  auto Command =
      cantFail(cantFail(Project::open())
                   .commandFor(bundledHeaders() + "/optional/omp.h"));
  FrontendOptions Options;
  Options.Replaced[Command.Filename] = Text;
  auto Use = [&](clang::ASTContext &) {
    Used = true;
    return Error::success();
  };
  return toString(withAST(Command, Use, Options));
}

TEST(Frontend, ParsesReplacedTextAsCuda) {
  bool Used = false;
  EXPECT_EQ(parse("__global__ void k(int *p) { p[threadIdx.x] = 0; }", Used),
            "");
  EXPECT_TRUE(Used);
}

TEST(Frontend, NamesTheCauseOfAFailedParse) {
  bool Used = false;
  EXPECT_TRUE(StringRef(parse("int a = b;", Used))
                  .contains("undeclared identifier 'b'"));
  EXPECT_FALSE(Used);
}

TEST(Frontend, AnOrdinaryFileUsesThePrecompiledHeaders) {
  auto Command =
      cantFail(cantFail(Project::open())
                   .commandFor(bundledHeaders() + "/optional/omp.h"));
  FrontendOptions Options;
  Options.Replaced[Command.Filename] = "__global__ void k(int *p) { *p = 0; }";
  std::string Precompiled;
  auto Use = [&](const Parse &Done) {
    Precompiled = Done.Compiler.getPreprocessorOpts().ImplicitPCHInclude;
  };
  EXPECT_EQ(toString(parseTolerantly(Command, Use, Options)), "");
  EXPECT_NE(Precompiled, "");
}
