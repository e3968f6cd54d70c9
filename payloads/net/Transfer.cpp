// CURL's handles and callbacks stay in this file.
#include "payloads/net/Transfer.h"

#include "support/Interrupt.h"
#include "support/Progress.h"
#include "support/Text.h"

#include <curl/curl.h>
#include <fcntl.h>

#include <array>
#include <memory>

namespace assay {
namespace {

class ParsedUrl {
public:
  explicit ParsedUrl(const std::string &url) { set(url); }

  void set(const std::string &url) {
    if (curl_url_set(handle.get(), CURLUPART_URL, url.c_str(), 0) != CURLUE_OK ||
        (part(CURLUPART_SCHEME) != "http" && part(CURLUPART_SCHEME) != "https"))
      throw badInput("\"{}\" is not an http or https URL", displayUrl(url));
  }

  std::string part(CURLUPart which, unsigned flags = 0) const {
    char *text = nullptr;
    curl_url_get(handle.get(), which, &text, flags);
    std::unique_ptr<char, void (*)(void *)> owner(text, curl_free);
    return text ? text : "";
  }

private:
  std::unique_ptr<CURLU, void (*)(CURLU *)> handle{curl_url(), curl_url_cleanup};
};

class Exchange {
public:
  Exchange(const HttpRequest &request, std::chrono::milliseconds timeout) : request(request), timeout(timeout) {
    if (!handle) throw environmentError("CURL cannot start");
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_USERAGENT, "assay");
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(timeout.count()));
    set(CURLOPT_ERRORBUFFER, errorText.data());
    setCallbacks();
    setBody();
    for (const std::string &header : request.headers) addHeader(header);
    if (!request.download.empty() && exists(request.download)) received = file_size(request.download);
    if (received > 0) addHeader(fmt::format("Range: bytes={}-", received));
    set(CURLOPT_HTTPHEADER, headers.get());
  }

  HttpReply perform() {
    CURLcode code = curl_easy_perform(handle.get());
    if (thrown) std::rethrow_exception(thrown);
    if (code == CURLE_OK)
      reply.status = status();
    else if (code == CURLE_ABORTED_BY_CALLBACK)
      reply.failure = fmt::format("the connection stalled for {} s", timeout.count() / 1000);
    else
      reply.failure = errorText[0] ? errorText.data() : curl_easy_strerror(code);
    return std::move(reply);
  }

private:
  template <typename Value> void set(CURLoption option, Value value) { curl_easy_setopt(handle.get(), option, value); }

  void addHeader(const std::string &header) { headers.reset(curl_slist_append(headers.release(), header.c_str())); }

  long status() const {
    long code = 0;
    curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &code);
    return code;
  }

  /// An exception must not cross CURL's C frames. Says whether to go on.
  template <typename Action> static bool guarded(void *self, Action action) {
    auto &exchange = *static_cast<Exchange *>(self);
    try {
      return action(exchange);
    } catch (...) {
      exchange.thrown = std::current_exception();
      return false;
    }
  }

  template <void (Exchange::*Take)(std::string_view)>
  static size_t deliver(char *data, size_t, size_t size, void *self) {
    auto take = [&](Exchange &exchange) {
      (exchange.*Take)({data, size});
      return true;
    };
    return guarded(self, take) ? size : 0;
  }

  void setCallbacks() {
    set(CURLOPT_HEADERFUNCTION, deliver<&Exchange::takeHeader>);
    set(CURLOPT_WRITEFUNCTION, deliver<&Exchange::takeBody>);
    set(
        CURLOPT_XFERINFOFUNCTION,
        +[](void *self, curl_off_t toGet, curl_off_t got, curl_off_t toSend, curl_off_t sent) {
          return guarded(self, [&](Exchange &exchange) { return exchange.isAlive(got + sent, toGet + toSend); }) ? 0
                                                                                                                 : 1;
        });
    for (CURLoption data : {CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_XFERINFODATA}) set(data, this);
    set(CURLOPT_NOPROGRESS, 0L);
  }

  void setBody() {
    if (!request.upload.empty()) {
      uploaded.reset(std::fopen(request.upload.c_str(), "rbe"));
      if (!uploaded) throw systemError("cannot read " + request.upload.string());
      set(CURLOPT_UPLOAD, 1L);
      set(CURLOPT_READDATA, uploaded.get());
      set(CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(file_size(request.upload)));
    } else if (!request.body.empty()) {
      set(CURLOPT_POSTFIELDS, request.body.c_str());
    }
    set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
  }

  void takeHeader(std::string_view line) {
    if (line.starts_with("HTTP/")) reply.headers.clear();
    if (size_t colon = line.find(':'); colon != std::string_view::npos)
      reply.headers[toLower(line.substr(0, colon))] = trim(line.substr(colon + 1));
    if (reply.headers.size() > 1000) throw environmentError("{} sent more than 1000 headers", displayUrl(request.url));
  }

  void takeBody(std::string_view bytes) {
    bool toFile = !request.download.empty() && (status() == 200 || status() == 206);
    if (toFile && !downloaded) openDownload();
    uint64_t size = toFile ? received += bytes.size() : reply.body.size() + bytes.size();
    if (uint64_t limit = toFile || request.download.empty() ? request.sizeLimit : HttpRequest().sizeLimit; size > limit)
      throw refusal("{} is larger than the limit of {} bytes", displayUrl(request.url), limit);
    if (toFile)
      writeAll(downloaded, bytes, request.download);
    else
      reply.body += bytes;
  }

  void openDownload() {
    if (status() == 200)
      received = 0; // the server ignored the range
    else if (!reply.header("content-range").starts_with(fmt::format("bytes {}-", received)))
      throw environmentError("{} sent another range than was asked for", displayUrl(request.url));
    downloaded = FileDescriptor(
        open(request.download.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | (received ? O_APPEND : O_TRUNC), 0666));
    if (!downloaded) throw systemError("cannot write " + request.download.string());
  }

  bool isAlive(curl_off_t done, curl_off_t total) {
    throwIfInterrupted();
    auto now = std::chrono::steady_clock::now();
    if (std::exchange(bytesMoved, done) != done) lastMovement = now;
    if (downloaded || uploaded) progress.update(done >> 20, total >> 20, "MiB");
    return now - lastMovement < timeout;
  }

  const HttpRequest &request;
  std::chrono::milliseconds timeout;
  std::array<char, CURL_ERROR_SIZE> errorText{};
  std::unique_ptr<curl_slist, void (*)(curl_slist *)> headers{nullptr, curl_slist_free_all};
  std::unique_ptr<FILE, int (*)(FILE *)> uploaded{nullptr, std::fclose};
  FileDescriptor downloaded;
  uint64_t received = 0;
  curl_off_t bytesMoved = 0;
  std::chrono::steady_clock::time_point lastMovement = std::chrono::steady_clock::now();
  Progress progress{"transferring"};
  HttpReply reply;
  std::exception_ptr thrown;
  std::unique_ptr<CURL, void (*)(CURL *)> handle{curl_easy_init(), curl_easy_cleanup};
};

} // namespace

HttpReply transfer(const HttpRequest &request, std::chrono::milliseconds timeout) {
  return Exchange(request, timeout).perform();
}

std::string originOf(const std::string &url) {
  ParsedUrl parsed(url);
  return toLower(parsed.part(CURLUPART_SCHEME) + "://" + parsed.part(CURLUPART_HOST) + ":" +
                 parsed.part(CURLUPART_PORT, CURLU_DEFAULT_PORT));
}

std::string resolveUrl(const std::string &base, const std::string &reference) {
  ParsedUrl parsed(base);
  parsed.set(reference);
  return parsed.part(CURLUPART_URL);
}

} // namespace assay
