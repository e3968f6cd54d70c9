#include "qualifier/report/CodeDiff.h"

#include "qualifier/test/rules/Samples.h"

namespace assay {
namespace {

TEST(CodeDiff, OneNewInstructionChangesOnlyItsOwnLines) {
  const CodeDiff diff(
      "  %2 = add i64 %0, %1, !dbg !7\n  br label %3\n3:  ; preds = %1\n  %4 = mul i64 %2, 3\n  ret i64 %4\n",
      "  %2 = xor i64 %0, 1\n  %3 = add i64 %0, %1, !dbg !9\n  br label %4\n4:\n  %5 = mul i64 %3, 3\n  ret i64 %5\n",
      Language::Ir);
  EXPECT_EQ(diff.unified("a", "b"),
            "--- a\n+++ b\n@@ -1,3 +1,4 @@\n+  %2 = xor i64 %0, 1\n   %3 = add i64 %0, %1\n   br label %4\n 4:\n");
  EXPECT_EQ(diff.netInstructions(), (std::map<std::string, int>{{"xor", 1}}));
}

TEST(CodeDiff, WhatADebuggerIsToldIsNoCode) {
  const std::string sum = "  %2 = add i64 %0, %1\n";
  EXPECT_TRUE(CodeDiff(sum + "    #dbg_value(i64 %2, !7, !DIExpression(), !8)\n", sum, Language::Ir).isEmpty());
}

TEST(CodeDiff, NoRenumberingHidesSwappedOperandsAnotherConstantOrAnotherTarget) {
  const std::string head = "define i64 @f(i64 %0, i64 %1) {\n";
  EXPECT_FALSE(CodeDiff(head + "  %2 = sub i64 %0, %1\n", head + "  %2 = sub i64 %1, %0\n", Language::Ir).isEmpty());
  EXPECT_FALSE(CodeDiff(head + "  %2 = sub i64 %0, 1\n", head + "  %2 = sub i64 %0, 2\n", Language::Ir).isEmpty());
  const std::string labels = ".LBB0_1:\n\tnop\n.LBB0_2:\n";
  EXPECT_FALSE(CodeDiff(labels + "\tjmp\t.LBB0_1\n", labels + "\tjmp\t.LBB0_2\n", Language::Assembly).isEmpty());
  EXPECT_FALSE(CodeDiff("\tincq\t%r8\n", "\tincq\t%r9\n", Language::Assembly).isEmpty());
  EXPECT_TRUE(
      CodeDiff(".LBB0_1:\n\tjmp\t.LBB0_1\n", "\t#APP\n.LBB0_7:\n\tjmp\t.LBB0_7\n", Language::Assembly).isEmpty());
}

} // namespace
} // namespace assay
