#include "cli/object_output.hpp"

#include "support/text.hpp"
#include "survey/object_names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {

Json text_or_null(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

Json objects_json(const std::vector<AshCensus::Entry>& objects) {
    Json list = Json::array();
    for (const auto& [apgcode, count] : objects) {
        list.push_back({{"apgcode", apgcode}, {"name", text_or_null(common_name(apgcode))}, {"count", count}});
    }
    return list;
}

Table objects_table(const std::vector<AshCensus::Entry>& objects, bool for_csv) {
    double total = 0;
    for (const AshCensus::Entry& object : objects) {
        total += static_cast<double>(object.count);
    }
    Table rows{for_csv ? Table::value_type{"apgcode", "name", "count", "share"}
                       : Table::value_type{"count", "share", "object", "apgcode"}};
    for (const auto& [apgcode, count] : objects) {
        const std::string name{common_name(apgcode)};
        const double share = static_cast<double>(count) / total;
        if (for_csv) {
            rows.push_back({apgcode, name, std::to_string(count), fmt::format("{:.6g}", share)});
        } else {
            rows.push_back({with_commas(count), share < 0.00005 ? "<0.01%" : fmt::format("{:.2f}%", 100 * share),
                            name.empty() ? describe_apgcode(apgcode) : name, apgcode});
        }
    }
    return rows;
}

} // namespace lifebreak
