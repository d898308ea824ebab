#include "json/parsing.hpp"

#include "support/memory.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lifebreak {
namespace {

/// Goes through the text without keeping anything, and adds up roughly what its values will take.
class JsonMeter final : public ParsedJson::json_sax_t {
public:
    explicit JsonMeter(std::size_t text_bytes) : text_bytes_{text_bytes} {}

    [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

    bool null() override { return add(value_bytes); }
    bool boolean(bool /*value*/) override { return add(value_bytes); }
    bool number_integer(number_integer_t /*value*/) override { return add(value_bytes); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return add(value_bytes); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return add(value_bytes); }
    bool binary(binary_t& /*value*/) override { return add(value_bytes); }
    bool string(string_t& text) override { return add(value_bytes + holder_bytes + text.size()); }
    bool key(string_t& text) override { return add(field_bytes + text.size()); }
    bool start_object(std::size_t /*size*/) override { return descend(); }
    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return --depth_ >= 0; }

    bool parse_error(std::size_t byte, const std::string& /*token*/, const ParsedJson::exception& error) override {
        if (dynamic_cast<const ParsedJson::out_of_range*>(&error) != nullptr) {
            throw InputError("a number in it is far too large");
        }
        throw InputError(byte > text_bytes_ ? "it is cut short" : fmt::format("it is not JSON at byte {}", byte));
    }

private:
    static constexpr std::uint64_t value_bytes = sizeof(ParsedJson);
    /// What a list, an object or a text allocates even if it is empty.
    static constexpr std::uint64_t holder_bytes = 48;
    static constexpr std::uint64_t field_bytes = 80;
    static constexpr int deepest = 32;

    bool descend() {
        if (++depth_ > deepest) {
            throw InputError(fmt::format("it is nested more than {} deep", deepest));
        }
        return add(value_bytes + holder_bytes);
    }

    bool add(std::uint64_t bytes) {
        // A long list is copied each time that it doubles.
        constexpr std::uint64_t growth_bytes = value_bytes;
        // The densest file is a long replay, in which a tick's input is a list of two numbers in at least 11 bytes.
        constexpr std::uint64_t most_for_each_byte = 13;
        constexpr std::uint64_t allowance = 32 << 20;
        bytes_ += bytes + growth_bytes;
        if (bytes_ > allowance + most_for_each_byte * text_bytes_) {
            throw InputError("it holds far more values than such a file can");
        }
        return true;
    }

    std::size_t text_bytes_;
    std::uint64_t bytes_ = 0;
    int depth_ = 0;
};

} // namespace

ParsedJson parse_json(std::string_view text) {
    JsonMeter meter{text.size()};
    ParsedJson::sax_parse(text, &meter);
    // Running out on the way would end the program, since freeing the values takes memory too.
    require_host_memory("the file", meter.bytes() + meter.bytes() / 2);
    return ParsedJson::parse(text);
}

} // namespace lifebreak
