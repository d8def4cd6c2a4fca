// skipped-elements, wrong-stride and mismatched-div-mod: no thread handles some
// elements that the code calls for.

#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"

using namespace clang;

namespace cuda_index {

std::string describeTiling(Narrator &Tell, const Loop &Subject, int64_t Value) {
  const bool IsGap = Tell.Found.Effect == Harm::Gap;
  Tell.at(Tell.locationOf(Subject.Site));
  Tell.note(Tell.locationOf(Tell.access()),
            IsGap
                ? formatv("{0} is never {1}", Tell.element(Tell.Found.Byte),
                          Tell.participle())
                      .str()
                : formatv("{0} both get here at {1}", Tell.twoThreads(), Value)
                      .str());
  return formatv("start {0} and step {1} do not tile the loop's range: {2} {3}",
                 Tell.quote(Subject.Start), Tell.quote(Subject.Step),
                 IsGap ? "no thread visits" : "two threads visit", Value);
}

std::string describe(const Gap &Detail, Narrator &Tell) {
  auto MissedBy = [&](Term Written) {
    return Detail.Missed + Tell.valueAt(Written, Tell.Found.First).value_or(0) -
           valueOf(Detail.Position, Tell.Found.First).value_or(0);
  };
  if (Tell.Kind == FaultKind::WrongStride) {
    const Loop &Subject = Tell.Code.Loops[Detail.LoopIndex];
    return describeTiling(Tell, Subject, MissedBy(Subject.Variable));
  }
  const std::optional<UpperBound> Test =
      Detail.Range.Where ? asUpperBound(Detail.Range.Where) : std::nullopt;
  Term Written = Test ? Test->Position : Detail.Position;
  const std::string Position = Tell.quote(Written);
  const int64_t Missed = MissedBy(Written),
                Count =
                    valueOf(Detail.Range.Value, Tell.Found.First).value_or(0);
  if (Detail.IsInner) {
    Tell.note(Tell.locationOf(Written),
              formatv("{0} is never {1}", Position, Missed));
    return formatv("{0} is never {1}: it falls in a gap between {2}{3}",
                   Tell.element(Tell.Found.Byte), Tell.participle(),
                   Detail.Digit->has(trait::BlockIdx) ? "blocks" : "threads",
                   Tell.when());
  }
  Tell.note(Tell.locationOf(Written),
            formatv("{0} should run up to {1}, but stops before {2}", Position,
                    Count + Missed - Detail.Missed, Missed));
  const unsigned Axis = llvm::countr_zero(Detail.Position->Traits) % 3;
  if (Tell.Kind == FaultKind::ThreadOnly)
    return formatv("{0} is {1} alone and the kernel never reads {2}, so '{3}' "
                   "is covered only while {4} is at most {5}",
                   Position, Tell.nameOfCoordinate(Axis),
                   Tell.nameOfCoordinate(BlockX + Axis), Tell.array().Name,
                   Tell.quote(Test ? Test->Limit : Detail.Range.Value),
                   Tell.Found.Extents[Axis]);
  if (Tell.Bound.Host)
    Tell.at(Tell.locationOf(Tell.Bound.Host->Site));
  if (Tell.Kind == FaultKind::LaunchMismatch)
    return formatv("the kernel takes {0} from the {1} axis, but the launch has "
                   "none, so most of '{2}' is never {3}",
                   Position, "xyz"[Axis], Tell.array().Name, Tell.participle());
  return formatv("the launch is too small for '{0}'{1}: the last {2} of {3} "
                 "positions of {4} are never {5}",
                 Tell.array().Name, Tell.when(), Count - Detail.Missed, Count,
                 Position, Tell.participle());
}

void propose(const Gap &Detail, FixContext &Fixes) {
  const unsigned Axis = llvm::countr_zero(Detail.Position->Traits) % 3;
  if (!Detail.IsInner && Fixes.Bound.Host)
    proposeGridSizes(Fixes, Axis);
  if (!Detail.IsInner)
    proposeGridPositions(Fixes);
  proposeStrides(Fixes, /*OnlyBlocks=*/true);
  if (Detail.LoopIndex != NoLoop && Fixes.Code.Loops[Detail.LoopIndex].Variable)
    proposeSteps(Fixes, Fixes.Code.Loops[Detail.LoopIndex]);
}

std::string describe(const Tail &Detail, Narrator &Tell) {
  const int64_t Total = valueOf(Detail.Size, Tell.Found.First).value_or(0),
                Unit = valueOf(Detail.Unit, Tell.Found.First).value_or(1);
  Tell.note(Tell.locationOf(Detail.Quotient),
            formatv("{0} takes only whole units, and nothing sees to the rest",
                    Tell.quote(Detail.Quotient)));
  return formatv("the last {0} of {1} elements of '{2}' are never {3}{4}",
                 Total % Unit, Total, Tell.array().Name, Tell.participle(),
                 Tell.when());
}

std::string describe(const Unreached &Detail, Narrator &Tell) {
  const int64_t Unit = Tell.access().Bytes;
  return formatv("{0} reaches only the first {1} of the {2} elements of '{3}', "
                 "which has one for each position of the kernel",
                 Tell.quote(Tell.access().Offset), Tell.Found.Byte / Unit,
                 valueOf(Detail.Length.Value, Tell.Found.First).value_or(0) /
                     Unit,
                 Tell.array().Name);
}

void propose(const Unreached &, FixContext &Fixes) {
  proposeStrides(Fixes);
  proposeGridPositions(Fixes);
  // Nothing goes wrong if a buffer is only longer than a load needs.
  for (Proposal &Next : Fixes.Proposals)
    if (Fixes.access().Kind == Access::Load && Next.Assumes.empty())
      Next.Assumes = "if all of the buffer is meant to be read";
}

std::string describe(const Straying &Detail, Narrator &Tell) {
  if (Detail.StandsStill)
    return formatv("the loop's body uses its start {0} in every iteration, so "
                   "{1} is never written",
                   Tell.quote(Tell.Code.Loops[Detail.LoopIndex].Start),
                   Tell.element(Detail.MeantByte));
  return formatv(
      "'{0}' is advanced on each pass, so the offsets add up: in its "
      "second pass, {1} gets {2} for {3}",
      Tell.array().Name, Tell.firstThread(), Tell.element(Tell.Found.Byte),
      Tell.element(Detail.MeantByte));
}

void propose(const Straying &Detail, FixContext &Fixes) {
  const SiteId Site = Fixes.Code.Loops[Detail.LoopIndex].Site;
  const auto *For = dyn_cast<ForStmt>(Fixes.Places.stmt(Site));
  const auto *Init = For ? dyn_cast_or_null<DeclStmt>(For->getInit()) : nullptr;
  const auto *Variable = Init && Init->isSingleDecl()
                             ? dyn_cast<VarDecl>(Init->getSingleDecl())
                             : nullptr;
  const auto *Start =
      Variable && Variable->hasInit()
          ? dyn_cast<DeclRefExpr>(Variable->getInit()->IgnoreParenImpCasts())
          : nullptr;
  if (!Start || !Detail.StandsStill)
    return;
  Patch Edits;
  for (const DeclRefExpr *Use : usesOf(Start->getDecl(), For->getBody()))
    Edits.replace(Fixes.Places.function(Site), Use, Formula(Variable));
  const bool AllSizesKnown =
      llvm::all_of(Fixes.Bound.accesses(), [&](const BoundAccess &A) {
        return !A.Offset->has(trait::ThreadIdx) ||
               Fixes.Bound.sizeOf(Fixes.Bound.arrayOf(A));
      });
  Fixes.propose(
      {std::move(Edits),
       "use '" + Variable->getNameAsString() + "' in the loop's body",
       AllSizesKnown ? "" : "if no array has a slot for each thread"});
}

std::string describe(const Abandoned &Detail, Narrator &Tell) {
  Tell.at(Tell.locationOf(Detail.Return));
  Tell.note(Tell.locationOf(Tell.access()),
            formatv("if {0} returns in its first pass, nothing writes {1}",
                    Tell.firstThread(), Tell.element(Tell.Found.Byte)));
  return "this 'return' also skips the thread's later elements in the loop "
         "over the grid";
}

void propose(const Abandoned &Detail, FixContext &Fixes) {
  Patch Edits;
  if (const auto *Statement =
          dyn_cast<ReturnStmt>(Fixes.Places.stmt(Detail.Return));
      Statement && !Statement->getRetValue()) {
    Edits.Continues.push_back(Statement);
    Edits.Functions.insert(Fixes.Places.function(Detail.Return));
  }
  Fixes.propose({std::move(Edits), "go on with the next element",
                 "if one such element does not mark the end"});
}

std::string describe(const Dropped &, Narrator &Tell) {
  return formatv("the reduction halves an odd count, so the partial result in "
                 "{0} is never added in",
                 Tell.element(Tell.Found.Byte));
}

std::string describe(const Garbage &Detail, Narrator &Tell) {
  if (Detail.Test)
    Tell.note(Tell.locationOf(Detail.Test),
              formatv("{0} would write it, but {1} keeps it from the store{2}",
                      Tell.secondThread(), Tell.quote(Detail.Test),
                      Detail.SkipsBarrier ? " and from the barrier" : ""));
  return formatv("{0} reads {1}, which no thread of its block writes",
                 Tell.firstThread(), Tell.element(Tell.Found.Byte));
}

std::string describe(const BadSplit &Detail, Narrator &Tell) {
  Tell.at(Tell.locationOf(Detail.Quotient));
  Tell.note(
      Tell.locationOf(Detail.Remainder),
      formatv("for {0} this is {1} and the quotient is {2}", Tell.firstThread(),
              Tell.valueAt(Detail.Remainder, Tell.Found.First).value_or(0),
              Tell.valueAt(Detail.Quotient, Tell.Found.First).value_or(0)));
  return formatv("{0} and {1} split one index with divisors that disagree: the "
                 "quotient steps every {2} and the remainder wraps every {3}",
                 Tell.quote(Detail.Quotient), Tell.quote(Detail.Remainder),
                 Detail.StepsEvery, Detail.WrapsEvery);
}

void propose(const BadSplit &Detail, FixContext &Fixes) {
  proposeDivisors(Fixes, {chainOf(Fixes.Places, Detail.Remainder).back(),
                          chainOf(Fixes.Places, Detail.Quotient).back()});
}

} // namespace cuda_index
