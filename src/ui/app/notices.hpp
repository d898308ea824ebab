#pragma once

#include "support/stopwatch.hpp"
#include "ui/kit/kit.hpp"
#include "ui/tab/notice.hpp"

namespace lifebreak {

/// Messages that float over the view for a while.
class Notices {
public:
    void add(std::string_view text, NoticeKind kind);
    void draw(Kit& ui, const Box& view);

private:
    struct Notice {
        std::string text;
        NoticeKind kind;
        Stopwatch age;
    };
    std::vector<Notice> notices_;
};

} // namespace lifebreak
