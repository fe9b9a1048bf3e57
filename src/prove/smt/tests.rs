//! Each encoding agrees with the evaluator, and so with constant folding, on which the compiler relies.

use std::io::Write;

use super::bit_vectors::{self, Detail};
use super::{Reply, SMALL_LIMIT, Solver, integers};
use crate::ir::{FloatPredicate, Operator, Scalar, Shape, mask};
use crate::prove::evaluate::compute;
use crate::prove::formula::{Formula, Node, power_of_two};
use crate::prove::sample::Sampler;
use crate::rules::RuleSet;

const FLOATS: [Scalar; 4] = [Scalar::Half, Scalar::BFloat, Scalar::Float, Scalar::Double];
const ARITHMETIC: &str = "add sub mul udiv sdiv urem srem umulh smulh xor eq ne ult ule slt sle";

fn solver() -> Option<Solver> {
    let missing = |error: &crate::Error| {
        assert!(std::env::var_os("CI").is_none(), "{error}");
        // The test harness would hide what `eprintln!` writes.
        writeln!(std::io::stderr().lock(), "skipped: {error}").unwrap();
    };
    Solver::start().inspect_err(missing).ok()
}

fn named(names: &str) -> impl Iterator<Item = Operator> {
    names.split_whitespace().map(|name| Operator::from_name(name).unwrap())
}

fn result_of(operator: Operator, source: Scalar) -> Scalar {
    if operator.shape() == Shape::Compare { Scalar::I1 } else { source }
}

/// That some unknowns are rows of samples, and that the operator gives the evaluator's result on each.
fn samples(formula: &mut Formula, operator: Operator, source: Scalar, result: Scalar, count: usize) -> [Node; 2] {
    let mut sampler = Sampler::new(vec![source; operator.arity()], operator.arity());
    let rows: Vec<Vec<u128>> = (0..30_usize.pow(operator.arity().min(2) as u32) + 10).map(|_| sampler.row()).collect();
    let (mut pins, mut agreements) = (Vec::new(), Vec::new());
    for row in rows.iter().step_by(rows.len().div_ceil(count)) {
        let operands: Vec<Node> = row.iter().map(|_| formula.unknown(source)).collect();
        for (&operand, &bits) in operands.iter().zip(row) {
            let constant = formula.constant(source, bits);
            pins.push(formula.same(operand, constant));
        }
        let found = formula.apply(operator, result, &operands);
        let expected = formula.constant(result, compute(operator, result, source, row));
        agreements.push(formula.same(found, expected));
    }
    [formula.all(&pins), formula.all(&agreements)]
}

fn assert_exact(solver: &mut Solver, operator: Operator, source: Scalar, result: Scalar) {
    let rules = RuleSet::default();
    let mut formula = Formula::new(&rules);
    let [pinned, agrees] = samples(&mut formula, operator, source, result, 42);
    let differs = formula.not(agrees);
    let goal = formula.all(&[pinned, differs]);
    let mut script = bit_vectors::encode(&formula, goal, Detail::Exact);
    // With the unknowns replaced first, the solver evaluates each operator and builds no circuit.
    script.text = script.text.replace("(then simplify", "(then simplify solve-eqs simplify");
    let reply = solver.ask(&formula, &script, SMALL_LIMIT).unwrap();
    assert!(matches!(reply, Reply::Impossible), "{operator:?} from {source} to {result}");
}

#[test]
fn integer_operators_are_encoded_exactly() {
    let Some(mut solver) = solver() else { return };
    let bits = "and or shl lshr ashr umin umax smin smax uadd.sat sadd.sat usub.sat ssub.sat fshl fshr abs ctlz cttz \
        ctpop bitreverse";
    for ty in [1, 7, 128].map(Scalar::int) {
        named(ARITHMETIC).chain(named(bits)).for_each(|it| assert_exact(&mut solver, it, ty, result_of(it, ty)));
    }
    named("trunc low high").for_each(|operator| assert_exact(&mut solver, operator, Scalar::I32, Scalar::I16));
    named("zext sext pair").for_each(|operator| assert_exact(&mut solver, operator, Scalar::I16, Scalar::I32));
    assert_exact(&mut solver, Operator::ByteSwap, Scalar::I64, Scalar::I64);
}

#[test]
fn float_operators_are_encoded_exactly() {
    let Some(mut solver) = solver() else { return };
    let names = "fadd fsub fmul fdiv fma sqrt fneg fabs copysign minnum maxnum minimum maximum floor ceil ftrunc \
        roundeven round canonicalize";
    for ty in FLOATS {
        let comparisons = [1, 2, 4, 8].map(|outcome| Operator::FloatCompare(FloatPredicate(outcome)));
        named(names).chain(comparisons).for_each(|it| assert_exact(&mut solver, it, ty, result_of(it, ty)));
        for integer in [1, 32, 128].map(Scalar::int) {
            named("fptosi fptoui").for_each(|operator| assert_exact(&mut solver, operator, ty, integer));
            named("sitofp uitofp").for_each(|operator| assert_exact(&mut solver, operator, integer, ty));
        }
        for wide in FLOATS.into_iter().filter(|wide| wide.bits() > ty.bits()) {
            assert_exact(&mut solver, Operator::FloatExtend, ty, wide);
            assert_exact(&mut solver, Operator::FloatTruncate, wide, ty);
        }
    }
}

#[test]
fn the_integer_encoding_allows_each_true_result() {
    let Some(mut solver) = solver() else { return };
    let plain = named(ARITHMETIC).map(|operator| (operator, result_of(operator, Scalar::I16)));
    let casts =
        named("trunc low high").map(|it| (it, Scalar::I8)).chain(named("zext sext pair").map(|it| (it, Scalar::I32)));
    for (operator, result) in plain.chain(casts) {
        let rules = RuleSet::default();
        let mut formula = Formula::new(&rules);
        let facts = samples(&mut formula, operator, Scalar::I16, result, 42);
        let goal = formula.all(&facts);
        let reply = solver.ask(&formula, &integers::encode(&formula, goal), SMALL_LIMIT).unwrap();
        assert!(matches!(reply, Reply::Model(_)), "{operator:?}");
    }
}

/// Significands that nearly divide each other have the longest runs in their quotient.
#[test]
fn the_law_of_quotients_holds_of_true_quotients() {
    let Some(mut solver) = solver() else { return };
    let significands: [u128; 7] = [128, 129, 170, 171, 192, 254, 255];
    for (dividend, divisor) in significands.into_iter().flat_map(|one| significands.map(|other| (one, other))) {
        let rules = RuleSet::default();
        let mut formula = Formula::new(&rules);
        let operands = [(); 2].map(|()| formula.unknown(Scalar::BFloat));
        let bits = [dividend, divisor].map(|significand| power_of_two(Scalar::BFloat, 0) | significand & mask(7));
        let expected =
            formula.constant(Scalar::BFloat, compute(Operator::FloatDivide, Scalar::BFloat, Scalar::BFloat, &bits));
        let quotient = formula.make(Operator::FloatDivide, &operands);
        let goal = formula.same(quotient, expected);

        let is_small = u32::from(dividend < divisor);
        let scaled = dividend << (54 + is_small);
        let odd =
            (mask(9) - u128::from(is_small)) << 54 | (scaled / divisor) & mask(54) | u128::from(scaled % divisor != 0);
        let mut script = bit_vectors::encode(&formula, goal, Detail::Unrounded);
        let pinned = format!("(assert (= {}/{} (_ bv{odd} 65))) (check-sat-using", operands[0], operands[1]);
        script.text = script.text.replace("(check-sat-using", &pinned);
        let reply = solver.ask(&formula, &script, SMALL_LIMIT).unwrap();
        assert!(matches!(reply, Reply::Model(_)), "{dividend} / {divisor}");
    }
}
