#include "index/NormalForm.h"
#include "index/Walk.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>
#include <numeric>

namespace cuda_index {

/// How large a run-time size may be, at least, without a proof failing to hold.
static constexpr double SmallSize = 8;

static uint8_t sidesOf(Term T, unsigned Side) {
  return T->has(trait::Varying) ? 1U << Side : 0;
}

static bool isRingOperation(Term T) {
  switch (T->Kind) {
  case Op::Add:
  case Op::Sub:
  case Op::Mul:
  case Op::Shl:
  case Op::Cast:
    return !T->IsConstant;
  default:
    return false;
  }
}

Polynomial NormalForm::operator()(Term T, unsigned Side) {
  if (auto Found = Values.find(keyOf(T, Side)); Found != Values.end())
    return Found->second;
  Polynomial Result;
  if (T->IsConstant) {
    Result = T->Value < 0 && !T->Type.Signed ? Polynomial::invalid() : T->Value;
  } else if (T->Kind == Op::Symbol) {
    Result = symbol(T, Side);
  } else if (isRingOperation(T)) {
    Result = congruent(T, Side);
    if (!fits(Result, T))
      Result = Polynomial::invalid();
  } else {
    Result = operation(T, Side);
  }
  if (!Result.valid())
    Result = unknown(T, Side);
  return Values[keyOf(T, Side)] = Result;
}

/// A polynomial equal to \p T modulo 2 to the power of its width.
Polynomial NormalForm::congruent(Term T, unsigned Side) {
  if (T->IsConstant)
    return IntType{T->Type.Bits, T->Type.Bits >= 32 || T->Type.Signed}.wrap(
        T->Value);
  if (!isRingOperation(T))
    return (*this)(T, Side);
  if (auto Found = Congruent.find(keyOf(T, Side)); Found != Congruent.end())
    return Found->second;
  Term First = T->operand(0);
  Polynomial Result = First->Type.Bits < T->Type.Bits ? (*this)(First, Side)
                                                      : congruent(First, Side);
  if (T->Kind == Op::Shl) {
    Polynomial Bits = (*this)(T->operand(1), Side);
    std::optional<int64_t> Known = Bits.asConstant();
    Result = Result * (!Known ? Facts.combine(Atom::Power, Bits, 0)
                       : *Known >= 0 && *Known < 61
                           ? Polynomial(int64_t{1} << *Known)
                           : Polynomial::invalid());
  } else if (T->Kind != Op::Cast) {
    Polynomial Second = congruent(T->operand(1), Side);
    Result = T->Kind == Op::Add   ? Result + Second
             : T->Kind == Op::Mul ? Result * Second
                                  : Facts.foldDivisions(Result - Second);
  }
  return Congruent[keyOf(T, Side)] = Result;
}

bool NormalForm::fits(const Polynomial &P, Term T) {
  IntType Type = T->Type;
  if (!P.valid())
    return false;
  if (Type.Bits < 32)
    return Facts.provesNonNegative(P - static_cast<int64_t>(Type.min())) &&
           Facts.provesNonNegative(
               Polynomial(static_cast<int64_t>(Type.max())) - P);
  return Facts.magnitudeOf(P) <= static_cast<double>(Type.max()) &&
         (Type.Signed || Facts.provesNonNegative(P) ||
          (!T->has(trait::Varying) && !P.asConstant()));
}

Polynomial NormalForm::unknown(Term T, unsigned Side) {
  // Loaded indices count as sizes; a wrapped result can be anything.
  double Magnitude = T->Kind == Op::Opaque && T->Type.Bits >= 32
                         ? SmallSize
                         : static_cast<double>(T->Type.max());
  Polynomial Result = Facts.plain(sidesOf(T, Side), !T->Type.Signed, Magnitude);
  if (T->Type.Bits < 32)
    Facts.assumeNonNegative(Polynomial(static_cast<int64_t>(T->Type.max())) -
                            Result);
  return Result;
}

Polynomial NormalForm::symbol(Term T, unsigned Side) {
  if (Side && Shared.contains(T))
    return (*this)(T, 0);
  uint8_t Sides = Shared.contains(T) ? 0 : sidesOf(T, Side);
  if (!T->has(trait::Coordinates))
    return Facts.plain(Sides, !Signed.contains(T),
                       std::max(SmallSize, Reach.lookup(T)));
  Polynomial Last = (*this)(Extents[llvm::countr_zero(T->Traits)], Side) - 1;
  if (Last.isZero())
    return 0;
  Polynomial Result = Facts.plain(
      Sides, true, Last.asConstant() ? Facts.magnitudeOf(Last) : SmallSize);
  Facts.assumeNonNegative(Last - Result);
  return Result;
}

/// Or zero.
static bool isPowerOfTwo(Term T) {
  if (T->IsConstant)
    return llvm::isPowerOf2_64(T->Value);
  switch (T->Kind) {
  case Op::Cast:
  case Op::Shl:
  case Op::Shr:
    return isPowerOfTwo(T->operand(0));
  case Op::Mul:
  case Op::Div:
    return T->operand(1)->IsConstant
               ? isPowerOfTwo(T->operand(1)) && isPowerOfTwo(T->operand(0))
               : T->Kind == Op::Mul && T->operand(0)->IsConstant &&
                     isPowerOfTwo(T->operand(0)) && isPowerOfTwo(T->operand(1));
  default:
    return false;
  }
}

/// \p Value, which is not negative, with only the bits of \p Mask.
Polynomial NormalForm::masked(const Polynomial &Value, Term Mask,
                              unsigned Side) {
  if (Mask->IsConstant) {
    uint64_t Bits = IntType{Mask->Type.Bits, true}.wrap(Mask->Value);
    unsigned Low = 0, Length = 0;
    if (llvm::isShiftedMask_64(Bits, Low, Length) && Low < 32 &&
        (Length < 32 || Low + Length == 64)) {
      Polynomial Unit = int64_t{1} << Low;
      Polynomial Above = Low ? Facts.quotient(Value, Unit) : Value;
      return Unit * (Length < 32 ? Facts.remainder(Above, int64_t{1} << Length)
                                 : Above);
    }
  }
  Polynomial Limit = (*this)(Mask, Side);
  if (Term Ones = bare(Mask);
      Ones->Kind == Op::Sub && Ones->operand(1)->is(1) &&
      isPowerOfTwo(Ones->operand(0)) && Facts.provesNonNegative(Limit))
    return Facts.remainder(Value, Limit + 1);
  Polynomial Result = Facts.plain(Facts.sidesOf(Value) | Facts.sidesOf(Limit),
                                  true, Facts.magnitudeOf(Value));
  Facts.assumeNonNegative(Value - Result);
  if (Facts.provesNonNegative(Limit))
    Facts.assumeNonNegative(Limit - Result);
  return Result;
}

/// `|` or `^` of values that are not negative.
Polynomial NormalForm::bitwise(Term T, const Polynomial &Left,
                               const Polynomial &Right) {
  auto Disjoint = [&](const Polynomial &High, const Polynomial &Low) {
    int64_t Multiple = std::gcd(High.content(), High.constantTerm());
    return Facts.provesPositive(Polynomial(Multiple & -Multiple) - Low);
  };
  if (Disjoint(Left, Right) || Disjoint(Right, Left))
    return Left + Right;
  if (T->Kind == Op::Or)
    return Polynomial::invalid();
  Polynomial Result = Facts.combine(Atom::ExclusiveOr, Left, Right);
  double Largest = std::max(Facts.magnitudeOf(Left), Facts.magnitudeOf(Right));
  auto Top = static_cast<uint64_t>(std::min(Largest, 1e9));
  for (uint64_t Limit : {llvm::PowerOf2Ceil(Top), llvm::NextPowerOf2(Top)}) {
    Polynomial Last = static_cast<int64_t>(Limit) - 1;
    if (Facts.provesNonNegative(Last - Left) &&
        Facts.provesNonNegative(Last - Right))
      Facts.assumeNonNegative(Last - Result);
  }
  return Result;
}

Polynomial NormalForm::operation(Term T, unsigned Side) {
  if (T->Kind == Op::Opaque || T->Type == Bool)
    return Polynomial::invalid();
  if (T->Kind == Op::Select) {
    Polynomial Then = (*this)(T->operand(1), Side);
    return Facts.combine(Atom::Choice, Then, (*this)(T->operand(2), Side),
                         sidesOf(T, Side));
  }
  Term First = T->operand(0), Second = T->operand(1);
  if (T->Kind == Op::And && !First->has(trait::Varying))
    std::swap(First, Second);
  Polynomial Left = (*this)(First, Side);
  if (T->Kind == Op::Min || T->Kind == Op::Max)
    return Facts.combine(T->Kind == Op::Min ? Atom::Minimum : Atom::Maximum,
                         Left, (*this)(Second, Side));
  if (T->Kind == Op::And)
    return Facts.provesNonNegative(Left) ? masked(Left, Second, Side)
                                         : Polynomial::invalid();
  Polynomial Right = (*this)(Second, Side);
  if (!Facts.provesNonNegative(Right))
    return Polynomial::invalid();
  // A program that divides by zero has no meaning.
  if ((T->Kind == Op::Div || T->Kind == Op::Rem) && !Right.isZero() &&
      !Facts.sidesOf(Right))
    Facts.assumeNonNegative(Right - 1);
  if (!Facts.provesNonNegative(Left))
    return Polynomial::invalid();
  if (T->Kind == Op::Or || T->Kind == Op::Xor)
    return bitwise(T, Left, Right);
  if (T->Kind == Op::Shr) {
    std::optional<int64_t> Bits = Right.asConstant();
    Right = !Bits        ? Facts.combine(Atom::Power, Right, 0)
            : *Bits < 61 ? Polynomial(int64_t{1} << *Bits)
                         : Polynomial::invalid();
  }
  if (!Facts.provesPositive(Right))
    return Polynomial::invalid();
  if (T->Kind == Op::Rem)
    return Facts.remainder(Left, Right);
  const Polynomial Quotient = Facts.quotient(Left, Right);
  // What a loop halves never grows.
  if (Facts.sidesOf(Right) || (T->Kind == Op::Shr && !Right.asConstant()))
    Facts.assumeNonNegative(Left - Quotient);
  // `i / w` under `i < w * h` is at most h - 1, and not just below h.
  if (const std::optional<Polynomial> Most =
          Facts.sidesOf(Right) ? std::nullopt : Facts.mostOf(Left)) {
    if (auto [Count, Uneven] = (*Most + 1).dividedBy(Right); Uneven.isZero())
      Facts.assumeNonNegative(Count - 1 - Quotient);
    else if (Most->asConstant() >= 0 && Right.asConstant())
      Facts.assumeNonNegative(
          Polynomial(*Most->asConstant() / *Right.asConstant()) - Quotient);
  }
  return Quotient;
}

void NormalForm::findSignedInputs(llvm::ArrayRef<Term> Roots) {
  walk(Roots, [&](Term T) {
    for (unsigned I = 0; I < 2 && (T->Kind == Op::Less || T->Kind == Op::Max);
         ++I) {
      Term Other = T->operand(!I);
      // `0 < n` asks only whether there is anything to do.
      if (!Other->IsConstant ||
          Other->Value > (T->Kind == Op::Less && I ? -1 : 0))
        continue;
      // In `x - radius < 0`, the subtraction is what calls for the test.
      llvm::SmallVector<Addend, 4> Parts = addendsOf(T->operand(I));
      if (llvm::any_of(Parts, [](Addend Part) { return Part.Negative; }))
        continue;
      for (Addend Part : Parts)
        if (Term Input = bare(Part.Value);
            Input->Type.Signed && !Input->has(trait::Varying))
          Signed.insert(Input);
    }
    return T->has(trait::Input);
  });
}

void NormalForm::define(Term Condition) {
  if (Condition->Kind != Op::Equal || Condition->has(trait::Varying))
    return;
  auto Undefined = [&](Term T) {
    return T->Kind == Op::Symbol && !Values.count({T, 0}) &&
           !Signed.contains(T);
  };
  for (unsigned I : {0, 1}) {
    Term Defined = bare(Condition->operand(I)), Other = Condition->operand(!I);
    if (Undefined(Defined) && !contains(Other, Defined)) {
      Polynomial Value = (*this)(Other, 0);
      Facts.assumeNonNegative(Value);
      Values[{Defined, 0}] = Value;
      return;
    }
    if (!Other->is(0) || Defined->NumOperands != 2)
      continue;
    Term Whole = bare(Defined->operand(0)), Part = Defined->operand(1);
    bool IsMask = Defined->Kind == Op::And && Part->IsConstant &&
                  llvm::isMask_64(Part->Value);
    if ((IsMask || Defined->Kind == Op::Rem) && !contains(Part, Whole) &&
        (Undefined(Whole) ||
         (Whole->NumOperands && !Values.count({Whole, 0})))) {
      Polynomial Unit = (*this)(Part, 0) + IsMask;
      if (Facts.provesNonNegative(Unit))
        Values[{Whole, 0}] = Congruent[{Whole, 0}] =
            Unit *
            Facts.plain(
                0, true,
                std::ceil(SmallSize / std::max(Facts.magnitudeOf(Unit), 1.0)));
    }
  }
}

void NormalForm::assume(Term Condition, unsigned Side) {
  bool Negated = Condition->Kind == Op::Not;
  Term Test = Negated ? Condition->operand(0) : Condition;
  if (Test->Kind != Op::Less && Test->Kind != Op::Equal)
    return;
  Polynomial Left = (*this)(Test->operand(0), Side);
  Polynomial Excess = (*this)(Test->operand(1), Side) - Left;
  if (Test->Kind == Op::Less) {
    Facts.assumeNonNegative(Negated ? -Excess : Excess - 1);
    return;
  }
  if (!Negated && Facts.sidesOf(Excess))
    Zeros.push_back(Excess);
  for (const Polynomial &Way : {Excess, -Excess})
    if (!Negated || Facts.provesNonNegative(Way))
      Facts.assumeNonNegative(Way - Negated);
}

} // namespace cuda_index
