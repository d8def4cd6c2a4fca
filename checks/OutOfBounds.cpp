// out-of-bounds: an access leaves its buffer or its row, or a thread goes on
// past the items that the grid is made for.

#include "analysis/ValueFlow.h"
#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"
#include "index/Expansion.h"
#include "source/Edits.h"

namespace cuda_index {

static void noteUnusedValue(Narrator &Tell) {
  const auto Index = static_cast<size_t>(Tell.Found.AccessIndex);
  if (Index < Tell.Code.Accesses.size() && Tell.access().Kind == Access::Load &&
      !isStoredBy(Tell.Bound, Tell.Bound.accesses()[Index], Tell.Found.First,
                  /*InGlobalMemory=*/false))
    Tell.note(Tell.locationOf(Tell.access()),
              "this thread stores nothing that depends on the value, but the "
              "read may still fault");
}

/// The test that bounds the thread's position along the axis, or null.
static Term guardOn(FaultInSource &Seen, unsigned Axis) {
  for (Term Part : conjunctsOf(Seen.Pool, Seen.access().Guard))
    for (const Span &Range : Seen.Bound.spansOf(Seen.Bound.bind(Part)))
      if ((Range.Position->Traits & trait::BlockIdx) == trait::coordinate(Axis))
        return Part;
  return nullptr;
}

static void noteSurplus(const Surplus &Detail, Narrator &Tell) {
  const Claim &Items = Detail.Items;
  if (Term Test = guardOn(Tell, Detail.Axis))
    Tell.note(Tell.locationOf(Test),
              formatv("this guard lets position {0} through, but the grid is "
                      "for {1} items",
                      valueOf(Detail.Position, Tell.Found.First).value_or(0),
                      Tell.spell(Items.Value)));
  else if (Items.How != Claim::Convention)
    Tell.note(
        Tell.locationOf(Items.Where),
        "the grid is rounded up here, and no guard stops the extra threads");
  else if (Items.Where)
    Tell.note(Tell.locationOf(Items.Where),
              "this guard says how many items there are, but does not cover "
              "the access");
  else
    Tell.note(
        Tell.Function->getParamDecl(Tell.Code.IdleSizes[0].Where.Parameter)
            ->getLocation(),
        "the kernel never uses this size, so no guard stops the extra "
        "threads");
}

std::string describe(const Overrun &Detail, Narrator &Tell) {
  if (Tell.Kind == FaultKind::HardwareId)
    return describeHardwareSlot(Tell);
  const Array &Target = Tell.array();
  const int64_t Byte = Tell.Found.Byte,
                Bytes =
                    valueOf(Detail.Length.Value, Tell.Found.First).value_or(0);
  Tell.noteAccess(Byte < 0 ? Byte : std::max(Byte, Bytes));
  Expansion Expand(Tell.Pool);
  auto [Elements, Rest] =
      Expand(Detail.Length.Value).dividedBy(Target.ElementBytes);
  Tell.note(Detail.Length.Where ? Tell.locationOf(Detail.Length.Where)
                                : Tell.locationOf(Tell.access()),
            Rest.isZero()
                ? formatv("'{0}' has {1} elements", Target.Name,
                          Tell.spell(Expand.termOf(Elements)))
                      .str()
                : formatv("'{0}' has {1} bytes, and each element takes {2}",
                          Target.Name, Tell.spell(Detail.Length.Value),
                          Target.ElementBytes)
                      .str());
  if (Detail.Past)
    noteSurplus(*Detail.Past, Tell);
  noteUnusedValue(Tell);
  return formatv("'{0}' is {1} {2}{3}", Target.Name, Tell.participle(),
                 Byte < 0 ? "before its start" : "past its end", Tell.when());
}

/// `cudaMalloc(&p, n)` or `<<<g, b, n>>>`, for n elements.
static void proposeElementSize(const Claim &Length, FixContext &Fixes) {
  const clang::Expr *Element = Fixes.Places.expr(Fixes.access().Site);
  std::vector<Origin> Chain = Length.Where ? chainOf(Fixes.Places, Length.Where)
                                           : std::vector<Origin>();
  if (Chain.empty() || !Element || !Element->getType()->isArithmeticType() ||
      Fixes.access().Bytes < 2 ||
      llvm::any_of(
          originsOf(Fixes.Places, Length.Where),
          [](const Origin &At) {
            return llvm::isa<clang::UnaryExprOrTypeTraitExpr>(At.Source);
          }))
    return;
  Formula Size(Fixes.Pool.constant(Fixes.access().Bytes, {64, false}));
  Size.Spelling =
      "sizeof(" +
      Element->getType().getCanonicalType().getUnqualifiedType().getAsString() +
      ")";
  Patch Edits;
  Edits.replace(Chain[0].Function, Chain[0].Source,
                {Chain[0].Source, Op::Mul, Size});
  Fixes.propose({std::move(Edits), "give the size in bytes",
                 "if it counts elements now"});
}

void propose(const Overrun &Detail, FixContext &Fixes) {
  if (Fixes.access().Offset->has(trait::Hardware))
    return proposeOwnSlots(Fixes);
  if (Detail.Past)
    return propose(*Detail.Past, Fixes);
  if (!Fixes.array().Bytes) {
    proposeStrides(Fixes);
    proposeDivisors(Fixes, originsOf(Fixes.Places, Fixes.access().Offset));
    proposeElementSize(Detail.Length, Fixes);
  }
  proposeStrictTests(Fixes);
}

std::string describe(const Surplus &Detail, Narrator &Tell) {
  Tell.noteAccess(Tell.Found.Byte);
  noteSurplus(Detail, Tell);
  noteUnusedValue(Tell);
  return formatv("'{0}' is {1} at position {2}, past the size {3}{4}",
                 Tell.array().Name, Tell.participle(),
                 valueOf(Detail.Position, Tell.Found.First).value_or(0),
                 valueOf(Detail.Items.Value, Tell.Found.First).value_or(0),
                 Tell.Found.When ? "," + Tell.when() : "");
}

void propose(const Surplus &Detail, FixContext &Fixes) {
  if (Term Test = guardOn(Fixes, Detail.Axis)) {
    proposeStrictTests(Fixes);
    proposeOwnLimits(
        Fixes, Detail.Axis, Test,
        valueOf(Detail.Items.Value, Fixes.Found.First).value_or(0));
  } else if (Detail.Items.Where) {
    proposeEarlyReturns(Fixes);
  } else {
    proposeEarlyReturn(Fixes, Fixes.Function->getParamDecl(
                                  Fixes.Code.IdleSizes[0].Where.Parameter));
  }
}

std::string describe(const RowOverrun &Detail, Narrator &Tell) {
  // The innermost row holds elements, and an outer one holds rows.
  const int64_t
      Unit = Tell.array().ElementBytes,
      Into = Tell.valueAt(Detail.Row.Offset, Tell.Found.First).value_or(0),
      Bytes = Tell.valueAt(Detail.Row.Bytes, Tell.Found.First).value_or(0);
  Tell.note(Tell.locationOf(Tell.access()),
            formatv("{0} {1} element {2} of a row or member that has {3}",
                    Tell.firstThread(), Tell.verb(),
                    llvm::divideFloorSigned(
                        Into < 0 ? Into : std::max(Into, Bytes), Unit),
                    Bytes / Unit));
  noteUnusedValue(Tell);
  return formatv("'{0}' is {1} {2} of a row or member{3}", Tell.array().Name,
                 Tell.participle(),
                 Into < 0 ? "before the start" : "past the end", Tell.when());
}

void propose(const RowOverrun &, FixContext &Fixes) {
  proposeStrictTests(Fixes);
}

static std::string inElements(Narrator &Tell, Term Bytes) {
  Expansion Expand(Tell.Pool);
  return Tell.spell(
      Expand.termOf(Expand(Bytes).dividedBy(Tell.array().ElementBytes).first));
}

std::string describe(const RowConflict &Detail, Narrator &Tell) {
  Tell.note(Tell.locationOf(Tell.otherAccess()), "it is read here");
  return formatv("the rows of '{0}' are written '{1}' elements apart, but read "
                 "'{2}' apart",
                 Tell.array().Name, inElements(Tell, Detail.Stride),
                 inElements(Tell, Detail.OtherStride));
}

std::string describe(const RowSpill &Detail, Narrator &Tell) {
  const int64_t Unit = Tell.array().ElementBytes;
  Tell.note(
      Tell.locationOf(Tell.access()),
      formatv("{0} {1} element {2} of a row that has {3}", Tell.firstThread(),
              Tell.verb(),
              valueOf(Detail.Column, Tell.Found.First).value_or(0) / Unit,
              valueOf(Detail.Length, Tell.Found.First).value_or(0) / Unit));
  if (!Detail.Extent)
    return formatv("'{0}' is {1} past the end of a row{2}", Tell.array().Name,
                   Tell.participle(), Tell.when());
  return formatv("the rows of '{0}' are {1} '{2}' elements apart, but their "
                 "position runs to '{3}': the stride is another axis's extent",
                 Tell.array().Name, Tell.participle(),
                 inElements(Tell, Detail.Stride), Tell.spell(Detail.Extent));
}

void propose(const RowSpill &Detail, FixContext &Fixes) {
  Detail.Extent ? proposeStrides(Fixes) : proposeStrictTests(Fixes);
}

} // namespace cuda_index
