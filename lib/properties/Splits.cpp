// Do a quotient and a remainder of one flat index fit together?

#include "properties/Properties.h"

namespace cuda_index {

namespace {

/// `Whole % High / Low`, where a quotient alone has no High.
struct Digit {
  Term Source;
  Term Whole, Low, High;
  /// Its last operation is the remainder.
  bool IsRemainder;
};

} // namespace

static Digit digitOf(TermPool &Pool, Term Source) {
  Term T = bare(Source);
  Term Dividend = T->operand(0), Divisor = T->operand(1);
  bool IsRemainder = T->Kind != Op::Div;
  if (T->Kind == Op::Sub) {
    Term Product = bare(Divisor);
    Divisor = Product->operand(bare(Product->operand(0))->Kind == Op::Div);
  }
  Digit Result{Source, bare(Dividend), Pool.constant(1), nullptr, IsRemainder};
  if (Op Inner = bare(Dividend)->Kind; Inner == Op::Div || Inner == Op::Rem) {
    Result = digitOf(Pool, Dividend);
    Result.Source = Source;
    Result.IsRemainder = IsRemainder;
  }
  (IsRemainder ? Result.High : Result.Low) = Pool.mul(Result.Low, Divisor);
  return Result;
}

static const BoundAccess *userOf(CheckContext &Case, Term Source) {
  for (const BoundAccess *A : Case.Bound.certainAccesses())
    if (contains(A->Source->Offset, Source) ||
        (!A->isLoad() && contains(A->Source->Value, Source)))
      return A;
  return nullptr;
}

/// Whether a condition picks one of the two, as between two layouts.
static bool areAlternatives(const Access &User, Term One, Term Other) {
  return anyPart({User.Offset, User.Value}, [&](Term T) {
    auto HasOnly = [&](unsigned Arm, Term Mine, Term Theirs) {
      return contains(T->operand(Arm), Mine) &&
             !contains(T->operand(Arm), Theirs);
    };
    return T->Kind == Op::Select &&
           ((HasOnly(1, One, Other) && HasOnly(2, Other, One)) ||
            (HasOnly(2, One, Other) && HasOnly(1, Other, One)));
  });
}

/// How many values \p Whole takes where \p A runs, or 0.
static int64_t spanOf(BoundKernel &Bound, const BoundAccess &A,
                      ThreadSpace &Threads, Term Whole) {
  Whole = Bound.bind(Whole);
  // A guessed grid says nothing about the range; a guard does.
  for (const UpperBound &Test : upperBoundsOf(Bound.Pool, A.Guard))
    if (bare(Test.Position) == bare(Whole) &&
        (!Bound.Host || Bound.isAssumed(BlockX)))
      return valueOf(Test.Limit, Threads.inputs()).value_or(0) + Test.Inclusive;
  return Threads.largest(A, Whole).value_or(-1) + 1;
}

/// Skipping a digit is fine. Mistaking one extent for the other is not, and
/// shows in how the two divide the index's range.
static bool areMixedUp(CheckContext &Case, const BoundAccess &A,
                       ThreadSpace &Threads, const Digit &Rest,
                       const Digit &Part) {
  BoundKernel &Bound = Case.Bound;
  bool InOneAddress = false, RestIndexes = false, PartIndexes = false;
  for (const Access &Other : Bound.Code.Accesses) {
    bool HasRest = contains(Other.Offset, Rest.Source),
         HasPart = contains(Other.Offset, Part.Source);
    InOneAddress |= HasRest && HasPart;
    RestIndexes |= HasRest;
    PartIndexes |= HasPart;
  }
  auto Value = [&](Term T) {
    return valueOf(Bound.bind(T), Threads.inputs()).value_or(1);
  };
  int64_t High = Value(Rest.High), Low = Value(Part.Low);
  int64_t Span = spanOf(Bound, A, Threads, Rest.Whole);
  Wide Both = Wide(High) * (Low / Value(Rest.Low));
  bool AreGiven =
      Bound.bind(Rest.High)->IsConstant && Bound.bind(Part.Low)->IsConstant;
  bool FromCaller = Rest.High->has(trait::Input) && Part.Low->has(trait::Input);
  // Numbers may divide the range by chance, as those of two tables do.
  if (!Span || (AreGiven && RestIndexes && PartIndexes && !InOneAddress))
    return false;
  if (High % Low == 0 || Low % High == 0)
    return FromCaller && AreGiven && Span == Both;
  if (!InOneAddress)
    return FromCaller ? Span % Both == 0 : Span == Both;
  return Span % Both == 0 ||
         (FromCaller && AreGiven && (Span % High == 0) != (Span % Low == 0));
}

static void checkDigits(CheckContext &Case, llvm::ArrayRef<Digit> Digits,
                        Budget &Work) {
  BoundKernel &Bound = Case.Bound;
  auto Matched = [&](const Digit &Mine, auto Same) {
    return llvm::any_of(Digits, [&](const Digit &Other) {
      return Other.IsRemainder != Mine.IsRemainder &&
             (Mine.IsRemainder ? Same(Mine.High, Other.Low)
                               : Same(Other.High, Mine.Low));
    });
  };
  auto Identical = [&](Term Left, Term Right) {
    return Bound.bind(Left) == Bound.bind(Right);
  };
  for (const Digit &Rest : Digits) {
    if (!Rest.IsRemainder || Matched(Rest, Identical))
      continue;
    for (const Digit &Part : Digits) {
      if (Part.IsRemainder || Matched(Part, Identical) || !Work.spend(100))
        continue;
      const BoundAccess *A = userOf(Case, Rest.Source);
      std::optional<ThreadSpace> Threads =
          A ? Case.reaching(*A, SampleKind::Ragged, Work) : std::nullopt;
      const BoundAccess *PartUser = userOf(Case, Part.Source);
      if (!Threads || !PartUser ||
          areAlternatives(*A->Source, Rest.Source, Part.Source))
        continue;
      auto Value = [&](Term T) {
        return valueOf(Bound.bind(T), Threads->inputs()).value_or(0);
      };
      auto Equal = [&](Term Left, Term Right) {
        return Value(Left) == Value(Right);
      };
      int64_t Unit = Value(Rest.Low), High = Value(Rest.High),
              Low = Value(Part.Low);
      if (Unit < 1 || High <= Unit || Low <= Unit || Low % Unit ||
          Matched(Rest, Equal) || Matched(Part, Equal))
        continue;
      BoundAccess Guided = *A;
      Guided.Offset = Case.Pool.wide(Bound.bind(Rest.Whole));
      SearchResult Found = Threads->find(
          Guided, Threads->boxOf(*A),
          Case.Pool.equal(Guided.Offset,
                          Case.Pool.constant(std::min(High, Low))));
      // The thread must use both, and not one in each arm of an `if`.
      if (!Found.Point || valueOf(PartUser->Guard, *Found.Point) == 0)
        continue;
      Suppressions Excuses;
      Excuses.add(Suppression::TwoTables,
                  !areMixedUp(Case, *A, *Threads, Rest, Part));
      Case.grade(Question::Covered, *A, Case.verdictFor(Excuses));
      Case.add(Threads->witness(A, *Found.Point),
               BadSplit{{}, Rest.Source, Part.Source, High, Low}, Excuses);
      if (Case.counts(Excuses))
        return;
    }
  }
}

void checkSplits(CheckContext &Case) {
  constexpr size_t MaxDigits = 32;
  llvm::MapVector<Term, llvm::SmallVector<Digit, 4>> ByWhole;
  for (Term Source : Case.Bound.Code.Divisions) {
    if (bare(Source)->NumOperands != 2)
      continue;
    Digit Next = digitOf(Case.Pool, Source);
    auto &Digits = ByWhole[bare(Case.Bound.bind(Next.Whole))];
    if (!Next.Whole->has(trait::Opaque) && !Next.Low->has(trait::Varying) &&
        !(Next.High && Next.High->has(trait::Varying)) &&
        Digits.size() < MaxDigits)
      Digits.push_back(Next);
  }
  Budget Work = Case.budget();
  for (const auto &[Whole, Digits] : ByWhole)
    checkDigits(Case, Digits, Work);
}

} // namespace cuda_index
