#include "engine/PlausibleArguments.h"
#include "extract/Syntax.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace cuda_index {

static QualType typeNamed(ASTContext &Context, StringRef Name) {
  for (NamedDecl *Found :
       Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name)))
    if (const auto *Type = dyn_cast<TypeDecl>(Found))
      return Context.getTypeDeclType(Type);
  return Context.FloatTy;
}

/// Declared with nvcc's dialect. It can be called, indexed and converted.
static QualType opaqueType(ASTContext &Context) {
  return typeNamed(Context, "__cuda_index_class");
}

/// An opaque class whose \p Members are opaque too. They are static, which
/// serves both `op.apply()` and `Op::apply()`.
static QualType opaqueTypeWith(ArrayRef<IdentifierInfo *> Members,
                               ASTContext &Context) {
  QualType Opaque = opaqueType(Context);
  CXXRecordDecl *Base = Opaque->getAsCXXRecordDecl();
  if (!Base)
    return Opaque;
  SourceLocation Loc = Base->getLocation();
  TypeSourceInfo *Written = Context.getTrivialTypeSourceInfo(Opaque, Loc);
  auto *Class = CXXRecordDecl::Create(Context, TagTypeKind::Struct,
                                      Base->getDeclContext(), Loc, Loc,
                                      &Context.Idents.get("functor"));
  Class->startDefinition();
  const CXXBaseSpecifier Inherited(Loc, /*V=*/false, /*BC=*/false, AS_public,
                                   Written, SourceLocation());
  Class->setBases(std::array{&Inherited}.data(), 1);
  for (IdentifierInfo *Name : Members) {
    VarDecl *Member = VarDecl::Create(Context, Class, Loc, Loc, Name, Opaque,
                                      Written, SC_Static);
    Member->setAccess(AS_public);
    Member->addAttr(CUDADeviceAttr::CreateImplicit(Context));
    Class->addDecl(Member);
  }
  Class->completeDefinition();
  return Context.getTypeDeclType(static_cast<TypeDecl *>(Class));
}

static std::string printed(const Expr &Value, const ASTContext &Context) {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  Value.printPretty(Out, nullptr, Context.getPrintingPolicy());
  return Text;
}

/// The type that the first telling use of \p Parameter asks for, if any.
static QualType typeByUse(const TemplateTypeParmDecl &Parameter,
                          const FunctionDecl &Pattern) {
  ASTContext &Context = Pattern.getASTContext();
  auto IsParameter = [&](QualType Type) {
    const auto *Named =
        Type.isNull()
            ? nullptr
            : Type.getNonReferenceType()->getAs<TemplateTypeParmType>();
    return Named && Named->getDecl() &&
           Named->getDecl()->getName() == Parameter.getName();
  };
  auto Has = [&](const Expr *Value) {
    Value = Value->IgnoreParenImpCasts();
    // An element of a `T *` has no type until T is known.
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Value))
      return IsParameter(Element->getLHS()->getType()->getPointeeType());
    return IsParameter(Value->getType());
  };
  // `reduce.identity()`, or `Reduce::identity()`
  llvm::SetVector<IdentifierInfo *> Methods;
  forEachStmt(Pattern.getBody(), [&](const Stmt *Code) {
    const auto *Call = dyn_cast<CallExpr>(Code);
    if (const auto *Method = dyn_cast_or_null<CXXDependentScopeMemberExpr>(
            Call ? Call->getCallee() : nullptr);
        Method && !Method->isImplicitAccess() &&
        Method->getMember().isIdentifier() && Has(Method->getBase()))
      Methods.insert(Method->getMember().getAsIdentifierInfo());
    if (const auto *Member = dyn_cast<DependentScopeDeclRefExpr>(Code);
        Member && Member->getDeclName().isIdentifier() &&
        printed(*Member, Context) == Parameter.getName().str() + "::" +
                                         Member->getDeclName().getAsString())
      Methods.insert(Member->getDeclName().getAsIdentifierInfo());
    return true;
  });
  if (!Methods.empty())
    return opaqueTypeWith(Methods.getArrayRef(), Context);
  QualType Found;
  forEachStmt(Pattern.getBody(), [&](const Stmt *Code) {
    if (!Found.isNull())
      return false;
    if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Code)) {
      if (IsParameter(Element->getLHS()->getType()))
        Found = Context.getPointerType(Context.FloatTy);
      forEachStmt(Element->getRHS(), [&](const Stmt *Part) {
        if (const auto *Value = dyn_cast<Expr>(Part); Value && Has(Value))
          Found = Context.IntTy;
        return isa<BinaryOperator, ParenExpr>(Part);
      });
    } else if (const auto *Call = dyn_cast<CallExpr>(Code)) {
      if (Has(Call->getCallee()))
        Found = opaqueType(Context);
    } else if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(Code);
               Member && !Member->isImplicitAccess()) {
      if (Has(Member->getBase()))
        Found = typeNamed(Context, "float4");
    }
    return true;
  });
  return Found;
}

static QualType typeFor(const TemplateTypeParmDecl &Parameter,
                        const FunctionDecl &Pattern, ArgumentStyle Style) {
  ASTContext &Context = Pattern.getASTContext();
  if (QualType Used = typeByUse(Parameter, Pattern); !Used.isNull())
    return Used;
  std::string Name = Parameter.getName().lower();
  if (Style.Type == ArgumentStyle::Int || Name == "i" ||
      StringRef(Name).starts_with("int") ||
      llvm::any_of(
          ArrayRef<StringRef>{"index", "idx", "offset", "size"},
          [&](StringRef Word) { return StringRef(Name).contains(Word); }))
    return Context.IntTy;
  if (Style.Type == ArgumentStyle::Opaque)
    return opaqueType(Context);
  return Style.Type == ArgumentStyle::Pointer
             ? Context.getPointerType(Context.FloatTy)
             : QualType(Context.FloatTy);
}

static Expr *valueFor(Sema &Analysis, QualType Type, ArgumentStyle Style,
                      SourceLocation Loc) {
  ASTContext &Context = Analysis.getASTContext();
  if (const auto *Choices = dyn_cast_or_null<EnumDecl>(Type->getAsTagDecl()))
    return Choices->enumerators().empty()
               ? nullptr
               : Analysis.BuildDeclRefExpr(*Choices->enumerator_begin(),
                                           Type.getUnqualifiedType(),
                                           VK_PRValue, Loc);
  if (Type->isBooleanType())
    return new (Context) CXXBoolLiteralExpr(Style.Flag, Context.BoolTy, Loc);
  return Analysis.ActOnIntegerConstant(Loc, Style.Number).get();
}

std::optional<TemplateArgumentListInfo>
plausibleArguments(Sema &Analysis, const TemplateDecl &Template,
                   const FunctionDecl &Pattern, ArgumentStyle Style,
                   Invention &Record) {
  ASTContext &Context = Analysis.getASTContext();
  SourceLocation Loc = Template.getLocation();
  const TemplateParameterList &Parameters = *Template.getTemplateParameters();
  TemplateArgumentListInfo Arguments(Loc, Loc);
  llvm::raw_string_ostream Text(Record.Text);
  for (const NamedDecl *Parameter :
       Parameters.asArray().take_front(Parameters.getMinRequiredArguments())) {
    Text << (Record.Text.empty() ? "" : ", ") << Parameter->getName() << " = ";
    if (const auto *Wanted = dyn_cast<TemplateTypeParmDecl>(Parameter)) {
      QualType Type = typeFor(*Wanted, Pattern, Style);
      Type.print(Text, Context.getPrintingPolicy());
      Arguments.addArgument(
          {Type, Context.getTrivialTypeSourceInfo(Type, Loc)});
      continue;
    }
    const auto *Wanted = dyn_cast<NonTypeTemplateParmDecl>(Parameter);
    Expr *Value =
        Wanted ? valueFor(Analysis, Wanted->getType(), Style, Loc) : nullptr;
    if (!Value)
      return std::nullopt;
    Text << printed(*Value, Context);
    Record.HasValues = true;
#if LLVM_VERSION_MAJOR >= 21
    Arguments.addArgument({{Value, /*IsCanonical=*/false}, Value});
#else
    Arguments.addArgument({Value, Value});
#endif
  }
  if (Record.Text.empty())
    Text << "the default template arguments";
  return Arguments;
}

} // namespace cuda_index
