// launch-mismatch: the launch has an axis that the kernel never reads, or has
// lost one to a comma expression.

#include "checks/Check.h"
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
  // A transpose through a shared tile crosses the axes on purpose.
  const Voucher Against =
      Fixes.Code.Cooperates ? Voucher::Sibling : Voucher::None;
  Fixes.propose({std::move(Edits),
                 formatv("use the {0}'s position along this axis",
                         Unread < BlockX ? "thread" : "block"),
                 Voucher::Launch, Against, false, true});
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
  Fixes.propose({std::move(Edits), "launch along x only"});
}

namespace {

struct UnreadAxis {
  static constexpr Harm Effect = Harm::Repetition;
  unsigned Unread;

  std::string describe(Narrator &Tell) const {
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
        Tell.Pool.info(Tell.Pool.extent(Unread)).Name,
        Tell.Found.Extents[Unread], Tell.nameOfCoordinate(Unread),
        Tell.Bound.isAssumed(Unread) ? "may be" : "is");
  }
  void propose(FixContext &Fixes) const {
    proposeOwnAxis(Fixes, Unread);
    if (Fixes.Proposals.empty())
      proposeGridPositions(Fixes);
    if (Unread % 3 && Fixes.Bound.Host)
      proposeFlatLaunch(Fixes, Unread >= BlockX);
  }
};

/// `dim3 grid = (4, 4);`
struct CommaShape {
  static constexpr Harm Effect = Harm::WrongShape;
  bool IsGrid;

  std::string describe(Narrator &Tell) const {
    Tell.at(Tell.locationOf(Tell.Bound.Host->CommaSites[IsGrid]));
    return formatv("this comma expression keeps only its last value, so the "
                   "{0} is {1} by 1",
                   IsGrid ? "grid" : "block",
                   Tell.Found.Extents[IsGrid ? BlockX : ThreadX]);
  }
  void propose(FixContext &Fixes) const {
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
    Fixes.propose({std::move(Edits), "construct a dim3", Voucher::Launch});
  }
};

} // namespace

static void findCommaShapes(CheckContext &Case, Budget &Work) {
  for (bool IsGrid : {false, true})
    if (Case.Bound.Host && Case.Bound.Host->CommaSites[IsGrid])
      if (const Valuation *Values = Case.samples().in(SampleKind::Ragged))
        Case.add(
            FaultKind::LaunchMismatch,
            ThreadSpace(Case.Bound, *Values, Work).witness(nullptr, *Values),
            CommaShape{IsGrid});
}

/// Whether blocks take their inputs by a ticket that they draw from a counter.
static bool drawsTickets(const BoundKernel &Bound) {
  return llvm::any_of(Bound.accesses(),
                      [&](const BoundAccess &A) {
                        return A.Source->Kind == Access::Atomic &&
                               Bound.isGlobal(A) &&
                               !A.Offset->has(trait::Varying);
                      }) &&
         llvm::any_of(Bound.accesses(), [&](const BoundAccess &A) {
           return A.isLoad() && Bound.isGlobal(A) &&
                  A.Offset->has(trait::Unsure);
         });
}

/// Whether the code means axis \p C to tell its threads apart. A benchmark may
/// run many blocks that all do the same.
static bool isMeantToCount(CheckContext &Case, unsigned C) {
  BoundKernel &Bound = Case.Bound;
  const Kernel &Code = Bound.Code;
  if (C >= BlockX && drawsTickets(Bound))
    return false;
  if (C >= BlockX && (Code.Reads & trait::coordinate(C - BlockX)) &&
      (Bound.division(C) || llvm::any_of(Code.Loops, [&](const Loop &L) {
         return L.Variable && L.Step->has(trait::extent(C));
       })))
    return true;
  uint32_t Siblings = C < BlockX ? trait::ThreadIdx : trait::BlockIdx;
  Term Extent = Bound.extents()[C];
  if (!Bound.Host || Bound.isAssumed(C) || !Bound.areIndependent(Extent))
    return false;
  return C % 3 != 0 || (Code.Reads & Siblings) ||
         llvm::any_of(Case.guards(), [&](const RangeGuard &Guard) {
           return intersect(Bound.sizesOf(Guard.Test.Limit),
                            Bound.sizesOf(Extent));
         });
}

static void findUnreadAxis(CheckContext &Case, unsigned C, Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  Term Several =
      Case.Pool.less(Case.Pool.constant(1, UInt32), Bound.extents()[C]);
  // A store at a known place makes the plainest witness.
  for (bool IsPlain : {true, false})
    for (const BoundAccess &A : Bound.accesses()) {
      bool IsPlaced = A.Offset->has(trait::Coordinates);
      if (A.isLoad() || A.isDead() || !Bound.isGlobal(A) ||
          (A.isCertain() && IsPlaced) != IsPlain ||
          A.OpaqueGuard->has(trait::Unsure) || A.Offset->has(trait::Unsure) ||
          !(IsPlaced || (A.Guard->has(trait::ThreadIdx) && !A.isStore())))
        continue;
      std::optional<ThreadSpace> Threads =
          Case.reaching(A, SampleKind::Round, Work, Several);
      std::optional<Valuation> First =
          Threads ? Threads->find(A, Case.Pool.boolean(true)) : std::nullopt;
      if (!First)
        continue;
      Witness Shown = Threads->witness(&A, *First);
      Shown.Second = *First;
      Shown.Second[Case.Pool.coordinate(C)] = 1;
      Case.add(FaultKind::LaunchMismatch, std::move(Shown), UnreadAxis{C});
      return;
    }
}

void findAxisMismatch(CheckContext &Case) {
  Budget Work = Case.budget();
  findCommaShapes(Case, Work);
  for (unsigned C = 0; C < NumCoordinates; ++C)
    if (!(Case.Bound.Code.MayRead & trait::coordinate(C)) &&
        !Case.Bound.extents()[C]->is(1) && isMeantToCount(Case, C))
      findUnreadAxis(Case, C, Work);
}

} // namespace cuda_index
