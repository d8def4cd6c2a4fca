#include "ModelGpu.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "gtest/gtest.h"
#include <random>

using namespace cuda_index::harness;
using namespace llvm;

namespace {

Bundle sample() {
  Job Task;
  Task.Location = "a \"b\"\\\n.cu:1:1";
  Task.Fix = "fix";
  const Launch Shape = modelLaunch(0, 2, 8, 16, 16, Sizing::Guards);
  Task.Trials = {{"witness", Shape, Shape}};
  return {{ModelThread::module()}, {Task}};
}

std::string complaint(StringRef Text) {
  return toString(parseBundle(Text).takeError());
}

std::string replaced(StringRef From, StringRef To) {
  std::string Text = printBundle(sample());
  return Text.replace(Text.find(From), From.size(), To);
}

TEST(Bundle, SurvivesTheRoundTrip) {
  Bundle Written = sample();
  Written.Jobs[0].Trials[0].Before.Scalars[0].Bits = UINT64_MAX;
  const std::string Text = printBundle(Written);
  const Bundle Read = cantFail(parseBundle(Text));
  EXPECT_EQ(Read.Jobs[0].Location, Written.Jobs[0].Location);
  EXPECT_EQ(printBundle(Read), Text);
}

TEST(Bundle, SurvivesWindowsAndLatin1) {
  Bundle Written = sample();
  Written.Jobs[0].Fix = "caf\xE9";
  std::string Text = "\xEF\xBB\xBF";
  for (const char C : printBundle(Written))
    Text += C == '\n' ? "\r\n" : std::string(1, C);
  EXPECT_EQ(complaint(Text), "");
}

TEST(Bundle, NamesTheDamage) {
  auto Says = [](const std::string &Text, StringRef Words) {
    EXPECT_TRUE(StringRef(complaint(Text)).contains(Words)) << complaint(Text);
  };
  Says("", "damaged");
  Says("[]", "not a cuda-index bundle");
  Says(std::string(1000000, '['), "nests too deeply");
  Says(replaced("\"version\": 3", "\"version\": 99"), "newer cuda-index-run");
  Says(replaced("\"module\": 0", "\"module\": 1"), "module that it lacks");
  Says(replaced("\"index\": 1", "\"index\": 7"), "'out' does not fit");
  Says(replaced("\"guards\"", "\"luck\""), "unknown word");
  Says(replaced("\"witness\"", "\"witless\""), "checksum");
}

TEST(Bundle, EachGpuGetsTheNewestPlanThatItRuns) {
  auto Chosen = [](unsigned Capability) {
    Bundle Contents = sample();
    Contents.Jobs[0].Architecture = "sm_80";
    Contents.Jobs[0].Newer = {{"sm_90a"}, {"sm_100f"}, {"sm_120"}};
    choosePlans(Contents, Capability);
    return Contents.Jobs[0].Architecture + Contents.Jobs[0].Obstacle;
  };
  EXPECT_EQ(Chosen(89), "sm_80");
  EXPECT_EQ(Chosen(90), "sm_90a");
  EXPECT_EQ(Chosen(103), "sm_100f");
  EXPECT_EQ(Chosen(110), "sm_80");
  EXPECT_EQ(Chosen(121), "sm_120");
  EXPECT_TRUE(StringRef(Chosen(75)).contains("pass -arch=sm_75"));
}

void collect(json::Value &Root, std::vector<json::Value *> &All) {
  All.push_back(&Root);
  if (json::Array *Items = Root.getAsArray())
    for (json::Value &Item : *Items)
      collect(Item, All);
  else if (json::Object *Fields = Root.getAsObject())
    for (auto &Field : *Fields)
      collect(Field.second, All);
}

TEST(Bundle, RejectsEveryMutant) {
  const std::string Text = printBundle(sample());
  const std::vector<json::Value> Oddities{
      nullptr,       -1,    0,  65,   INT64_MAX,
      UINT64_MAX,    1e300, "", true, json::Array{},
      json::Object{}};
  std::mt19937 Random(1);
  for (unsigned Round = 0; Round < 2000; ++Round) {
    json::Value Tree = cantFail(json::parse(Text));
    std::vector<json::Value *> Nodes;
    collect(Tree, Nodes);
    *Nodes[Random() % Nodes.size()] = Oddities[Random() % Oddities.size()];
    std::string Mutant = formatv("{0:1}\n", Tree);
    if (Round % 2 == 0) {
      Mutant = Text;
      Mutant[Random() % Mutant.size()] = static_cast<char>(Random());
      Mutant.resize(Round % 4 == 0 ? Mutant.size() : Random() % Mutant.size());
    }
    if (const auto Read = expectedToOptional(parseBundle(Mutant))) {
      ASSERT_EQ(printBundle(*Read), Text) << Mutant;
    }
  }
}

} // namespace
