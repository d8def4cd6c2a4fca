#include "extract/Dump.h"
#include "index/Print.h"
#include "index/Rewriter.h"
#include "index/Walk.h"
#include "llvm/ADT/StringExtras.h"

using llvm::raw_ostream;

namespace cuda_index {

static constexpr const char *Scopes[] = {"tile", "block", "cluster", "grid"};

namespace {

class Dumper {
public:
  Dumper(raw_ostream &Out, TermPool &Pool)
      : Out(Out), Pool(Pool), Simplify(Pool, Rewriter::Simplify) {}

  void kernel(const Kernel &Code);
  void launch(const Launch &Start);

private:
  std::string text(Term T);
  std::string tuple(llvm::ArrayRef<Term> Terms);
  /// Each prints nothing for a null term or a false flag.
  void field(llvm::StringRef Label, Term T);
  void flag(llvm::StringRef Label, bool IsSet);
  void place(Term Guard, int LoopIndex);

  void array(const Array &Target);
  void loop(const Loop &L);
  void access(const Access &A, const Array &Target);
  void barrier(const Barrier &B);

  raw_ostream &Out;
  TermPool &Pool;
  Rewriter Simplify;
  TermSet Printed;
};

} // namespace

std::string Dumper::text(Term T) {
  Printed.insert(T);
  return toString(Pool, Simplify(T));
}

std::string Dumper::tuple(llvm::ArrayRef<Term> Terms) {
  llvm::SmallVector<std::string, 3> Parts;
  for (Term T : Terms)
    Parts.push_back(text(T));
  return "(" + llvm::join(Parts, ", ") + ")";
}

void Dumper::field(llvm::StringRef Label, Term T) {
  if (T)
    Out << ", " << Label << ' ' << text(T);
}

void Dumper::flag(llvm::StringRef Label, bool IsSet) {
  if (IsSet)
    Out << ", " << Label;
}

void Dumper::place(Term Guard, int LoopIndex) {
  field("if", Guard->is(1) ? nullptr : Guard);
  if (LoopIndex != NoLoop)
    Out << ", in loop " << LoopIndex;
  Out << '\n';
}

void Dumper::array(const Array &Target) {
  Out << "  " << (Target.Where == Space::Shared ? "shared " : "global ")
      << Target.Name;
  field("bytes", Target.Bytes);
  flag("dynamic", Target.IsDynamic);
  flag("surface", Target.IsSurface);
  flag("escapes", Target.Escapes);
  flag("unseen stores", Target.HasUnseenStores);
  Out << '\n';
}

void Dumper::loop(const Loop &L) {
  field("while", L.Enters);
  field("repeats if", L.Repeats == L.Enters ? nullptr : L.Repeats);
  field("from", L.Start);
  field("by", L.Step);
  for (const EarlyReturn &Return : L.Returns)
    field("returns if", Return.Guard);
  place(Pool.boolean(true), L.Parent);
}

void Dumper::access(const Access &A, const Array &Target) {
  static constexpr const char *Actions[] = {"load", "store", "atomic"};
  Out << "  " << Actions[A.Kind] << ' ' << A.Bytes << " of " << Target.Name
      << " at " << text(A.Offset);
  flag("volatile", A.IsVolatile);
  flag("updates", A.Updates);
  if (A.AtomicAmong && (A.Kind == Access::Load || A.AtomicAmong != Scope::Grid))
    Out << ", atomic in the " << Scopes[static_cast<unsigned>(*A.AtomicAmong)];
  flag("in flight", A.IsInFlight);
  flag("collective", A.IsCollective);
  for (const Limit &Inner : A.Limits)
    Out << ", " << text(Inner.Offset) << " within " << text(Inner.Bytes);
  place(A.Guard, A.LoopIndex);
}

void Dumper::barrier(const Barrier &B) {
  Out << (B.IsCertain ? "  barrier " : "  possible barrier ")
      << Scopes[static_cast<unsigned>(B.Among)];
  if (B.Among == Scope::Tile)
    Out << ' ' << B.Width;
  if (B.Number)
    Out << ", number " << *B.Number;
  place(B.Guard, B.LoopIndex);
}

void Dumper::kernel(const Kernel &Code) {
  if (Code.Incomplete)
    Out << "  incomplete: " << Code.Incomplete << '\n';
  if (const auto &[X, Y, Z] = Code.ClusterShape; X * Y * Z != 1)
    Out << "  cluster (" << X << ", " << Y << ", " << Z << ")\n";
  for (const BlockDemand &Demand : Code.BlockDemands) {
    Out << "  needs " << Demand.Threads << " threads";
    place(Demand.Guard, NoLoop);
  }
  for (const Array &Target : Code.Arrays)
    array(Target);
  for (auto [Index, L] : llvm::enumerate(Code.Loops)) {
    Out << "  loop " << Index;
    loop(L);
  }
  auto Next = Code.Barriers.begin();
  for (size_t Position = 0; Position <= Code.Accesses.size(); ++Position) {
    for (; Next != Code.Barriers.end() && Next->Position == Position; ++Next)
      barrier(*Next);
    if (Position < Code.Accesses.size())
      access(Code.Accesses[Position],
             Code.Arrays[Code.Accesses[Position].ArrayIndex]);
  }
  for (const WarpMeeting &Meeting : Code.WarpMeetings) {
    Out << "  lanes meet";
    field("mask", Meeting.Mask->is(UInt32.max()) ? nullptr : Meeting.Mask);
    place(Meeting.Guard, Meeting.LoopIndex);
  }
}

void Dumper::launch(const Launch &Start) {
  Out << "    grid " << tuple(llvm::ArrayRef(Start.Extents).drop_front(BlockX))
      << ", block " << tuple(llvm::ArrayRef(Start.Extents).take_front(BlockX));
  if (Start.ClusterShape[0]) {
    Out << ", cluster " << tuple(Start.ClusterShape);
    flag("may be large", Start.MayHaveLargeClusters);
  }
  if (!Start.SharedBytes->is(0)) {
    field("shared", Start.SharedBytes);
    flag("may raise the limit", !Start.SharedOptIn);
    if (Start.SharedOptIn && !Start.SharedOptIn->is(0))
      field("opts in to", Start.SharedOptIn);
  }
  flag("cooperative", Start.Cooperative);
  flag("has a companion", Start.hasCompanion());
  place(Start.Condition, NoLoop);
  for (const Argument &Passed : Start.Arguments) {
    Out << "    argument " << Passed.Where.Parameter;
    if (Passed.Where.Offset)
      Out << '+' << Passed.Where.Offset;
    Out << ": " << (Passed.Buffer ? "buffer" : text(Passed.Value));
    field("at",
          Passed.Buffer && !Passed.Offset->is(0) ? Passed.Offset : nullptr);
    field("allocated", Passed.Allocated);
    field("copied", Passed.Copied);
    Out << '\n';
  }
  for (Term Input : symbolsOf(Printed.getArrayRef()))
    if (Pool.info(Input).Kind == InputKind::Computed)
      Out << "    computed: " << Pool.info(Input).Name << '\n';
}

void dump(raw_ostream &Out, TermPool &Pool, const Kernel &Code) {
  Dumper(Out, Pool).kernel(Code);
}

void dump(raw_ostream &Out, TermPool &Pool, const Launch &Start) {
  Dumper(Out, Pool).launch(Start);
}

} // namespace cuda_index
