add_library(CudaIndexTerms STATIC
  Algebra.cpp Digits.cpp Equations.cpp Evaluator.cpp Expansion.cpp Memo.cpp
  NormalForm.cpp Polynomial.cpp Print.cpp Range.cpp Rewriter.cpp Search.cpp Span.cpp Term.cpp Walk.cpp)
