//! What prepared code looks like, and what is refused.

use super::{LARGE, PLAIN, SMALL, check};
use crate::error::ErrorKind;

/// Prepares a module, and counts how often each text occurs in the result.
#[track_caller]
fn expect(text: &str, counts: &[(&str, usize)]) {
    let printed = LARGE.prepare(text).unwrap().to_string();
    for &(part, count) in counts {
        assert_eq!(printed.matches(part).count(), count, "`{part}` in\n{printed}");
    }
}

#[test]
fn constant_branches_leave_one_block() {
    let text = "define i32 @f(i32 %x) {
        entry: br i1 true, label %live, label %dead
        dead: br label %join
        live: switch i8 3, label %dead [ i8 3, label %join ]
        join: %r = phi i32 [ 0, %dead ], [ %x, %live ]
        ret i32 %r }";
    expect(text, &[("br ", 0), ("phi", 0), ("ret i32 %v0", 1)]);
}

#[test]
fn neighbouring_cases_take_one_comparison() {
    let text = "define i32 @f(i32 %x) {
        switch i32 %x, label %no [ i32 1, label %yes i32 -1, label %yes i32 0, label %yes i32 9, label %no ]
        yes: ret i32 1
        no: ret i32 0 }";
    expect(text, &[("icmp", 1)]);
}

#[test]
fn a_struct_read_at_constant_offsets_stays_in_its_parameters() {
    let text = "define ptx_kernel void @f(ptr byval({ i8, float, ptr }) align 8 %s) {
        %a = getelementptr i8, ptr %s, i32 4
        %b = getelementptr i8, ptr %s, i32 8
        %x = load float, ptr %a
        %p = load ptr, ptr %b
        store float %x, ptr %p
        ret void }";
    expect(text, &[("alloca", 0), ("load", 0), ("bitcast", 0), ("store float %v4, ptr addrspace(1)", 1)]);
}

#[test]
fn slots_that_hold_each_other_s_addresses_are_promoted() {
    let text = "define i32 @f(i32 %x) {
        %a = alloca i32
        %b = alloca ptr
        store ptr %a, ptr %b
        %p = load ptr, ptr %b
        store i32 %x, ptr %p
        %r = load i32, ptr %a
        ret i32 %r }";
    expect(text, &[("alloca", 0), ("ret i32 %v0", 1)]);
}

#[test]
fn an_alloca_stays_in_the_entry_block_when_a_loop_is_built_before_it() {
    let text = "define void @f(ptr %p, i32 %n) {
        call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 %n, i1 false)
        %a = alloca [9 x i32]
        store ptr %a, ptr %p
        ret void }
        declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)";
    expect(text, &[("b0:\n  %v2 = alloca i8, i64 36", 1)]);
}

#[test]
fn spaces_are_inferred_round_loops_but_not_where_they_differ() {
    let text = "@s = internal addrspace(3) global [8 x i32] undef
        define ptx_kernel void @f(ptr %g, ptr %end, i1 %c) {
        entry: br label %loop
        loop: %p = phi ptr [ %g, %entry ], [ %next, %loop ]
        store i32 1, ptr %p
        %either = select i1 %c, ptr %p, ptr addrspacecast (ptr addrspace(3) @s to ptr)
        store i32 2, ptr %either
        store i32 3, ptr addrspacecast (ptr addrspace(3) @s to ptr)
        %next = getelementptr i32, ptr %p, i32 1
        %done = icmp eq ptr %next, %end
        br i1 %done, label %exit, label %loop
        exit: ret void }";
    let stores = [("i32 1, ptr addrspace(1)", 1), ("i32 2, ptr %", 1), ("i32 3, ptr addrspace(3) @s", 1)];
    expect(text, &stores);
    expect(text, &[("phi", 1), ("icmp eq ptr addrspace(1)", 1)]);
}

#[test]
fn an_address_keeps_its_promises_only_in_their_order() {
    let address = |indices| {
        format!(
            "define ptr @f(ptr %p, i64 %i) {{\n%a = getelementptr inbounds [4 x i32], ptr %p, {indices}\nret ptr %a }}"
        )
    };
    expect(&address("i64 %i, i64 1"), &[("offset inbounds", 2), ("mul nsw", 1)]);
    expect(&address("i64 -1, i64 %i"), &[("offset ptr", 2), ("mul nsw", 1)]);
}

#[test]
fn the_pieces_of_a_vector_keep_their_best_alignment() {
    let text = "define <4 x float> @f(ptr %p) {\n%v = load <4 x float>, ptr %p, align 16\nret <4 x float> %v }";
    expect(text, &[("align 16", 1), ("align 8", 1), ("align 4", 2)]);
}

#[test]
fn bytes_are_not_extended_again_when_they_are_known_to_be() {
    let text = "define i32 @f(ptr %p, ptr %q) {
        %a = load i8, ptr %p
        %b = load i8, ptr %q
        %c = xor i8 %a, %b
        %d = add nuw i8 %c, 16
        %e = udiv i8 %d, 3
        %f = zext i8 %e to i32
        ret i32 %f }";
    expect(text, &[("narrow i8", 2), ("and ", 0), ("add nuw nsw i32", 1)]);
    expect(&text.replace("add nuw", "add nsw"), &[("and ", 1), ("add i32", 1)]);
}

#[test]
fn extensions_and_truncations_fold_into_accesses() {
    let text = "define void @f(ptr %p, ptr %q) {
        %a = load i16, ptr %p
        %b = sext i16 %a to i32
        %c = ashr i32 %b, 3
        %d = trunc i32 %c to i16
        store i16 %d, ptr %q
        ret void }";
    expect(text, &[("narrow", 2), ("= sext", 0), ("trunc", 0)]);
}

#[test]
fn a_call_with_a_narrow_argument_still_gives_all_its_results() {
    let text = "declare <2 x float> @g(i8 signext)
        define <2 x float> @f(i8 %x) {\n%r = call <2 x float> @g(i8 %x)\nret <2 x float> %r }";
    expect(text, &[("extractvalue", 2), ("ashr i32", 1)]);
}

#[test]
fn what_cannot_be_prepared_is_refused_at_its_line() {
    let cases = [
        (LARGE, "call void (...) @g(i32 1)", ErrorKind::Unsupported),
        (LARGE, "%x = atomicrmw add ptr %p, i128 1 monotonic", ErrorKind::Unsupported),
        (LARGE, "%x = load atomic i32, ptr %p monotonic, align 2", ErrorKind::Unsupported),
        (SMALL, "store i65 1, ptr %p", ErrorKind::Unsupported),
        (PLAIN, "%x = alloca i32, i32 1000000000\nstore ptr %x, ptr %p", ErrorKind::Limit),
    ];
    for (target, line, kind) in cases {
        let text = format!("declare void @g(...)\ndefine void @f(ptr %p) {{\n{line}\nret void }}");
        let error = target.prepare(&text).unwrap_err();
        assert_eq!((error.kind(), error.line_and_column().map(|(line, _)| line)), (kind, Some(4)), "{error}");
    }
}

#[test]
fn the_checker_refuses_what_is_not_prepared() {
    let lines = ["store i8 1, ptr %p", "store i32 1, ptr %p, align 2", "%x = udiv i128 1, 1", "%x = alloca i32"];
    for line in lines.into_iter().chain(["%x = atomicrmw nand ptr %p, i32 1 monotonic", "%x = sitofp i16 1 to float"]) {
        let text = format!("define void @f(ptr %p) {{\n{line}\nret void }}");
        assert_eq!(check(&LARGE.parse(&text), &LARGE).unwrap_err().kind(), ErrorKind::Internal, "{line}");
    }
}
