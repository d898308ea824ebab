#pragma once

#include <stdexcept>

namespace lifebreak {

/// Every failure that Lifebreak reports. `what()` is a sentence for the user that names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The request was wrong: a bad rule, size or file. The program exits with 2.
class InputError : public Error {
public:
    using Error::Error;
};

/// The request was fine but could not be met: no device, too little memory, a full disk. The program exits with 1.
class RunError : public Error {
public:
    using Error::Error;
};

} // namespace lifebreak
