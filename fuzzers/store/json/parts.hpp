// What several JSON documents share. Few files include the JSON library, which is slow to compile.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "fuzzers/store/summary.hpp"

namespace cilfuzz::store::json {

using Json = nlohmann::ordered_json;

std::string print(const Json& json);
double rounded(Seconds time);

/// Parses a stored document, and gives it to `read`. Throws BadInput as "FILE: cause", also if `read` asks
/// for what is not there.
void read_document(std::string_view content, std::string_view file_name,
                   const std::function<void(const Json&)>& read);
/// With its format version, and nothing else yet.
Json new_document();

Json json_of(const verdict::Observation& run);
Json json_of(const triage::Signature& signature);
Json json_of(const Bucket& bucket);
Json json_of(const Doubt& doubt);
Json json_of(const BinaryCoverage& binary);
Json json_of(const Summary& summary);

template <class Range>
Json array_of(const Range& values) {
  Json json = Json::array();
  for (const auto& value : values) json.push_back(json_of(value));
  return json;
}

void put_difference(Json& json, const compare::Verdict& verdict);
void put_agreement(Json& json, const compare::Agreement& agreement);
void put_reference(Json& json, const compare::Reference& reference);

verdict::Observation observation_in(const Json& json);
/// The keys that finding.json shares with a summary's buckets.
void get_record(const Json& json, Record& record);

/// The enumerator, up to `last`, for which name_of() gives that text. Throws BadInput if there is none.
template <class Enum>
Enum named(const Json& name, Enum last) {
  for (size_t index = 0; index <= cil::index_of(last); ++index) {
    if (name_of(static_cast<Enum>(index)) == name.get<std::string>()) return static_cast<Enum>(index);
  }
  throw BadInput("the value " + name.dump() + " is unknown");
}

}  // namespace cilfuzz::store::json
