// SHA-256 through OpenSSL.
#include "support/Sha256.h"

#include "support/Error.h"
#include "support/Files.h"

#include <openssl/evp.h>

#include <array>

namespace assay {
namespace {

void check(int status) {
  if (status != 1) throw environmentError("OpenSSL cannot compute SHA-256; check its installation");
}

} // namespace

Sha256::Sha256() : context(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  check(context ? EVP_DigestInit_ex(context.get(), EVP_sha256(), nullptr) : 0);
}

Sha256 &Sha256::update(std::string_view bytes) {
  check(EVP_DigestUpdate(context.get(), bytes.data(), bytes.size()));
  return *this;
}

Sha256 &Sha256::field(std::string_view bytes) { return update(std::to_string(bytes.size()) + ":").update(bytes); }

std::string Sha256::finish() {
  std::array<unsigned char, 32> digest{};
  check(EVP_DigestFinal_ex(context.get(), digest.data(), nullptr));
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (unsigned char byte : digest) text += {digits[byte >> 4], digits[byte & 15]};
  return text;
}

std::string sha256(std::string_view bytes) { return Sha256().update(bytes).finish(); }

std::string sha256OfFile(const std::filesystem::path &path) {
  Sha256 hash;
  readChunks(path, [&](std::string_view chunk) { hash.update(chunk); });
  return hash.finish();
}

} // namespace assay
