//! Prepared code gives the results of the original, on every pair of some edge values.

use super::{LARGE, PLAIN, SMALL, Target};
use crate::ir::{Module, mask};
use crate::sim::interpreter::{Poison, Reference, run_as_reference};
use crate::sim::{Argument, Buffer, Launch};

/// Each thread has a cell for `%a`, one for `%b` and two for results.
const CELL: usize = 16;
const FLOATS: [(&str, u32, u32); 4] = [("half", 16, 10), ("bfloat", 16, 7), ("float", 32, 23), ("double", 64, 52)];

pub fn integers(bits: u32) -> Vec<u128> {
    let (top, middle) = (1 << (bits - 1), 1 << (bits / 2));
    // The last two lie just past a tie between two floats and between two doubles.
    let past_tie = |precision: u32| top | top >> precision | 1;
    let edges = [0, 1, 3, 7, middle - 1, middle, top - 1, top, !0, !6, !0 / 3 * 2 / 7, past_tie(24), past_tie(53)];
    edges.map(|edge| edge & mask(bits)).into()
}

fn floats(bits: u32, fraction: u32) -> Vec<u128> {
    let (top, bias, sign) = (mask(bits - 1 - fraction), mask(bits - 2 - fraction), 1 << (bits - 1));
    let exponents = [0, 1, bias - 1, bias, bias + 7, bias + 63, bias + 127, bias + 128, top - 1, top];
    let values = exponents.map(|exponent| exponent.min(top) << fraction);
    values.into_iter().flat_map(|value| [value, value | (mask(fraction) / 3), value | sign, value | sign | 1]).collect()
}

fn run(module: &Module, values: &[u128]) -> Reference {
    let cells = values.iter().flat_map(|&first| values.iter().flat_map(move |&second| [first, second, 0, 0]));
    let launch = Launch {
        kernel: "test".into(),
        grid: [values.len() as u32, 1, 1],
        block: [values.len() as u32, 1, 1],
        arguments: vec![Argument::Buffer(Buffer::Untyped(cells.flat_map(u128::to_le_bytes).collect()))],
        dynamic_shared: 0,
        step_limit: Launch::DEFAULT_STEP_LIMIT,
        shading: None,
    };
    run_as_reference(module, &launch, Poison::Faults).unwrap_or_else(|fault| panic!("{fault}\n{module}"))
}

/// `body` computes from `%a` and `%b` of type `T`, which lie at `%cell`, and stores to `%out` or there.
pub fn compare_on(targets: &[Target], ty: &str, values: &[u128], body: &str, outside: &str) {
    let text = format!(
        "define ptx_kernel void @test(ptr %cells) {{
        entry:
        %row = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
        %column = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
        %cell = getelementptr [{} x [64 x i8]], ptr %cells, i32 %row, i32 %column
        %second = getelementptr i8, ptr %cell, i32 16
        %out = getelementptr i8, ptr %cell, i32 32
        %a = load T, ptr %cell
        %b = load T, ptr %second
        {body}
        ret void }}
        {outside}",
        values.len()
    );
    let text = text.replace('T', ty);
    for &target in targets {
        let prepared = target.prepare(&text).unwrap_or_else(|error| panic!("{}", error.report()));
        let (expected, mut found) = (run(&target.parse(&text), values), run(&prepared, values));
        expected.excuse(&mut found.outcome);
        let [left, right] = [&expected, &found].map(|reference| reference.outcome.buffers[&0].chunks(4 * CELL));
        left.zip(right)
            .for_each(|(left, right)| assert_eq!(hex::encode(left), hex::encode(right), "{text}\n{prepared}"));
        let is_excused = |offset: &usize| expected.unspecified.get(&0).is_some_and(|all| all.contains(offset));
        assert!(found.unspecified.values().flatten().all(is_excused), "new poison in\n{prepared}");
    }
}

fn targets_for(bits: u32) -> &'static [Target] {
    if bits <= 64 { &[LARGE, PLAIN, SMALL] } else { &[LARGE] }
}

fn on_integers(widths: &[u32], body: &str, outside: &str) {
    for &bits in widths {
        compare_on(targets_for(bits), &format!("i{bits}"), &integers(bits), body, outside);
    }
}

#[test]
fn integer_operators_at_odd_and_wide_widths() {
    let binary = ["add", "add nuw", "sub nsw", "mul", "mul nuw", "shl", "shl nsw", "lshr", "ashr", "and", "or", "xor"];
    let mut lines: Vec<String> = binary.map(|name| format!("%r = {name} T %x, %b")).into();
    lines.extend(["udiv", "urem", "sdiv", "srem"].map(|name| format!("%r = {name} T %x, %divisor")));
    let calls = [
        (&["umin", "smax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"][..], "T %x, T %b"),
        (&["fshl", "fshr"], "T %x, T %b, T %b"),
        (&["abs", "ctlz", "cttz"], "T %x, i1 false"),
        (&["ctpop", "bitreverse"], "T %x"),
    ];
    for (names, operands) in calls {
        lines.extend(names.iter().map(|name| format!("%r = call T @llvm.{name}.T({operands})")));
    }
    for name in ["uadd", "sadd", "usub", "ssub", "umul", "smul"] {
        let pair = format!("%pair = call {{ T, i1 }} @llvm.{name}.with.overflow.T(T %x, T %b)");
        lines.push(format!("{pair}\n%over = extractvalue {{ T, i1 }} %pair, 1\n%r = zext i1 %over to T"));
    }
    lines.extend(["scmp", "ucmp"].map(|name| format!("%r = call T @llvm.{name}.T.T(T %x, T %b)")));
    for line in lines {
        // The sum leaves arbitrary upper bits, and the results are extended both ways.
        let body = format!(
            "%x = add T %a, -1
            %next = add T %b, 1
            %unsafe = icmp ult T %next, 2
            %divisor = select i1 %unsafe, T 5, T %b
            {line}
            %unsigned = lshr T %r, 1
            %signed = ashr T %r, 1
            store T %unsigned, ptr %out
            store T %signed, ptr %second
            store T %r, ptr %cell"
        );
        on_integers(&[8, 16, 24, 56, 64, 72, 128], &body, "");
    }
}

#[test]
fn remainders_and_classes_of_floats() {
    for (ty, bits, fraction) in FLOATS {
        let values = floats(bits, fraction);
        compare_on(&[LARGE], ty, &values, "%r = frem T %a, %b\nstore T %r, ptr %out", "");
        let mut body = String::new();
        for (index, classes) in (0..10).map(|bit| 1 << bit).chain([0, 3, 0x3c, 0x1f8, 0x204, 0x3c1, 0x3ff]).enumerate()
        {
            body += &format!(
                "%is{index} = call i1 @llvm.is.fpclass(T %a, i32 {classes})
                %byte{index} = zext i1 %is{index} to i8
                %at{index} = getelementptr i8, ptr %out, i32 {index}
                store i8 %byte{index}, ptr %at{index}\n"
            );
        }
        compare_on(&[PLAIN], ty, &values, &body, "");
    }
}

#[test]
fn conversions_between_floats_and_any_integer() {
    for (float, float_bits, fraction) in FLOATS {
        for (bits, sign) in [8, 40, 64, 104, 128].into_iter().flat_map(|bits| [(bits, 's'), (bits, 'u')]) {
            on_integers(&[bits], &format!("%r = {sign}itofp T %a to {float}\nstore {float} %r, ptr %out"), "");
            let body = format!(
                "%r = fpto{sign}i T %a to i{bits}
                %s = call i{bits} @llvm.fpto{sign}i.sat(T %a)
                store i{bits} %r, ptr %out
                store i{bits} %s, ptr %second"
            );
            for values in floats(float_bits, fraction).chunks(8) {
                compare_on(targets_for(bits), float, values, &body, "");
            }
        }
    }
}

#[test]
fn atomic_operations_of_every_width() {
    let names = "xchg add sub and nand or xor max umin uinc_wrap udec_wrap usub_cond usub_sat".split(' ');
    let mut lines: Vec<String> = names.map(|name| format!("%r = atomicrmw {name} ptr %at, T %b monotonic")).collect();
    let exchange = "%pair = cmpxchg ptr %at, T %b, T 5 monotonic monotonic
        %done = extractvalue { T, i1 } %pair, 1
        %old = extractvalue { T, i1 } %pair, 0
        %r = select i1 %done, T 9, T %old";
    lines.push(exchange.into());
    for (line, base) in lines.iter().flat_map(|line| [(line, "%out"), (line, "%stack")]) {
        let body = format!(
            "%stack = alloca [2 x T]
            store T -2, ptr {base}
            %at = getelementptr T, ptr {base}, i32 1
            store T %a, ptr %at
            {line}
            %new = load T, ptr %at
            store T %r, ptr %cell
            store T %new, ptr %second"
        );
        for bits in [8, 16, 32, 64] {
            compare_on(&[LARGE, PLAIN], &format!("i{bits}"), &integers(bits), &body, "");
        }
    }
}

#[test]
fn overlapping_copies_of_any_length() {
    for (length, alignment) in ["13", "40", "%some"].into_iter().flat_map(|length| [(length, 1), (length, 4)]) {
        let body = format!(
            "%some = urem T %b, 41
            %skip = and T %a, 12
            %to = getelementptr i8, ptr %cell, T %skip
            %from = getelementptr i8, ptr %cell, i32 4
            call void @llvm.memset.p0.T(ptr align 4 %out, i8 77, T 7, i1 false)
            call void @llvm.memmove.p0.p0.T(ptr align {alignment} %to, ptr align {alignment} %from, T {length}, i1 false)"
        );
        on_integers(&[32, 64], &body, "");
    }
}

#[test]
fn switches_loops_and_calls_carry_any_width() {
    let body = "switch T %a, label %join [ T 0, label %loop T 1, label %loop T 3, label %call T 7, label %loop
            T -1, label %call T -7, label %loop T 9, label %join T 20, label %call ]
        loop:
        %left = phi T [ %b, %entry ], [ %b, %entry ], [ %b, %entry ], [ %b, %entry ], [ %half, %loop ]
        %sum = phi T [ -3, %entry ], [ -3, %entry ], [ -3, %entry ], [ -3, %entry ], [ %more, %loop ]
        %half = lshr T %left, 3
        %more = add T %sum, %left
        %again = icmp ne T %half, 0
        br i1 %again, label %loop, label %join
        call:
        %pair = call { T, i1 } @swap(i1 true, T %b)
        %back = extractvalue { T, i1 } %pair, 0
        br label %join
        join:
        %r = phi T [ 5, %entry ], [ 5, %entry ], [ %more, %loop ], [ %back, %call ]
        %signed = ashr T %r, 1
        store T %signed, ptr %out, align 1";
    let callee = "define { T, i1 } @swap(i1 %flag, T %x) noinline {
        %shifted = lshr T %x, 1
        %first = insertvalue { T, i1 } poison, T %shifted, 0
        %both = insertvalue { T, i1 } %first, i1 %flag, 1
        ret { T, i1 } %both }";
    on_integers(&[8, 16, 40, 64, 96, 128], body, callee);
}

#[test]
fn a_copy_by_value_keeps_its_padding() {
    let callee = "define void @copy(ptr byval({ i1, i32, <3 x i16> }) align 4 %copy, ptr %out) noinline {
        %all = load i128, ptr %copy, align 4
        store i128 %all, ptr %out
        store i32 0, ptr %copy
        ret void }";
    on_integers(&[128], "call void @copy(ptr byval({ i1, i32, <3 x i16> }) align 4 %cell, ptr %out)", callee);
}
