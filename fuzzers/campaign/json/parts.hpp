// What several JSON documents share. Only this folder includes the JSON library, which is slow to compile.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "fuzzers/campaign/summary.hpp"

namespace cilfuzz::campaign::json {

using Json = nlohmann::ordered_json;

std::string print(const Json& json);
double rounded(verdict::Seconds time);

/// Parses a stored document of that format version, and gives it to `read`. Throws BadInput as "FILE: cause",
/// also if `read` asks for what is not there.
void read_document(std::string_view content, std::string_view file_name, int version,
                   const std::function<void(const Json&)>& read);

Json json_of(const verdict::Observation& run);
Json json_of(const triage::Signature& signature);
Json json_of(const FindingGroup& group);
Json json_of(const DoubtGroup& group);
Json json_of(const Summary& summary);

template <class Range>
Json array_of(const Range& values) {
  Json json = Json::array();
  for (const auto& value : values) json.push_back(json_of(value));
  return json;
}

void put_difference(Json& json, const verdict::Verdict& verdict);
void put_agreement(Json& json, const verdict::Agreement& agreement);
void put_reference(Json& json, const verdict::Reference& reference);

verdict::Observation observation_in(const Json& json);
/// The keys that finding.json shares with a summary's groups.
void get_record(const Json& json, Record& record);

}  // namespace cilfuzz::campaign::json
