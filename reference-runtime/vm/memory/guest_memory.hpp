// The guest's address space. It has the same fixed addresses in every VM, all below 2 GB so that compiled
// code can use them as 32-bit constants. The host keeps it wherever it likes and checks every access.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

namespace cilfuzz::vm {

enum class GuestAddress : uint64_t {};

inline constexpr GuestAddress kNull{};

constexpr uint64_t raw(GuestAddress address) { return static_cast<uint64_t>(address); }
constexpr GuestAddress operator+(GuestAddress address, uint64_t bytes) {
  return GuestAddress{raw(address) + bytes};
}
constexpr GuestAddress operator-(GuestAddress address, uint64_t bytes) {
  return GuestAddress{raw(address) - bytes};
}
constexpr uint64_t operator-(GuestAddress end, GuestAddress begin) { return raw(end) - raw(begin); }

struct Extent {
  GuestAddress begin{};
  uint64_t size = 0;

  constexpr GuestAddress end() const { return begin + size; }
  constexpr bool contains(GuestAddress address) const { return address - begin < size; }
  constexpr bool contains(GuestAddress address, uint64_t bytes) const {
    return bytes <= size && address - begin <= size - bytes;
  }
};

/// The gaps between regions are unmapped on a machine, so that running off the end of one faults.
namespace regions {
inline constexpr uint64_t kMegabyte = 1 << 20;
inline constexpr Extent kCode{GuestAddress{0x10000000}, 63 * kMegabyte};     ///< Read and execute.
inline constexpr Extent kRecords{GuestAddress{0x14000000}, 63 * kMegabyte};  ///< Read only.
inline constexpr Extent kStatics{GuestAddress{0x18000000}, 127 * kMegabyte};
inline constexpr Extent kStack{GuestAddress{0x20000000}, 255 * kMegabyte};
inline constexpr Extent kHeap{GuestAddress{0x30000000}, 1024 * kMegabyte};

inline constexpr Extent kReadable{kCode.begin, kHeap.end() - kCode.begin};
inline constexpr Extent kWritable{kStatics.begin, kHeap.end() - kStatics.begin};
/// An access below this is one through a null pointer, and so NullReferenceException.
inline constexpr Extent kNullPage{kNull, 0x10000};
}  // namespace regions

/// An access that is out of bounds throws GuestFault; one in the null page, a NullReference ManagedError. A
/// GuestAddress is read and written as a word, which has the size of the target's pointers.
class GuestMemory {
 public:
  explicit GuestMemory(uint32_t pointer_size = 8);
  ~GuestMemory();
  GuestMemory(const GuestMemory&) = delete;
  GuestMemory& operator=(const GuestMemory&) = delete;

  std::span<const std::byte> readable(GuestAddress address, uint64_t size) const {
    if (!regions::kReadable.contains(address, size)) [[unlikely]]
      refuse("read", address, size);
    return {host(address), size};
  }
  /// With the guest's own rights.
  std::span<std::byte> writable(GuestAddress address, uint64_t size) {
    if (!regions::kWritable.contains(address, size)) [[unlikely]]
      refuse("write", address, size);
    return {host(address), size};
  }
  /// With the runtime's rights, which cover code and records too. Never for an address that the guest chose.
  std::span<std::byte> privileged(GuestAddress address, uint64_t size) {
    if (!regions::kReadable.contains(address, size)) [[unlikely]]
      refuse("write", address, size);
    return {host(address), size};
  }

  template <class T>
  T read(GuestAddress address) const {
    if constexpr (std::is_same_v<T, GuestAddress>) {
      if (has_narrow_words_) return GuestAddress{read<uint32_t>(address)};
    }
    T value;
    std::memcpy(&value, readable(address, sizeof(T)).data(), sizeof(T));
    return value;
  }
  template <class T>
  void write(GuestAddress address, T value) {
    if constexpr (std::is_same_v<T, GuestAddress>) {
      if (has_narrow_words_) return write(address, static_cast<uint32_t>(value));
    }
    std::memcpy(writable(address, sizeof(T)).data(), &value, sizeof(T));
  }
  template <class T>
  void write_privileged(GuestAddress address, T value) {
    if constexpr (std::is_same_v<T, GuestAddress>) {
      if (has_narrow_words_) return write_privileged(address, static_cast<uint32_t>(value));
    }
    std::memcpy(privileged(address, sizeof(T)).data(), &value, sizeof(T));
  }
  /// For a native unsigned int.
  uint64_t read_word(GuestAddress address) const { return raw(read<GuestAddress>(address)); }
  void write_word(GuestAddress address, uint64_t value) { write(address, GuestAddress{value}); }
  /// The two ranges may overlap. With a size of 0, neither address is looked at.
  void copy(GuestAddress to, GuestAddress from, uint64_t size);
  void fill(GuestAddress to, uint8_t value, uint64_t size);

  /// Zeroes all that the guest can write, however wildly it wrote.
  void clear_writable();

  /// Replaces the memory with zeroed pages that can be mapped a second time, for code that runs on the real
  /// processor. A child process would then share them, and must leave this object alone.
  void make_shareable();
  /// Replaces the memory with zeroed pages at the guest's own addresses, so that a guest address is also a
  /// pointer. Throws LimitExceeded if the process has anything else there.
  void place_at_guest_addresses();

 private:
  std::byte* host(GuestAddress address) const { return host_ + (address - regions::kReadable.begin); }
  [[noreturn]] static void refuse(const char* access, GuestAddress address, uint64_t size);

  std::byte* host_;
  bool has_narrow_words_;
  bool shareable_ = false;
};

}  // namespace cilfuzz::vm
