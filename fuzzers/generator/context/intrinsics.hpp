// The methods of the runtime's library that a program may call, and the types that they compute with.
// Compilers treat most of them as instructions.
#pragma once

#include <map>
#include <optional>

#include "fuzzers/generator/context/type_table.hpp"
#include "fuzzers/generator/generator.hpp"
#include "fuzzers/generator/random.hpp"
#include "oracles/library/catalog.hpp"
#include "reference-runtime/cil/rewriter.hpp"

namespace cilfuzz::generator {

using library::Datum;

class Intrinsics {
 public:
  using Families = std::span<const library::Catalog::Family>;

  /// With no catalog, nothing else may be called.
  Intrinsics(const library::Catalog* catalog, Program& program, TypeTable& types);

  const library::Catalog& catalog() const { return *catalog_; }
  uint32_t lanes_of(const Datum& datum) const { return datum.lanes(catalog_->vector_size()); }
  std::string_view name_of(const library::Entry& entry) const {
    return catalog_->declarations()[entry.declaration].name;
  }

  /// By the program's features.
  bool allows(const Datum& datum) const;
  bool allows(const library::Entry& entry) const;

  /// An allowed entry that suits, or null. Each name that is not favoured is as likely as any other, however
  /// many overloads it has.
  template <class Predicate>
  const library::Entry* pick(Random& random, Families families, const Predicate& suits) const {
    const size_t choosy_attempts = random.percent(favour_percent) ? families.size() : 0;
    for (size_t attempt = 0; attempt < choosy_attempts + 2 * families.size(); ++attempt) {
      const library::Entry* entry = random.pick(random.pick(families));
      if (attempt < choosy_attempts && !is_favoured(*entry)) continue;
      if (suits(*entry) && allows(*entry)) return entry;
    }
    return nullptr;
  }

  // These have the program refer to what they give.
  const Type& type_of(const Datum& datum);
  cil::MethodRefId method_of(const library::Entry& entry);
  /// One of Catalog::members(), if the runtime has it.
  std::optional<cil::MethodRefId> member(std::string_view name, std::vector<cil::TypeId> of_class = {},
                                         std::vector<cil::TypeId> of_method = {});
  bool has_member(std::string_view name) const { return catalog_->members().contains(name); }

  /// A program favours a few names, so that it tries those with many kinds of operand. This says which.
  uint32_t favour = 0;
  uint32_t favour_percent = 0;  ///< Of its calls.

 private:
  bool is_favoured(const library::Entry& entry) const;

  class Importer final : public cil::Rewriter {
   public:
    using Rewriter::Rewriter;

   private:
    cil::TypeNameId map_name(cil::TypeNameId id) override;
  };

  const library::Catalog* catalog_;
  Program& program_;
  TypeTable& types_;
  std::optional<Importer> importer_;
  std::map<Datum, const Type*> known_;
  uint8_t areas_ = 0;
};

}  // namespace cilfuzz::generator
