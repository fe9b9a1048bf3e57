//! Counts the machine instructions in nvdisasm's listing, and estimates how many of them a launch issues.
//!
//! A machine block is taken to run as often as the median of the PTX lines that it came from. Padding and the slow
//! paths of float division and square root are left out of both figures.

use super::LineCounts;
use crate::hash::HashMap;

const TRANSFERS: [&str; 5] = ["BRA", "BRX", "CALL", "EXIT", "RET"];

pub struct Listing {
    blocks: Vec<Block>,
    /// The size of each routine that ptxas added, such as 64-bit division. It has no lines, so a call pays for it whole.
    routines: HashMap<String, u64>,
}

#[derive(Default)]
struct Block {
    /// The PTX line of each instruction that has no predicate, and of each that has one.
    plain: Vec<usize>,
    predicated: Vec<usize>,
    /// What its last instruction calls or jumps to.
    target: String,
}

impl Block {
    fn size(&self) -> u64 {
        (self.plain.len() + self.predicated.len()) as u64
    }

    /// A predicated instruction may have come from a branch that is seldom taken, so the others are asked first.
    fn runs(&self, counts: &LineCounts) -> u64 {
        let lines = if self.plain.is_empty() { &self.predicated } else { &self.plain };
        let mut runs: Vec<u64> = lines.iter().map(|line| counts.get(line).copied().unwrap_or(0)).collect();
        runs.sort_unstable();
        runs[(runs.len() - 1) / 2]
    }
}

/// The instruction on a line, which follows its address in a comment.
fn instruction(text: &str) -> Option<&str> {
    Some(text.strip_prefix("/*")?.split_once("*/")?.1.trim_start_matches([' ', '{']))
}

impl Listing {
    pub fn read(listing: &str) -> Self {
        let (mut blocks, mut routines) = (Vec::new(), HashMap::default());
        let (mut block, mut function, mut line) = (Block::default(), "", 0);
        for text in listing.lines().map(str::trim) {
            if let Some((_, number)) = text.strip_prefix("//## File").and_then(|mark| mark.rsplit_once("line ")) {
                line = number.parse().unwrap_or(0);
            } else if let Some(label) = text.strip_suffix(':') {
                blocks.push(std::mem::take(&mut block));
                function = if label.starts_with(".L") { function } else { label };
            } else if let Some(text) = instruction(text) {
                let is_predicated = text.starts_with('@');
                let word = text.split_whitespace().nth(is_predicated.into()).unwrap_or_default();
                let opcode = word.split(['.', ';']).next().unwrap_or_default();
                let is_routine = function.starts_with("$__internal");
                if opcode == "NOP" || is_routine && function.contains("slowpath") {
                    continue;
                } else if is_routine {
                    *routines.entry(function.to_owned()).or_default() += 1;
                    continue;
                }
                if is_predicated { &mut block.predicated } else { &mut block.plain }.push(line);
                if TRANSFERS.contains(&opcode) {
                    let target = text.split_once("`(").and_then(|(_, rest)| rest.split(')').next());
                    blocks.push(Block { target: target.unwrap_or_default().into(), ..std::mem::take(&mut block) });
                }
            }
        }
        blocks.push(block);
        blocks.retain(|block| block.size() > 0);
        Self { blocks, routines }
    }

    pub fn size(&self) -> u64 {
        self.blocks.iter().map(Block::size).chain(self.routines.values().copied()).sum()
    }

    pub fn executed(&self, counts: &LineCounts) -> u64 {
        let called = |block: &Block| self.routines.get(&block.target).copied().unwrap_or(0);
        self.blocks.iter().map(|block| (block.size() + called(block)) * block.runs(counts)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_runs_as_often_as_its_median_line_and_pays_for_what_it_calls() {
        let listing = Listing::read(
            r#"k:
            //## File "ptx", line 1
            /*0000*/ S2R R0, SR_TID.X ;
            .L_x_0:
            //## File "ptx", line 2
            /*0010*/ IADD3 R0, R0, 1, RZ ;
            /*0020*/ IMAD.WIDE R2, R0, 4, R2 ;
            //## File "ptx", line 3
            /*0030*/ @P0 STG.E [R2], R0 ;
            /*0040*/ @P0 STG.E [R2], R0 ;
            /*0050*/ CALL.REL.NOINC `($__internal_0_$div) ;
            /*0060*/ @P1 CALL.REL.NOINC `($__internal_1_$slowpath) ;
            $__internal_0_$div:
            /*0070*/ MUFU.RCP R1, R1 ;
            .L_x_1:
            /*0080*/ RET.REL.NODEC R4 `(k) ;
            /*0090*/ NOP;
            $__internal_1_$slowpath:
            /*00a0*/ RET.REL.NODEC R4 `(k) ;"#,
        );
        assert_eq!(listing.size(), 9);
        assert_eq!(listing.executed(&[(1, 1), (2, 100), (3, 10)].into()), 1 + (5 + 2) * 100 + 10);
    }
}
