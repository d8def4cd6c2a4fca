// Runs C++ on symbolic values. This core knows the language; DeviceModel and
// HostModel add what a kernel and a launcher can do besides.
//
// There is one state, never a copy per path: a write under a condition stores
// `condition ? new : old`. Calls are inlined, and a loop's body runs once with
// its variables in closed form.

#ifndef CUDA_INDEX_EXTRACT_INTERPRETER_H
#define CUDA_INDEX_EXTRACT_INTERPRETER_H

#include "extract/Call.h"
#include "extract/Functions.h"
#include "extract/Memory.h"
#include "extract/Patch.h"
#include "extract/Path.h"
#include "extract/Records.h"
#include "extract/Recurrences.h"
#include "extract/Sites.h"
#include "extract/SuppliedShapes.h"
#include "extract/TypeLayout.h"

#include "index/Rewriter.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace cuda_index {

/// What all runs over one translation unit share.
struct Unit {
  Unit(clang::ASTContext &Context,
       llvm::ArrayRef<const clang::FunctionDecl *> Definitions)
      : Context(Context), Types(Context), Index(Definitions) {}

  /// The Slot::Parameter of a device variable.
  int numberOf(const clang::VarDecl *Variable) {
    const int Next = -1 - static_cast<int>(Variables.size());
    return Variables.try_emplace(Variable->getCanonicalDecl(), Next)
        .first->second;
  }

  clang::ASTContext &Context;
  llvm::DenseMap<const clang::VarDecl *, int> Variables;
  TermPool Pool;
  Sites Places;
  TypeLayout Types;
  Functions Index;
  CalleeNameCache Names;
  SuppliedShapes Shapes;
};

/// `dst`, `dst.cols` or `dst(y, x)`, where the class of `dst` is not known.
struct UnknownPart {
  /// Stands for the object and the members that were taken of it.
  Term Whole = nullptr;
  /// Where the object is, if that is in an array.
  Term Address = nullptr;
  llvm::SmallVector<Term, 3> Subscripts;
  /// The integers that it was computed from.
  llvm::SmallVector<Term, 3> Numbers;
  /// The expression, with its subscripts and without.
  const clang::Expr *Source = nullptr, *Name = nullptr;
};

/// Good for one run. The public part is what models of library functions use.
class Interpreter {
public:
  Interpreter(const Interpreter &) = delete;
  Interpreter &operator=(const Interpreter &) = delete;

  /// A patch named a variable that is not in scope where it is used.
  bool patchFailed() const { return PatchFailed; }
  /// The functions that ran.
  llvm::ArrayRef<const clang::FunctionDecl *> functions() const {
    return Entered.getArrayRef();
  }

  // Interpreter.cpp
  SiteId siteOf(const clang::Stmt *Node);
  /// The same for the same \p Key; new if it is null.
  uint32_t tagOf(const void *Key);
  /// A value that is the same whenever \p Key and \p Operands are.
  virtual Term unknown(clang::QualType Type, const void *Key,
                       llvm::ArrayRef<Term> Operands, uint32_t Traits = 0);
  Term unsure(clang::QualType Type);
  /// A new number, or a pointer to a new object, that the caller chooses.
  Term input(clang::QualType Type, Symbol Info);

  /// Sees code of the project's that is missing, broken, recursive or too
  /// costly. \p Callee is null if it is not known.
  virtual void noteUnfollowed(const clang::Stmt *Where,
                              const clang::FunctionDecl *Callee) {}
  /// The scalar result of such code, or of a library's. It was given
  /// \p Numbers, and \p Effect depends on all that it could read.
  virtual Term opaqueResult(const clang::Expr *E, clang::QualType Type,
                            llvm::ArrayRef<Term> Numbers, Term Effect) = 0;
  /// The address of `view(y, x)`, where nothing is known of the view's class.
  /// Null if the model has no such thing.
  virtual Term elementOfView(Term View, const clang::Expr *Name,
                             llvm::ArrayRef<Term> Subscripts) {
    return nullptr;
  }

  /// Sees the \p Elements that \p C gives a vector.
  virtual void noteVector(Term Elements, const Call &C) {}

  // Storage.cpp
  /// Loads a private member of a library's class. If that gives a new input, it
  /// is named after the object, as in `v.size()` for the \p Suffix ".size()".
  Term loadHidden(Term Pointer, clang::QualType Type,
                  const llvm::Twine &Suffix);
  /// New memory with unknown contents, which outlives any loop or call.
  Object &allocate(clang::QualType Element, Term Bytes);
  Term temporary(clang::QualType Type, Term Value = nullptr);
  Term offsetBy(Term Pointer, int64_t Bytes);
  void blur(const Target &Place, llvm::ArrayRef<Term> Causes);

  // Pointers.cpp
  llvm::SmallVector<Target, 1> targetsOf(Term Pointer);
  /// Of a scalar.
  Term load(Term Pointer, clang::QualType Type, const clang::Expr *Where);
  /// \p Value is the address of a tracked object if \p Type is an aggregate.
  void store(Term Pointer, clang::QualType Type, Term Value,
             const clang::Expr *Where);
  /// A new object with the value of the aggregate at \p Pointer.
  Term copyOf(Term Pointer, clang::QualType Type, const clang::Expr *Where);
  /// A term that depends on all of the tracked object at \p Pointer.
  Term contentsOf(Term Pointer, clang::QualType Type);
  /// Hands \p Pointer to code that is not followed.
  void escape(Term Pointer, clang::QualType Pointee,
              llvm::ArrayRef<Term> Causes, unsigned Depth = 0);

  // Expressions.cpp
  /// The address of a glvalue or of a class prvalue, else the value.
  Term evaluate(const clang::Expr *E);
  /// As evaluate, but loads a scalar glvalue.
  Term valueOf(const clang::Expr *E);
  /// Null unless Clang can work out an integer.
  Term constantOf(const clang::Expr *E);
  Term unknownResult(const clang::Expr *E, llvm::ArrayRef<Term> Operands,
                     uint32_t Traits);

  // Operators.cpp
  Term advance(Term Pointer, clang::QualType Pointee, Term Count, Op Direction);
  Term convertNumber(Term Value, clang::QualType From, clang::QualType To);
  Term ceilingQuotient(Term Whole, Term Part);
  /// The bytes from \p Right to \p Left. Null unless both lie in one object.
  Term distanceBetween(Term Left, Term Right, bool OnlyConstant = true);

  // Statements.cpp
  /// Ends the current path for good.
  void terminate();
  void assume(Term Condition);

  // Calls.cpp
  /// Loads it if it was passed by reference.
  Term argumentValue(const Call &C, unsigned Index);
  /// The scalar \p Value as the result of \p C.
  Term resultOf(const Call &C, Term Value);
  /// Null unless \p Type has just these scalar members.
  Term aggregateOf(clang::QualType Type, llvm::ArrayRef<Term> Members);
  /// Takes the callee to compute its result from all that it is given, and to
  /// change all that it could. The result gets \p Traits.
  Term opaqueCall(const Call &C, uint32_t Traits = 0);
  /// Null if the callee's body is missing or too costly, or cannot be read to
  /// its end.
  Term tryToInline(const Call &C);
  /// The result of a function that returns nothing.
  Term nothing() { return Pool.constant(0); }

  Unit &Shared;
  clang::ASTContext &Context;
  TermPool &Pool;
  TypeLayout &Types;
  Memory Objects;
  Path Here;
  Rewriter Simplify;
  const bool OnDevice;
  /// By the address of the object that stands for each, and for a member that
  /// has been assigned, by its former Whole.
  llvm::DenseMap<Term, UnknownPart> UnknownParts;

protected:
  Interpreter(Unit &Shared, const Patch *Edits, bool OnDevice);
  virtual ~Interpreter() = default;

  /// Where `return`, `break` or `continue` leads.
  struct Exit {
    size_t PathDepth;
    /// The paths that took it.
    Term Taken;
  };

  /// A label that lies ahead.
  struct Label {
    Exit To;
    /// The loop or `switch` around it, if any.
    Exit *Break;
    /// The address of a flag. To get out of a loop, `goto` sets it and breaks.
    Term IsSought;
    unsigned Jumps = 0;
  };

  struct Frame {
    const clang::FunctionDecl *Function = nullptr;
    /// Addresses of variables; for a reference, of what it refers to.
    llvm::SmallDenseMap<const clang::ValueDecl *, Term, 8> Variables;
    /// The call that entered it.
    SiteId Caller = 0;
    Term This = nullptr, Result = nullptr;
    Exit Return{};
    Exit *Break = nullptr, *Continue = nullptr;
    unsigned Returns = 0;
    llvm::SmallMapVector<const clang::LabelDecl *, Label, 1> Labels;
  };

  struct LoopParts {
    const clang::Stmt *Whole, *Declaration, *Body;
    const clang::Expr *Test, *Advance, *TestAfter;
    const clang::Stmt *Element;
  };

  /// A loop whose body has run for the last time.
  struct FinishedLoop {
    const clang::Stmt *Whole;
    int Index;
    llvm::SmallVector<Carried, 2> Items;
    /// How many iterations a path has run that leaves by the test, if known.
    Term Trips = nullptr;
    /// The same for any path that goes on, which may be an unknown.
    Term Completed = nullptr;
  };

  // What a model decides.

  /// Null for a call that is not in the model's tables.
  virtual Term modelCall(const Call &C) = 0;
  /// A call of a library function that no table lists.
  virtual Term unlistedCall(const Call &C) { return opaqueCall(C); }
  virtual bool isWorthInlining(const clang::FunctionDecl *Definition) const {
    return true;
  }
  /// Sets up the object of a method that the run starts in.
  virtual void enterRoot(const clang::CXXMethodDecl *Method) {}
  virtual Term launch(const clang::CallExpr *E) = 0;
  virtual void executeAssembly(const clang::GCCAsmStmt *S);
  virtual void executeTry(const clang::CXXTryStmt *S) {
    execute(S->getTryBlock());
  }
  /// Sees each object that is handed to code that is not followed.
  virtual void noteEscape(const Object &Owner) {}
  /// Sees each store to an object whose contents are tracked.
  virtual void noteStore(const Target &Place, clang::QualType Type) {}
  /// Sees each load from such an object and each store to it.
  virtual void noteAccess(Access::Action Kind, const Target &Place,
                          clang::QualType Type, const clang::Expr *Where) {}
  /// Other threads may get to see what a kernel allocates.
  virtual Term allocateNew(const clang::CXXNewExpr *E) {
    return unsure(E->getType());
  }
  virtual void insertBarrier(const Patch::NewBarrier &Added,
                             const clang::Stmt *Anchor) {}
  virtual void noteReturn(const clang::ReturnStmt *S) {}
  /// Sees each `(void)x`.
  virtual void noteDiscarded(const clang::Expr *E) {}
  /// \p Index counts the coordinates, then their extents. Null on the host.
  virtual Term builtin(unsigned Index) { return nullptr; }

  /// Also of a local that a lambda uses outside the run of its function.
  virtual Term addressOfGlobal(const clang::VarDecl *Variable) = 0;
  virtual Object &createPointee(Symbol Info, clang::QualType Type) = 0;
  /// The input that \p Owner first holds at \p Offset.
  virtual Term createInput(Object &Owner, int64_t Offset, clang::QualType Type,
                           Symbol Info) = 0;
  /// Gives \p Place, whose pointer is not understood, an owner, or none.
  virtual void adoptUnknownTarget(Target &Place) {}
  /// Only a device has arrays: objects whose contents are not tracked.
  virtual Term loadFromArray(const Target &Place, clang::QualType Type,
                             const clang::Expr *Where);
  virtual void storeToArray(const Target &Place, clang::QualType Type,
                            Term Value, const clang::Expr *Where);
  virtual void escapeArray(Object &Owner, bool MayStore);

  virtual void executeLoop(const LoopParts &Parts) { closeLoop(Parts); }
  virtual Term newCounter() = 0;
  /// Around each run of a loop's body. Ending one returns whether to run again.
  virtual void beginPass(int Index) {}
  virtual bool endPass(int Index) { return false; }
  /// What \p Item holds where no closed form is known.
  virtual Term unknownCarried(const FinishedLoop &Run, const Carried &Item,
                              IntType Type, llvm::ArrayRef<Term> Causes);
  /// What it holds after the loop, if the model knows better than that.
  virtual Term resultOfLoop(const FinishedLoop &Run, const Carried &Item) {
    return nullptr;
  }
  virtual void finishLoop(const FinishedLoop &Run) {}

  // Interpreter.cpp
  void runRoot(const clang::FunctionDecl *Function);
  /// Whether to go on with the next node.
  bool step();
  void giveUp(const char *Reason);

  // Storage.cpp
  Object &create(llvm::StringRef Name, clang::QualType Type);
  /// An object that was there before the run began, with unknown contents.
  Object &createLasting(std::string Name, clang::QualType Type);
  Term addressOf(const clang::ValueDecl *Declaration);
  /// A term that depends on all that a range holds.
  Term digest(const Object &Owner, int64_t Offset, int64_t Bytes);
  /// The input that \p Owner holds at \p Offset while its contents are \p Seed.
  Term initialValue(Object &Owner, int64_t Offset, clang::QualType Type,
                    Term Seed);
  /// Null, or what \p Owner holds at an \p Offset that is not a constant.
  virtual Term readTable(Object &Owner, Term Offset, clang::QualType Type) {
    return nullptr;
  }
  Term read(Object &Owner, Term Offset, clang::QualType Type);
  /// Writes under the current path.
  void write(Object &Owner, Cell Written);
  /// Picks the alternative of \p Value that the path has settled.
  Term settle(Term Value);

  // Expressions.cpp
  Term dispatch(const clang::Expr *E);
  Term conditionOf(const clang::Expr *E);
  /// Notes where an integer came from, for messages and fixes.
  Term marked(const clang::Expr *E, Term Value);
  Term member(const clang::MemberExpr *E);
  Term subscript(const clang::ArraySubscriptExpr *E);
  Term convert(const clang::CastExpr *E);
  Term convertInteger(const clang::CastExpr *E, Term Value);
  Term choose(const clang::AbstractConditionalOperator *E);
  Term initializerList(const clang::Expr *E,
                       llvm::ArrayRef<const clang::Expr *> Items);
  Term inheritedConstruction(const clang::CXXInheritedCtorInitExpr *E);
  Term closure(const clang::LambdaExpr *E);
  Term allocation(const clang::CXXNewExpr *E);

  // Recovery.cpp
  /// The value of \p E, which does not compile, as a \p Type.
  Term recover(const clang::Expr *E, clang::QualType Type);

  // Operators.cpp
  Term unary(const clang::UnaryOperator *E);
  Term binary(const clang::BinaryOperator *E);
  Term logical(const clang::BinaryOperator *E);
  Term assign(const clang::BinaryOperator *E);
  Term arithmetic(clang::BinaryOperatorKind Kind, Term Left,
                  clang::QualType LeftType, Term Right,
                  clang::QualType RightType);
  Term integerOperation(Op Kind, Term Left, Term Right);
  Term realOperation(clang::BinaryOperatorKind Kind, Term Left, Term Right);
  Term roundedTo(clang::QualType Type, Term Real);

  // Statements.cpp
  void execute(const clang::Stmt *S);
  void dispatch(const clang::Stmt *S);
  void executeBlock(const clang::CompoundStmt *Block);
  void executeGoto(const clang::LabelDecl *Target);
  void resumeGotos();
  void executeReturn(const clang::ReturnStmt *S);
  void declare(const clang::VarDecl *Variable);
  void bind(const clang::VarDecl *Variable, Term Value, Frame &Into);
  void destroy(const clang::VarDecl *Variable);
  void branch(Term Condition, llvm::function_ref<void()> Then,
              llvm::function_ref<void()> Else);
  void executeSwitch(const clang::SwitchStmt *S);
  void leave(Exit &To);
  void rejoin(const Exit &At, bool NoneLost);

  // Loops.cpp
  void closeLoop(const LoopParts &Parts);
  void iterate(const LoopParts &Parts, int Index, Exit &Break);
  void enterCarried(Carried &Item, Term Counter);
  bool findCarried(size_t LogStart, size_t Birth,
                   llvm::SmallVectorImpl<Carried> &Items);
  void readNextValues(llvm::MutableArrayRef<Carried> Items);
  void readExitValues(llvm::MutableArrayRef<Carried> Items, const Exit &Leaves);
  Term closeCarried(FinishedLoop &Run, const Carried &Item);
  Term survivorsOf(const FinishedLoop &Run, Term Returns);

  // Calls.cpp
  Term call(const clang::CallExpr *E);
  void devirtualize(Call &C, const clang::Expr *Self);
  Term construct(const clang::CXXConstructExpr *E);
  Term invoke(Call &C);
  bool mayInline(const clang::FunctionDecl *Definition) const;
  Term inlineCall(const Call &C, const clang::FunctionDecl *Definition);
  void bindCaptures(const clang::CXXMethodDecl *Operator, Frame &Into);
  void initializeMembers(const clang::CXXConstructorDecl *Constructor);

  // Patching.cpp
  bool sameText(const clang::Stmt *Left, const clang::Stmt *Right) const;
  Term patched(const clang::Expr *E);
  const clang::ValueDecl *counterpart(const clang::ValueDecl *Variable) const;
  void applyGuards(const clang::VarDecl *Declared);
  void applyBarriers(const clang::Stmt *Anchor, bool After);
  Term evaluateFormula(const Formula &F);
  bool isPatchedToAtomic(const clang::Expr *E);
  bool isPatchedToContinue(const clang::ReturnStmt *S);
  bool isWidened(const clang::VarDecl *Variable, Term Value) const;

  const Patch *Edits;
  /// The expression that a formula is being put in for.
  const clang::Expr *InFormula = nullptr;
  bool PatchFailed = false;

  llvm::SmallVector<Frame *, 8> Stack;
  Frame *Top = nullptr;
  llvm::SmallSetVector<const clang::FunctionDecl *, 4> Entered;

  /// How many AST nodes have been interpreted, in all and by the latest call of
  /// each function.
  int64_t Steps = 0;
  llvm::DenseMap<const clang::FunctionDecl *, int64_t> Costs;
  /// Why the run has stopped, if it has.
  const char *Failure = nullptr;
  unsigned Nesting = 0;
  /// How many paths have ended for good, or been narrowed by an assumption.
  unsigned Losses = 0;
  int CurrentLoop = NoLoop;
  /// The assignment that is storing gives the same result if it runs twice.
  bool IsIdempotent = false;

  /// As in Kernel.
  std::vector<Loop> Loops;
  std::vector<Term> Widened, Divisions;
  /// Those three, and the lists that the model adds.
  Records Recorded;

  /// Puts closed forms in for the placeholders of loop variables.
  Rewriter Resolve;
  /// By placeholder: what its variable held before the loop.
  llvm::DenseMap<Term, Term> InitialValues;
  llvm::DenseMap<const clang::ValueDecl *, Term> Globals;
  llvm::DenseMap<const void *, uint32_t> Tags;
  /// Inputs by what they stand for, so that asking twice gives one answer.
  llvm::DenseMap<Term, Term> Inputs;
  /// Inputs that take the name of the first variable that holds them.
  llvm::DenseSet<Term> Unnamed;
  /// Inputs that are private members of a library's class, and so far have the
  /// name of the whole object.
  llvm::DenseSet<Term> Hidden;
  /// The pointers that code which was not followed has been given.
  llvm::SmallMapVector<Term, clang::QualType, 2> Lent;
  llvm::DenseMap<const clang::OpaqueValueExpr *, Term> BoundValues;
  /// What each loop carried last time, and the latest object of each variable:
  /// a good first guess keeps nested loops from multiplying their passes.
  llvm::DenseMap<const clang::Stmt *, llvm::SmallVector<Carried, 2>> Guesses;
  llvm::DenseMap<const clang::ValueDecl *, Object *> Latest;
};

} // namespace cuda_index

#endif
