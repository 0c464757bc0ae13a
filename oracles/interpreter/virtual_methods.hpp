// Which method a virtual call runs, worked out from II.10.3, II.12.2 and the augments for default interface
// methods by walking the classes. No vtable plays any part.
//
// Methods are matched by name and signature on the open form of each generic class (II.12.2), so that two
// which become alike in some instantiation still do not override each other. That is why the walks here go up
// two chains at once: the classes as instantiated, and the same classes as the open form sees them.
#pragma once

#include <unordered_map>
#include <vector>

#include "oracles/interpreter/journal.hpp"
#include "oracles/interpreter/type_relations.hpp"

namespace cilfuzz::interpreter {

class VirtualMethods {
 public:
  VirtualMethods(vm::MetadataCache& metadata, TypeRelations& types, Journal& journal)
      : metadata_(metadata), types_(types), journal_(journal) {}

  void reset();
  /// What `callvirt declared` runs on an object of class `receiver`. Throws ManagedError if nothing does.
  vm::Method& implementation(vm::Class& receiver, vm::Method& declared);
  /// What `constrained. type call declared` runs. The loader has made sure that something does.
  vm::Method& static_implementation(vm::Class& type, vm::Method& declared);

 private:
  /// One class's implementation of an interface method.
  struct Entry {
    vm::Class* level = nullptr;
    vm::Class* interface = nullptr;
    vm::Method* body = nullptr;
  };

  enum class Visibility : uint8_t { Any, Public };

  vm::Method* find_match(vm::Class& type, vm::Class& open, vm::Method& wanted, Visibility visibility);
  vm::Method* find_inherited_match(vm::Class& type, vm::Method& wanted, Visibility visibility);
  vm::Method& introduction(vm::Method& method);
  vm::Method& latest_override(vm::Class& receiver, vm::Method& method, size_t redirections = 0);
  vm::Method* preserving_override(vm::Class& type, vm::Method& first);
  vm::Method& inherited_override(vm::Class& type, vm::Method& method);
  vm::Method* for_class(vm::Class& receiver, vm::Method& declared);

  vm::Method* for_interface(vm::Class& receiver, vm::Method& declared);
  std::vector<Entry> interface_table(vm::Class& type, vm::Method& declared);
  vm::Method* implicit_body(vm::Class& open, vm::Method& declaration, bool is_implemented_above);
  std::vector<vm::Method*> most_specific_defaults(vm::Class& type, vm::Method& declaration);
  void keep_most_specific(std::vector<vm::Method*>& bodies);
  vm::Method* default_method(vm::Class& receiver, vm::Method& declared);

  std::vector<vm::Method*> static_bodies(vm::Class& type, vm::Method& declaration);

  vm::MetadataCache& metadata_;
  TypeRelations& types_;
  Journal& journal_;
  std::unordered_map<const vm::Method*, vm::Method*> introductions_;
  std::unordered_map<std::pair<vm::Class*, vm::Method*>, vm::Method*, PairHash> implementations_;
  std::unordered_map<std::pair<vm::Class*, vm::Method*>, vm::Method*, PairHash> inherited_;
};

}  // namespace cilfuzz::interpreter
