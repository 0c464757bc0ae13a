// From classes, methods and fields to the symbols of a metadata file, and back. The translator and the
// translated program each make their own classes, and a symbol is how the one tells the other which it means.
#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "reference-runtime/formats/metadata/metadata.hpp"
#include "reference-runtime/vm/metadata/metadata_cache.hpp"

namespace cilfuzz::aot {

using formats::Symbol;
using formats::SymbolId;

/// The images of GlobalMetadata::modules, in the same order.
using Images = std::vector<vm::Image*>;

class Symbols {
 public:
  Symbols(vm::MetadataCache& metadata, Images images, std::vector<Symbol> known = {});

  // These add what is not there. They throw Unsupported for a type that does not exist.
  SymbolId of(vm::Class& type);
  SymbolId of(vm::Method& method);
  SymbolId of(vm::Field& field);
  SymbolId of(Symbol symbol);

  // These throw BadInput if the symbol is no such thing.
  vm::Class& class_of(SymbolId id);
  vm::Method& method_of(SymbolId id);
  vm::Field& field_of(SymbolId id);

  const Symbol& operator[](SymbolId id) const { return symbols_.at(cil::index_of(id)); }
  const std::vector<Symbol>& all() const { return symbols_; }
  /// Throws BadInput if there is no such part.
  SymbolId part(SymbolId id, size_t number) const;

 private:
  Symbol describe(vm::Class& type);
  Symbol describe(vm::Method& method);
  Symbol listing(Symbol symbol, std::span<vm::Class* const> classes);
  vm::Class& build_class(SymbolId id);
  vm::Method& build_wrapper(SymbolId id);
  std::vector<vm::Class*> classes_in(SymbolId id, size_t first);
  vm::Class& owner_in(SymbolId id);

  vm::MetadataCache& metadata_;
  Images images_;
  std::vector<Symbol> symbols_;
  std::map<Symbol, SymbolId> ids_;
  // A type can mention another many times over.
  std::unordered_map<const vm::Class*, SymbolId> class_ids_;
  std::unordered_map<SymbolId, vm::Class*> classes_;
};

}  // namespace cilfuzz::aot
