// Variables and other objects whose contents are tracked.

#include "extract/Interpreter.h"
#include "extract/Syntax.h"
#include <numeric>

using namespace clang;

namespace cuda_index {

Object &Interpreter::create(StringRef Name, QualType Type) {
  Object &Created = Objects.create(Name.str(), Type);
  Created.HasExactType = true;
  Created.PathDepth = Here.depth();
  Created.Birth = Objects.count();
  return Created;
}

Object &Interpreter::createLasting(std::string Name, QualType Type) {
  Object &Created = Objects.create(std::move(Name), Type);
  Created.IsInput = true;
  Created.Cells.push_back({-Unbounded, 2 * Unbounded, Created.Base, true});
  return Created;
}

Object &Interpreter::allocate(QualType Element, Term Bytes) {
  Object &Buffer = createLasting("", Element);
  Buffer.IsPointee = Buffer.HasExactType = true;
  Buffer.Birth = Objects.count();
  Buffer.PathDepth = Here.depth();
  Buffer.Bytes = Bytes;
  return Buffer;
}

Term Interpreter::temporary(QualType Type, Term Value) {
  Object &Created = create("", Type);
  if (Value)
    Created.Cells.push_back({0, Types.sizeOf(Type), Value, isAggregate(Type)});
  return Created.Base;
}

Term Interpreter::addressOf(const ValueDecl *Declaration) {
  if (Term Address = Top->Variables.lookup(Declaration))
    return Address;
  if (const auto *Binding = dyn_cast<BindingDecl>(Declaration))
    return Binding->getBinding() ? evaluate(Binding->getBinding())
                                 : unsure(Context.VoidPtrTy);
  if (Term Address =
          Globals.lookup(cast<ValueDecl>(Declaration->getCanonicalDecl())))
    return Address;
  const auto *Variable = dyn_cast<VarDecl>(Declaration);
  Term Address = nullptr;
  if (Variable) {
    Address = addressOfGlobal(Variable);
  } else {
    Object &Code =
        Objects.create(nameOf(Declaration).str(), Declaration->getType());
    Code.Declaration = Declaration;
    Address = Code.Base;
  }
  return Globals[cast<ValueDecl>(Declaration->getCanonicalDecl())] = Address;
}

Term Interpreter::offsetBy(Term Pointer, int64_t Bytes) {
  return Bytes ? Pool.add(Pointer, Pool.constant(Bytes)) : Pointer;
}

Term Interpreter::digest(const Object &Owner, int64_t Offset, int64_t Bytes) {
  llvm::SmallVector<Term, 8> Values;
  if (isa_and_nonnull<FunctionDecl>(Owner.Declaration))
    Values.push_back(Owner.Base);
  for (const Cell &Part : Memory::cellsIn(Owner, Offset, Bytes)) {
    // One value may stand for a whole table, whose entries yet differ.
    if (Part.Blurred && Part.Offset < Offset)
      Values.push_back(Pool.constant(Offset));
    if (Values.empty() || Values.back() != Part.Value)
      Values.push_back(settle(Part.Value));
  }
  return Pool.opaque(TupleTag, Int64, Values);
}

Term Interpreter::initialValue(Object &Owner, int64_t Offset, QualType Type,
                               Term Seed) {
  Term Identity = Pool.opaque(TupleTag, Types.intTypeOf(Type),
                              {Owner.Base, Seed, Pool.constant(Offset)});
  if (Term Known = Inputs.lookup(Identity))
    return Known;

  Symbol Info{Pool.info(Owner.Base).Name};
  int64_t Size = Owner.IsPointee ? Types.sizeOf(Owner.Type) : Unbounded;
  const MemberPath Path = Types.pathTo(Owner.Type, Offset % Size);
  const std::string &Member = Path.Text;
  if (Owner.IsCalled)
    Info.Name += "(" + std::to_string(Offset / Size) + ")";
  else if (Info.Name == "this" && !Member.empty())
    Info.Name = Member.substr(1);
  else if (Owner.IsPointee &&
           (Offset >= Size || Member.empty() || Member[0] == '['))
    Info.Name += "[" + std::to_string(Offset / Size) + "]" + Member;
  else
    Info.Name += Owner.IsPointee ? "->" + Member.substr(1) : Member;

  // What a call may have changed is still a size of the caller's choosing,
  // unless it lives in this function.
  if (!Owner.IsInput)
    Info.Kind = InputKind::Computed;
  if (recordNameOf(Path.Owner) == "dim3")
    Info.Kind = InputKind::Shape;
  Info.Origin = Owner.IsInput ? nullptr : Seed;
  Term Value = createInput(Owner, Offset, Type, std::move(Info));
  if (Path.IsHidden)
    Hidden.insert(Value);
  return Inputs[Identity] = Value;
}

Term Interpreter::loadHidden(Term Pointer, QualType Type, const Twine &Suffix) {
  Term Value = load(Pointer, Type, nullptr);
  if (Term Source = bare(Value);
      Hidden.erase(Source) && Source->Kind == Op::Symbol)
    Pool.rename(Source, (Pool.info(Source).Name + Suffix).str());
  return Value;
}

Term Interpreter::settle(Term Value) {
  while (Value->Kind == Op::Select) {
    Term Verdict = Here.decide(Value->operand(0));
    if (!Verdict->IsConstant)
      break;
    Value = Value->operand(Verdict->Value ? 1 : 2);
  }
  return Value;
}

static constexpr size_t MaxEntries = 8;

/// The entry at \p Offset of a short table of constants, or null. A factor that
/// all entries share stays in sight.
static Term lookUp(TermPool &Pool, ArrayRef<Cell> Table, Term Offset,
                   IntType Type) {
  if (Table.empty() || Table.size() > MaxEntries || Offset->has(trait::Opaque))
    return nullptr;
  int64_t Factor = 0;
  for (auto [Index, Entry] : llvm::enumerate(Table)) {
    if (Entry.Blurred || !Entry.Value->IsConstant ||
        Entry.Value->Type != Type || Type.Bits != 32 ||
        Entry.Offset != 4 * static_cast<int64_t>(Index))
      return nullptr;
    Factor = std::gcd(Factor, Entry.Value->Value);
  }
  Factor = std::max<int64_t>(Factor, 1);
  Term Result = nullptr;
  for (const Cell &Entry : llvm::reverse(Table)) {
    Term Value = Pool.constant(Entry.Value->Value / Factor, Type);
    Result = Result
                 ? Pool.select(Pool.equal(Offset, Pool.constant(Entry.Offset)),
                               Value, Result)
                 : Value;
  }
  return Pool.mul(Result, Pool.constant(Factor));
}

/// The same for a table of pointers, such as the two halves of a double buffer.
static Term lookUpPointer(TermPool &Pool, ArrayRef<Cell> Table, Term Offset) {
  Term Result = nullptr;
  for (const Cell &Entry : llvm::reverse(Table)) {
    if (Table.size() > MaxEntries || Entry.Blurred || !Entry.Value->IsPointer)
      return nullptr;
    Result = Result
                 ? Pool.select(Pool.equal(Offset, Pool.constant(Entry.Offset)),
                               Entry.Value, Result)
                 : Entry.Value;
  }
  return Result;
}

Term Interpreter::read(Object &Owner, Term Offset, QualType Type) {
  IntType Wanted = Types.intTypeOf(Type);
  if (!Offset->IsConstant) {
    Term Entry =
        Type->isIntegerType()   ? lookUp(Pool, Owner.Cells, Offset, Wanted)
        : Type->isPointerType() ? lookUpPointer(Pool, Owner.Cells, Offset)
                                : nullptr;
    Entry = Entry ? Entry : readTable(Owner, Offset, Type);
    return Entry ? Entry
                 : unknown(Type, Owner.Base,
                           {digest(Owner, -Unbounded, 2 * Unbounded), Offset});
  }
  int64_t Bytes = Types.sizeOf(Type);
  ArrayRef<Cell> Cells = Memory::cellsIn(Owner, Offset->Value, Bytes);
  if (Cells.empty())
    return unsure(Type);
  if (Cells.size() == 1) {
    Cell Only = Cells[0];
    Term Value = settle(Only.Value);
    bool IsWord = Type->isIntegralOrEnumerationType() || isAddress(Type);
    if (!Only.Blurred && Only.Offset == Offset->Value && Only.Bytes == Bytes)
      // A patch may have widened the variable.
      return !IsWord || (Edits && Value->Type.Bits == 64 && Bytes == 4 &&
                         !Value->has(trait::Opaque))
                 ? Value
                 : Pool.cast(Value, Wanted);
    if (Value->is(0))
      return Pool.constant(0, Wanted);
    // A copy of a vector starts with the elements of the original.
    if (Only.Blurred && Only.Bytes > Bytes && Value->Kind == Op::Symbol &&
        Value->IsPointer && Only.Bytes > 8)
      return initialValue(*Objects.locate(Value)[0].Owner, Offset->Value, Type,
                          Value);
    if (Value == Owner.Base || (!OnDevice && Only.Blurred))
      return initialValue(Owner, Offset->Value, Type, Value);
  }
  return unknown(Type, Owner.Base,
                 {digest(Owner, Offset->Value, Bytes), Offset});
}

void Interpreter::write(Object &Owner, Cell Written) {
  assert(Owner.Where == Space::Private && "an array's contents are not kept");
  Term Condition = Here.since(Owner.PathDepth);
  ArrayRef<Cell> Old = Memory::cellsIn(Owner, Written.Offset, Written.Bytes);
  if (!Condition->is(1) && !Old.empty() && !Written.Blurred) {
    Term Before = Old[0].Value;
    if (Old.size() > 1 || Old[0].Blurred || Old[0].Bytes != Written.Bytes) {
      IntType Type = Written.Value->Type;
      Before = read(Owner, Pool.constant(Written.Offset),
                    Written.Value->IsPointer ? Context.VoidPtrTy
                    : Type == Bool           ? Context.BoolTy
                    : Type.Bits == 8 * Written.Bytes
                        ? Context.getIntTypeForBitwidth(Type.Bits, Type.Signed)
                        : Context.FloatTy);
    }
    // The other arm of an if-else has already written the opposite case.
    if (Before->Kind == Op::Select && Before->operand(0) == Condition)
      Before = Before->operand(2);
    else if (Before->Kind == Op::Select &&
             Before->operand(0) == Pool.negate(Condition))
      Before = Before->operand(1);
    Written.Value = Pool.select(Condition, Written.Value, Before);
  }
  if (!Here.dead())
    Objects.write(Owner, Written);
}

/// Forgets the contents of the array, or else the object, at \p Place.
void Interpreter::blur(const Target &Place, ArrayRef<Term> Causes) {
  Object &Owner = *Place.Owner;
  Cell Range{-Unbounded, 2 * Unbounded, nullptr, true};
  if (!Place.Limits.empty() && Place.Limits.front().Bytes->IsConstant) {
    const Limit &Outer = Place.Limits.front();
    if (Place.Offset == Outer.Offset)
      Range = {0, Outer.Bytes->Value, nullptr, true};
    else if (Place.Offset->Kind == Op::Add &&
             Place.Offset->operand(0)->IsConstant &&
             Place.Offset->operand(1) == Outer.Offset)
      Range = {Place.Offset->operand(0)->Value, Outer.Bytes->Value, nullptr,
               true};
  }
  llvm::SmallVector<Term, 4> Operands(Causes);
  Operands.push_back(digest(Owner, Range.Offset, Range.Bytes));
  Range.Value = Pool.opaque(Pool.freshTag(), Int64, Operands);
  write(Owner, Range);
}

} // namespace cuda_index
