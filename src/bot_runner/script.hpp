#pragma once

namespace lifebreak {

/// Reads a script from standard input, confines this process, and answers messages until there are no more.
[[noreturn]] void run_script();

} // namespace lifebreak
