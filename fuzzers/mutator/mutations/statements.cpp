// Adds and removes whole statements.
#include "fuzzers/mutator/mutations.hpp"
#include "fuzzers/mutator/transplant.hpp"

namespace cilfuzz::mutator {
namespace {

/// Mostly between statements, and sometimes while values wait on the stack.
std::optional<uint32_t> any_gap(const Site& site) {
  const bool wants_empty_stack = site.random.percent(75);
  return site.find([&](uint32_t gap) {
    return site.map.is_open(gap) && (!wants_empty_stack || site.map.depth(gap) == 0);
  });
}

template <class Make>
bool insert_somewhere(Subject& subject, const Make& make) {
  const Site site(subject);
  const std::optional<uint32_t> gap = any_gap(site);
  const std::optional<Code> code = gap ? make(site, *gap) : std::nullopt;
  if (code) editing::insert(site.body(), *gap, *code);
  return code.has_value();
}

}  // namespace

bool insert_statement(Subject& subject) {
  return insert_somewhere(subject, [&](const Site& site, uint32_t gap) {
    return any_code(site, subject.allowed, gap, std::nullopt);
  });
}

bool splice(Subject& subject) {
  return subject.other != nullptr && insert_somewhere(subject, [&](const Site& site, uint32_t gap) {
           return transplant(site, gap, std::nullopt, subject.other);
         });
}

bool remove_statement(Subject& subject) {
  const Site site(subject);
  const std::optional<Fragment> statement = site.find_statement([](const Fragment&) { return true; });
  if (statement) editing::replace(site.body(), *statement, {});
  return statement.has_value();
}

}  // namespace cilfuzz::mutator
