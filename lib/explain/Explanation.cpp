#include "explain/Explanation.h"
#include "engine/Overrides.h"
#include "engine/SuppliedLaunch.h"
#include "explain/StoreEnumeration.h"
#include "extract/StandInNames.h"
#include "index/Print.h"
#include "properties/Analyze.h"
#include "source/Narrator.h"
#include "source/SourceOrigins.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace clang;

namespace cuda_index {

namespace {

class Explainer {
public:
  Explainer(Extractor &Source, const Inquiry &Asked)
      : Source(Source), Pool(Source.pool()),
        Sources(Source.context().getSourceManager()), Asked(Asked) {
    supplyShapes(Source, Asked.Overrides, KnownNames);
  }

  llvm::Error explainKernel(const FunctionDecl *Function);
  llvm::Error finish();
  std::vector<Explanation> Answers;

private:
  ShownPlace shown(SourceLocation Loc) const {
    Loc = Sources.getFileLoc(Loc);
    OptionalFileEntryRef File =
        Sources.getFileEntryRefForID(Sources.getFileID(Loc));
    const bool IsAsked =
        File && Sources.getFileManager().getCanonicalName(*File) == Asked.File;
    if (IsAsked && Asked.OriginOf)
      return Asked.OriginOf(Sources.getFileOffset(Loc));
    PresumedLoc At = Sources.getPresumedLoc(Loc, /*UseLineDirectives=*/false);
    return {At.getFilename(), At.getLine(), At.getColumn(), IsAsked};
  }
  unsigned lineOf(SourceLocation Loc) const {
    const ShownPlace At = shown(Loc);
    return At.IsAsked ? At.Line : 0;
  }
  std::string nameOfPlace(SourceLocation Loc) const {
    const ShownPlace At = shown(Loc);
    return llvm::formatv("{0}:{1}:{2}", At.File, At.Line, At.Column);
  }
  std::vector<unsigned> storesOf(const FunctionDecl *Function) const;
  std::set<unsigned> launchesToShow(const FunctionDecl *Function,
                                    ArrayRef<unsigned> Stores);
  Analysis judge(const FunctionDecl *Function, const Launch *Start);
  Explanation *placeFor(const Explanation &Answer);
  llvm::Error explainLaunch(const FunctionDecl *Function,
                            ArrayRef<unsigned> Stores, const Scenario &Wanted);
  void addBarrierRows(const FunctionDecl *Function, const Analysis &Judged,
                      unsigned Index, Explanation &Answer);
  std::optional<Picture> drawReduced(const Kernel &Code,
                                     const BoundKernel &Full,
                                     const ThreadSpace &Threads, unsigned Index,
                                     bool Collides);

  Extractor &Source;
  TermPool &Pool;
  const SourceManager &Sources;
  const Inquiry &Asked;
  llvm::StringSet<> KnownNames;
  /// The answers that have one place, formula and launch.
  llvm::StringMap<llvm::SmallVector<size_t, 1>> Alike;
  Budget Work{200'000'000};
};

} // namespace

/// The stores on the line asked for, or all of the kernel around that line.
std::vector<unsigned> Explainer::storesOf(const FunctionDecl *Function) const {
  std::vector<unsigned> All, OnLine;
  for (auto [Index, A] : llvm::enumerate(Source.summaryOf(Function).Accesses)) {
    const Stmt *Store = Source.sites().stmt(placeOf(Source.sites(), A));
    if (A.Kind != Access::Store || !Store)
      continue;
    All.push_back(Index);
    if (lineOf(Store->getBeginLoc()) <= Asked.Line &&
        Asked.Line <= lineOf(Store->getEndLoc()))
      OnLine.push_back(Index);
  }
  bool InKernel = lineOf(Function->getBeginLoc()) <= Asked.Line &&
                  Asked.Line <= lineOf(Function->getEndLoc());
  return !Asked.Line || (OnLine.empty() && InKernel) ? All : OnLine;
}

/// The index in elements, where the offset is plainly one times their size.
static std::string formulaOf(TermPool &Pool, const Access &Store,
                             const Array &Target) {
  Term Offset = Rewriter(Pool, Rewriter::Simplify)(Store.Offset);
  Term Index = nullptr;
  for (Addend Part : addendsOf(Offset)) {
    Term Scaled = bare(Part.Value);
    Term Bytes = Scaled->Kind == Op::Mul ? Scaled->operand(1) : Scaled;
    if (!Bytes->IsConstant || Bytes->Value % Target.ElementBytes)
      return toString(Pool, Offset) +
             (Target.ElementBytes == 1 ? "" : ", in bytes");
    Term Elements = Pool.constant(Bytes->Value / Target.ElementBytes);
    if (Scaled != Bytes)
      Elements = Elements->is(1) ? Scaled->operand(0)
                                 : Pool.mul(Scaled->operand(0), Elements);
    Index = !Index && !Part.Negative
                ? Elements
                : Pool.binary(Part.Negative ? Op::Sub : Op::Add,
                              Index ? Index : Pool.constant(0), Elements);
  }
  return toString(Pool, Index);
}

/// Shrinks the launch, and each size to what the small launch spans.
std::optional<Picture> Explainer::drawReduced(const Kernel &Code,
                                              const BoundKernel &Full,
                                              const ThreadSpace &Threads,
                                              unsigned Index, bool Collides) {
  const Access &Store = Code.Accesses[Index];
  bool IsFlat =
      llvm::all_of(std::array{ThreadY, ThreadZ, BlockY, BlockZ},
                   [&](unsigned C) { return Threads.extent(C) == 1; });
  Launch Small;
  std::array<int64_t, NumCoordinates> Extents{};
  Valuation Last;
  for (unsigned C = 0; C < NumCoordinates; ++C) {
    Extents[C] = std::min<int64_t>(Threads.extent(C), IsFlat ? 4 : 2);
    Small.Extents[C] = Pool.constant(Extents[C], UInt32);
    Last[Pool.coordinate(C)] = Extents[C] - 1;
    Last[Pool.extent(C)] = Extents[C];
  }
  if (llvm::equal(Extents, Threads.extents()))
    return std::nullopt;
  Small.SharedBytes = Pool.constant(0);
  Small.Condition = Pool.boolean(true);
  for (const Parameter &Formal : Code.Parameters) {
    const Argument *Actual = Full.argumentFor(Formal.Where);
    std::optional<int64_t> Value =
        valueOf(Actual ? Actual->Value : Formal.Symbol, Threads.inputs());
    for (const UpperBound &Test : upperBoundsOf(Pool, Store.Guard))
      if (bare(Test.Limit) == Formal.Symbol &&
          !Test.Position->has(trait::Input))
        Value = IsFlat || Test.Position->has(trait::Counter)
                    ? Extents[ThreadX] * Extents[BlockX]
                    : valueOf(Test.Position, Last).value_or(0) + 1;
    if (Value && !Formal.Symbol->IsPointer)
      Small.Arguments.push_back(
          {Formal.Where, Pool.constant(*Value, Formal.Symbol->Type)});
  }
  BoundKernel Bound(Pool, Code, &Small);
  ThreadSpace Few(Bound, {}, Work);
  std::optional<Picture> Result =
      draw(Bound, Few, Bound.accesses()[Index], Collides);
  // Constants in the formula may not shrink with the launch.
  if (!Result ||
      (!Collides && llvm::any_of(Result->Writers, [](const auto &Labels) {
        return Labels.size() != 1;
      })))
    return std::nullopt;
  Result->IsReduced = true;
  // Threads that pile up leave as many elements free.
  size_t Stores = 0;
  for (const std::vector<std::string> &Labels : Result->Writers)
    Stores += Labels.size();
  if (Store.Offset->has(trait::ThreadIdx))
    Result->Writers.resize(
        std::clamp(Stores, Result->Writers.size(), Picture::MaxElements));
  return Result;
}

static std::string reasonOf(const TermPool &Pool, const Verdict &Result) {
  return Result.Kind == Grade::HoldsIf ? toString(Pool, Result.Given)
                                       : Result.Reason;
}

/// What the store's races and the kernel's barriers come to, if there are any.
void Explainer::addBarrierRows(const FunctionDecl *Function,
                               const Analysis &Judged, unsigned Index,
                               Explanation &Answer) {
  const Kernel &Code = Source.summaryOf(Function);
  unsigned ArrayIndex = Code.Accesses[Index].ArrayIndex;
  auto LineOf = [&](int AccessIndex) {
    const Stmt *Place = Source.sites().stmt(
        placeOf(Source.sites(), Code.Accesses[AccessIndex]));
    return Place ? shown(Place->getBeginLoc()).Line : 0;
  };
  if (llvm::any_of(Code.Accesses, [&](const Access &A) {
        return A.ArrayIndex == ArrayIndex && A.Kind != Access::Store;
      }))
    Answer.Races = {Judged[Question::Unraced][Index].Kind,
                    reasonOf(Pool, Judged[Question::Unraced][Index])};
  for (const Fault &Found : Judged.Faults) {
    if (!Found.isReal())
      continue;
    if (Found.Effect == Harm::Race &&
        Code.Accesses[Found.AccessIndex].ArrayIndex == ArrayIndex &&
        (llvm::is_contained({Found.AccessIndex, Found.OtherAccess},
                            static_cast<int>(Index)) ||
         (Answer.Races && Answer.Races->Result == Grade::Faulty &&
          Answer.Races->Reason.empty())))
      Answer.Races = {
          Grade::Faulty,
          llvm::formatv("{0} meet at element {1}, on lines {2} and {3}",
                        twoThreadsOf(Pool, Found),
                        Found.Byte / Code.Arrays[ArrayIndex].ElementBytes,
                        LineOf(Found.AccessIndex), LineOf(Found.OtherAccess))};
    if (Found.Effect == Harm::Divergence)
      Answer.Barriers = "Fault: of " + twoThreadsOf(Pool, Found) +
                        ", only the first reaches one";
  }
  // Threads that update one element also read it.
  if (Answer.Races && Answer.Races->Result == Grade::Faulty &&
      Answer.Races->Reason.empty())
    Answer.Races->Reason = Answer.Reason;
  auto Blocks = llvm::make_filter_range(Code.Barriers, [](const Barrier &Wait) {
    return Wait.IsCertain && Wait.Among >= Scope::Block;
  });
  if (Answer.Barriers.empty() && !Blocks.empty())
    Answer.Barriers = llvm::none_of(Blocks,
                                    [](const Barrier &Wait) {
                                      return Wait.Guard->has(trait::ThreadIdx |
                                                             trait::Unsure);
                                    })
                          ? "all threads of a block reach the same barriers"
                          : "a thread's position decides whether it reaches "
                            "one; no harm was found";
}

Analysis Explainer::judge(const FunctionDecl *Function, const Launch *Start) {
  Kernel Code = Source.summaryOf(Function);
  // The question is then about one launch.
  if (const Scenario &Given = Asked.Overrides;
      Given.Grid || Given.Block || !Given.Inputs.empty())
    Code.UnseenLaunches.clear();
  return analyze(Pool, Code,
                 Start ? ArrayRef(Start) : ArrayRef<const Launch *>(), {});
}

/// Whether \p Shown leaves no bad news of \p Other untold.
static bool covers(const Explanation &Shown, const Explanation &Other) {
  using Judgement = Explanation::Judgement;
  auto Covers = [](const Judgement &Left, const Judgement &Right) {
    return Left.Result > Right.Result ||
           (Left.Result == Right.Result &&
            (Left.Result != Grade::HoldsIf || Left.Reason == Right.Reason));
  };
  const Judgement NoRace{Grade::Proved, ""};
  return Covers({Shown.Result, Shown.Reason}, {Other.Result, Other.Reason}) &&
         Covers(Shown.InBounds, Other.InBounds) &&
         Covers(Shown.Covered, Other.Covered) &&
         Covers(Shown.NoWrap, Other.NoWrap) &&
         Covers(Shown.Races.value_or(NoRace), Other.Races.value_or(NoRace));
}

/// Of answers that read alike, the worst is shown. Null if that is another.
Explanation *Explainer::placeFor(const Explanation &Answer) {
  auto &Earlier = Alike[Answer.Place + Answer.Formula + Answer.Launch];
  for (size_t Index : Earlier)
    if (covers(Answers[Index], Answer))
      return nullptr;
  for (size_t Index : Earlier)
    if (covers(Answer, Answers[Index]))
      return &Answers[Index];
  Earlier.push_back(Answers.size());
  return &Answers.emplace_back();
}

llvm::Error Explainer::explainLaunch(const FunctionDecl *Function,
                                     ArrayRef<unsigned> Stores,
                                     const Scenario &Wanted) {
  const Kernel &Code = Source.summaryOf(Function);
  // The verdict holds for the values given and for all values of the rest.
  std::optional<Launch> Start;
  if (llvm::Error Failure =
          suppliedLaunch(Source, Function, Wanted, KnownNames).moveInto(Start))
    return Failure;
  const Launch *Chosen = Start ? &*Start : nullptr;
  Analysis Judged = judge(Function, Chosen);

  for (unsigned Index : Stores) {
    const Access &Store = Code.Accesses[Index];
    const auto *Clash =
        llvm::find_if(ArrayRef(Judged.Faults), [&](const Fault &Found) {
          return Found.Effect == Harm::Collision && Found.isReal() &&
                 !Found.isLatent() &&
                 llvm::is_contained({Found.AccessIndex, Found.OtherAccess},
                                    static_cast<int>(Index));
        });
    bool Collides = Clash != ArrayRef(Judged.Faults).end();
    // Its inputs have the names of those that the witness chose.
    Scenario Shown = Wanted;
    if (Collides)
      for (auto [Input, Value] : Clash->First)
        if (Input->has(trait::Input))
          Shown.Inputs.try_emplace(Pool.info(Input).Name, Value);
    BoundKernel Bound(Pool, Code, Chosen);
    llvm::Expected<Valuation> Inputs = inputsUnder(Bound, Shown);
    if (!Inputs)
      return Inputs.takeError();
    ThreadSpace Threads(Bound, *Inputs, Work);

    Explanation Answer;
    Answer.Place = nameOfPlace(
        Source.sites().stmt(placeOf(Source.sites(), Store))->getBeginLoc());
    llvm::raw_string_ostream Name(Answer.Kernel);
    Function->getNameForDiagnostic(Name, Source.context().getPrintingPolicy(),
                                   true);
    Answer.Kernel = withoutStandIns(Answer.Kernel);
    Answer.Array = Code.Arrays[Store.ArrayIndex].Name;
    Answer.Formula = formulaOf(Pool, Store, Code.Arrays[Store.ArrayIndex]);
    if (Term Guard = Rewriter(Pool, Rewriter::Simplify)(Store.Guard);
        !Guard->is(1))
      Answer.Guard = toString(Pool, Guard);
    Answer.Launch = (Wanted.Launch < Source.launchesOf(Function).size() ||
                             Wanted.Grid || Wanted.Block
                         ? ""
                         : "none visible; for example ") +
                    describeLaunch(Bound, Threads);
    if (llvm::any_of(Judged.Faults, [](const Fault &Found) {
          return Found.Effect == Harm::Refusal && Found.isReal();
        }))
      Answer.Launch += "; no device accepts this launch";
    Answer.Result = Judged[Question::Unique][Index].Kind;
    Answer.Reason =
        Collides
            ? twoThreadsOf(Pool, *Clash) + " store to element " +
                  std::to_string(Clash->Byte /
                                 Code.Arrays[Store.ArrayIndex].ElementBytes)
            : reasonOf(Pool, Judged[Question::Unique][Index]);
    for (auto [About, Row] : {std::pair(Question::InBounds, &Answer.InBounds),
                              {Question::Covered, &Answer.Covered},
                              {Question::NoWrap, &Answer.NoWrap}})
      *Row = {Judged[About][Index].Kind,
              Judged[About][Index].Kind == Grade::Faulty
                  ? "'cuda-index check' names a witness"
                  : reasonOf(Pool, Judged[About][Index])};
    addBarrierRows(Function, Judged, Index, Answer);
    Explanation *Row = placeFor(Answer);
    if (!Row)
      continue;
    if (!Code.Incomplete) {
      const BoundAccess &A = Bound.accesses()[Index];
      measure(Bound, Threads, A, Answer);
      if (!Wanted.Grid && !Wanted.Block && Wanted.Inputs.empty() &&
          (Collides || StringRef(Answer.Coverage).starts_with("all") ||
           StringRef(Answer.Coverage).starts_with("not")))
        Answer.Drawing = drawReduced(Code, Bound, Threads, Index, Collides);
      if (!Answer.Drawing)
        Answer.Drawing = draw(Bound, Threads, A, Collides);
    }
    *Row = std::move(Answer);
  }
  return llvm::Error::success();
}

/// The worst launch for each store, and then the first ones.
std::set<unsigned> Explainer::launchesToShow(const FunctionDecl *Function,
                                             ArrayRef<unsigned> Stores) {
  constexpr size_t Usual = 4;
  const size_t Count = std::max<size_t>(Source.launchesOf(Function).size(), 1);
  std::map<std::pair<unsigned, Question>, std::pair<Grade, unsigned>> Worst;
  for (Scenario Wanted = Asked.Overrides;
       Count > Usual && Wanted.Launch < Count; ++Wanted.Launch) {
    std::optional<Launch> Start =
        llvm::expectedToOptional(
            suppliedLaunch(Source, Function, Wanted, KnownNames))
            .value_or(std::nullopt);
    if (!Start)
      continue;
    const Analysis Judged = judge(Function, &*Start);
    for (unsigned Index : Stores)
      for (Question About : AllQuestions)
        if (Grade Own = Judged[About][Index].Kind;
            Own > Worst[{Index, About}].first)
          Worst[{Index, About}] = {Own, Wanted.Launch};
  }
  std::set<unsigned> Shown;
  for (auto [Result, Launch] : llvm::make_second_range(Worst))
    Shown.insert(Launch);
  for (unsigned Next = 0; Shown.size() < std::min(Count, Usual); ++Next)
    Shown.insert(Next);
  return Shown;
}

llvm::Error Explainer::explainKernel(const FunctionDecl *Function) {
  std::vector<unsigned> Stores = storesOf(Function);
  if (const char *Reason = Source.summaryOf(Function).Incomplete;
      Reason && !Asked.Line && Stores.empty()) {
    Answers.push_back({nameOfPlace(Function->getLocation()),
                       Function->getNameAsString(), "?", "?", "", "?",
                       Grade::Unknown, Reason});
    Explanation &Added = Answers.back();
    Added.InBounds = Added.Covered = Added.NoWrap = {Grade::Unknown, Reason};
  }
  if (Stores.empty())
    return llvm::Error::success();
  Scenario Wanted = Asked.Overrides;
  const std::set<unsigned> Launches = launchesToShow(Function, Stores);
  size_t Refused = 0;
  for (unsigned Launch : Launches) {
    Wanted.Launch = Launch;
    if (llvm::Error Failure = explainLaunch(Function, Stores, Wanted)) {
      if (++Refused == Launches.size() &&
          (Asked.Line || !Wanted.Inputs.empty()))
        return Failure;
      llvm::consumeError(std::move(Failure));
    }
  }
  return llvm::Error::success();
}

llvm::Error Explainer::finish() {
  if (Answers.empty())
    return llvm::createStringError(
        Asked.Line
            ? llvm::formatv("line {0} is in no kernel that stores to memory",
                            Asked.Line)
                  .str()
            : "no kernel in this file stores to global or shared memory");
  return checkAllUsed(Asked.Overrides, KnownNames);
}

llvm::Expected<std::vector<Explanation>> explain(Extractor &Source,
                                                 const Inquiry &Asked) {
  Explainer Teller(Source, Asked);
  for (const FunctionDecl *Function : Source.kernels())
    if (llvm::Error Failure = Teller.explainKernel(Function))
      return Failure;
  if (llvm::Error Failure = Teller.finish())
    return Failure;
  return std::move(Teller.Answers);
}

} // namespace cuda_index
