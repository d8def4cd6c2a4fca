#include "source/Narrator.h"
#include "index/Print.h"
#include "source/Edits.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using llvm::formatv;

namespace cuda_index {

/// Leaves out trailing axes that \p Extents pin to 1.
static std::string tupleOf(ArrayRef<int64_t> Values,
                           ArrayRef<int64_t> Extents) {
  while (Values.size() > 1 && Extents[Values.size() - 1] == 1)
    Values = Values.drop_back();
  return formatv("({0:$[,]})", llvm::make_range(Values.begin(), Values.end()));
}

/// The thread or the block, by its first coordinate.
static std::string positionOf(const TermPool &Pool, const Witness &Shown,
                              const Valuation &Point, unsigned First) {
  return (First == BlockX ? "block " : "thread ") +
         tupleOf({Point.lookup(Pool.coordinate(First)),
                  Point.lookup(Pool.coordinate(First + 1)),
                  Point.lookup(Pool.coordinate(First + 2))},
                 ArrayRef(Shown.Extents).drop_front(First));
}

std::string twoThreadsOf(const TermPool &Pool, const Witness &Shown) {
  std::string First = positionOf(Pool, Shown, Shown.First, BlockX),
              Second = positionOf(Pool, Shown, Shown.Second, BlockX);
  return positionOf(Pool, Shown, Shown.First, ThreadX) +
         (First == Second ? "" : " of " + First) + " and " +
         positionOf(Pool, Shown, Shown.Second, ThreadX) + " of " + Second;
}

/// The symbols that give \p Roots their values. The side of a `?:`, `min` or
/// `max` that \p Values do not take has no say, and what only chooses a size
/// over its default, as `argc` does, is noise.
static llvm::SmallVector<Term, 8> inputsInEffect(ArrayRef<Term> Roots,
                                                 const Valuation &Values) {
  llvm::SmallVector<Term, 8> Inputs;
  llvm::SmallSetVector<Term, 16> Parts(Roots.begin(), Roots.end());
  for (size_t Next = 0; Next < Parts.size(); ++Next)
    walk(Term(Parts[Next]), [&](Term T) {
      if (T->Kind == Op::Symbol)
        Inputs.push_back(T);
      if (T->has(trait::Varying) ||
          !llvm::is_contained({Op::Select, Op::Min, Op::Max}, T->Kind))
        return true;
      const bool IsSelect = T->Kind == Op::Select;
      const Term *Taken =
          llvm::find_if(T->operands().drop_front(IsSelect), [&](Term Side) {
            return valueOf(Side, Values) == valueOf(T, Values);
          });
      if (Taken == T->operands().end())
        return true;
      Parts.insert(*Taken);
      if (IsSelect && bare(*Taken) != withoutDefault(T))
        Parts.insert(T->operand(0));
      return false;
    });
  return Inputs;
}

/// What has no name in the source is printed as `<unknown>` or the like.
static bool isUsersWord(StringRef Name) {
  return !Name.empty() && Name != "this" && !Name.starts_with("<") &&
         !Name.starts_with("-");
}

std::string launchInWords(const BoundKernel &Bound, ArrayRef<int64_t> Extents,
                          ArrayRef<Term> Shown, const Valuation &Values) {
  constexpr size_t MaxSizes = 4;
  ArrayRef<int64_t> Grid = Extents.drop_front(BlockX);
  std::string Text = formatv("grid {0} and block {1}", tupleOf(Grid, Grid),
                             tupleOf(Extents.take_front(BlockX), Extents));
  size_t Count = 0;
  for (Term Input : Bound.numbersOf(inputsInEffect(Shown, Values)))
    if (const Symbol &Info = Bound.Pool.info(Input);
        Count < MaxSizes && isUsersWord(Info.Name) &&
        Info.Kind != InputKind::Round && Info.Kind != InputKind::Shape)
      Text += formatv("{0}{1} = {2}", Count++ ? ", " : ", for ", Info.Name,
                      Values.lookup(Input));
  return Text;
}

Narrator::Narrator(Extractor &Source, const FunctionDecl *Function,
                   const Fault &Found, FaultKind Kind)
    : FaultInSource(Source, Function, Found), Kind(Kind) {
  Result.Loc = Found.AccessIndex != NoIndex ? locationOf(access())
               : Bound.Host                 ? locationOf(Bound.Host->Site)
                                            : Function->getLocation();
}

SourceLocation Narrator::locationOf(SiteId Site) const {
  const Stmt *Node = Places.stmt(Site);
  return Node ? Node->getBeginLoc() : Function->getLocation();
}

SourceLocation Narrator::locationOf(Term T) const {
  std::vector<Origin> Steps = originsOf(Places, T);
  return !Steps.empty()                 ? Steps[0].Source->getBeginLoc()
         : Found.AccessIndex != NoIndex ? locationOf(access())
                                        : Result.Loc;
}

std::string Narrator::quote(Term T) const {
  constexpr size_t MaxLength = 100;
  std::vector<Origin> Steps = originsOf(Places, T);
  std::string Text = Steps.empty() ? "" : spellingOf(Steps[0].Source, Context);
  if (Text.empty() || Text.size() > MaxLength || !llvm::isASCII(Text))
    Text = toString(Pool, T);
  return "'" + Text + "'";
}

std::string Narrator::element(int64_t Offset) const {
  // Its offset packs the coordinates, and is no number that the user knows.
  if (array().IsSurface)
    return formatv("one element of '{0}'", array().Name);
  int64_t Index = llvm::divideFloorSigned(Offset, array().ElementBytes);
  if (!access().Limits.empty())
    return formatv("element {0} of '{1}'", Index, array().Name);
  return formatv("'{0}[{1}]'", array().Name, Index);
}

void Narrator::noteAccess(int64_t Offset) {
  note(locationOf(access()),
       formatv("{0} {1} {2}", firstThread(), verb(), element(Offset)));
}

std::string Narrator::spell(Term T) const { return toString(Pool, T); }

std::string Narrator::when() const {
  return Found.When && !Found.When->IsConstant
             ? " when " + conditionInWords(Pool, Found.When)
             : "";
}

std::string Narrator::threadAt(const Valuation &Point) const {
  return positionOf(Pool, Found, Point, ThreadX) + " of " +
         positionOf(Pool, Found, Point, BlockX);
}

std::string Narrator::twoThreads() const { return twoThreadsOf(Pool, Found); }

void Narrator::noteLaunch() {
  const Launch *Host = Bound.Host;
  llvm::SmallVector<Term, 8> Sized(Host ? Bound.extents() : ArrayRef<Term>());
  if (Found.AccessIndex != NoIndex)
    Sized.append({Bound.allAccesses()[Found.AccessIndex].Guard,
                  Bound.allAccesses()[Found.AccessIndex].Offset});
  std::string Shape = launchInWords(Bound, Found.Extents, Sized, Found.First);
  if (!Host)
    return note(Function->getLocation(),
                "no launch is visible; assuming " + Shape);
  bool IsGuess = false, IsOther = false;
  for (unsigned C = 0; C < NumCoordinates; ++C) {
    IsGuess |= Bound.isAssumed(C) || (Bound.extents()[C]->is(1) &&
                                      !Bound.bind(Host->Extents[C])->is(1));
    IsOther |= valueOf(Bound.extents()[C], Found.First) != Found.Extents[C];
  }
  note(locationOf(Host->Site),
       (Kind == FaultKind::LatentCollision
            ? "this launch keeps the axis at 1; it fails with "
        : IsOther ? "this launch does not show it; it fails with "
        : IsGuess ? "launched here with a shape that is not visible; assuming "
                  : "launched here with ") +
           Shape);
}

Account Narrator::tell(std::string Message) && {
  Result.Message = std::move(Message);
  if (Found.Effect != Harm::Unconfirmed)
    noteLaunch();

  // Clang drops a warning that lies in a library's macro.
  const SourceManager &Sources = Context.getSourceManager();
  while (Sources.isInSystemMacro(Result.Loc))
    Result.Loc = Sources.getImmediateMacroCallerLoc(Result.Loc);
  return std::move(Result);
}

} // namespace cuda_index
