// One instance of the runtime: an address space, the classes loaded into it, and a heap.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "reference-runtime/vm/engine.hpp"
#include "reference-runtime/vm/heap/heap.hpp"
#include "reference-runtime/vm/heap/records.hpp"
#include "reference-runtime/vm/memory/guest_memory.hpp"
#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::vm {

enum class Stream : uint8_t { Output, Error };

/// What another runtime made of one call.
struct BorrowedResult {
  std::string bytes;
  std::string exception;  ///< The class of the one that it threw in place of a result.
};

struct RunOptions {
  /// "Type::Name" of a static method without parameters, to run in place of the entry point. Its result is
  /// printed.
  std::string method;
  std::vector<std::string> arguments;  ///< For Main.
  AssemblyFinder find_assembly;
  /// If set, receives what the program prints as it does so, and the result keeps none of it.
  std::function<void(Stream, std::string_view)> print;
  size_t output_limit = size_t{64} << 20;  ///< On what the result keeps.
  uint64_t allocation_limit = UINT64_MAX;  ///< In bytes, over the whole run.
  bool gc_stress = false;
  bool quarantine = false;  ///< See HeapOptions.
  bool check_heap = false;  ///< Runs the heap and class checker when the program ends.
  /// Each value gives other addresses, hash codes, clock readings and default random seeds. A well-defined
  /// program prints the same for all.
  uint32_t variation = 0;
  uint32_t vector_size = 16;  ///< Of System.Numerics.Vector<T>, in bytes: 16, 32 or 64.
  /// Has a pure method that the core library lacks run elsewhere. See oracles/library/borrowing.hpp.
  std::function<BorrowedResult(std::string_view method, std::string_view arguments)> borrow;
};

class Vm {
 public:
  /// Only keeps the reference, so an engine may pass itself while it is being constructed.
  explicit Vm(Engine& engine, const Target& target = kX86_64);
  /// With another core library than the one that is built in. It must outlive the VM.
  Vm(Engine& engine, const cil::Module& core_library, const Target& target = kX86_64);

  /// Returns this VM and its engine to their start-up state, and loads a program, which must outlive any use
  /// of its classes.
  Image& load(const cil::Module& program, RunOptions options = {});

  const Target& target() const { return metadata_.target(); }
  const Layout& layout() const { return metadata_.layout(); }
  GuestMemory& memory() { return memory_; }
  MetadataCache& metadata() { return metadata_; }
  Records& records() { return records_; }
  Heap& heap() { return heap_; }
  Engine& engine() { return engine_; }
  const RunOptions& options() const { return options_; }

  /// The core library's `static void (native int class_record)`, which runs a static constructor that is due,
  /// or throws the TypeInitializationException of one that failed.
  Method& class_initializer() { return class_initializer_; }

  /// The one string object with this text, as `ldstr` gives it. It is never collected.
  GuestAddress intern(const std::u16string& text);
  /// The same, but an existing string becomes the interned one if there is none yet.
  GuestAddress intern(GuestAddress string);
  /// Null if the text has not been interned.
  GuestAddress find_interned(const std::u16string& text) const;
  /// The one System.RuntimeType object of a class. It is never collected.
  GuestAddress type_object(Class& type);

  /// `text` is UTF-8.
  void print(Stream stream, std::string_view text);
  std::string& printed(Stream stream) { return stream == Stream::Output ? output_ : error_output_; }

  /// Environment.ExitCode: the result of a Main that returns nothing.
  int32_t exit_code = 0;

 private:
  Engine& engine_;
  RunOptions options_;
  GuestMemory memory_;
  MetadataCache metadata_;
  Records records_;
  Heap heap_;
  Method& class_initializer_;
  std::unordered_map<std::u16string, GuestAddress> interned_;
  std::unordered_map<const Class*, GuestAddress> type_objects_;
  std::string output_;
  std::string error_output_;
};

}  // namespace cilfuzz::vm
