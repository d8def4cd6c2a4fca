#include "project/Command.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"
#include <random>

using namespace llvm;
using namespace cuda_index;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size);

static Arguments words(StringRef Line) {
  auto Words = split(Line, ' ');
  return {Words.begin(), Words.end()};
}

static std::string respell(const Arguments &Flags,
                           Commas Style = Commas::SeparateValues) {
  vfs::InMemoryFileSystem Files;
  Files.addFile(
      "/outer", 0,
      MemoryBuffer::getMemBuffer("\xEF\xBB\xBF-I\"a b\"\r\n-optf /inner"));
  Files.addFile("/inner", 0, MemoryBuffer::getMemBuffer("-DINNER"));
  Files.addFile("/loop", 0, MemoryBuffer::getMemBuffer("@/loop @/loop"));
  return join(respellNvccFlags(Flags, Style, Files), "|");
}

static Arguments complete(StringRef Line) {
  CompileCommand Command("/", "k.cu", words(Line), "");
  translateNvcc(Command);
  completeForCuda(Command);
  return Command.CommandLine;
}

TEST(NvccFlags, ReadsEverySpellingOfAList) {
  EXPECT_EQ(respell(words("-Ia -I b -I=c --include-path d,e -isystem=f")),
            "-Ia|-Ib|-Ic|-Id|-Ie|-isystemf");
  EXPECT_EQ(respell(words("-DA=1,B -D C=x\\,y -DD=\"p,q\"")),
            "-DA=1|-DB|-DC=x,y|-DD=\"p,q\"");
}

TEST(NvccFlags, KeepsTheUsersCommas) {
  EXPECT_EQ(respell(words("-DPAIR=1,2 -Werror k.cu"), Commas::Literal),
            "-DPAIR=1,2|-Werror|k.cu");
}

TEST(NvccFlags, DropsValuesThatLookLikeFlags) {
  EXPECT_EQ(
      respell(words(
          "-Xptxas -O0 -Xcudafe --x -Xlinker -Ia -Werror reorder -Werror -DA")),
      "-DA");
}

TEST(NvccFlags, UnpacksHostFlags) {
  EXPECT_EQ(respell({"-Xcompiler", "-DA -DB,-DC", "--compiler-options=-Id"}),
            "-DA|-DB|-DC|-Id");
}

TEST(NvccFlags, ExpandsResponseFiles) {
  EXPECT_EQ(respell(words("--options-file /outer @/inner @/absent")),
            "-Ia b|-DINNER|-DINNER|@/absent");
  EXPECT_TRUE(StringRef(respell({"@/loop"})).starts_with("@/loop|"));
}

TEST(Command, PicksTheNewestArchitecture) {
  auto Architectures = [](StringRef Flags) {
    Arguments Line = complete(("nvcc " + Flags).str());
    erase_if(Line, [](StringRef Word) { return !Word.contains("sm_"); });
    return join(Line, "|");
  };
  EXPECT_EQ(Architectures("-gencode arch=compute_90a,code=sm_90a "
                          "--generate-code=code=[sm_75],arch=compute_75"),
            "--cuda-gpu-arch=sm_90a|--no-offload-arch=sm_75");
  EXPECT_EQ(Architectures("-arch=compute_70 -code=sm_86"),
            "--cuda-gpu-arch=sm_70");
  EXPECT_EQ(Architectures("-arch sm_100f"), "--cuda-gpu-arch=sm_100");
  EXPECT_EQ(Architectures("-arch=native"), "--cuda-gpu-arch=sm_80");
}

TEST(Command, IgnoresLaunchersAndOutputs) {
  EXPECT_EQ(complete("cmake -E env A=1 ccache nvcc -MD -MT k.o -MF k.d -O3 "
                     "-Xcompiler -Werror,-fno-gnu-unique -x cu -c k.cu -o k.o"),
            complete("nvcc k.cu"));
  EXPECT_EQ(complete("clang++ -MD -MF k.d -o k.o -c -- k.cu"),
            complete("clang++ k.cu"));
}

TEST(Command, DropsTheHostsPrecompiledHeaders) {
  EXPECT_EQ(complete("clang++ -Xclang -include-pch -Xclang a.pch -DA "
                     "-include-pch b.pch k.cu"),
            complete("clang++ -DA k.cu"));
}

TEST(Command, SurvivesRandomLines) {
  const Arguments Pieces = words("- -- = , \\ \" @ /r D I x arch gencode "
                                 "compute_ 90 a optf Xcompiler Xclang Werror "
                                 "include std o \n \n \n \xff");
  std::mt19937 Random(1);
  for (int Round = 0; Round < 2000; ++Round) {
    std::string Line;
    for (unsigned Count = Random() % 24; Count > 0; --Count)
      Line += Pieces[Random() % Pieces.size()];
    ASSERT_EQ(
        LLVMFuzzerTestOneInput(StringRef(Line).bytes_begin(), Line.size()), 0);
  }
}
