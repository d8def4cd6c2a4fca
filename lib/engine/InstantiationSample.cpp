#include "engine/InstantiationSample.h"
#include "engine/Marks.h"
#include "engine/ParseErrorFilter.h"
#include "extract/Syntax.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cuda_index {
namespace {

/// A kernel's sample is full once its members have this many nodes. Each counts
/// all that it calls, so it does not matter what a prelude has instantiated.
constexpr unsigned NodesPerKernel = 100'000;

/// Tells which instantiation has most that those before it lacked.
class Variety {
public:
  explicit Variety(ArrayRef<FunctionDecl *> Family) {
    for (const FunctionDecl *Member : Family)
      describe(Member->getTemplateSpecializationArgs()->asArray(), 1,
               Member->getASTContext(), Values.emplace_back());
  }

  /// Its new values, and then its new pairs of values.
  std::pair<unsigned, unsigned> newsIn(size_t Member) const {
    std::pair<unsigned, unsigned> News;
    forEachPair(Member, [&](unsigned First, unsigned Second) {
      (First == Second ? News.first : News.second) +=
          !Seen.contains({First, Second});
    });
    return News;
  }

  void take(size_t Member) {
    forEachPair(Member, [&](unsigned First, unsigned Second) {
      Seen.insert({First, Second});
    });
  }

private:
  template <typename Action> void forEachPair(size_t Member, Action Do) const {
    for (auto [Index, First] : llvm::enumerate(Values[Member]))
      for (unsigned Second : ArrayRef(Values[Member]).drop_front(Index))
        Do(First, Second);
  }

  /// Numbers each value with its place. A class of traits stands for its own
  /// arguments, to the given \p Depth.
  void describe(ArrayRef<TemplateArgument> Arguments, unsigned Depth,
                const ASTContext &Context, std::vector<unsigned> &Into) {
    for (const TemplateArgument &Argument : Arguments) {
      const auto *Traits =
          Depth > 0 && Argument.getKind() == TemplateArgument::Type
              ? dyn_cast_or_null<ClassTemplateSpecializationDecl>(
                    Argument.getAsType()->getAsCXXRecordDecl())
              : nullptr;
      if (Traits) {
        describe(Traits->getTemplateArgs().asArray(), Depth - 1, Context, Into);
        continue;
      }
      llvm::FoldingSetNodeID Key;
      Key.AddInteger(Into.size());
      Argument.Profile(Key, Context);
      Into.push_back(Numbers.try_emplace(Key, Numbers.size()).first->second);
    }
  }

  std::map<llvm::FoldingSetNodeID, unsigned> Numbers;
  std::vector<std::vector<unsigned>> Values;
  llvm::DenseSet<std::pair<unsigned, unsigned>> Seen;
};

class InstantiationSampler : public ASTConsumer {
public:
  explicit InstantiationSampler(CompilerInstance &Compiler)
      : Compiler(Compiler) {}

private:
  /// Clang has just put \p Function at the end of its queue.
  void HandleCXXImplicitFunctionInstantiation(FunctionDecl *Function) override {
    Sema &Analysis = Compiler.getSema();
    // One with a local type among its arguments is an error if it has no body.
    if (IsSampling || !isKernel(Function) || !Function->getPrimaryTemplate() ||
        Analysis.isExternalWithNoLinkageType(Function) ||
        Function->getTemplateSpecializationKind() != TSK_ImplicitInstantiation)
      return;
    assert(Analysis.PendingInstantiations.back().first == Function);
    auto &Family = Families[Function->getPrimaryTemplate()->getCanonicalDecl()];
    Family.push_back(Function);
    if (Family.size() > 1)
      Analysis.PendingInstantiations.pop_back();
  }

  void HandleTranslationUnit(ASTContext &) override {
    if (Families.empty())
      return;
    // Clang has let go of it, yet declares a built-in there on its first use.
    llvm::SaveAndRestore InFile(Compiler.getSema().TUScope,
                                Compiler.getSema().getCurScope());
    IsSampling = true;
    for (const auto &Family : llvm::make_second_range(Families))
      if (FunctionDecl *Pattern = Family[0]->getTemplateInstantiationPattern();
          Pattern && Pattern->getBody())
        sample(*Pattern, Family);
  }

  void sample(FunctionDecl &Pattern, ArrayRef<FunctionDecl *> Family) {
    Variety Taken(Family);
    ParseErrorFilter Calls(Pattern.getASTContext());
    unsigned Nodes = 0;
    auto Take = [&](size_t Index) {
      Taken.take(Index);
      for (const FunctionDecl *Function : Calls.reachedFrom(*Family[Index]))
        forEachStmt(Function->getBody(), [&](const Stmt *) {
          ++Nodes;
          return true;
        });
    };
    std::vector<size_t> Left;
    for (auto [Index, Member] : llvm::enumerate(Family))
      if (Index == 0 || Member->isDefined())
        Take(Index);
      else
        Left.push_back(Index);
    bool HasNews = true;
    while (!Left.empty() && Nodes < NodesPerKernel) {
      auto Best = Left.begin();
      std::pair<unsigned, unsigned> Most;
      for (auto Next = Left.begin(); HasNews && Next != Left.end(); ++Next)
        if (const auto News = Taken.newsIn(*Next); News > Most)
          std::tie(Best, Most) = std::pair(Next, News);
      HasNews = Most.first + Most.second > 0;
      FunctionDecl *Chosen = Family[*Best];
      Compiler.getSema().InstantiateFunctionDefinition(
          Chosen->getPointOfInstantiation(), Chosen, /*Recursive=*/true,
          /*DefinitionRequired=*/false, /*AtEndOfTU=*/true);
      Take(*Best);
      Left.erase(Best);
    }
    if (!Left.empty())
      addMark(Pattern, MarkKind::Sampled,
              llvm::formatv("{0} of its {1} instantiations", Left.size(),
                            Family.size())
                  .str());
  }

  CompilerInstance &Compiler;
  /// By template, in the order of their first use.
  llvm::MapVector<const Decl *, std::vector<FunctionDecl *>> Families;
  bool IsSampling = false;
};

} // namespace

std::unique_ptr<ASTConsumer>
makeInstantiationSampler(CompilerInstance &Compiler) {
  return std::make_unique<InstantiationSampler>(Compiler);
}

} // namespace cuda_index
