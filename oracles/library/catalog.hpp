// The pure library methods that a program may call on some runtimes, as their own metadata has them.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

#include "oracles/library/facts.hpp"
#include "oracles/verdict/runtime.hpp"

namespace cilfuzz::library {

struct Operand {
  Datum type;
  Role role = Role::Any;
  /// It becomes part of the instruction, and should be a constant from `least` to `greatest`.
  bool is_immediate = false;
  uint8_t least = 0;
  uint8_t greatest = UINT8_MAX;
};

/// One instantiation of one method.
struct Entry {
  cil::MethodRefId method{};  ///< In Catalog::module().
  uint32_t declaration = 0;   ///< An index in Catalog::declarations().
  Prototype::Linkage linkage{};
  Area area{};
  Facts facts;
  std::vector<Operand> operands;
  Datum result;
  std::optional<Datum> window;  ///< See Prototype::window().
};

struct Declaration {
  std::string owner;
  std::string name;
  std::string key;  ///< See declaration_key().
};

class Catalog {
 public:
  /// The entries with one name and one type of result, in any class.
  using Family = std::vector<const Entry*>;
  using Members = std::map<std::string, cil::MethodRefId, std::less<>>;

  /// What all of them have, support and define. It is empty if one of them has a library of its own making,
  /// and with no runtime it is of the core library.
  /// This reads each framework's metadata, which takes a good part of a second.
  static std::shared_ptr<const Catalog> common_to(std::span<const verdict::Runtime> runtimes);

  /// Made once.
  static const Catalog& of_core_library();

  /// What common_to() would give for the same runtimes with fewer instruction sets. This reads no metadata.
  std::shared_ptr<const Catalog> narrowed_to(std::span<const verdict::Runtime> runtimes) const;

  Catalog() = default;
  Catalog(const Catalog&) = delete;
  Catalog& operator=(const Catalog&) = delete;

  /// Holds the references, and defines nothing.
  const cil::Module& module() const { return module_; }
  const std::vector<Declaration>& declarations() const { return declarations_; }
  /// Those that have entries, in order of name.
  std::vector<std::string> classes() const;
  const std::vector<Entry>& entries() const { return entries_; }
  /// Every type that an entry takes or gives, with its id in module().
  const std::map<Datum, cil::TypeId>& types() const { return types_; }
  std::span<const Family> giving(const Datum& result) const;
  /// The entries that take the type and give another, by name.
  std::span<const Family> converting(const Datum& operand) const;
  /// The other methods that the runtimes and the core library all have, of the classes that facts.hpp calls
  /// familiar. They are not instantiated, and go by short names: "Span`1::CopyTo(Span`1<!0>)".
  const Members& members() const { return members_; }
  uint32_t vector_size() const { return vector_size_; }
  /// The oldest among the runtimes. See Runtime::library_release.
  int release() const { return release_; }
  /// Those that it is for.
  const std::vector<verdict::EngineSpec>& engines() const { return engines_; }

 private:
  class Reader;

  void index();

  cil::Module module_;
  std::vector<Declaration> declarations_;
  std::vector<Entry> entries_;
  std::map<Datum, cil::TypeId> types_;
  std::map<Datum, std::vector<Family>> giving_;
  std::map<Datum, std::vector<Family>> converting_;
  Members members_;
  uint32_t vector_size_ = 0;
  int release_ = INT32_MAX;
  std::vector<verdict::EngineSpec> engines_;
};

}  // namespace cilfuzz::library
