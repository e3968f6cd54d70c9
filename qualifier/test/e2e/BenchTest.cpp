// `assay bench` on benchmarks that report fixed times, so that no result depends on this machine's speed.
#include "qualifier/test/e2e/Project.h"

namespace assay {
namespace {

TEST(Bench, ReportsRatiosInEveryFormatAndFailsOnASlowdownPastTheLimit) {
  Project project;
  project.write("good/bench_test.go", R"go(package good
import ("os"; "testing")
func takes(b *testing.B, stock, llvm float64) {
	if os.Getenv("ASSAY_SCOPE") == "stock" { llvm = stock }
	b.ReportMetric(llvm, "ns/op")
}
func BenchmarkFaster(b *testing.B) { takes(b, 80, 10) }
func BenchmarkSlower(b *testing.B) { b.Run("<b>(", func(b *testing.B) { takes(b, 10, 20) }) }
func BenchmarkGone(b *testing.B) { takes(b, 50, 1e-9) }
func BenchmarkBack(b *testing.B) { takes(b, 0.001, 50) }
)go");
  const std::string all = "assay bench ./good --pairs 8 --benchtime 1ms -o ../bench";
  EXPECT_THAT(project.expect(1, all + " --bench Back --max-slowdown 101"), HasSubstr("too slow"));
  const std::string command = all + " --bench 'Faster|Slower|Gone'";
  Json answer = project.json(0, command);
  EXPECT_NEAR(answer["geomean"], 2, 1e-9);
  EXPECT_EQ(answer["benchmarks"][0]["change"], "faster");
  EXPECT_EQ(answer["benchmarks"][1]["speedup"], 0.5);
  EXPECT_EQ(answer["benchmarks"][2]["change"], "optimised away");
  EXPECT_THAT(project.read("../bench/new.txt"),
              testing::ContainsRegex("pkg: example.com/m/good\nBenchmarkFaster\t[0-9]+\t10 ns/op\n"));
  EXPECT_THAT(project.read("../bench/report.html"), HasSubstr("Slower/&#60;b&#62;("));
  EXPECT_THAT(project.expect(1, command + " --max-slowdown 99"), HasSubstr("too slow"));
  project.expect(0, command + " --max-slowdown 101");
  project.expect(2, all + " --bench None");
  EXPECT_THAT(project.expect(0, all + " --bench Faster --base same --llvm-arg=-unroll-threshold=0"),
              testing::ContainsRegex("-unroll-threshold=0. against assay-llvm[^ ]* .scope package, O2., in 8 pairs"));
  EXPECT_THAT(project.expect(2, "assay bench ./good --pairs 7 --max-slowdown 10"), HasSubstr("--pairs 8"));
}

TEST(Bench, ASlowdownThatComesOnlyFromPlacementPasses) {
  Project project;
  project.write("good/bench_test.go", R"go(package good
import ("os"; "reflect"; "slices"; "testing")
func f1() {}; func f2() {}; func f3() {}; func f4() {}; func f5() {}; func f6() {}
func BenchmarkUnlucky(b *testing.B) {
	var places []uintptr
	for _, f := range []func(){f1, f2, f3, f4, f5, f6} { places = append(places, reflect.ValueOf(f).Pointer()) }
	b.ReportMetric(10, "ns/op")
	if os.Getenv("ASSAY_SCOPE") != "stock" && slices.IsSorted(places) { b.ReportMetric(20, "ns/op") }
}
)go");
  const std::string command = "assay bench ./good --pairs 8 --benchtime 1ms -o ../bench";
  EXPECT_EQ(project.json(0, command)["benchmarks"][0]["speedup"], 0.5);
  const Json spread = project.json(0, command + " --max-slowdown 10")["benchmarks"][0];
  EXPECT_EQ(spread["speedup"], 1);
  EXPECT_EQ(spread["placements"], 8);
  project.expect(2, command + " --goamd64 v9");
  EXPECT_THAT(project.expect(2, "assay bench ./good -o go.mod"), HasSubstr("is not a folder"));
}

// Only a profile has Go inline `hot`, whose frame then has no Func.
TEST(Bench, BothSidesGetTheProfileAndTheProcessorsLevel) {
  if (Platform::host().arch != "amd64") GTEST_SKIP() << "GOAMD64 is for amd64";
  Project project;
  project.write("good/bench_test.go", R"go(package good
import ("runtime"; "runtime/debug"; "testing")
var sum int
var caller runtime.Frame
//go:noinline
func look() { at := []uintptr{0}; runtime.Callers(2, at); caller, _ = runtime.CallersFrames(at).Next() }
func hot() { for i := range 100000 { sum = sum*3 + i }; look(); look() }
func BenchmarkSettings(b *testing.B) {
	for range b.N { hot() }
	time := 1.0
	if caller.Func == nil { time += 10 }
	info, _ := debug.ReadBuildInfo()
	for _, setting := range info.Settings {
		if setting.Key == "GOAMD64" && setting.Value == "v2" { time += 100 }
	}
	b.ReportMetric(time, "ns/op")
}
)go");
  const Json answer =
      project.json(0, "assay bench ./good --pgo --goamd64 v2 --pairs 1 --benchtime 1ms -o \"../a b'c\"");
  EXPECT_EQ(answer["benchmarks"][0]["base_ns"], 111);
  EXPECT_EQ(answer["benchmarks"][0]["new_ns"], 111);
  EXPECT_EQ(answer["base_settings"], Json({"GOAMD64=v2", "PGO"}));
}

TEST(Bench, LosesNoBenchmarkThatPrintsOrThatAProfileLists) {
  Project project;
  project.write("good/bench_test.go", R"go(package good
import "testing"
func BenchmarkLoud(b *testing.B) { b.Run("a", func(b *testing.B) { print("one\ntwo"); b.ReportMetric(1000, "ns/op") }) }
)go");
  auto listing = [&](const std::string &names) {
    project.write("profiles/own.yaml", "version: 1\nbenchmarks:\n  example.com/m/good: [" + names + "]\n");
    return "assay bench --profile own --pairs 1 --benchtime 1ms -o ../bench";
  };
  EXPECT_EQ(project.json(0, listing("BenchmarkLoud"))["benchmarks"][0]["name"], "BenchmarkLoud/a");
  EXPECT_THAT(project.expect(2, listing("BenchmarkLoud, BenchmarkLou")), HasSubstr("lists BenchmarkLou of"));
}

TEST(Bench, GetsTheSameBinaryAsEveryCommandWhereADependencyCompilesThePackagesGenericCode) {
  Project project;
  project.write("gen/gen.go", "package gen\n//go:noinline\nfunc Twice[T ~int](x T) T { return 2 * x }\n");
  project.write("dep/dep.go", "package dep\nimport \"example.com/m/gen\"\n//go:noinline\n"
                              "func Four() int { return gen.Twice(2) }\n");
  project.write("gen/gen_test.go", R"go(package gen_test
import ("testing"; "example.com/m/dep")
func TestFour(t *testing.T) { if dep.Four() != 4 { t.Fail() } }
func BenchmarkFour(b *testing.B) { for b.Loop() { dep.Four() } }
)go");
  project.expect(0, "assay qualify ./gen --keep ../kept && assay bench ./gen --pairs 1 --benchtime 1ms -o ../bench");
  project.expect(0, project.json(0, "assay repro ./gen --print --keep ../printed")["build"].get<std::string>());
  project.expect(0, "echo quit | assay repro ./gen --gdb --keep ../debugged");
  for (const std::string folder : {"kept/*/example.com/m/gen", "printed", "debugged"}) {
    const Json found =
        project.json(0, "assay inspect --scope package --package example.com/m/gen ../" + folder + "/gen.test");
    EXPECT_EQ(found["functions"]["native_in_scope"], 0) << folder;
  }
}

} // namespace
} // namespace assay
