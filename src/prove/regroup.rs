//! The meaning of `reassoc`: which trees of float sums and products may stand for each other.
//!
//! A tree whose operations all have the flag may become any tree, with no flag that one of them lacks, that has the
//! same terms: the same signed addends of a sum, or factors of a product. With `nsz` as well, products distribute over
//! sums. With `nnan` besides, opposite terms cancel.

use crate::ir::Operator::{self, FloatAdd, FloatMultiply, FloatNegate, FloatSubtract};
use crate::rules::{Form, Freedom, Operation, Term};

/// A tree that multiplies out to more terms than this is not regrouped.
const MOST_TERMS: usize = 256;

/// The sorted numbers of the leaves that are multiplied, and whether the product is negated.
type Product = (Vec<usize>, bool);

struct Tree<'t> {
    operators: &'static [Operator],
    leaves: Vec<&'t Term>,
    /// The flags that every operation of the original has.
    shared: Freedom,
    is_original: bool,
}

/// Whether the flags of `original` let it become `other`.
pub fn regroups(original: &Term, other: &Term) -> bool {
    let Form::Apply(Operation::Operator(root, freedom), _) = original.form else { return false };
    let operators: &[Operator] = match root {
        _ if !freedom.contains(Freedom::REASSOCIATE) || original.ty != other.ty => return false,
        FloatAdd | FloatSubtract => &[FloatAdd, FloatSubtract, FloatNegate],
        FloatMultiply => &[FloatMultiply, FloatNegate],
        _ => return false,
    };
    let agree = |operators, needed: Freedom| {
        let mut tree = Tree { operators, leaves: Vec::new(), shared: Freedom::all(), is_original: true };
        let before = tree.expand(original).filter(|_| tree.shared.contains(needed));
        tree.is_original = false;
        let cancels = tree.shared.contains(Freedom::NO_SIGNED_ZERO | Freedom::NO_NAN);
        before
            .zip(tree.expand(other))
            .is_some_and(|(before, after)| collect(before, cancels) == collect(after, cancels))
    };
    agree(operators, Freedom::empty())
        || agree(&[FloatAdd, FloatSubtract, FloatMultiply, FloatNegate], Freedom::NO_SIGNED_ZERO)
}

fn collect(products: Vec<Product>, cancels: bool) -> Vec<Product> {
    let mut kept: Vec<Product> = Vec::new();
    for product in products {
        match kept.iter().position(|other| cancels && other.0 == product.0 && other.1 != product.1) {
            Some(opposite) => drop(kept.swap_remove(opposite)),
            None => kept.push(product),
        }
    }
    kept.sort();
    kept
}

impl<'t> Tree<'t> {
    /// The term as a sum of products; None if it is too large, or has a leaf that the original does not.
    fn expand(&mut self, term: &'t Term) -> Option<Vec<Product>> {
        if let Some(leaf) = self.leaves.iter().position(|&leaf| leaf == term) {
            return Some(vec![(vec![leaf], false)]);
        }
        match &term.form {
            &Form::Apply(Operation::Operator(operator, freedom), ref operands) if self.opens(operator, freedom) => {
                let negated = |sum: Vec<Product>| sum.into_iter().map(|(factors, sign)| (factors, !sign)).collect();
                let first = self.expand(&operands[0])?;
                let sum = match operator {
                    FloatNegate => negated(first),
                    FloatAdd => [first, self.expand(&operands[1])?].concat(),
                    FloatSubtract => [first, negated(self.expand(&operands[1])?)].concat(),
                    _ => multiply(&first, &self.expand(&operands[1])?),
                };
                (sum.len() <= MOST_TERMS).then_some(sum)
            }
            _ if self.is_original => {
                self.leaves.push(term);
                self.expand(term)
            }
            _ => None,
        }
    }

    fn opens(&mut self, operator: Operator, freedom: Freedom) -> bool {
        if !self.operators.contains(&operator) {
            return false;
        }
        if self.is_original && freedom.contains(Freedom::REASSOCIATE) {
            self.shared &= freedom;
            return true;
        }
        if self.is_original { operator == FloatNegate } else { self.shared.contains(freedom) }
    }
}

fn multiply(left: &[Product], right: &[Product]) -> Vec<Product> {
    let product = |one: &Product, other: &Product| {
        let mut factors = [one.0.as_slice(), &other.0].concat();
        factors.sort_unstable();
        (factors, one.1 != other.1)
    };
    left.iter().flat_map(|one| right.iter().map(move |other| product(one, other))).collect()
}
