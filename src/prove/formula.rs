//! A shared graph of total operators on bit patterns, which both the solver and the evaluator read.
//!
//! Nothing in it is left open: a NaN that arithmetic makes is [`quiet_nan`], and a choice is an unknown. A node comes
//! after its operands.

use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use smallvec::SmallVec;

use super::evaluate::{compute, is_opaque};
use crate::hash::HashMap;
use crate::ir::{FloatPredicate, Operator, Scalar, Shape, mask};
use crate::rules::{RuleSet, Uninterpreted};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);
entity_impl!(Node, "n");

pub type Operands = SmallVec<[Node; 3]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Numbered from zero, in the order in which they were made.
    Unknown(usize),
    Constant(u128),
    Apply(Operator, Operands),
    Call(Uninterpreted, Operands),
}

pub struct Formula<'r> {
    pub rules: &'r RuleSet,
    pub unknowns: Vec<Node>,
    nodes: PrimaryMap<Node, (Scalar, Kind)>,
    index: HashMap<(Scalar, Kind), Node>,
}

/// The widths of a float's exponent and of its significand, the hidden bit included.
pub fn format_of(ty: Scalar) -> (u32, u32) {
    match ty {
        Scalar::Half => (5, 11),
        Scalar::BFloat => (8, 8),
        Scalar::Float => (8, 24),
        _ => (11, 53),
    }
}

/// The bits of 2 to a power that is not below the normal range; infinity if it is above.
pub fn power_of_two(ty: Scalar, power: u32) -> u128 {
    let (exponent, precision) = format_of(ty);
    (mask(exponent - 1) + u128::from(power)).min(mask(exponent)) << (precision - 1)
}

pub fn infinity(ty: Scalar) -> u128 {
    power_of_two(ty, u32::MAX)
}

pub fn quiet_nan(ty: Scalar) -> u128 {
    infinity(ty) | 1 << (format_of(ty).1 - 2)
}

pub fn is_nan(ty: Scalar, bits: u128) -> bool {
    ty.is_float() && bits & mask(ty.bits() - 1) > infinity(ty)
}

impl<'r> Formula<'r> {
    pub fn new(rules: &'r RuleSet) -> Self {
        Self { rules, unknowns: Vec::new(), nodes: PrimaryMap::new(), index: HashMap::default() }
    }

    pub fn ty(&self, node: Node) -> Scalar {
        self.nodes[node].0
    }

    pub fn kind(&self, node: Node) -> &Kind {
        &self.nodes[node].1
    }

    pub fn operands(&self, node: Node) -> &[Node] {
        match self.kind(node) {
            Kind::Apply(_, operands) | Kind::Call(_, operands) => operands,
            Kind::Unknown(_) | Kind::Constant(_) => &[],
        }
    }

    pub fn operator(&self, node: Node) -> Option<Operator> {
        if let Kind::Apply(operator, _) = self.kind(node) { Some(*operator) } else { None }
    }

    pub fn as_constant(&self, node: Node) -> Option<u128> {
        if let Kind::Constant(bits) = self.kind(node) { Some(*bits) } else { None }
    }

    fn add(&mut self, ty: Scalar, kind: Kind) -> Node {
        *self.index.entry((ty, kind)).or_insert_with_key(|key| self.nodes.push(key.clone()))
    }

    pub fn unknown(&mut self, ty: Scalar) -> Node {
        let node = self.add(ty, Kind::Unknown(self.unknowns.len()));
        self.unknowns.push(node);
        node
    }

    pub fn constant(&mut self, ty: Scalar, bits: u128) -> Node {
        self.add(ty, Kind::Constant(bits))
    }

    pub fn call(&mut self, function: Uninterpreted, operands: &[Node]) -> Node {
        self.add(self.rules.uninterpreted[function].result, Kind::Call(function, operands.into()))
    }

    /// Folds what is constant, so that a case of a split, or a choice that is made, leaves a smaller formula.
    pub fn apply(&mut self, operator: Operator, ty: Scalar, operands: &[Node]) -> Node {
        let constants: Option<SmallVec<[u128; 3]>> = operands.iter().map(|&each| self.as_constant(each)).collect();
        if let Some(constants) = constants.filter(|_| !is_opaque(operator)) {
            return self.constant(ty, compute(operator, ty, self.ty(operands[operands.len() - 1]), &constants));
        }
        let mut operands = Operands::from_slice(operands);
        let rank = |node: Node| (self.as_constant(node).is_none(), node);
        if operator.commutes() && rank(operands[0]) > rank(operands[1]) {
            operands.swap(0, 1);
        }
        match (operator, self.as_constant(operands[0])) {
            (Operator::Select, Some(condition)) => operands[if condition == 1 { 1 } else { 2 }],
            (Operator::Select, _) if operands[1] == operands[2] => operands[1],
            (Operator::And, Some(0)) => operands[0],
            (Operator::And, Some(1)) if ty == Scalar::I1 => operands[1],
            _ => self.add(ty, Kind::Apply(operator, operands)),
        }
    }

    /// An operator whose result's type follows from its operands: any but a cast or a pair.
    pub fn make(&mut self, operator: Operator, operands: &[Node]) -> Node {
        let ty = if operator.shape() == Shape::Compare { Scalar::I1 } else { self.ty(operands[operands.len() - 1]) };
        self.apply(operator, ty, operands)
    }

    /// The same, with a constant for the second of two operands.
    pub fn make_with(&mut self, operator: Operator, value: Node, bits: u128) -> Node {
        let constant = self.constant(self.ty(value), bits);
        self.make(operator, &[value, constant])
    }

    pub fn select(&mut self, condition: Node, if_true: Node, if_false: Node) -> Node {
        self.make(Operator::Select, &[condition, if_true, if_false])
    }

    pub fn all(&mut self, conditions: &[Node]) -> Node {
        let truth = self.constant(Scalar::I1, 1);
        conditions.iter().fold(truth, |all, &one| self.make(Operator::And, &[all, one]))
    }

    pub fn not(&mut self, condition: Node) -> Node {
        self.make_with(Operator::Xor, condition, 1)
    }

    /// Whether two values of one type have the same bits.
    pub fn same(&mut self, one: Node, other: Node) -> Node {
        if one == other {
            return self.constant(Scalar::I1, 1);
        }
        let operands = [one, other].map(|node| match self.ty(node) {
            ty if ty.is_float() => self.apply(Operator::Bitcast, Scalar::int(ty.bits()), &[node]),
            _ => node,
        });
        self.make(Operator::Equal, &operands)
    }

    pub fn is_nan(&mut self, value: Node) -> Node {
        self.make(Operator::FloatCompare(FloatPredicate(FloatPredicate::UNORDERED)), &[value, value])
    }

    /// The roots and all that they are made of, operands first.
    pub fn cone(&self, roots: &[Node]) -> Vec<Node> {
        let mut needed = SecondaryMap::<Node, bool>::new();
        roots.iter().for_each(|&root| needed[root] = true);
        for node in self.nodes.keys().rev() {
            if needed[node] {
                self.operands(node).iter().for_each(|&operand| needed[operand] = true);
            }
        }
        self.nodes.keys().filter(|&node| needed[node]).collect()
    }

    /// `root`, with the first node of each pair replaced by the second.
    pub fn substitute(&mut self, root: Node, pairs: &[(Node, Node)]) -> Node {
        let mut replaced: HashMap<Node, Node> = pairs.iter().copied().collect();
        for node in self.cone(&[root]) {
            let operands: Operands = self.operands(node).iter().map(|operand| replaced[operand]).collect();
            replaced.entry(node).or_insert_with(|| match *self.kind(node) {
                Kind::Apply(operator, _) => self.apply(operator, self.ty(node), &operands),
                Kind::Call(function, _) => self.call(function, &operands),
                Kind::Unknown(_) | Kind::Constant(_) => node,
            });
        }
        replaced[&root]
    }
}
