// What `cudaFuncSetAttribute` and its relatives allow a kernel's launches.
//
// An attribute outlasts the function that sets it. So a run starts from the
// most that any call in the file may have allowed.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

namespace {
enum class Attribute : uint8_t { SharedBytes, LargeClusters };
} // namespace

/// Whether \p Source, which says which attribute is set, may be \p Wanted. It
/// goes by name, as the number of one from a missing header is a guess.
static bool mayBe(const Expr *Source, Attribute Wanted) {
  static const NameTable<Attribute> Names{
      {"cudaFuncAttributeMaxDynamicSharedMemorySize "
       "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES",
       Attribute::SharedBytes},
      {"cudaFuncAttributeNonPortableClusterSizeAllowed "
       "CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED",
       Attribute::LargeClusters}};
  const auto *Name = dyn_cast<DeclRefExpr>(Source->IgnoreParenCasts());
  if (const auto *Alias = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
      Alias && Alias->isConstexpr() && Alias->hasInit())
    Name = dyn_cast<DeclRefExpr>(Alias->getInit()->IgnoreParenCasts());
  if (!Name || !isa<EnumConstantDecl>(Name->getDecl()))
    return true;
  const Attribute *Known = Names.find(nameOf(Name->getDecl()));
  return Known && *Known == Wanted;
}

/// The largest value that \p Kernel may be given for \p Wanted, or 0 if none.
/// Nothing unless all are constants.
static std::optional<int64_t>
largestValueOf(HostModel &M, const FunctionDecl *Kernel, Attribute Wanted) {
  int64_t Largest = 0;
  for (const CallExpr *Setting : M.Shared.Index.settingsOf(Kernel)) {
    const AttributeSetter *How = attributeSetterOf(Setting);
    if (!How)
      return std::nullopt;
    if (!mayBe(Setting->getArg(How->Attribute), Wanted))
      continue;
    Term Value = M.constantOf(
        Setting->getArg(How->Attribute + 1)->IgnoreParenImpCasts());
    if (!Value)
      return std::nullopt;
    Largest = std::max(Largest, Value->Value);
  }
  return Largest;
}

/// The address of the shared bytes that \p Kernel has opted in to.
Term HostModel::sharedOptInOf(const FunctionDecl *Kernel) {
  Term &Address = SharedOptIns[Kernel->getCanonicalDecl()];
  if (!Address) {
    std::optional<int64_t> Largest =
        largestValueOf(*this, Kernel, Attribute::SharedBytes);
    Object &Storage = createLasting("", Context.IntTy);
    Storage.Cells.assign(
        {{0, Types.sizeOf(Context.IntTy),
          Largest ? Pool.constant(*Largest, Int32) : unknownOptIn()}});
    Address = Storage.Base;
  }
  return Address;
}

Term HostModel::unknownOptIn() {
  Term Unknown = unknown(Context.IntTy, &SharedOptIns, {});
  Pool.rename(Unknown, "MaxDynamicSharedMemorySize");
  return Unknown;
}

void HostModel::noteSetting(const Call &C) {
  const auto *Setting = dyn_cast<CallExpr>(C.Whole);
  const AttributeSetter *How = Setting ? attributeSetterOf(Setting) : nullptr;
  if (!How || !mayBe(C.Sources[How->Attribute], Attribute::SharedBytes))
    return;
  Term Value = mayBe(C.Sources[How->Attribute], Attribute::LargeClusters)
                   ? unknownOptIn()
                   : Pool.cast(argumentValue(C, How->Attribute + 1), Int32);
  llvm::SmallVector<Target, 1> Targets = targetsOf(pointerOf(C, How->Kernel));
  if (const auto *Kernel =
          Targets.size() == 1
              ? dyn_cast_or_null<FunctionDecl>(Targets[0].Owner->Declaration)
              : nullptr)
    return store(sharedOptInOf(Kernel), Context.IntTy, Value, nullptr);
  for (Term Address : llvm::make_second_range(SharedOptIns))
    store(Address, Context.IntTy, unknownOptIn(), nullptr);
}

void HostModel::readAttributes(const FunctionDecl *Kernel, Launch &Into) {
  Term Bytes = load(sharedOptInOf(Kernel), Context.IntTy, nullptr);
  Into.SharedOptIn = Bytes == unknownOptIn() ? nullptr : Bytes;
  Into.MayHaveLargeClusters =
      largestValueOf(*this, Kernel, Attribute::LargeClusters) != 0;
}

} // namespace cuda_index
