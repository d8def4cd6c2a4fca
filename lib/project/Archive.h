// Saves plain structs as bytes and loads them, for this same program.

#ifndef CUDA_INDEX_PROJECT_ARCHIVE_H
#define CUDA_INDEX_PROJECT_ARCHIVE_H

#include "llvm/ADT/StringSet.h"
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace cuda_index {

// A struct takes part through an overload that lists its members:
//   template <typename A> void members(A &Visit, Point &P) { Visit(P.X, P.Y); }

class ArchiveWriter {
public:
  template <typename... Ts> void operator()(const Ts &...Values) {
    (write(Values), ...);
  }

  std::string Bytes;

private:
  template <typename T> void write(const T &Value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
      Bytes.append(reinterpret_cast<const char *>(&Value), sizeof Value);
    } else if constexpr (std::is_convertible_v<T, llvm::StringRef>) {
      write(static_cast<uint32_t>(Value.size()));
      Bytes += Value;
    } else {
      members(*this, const_cast<T &>(Value));
    }
  }
  template <typename K, typename V> void write(const std::pair<K, V> &Pair) {
    (*this)(Pair.first, Pair.second);
  }
  template <typename T> void write(const std::vector<T> &List) { each(List); }
  template <typename T> void write(const std::set<T> &Set) { each(Set); }
  template <typename K, typename V> void write(const std::map<K, V> &Map) {
    each(Map);
  }
  template <typename T> void write(const std::optional<T> &Maybe) {
    write(Maybe.has_value());
    if (Maybe)
      write(*Maybe);
  }
  void write(const llvm::StringSet<> &Set) { each(Set.keys()); }

  template <typename Range> void each(const Range &Items) {
    write(static_cast<uint32_t>(std::distance(Items.begin(), Items.end())));
    for (const auto &Item : Items)
      write(Item);
  }
};

class ArchiveReader {
public:
  explicit ArchiveReader(llvm::StringRef Bytes) : Rest(Bytes) {}

  template <typename... Ts> void operator()(Ts &...Values) {
    (read(Values), ...);
  }

  /// Whether the bytes were exactly enough for what was read.
  bool succeeded() const { return !Truncated && Rest.empty(); }

private:
  template <typename T> void read(T &Value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>)
      llvm::copy(take(sizeof Value), reinterpret_cast<char *>(&Value));
    else if constexpr (std::is_convertible_v<T, llvm::StringRef>)
      Value = T(take(next<uint32_t>()));
    else
      members(*this, Value);
  }
  template <typename T> void read(std::vector<T> &List) {
    each([&] { List.push_back(next<T>()); });
  }
  template <typename T> void read(std::set<T> &Set) {
    each([&] { Set.insert(next<T>()); });
  }
  template <typename K, typename V> void read(std::map<K, V> &Map) {
    each([&] { read(Map[next<K>()]); });
  }
  void read(llvm::StringSet<> &Set) {
    each([&] { Set.insert(next<llvm::StringRef>()); });
  }

  template <typename T> T next() {
    T Value{};
    read(Value);
    return Value;
  }
  void each(llvm::function_ref<void()> ReadItem) {
    for (auto Count = next<uint32_t>(); Count > 0 && !Truncated; --Count)
      ReadItem();
  }
  llvm::StringRef take(size_t Size) {
    Truncated |= Size > Rest.size();
    llvm::StringRef Taken = Rest.take_front(Size);
    Rest = Rest.substr(Size);
    return Taken;
  }

  llvm::StringRef Rest;
  bool Truncated = false;
};

} // namespace cuda_index

#endif
