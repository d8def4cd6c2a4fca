// Loads and stores through pointers.

#include "extract/Interpreter.h"

using namespace clang;

namespace cuda_index {

static bool isArray(const Target &Place) {
  return Place.Owner->Where != Space::Private;
}

llvm::SmallVector<Target, 1> Interpreter::targetsOf(Term Pointer) {
  llvm::SmallVector<Target, 1> Targets = Objects.locate(Pointer);
  llvm::erase_if(Targets, [&](Target &Place) {
    Place.Condition = Here.decide(Place.Condition);
    if (!Place.Owner && !Place.Condition->is(0))
      adoptUnknownTarget(Place);
    return Place.Condition->is(0) || !Place.Owner;
  });
  return Targets;
}

Term Interpreter::load(Term Pointer, QualType Type, const Expr *Where) {
  Term Result = nullptr;
  for (const Target &Place : targetsOf(Pointer)) {
    if (!isArray(Place))
      noteAccess(Access::Load, Place, Type, Where);
    Term Value = isArray(Place) ? loadFromArray(Place, Type, Where)
                                : read(*Place.Owner, Place.Offset, Type);
    Result = Result ? Pool.select(Place.Condition, Value, Result) : Value;
  }
  return Result ? Result : unsure(Type);
}

Term Interpreter::contentsOf(Term Pointer, QualType Type) {
  llvm::SmallVector<Term, 2> Parts;
  // The address of a string literal stands for its text.
  if (Pointer->IsConstant)
    Parts.push_back(Pointer);
  for (const Target &Place : targetsOf(Pointer))
    if (isArray(Place))
      Parts.push_back(Pool.opaque(LoadTag, Int64, {Pointer}, trait::Loaded));
    else if (Place.Offset->IsConstant && isAggregate(Type))
      Parts.push_back(
          digest(*Place.Owner, Place.Offset->Value, Types.sizeOf(Type)));
    else
      Parts.push_back(Pool.opaque(
          TupleTag, Int64,
          {digest(*Place.Owner, -Unbounded, 2 * Unbounded), Place.Offset}));
  return Pool.opaque(TupleTag, Int64, Parts);
}

Term Interpreter::copyOf(Term Pointer, QualType Type, const Expr *Where) {
  llvm::SmallVector<Target, 1> Targets = targetsOf(Pointer);
  bool Tracked = llvm::all_of(Targets, [](const Target &Place) {
    return Place.Offset->IsConstant &&
           (!isArray(Place) || (Place.Owner->IsInput && !Place.Owner->Written));
  });
  if (!Tracked)
    return temporary(Type, llvm::any_of(Targets, isArray)
                               ? load(Pointer, Type, Where)
                               : contentsOf(Pointer, Type));
  Term Copy = temporary(Type, contentsOf(Pointer, Type));
  Object &Into = *Objects.locate(Copy)[0].Owner;
  for (const Leaf &Part : Types.leavesOf(Type))
    Objects.write(Into,
                  {Part.Offset, Types.sizeOf(Part.Type),
                   load(offsetBy(Pointer, Part.Offset), Part.Type, Where)});
  return Copy;
}

void Interpreter::store(Term Pointer, QualType Type, Term Value,
                        const Expr *Where) {
  int64_t Bytes = Types.sizeOf(Type);
  bool IsWhole = isAggregate(Type);
  Term Stored = IsWhole ? contentsOf(Value, Type) : Value;
  for (const Target &Place : targetsOf(Pointer)) {
    Object &Owner = *Place.Owner;
    if (isArray(Place)) {
      storeToArray(Place, Type, Stored, Where);
      continue;
    }
    noteStore(Place, Type);
    noteAccess(Access::Store, Place, Type, Where);
    if (Owner.BitFieldOf)
      // Which bytes around the field the store also writes is not modelled.
      for (Target Whole : targetsOf(Owner.BitFieldOf))
        if (isArray(Whole)) {
          Whole.Offset = Pool.add(Whole.Offset, unsure(Context.LongLongTy));
          storeToArray(Whole, Context.CharTy, unsure(Context.CharTy), Where);
          escapeArray(*Whole.Owner, true);
        }
    if (!Place.Offset->IsConstant) {
      blur(Place, {Stored, Place.Offset});
      continue;
    }
    size_t Depth = Here.depth();
    Here.assume(Place.Condition);
    llvm::SmallVector<Cell, 4> Cells;
    int64_t Covered = 0;
    for (const Leaf &Part : IsWhole ? Types.leavesOf(Type) : ArrayRef<Leaf>()) {
      Cells.push_back({Part.Offset, Types.sizeOf(Part.Type),
                       load(offsetBy(Value, Part.Offset), Part.Type, Where)});
      if (Part.Offset > Covered)
        Cells.push_back({Covered, Part.Offset - Covered, Stored, true});
      Covered = Part.Offset + Types.sizeOf(Part.Type);
    }
    if (Covered < Bytes)
      Cells.push_back({Covered, Bytes - Covered, Stored, IsWhole});
    for (Cell &Part : Cells) {
      Part.Offset += Place.Offset->Value;
      write(Owner, Part);
    }
    if (!Place.Condition->is(1))
      Here.resume(Depth);
  }
}

void Interpreter::escape(Term Pointer, QualType Pointee, ArrayRef<Term> Causes,
                         unsigned Depth) {
  // As from a closure to a structure that it refers to, and on to an array.
  constexpr unsigned MaxDepth = 3;
  // On the host, what buffers hold does not matter.
  const CXXRecordDecl *Record = Pointee->getAsCXXRecordDecl();
  bool LooksInside =
      Depth < MaxDepth && (OnDevice || (Record && Record->isLambda()));
  for (const Target &Place : targetsOf(Pointer)) {
    Object &Owner = *Place.Owner;
    noteEscape(Owner);
    if (LooksInside && !isArray(Place)) {
      // A pointer to one element of an array leads to all.
      bool IsWhole = !Place.Offset->IsConstant || Pointee->isVoidType() ||
                     (Owner.Type->isArrayType() && !Owner.IsPointee);
      for (const Leaf &Part : Types.leavesOf(IsWhole ? Owner.Type : Pointee)) {
        if (!isAddress(Part.Type))
          continue;
        int64_t Offset = Part.Offset + (IsWhole ? 0 : Place.Offset->Value);
        if (Term Held = read(Owner, Pool.constant(Offset), Part.Type);
            Held->IsPointer)
          escape(Held, Part.Type->getPointeeType(), Causes, Depth + 1);
      }
    }
    const bool IsMutable = OnDevice && Record && Record->hasDefinition() &&
                           Record->hasMutableFields();
    bool Writes = (!Pointee.isConstQualified() || IsMutable) &&
                  !Pointee->isFunctionType();
    if (isArray(Place)) {
      escapeArray(Owner, Writes);
    } else if (Writes && Place.Offset->IsConstant && Place.Limits.empty() &&
               !Owner.Type->isArrayType() && !Pointee->isVoidType() &&
               !Pointee->isCharType()) {
      write(Owner, {Place.Offset->Value, Types.sizeOf(Pointee),
                    Pool.opaque(Pool.freshTag(), Int64, Causes), true});
    } else if (Writes) {
      blur(Place, Causes);
    }
  }
}

} // namespace cuda_index
