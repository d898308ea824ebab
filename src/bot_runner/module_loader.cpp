#include "bot_runner/module_loader.hpp"

namespace lifebreak {
namespace {

JSValue compile(JSContext* context, const SourceFile& file, int type) {
    return JS_Eval(context, file.text.c_str(), file.text.size(), file.name.c_str(), type | JS_EVAL_FLAG_COMPILE_ONLY);
}

/// Nothing runs while imports are resolved, so the error's stack would be empty. It gets the line of the import.
void point_error_at(JSContext* context, const SourceFile& file, const std::string& specifier) {
    const std::size_t place = std::min(file.text.find('"' + specifier + '"'), file.text.find('\'' + specifier + '\''));
    if (place == std::string::npos) {
        return;
    }
    const auto line = 1 + std::ranges::count(std::string_view{file.text}.substr(0, place), '\n');
    const std::string stack =
        std::string{"at "}.append(file.name).append(":").append(std::to_string(line)).append(":1\n");
    const JSValue error = JS_GetException(context);
    JS_SetPropertyStr(context, error, "stack", JS_NewString(context, stack.c_str()));
    JS_Throw(context, error);
}

} // namespace

ModuleLoader::ModuleLoader(JSRuntime* runtime, std::vector<SourceFile> files) : files_{std::move(files)} {
    JS_SetModuleLoaderFunc(
        runtime,
        [](JSContext* context, const char* importer, const char* specifier, void* loader) {
            return static_cast<ModuleLoader*>(loader)->resolve(context, importer, specifier);
        },
        [](JSContext* context, const char* name, void* loader) {
            const JSValue module =
                compile(context, *static_cast<ModuleLoader*>(loader)->file_named(name), JS_EVAL_TYPE_MODULE);
            return JS_IsException(module) != 0 ? nullptr : static_cast<JSModuleDef*>(JS_VALUE_GET_PTR(module));
        },
        this);
}

JSValue ModuleLoader::compile_bot(JSContext* context, bool is_module) const {
    const JSValue code = compile(context, files_.front(), is_module ? JS_EVAL_TYPE_MODULE : JS_EVAL_TYPE_GLOBAL);
    if (is_module || JS_IsException(code) == 0) {
        return code;
    }
    // As on Node.js, `await` at the top makes a module of a file that imports nothing.
    const JSValue error = JS_GetException(context);
    const JSValue module = compile(context, files_.front(), JS_EVAL_TYPE_MODULE);
    return JS_IsException(module) != 0 ? JS_Throw(context, error) : module;
}

const SourceFile* ModuleLoader::file_named(std::string_view name) const {
    const auto found = std::ranges::find(files_, name, &SourceFile::name);
    return found == files_.end() ? nullptr : &*found;
}

char* ModuleLoader::resolve(JSContext* context, std::string_view importer, const char* specifier) const {
    const std::optional<std::string> name = imported_name(importer, specifier);
    if (name && file_named(*name) != nullptr) {
        return js_strdup(context, name->c_str());
    }
    JS_ThrowReferenceError(context, "cannot import \"%.120s\", which is %s", specifier,
                           name ? "not among the bot's files" : "outside the bot's folder");
    if (const SourceFile* file = file_named(importer)) {
        point_error_at(context, *file, specifier);
    }
    return nullptr;
}

} // namespace lifebreak
