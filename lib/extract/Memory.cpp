#include "extract/Memory.h"

namespace cuda_index {

Term withoutLimits(TermPool &Pool, Term Pointer) {
  if (Pointer->Kind == Op::Within)
    return withoutLimits(Pool, Pointer->operand(0));
  if (Pointer->Kind != Op::Add || !Pointer->IsPointer)
    return Pointer;
  return Pool.add(withoutLimits(Pool, Pointer->operand(0)),
                  Pointer->operand(1));
}

Object &Memory::create(std::string Name, clang::QualType Type) {
  Object &Created = Objects.emplace_back();
  Created.Base = Pool.symbol({std::move(Name), InputKind::Address}, Int64);
  Created.Type = Type;
  ByBase[Created.Base] = &Created;
  return Created;
}

llvm::SmallVector<Target, 1> Memory::locate(Term Pointer) {
  if (Pointer->IsConstant)
    return {};
  if (!Pointer->IsPointer)
    return {{Pool.boolean(true), nullptr, Pointer, {}}};
  if (Pointer->Kind == Op::Symbol)
    return {{Pool.boolean(true), ByBase.lookup(Pointer), Pool.constant(0), {}}};
  if (Pointer->Kind == Op::Select)
    return choose(Pointer);

  llvm::SmallVector<Target, 1> Targets = locate(Pointer->operand(0));
  auto Move = [&](Term &Offset) {
    Term Step = Pool.wide(Pointer->operand(1));
    Offset = Offset->Kind == Op::Constant && Offset->is(0) &&
                     Pointer->Kind == Op::Add
                 ? Step
                 : Pool.binary(Pointer->Kind, Offset, Step);
  };
  for (Target &Place : Targets) {
    if (Pointer->Kind == Op::Within)
      Place.Limits.push_back({Pool.constant(0), Pointer->operand(1)});
    if (Pointer->Kind != Op::Add && Pointer->Kind != Op::Sub)
      continue;
    Move(Place.Offset);
    for (Limit &Inner : Place.Limits)
      Move(Inner.Offset);
  }
  return Targets;
}

llvm::SmallVector<Target, 1> Memory::choose(Term Choice) {
  if (auto Found = Choices.find(Choice); Found != Choices.end())
    return Found->second;
  Term Condition = Choice->operand(0), Never = Pool.boolean(false);
  llvm::SmallVector<Target, 1> Targets = locate(Choice->operand(1));
  llvm::SmallVector<Target, 1> Others = locate(Choice->operand(2));
  for (Target &Place : Targets) {
    auto *Same = llvm::find_if(Others, [&](const Target &Other) {
      return Other.Owner == Place.Owner;
    });
    bool Merges = Same != Others.end();
    Place.Condition = Pool.select(Condition, Place.Condition,
                                  Merges ? Same->Condition : Never);
    if (!Merges)
      continue;
    Place.Offset = Pool.select(Condition, Place.Offset, Same->Offset);
    Place.Limits.clear();
    Others.erase(Same);
  }
  for (Target &Place : Others) {
    Place.Condition = Pool.select(Condition, Never, Place.Condition);
    Targets.push_back(Place);
  }
  return Choices[Choice] = Targets;
}

llvm::ArrayRef<Cell> Memory::cellsIn(const Object &Owner, int64_t Offset,
                                     int64_t Bytes) {
  const Cell *First = llvm::partition_point(
      Owner.Cells, [&](const Cell &C) { return C.end() <= Offset; });
  const Cell *Last = First;
  while (Last != Owner.Cells.end() && Last->Offset < Offset + Bytes)
    ++Last;
  return {First, Last};
}

void Memory::write(Object &Owner, Cell Written) {
  if (OpenLogs)
    Log.push_back({&Owner, Written, Owner.Cells});
  llvm::ArrayRef<Cell> Old = cellsIn(Owner, Written.Offset, Written.Bytes);
  llvm::SmallVector<Cell, 3> New;
  if (!Old.empty() && Old.front().Offset < Written.Offset)
    New.push_back({Old.front().Offset, Written.Offset - Old.front().Offset,
                   Old.front().Value, true});
  New.push_back(Written);
  if (!Old.empty() && Old.back().end() > Written.end())
    New.push_back({Written.end(), Old.back().end() - Written.end(),
                   Old.back().Value, true});
  Cell *Gap = Owner.Cells.erase(Old.begin(), Old.end());
  Owner.Cells.insert(Gap, New.begin(), New.end());
}

size_t Memory::beginLog() {
  ++OpenLogs;
  return Log.size();
}

void Memory::endLog() {
  if (--OpenLogs == 0)
    Log.clear();
}

void Memory::undo(size_t Start) {
  for (; Log.size() > Start; Log.pop_back())
    Log.back().Owner->Cells = std::move(Log.back().Before);
}

} // namespace cuda_index
