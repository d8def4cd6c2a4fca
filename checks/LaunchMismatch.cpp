// launch-mismatch: the launch has an axis that the kernel never reads, or has
// lost one to a comma expression.

#include "checks/Wordings.h"
#include "checks/fixes/Fixes.h"
#include "extract/Syntax.h"

using namespace clang;

namespace cuda_index {

/// `blockIdx.y * blockDim.y + threadIdx.x`, or `blockIdx.x * blockDim.y +
/// threadIdx.y`, left over from copying a line. \p Unread is the coordinate
/// that belongs there.
static void proposeOwnAxis(FixContext &Fixes, unsigned Unread) {
  TermPool &Pool = Fixes.Pool;
  unsigned Axis = Unread % 3;
  Patch Edits;
  walk(Fixes.access().Offset, [&](Term T) {
    for (unsigned Side = 0; T->Kind == Op::Add && Side < 2; ++Side) {
      Term Thread = T->operand(Side), Start = bare(T->operand(!Side));
      if (bare(Thread)->Kind != Op::Symbol || !Thread->has(trait::ThreadIdx) ||
          Start->Kind != Op::Mul || !Start->has(trait::extent(Axis)))
        continue;
      for (Term Block : Start->operands())
        if (bare(Block)->Kind == Op::Symbol && Block->has(trait::BlockIdx) &&
            bare(Unread < BlockX ? Block : Thread) ==
                Pool.coordinate(Unread < BlockX ? BlockX + Axis : Axis))
          Fixes.replaceValue(Unread < BlockX ? Thread : Block,
                             Pool.coordinate(Unread), Edits);
    }
    return true;
  });
  Fixes.propose({std::move(Edits),
                 formatv("use the {0}'s position along this axis",
                         Unread < BlockX ? "thread" : "block"),
                 Fixes.Code.Cooperates ? CrossedAxes : ""});
}

static void proposeFlatLaunch(FixContext &Fixes, bool IsGrid) {
  const Launch &Host = *Fixes.Bound.Host;
  const Expr *Shape = Fixes.Places.expr(Host.ShapeSites[IsGrid]);
  const Expr *Written = Shape ? Shape->IgnoreUnlessSpelledInSource() : nullptr;
  const CXXRecordDecl *Type =
      Written ? Written->getType()->getAsCXXRecordDecl() : nullptr;
  if (nameOf(Type) != "dim3" || !isa<DeclRefExpr>(Written))
    return;
  Patch Edits;
  Edits.replace(Fixes.Places.function(Host.Site), Shape,
                Formula(*Type->field_begin(), {Written}));
  Fixes.propose({std::move(Edits), "launch along x only",
                 "if the kernel is meant for one axis"});
}

std::string describe(const UnreadAxis &Detail, Narrator &Tell) {
  const Launch *Host = Tell.Bound.Host;
  if (Host)
    Tell.at(Tell.locationOf(Host->Site));
  Term Offset = Tell.access().Offset;
  Tell.note(Tell.locationOf(Tell.access()),
            Tell.twoThreads() + " both write " +
                (Offset->has(trait::Opaque)
                     ? "the same element of '" + Tell.array().Name + "'"
                     : Tell.element(Tell.Found.Byte)));
  return formatv(
      "{0} {3} {1}, but the kernel never reads {2}, so its work is repeated",
      Tell.Pool.info(Tell.Pool.extent(Detail.Unread)).Name,
      Tell.Found.Extents[Detail.Unread], Tell.nameOfCoordinate(Detail.Unread),
      Tell.Bound.isAssumed(Detail.Unread) ? "may be" : "is");
}

void propose(const UnreadAxis &Detail, FixContext &Fixes) {
  proposeOwnAxis(Fixes, Detail.Unread);
  if (Fixes.Proposals.empty())
    proposeGridPositions(Fixes);
  if (Detail.Unread % 3 && Fixes.Bound.Host)
    proposeFlatLaunch(Fixes, Detail.Unread >= BlockX);
}

std::string describe(const CommaShape &Detail, Narrator &Tell) {
  Tell.at(Tell.locationOf(Tell.Bound.Host->CommaSites[Detail.IsGrid]));
  return formatv("this comma expression keeps only its last value, so the "
                 "{0} is {1} by 1",
                 Detail.IsGrid ? "grid" : "block",
                 Tell.Found.Extents[Detail.IsGrid ? BlockX : ThreadX]);
}

void propose(const CommaShape &Detail, FixContext &Fixes) {
  Patch Edits;
  for (SiteId Site : Fixes.Bound.Host->CommaSites) {
    if (!Site)
      continue;
    const Expr *Comma = Fixes.Places.expr(Site);
    llvm::SmallVector<const Expr *, 4> Extents = operandsOf(Comma, BO_Comma);
    const FunctionDecl *In = Fixes.Places.function(Site);
    forEachStmt(In->getBody(), [&](const Stmt *Node) {
      if (const auto *Shape = dyn_cast<CXXConstructExpr>(Node);
          Shape && Shape->getNumArgs() &&
          Shape->getArg(0)->IgnoreParenImpCasts() == Comma &&
          Shape->getParenOrBraceRange().isInvalid() && Extents.size() <= 3)
        Edits.replace(In, Shape,
                      {Formula::Shape, {Extents.begin(), Extents.end()}});
      return true;
    });
  }
  Fixes.propose({std::move(Edits), "construct a dim3"});
}

} // namespace cuda_index
