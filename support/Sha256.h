// Content hashes, as 64 lower-case hex digits.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct evp_md_ctx_st;

namespace assay {

class Sha256 {
public:
  Sha256();
  Sha256 &update(std::string_view bytes);
  /// Adds the length too, so that ("ab", "c") and ("a", "bc") differ. Keys are made of fields.
  Sha256 &field(std::string_view bytes);
  std::string finish();

private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> context;
};

std::string sha256(std::string_view bytes);
std::string sha256OfFile(const std::filesystem::path &path);

} // namespace assay
