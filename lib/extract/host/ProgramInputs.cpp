// Numbers that a program parses from its command line or reads from a stream.
// Whoever runs it chooses them, as a caller chooses a parameter.

#include "extract/Syntax.h"
#include "extract/host/HostModel.h"

using namespace clang;

namespace cuda_index {

static const NameTable<bool> &parsers() {
  static const NameTable<bool> Names{
      {"ato{i,l,ll} strto{,u}{l,ll} std::sto{i,l,ll,ul,ull}", true}};
  return Names;
}

static bool isText(QualType Type) {
  return Type->isPointerType() && Type->getPointeeType()->isCharType();
}

bool isWordList(QualType Type) {
  return Type->isPointerType() && isText(Type->getPointeeType());
}

bool parsesOptions(const FunctionDecl *Definition) {
  if (llvm::none_of(Definition->parameters(), [](const ParmVarDecl *Each) {
        return isWordList(Each->getType());
      }))
    return false;
  bool Found = false;
  forEachStmt(Definition->getBody(), [&](const Stmt *Node) {
    const auto *Invocation = dyn_cast<CallExpr>(Node);
    if (const auto *Callee =
            Invocation ? Invocation->getDirectCallee() : nullptr)
      Found |= parsers().find(qualifiedNameOf(Callee)) != nullptr;
    return !Found;
  });
  return Found;
}

static Term parse(HostModel &M, const Call &C) {
  Term Result = M.opaqueCall(C);
  if (Term Number = bare(Result);
      Number->Kind == Op::Symbol && M.Pool.info(Number).Kind == InputKind::Free)
    M.Parsed.insert(Number);
  return Result;
}

static bool isNumber(QualType Type) {
  return Type->isIntegerType() && !Type->isAnyCharacterType() &&
         !Type->isBooleanType() && !Type.isConstQualified();
}

static Term readInto(HostModel &M, Term Address, QualType Type,
                     const Expr *Target) {
  Term Number = M.input(Type, {});
  M.nameAfter(Number, shortTextOf(Target, M.Context));
  M.Parsed.insert(Number);
  M.store(Address, Type, Number, nullptr);
  return Number;
}

/// \p Format is the index of that argument.
template <unsigned Format> static Term scan(HostModel &M, const Call &C) {
  const auto *Text =
      C.size() > Format
          ? dyn_cast<StringLiteral>(C.Sources[Format]->IgnoreParenImpCasts())
          : nullptr;
  // `%n` gives a count of characters.
  if (!Text || !Text->isOrdinary() || Text->getString().contains("%n"))
    return nullptr;
  Term Count = M.input(C.type(), {(nameOf(C.Callee) + "(...)").str()});
  for (unsigned Index = 0; Index < C.size(); ++Index) {
    if (!C.typeOf(Index)->isPointerType())
      continue;
    QualType Type = C.typeOf(Index)->getPointeeType();
    const Expr *Target = C.Sources[Index]->IgnoreParenCasts();
    if (const auto *Address = dyn_cast<UnaryOperator>(Target))
      Target = Address->getSubExpr();
    if (Index > Format && isNumber(Type))
      readInto(M, C.Arguments[Index], Type, Target);
    else
      M.escape(C.Arguments[Index], Type, {Count});
  }
  return Count;
}

/// `stream >> n`.
static Term extract(HostModel &M, const Call &C) {
  if (C.size() != (C.This ? 1U : 2U) || !C.Whole->isGLValue() ||
      !C.Sources.back()->isLValue() || !isNumber(C.Sources.back()->getType()))
    return nullptr;
  Term Stream = C.This ? C.This : C.Arguments[0];
  Term Number = readInto(M, C.Arguments.back(), C.Sources.back()->getType(),
                         C.Sources.back());
  M.escape(Stream, C.This ? C.ThisType : C.typeOf(0), {Number});
  return Stream;
}

/// `getOption(argc, argv, "width")` serves every option, so it asks nothing of
/// the number that it finds.
static Term lookUpOption(HostModel &M, const Call &C) {
  const FunctionDecl *Definition = C.Callee->getDefinition();
  if (C.size() != 3 || !Definition || !C.Whole->isPRValue() ||
      !isNumber(C.type()) || !isText(C.typeOf(2)) ||
      !C.Arguments[2]->IsConstant || isLibrary(Definition) ||
      M.Shared.Index.leadsToLaunch(Definition) || !parsesOptions(Definition))
    return nullptr;
  Term &Number = M.NamedOptions[{Definition, C.Arguments[2]->Value}];
  if (!Number) {
    Number = M.input(C.type(), {});
    M.nameAfter(Number, shortTextOf(C.Sources[2], M.Context));
    M.Parsed.insert(Number);
  }
  return Number;
}

Term modelInputCall(HostModel &M, const Call &C) {
  static const CallTable<HostModel> Table{
      {"scanf", scan<0>},
      {"fscanf sscanf", scan<1>},
      {"std::basic_istream::operator>> std::operator>>", extract}};
  if (parsers().find(C.Names))
    return parse(M, C);
  Term Result = Table.run(M, C);
  return Result ? Result : lookUpOption(M, C);
}

/// Whether \p Tests ask more of \p Number than its sign.
static bool restricts(ArrayRef<Term> Tests, Term Number) {
  auto IsSmall = [](Term T) { return T->is(0) || T->is(1); };
  bool Found = false;
  walk(Tests, [&](Term T) {
    Found |= T == Number;
    return T->Kind != Op::Less ||
           !((bare(T->operand(0)) == Number && IsSmall(T->operand(1))) ||
             (bare(T->operand(1)) == Number && IsSmall(T->operand(0))));
  });
  return Found;
}

/// A loop over the options leaves a variable at its default, or at a number
/// that it has parsed. Null for any other variable.
Term HostModel::optionAfter(const FinishedLoop &Run, const Carried &Item) {
  if (Parsed.empty() || Item.Place.Blurred || Item.Initial->IsPointer)
    return nullptr;
  llvm::SmallVector<Term, 4> Tests{Loops[Run.Index].Repeats}, Numbers;
  llvm::SmallSetVector<Term, 8> Values;
  Values.insert(bare(Item.Next));
  for (size_t Next = 0; Next < Values.size(); ++Next) {
    Term Value = Values[Next];
    if (Value->Kind == Op::Select) {
      Tests.push_back(Value->operand(0));
      for (Term Side : Value->operands().drop_front())
        Values.insert(bare(Side));
    } else if (Parsed.contains(Value)) {
      Numbers.push_back(Value);
    } else if (Value != Item.AtHead) {
      return nullptr;
    }
  }
  if (Numbers.empty() ||
      llvm::any_of(Numbers, [&](Term T) { return restricts(Tests, T); }))
    return nullptr;
  // `w = h = atoi(...)` gives both one number.
  const IntType Type = Item.AtHead->Type;
  auto &[IsGiven, Number] = Options[substitute(
      Pool, Item.Next, Item.Placeholder, Pool.constant(0, Type))];
  if (!Number) {
    IsGiven = Pool.symbol({"<given>"}, Bool);
    Number = Pool.symbol({}, Type);
    nameAfter(Number, Pool.info(Numbers[0]).Name);
    Parsed.insert(Number);
  }
  Term Value = Pool.cast(Number, Type);
  return Item.Initial->IsConstant ? Pool.select(IsGiven, Value, Item.Initial)
                                  : Value;
}

} // namespace cuda_index
