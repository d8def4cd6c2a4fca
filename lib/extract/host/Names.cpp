// What messages call an input that a function gives. It is named after the
// outermost variable that holds it, and no two inputs of a launch share a name.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace cuda_index {

void HostModel::nameAfter(Term Input, std::string Text) {
  Pool.rename(Input, Text);
  Namings[Input] = {std::move(Text)};
  Unnamed.insert(Input);
}

/// `n`, `options.width` or `self->width`.
std::string HostModel::nameOfPart(const Object &Owner, int64_t Offset) const {
  std::string Name = Pool.info(Owner.Base).Name;
  if (Name.empty() || Offset < 0 || Offset >= Types.sizeOf(Owner.Type))
    return Name;
  const std::string Member = Types.pathTo(Owner.Type, Offset).Text;
  if (!Owner.IsPointee || !StringRef(Member).starts_with("."))
    return Name + Member;
  return (Name == "this" ? "" : Name + "->") + Member.substr(1);
}

void HostModel::nameContentsOf(const Target &Place) {
  const Object &Owner = *Place.Owner;
  if (!isa_and_nonnull<VarDecl>(Owner.Declaration) || !Place.Offset->IsConstant)
    return;
  ArrayRef<Cell> Held = Memory::cellsIn(Owner, Place.Offset->Value, 1);
  if (Held.empty() || Held[0].Blurred)
    return;
  // The elements of a vector or of an allocation have no name of their own.
  if (Term Address = Held[0].Value; Address->Kind == Op::Symbol &&
                                    Address->IsPointer &&
                                    Pool.info(Address).Name.empty() &&
                                    Objects.locate(Address)[0].Owner->IsPointee)
    return Pool.rename(Address, nameOfPart(Owner, Place.Offset->Value));
  auto Known = Namings.find(bare(withoutDefault(Held[0].Value)));
  if (Known == Namings.end() || Known->second.Depth <= Stack.size())
    return;
  const MemberPath Path = Types.pathTo(Owner.Type, Place.Offset->Value);
  // A vector's length is not the vector.
  if (Path.IsHidden)
    return;
  Known->second.Depth = Stack.size();
  Unnamed.erase(Known->first);
  Pool.rename(Known->first, nameOf(Owner.Declaration).str() + Path.Text);
}

/// The earliest of the \p Preferred inputs keeps its name. Another goes back to
/// the text of its call, or else gets a number.
void HostModel::nameApart(ArrayRef<Term> Roots, const TermSet &Preferred) {
  auto Used = symbolsOf(Roots).takeVector();
  llvm::sort(Used, [&](Term Left, Term Right) {
    return std::pair(!Preferred.contains(Left), Left->Id) <
           std::pair(!Preferred.contains(Right), Right->Id);
  });
  llvm::StringSet<> Taken;
  for (Term Input : Used) {
    const std::string Name = Pool.info(Input).Name;
    if (Input->IsPointer || Pool.info(Input).Kind == InputKind::Round ||
        StringRef(Name).starts_with("<"))
      continue;
    // A part of an object that has no name is no word of the user's either.
    if (Name.empty() || StringRef("[.-").contains(Name[0])) {
      Pool.rename(Input, "<unknown>");
      continue;
    }
    std::string Own = Name;
    if (std::string Text = Namings.lookup(Input).Text;
        Taken.contains(Name) && !Text.empty())
      Own = std::move(Text);
    for (unsigned Number = 2; !Taken.insert(Own).second; ++Number)
      Own = (StringRef(Name).split('#').first + "#" + Twine(Number)).str();
    Pool.rename(Input, Own);
  }
}

void HostModel::nameInputsApart() {
  // Messages show these most often.
  llvm::SmallVector<Term, 0> Shown;
  for (const LaunchOf &Entry : Trace.Launches) {
    llvm::append_range(Shown, Entry.Summary.Extents);
    for (const Argument &Passed : Entry.Summary.Arguments)
      Shown.push_back(Passed.Value);
  }
  const TermSet Preferred = symbolsOf(Shown);
  for (LaunchOf &Entry : Trace.Launches) {
    llvm::SmallVector<Term, 32> Roots;
    Entry.Summary.forEachTerm([&](Term &T) { Roots.push_back(T); });
    nameApart(Roots, Preferred);
  }
  for (const BufferUse &Use : Trace.Buffers.Uses)
    if (Use.Amount.Bytes && Use.IsCertain)
      nameApart({Trace.Buffers.Buffers[Use.BufferIndex].Length.Bytes,
                 Use.Amount.Bytes, Use.Offset},
                Preferred);
}

} // namespace cuda_index
