# Clang's AST headers take most of the compile time. The layers that use them
# share one precompiled copy.
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
add_library(CudaIndexAstHeaders OBJECT ${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp)
target_precompile_headers(CudaIndexAstHeaders PRIVATE
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/ExprCXX.h>
  <clang/AST/StmtCXX.h> <clang/Basic/SourceManager.h> <clang/Lex/Lexer.h>
  <llvm/ADT/StringExtras.h>)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(CudaIndexEngine STATIC ${sources})
target_link_libraries(CudaIndexEngine PUBLIC CudaIndexPolicy)
target_precompile_headers(CudaIndexEngine REUSE_FROM CudaIndexAstHeaders)
